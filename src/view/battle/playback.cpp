// Event playback. A match hands over a command's events all at once, each with its time, and with
// the observation that they lead to. They are shown in order, each when the clock has reached its
// time and the stage is ready for it. The clock stands still while the stage pauses, so what took
// no time in the rules, such as a blow and its counter, is still seen one thing after another.
// Meanwhile the board draws a `Picture` that follows the events; after the last, the observation.
#include "view/battle/playback.hpp"

#include <algorithm>
#include <utility>

#include "gridstep/play/choosing.hpp"

namespace gridstep::view {
namespace {

/// The clock and the stage take turns in slices of time, so a slow frame cannot bunch up events.
constexpr Millis slice = 5;
constexpr Millis longest_skip = 20'000;
constexpr float hurried_speed = 4;
/// After this long, the rest of one command is shown at once. Casts that multiply would otherwise
/// take hours, a beat for each, to come to the limit that stops them.
constexpr Millis longest_show = 12'000;

bool changes_sight(const Event& event) {
  return event.as<events::Moved>() != nullptr || event.as<events::Died>() != nullptr ||
         event.as<events::TerrainChanged>() != nullptr ||
         event.as<events::EdgeChanged>() != nullptr || event.as<events::Removed>() != nullptr;
}

}  // namespace

Playback::Playback(std::unique_ptr<Match> match, Board& board, Audience& audience)
    : match_(std::move(match)), board_(board), audience_(audience), shown_(match_->observe()) {}

void Playback::sit_at(std::unique_ptr<Match> match) {
  review_.reset();
  match_ = std::move(match);
  awaits_reply_ = false;
  jump_to(match_->observe());
}

bool Playback::is_own(TeamId team) const { return std::ranges::count(shown_.own_teams, team) > 0; }

bool Playback::commands(UnitId unit) const {
  return takes_orders(query(), unit) && is_own(query().unit(unit).team);
}

TeamId Playback::player() const {
  if (is_own(shown_.deciding)) return shown_.deciding;
  return shown_.own_teams.empty() ? TeamId() : shown_.own_teams.front();
}

bool Playback::at_rest() const {
  if (review_ || awaits_reply_ || !all_shown()) return false;
  return shown_.battle.over() || (shown_.deciding && players()[shown_.deciding].is_person);
}

bool Playback::is_running() const {
  return !held() && (!all_shown() || (!review_ && expects_news_ && !at_rest()));
}

Verdict Playback::submit(const Command& command, bool joined) {
  Verdict verdict = ready() ? match_->submit(command, joined) : Refusal::not_ready;
  if (!verdict) return verdict;
  if (command.verb == Command::Verb::end) phase_ = {};
  await_reply();
  return verdict;
}

void Playback::await_reply() {
  awaits_reply_ = true;
  if (!news_) take_news(*match_);
}

Verdict Playback::after_jump(Verdict verdict) {
  if (!verdict) return verdict;
  review_.reset();
  if (news_) finish_news();
  await_reply();
  return verdict;
}

void Playback::review(std::optional<std::size_t> chapters) {
  review_ = chapters ? match_->review(chapters) : nullptr;
  jump_to((review_ ? review_ : match_)->observe());
}

void Playback::skip() {
  if (news_)
    skipped_.emplace(news_->events.begin() + static_cast<std::ptrdiff_t>(next_event_),
                     news_->events.end());
  jump_to(upcoming());
  skipped_.reset();
}

bool Playback::take_news(Match& from) {
  std::optional<News> news = from.next_news();
  if (!news) return false;
  awaits_reply_ = false;
  if (news->jumped) return jump_to(std::move(news->after)), true;
  ++news_number_;
  news_ = std::move(news);
  picture_.emplace(shown_.battle, news_->after.battle);
  next_event_ = 0;
  clock_ = showing_for_ = 0;
  return true;
}

void Playback::jump_to(Observation observation) {
  shown_ = std::move(observation);
  board_.stage().set_own_teams(shown_.own_teams);
  board_.set_watched(shown_.watched);
  board_.jump_to(shown_.battle);
  news_.reset();
  picture_.reset();
  ++news_number_;
  hurried_ = false;
  const State& state = shown_.battle.state();
  if (state.deploying)
    begin_turn(rules().first_team, {});
  else  // The turn of a unit that is out of sight is nobody's.
    begin_turn(rules().turns && !state.active ? TeamId() : query().active_team(), state.active);
  audience_.jumped();
}

void Playback::begin_turn(TeamId team, UnitId unit) {
  ++turns_begun_;
  phase_ = team;
  unit_in_turn_ = unit;
  if (own_phase()) hurried_ = false;
}

void Playback::show(const Event& event) {
  Picture& picture = picture_.value();
  picture.show(event);
  board_.play(picture.battle(), event);
  if (shown_.viewer && rules().fog && changes_sight(event))
    board_.set_watched(query().watched_cells(shown_.viewer));
  if (event.as<events::RoundStarted>() != nullptr) phase_ = {};
  if (const auto* started = event.as<events::PhaseStarted>())
    begin_turn(started->team, started->unit);
  if (event.as<events::Said>() != nullptr) showing_for_ = 0;
  audience_.hear(event);
}

void Playback::finish_news() {
  shown_ = std::move(news_.value().after);
  board_.set_watched(shown_.watched);
  board_.catch_up(shown_.battle);
  news_.reset();
  picture_.reset();
  // No event tells that deployment has begun.
  if (shown_.battle.state().deploying) phase_ = rules().first_team;
}

void Playback::show_events() {
  while (!held() && (news_ || (!review_ && take_news(*match_)))) {
    if (!news_) continue;
    if (next_event_ == news_->events.size()) {
      finish_news();
      continue;
    }
    const Event& event = news_->events[next_event_];
    if (event.time > clock_ || (showing_for_ <= longest_show && !board_.lead_up_to(event))) return;
    ++next_event_;
    show(event);
  }
}

void Playback::pass(Millis time) {
  board_.stage().advance(time);
  if (news_ && !held()) {
    showing_for_ += time;
    const bool is_early =
        next_event_ < news_->events.size() && news_->events[next_event_].time > clock_;
    if (is_early && !board_.stage().pausing()) clock_ += time;
  }
  show_events();
  if (at_rest()) audience_.rest();
}

void Playback::fast_forward(Millis most, const std::function<bool()>& go_on) {
  for (; most > 0 && is_running() && go_on(); most -= slice) pass(std::min(most, slice));
}

void Playback::skip_animation() {
  if (!review_) fast_forward(longest_skip, [&] { return own_phase(); });
}

void Playback::update(int elapsed_ms) {
  App& app = board_.app();
  spare_ms_ += static_cast<float>(elapsed_ms) * app.settings.animation_speed * pace_ *
               (hurried_ ? hurried_speed : 1);
  auto left = static_cast<Millis>(spare_ms_);
  spare_ms_ -= static_cast<float>(left);
  do {
    const Millis time = is_running() ? std::min(left, slice) : left;
    pass(time);
    left -= time;
  } while (left > 0);
  if (is_running() || board_.stage().moving()) app.wake_in(0);
}

}  // namespace gridstep::view
