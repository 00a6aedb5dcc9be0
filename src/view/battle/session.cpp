#include "view/battle/session.hpp"

#include <algorithm>

#include "play/script/script_line.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_toasts = 3;

}  // namespace

Session::Session(App& application, Game game)
    : app_(application),
      game_(std::move(game)),
      stage_(application.ui().skin(), camera_.projection()) {
  lay_out();
  panels_ = make_panels(*this);
  open_game();
}

void Session::replace_game(Game game) {
  // Ids mean nothing under other rules.
  if (&game.rules() != &game_.rules()) choosing_.reset();
  game_ = std::move(game);
  if (!game_.rules().grid.contains(cursor_)) cursor_ = nowhere;
  open_game();
}

void Session::lay_out() {
  layout_ = Layout(app_.ui(), inspecting_);
  camera_.frame(app_.ui(), layout_.board, Projection(query()));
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
  game_.subscribe_all([this](const Event& event) { unseen_.push_back(event); });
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
  hurried_ = just_ordered_ = false;
  phase_ = query().active_team();
  ++revision_;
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
  if (!at_rest() || !std::exchange(just_ordered_, false) || !choosing_.unit()) return;
  if (!can_move(query(), choosing_.unit()) && !can_act(query(), choosing_.unit()))
    choosing_.reset();
}

std::optional<Command> Session::answer(const Answer& given) {
  skip_animation();
  if (!ready()) return std::nullopt;
  const Command before = choosing_.draft();
  Reply reply = choosing_.answer(battle(), given);
  if (!reply.verdict) refuse(reply.verdict);
  if (!reply.command && choosing_.draft() != before) {
    app_.play_sound(std::holds_alternative<GoBack>(given) ? "cancel" : "select");
  }
  return std::move(reply.command);
}

void Session::select(UnitId unit) { unit ? choosing_.select(unit) : choosing_.reset(); }

void Session::confirm(Cell cell, const Input& press) {
  const Choosing before = choosing_;
  const std::optional<Command> command = answer(cell);
  if (!command) return;
  const auto enough = command->ability ? rules().abilities[command->ability].charge : std::nullopt;
  if (!enough) {
    submit(*command);
    return;
  }
  charge_ = {.command = *command, .press = press, .enough = *enough, .counted_to = app_.now()};
  choosing_ = before;
  app_.play_sound("charge");
}

bool Session::submit(const Command& command) {
  const Verdict verdict = give(command);
  if (!verdict) refuse(verdict);
  return static_cast<bool>(verdict);
}

Verdict Session::give(const Command& command) {
  skip_animation();
  Verdict verdict = at_rest() ? game_.submit(command) : Refusal::not_ready;
  if (verdict && command.verb == Command::Verb::end) choosing_.reset(), phase_ = {};
  just_ordered_ = static_cast<bool>(verdict);
  ++revision_;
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

bool Session::composing() const {
  const AbilityId ability = choosing_.draft().ability;
  return ready() && ability && rules().abilities[ability].composer;
}

std::vector<Offer> Session::offers() const {
  const UnitId unit = choosing_.unit();
  if (!unit) return {};
  Ui& ui = app_.ui();
  std::vector<Offer> found;
  for (const AbilityId ability : query().abilities_of(unit)) {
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
  if (query().unit(unit).casts > 0 && at_rest()) {
    found.push_back(
        {Command::cancel(unit), ui.say("offer.cancel"), ui.sprites().named("icons/cancel")});
  }
  return found;
}

const Tool* Session::tool(std::string_view action) const {
  const auto found = std::find_if(tools_.begin(), tools_.end(),
                                  [&](const Tool& other) { return other.action == action; });
  return found == tools_.end() ? nullptr : &*found;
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
