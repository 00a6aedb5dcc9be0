// How a session lets time pass: in the game, and on the stage that shows its events.
#include <algorithm>

#include "view/battle/session.hpp"

namespace gridstep::view {
namespace {

/// The battle and the stage take turns in slices of time, so a slow frame cannot bunch up events.
constexpr Millis slice = 5;
constexpr Millis longest_skip = 20'000;
constexpr float hurried_speed = 4;
/// After this long, the rest of one command is shown at once. Casts that multiply would otherwise
/// take hours, a beat for each, to come to the limit that stops them.
constexpr Millis longest_show = 12'000;

}  // namespace

bool Session::held() const {
  return std::any_of(panels_.begin(), panels_.end(),
                     [](const auto& panel) { return panel->holds_clock(); });
}

void Session::take(const Event& event) {
  std::optional<Event> seen = viewpoint_.witness(rules(), event);
  out_of_sight_ = !seen;
  if (out_of_sight_) return touch();
  unseen_.push_back(std::move(*seen));
}

void Session::begin_turn(TeamId team, UnitId unit) {
  ++turns_begun_;
  phase_ = team;
  unit_in_turn_ = unit;
  if (human_phase()) hurried_ = false;
  if (takes_orders(query(), unit) && choosing_.unit() != unit) choosing_.select(unit);
}

void Session::show_events() {
  while (!unseen_.empty() && !held() &&
         (showing_for_ > longest_show || stage_.ready_for(unseen_.front()))) {
    const Event event = std::move(unseen_.front());
    unseen_.pop_front();
    touch();
    if (event.as<events::RoundStarted>() != nullptr) phase_ = {};
    if (const auto* started = event.as<events::PhaseStarted>())
      begin_turn(started->team, started->unit);
    if (event.as<events::Said>() != nullptr) showing_for_ = 0;
    stage_.play(query(), event);
    for (const auto& panel : panels_) panel->hear(event);
  }
  if (unseen_.empty() && std::exchange(caught_up_, revision_) != revision_)
    stage_.catch_up(query());
}

void Session::pass_in_review(Millis time) {
  if (all_shown() || !unseen_.empty() || stage_.pausing() || held()) return;
  Events events;
  shown_.value().advance_to(shown_clock_ += time, {&events});
  for (const Event& event : events) take(event);
  viewpoint_.forget();
  if (truth().settled()) touch();
}

void Session::step() {
  game_.trace_steps(true);
  game_.step();
  game_.trace_steps(false);
  touch();
}

void Session::pass(Millis time) {
  stage_.advance(time);
  showing_for_ = all_shown() ? 0 : showing_for_ + (held() || paused_ ? 0 : time);
  if (shown_) pass_in_review(time);
  if (!shown_ && !paused_ && !game_.idle() && unseen_.empty() && !stage_.pausing() && !held()) {
    const bool settled = game_.battle().settled();
    game_.advance(time, true);
    // What nobody sees takes no time, or the wait would tell how far a hidden unit had walked.
    while (out_of_sight_ && unseen_.empty() && !game_.battle().settled())
      game_.advance(slice, true);
    viewpoint_.forget();
    if (game_.battle().settled() != settled) touch();
  }
  show_events();
  if (sequel_ && at_rest()) give_sequel();
}

void Session::fast_forward(Millis most, const std::function<bool()>& go_on) {
  for (; most > 0 && !at_rest() && !held() && go_on(); most -= slice) pass(std::min(most, slice));
}

void Session::skip_animation() {
  if (shown_ || (paused_ && !game_.idle())) return;
  fast_forward(longest_skip, [&] { return human_phase(); });
  drop_stale_choice();
}

void Session::update(int elapsed_ms) {
  spare_ms_ += static_cast<float>(elapsed_ms) * app_.settings.animation_speed * pace_ *
               (hurried_ ? hurried_speed : 1);
  auto left = static_cast<Millis>(spare_ms_);
  spare_ms_ -= static_cast<float>(left);
  do {
    const Millis time = at_rest() || held() ? left : std::min(left, slice);
    pass(time);
    left -= time;
  } while (left > 0);

  if (at_rest()) drop_stale_choice();
  // No event tells that deployment has begun.
  if (deploying()) phase_ = rules().first_team;
  std::erase_if(toasts_, [&](const Toast& old) { return old.until <= app_.now(); });
  for (const auto& panel : panels_) panel->update(elapsed_ms);
  outlook_.refresh(*this);
  const bool gliding = camera_.update(elapsed_ms, app_.settings.reduced_motion);
  const bool running =
      !held() && (!unseen_.empty() || (shown_ ? !all_shown() : !paused_ && !game_.idle()));
  if (gliding || running || stage_.moving()) app_.wake_in(0);
}

void Session::review_next() {
  Events events;
  shown_.value().begin(game_.records()[shown_position_++].command, {&events});
  for (const Event& event : events) take(event);
  shown_clock_ = 0;
  touch();
}

}  // namespace gridstep::view
