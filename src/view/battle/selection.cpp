#include "view/battle/selection.hpp"

#include <algorithm>

#include "gridstep/play/script.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// A second click this soon after an attack was meant for the victim, and not for its cell.
constexpr std::int64_t double_click_ms = 700;

}  // namespace

void Selection::hear(const Event& event) {
  if (const auto* started = event.as<events::PhaseStarted>())
    select(playback_.commands(started->unit) ? started->unit : UnitId());
}

void Selection::jumped() {
  if (std::exchange(rules_, playback_.battle().shared_rules()) != rules_) choosing_.reset();
  if (!rules_->grid.contains(cursor_)) cursor_ = nowhere;
  outlook_ = {};
  proposed_.reset();
  follow_up_.reset();
  struck_ = nowhere;
  featured_ = {};
  just_ordered_ = false;
  if (std::exchange(undoing_, false)) select_undone_unit();
  const UnitId unit = playback_.unit_in_turn() ? playback_.unit_in_turn() : choosing_.unit();
  select(playback_.commands(unit) && !playback_.battle().over() ? unit : UnitId());
}

/// The unit whose command was taken back is likely to be given another.
void Selection::select_undone_unit() {
  const std::vector<Chapter> chapters = playback_.match().chapters();
  const std::size_t undone = playback_.observation().chapter;
  if (undone >= chapters.size()) return;
  const Result<Command> command = parse_command(playback_.query(), chapters[undone].line);
  if (!command || !playback_.commands(command->unit)) return;
  select(command->unit);
  camera_.reveal(playback_.query().unit(command->unit).cell);
}

void Selection::rest() {
  if (const std::optional<FollowUp> next = std::exchange(follow_up_, {})) give(*next);
  const Query battle = playback_.query();
  const UnitId unit = choosing_.unit();
  if (!unit || !playback_.at_rest()) return;
  if (!playback_.commands(unit) || playback_.battle().over()) return choosing_.reset();
  // A unit that has just used up all it had makes way for the next.
  if (battle.question() || !std::exchange(just_ordered_, false)) return;
  if (battle.rules().facing && playback_.unit_in_turn()) return;
  if (!can_move(battle, unit) && !can_act(battle, unit)) choosing_.reset();
}

Reply Selection::answer(const Answer& given) {
  playback_.skip_animation();
  if (!playback_.ready()) return {};
  const Command before = choosing_.draft();
  Reply reply = choosing_.answer(playback_.battle(), given);
  if (!reply.verdict) refuse(reply.verdict);
  if (!reply.command && choosing_.draft() != before) {
    app_.play_sound(std::holds_alternative<GoBack>(given) ? "cancel" : "select");
  }
  return reply;
}

void Selection::press(const Command& action, const Input& by) {
  playback_.skip_animation();
  if (!playback_.ready()) return;
  const bool is_chosen = action == choosing_.draft();
  if (!is_chosen) answer(action);
  if (action != choosing_.draft() || needs_aim(*rules_, action)) return;
  if (is_chosen || (action.team && only_opens_a_menu(playback_.battle(), action)))
    confirm(action.unit ? playback_.query().unit(action.unit).cell : nowhere, by);
}

void Selection::go_back() {
  playback_.skip_animation();
  look_ahead();
  if (outlook_.backs_out) return undo();
  if (const auto declined = answer(GoBack{}).command) submit(*declined);
}

bool Selection::can_go_back() const {
  return playback_.asked() ? playback_.query().question().optional || outlook_.backs_out
                           : !choosing_.at<ChooseUnit>();
}

void Selection::point_at(Cell cell) {
  if (cell != cursor_) choosing_.pass_over(std::exchange(cursor_, cell));
}

void Selection::confirm(Cell cell, const Input& press) {
  const auto is_taken = [&] { return static_cast<bool>(playback_.query().unit_at(cell)); };
  const bool soon = app_.now() - struck_at_ < double_click_ms;
  if (cell != struck_) struck_ = nowhere;
  if (struck_ != nowhere && soon && choosing_.at<ChooseAction>() && !is_taken()) return;
  const Choosing before = choosing_;
  const Reply reply = answer(cell);
  const std::optional<Command>& command = reply.command;
  if (!command) return;
  struck_ = (command->ability || reply.then) && is_taken() ? cell : nowhere;
  struck_at_ = app_.now();
  const auto enough = command->ability ? rules_->abilities[command->ability].charge : std::nullopt;
  if (!enough) {
    if (submit(*command) && reply.then) follow_up_ = {*command, *reply.then};
    return;
  }
  charge_ = {.command = *command, .press = press, .enough = *enough, .counted_to = app_.now()};
  choosing_ = before;
  app_.play_sound("charge");
}

/// A walk that was cut short, or that brought something new to light, leaves the choice open.
void Selection::give(const FollowUp& next) {
  const auto& [walk, attack] = next;
  const Query battle = playback_.query();
  if (!playback_.ready() || battle.unit(walk.unit).cell != walk.cell || !battle.check(attack))
    return;
  if (rules_->abilities[attack.ability].charge) {
    // Only a button that is held can charge it.
    Command action = attack;
    action.cell = nowhere;
    answer(action);
  } else if (submit(attack, true)) {
    struck_at_ = app_.now();
  }
}

bool Selection::submit(const Command& command, bool joined) {
  playback_.skip_animation();
  const Verdict verdict = playback_.submit(command, joined);
  just_ordered_ = static_cast<bool>(verdict);
  if (!verdict) refuse(verdict);
  if (verdict && command.verb == Command::Verb::end) choosing_.reset();
  return static_cast<bool>(verdict);
}

void Selection::undo() {
  undoing_ = true;
  if (const Verdict verdict = playback_.undo(); !verdict) {
    undoing_ = false;
    return refuse(verdict);
  }
  app_.play_sound("undo");
}

void Selection::redo() {
  if (const Verdict verdict = playback_.redo(); !verdict) return refuse(verdict);
  app_.play_sound("redo");
}

void Selection::refuse(const Verdict& verdict) {
  hud_.toast(say_refusal(app_.skin(), playback_.rules(), verdict), "warning");
  app_.play_sound("refuse");
}

bool Selection::choosing_lender() const {
  return playback_.ready() && !composing() &&
         variants_of(playback_.query(), choosing_.draft()).size() > 1;
}

bool Selection::composing() const {
  const AbilityId ability = choosing_.draft().ability;
  return playback_.ready() && ability && rules_->abilities[ability].composer;
}

Annotations Selection::annotations() const {
  Annotations marks{.cursor = cursor_,
                    .chosen = choosing_.unit(),
                    .in_turn = playback_.unit_in_turn(),
                    .aiming = static_cast<bool>(choosing_.draft().ability),
                    .readiness = outlook_.readiness};
  if (outlook_.forecast) {
    marks.fates = outlook_.forecast->units;
    marks.foreseen = &outlook_.forecast->after;
  }
  return marks;
}

std::vector<NamedAction> Selection::offers() const {
  const Query battle = playback_.query();
  const UnitId unit = choosing_.unit();
  std::vector<NamedAction> found = offers_of_unit(app_, battle, unit, playback_.at_rest());
  if (!playback_.ready()) return found;
  for (NamedAction& offer : offers_of_team(app_, battle, playback_.player(), unit))
    found.push_back(std::move(offer));
  return found;
}

}  // namespace gridstep::view
