#include "view/battle/session.hpp"

#include <algorithm>

#include "play/script/script_line.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_toasts = 3;
/// A second click this soon after an attack was meant for the victim, and not for its cell.
constexpr std::int64_t double_click_ms = 700;

}  // namespace

Session::Session(App& application, Game game)
    : app_(application),
      game_(std::move(game)),
      viewpoint_(game_.battle()),
      stage_(application.ui().skin(), camera_.projection()) {
  lay_out();
  panels_ = make_panels(*this);
  open_game();
}

void Session::replace_game(Game game) {
  // Ids mean nothing under other rules.
  if (&game.rules() != &game_.rules()) choosing_.reset();
  game_ = std::move(game);
  const bool lifted = viewpoint_.lifted();
  viewpoint_.change_for(game_.battle());
  viewpoint_.lift_fog(lifted);
  if (!game_.rules().grid.contains(cursor_)) cursor_ = nowhere;
  open_game();
}

void Session::touch() {
  ++revision_;
  viewpoint_.forget();
}

TeamId Session::player() const { return viewer() ? viewer() : first_person(game_.query()); }

void Session::change_seats() {
  viewpoint_.change_for(game_.battle());
  choosing_.reset();
  toasts_.clear();
  cursor_ = nowhere;
  jumped();
  if (!outlook_.readiness.empty())
    camera_.jump_to(camera_.place(query().unit(outlook_.readiness.front().unit).cell));
}

void Session::lift_fog(bool lifted) {
  viewpoint_.change_for(game_.battle());
  viewpoint_.lift_fog(lifted);
  jumped();
}

void Session::lay_out() {
  // Once there, its room stays, so that the board does not shift between a finger and a mouse.
  const bool touched = app_.ui().touched() || layout_.back_button.w > 0;
  layout_ = Layout(
      app_.ui(),
      {.inspector = inspecting_, .turn_strip = rules().turns.has_value(), .back_button = touched});
  camera_.frame(app_.ui(), layout_.board, query(), revision_);
}

void Session::change_game(const std::function<void(Game&)>& change) {
  change(game_);
  show({});
}

Status Session::run_line(std::string_view line, std::function<void(std::string_view)> output) {
  const auto changed = [this](Game&) -> Status {
    jumped();
    return Done{};
  };
  return run_script_line(game_, line, {.output = std::move(output), .after_change = changed});
}

void Session::skip_command() {
  change_game([](Game& game) {
    while (!game.battle().settled()) game.step();
  });
}

void Session::open_game() {
  game_.subscribe_all([this](const Event& event) { take(event); });
  outlook_ = {};
  show({});
}

void Session::show(std::optional<std::size_t> commands) {
  shown_ = commands ? std::optional(game_.battle_at(*commands)) : std::nullopt;
  shown_position_ = commands.value_or(0);
  jumped();
}

void Session::jumped() {
  unseen_.clear();
  proposed_.reset();
  sequel_.reset();
  struck_ = nowhere;
  hurried_ = just_ordered_ = false;
  showing_for_ = 0;
  touch();
  featured_ = {};
  const State& state = battle().state();
  if (state.active && query().unit(state.active).is_missing())
    begin_turn({}, {});
  else
    begin_turn(state.deploying ? rules().first_team : query().active_team(), state.active);
  lay_out();
  stage_.reset(query());
  if (choosing_.unit()) choosing_.select(choosing_.unit());
  drop_stale_choice();
  for (const auto& panel : panels_) panel->jumped();
  outlook_.refresh(*this);
}

void Session::drop_stale_choice() {
  if (choosing_.unit() && (!takes_orders(query(), choosing_.unit()) || battle().over())) {
    choosing_.reset();
  }
  // A unit that has just used up all it had makes way for the next.
  if (!at_rest() || query().question() || !std::exchange(just_ordered_, false) || !choosing_.unit())
    return;
  if (rules().facing && unit_in_turn()) return;
  if (!can_move(query(), choosing_.unit()) && !can_act(query(), choosing_.unit()))
    choosing_.reset();
}

Reply Session::answer(const Answer& given) {
  skip_animation();
  if (!ready()) return {};
  const Command before = choosing_.draft();
  Reply reply = choosing_.answer(battle(), given);
  if (!reply.verdict) refuse(reply.verdict);
  if (!reply.command && choosing_.draft() != before) {
    app_.play_sound(std::holds_alternative<GoBack>(given) ? "cancel" : "select");
  }
  return reply;
}

void Session::select(UnitId unit) { unit ? choosing_.select(unit) : choosing_.reset(); }

void Session::go_back() {
  if (const auto declined = answer(GoBack{}).command) submit(*declined);
}

bool Session::can_go_back() const {
  return asked() ? query().question().optional : static_cast<bool>(choosing_.unit());
}

void Session::point_at(Cell cell) {
  if (cell != cursor_) choosing_.pass_over(std::exchange(cursor_, cell));
}

void Session::confirm(Cell cell, const Input& press) {
  const bool soon = app_.now() - struck_at_ < double_click_ms;
  if (cell != struck_) struck_ = nowhere;
  if (struck_ != nowhere && soon && choosing_.at<ChooseAction>() && !query().unit_at(cell)) return;
  const Choosing before = choosing_;
  const Reply reply = answer(cell);
  const std::optional<Command>& command = reply.command;
  if (!command) return;
  struck_ = (command->ability || reply.then) && query().unit_at(cell) ? cell : nowhere;
  struck_at_ = app_.now();
  const auto enough = command->ability ? rules().abilities[command->ability].charge : std::nullopt;
  if (!enough) {
    if (submit(*command)) sequel_ = reply.then;
    return;
  }
  charge_ = {.command = *command, .press = press, .enough = *enough, .counted_to = app_.now()};
  choosing_ = before;
  app_.play_sound("charge");
}

/// A walk that was cut short, or that brought something new to light, leaves the choice open.
void Session::give_sequel() {
  const Command attack = std::exchange(sequel_, {}).value();
  const Command walk = game_.records()[game_.position() - 1].command;
  if (query().unit(walk.unit).cell != walk.cell || !query().check(attack)) return;
  if (rules().abilities[attack.ability].charge) {
    // Only a button that is held can charge it.
    Command action = attack;
    action.cell = nowhere;
    answer(action);
  } else if (submit(attack)) {
    game_.join_last();
    struck_at_ = app_.now();
  }
}

bool Session::submit(const Command& command) {
  const Verdict verdict = give(command);
  if (!verdict) refuse(verdict);
  return static_cast<bool>(verdict);
}

Verdict Session::give(const Command& command) {
  skip_animation();
  Verdict verdict = at_rest() && !curtained() ? game_.submit(command) : Refusal::not_ready;
  if (verdict && command.verb == Command::Verb::end) choosing_.reset(), phase_ = {};
  just_ordered_ = static_cast<bool>(verdict);
  touch();
  return verdict;
}

void Session::undo() {
  if (const Verdict verdict = game_.undo(); !verdict) return refuse(verdict);
  app_.play_sound("undo");
  // The unit whose command was taken back is likely to be given another.
  const auto records = game_.records();
  const UnitId unit =
      game_.position() < records.size() ? records[game_.position()].command.unit : UnitId();
  if (takes_orders(game_.query(), unit))
    choosing_.select(unit), camera_.reveal(game_.query().unit(unit).cell);
  show({});
}

void Session::redo() {
  if (const Verdict verdict = game_.redo(); !verdict) return refuse(verdict);
  app_.play_sound("redo");
  show({});
}

bool Session::choosing_lender() const {
  return ready() && !composing() && ways_to_use(query(), choosing_.draft()).size() > 1;
}

bool Session::composing() const {
  const AbilityId ability = choosing_.draft().ability;
  return ready() && ability && rules().abilities[ability].composer;
}

std::vector<NamedAction> Session::offers() const {
  const UnitId unit = choosing_.unit();
  if (!unit) return {};
  Ui& ui = app_.ui();
  std::vector<NamedAction> found;
  std::vector<AbilityId> abilities = query().abilities_of(unit);
  // What is in hand comes first: a weapon's blow, before trading and talking.
  std::stable_partition(abilities.begin(), abilities.end(), [&](AbilityId ability) {
    const ItemId lender = query().lender(Command::use(unit, ability));
    return lender && query().is_equipped(lender);
  });
  for (const AbilityId ability : abilities) {
    const ItemId lender = query().lender(Command::use(unit, ability));
    if (!is_shown(query(), rules().abilities[ability], unit, lender)) continue;
    found.push_back({Command::use(unit, ability), name_of(rules().abilities[ability]),
                     icon_of(ui, rules(), ability)});
    for (const KeptRecipe& kept : app_.settings.recipes) {
      Command use = Command::use(unit, ability);
      use.recipe = recall(rules(), ability, kept);
      if (use.recipe.empty()) continue;
      const Sprite icon = icon_of_part(ui, rules(), last_part(rules(), use.recipe.front()));
      found.push_back({std::move(use), kept.name, icon});
    }
  }
  if (rules().facing)
    found.push_back(
        {Command::face(unit, nowhere), ui.say("action.face"), ui.sprites().named("icons/face")});
  if (query().unit(unit).casts > 0 && at_rest()) {
    found.push_back(
        {Command::cancel(unit), ui.say("offer.cancel"), ui.sprites().named("icons/cancel")});
  }
  return found;
}

const Tool* Session::tool(std::string_view action) const {
  const auto found = std::find_if(tools_.begin(), tools_.end(),
                                  [&](const Tool& other) { return other.action == action; });
  if (found == tools_.end() || (found->group == Tool::Group::author && !authoring()))
    return nullptr;
  return found->offered() ? &*found : nullptr;
}

void Session::toast(std::string text, std::string color) {
  withdraw_toast(text);
  if (toasts_.size() >= most_toasts) toasts_.erase(toasts_.begin());
  constexpr std::int64_t ms_per_letter = 35;
  const std::int64_t lasts = static_cast<std::int64_t>(skin().size("toast_ms")) +
                             ms_per_letter * std::min<std::int64_t>(std::ssize(text), 200);
  toasts_.push_back({std::move(text), std::move(color), app_.now() + lasts});
}

void Session::withdraw_toast(std::string_view text) {
  std::erase_if(toasts_, [&](const Toast& old) { return old.text == text; });
}

void Session::refuse(const Verdict& verdict) {
  toast(say_refusal(skin(), rules(), verdict), "warning");
  app_.play_sound("refuse");
}

}  // namespace gridstep::view
