#include "ai/solver/puzzle.hpp"

#include <algorithm>

#include "ai/evaluation/trial_fight.hpp"
#include "core/limits.hpp"
#include "model/operations.hpp"
#include "play/computer/computer_phase.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

/// The longest recipes of which every ability's can still be listed.
int listable_links(const Rules& rules) {
  constexpr std::int64_t most_recipes = 5000;
  int most = limits::spell_links;
  for (const Ability& ability : rules.abilities) {
    std::int64_t parts = 0;
    for (const FormId form : ability.composer.forms)
      parts += std::ssize(rules.forms[form].emissions) * std::ssize(ability.composer.elements);
    int links = 1;
    for (std::int64_t count = parts;
         links < ability.composer.links && count * parts <= most_recipes; count *= parts)
      ++links;
    if (links < ability.composer.links) most = std::min(most, links);
  }
  return most;
}

}  // namespace

Puzzle::Puzzle(const Rules& rules)
    : rules_(rules),
      team_(std::ranges::find(rules.teams, Control::human, &Team::control) - rules.teams.begin()),
      victory_(rules.teams[team_].side == rules.judged_side ? Outcome::won : Outcome::lost),
      reads_spending_(std::ranges::any_of(
          rules.expressions,
          [](const Expression& expression) {
            return has_op(expression, {Expression::Op::moves_left, Expression::Op::actions_left});
          })),
      most_links_(listable_links(rules)) {
  for (const AbilityId id : rules.abilities.ids()) holds_.push_back(holds_that_matter(rules, id));
}

bool Puzzle::has_say(const Battle& battle) const {
  const Team& team = rules_.teams[battle.query().active_team()];
  return team.control == Control::human && team.side == rules_.teams[team_].side;
}

Effort Puzzle::answer(Battle& battle, int last_round, std::vector<Command>& given) const {
  Effort effort = 0;
  while (!battle.over() && battle.state().round <= last_round && !has_say(battle)) {
    ComputerPhase phase;
    phase.play(battle, {}, [&](const Command& command) { given.push_back(command); });
    effort += phase.notes().effort + trial_effort(battle.state());
  }
  return effort;
}

void Puzzle::list(const Battle& battle, std::vector<Command>& found) {
  battle.query().list_commands(found, most_links_);
  found.erase(found.begin());
  for (std::size_t at = 0, listed = found.size(); at < listed; ++at) {
    const AbilityId ability = found[at].ability;
    if (!ability) continue;
    listed_all_ &=
        holds_[ability].complete && rules_.abilities[ability].composer.links <= most_links_;
    for (const std::int32_t millis : holds_[ability].millis)
      found.emplace_back(Command(found[at])).hold = millis;
  }
}

bool Puzzle::moves_merge() const {
  return !reads_spending_ && (rules_.uses.events & bit(Happening::moved)) == 0 &&
         (rules_.uses.bans & bit(Action::move)) == 0 && !rules_.stats[stats::move].modified &&
         !rules_.uses.modified_caps && !rules_.uses.lent_flight;
}

std::uint64_t Puzzle::key_of_rest(const Battle& battle) const {
  const State& state = battle.state();
  if (state.casts.count() > 0) {
    // Casts in progress are rare, and only the full hash knows all that they hold.
    State unspent = state;
    for (Unit& unit : unspent.units) unit.moves_spent = unit.actions_spent = 0;
    return hash(rules_, unspent);
  }
  std::uint64_t key = mixed(mixed(state.dice.position, state.round), state.phase);
  const auto add = [&](std::int64_t a, std::int64_t b) { key = mixed(key, a * 0x1'0000'0000 + b); };
  for (const Unit& unit : state.units)
    add(rules_.grid.index(unit.cell) * 2 + unit.alive, unit.type.index * 0x10000 + unit.team.index);
  for (std::size_t at = 0; at < state.stats.size(); ++at)
    if (state.stats[at] != State::lacking) add(static_cast<std::int64_t>(at), state.stats[at]);
  for (const std::int32_t value : state.vars) add(1, value);
  for (const UnitId unit : state.spawned) add(2, unit.index);
  for (std::size_t at = 0; at < state.tiles.size(); ++at)
    if (state.tiles[at].terrain != rules_.map[at])
      add(static_cast<std::int64_t>(at), state.tiles[at].terrain.index);
  for (const Holdings* holdings : {&state.states, &state.marks}) {
    add(3, std::ssize(*holdings));
    for (const Holding& held : *holdings)
      add(held.holder, held.state.index), add(held.source.index, held.stacks);
  }
  for (const Timer& timer : state.calendar) {
    add(timer.due.round,
        timer.due.phase * 16 + timer.due.closing * 8 + static_cast<int>(timer.kind));
    add(timer.unit.index, timer.ability.index * 0x10000 + timer.state.index);
    add(timer.cell.x * 0x10000 + timer.cell.y, timer.aimed.index);
  }
  return key;
}

Puzzle::Key Puzzle::key(const Battle& battle) const {
  constexpr int bytes = 8, most_in_byte = 127;
  Key key;
  key.position = key.at_end = key_of_rest(battle);
  const TeamId active = battle.query().active_team();
  int packed = 0;
  for (const Unit& unit : battle.state().units) {
    if (unit.team != active && !reads_spending_) continue;
    const bool fits = !reads_spending_ && packed < bytes && unit.moves_spent <= most_in_byte;
    if (fits) key.moves_spent |= static_cast<std::uint64_t>(unit.moves_spent) << (8U * packed);
    ++packed;
    key.position = mixed(mixed(key.position, unit.actions_spent), fits ? -1 : unit.moves_spent);
  }
  if (reads_spending_) key.at_end = key.position;
  return key;
}

}  // namespace gridstep::ai
