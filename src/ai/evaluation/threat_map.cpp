#include "ai/evaluation/threat_map.hpp"

#include <algorithm>

#include "gridstep/model/registry.hpp"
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
/// Searching and testing so many cells is one unit of effort.
constexpr int cells_per_effort = 32;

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
      !is_in_fog(battle) && friends * 2 >= foes * 3 && !is_precious(evaluator, unit);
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
  const std::int64_t margin =
      std::int64_t{moves} + evaluator_.analysis().longest_range() + range_margin;
  std::vector<std::pair<int, UnitId>> enemies;
  std::vector<UnitId> friends;
  for (const UnitId id : battle.state().on_board) {
    const int gap = battle.distance(unit, id);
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
  const auto is_led_by = [&](bool PlayerKind::*flag) {
    return led_by_computer && rules.registry->players()[unit.ai].*flag;
  };
  std::vector<ThreatEstimate::Attack> attacks;
  std::int64_t radius = 0;
  const int its_moves = battle.check_walker(enemy)
                            ? std::clamp(battle.stat(enemy, stats::move), 0, rules.grid.area())
                            : 0;
  for (const TrialBlow& blow : evaluator_.trial_fight().blows(evaluator_.battle(), enemy, unit_)) {
    if (blow.dealt == 0 || battle.cooldown(enemy, blow.ability) > 1) continue;
    attacks.push_back({blow.ability, blow.item, blow.range, blow.dealt});
    ground_matters_ |= !evaluator_.analysis().placeless(blow.ability) ||
                       !evaluator_.analysis().only_effects_read_place(battle.state());
    radius = std::max(radius, std::int64_t{its_moves} + blow.range.high);
  }
  const int gap = battle.distance(enemy, unit_);
  if (attacks.empty() || gap - radius > moves || is_led_by(&PlayerKind::never_acts)) return;
  Attacker& attacker = attackers_.emplace_back(
      Attacker{.threats = {battle, enemy, unit_, its_moves, std::move(attacks)},
               .comes_on = its_moves > 0 && !is_led_by(&PlayerKind::holds_ground)});
  attacker.has_other_target = std::ranges::any_of(friends, [&](UnitId other) {
    return attacker.threats.at(battle, battle.unit(other).cell).has_value();
  });
  const auto stands = static_cast<Effort>(attacker.threats.stands());
  evaluator_.meter().effort += 1 + stands * (1 + moves) / cells_per_effort;
}

Value ThreatMap::dealt_by(const Threat& threat, Cell cell) const {
  const Ability& ability = evaluator_.battle().rules().abilities[threat.ability];
  if (!ground_matters_ || !has_range(ability) || evaluator_.over_budget()) return threat.harm;
  return evaluator_.trial_fight().dealt_at(evaluator_.battle(), threat, cell);
}

EnemyReply ThreatMap::at(Cell cell, UnitId killed) const {
  const Query battle = evaluator_.query();
  EnemyReply reply;
  Value worst = 0, likely = 0;
  for (const Attacker& attacker : attackers_) {
    if (attacker.threats.enemy() == killed) continue;
    const std::optional<Threat> threat = attacker.threats.at(battle, cell);
    if (!threat) continue;
    const Value dealt = dealt_by(*threat, cell);
    const int gap = battle.distance(battle.footprint(unit_, cell), battle.footprint(threat->enemy));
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
