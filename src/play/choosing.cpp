#include "gridstep/play/choosing.hpp"

#include <algorithm>
#include <utility>

#include "gridstep/play/forecast.hpp"
#include "play/anchors.hpp"
#include "play/attacks.hpp"
#include "play/boarding.hpp"
#include "play/obstacles.hpp"

namespace gridstep {
namespace {

ChoosingStep choose_action(UnitId unit) { return {ChooseAction{}, Command::move(unit, nowhere)}; }

/// Hands over the command if it is legal. The unit stays chosen, as it may have more to do.
bool finish(Asking& asking, const Command& command) {
  asking.reply.verdict = asking.battle.query().check(command);
  if (!asking.reply.verdict) return false;
  asking.reply.command = command;
  return asking.choosing.back_to_action(command.unit ? command.unit : asking.choosing.unit());
}

/// The same for a command that may have another to follow it.
bool finish(Asking& asking, const Reply& plan) {
  asking.reply.verdict = plan.verdict;
  if (!plan.command || !finish(asking, *plan.command)) return false;
  asking.reply.then = plan.then;
  return true;
}

/// Every way to use a team's abilities that is on show, without its aim.
std::vector<Command> ways_of_team(const Query& battle, TeamId team) {
  std::vector<Command> ways;
  for (const AbilityId ability : battle.abilities_of(team)) {
    for (const Command& way : ways_to_use(battle, Command::use(team, ability))) {
      const Scope scope{.item = battle.lender(way), .team = team};
      if (battle.holds(battle.rules().abilities[ability].shown, scope)) ways.push_back(way);
    }
  }
  return ways;
}

/// A menu with one entry that leads to another menu is passed over.
bool offer_uses(Asking& asking, Cell cell) {
  const std::vector<Command> uses = uses_on(asking.battle, cell);
  if (uses.empty()) return false;
  asking.reply.verdict = {};
  if (uses.size() == 1 && only_opens_a_menu(asking.battle, uses.front()))
    return finish(asking, uses.front());
  return asking.choosing.after_action(asking.choosing.unit(),
                                      {ChooseUse{}, Command::use(uses.front().team, {}, cell)});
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
    Reply walked = walk_and_attack(asking.battle, walk, victim, asking.choosing.passed_over());
    if (walked.command && (must_walk || may_wound(asking.battle, walked, victim)))
      found = std::move(walked);
  }
  return finish(asking, found);
}

/// What a cell means to a unit that is choosing its action, or with none in the draft, to its team.
bool take_cell(Asking& asking, const Command& walk, Cell cell) {
  const Query battle = asking.battle.query();
  const UnitId there = battle.unit_at(cell);
  if (!walk.unit)
    return takes_orders(battle, there) ? asking.choosing.back_to_action(there)
                                       : offer_uses(asking, cell);
  const Cell anchor = walk_anchor(battle, walk.unit, cell);
  if (!there || (there == walk.unit && anchor != battle.unit(there).cell))
    return finish(asking, walk_to(walk, anchor)) || offer_uses(asking, cell);
  if (there != walk.unit && battle.allies(walk.unit, there)) {
    const Reply plan = board_or_join(asking.battle, walk, there, asking.choosing.passed_over());
    if (plan.command) return finish(asking, plan);
  }
  return takes_orders(battle, there) ? asking.choosing.back_to_action(there)
                                     : attack(asking, walk, there);
}

std::optional<Command> answer_with_cell(const Battle& asked, Cell cell) {
  const Query battle = asked.query();
  const Entity sample = battle.question().offers.front().choice.picked;
  if (cell == nowhere) return std::nullopt;
  if (sample.cell() != nowhere) return aimed_over(asked, Command::choose(), cell);
  if (const UnitId there = battle.unit_at(cell); there && sample.unit())
    return battle.command_for({{}, there});
  return std::nullopt;
}

Reply answer_question(const Battle& asked, const Answer& answer) {
  std::optional<Command> command;
  if (const auto* given = std::get_if<Command>(&answer)) command = *given;
  if (std::holds_alternative<GoBack>(answer)) command = Command::choose();
  if (const auto* cell = std::get_if<Cell>(&answer)) command = answer_with_cell(asked, *cell);
  const Verdict verdict = command ? asked.query().check(*command) : Refusal::not_offered;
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
  Verdict verdict = battle.check_ability(use.caster(), use.ability, use.item);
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

bool ChooseUnit::operator()(Asking& asking, const Command& draft) const {
  if (const auto* action = std::get_if<Command>(&asking.answer))
    return action->team && asking.choosing.take_action(asking, *action);
  const Cell* const cell = std::get_if<Cell>(&asking.answer);
  return cell != nullptr && take_cell(asking, draft, *cell);
}

bool ChooseAction::operator()(Asking& asking, const Command& draft) const {
  if (const auto* action = std::get_if<Command>(&asking.answer)) {
    return asking.choosing.take_action(asking, *action);
  }
  if (std::holds_alternative<GoBack>(asking.answer)) return asking.choosing.back();
  const Query battle = asking.battle.query();
  Command walk = draft;
  if (const auto* waypoint = std::get_if<Waypoint>(&asking.answer)) {
    walk.cell = walk_anchor(battle, walk.unit, waypoint->cell);
    asking.reply.verdict = battle.check(walk);
    walk.via.push_back(std::exchange(walk.cell, nowhere));
    return asking.reply.verdict && asking.choosing.forward({*this, draft}, {*this, walk});
  }
  const Cell* const cell = std::get_if<Cell>(&asking.answer);
  return cell != nullptr && take_cell(asking, draft, *cell);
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
  return finish(asking, draft.ability ? aimed_over(asking.battle, draft, command.cell) : command);
}

bool ChooseUse::operator()(Asking& asking, const Command& /*draft*/) const {
  const Command* const use = std::get_if<Command>(&asking.answer);
  if (use != nullptr && use->cell != nowhere) return finish(asking, *use);
  if (use != nullptr) return asking.choosing.take_action(asking, *use);
  // A click elsewhere puts the menu away, and gives no order.
  const Query battle = asking.battle.query();
  if (const Cell* const cell = std::get_if<Cell>(&asking.answer)) {
    if (const UnitId there = battle.unit_at(*cell); takes_orders(battle, there))
      return asking.choosing.back_to_action(there);
  }
  return asking.choosing.back();
}

std::string_view ChoosingStep::name() const {
  return std::visit([](const auto& step) { return step.name; }, kind);
}

bool ChoosingStep::operator()(Asking& asking) const {
  return std::visit([&](const auto& step) { return step(asking, draft); }, kind);
}

Reply Choosing::answer(const Battle& battle, const Answer& answer) {
  if (battle.query().question()) return answer_question(battle, answer);
  Asking asking{*this, battle, answer, {}};
  queue_.update(asking);
  return std::move(asking.reply);
}

Reply Choosing::foresee(const Battle& battle, const Answer& answer) const {
  return Choosing(*this).answer(battle, answer);
}

void Choosing::reset() {
  unit_ = {};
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
  if (trail_.empty()) unit_ = {};
  return true;
}

bool Choosing::back_to_action(UnitId unit) {
  unit_ = unit;
  trail_.clear();
  if (unit) return forward({ChooseUnit{}}, choose_action(unit));
  queue_.insert({ChooseUnit{}});
  return true;
}

bool Choosing::after_action(UnitId unit, ChoosingStep next) {
  unit_ = unit;
  trail_.clear();
  if (!unit) return forward({ChooseUnit{}}, std::move(next));
  trail_.push_back({ChooseUnit{}});
  return forward(choose_action(unit), std::move(next));
}

bool Choosing::take_action(Asking& asking, const Command& action) {
  if (action.verb == Command::Verb::move) return back_to_action(action.unit);
  asking.reply.verdict = check_action(asking.battle.query(), action);
  if (!asking.reply.verdict) return false;
  return after_action(action.team ? unit() : action.unit, complete(asking.battle.rules(), action));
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
    case Command::Verb::use:
      return action.ability ? check_use(battle, action) : Refusal::wrong_item;
    case Command::Verb::face:
      if (!battle.rules().facing) return Refusal::no_facing;
      return battle.may_act(action.unit) ? Refusal::none : Refusal::wrong_phase;
    default: return battle.check(action);
  }
}

std::vector<Command> ways_to_use(const Query& battle, const Command& action) {
  if (!action.ability) return {};
  Command plain = Command::use(action.caster(), action.ability);
  plain.recipe = action.recipe;
  std::vector<Command> ways;
  if (!battle.lender(plain)) ways.push_back(plain);
  for (const ItemId item : battle.lenders(action.caster(), action.ability))
    ways.emplace_back(plain).item = battle.choice_of(item);
  return ways;
}

std::vector<Command> team_actions(const Query& battle, TeamId team) {
  std::vector<Command> actions = ways_of_team(battle, team);
  std::vector<Command> legal;
  AbilityId listed;
  std::erase_if(actions, [&](const Command& action) {
    if (!check_use(battle, action)) return true;
    // Its recipes are too many to list.
    if (battle.rules().abilities[action.ability].composer) return false;
    if (std::exchange(listed, action.ability) != action.ability) {
      legal.clear();
      battle.list_uses(team, action.ability, legal);
    }
    return std::ranges::none_of(
        legal, [&](const Command& use) { return battle.lender(use) == battle.lender(action); });
  });
  return actions;
}

std::vector<Command> uses_on(const Battle& battle, Cell cell) {
  const Query query = battle.query();
  const TeamId team = query.deciding_team();
  std::vector<Command> uses;
  if (!team || !battle.rules().grid.contains(cell) || query.unit_at(cell)) return uses;
  for (const Command& way : ways_of_team(query, team)) {
    if (battle.rules().abilities[way.ability].aim != Aim::cell) continue;
    const Command use = aimed_over(battle, way, cell);
    if (query.check(use) && check_use(query, way)) uses.push_back(use);
  }
  return uses;
}

bool only_opens_a_menu(const Battle& battle, const Command& use) {
  const Forecast ahead = forecast(battle, use);
  const Question& question = ahead.after.state().question;
  if (ahead.question_odds < 1 || question.team != battle.query().deciding_team() || ahead.dice ||
      !ahead.units.empty() || !ahead.side_effects.empty() || !ahead.draws.empty())
    return false;
  return battle.rules().undo != UndoPolicy::none ||
         (question.optional && !battle.rules().abilities[use.ability].cooldown &&
          battle.query().payments(use).empty());
}

Cell cell_of(const Query& battle, const Choice& choice) {
  const UnitId unit = choice.picked.unit();
  return unit && battle.alive(unit) ? battle.unit(unit).cell : choice.picked.cell();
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
