#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "gridstep/play/match.hpp"
#include "view/battle/players.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {

/// Whoever follows a playback. The first three are as for a `Panel`.
class Audience {
 public:
  virtual ~Audience() = default;

  virtual void hear(const Event& event) = 0;
  virtual void jumped() = 0;
  virtual bool holds_clock() const = 0;
  /// Called again and again while the playback is at rest.
  virtual void rest() = 0;
};

/// Plays a match's news on a board, at a pace that a person can follow. It is the window's only
/// hold on the match.
class Playback {
 public:
  /// Shows nothing until `skip` is called.
  Playback(std::unique_ptr<Match> match, Board& board, Audience& audience);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  /// Leaves this seat for another.
  void sit_at(std::unique_ptr<Match> match);
  const Match& match() const { return *match_; }

  // What is shown.
  /// While news plays out this is a `Picture`, on which no rule may be run.
  const Battle& battle() const { return board_.battle(); }
  const Rules& rules() const { return battle().rules(); }
  Query query() const { return battle().query(); }
  /// As of the last news that has been shown to its end.
  const Observation& observation() const { return shown_; }
  /// What the news that is playing out leads to, or else the same.
  const Observation& upcoming() const { return news_ ? news_->after : shown_; }
  /// Those of that news that have yet to be shown.
  std::span<const Event> events_to_come() const {
    return news_ ? std::span(news_->events).subspan(next_event_) : std::span<const Event>();
  }
  /// Changes whenever the battle on the board may have.
  int revision() const { return board_.revision(); }
  /// Changes with each news.
  int news_number() const { return news_number_; }
  /// The `Screen::topic`, which is another for each turn and for each question.
  int topic() const { return asked() ? -1 - static_cast<int>(shown_.chapter) : turns_begun_; }

  // Whose turn it is.
  const Players& players() const { return shown_.players; }
  /// Whether this seat gives a team's commands.
  bool is_own(TeamId team) const;
  /// Whether the unit is one of this seat's, and may act now.
  bool commands(UnitId unit) const;
  /// The team of the person who is playing here, or who will next; nothing if nobody does.
  TeamId player() const;
  /// Whose abilities and cards are on show: that team's, or for one who watches, the team in turn.
  TeamId team_on_show() const { return player() ? player() : shown_.deciding; }
  /// Whose phase has last been shown to begin; nothing between two phases.
  TeamId phase() const { return phase_; }
  /// And which unit's, where turns go by unit.
  UnitId unit_in_turn() const { return phase_ ? unit_in_turn_ : UnitId(); }
  bool own_phase() const { return is_own(phase_); }

  /// All the news that has come has been shown.
  bool all_shown() const { return !news_ && !board_.stage().pausing(); }
  /// And the match waits for a person, here or elsewhere, or is over.
  bool at_rest() const;
  /// This seat can give a command.
  bool ready() const { return at_rest() && shown_.to_move; }
  /// That command must answer a question.
  bool asked() const { return ready() && query().question(); }
  /// That command places the units, before the battle.
  bool deploying() const { return ready() && battle().state().deploying; }

  // As for a `Match`.
  Verdict submit(const Command& command, bool joined = false);
  Verdict undo() { return after_jump(match_->undo()); }
  Verdict redo() { return after_jump(match_->redo()); }
  Verdict go_to(std::size_t chapters) { return after_jump(match_->go_to(chapters)); }
  /// A command has been given, so this is not at rest until the match has told what came of it.
  void await_reply();

  // Looking back.
  /// Shows the battle after so many chapters, and takes no news of the present until given nothing.
  void review(std::optional<std::size_t> chapters);
  bool reviewing() const { return review_ != nullptr; }
  /// Begins to play the next chapter of a review.
  void review_next() { take_news(*review_); }

  // Time.
  /// Lets real time pass, at the player's animation speed.
  void update(int elapsed_ms);
  /// Runs up to so much of the stage's time at once, for as long as `go_on` says.
  void fast_forward(Millis most, const std::function<bool()>& go_on);
  /// Runs what is left of the player's own command, so that the next need not wait for it.
  void skip_animation();
  /// Goes to the end of the news in hand, and shows none of it.
  void skip();
  /// While the audience is told of that jump, the events that it passed over.
  const std::optional<Events>& skipped() const { return skipped_; }
  /// Speeds up others' phases, until one of this seat's comes.
  void hurry() { hurried_ = true; }
  /// On top of the player's animation speed.
  void set_pace(float pace) { pace_ = pace; }
  /// A panel stops the clock, as a line of dialogue does.
  bool held() const { return audience_.holds_clock(); }
  /// While the match stands still, the window need not stay awake for news.
  void expect_news(bool expected) { expects_news_ = expected; }

 private:
  bool is_running() const;
  bool take_news(Match& from);
  void show_events();
  void show(const Event& event);
  void finish_news();
  void jump_to(Observation observation);
  Verdict after_jump(Verdict verdict);
  void begin_turn(TeamId team, UnitId unit);
  void pass(Millis time);

  std::unique_ptr<Match> match_;
  std::unique_ptr<Match> review_;
  Board& board_;
  Audience& audience_;

  Observation shown_;
  std::optional<News> news_;  ///< That is playing out.
  std::optional<Picture> picture_;
  std::optional<Events> skipped_;
  std::size_t next_event_ = 0;
  Millis clock_ = 0;  ///< On the scale of the events' times.
  int news_number_ = 0;
  bool awaits_reply_ = false;  ///< The match has yet to tell what came of a command or an undo.

  TeamId phase_;
  UnitId unit_in_turn_;
  int turns_begun_ = 0;

  float pace_ = 1;
  float spare_ms_ = 0;
  Millis showing_for_ = 0;  ///< The news in hand, since it began or somebody last spoke.
  bool hurried_ = false;
  bool expects_news_ = true;
};

}  // namespace gridstep::view
