// Why a command would do nothing.
#include <algorithm>

#include "model/words.hpp"
#include "play/forecast/fates.hpp"
#include "sim/legality.hpp"

namespace gridstep {
namespace {

using Cause = Futility::Cause;

std::optional<Futility> told_by(const Event& event) {
  if (const auto* blow = event.as<events::Damaged>())
    return Futility{.cause = Cause::no_damage, .unit = blow->unit, .reasons = event.why};
  if (const auto* healed = event.as<events::Healed>())
    return Futility{.cause = Cause::unhurt, .unit = healed->unit, .reasons = event.why};
  if (const auto* bumped = event.as<events::Bumped>())
    return Futility{.cause = Cause::immovable, .unit = bumped->unit};
  return std::nullopt;
}

/// The conditions of an ability's own children that fail, where they can be judged beforehand.
std::vector<Reason> failed_conditions(const Query& battle, NodeId effects, const Scope& scope) {
  const Rules& rules = battle.rules();
  std::vector<Reason> failed;
  for (NodeId child = rules.nodes[effects].first_child; child; child = rules.nodes[child].next) {
    const Node& node = rules.nodes[child];
    // One that reads the place is a pick, whose condition is about others than the aimed unit.
    if (!node.first_child || node.may.has(May::read_place) || node.expressions.size() != 1)
      continue;
    const Expression& test = rules.expressions[node.expressions.front().index];
    if (!test.reads.has_any({Reads::dice, Reads::locals}) && battle.evaluate(test, scope) == 0)
      failed.push_back({.kind = Reason::Kind::formula, .text = test.text, .where = test.where});
  }
  return failed;
}

bool looked_for_units(const Event& event) {
  return event.as<events::Struck>() != nullptr || event.as<events::Swept>() != nullptr ||
         event.as<events::ProjectileFlying>() != nullptr;
}

}  // namespace

Words words(Cause) {
  return word_list<"unknown no_damage unhurt immovable nobody_there unmet nothing_offered">;
}

Futility futility_of(const Battle& before, const Command& command, const Forecast& forecast) {
  const Query battle = before.query();
  for (const Event& event : forecast.events) {
    std::optional<Futility> told = told_by(event);
    if (!told) continue;
    // Healing may also come to nothing by its amount or a modifier.
    const bool is_hurt =
        battle.stat(told->unit, stats::hp) < battle.stat(told->unit, stats::max_hp);
    if (told->cause == Cause::unhurt && is_hurt) told->cause = Cause::unknown;
    return *told;
  }
  if (command.verb != Command::Verb::use) return {};
  const NodeId effects = before.rules().abilities[command.ability].effects;
  if (!effects) return {};
  const Scope scope = scope_of(battle, command);
  if (scope.target && before.rules().nodes[effects].tree_may.has(May::move_others))
    if (const Verdict ban = battle.check_bans(scope.target, Action::push, scope); !ban)
      return {.cause = Cause::immovable,
              .unit = scope.target,
              .reasons = {{.kind = Reason::Kind::ban, .text = ban.detail, .where = ban.where}}};
  if (std::vector<Reason> failed = failed_conditions(battle, effects, scope); !failed.empty())
    return {.cause = Cause::unmet, .reasons = std::move(failed)};
  const Flags<May> may = before.rules().nodes[effects].tree_may;
  if (may.has(May::ask) && !may.has(May::bring_any_about)) return {.cause = Cause::nothing_offered};
  if (std::ranges::any_of(forecast.events, looked_for_units)) return {.cause = Cause::nobody_there};
  return {};
}

}  // namespace gridstep
