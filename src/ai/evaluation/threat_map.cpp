#include "ai/evaluation/threat_map.hpp"

#include <algorithm>

#include "sim/board/walk_search.hpp"

namespace gridstep::ai {
namespace {

/// A team is bold in every so many rounds, and heeds no danger at all in fewer still.
constexpr int rounds_between_bold = 3, rounds_between_reckless = 12;
/// With so few rounds left before a draw, there is no time to be careful.
constexpr int last_rounds = 10;
/// What a careful unit shuns is about its own death, and a bold one the battle's loss.
constexpr Value careful_limit = life * 3 / 4, bold_limit = life * 3;

/// More than could get at one cell.
constexpr std::size_t most_attackers = 8;
/// How far modifiers and unaimed abilities are supposed to reach past any range.
constexpr int range_margin = 6;
/// An enemy that could strike a friend instead picks this unit once in so many times.
constexpr Value choices_of_target = 3;
/// Blows that could kill between them do so once in so many times; and the death of a unit on which
/// the battle turns is so many times worse than its weight says.
constexpr Value chances_of_death = 2, dread_of_losing = 4;
/// Searching and testing so many cells is a step of effort.
constexpr int cells_in_a_step = 32;

}  // namespace

bool is_precious(const Evaluator& evaluator, UnitId unit) {
  const Query battle = evaluator.query();
  return evaluator.utility().weight_of(battle, unit) > 1 ||
         caution_of(battle, unit) > usual_caution || evaluator.utility().goals().time_favours() > 0;
}

Boldness boldness_of(const Evaluator& evaluator, UnitId unit) {
  const Query battle = evaluator.query();
  const int round = battle.state().round, time_favours = evaluator.utility().goals().time_favours();
  if (time_favours > 0) return Boldness::careful;
  if (round % rounds_between_reckless == 0 && caution_of(battle, unit) <= usual_caution)
    return Boldness::reckless;
  const bool hurried = time_favours < 0 || battle.rules().max_rounds - round < last_rounds;
  int friends = 0, foes = 0;
  for (const UnitId id : battle.state().on_board) {
    if (battle.allies(unit, id)) ++friends;
    if (battle.enemies(unit, id)) ++foes;
  }
  // In fog there may be any number.
  const bool outnumbers =
      !battle.state().known_to && friends * 2 >= foes * 3 && !is_precious(evaluator, unit);
  return hurried || outnumbers || round % rounds_between_bold == 0 ? Boldness::bold
                                                                   : Boldness::careful;
}

bool is_too_dangerous(const EnemyReply& reply, Boldness boldness) {
  if (boldness == Boldness::reckless) return false;
  return reply.loss >= (boldness == Boldness::careful ? careful_limit : bold_limit);
}

void ThreatMap::look_from(UnitId unit, int moves) {
  unit_ = unit;
  attackers_.clear();
  ground_matters_ = false;
  const Query battle = evaluator_.query();
  if (evaluator_.over_budget() || caution_of(battle, unit) == 0) return;
  const Cell home = battle.unit(unit).cell;
  const std::int64_t margin =
      std::int64_t{moves} + evaluator_.analysis().longest_range() + range_margin;
  std::vector<std::pair<int, UnitId>> enemies;
  std::vector<UnitId> friends;
  for (const UnitId id : battle.state().on_board) {
    const int gap = battle.rules().grid.distance(home, battle.unit(id).cell);
    if (id == unit || gap > margin + 2LL * battle.base_stat(id, stats::move)) continue;
    if (battle.enemies(unit, id)) enemies.emplace_back(gap, id);
    if (battle.allies(unit, id)) friends.push_back(id);
  }
  std::ranges::sort(enemies);
  enemies.resize(std::min(enemies.size(), 2 * most_attackers));
  for (const auto& entry : enemies)
    if (attackers_.size() < most_attackers) add_attacker(entry.second, friends, moves);
}

void ThreatMap::add_attacker(UnitId enemy, const std::vector<UnitId>& friends, int moves) {
  const Query battle = evaluator_.query();
  const Rules& rules = battle.rules();
  const Unit& unit = battle.unit(enemy);
  const bool led_by_computer = rules.teams[unit.team].control == Control::ai;
  const auto is_led_by = [&](std::string_view kind) {
    return led_by_computer && unit.ai == rules.find<PlayerId>(kind);
  };
  Attacker attacker{.unit = enemy};
  const int its_moves = battle.check_walker(enemy)
                            ? std::clamp(battle.stat(enemy, stats::move), 0, rules.grid.area())
                            : 0;
  for (const TrialBlow& blow : evaluator_.trial_fight().blows(evaluator_.battle(), enemy, unit_)) {
    if (blow.dealt == 0 || battle.cooldown(enemy, blow.ability) > 1) continue;
    attacker.blows.push_back(blow);
    ground_matters_ |= !evaluator_.analysis().placeless(blow.ability) ||
                       !evaluator_.analysis().only_effects_read_place(battle.state());
    attacker.reach =
        std::max(attacker.reach, its_moves + std::min(blow.range.high, rules.grid.area()));
  }
  const int gap = rules.grid.distance(unit.cell, battle.unit(unit_).cell);
  if (attacker.blows.empty() || gap - attacker.reach > moves || is_led_by("idle")) return;
  std::ranges::stable_sort(attacker.blows, std::greater<>(), &TrialBlow::dealt);
  find_stands(attacker, its_moves);
  attacker.comes_on = its_moves > 0 && !is_led_by("guard");
  attacker.has_other_target = std::ranges::any_of(friends, [&](UnitId other) {
    return static_cast<bool>(hardest_blow(attacker, battle.unit(other).cell));
  });
  evaluator_.meter().effort += 1 + std::ssize(attacker.stands) * (1 + moves) / cells_in_a_step;
  attackers_.push_back(std::move(attacker));
}

/// The unit itself is left out of the enemy's way, since it is about to move.
void ThreatMap::find_stands(Attacker& attacker, int moves) const {
  const Query battle = evaluator_.query();
  const Movement movement(battle, attacker.unit, Movement::Units::ignored);
  const BorrowedSearch search;
  search->start(battle.rules().grid, moves);
  search->add_source(battle.unit(attacker.unit).cell);
  search->run(
      [&](Spot from, Spot to) -> std::int64_t {
        const UnitId holder = battle.state().tiles[to.index].unit;
        if (holder && holder != unit_ && !battle.allies(attacker.unit, holder)) return 0;
        const Passage passage = movement.step(from, to);
        if (!passage || !passage.stops) return passage.price;
        return std::max<std::int64_t>(passage.price, moves - search->total(from.cell));
      },
      [&](Spot spot, std::int64_t) {
        attacker.stands.push_back(spot.cell);
        return WalkSearch::Onward::spread;
      });
  // A cell that can be struck at all is soonest found from the edge of its reach.
  std::ranges::reverse(attacker.stands);
}

ThreatMap::Opening ThreatMap::hardest_blow(const Attacker& attacker, Cell cell) const {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  if (grid.distance(cell, battle.unit(attacker.unit).cell) > attacker.reach) return {};
  for (const TrialBlow& blow : attacker.blows) {
    const Ability& ability = battle.rules().abilities[blow.ability];
    const auto strikes_from = [&](Cell stand) {
      return grid.distance(stand, cell) <= blow.range.high && stand != cell &&
             (ability.aim != Aim::direction || grid.is_straight(grid.heading(stand, cell))) &&
             battle.check_reach(ability, blow.range, stand, cell) == Refusal::none;
    };
    const auto stand = std::ranges::find_if(attacker.stands, strikes_from);
    if (stand == attacker.stands.end()) continue;
    // It may yet walk round the shelter, but that costs it something.
    return {&blow, strikes_from(attacker.stands.back()) ? attacker.stands.back() : *stand};
  }
  return {};
}

Value ThreatMap::dealt_by(const Attacker& attacker, const Opening& opening, Cell cell) const {
  const Aim aim = evaluator_.battle().rules().abilities[opening.blow->ability].aim;
  if (!ground_matters_ || aim == Aim::self || aim == Aim::direction || evaluator_.over_budget())
    return opening.blow->dealt;
  return evaluator_.trial_fight().dealt_between(evaluator_.battle(), attacker.unit, unit_,
                                                *opening.blow, opening.stand, cell);
}

EnemyReply ThreatMap::at(Cell cell, UnitId killed) const {
  const Query battle = evaluator_.query();
  EnemyReply reply;
  Value worst = 0, likely = 0;
  for (const Attacker& attacker : attackers_) {
    const Opening opening = attacker.unit == killed ? Opening() : hardest_blow(attacker, cell);
    if (!opening) continue;
    const Value dealt = dealt_by(attacker, opening, cell);
    const int gap = battle.rules().grid.distance(cell, battle.unit(attacker.unit).cell);
    reply.gap = worst == 0 ? gap : std::min(reply.gap, gap);
    reply.gives_first_blow |= attacker.comes_on && !attacker.has_other_target;
    worst += dealt;
    likely += attacker.has_other_target ? dealt / choices_of_target : dealt;
  }
  if (worst == 0) return reply;
  const Utility& utility = evaluator_.utility();
  const Value hp = std::max(battle.base_stat(unit_, stats::hp), 1);
  const Value nearly_dead = utility.of_unit_with(battle, unit_, 0);
  const Value health = utility.of_unit(battle, unit_) - nearly_dead;
  const Value all_hp = hp * TrialBlow::parts_of_hp;
  reply.loss = health / TrialBlow::parts_of_hp * std::min(likely, all_hp) / hp;
  if (worst >= all_hp)
    reply.loss += nearly_dead * (utility.weight_of(battle, unit_) > 1 ? dread_of_losing : 1) /
                  chances_of_death;
  return reply;
}

}  // namespace gridstep::ai
