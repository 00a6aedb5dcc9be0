#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/play/choosing.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/offers.hpp"
#include "view/battle/outlook.hpp"
#include "view/battle/playback.hpp"

namespace gridstep::view {

/// A command that waits for its button to be let go.
struct Charge {
  Command command;
  Input press;
  int enough = 0;  ///< In milliseconds, as is `held`.
  int held = 0;
  std::int64_t counted_to = 0;  ///< On the application's clock.

  bool ready() const { return held >= enough; }
};

/// The command that the player is putting together, with the cursor and the forecast that go with
/// it. It submits the finished command, and tells the player of a refusal.
class Selection {
 public:
  Selection(Board& board, Playback& playback, Hud& hud)
      : app_(board.app()), camera_(board.camera()), playback_(playback), hud_(hud) {}

  const Choosing& choosing() const { return choosing_; }
  /// Starts choosing again, with this unit or none.
  void select(UnitId unit) { unit ? choosing_.select(unit) : choosing_.reset(); }
  Cell cursor() const { return cursor_; }
  void point_at(Cell cell);
  /// The unit or the card that a bar has the sidebar describe.
  Entity featured() const { return featured_; }
  void feature(Entity thing) { featured_ = thing; }
  /// While there is one, it is forecast in place of what is under the cursor.
  const std::optional<Command>& proposed() const { return proposed_; }
  void propose(std::optional<Command> command) { proposed_ = std::move(command); }
  const std::optional<Charge>& charge() const { return charge_; }
  void set_charge(std::optional<Charge> held) { charge_ = std::move(held); }
  /// The spell whose recipe is being given a name.
  const std::optional<Command>& naming() const { return naming_; }
  void ask_for_name(std::optional<Command> spell) { naming_ = std::move(spell); }

  /// The chosen unit's actions, and then its team's.
  std::vector<NamedAction> offers() const;
  /// A spell is being put together or aimed.
  bool composing() const;
  /// An ability is being aimed that several items lend, or a card that lends several.
  bool choosing_lender() const;
  const Outlook& outlook() const { return outlook_; }
  /// Brings `outlook` up to date.
  void look_ahead() { outlook_.refresh(app_, playback_, *this); }
  Annotations annotations() const;

  /// Gives the choosing steps an answer. A command that this completes is not yet submitted.
  Reply answer(const Answer& given);
  /// Chooses an action by its button. One that needs no aim is confirmed by pressing it again.
  void press(const Command& action, const Input& by = {.kind = Input::Kind::click});
  /// Takes back the last choice. At a question, it backs out of what raised it, or else declines.
  void go_back();
  bool can_go_back() const;
  /// Answers with a cell, and submits what that completes, or begins to charge it.
  void confirm(Cell cell, const Input& press);
  /// Says whether the command was taken.
  bool submit(const Command& command, bool joined = false);
  void undo();
  void redo();
  void refuse(const Verdict& verdict);

  // As for an `Audience`.
  void hear(const Event& event);
  void jumped();
  void rest();

 private:
  /// A use that is given once the walk that leads up to it has been shown.
  struct FollowUp {
    Command walk;
    Command attack;
  };

  void give(const FollowUp& next);
  void select_undone_unit();

  App& app_;
  Camera& camera_;
  Playback& playback_;
  Hud& hud_;

  std::shared_ptr<const Rules> rules_;  ///< That the ids here belong to.
  Choosing choosing_;
  Outlook outlook_;
  Cell cursor_ = nowhere;
  Entity featured_;
  std::optional<Command> proposed_;
  std::optional<Command> naming_;
  std::optional<Charge> charge_;
  std::optional<FollowUp> follow_up_;
  bool just_ordered_ = false;
  bool undoing_ = false;
  Cell struck_ = nowhere;       ///< What the last click attacked,
  std::int64_t struck_at_ = 0;  ///< and when, on the application's clock.
};

}  // namespace gridstep::view
