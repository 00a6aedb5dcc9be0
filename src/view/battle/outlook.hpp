#pragma once

#include <optional>
#include <vector>

#include "gridstep/play/choosing.hpp"
#include "gridstep/play/forecast.hpp"
#include "play/trial/sliced.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {

class Playback;
class Selection;

/// What the engine says can be done and will happen. It is asked again only when the battle, the
/// choice or the cursor has changed. Apart from `announced`, it is empty unless the player may act.
class Outlook {
 public:
  void refresh(App& app, const Playback& playback, const Selection& selection);

  /// Of each of the units that take orders.
  std::vector<Readiness> readiness;
  /// What their team can still do itself.
  std::vector<Command> team_actions;

  /// Going back from the open question undoes the command that raised it.
  bool backs_out = false;

  /// Counts the times that anything here has been worked out anew.
  int edition() const { return edition_; }

  /// These are in reading order.
  std::vector<Cell> destinations;  ///< That the chosen unit could walk to cover.
  std::vector<Cell> reach;         ///< Within the chosen ability's range and sight.
  /// Where confirming would use an ability. A unit that is aimed at is here by its anchor.
  std::vector<Cell> targets;
  bool is_target(const Query& battle, Cell cell) const;

  /// What confirming at the cursor would come to.
  Reply proposal;
  std::optional<Forecast> forecast;  ///< Of `foreseen`.
  std::optional<Forecast> approach;  ///< Of the walk that comes before it, if one does.
  std::optional<Path> path;
  std::vector<Cell> targets_after;  ///< The enemies that could be attacked from the end of a walk.
  /// As they would be after the proposal, if there is one.
  std::vector<Announcement> announced;

  /// What may befall the player's units before they next move, after the proposal if there is one.
  /// It is reckoned only once the cursor has come to rest, and a slice in each frame.
  std::vector<Peril> perils;

  /// The last command of the proposal, which there must be.
  const Command& foreseen() const {
    return proposal.then ? *proposal.then : proposal.command.value();
  }
  const UnitForecast* forecast_of(UnitId unit) const;
  const Peril* peril_of(UnitId unit) const;

 private:
  void ask_about_battle(const Playback& playback);
  void ask_about_choice(const Battle& now, const Choosing& choosing);
  void ask_about_aim(const Battle& now, const Choosing& choosing);
  void ask_about_cursor(const Battle& now, const Selection& selection);
  const Forecast& foresee(const Battle& now, const Command& command);
  void find_targets_after(UnitId walker);
  void ask_about_perils(App& app, const Battle& now);
  Sliced<> reckon_perils(Battle now);
  void allow_for_bad_luck(const std::vector<Peril>& without_it);

  int revision_ = -1;
  int edition_ = 0;
  bool ready_ = false;
  int announced_in_ = -1;  ///< The news that `announced_now_` is of.
  std::pair<std::string_view, Command> choice_;
  std::pair<Cell, std::optional<Command>> cursor_;
  std::vector<Announcement> announced_now_;
  /// An ability with no aim is the same at every cell, and a runaway takes long to be found out.
  std::optional<std::pair<Command, Forecast>> last_forecast_;
  std::optional<std::vector<Peril>> perils_now_;
  std::optional<std::int64_t> perils_due_;  ///< On the application's clock.
  Sliced<> reckoning_;                      ///< Of `perils`, while it is unfinished.
};

}  // namespace gridstep::view
