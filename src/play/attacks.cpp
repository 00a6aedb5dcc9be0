#include "play/attacks.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "gridstep/play/forecast.hpp"

namespace gridstep {
namespace {

bool harms(const Battle& battle, const Command& command, UnitId victim) {
  const auto units = forecast(battle, command).units;
  return std::any_of(units.begin(), units.end(), [&](const UnitForecast& unit) {
    return unit.unit == victim && (unit.hp_low < unit.hp_before || unit.to != unit.from);
  });
}

/// A weapon in hand is there to be worn out. Anything else is used up, and a card is played, only
/// when that is asked for.
bool uses_up_a_spare(const Query& battle, const Command& use) {
  const ItemId item = battle.lender(use);
  if (item && battle.item(item).pile) return true;
  const StatId uses = battle.rules().uses_stat;
  return item && !battle.is_equipped(item) &&
         std::ranges::count(battle.rules().abilities[use.ability].costs, uses, &Cost::stat) > 0 &&
         battle.stat_of(item, uses) == 1;
}

/// Without their aims, in the order in which they are tried: what uses nothing up first, and each
/// ability with the item in hand before any other.
std::vector<Command> possible_attacks(const Query& battle, UnitId unit) {
  std::vector<AbilityId> abilities = battle.abilities_of(unit);
  std::stable_partition(abilities.begin(), abilities.end(), [&](AbilityId id) {
    const Ability& ability = battle.rules().abilities[id];
    const auto wears = [&](const Cost& cost) { return cost.stat == battle.rules().uses_stat; };
    return !ability.cooldown && std::ranges::all_of(ability.costs, wears) && !ability.composer;
  });
  std::vector<Command> attacks;
  for (const AbilityId id : abilities) {
    const Ability& ability = battle.rules().abilities[id];
    if (ability.aim == Aim::self || ability.aim == Aim::ally) continue;
    if (!battle.holds(ability.shown, {.self = unit})) continue;
    const Command usual = Command::use(unit, id);
    attacks.push_back(usual);
    for (const Command& way : ways_to_use(battle, usual)) {
      if (battle.lender(way) != battle.lender(usual)) attacks.push_back(way);
    }
  }
  std::erase_if(attacks, [&](const Command& use) { return uses_up_a_spare(battle, use); });
  return attacks;
}

/// The hp that a unit is left with, halfway between the worst and the best result.
int middling_hp(const Forecast& forecast, UnitId unit) {
  const auto fate = std::ranges::find(forecast.units, unit, &UnitForecast::unit);
  if (fate == forecast.units.end()) return forecast.after.query().stat(unit, stats::hp);
  return fate->hp_low + (fate->hp_high - fate->hp_low) / 2;
}

/// One way to walk up and attack.
struct AttackPlan {
  Reply reply;
  bool hazardous = false;
  int own_hp = 0;
  int victim_hp = 0;
  int distance = 0;

  /// Less is better.
  auto rank() const { return std::tuple(hazardous, victim_hp - own_hp); }
};

std::optional<AttackPlan> plan_by(const Battle& battle, const Command& move, UnitId victim) {
  const Forecast walked = forecast(battle, move);
  const Query there = walked.after.query();
  if (!walked.verdict || there.unit(move.unit).cell != move.cell || !there.alive(victim))
    return std::nullopt;
  const std::optional<Command> attack = plain_attack(walked.after, move.unit, victim).command;
  if (!attack) return std::nullopt;
  const Forecast struck = forecast(walked.after, *attack);
  return AttackPlan{.reply = {.command = move, .then = attack},
                    .hazardous = there.is_avoided(there.footprint(move.unit)),
                    .own_hp = middling_hp(struck, move.unit),
                    .victim_hp = middling_hp(struck, victim),
                    .distance = there.distance(move.unit, victim)};
}

}  // namespace

std::vector<Destination> places_in_range(const Query& battle, std::vector<Command> uses,
                                         UnitId target) {
  std::vector<Destination> places;
  if (uses.empty()) return places;
  const UnitId unit = uses.front().unit;
  if (battle.check_walker(unit)) battle.destinations(unit, battle.moves_left(unit), places);
  for (Command& use : uses) use.target = target;
  std::erase_if(places, [&](const Destination& place) {
    return std::ranges::none_of(uses, [&](const Command& use) {
      return battle.check_reach(battle.rules().abilities[use.ability], battle.range(use),
                                battle.footprint(unit, place.cell),
                                battle.footprint(target)) == Refusal::none;
    });
  });
  std::ranges::stable_sort(places, {}, &Destination::cost);
  return places;
}

Command walk_to(Command walk, Cell end) {
  walk.cell = end;
  if (!walk.via.empty() && walk.via.back() == end) walk.via.pop_back();
  return walk;
}

bool is_favoured(const Query& battle, const Command& walk, Cell end, Cell favoured) {
  return walk.via.empty() ? battle.footprint(walk.unit, end).contains(favoured)
                          : end == walk.via.back();
}

Reply plain_attack(const Battle& battle, UnitId unit, UnitId victim) {
  const Query query = battle.query();
  std::optional<Verdict> first_refusal;
  for (Command use : possible_attacks(query, unit)) {
    const Ability& ability = battle.rules().abilities[use.ability];
    use.cell = battle.rules().grid.nearest(query.footprint(unit), query.footprint(victim)).second;
    const Verdict verdict = query.check(use);
    if (verdict && (ability.aim == Aim::enemy || harms(battle, use, victim))) return {use, {}};
    if (!verdict && !first_refusal) first_refusal = verdict;
  }
  return {{}, first_refusal.value_or(Refusal::occupied)};
}

bool may_wound(const Battle& battle, const Reply& attack, UnitId victim) {
  Forecast ahead = forecast(battle, attack.command.value());
  if (attack.then) ahead = forecast(ahead.after, *attack.then);
  const auto fate = std::ranges::find(ahead.units, victim, &UnitForecast::unit);
  return fate != ahead.units.end() && fate->hp_low < fate->hp_before;
}

Reply walk_and_attack(const Battle& battle, const Command& walk, UnitId victim, Cell favoured) {
  const Query query = battle.query();
  std::vector<Command> usable = possible_attacks(query, walk.unit);
  std::erase_if(usable, [&](const Command& use) { return !check_action(query, use); });
  const auto favours = [&](Cell end) { return is_favoured(query, walk, end, favoured); };

  std::vector<AttackPlan> ways;
  std::size_t tried = 0;
  for (const Destination& place : places_in_range(query, std::move(usable), victim)) {
    if (++tried > most_places_tried && !favours(place.cell)) continue;
    if (auto way = plan_by(battle, walk_to(walk, place.cell), victim))
      ways.push_back(std::move(*way));
  }
  if (ways.empty()) return {.verdict = Refusal::out_of_range};
  const AttackPlan& best = *std::ranges::min_element(ways, {}, &AttackPlan::rank);
  // The cursor always passes the victim's neighbours, and must not bring an archer up to one.
  const auto honoured = std::ranges::find_if(ways, [&](const AttackPlan& way) {
    return favours(way.reply.command->cell) && !way.hazardous && way.distance >= best.distance &&
           (way.reply.then->ability == best.reply.then->ability || way.victim_hp <= best.victim_hp);
  });
  return honoured == ways.end() ? best.reply : honoured->reply;
}

}  // namespace gridstep
