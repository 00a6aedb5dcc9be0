#include "view/battle/session.hpp"

#include <algorithm>

#include "view/battle/art.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// The battle and the stage take turns in slices of time, so a slow frame cannot bunch up events.
constexpr Millis slice = 5;
constexpr Millis longest_skip = 20'000;
constexpr float hurried_speed = 4;
constexpr std::size_t most_toasts = 3;

}  // namespace

Session::Session(App& application, Game game)
    : app(application), stage(application.ui().skin()), game_(std::move(game)) {
  layout = Layout(app.ui());
  camera.frame(app.ui(), layout.board, rules().grid);
  panels_ = make_panels(*this);
  open_game();
}

void Session::replace_game(Game game) {
  // Ids mean nothing under other rules.
  if (&game.rules() != &game_.rules()) choosing.reset();
  game_ = std::move(game);
  if (!game_.rules().grid.contains(cursor)) cursor = nowhere;
  camera.frame(app.ui(), layout.board, game_.rules().grid);
  open_game();
}

void Session::open_game() {
  game_.subscribe_all([this](const Event& event) { enqueue(event); });
  outlook = {};
  show({});
}

void Session::show(std::optional<std::size_t> commands) {
  shown_ = commands ? std::optional(game_.battle_at(*commands)) : std::nullopt;
  shown_position_ = commands.value_or(0);
  jumped();
}

void Session::review_next() {
  Events events;
  shown_.value().begin(game_.records()[shown_position_++].command, {&events});
  unseen_.insert(unseen_.end(), events.begin(), events.end());
  shown_clock_ = 0;
  ++revision_;
}

void Session::jumped() {
  unseen_.clear();
  proposed.reset();
  hurried_ = just_ordered_ = false;
  phase_ = query().active_team();
  ++revision_;
  stage.reset(query());
  if (choosing.unit()) choosing.select(choosing.unit());
  drop_stale_choice();
  for (const auto& panel : panels_) panel->jumped();
  outlook.refresh(*this);
}

void Session::drop_stale_choice() {
  if (choosing.unit() && (!takes_orders(query(), choosing.unit()) || battle().over())) {
    choosing.reset();
  }
  // A unit that has just used up all it had makes way for the next.
  if (!at_rest() || !std::exchange(just_ordered_, false) || !choosing.unit()) return;
  if (!can_move(query(), choosing.unit()) && !can_act(query(), choosing.unit())) choosing.reset();
}

std::optional<Command> Session::answer(const Answer& given) {
  skip_animation();
  if (!ready()) return std::nullopt;
  const Command before = choosing.draft();
  Reply reply = choosing.answer(battle(), given);
  if (!reply.verdict) refuse(reply.verdict);
  if (!reply.command && choosing.draft() != before) {
    app.play_sound(std::holds_alternative<GoBack>(given) ? "cancel" : "select");
  }
  return std::move(reply.command);
}

bool Session::submit(const Command& command) {
  const Verdict verdict = give(command);
  if (!verdict) refuse(verdict);
  return static_cast<bool>(verdict);
}

Verdict Session::give(const Command& command) {
  skip_animation();
  Verdict verdict = at_rest() ? game_.submit(command) : Refusal::not_ready;
  if (verdict && command.verb == Command::Verb::end) choosing.reset(), phase_ = {};
  just_ordered_ = static_cast<bool>(verdict);
  ++revision_;
  return verdict;
}

void Session::undo() {
  if (const Verdict verdict = game_.undo(); !verdict) return refuse(verdict);
  app.play_sound("undo");
  // The unit whose command was taken back is likely to be given another.
  const auto records = game_.records();
  const UnitId unit =
      game_.position() < records.size() ? records[game_.position()].command.unit : UnitId();
  if (takes_orders(game_.query(), unit))
    choosing.select(unit), camera.reveal(game_.query().unit(unit).cell);
  show({});
}

void Session::redo() {
  if (const Verdict verdict = game_.redo(); !verdict) return refuse(verdict);
  app.play_sound("redo");
  show({});
}

bool Session::composing() const {
  const AbilityId ability = choosing.draft().ability;
  return ready() && ability && rules().abilities[ability].composer;
}

bool Session::held() const {
  return std::any_of(panels_.begin(), panels_.end(),
                     [](const auto& panel) { return panel->holds_clock(); });
}

void Session::show_events() {
  while (!unseen_.empty() && stage.ready_for(unseen_.front()) && !held()) {
    const Event event = std::move(unseen_.front());
    unseen_.pop_front();
    ++revision_;
    if (event.as<events::RoundStarted>() != nullptr) phase_ = {};
    if (const auto* started = event.as<events::PhaseStarted>()) {
      phase_ = started->team;
      if (human_phase()) hurried_ = false;
    }
    stage.play(query(), event);
    for (const auto& panel : panels_) panel->hear(event);
  }
  if (unseen_.empty() && std::exchange(caught_up_, revision_) != revision_) stage.catch_up(query());
}

void Session::pass_in_review(Millis time) {
  if (all_shown() || !unseen_.empty() || stage.pausing() || held()) return;
  Events events;
  shown_.value().advance_to(shown_clock_ += time, {&events});
  unseen_.insert(unseen_.end(), events.begin(), events.end());
  if (battle().settled()) ++revision_;
}

void Session::step() {
  game_.trace_steps(true);
  game_.step();
  game_.trace_steps(false);
  ++revision_;
}

void Session::pass(Millis time) {
  stage.advance(time);
  if (shown_) pass_in_review(time);
  if (!shown_ && !paused && !game_.idle() && unseen_.empty() && !stage.pausing() && !held()) {
    const bool settled = game_.battle().settled();
    game_.advance(time, true);
    if (game_.battle().settled() != settled) ++revision_;
  }
  show_events();
}

void Session::fast_forward(Millis most, const std::function<bool()>& go_on) {
  for (; most > 0 && !at_rest() && !held() && go_on(); most -= slice) pass(std::min(most, slice));
}

void Session::skip_animation() {
  if (shown_ || (paused && !game_.idle())) return;
  fast_forward(longest_skip, [&] { return human_phase(); });
  drop_stale_choice();
}

void Session::update(int elapsed_ms) {
  spare_ms_ += static_cast<float>(elapsed_ms) * app.settings.animation_speed * pace *
               (hurried_ ? hurried_speed : 1);
  auto left = static_cast<Millis>(spare_ms_);
  spare_ms_ -= static_cast<float>(left);
  do {
    const Millis time = at_rest() || held() ? left : std::min(left, slice);
    pass(time);
    left -= time;
  } while (left > 0);

  if (at_rest()) drop_stale_choice();
  for (const auto& panel : panels_) panel->update(elapsed_ms);
  outlook.refresh(*this);
  const bool gliding = camera.update(elapsed_ms, app.settings.reduced_motion);
  const bool running =
      !held() && (!unseen_.empty() || (shown_ ? !all_shown() : !paused && !game_.idle()));
  if (gliding || running || stage.moving()) app.wake_in(0);
}

std::vector<Offer> Session::offers() const {
  const UnitId unit = choosing.unit();
  if (!unit) return {};
  Ui& ui = app.ui();
  std::vector<Offer> found;
  for (const AbilityId ability : query().abilities_of(unit)) {
    found.push_back({Command::use(unit, ability), name_of(rules().abilities[ability]),
                     icon_of(ui, rules(), ability)});
    for (const KeptRecipe& kept : app.settings.recipes) {
      Command use = Command::use(unit, ability);
      use.recipe = recall(rules(), ability, kept);
      if (use.recipe.empty()) continue;
      const Sprite icon = icon_of_part(ui, rules(), last_part(rules(), use.recipe.front()));
      found.push_back({std::move(use), kept.name, icon});
    }
  }
  if (query().unit(unit).casts > 0 && at_rest()) {
    found.push_back(
        {Command::cancel(unit), ui.say("offer.cancel"), ui.sprites().named("icons/cancel")});
  }
  return found;
}

const Tool* Session::tool(std::string_view action) const {
  const auto found = std::find_if(tools.begin(), tools.end(),
                                  [&](const Tool& other) { return other.action == action; });
  return found == tools.end() ? nullptr : &*found;
}

void Session::toast(std::string text, std::string color) {
  std::erase_if(toasts, [&](const Toast& old) { return old.text == text; });
  if (toasts.size() >= most_toasts) toasts.erase(toasts.begin());
  constexpr std::int64_t ms_per_letter = 35;
  const std::int64_t lasts = static_cast<std::int64_t>(skin().size("toast_ms")) +
                             ms_per_letter * std::min<std::int64_t>(std::ssize(text), 200);
  toasts.push_back({std::move(text), std::move(color), app.now() + lasts});
}

void Session::refuse(const Verdict& verdict) {
  toast(say_refusal(skin(), rules(), verdict), "warning");
  app.play_sound("refuse");
}

}  // namespace gridstep::view
