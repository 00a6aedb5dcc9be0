#include "gridstep/play/choosing.hpp"

#include <algorithm>
#include <utility>

#include "play/attacks.hpp"
#include "play/obstacles.hpp"

namespace gridstep {
namespace {

ChoosingStep choose_action(UnitId unit) { return {ChooseAction{}, Command::move(unit, nowhere)}; }

/// Hands over the command if it is legal. The unit stays chosen, as it may have more to do.
bool finish(Asking& asking, const Command& command) {
  asking.reply.verdict = asking.battle.query().check(command);
  if (!asking.reply.verdict) return false;
  asking.reply.command = command;
  return asking.choosing.back_to_action(command.unit);
}

/// From where the unit stands if it can, unless a walk has been begun.
bool attack(Asking& asking, const Command& walk, UnitId victim) {
  // A friend or a bystander is struck only by an action that was chosen for it.
  if (!asking.battle.query().enemies(walk.unit, victim)) {
    asking.reply.verdict = Refusal::occupied;
    return false;
  }
  Reply found = plain_attack(asking.battle, walk.unit, victim);
  const bool must_walk = !found.command || !walk.via.empty();
  // A click on an enemy means a blow, so a step and a strike come before a hook from here.
  const bool is_trick = !must_walk &&
                        asking.battle.rules().abilities[found.command->ability].cooldown &&
                        !may_wound(asking.battle, found, victim);
  if (must_walk || is_trick) {
    const Cell favoured = walk.via.empty() ? asking.choosing.passed_over() : walk.via.back();
    Reply walked = walk_and_attack(asking.battle, walk, victim, favoured);
    if (walked.command && (must_walk || may_wound(asking.battle, walked, victim)))
      found = std::move(walked);
  }
  asking.reply.verdict = found.verdict;
  if (!found.command || !finish(asking, *found.command)) return false;
  asking.reply.then = found.then;
  return true;
}

Reply answer_question(const Query& battle, const Answer& answer) {
  std::optional<Command> command;
  if (const auto* given = std::get_if<Command>(&answer)) command = *given;
  if (std::holds_alternative<GoBack>(answer)) command = Command::choose();
  const Cell* const cell = std::get_if<Cell>(&answer);
  for (const Offer& offer : battle.question().offers) {
    if (cell != nullptr && *cell != nowhere && *cell == cell_of(battle, offer.choice))
      command = battle.command_for(offer.choice);
  }
  const Verdict verdict = command ? battle.check(*command) : Refusal::not_offered;
  return {.command = verdict ? command : std::nullopt, .verdict = verdict};
}

/// The step that asks for what a `use` lacks next.
ChoosingStep complete(const Rules& rules, const Command& draft) {
  const bool composes = draft.ability && rules.abilities[draft.ability].composer;
  if (composes && !is_whole(draft.recipe)) return {ChoosePart{}, draft};
  return {ChooseTarget{}, draft};
}

bool take_part(Asking& asking, const ChoosingStep& step, SpellLink part) {
  const Rules& rules = asking.battle.rules();
  const auto parts = next_parts(rules, step.draft);
  if (std::find(parts.begin(), parts.end(), part) != parts.end())
    return asking.choosing.forward(step, complete(rules, with_part(step.draft, part)));
  asking.reply.verdict = parts.empty() ? Refusal::too_many_links : Refusal::unknown_part;
  return false;
}

Verdict check_use(const Query& battle, const Command& use) {
  Verdict verdict = battle.check_ability(use.unit, use.ability, use.item);
  if (!verdict && verdict.refusal != Refusal::requirement) return verdict;
  Verdict closer = check_prospects(battle, use);
  if (closer) return verdict;
  // With no item named, any that lends it will do.
  const auto serves = [&](const Command& way) {
    return static_cast<bool>(check_prospects(battle, way));
  };
  if (verdict && !use.item && std::ranges::any_of(ways_to_use(battle, use), serves)) return {};
  return closer;
}

}  // namespace

bool ChooseUnit::operator()(Asking& asking, const Command& /*draft*/) const {
  const Query battle = asking.battle.query();
  const Cell* const cell = std::get_if<Cell>(&asking.answer);
  if (cell == nullptr || !takes_orders(battle, battle.unit_at(*cell))) return false;
  return asking.choosing.forward({*this}, choose_action(battle.unit_at(*cell)));
}

bool ChooseAction::operator()(Asking& asking, const Command& draft) const {
  if (const auto* action = std::get_if<Command>(&asking.answer)) {
    return asking.choosing.take_action(asking, *action);
  }
  if (std::holds_alternative<GoBack>(asking.answer)) return asking.choosing.back();
  const Query battle = asking.battle.query();
  Command walk = draft;
  if (const auto* waypoint = std::get_if<Waypoint>(&asking.answer)) {
    walk.cell = waypoint->cell;
    asking.reply.verdict = battle.check(walk);
    walk.via.push_back(std::exchange(walk.cell, nowhere));
    return asking.reply.verdict && asking.choosing.forward({*this, draft}, {*this, walk});
  }
  const Cell* const cell = std::get_if<Cell>(&asking.answer);
  if (cell == nullptr) return false;

  const UnitId there = battle.unit_at(*cell);
  if (takes_orders(battle, there)) return asking.choosing.back_to_action(there);
  if (there) return attack(asking, draft, there);
  walk.cell = *cell;
  if (!walk.via.empty() && walk.via.back() == *cell) walk.via.pop_back();
  return finish(asking, walk);
}

bool ChoosePart::operator()(Asking& asking, const Command& draft) const {
  if (const auto* action = std::get_if<Command>(&asking.answer))
    return asking.choosing.take_action(asking, *action);
  if (const auto* part = std::get_if<SpellLink>(&asking.answer))
    return take_part(asking, {*this, draft}, *part);
  if (std::holds_alternative<GoBack>(asking.answer)) return asking.choosing.back();
  asking.reply.verdict = Refusal::needs_recipe;
  return false;
}

bool ChooseTarget::operator()(Asking& asking, const Command& draft) const {
  if (const auto* action = std::get_if<Command>(&asking.answer))
    return asking.choosing.take_action(asking, *action);
  if (const auto* part = std::get_if<SpellLink>(&asking.answer))
    return take_part(asking, {*this, draft}, *part);
  const Cell* const cell = std::get_if<Cell>(&asking.answer);
  if (std::holds_alternative<GoBack>(asking.answer)) return asking.choosing.back();
  if (cell == nullptr) return false;

  Command command = draft;
  if (needs_aim(asking.battle.rules(), draft)) command.cell = *cell;
  return finish(asking, command);
}

std::string_view ChoosingStep::name() const {
  return std::visit([](const auto& step) { return step.name; }, kind);
}

bool ChoosingStep::operator()(Asking& asking) const {
  return std::visit([&](const auto& step) { return step(asking, draft); }, kind);
}

Reply Choosing::answer(const Battle& battle, const Answer& answer) {
  if (battle.query().question()) return answer_question(battle.query(), answer);
  Asking asking{*this, battle, answer, {}};
  queue_.update(asking);
  return std::move(asking.reply);
}

Reply Choosing::foresee(const Battle& battle, const Answer& answer) const {
  return Choosing(*this).answer(battle, answer);
}

void Choosing::reset() {
  trail_.clear();
  queue_.clear();
  queue_.push_front({ChooseUnit{}});
}

void Choosing::select(UnitId unit) {
  queue_.clear();
  back_to_action(unit);
}

bool Choosing::forward(ChoosingStep from, ChoosingStep to) {
  trail_.push_back(std::move(from));
  queue_.insert(std::move(to));
  return true;
}

bool Choosing::back() {
  queue_.insert(std::move(trail_.back()));
  trail_.pop_back();
  return true;
}

bool Choosing::back_to_action(UnitId unit) {
  trail_.clear();
  return forward({ChooseUnit{}}, choose_action(unit));
}

bool Choosing::take_action(Asking& asking, const Command& action) {
  if (action.verb == Command::Verb::move) return back_to_action(action.unit);
  asking.reply.verdict = check_action(asking.battle.query(), action);
  if (!asking.reply.verdict) return false;
  trail_.resize(1);
  return forward(choose_action(action.unit), complete(asking.battle.rules(), action));
}

bool takes_orders(const Query& battle, UnitId unit) {
  return battle.state().units.has(unit) && battle.may_act(unit);
}

bool can_move(const Query& battle, UnitId unit) {
  if (!battle.check_walker(unit)) return false;
  std::vector<Destination> found;
  battle.destinations(unit, battle.moves_left(unit), found);
  return !found.empty();
}

bool can_act(const Query& battle, UnitId unit) {
  const auto abilities = battle.abilities_of(unit);
  return std::any_of(abilities.begin(), abilities.end(), [&](AbilityId ability) {
    return static_cast<bool>(check_use(battle, Command::use(unit, ability)));
  });
}

Verdict check_action(const Query& battle, const Command& action) {
  switch (action.verb) {
    case Command::Verb::move: return battle.check_walker(action.unit);
    case Command::Verb::use: return check_use(battle, action);
    case Command::Verb::face:
      if (!battle.rules().facing) return Refusal::no_facing;
      return battle.may_act(action.unit) ? Refusal::none : Refusal::wrong_phase;
    default: return battle.check(action);
  }
}

std::vector<Command> ways_to_use(const Query& battle, const Command& action) {
  if (!action.ability) return {};
  Command plain = Command::use(action.unit, action.ability);
  plain.recipe = action.recipe;
  std::vector<Command> ways;
  if (!battle.lender(plain)) ways.push_back(plain);
  for (const ItemId item : battle.lenders(action.unit, action.ability))
    ways.emplace_back(plain).item = battle.choice_of(item);
  return ways;
}

Cell cell_of(const Query& battle, const Choice& choice) {
  return choice.picked.unit() ? battle.unit(choice.picked.unit()).cell : choice.picked.cell();
}

bool needs_aim(const Rules& rules, const Command& action) {
  return action.verb == Command::Verb::move || action.verb == Command::Verb::face ||
         (action.verb == Command::Verb::use && rules.abilities[action.ability].aim != Aim::self);
}

bool is_whole(const Recipe& recipe) { return !recipe.empty() && recipe.back().element; }

std::vector<SpellLink> next_parts(const Rules& rules, const Command& draft) {
  if (!draft.ability) return {};
  const Composer& composer = rules.abilities[draft.ability].composer;
  if (is_whole(draft.recipe))
    return std::vector<SpellLink>(std::ssize(draft.recipe) < composer.links ? 1 : 0);

  const SpellLink last = draft.recipe.empty() ? SpellLink{} : draft.recipe.back();
  std::vector<SpellLink> parts;
  const auto offer = [&](SpellLink part) {
    if (std::find(parts.begin(), parts.end(), part) == parts.end()) parts.push_back(part);
  };
  if (last.form) {
    for (const ElementId element : composer.elements) offer({last.emission, last.form, element});
    return parts;
  }
  for (const FormId form : composer.forms) {
    for (const auto& [emission, effects] : rules.forms[form].emissions) {
      if (!last.emission) offer({emission});
      if (emission == last.emission) offer({emission, form});
    }
  }
  return parts;
}

Command with_part(Command draft, SpellLink part) {
  if (!draft.recipe.empty() && !is_whole(draft.recipe)) draft.recipe.pop_back();
  draft.recipe.push_back(part);
  return draft;
}

}  // namespace gridstep
