#include "ai/evaluation/goals.hpp"

#include <algorithm>

namespace gridstep::ai {
namespace {

/// The whole way from here to an ending. It outweighs a kill, so that a goal is not put off for
/// one.
constexpr Value ending_worth = 2 * life;
/// A part that has gone so many times further off is lost, and counts no worse for going further.
constexpr std::int64_t furthest_off = 4;
/// Each is evaluated after every trial, so in a great army only the first units' wishes count.
constexpr std::size_t most_wishes = 256;

bool turns_on_map_alone(const EndingPart& part) {
  return only_surveys_map(part.left) &&
         (!part.right || part.right->reads.is_within({}) || only_surveys_map(*part.right));
}

}  // namespace

Goals::Goals(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Meter& meter) {
  const Query query = battle.query();
  gather_wishes(query, team);
  if (analysis.ending_parts().empty()) return;
  const TagId side = battle.rules().teams[team].side;
  for (const EndingPart& part : analysis.ending_parts())
    parts_.push_back({.part = &part,
                      .own = part.is_win == (part.side == side),
                      .first_gap = part.gap(query),
                      .memo = MapMemo(turns_on_map_alone(part))});
  Trial trial(battle, meter);
  find_vital_units(battle, trial);
  drop_parts_met_by_waiting(battle, trial);
  drop_parts_met_by_killing(battle, team, trial);
  for (WeighedPart& weighed : parts_) {
    weighed.reads_place = weighed.part->reads_place(battle.rules());
    if (!weighed.reads_place) continue;
    all_may_run_ |= weighed.part->named_units.empty();
    for (const UnitNameId name : weighed.part->named_units) runners_.push_back(query.named(name));
  }
}

void Goals::find_vital_units(const Battle& battle, Trial& trial) {
  const Query query = battle.query();
  for (const WeighedPart& weighed : parts_)
    for (const UnitNameId name : weighed.part->named_units) {
      const UnitId unit = query.named(name);
      if (!query.alive(unit)) continue;
      trial.load(battle);
      trial.edit().kill(unit);
      const std::int64_t gap = weighed.part->gap(trial.query());
      if (gap != weighed.first_gap)
        vital_units_.emplace_back(unit, (gap < weighed.first_gap) == weighed.own);
    }
}

void Goals::drop_parts_met_by_waiting(const Battle& battle, Trial& trial) {
  trial.load(battle);
  trial.edit().set_round(battle.rules().max_rounds);
  std::erase_if(parts_, [&](const WeighedPart& weighed) {
    const std::int64_t gap = weighed.part->gap(trial.query());
    if (gap == weighed.first_gap) return false;
    // `round == 9` is as far off afterwards, but was met on the way.
    const bool comes = weighed.first_gap > 0;
    if (weighed.part->one_of == 1 || !comes) time_favours_ += comes == weighed.own ? 1 : -1;
    return true;
  });
}

void Goals::drop_parts_met_by_killing(const Battle& battle, TeamId team, Trial& trial) {
  const auto& teams = battle.rules().teams;
  for (const bool own : {true, false}) {
    trial.load(battle);
    for (const UnitId id : battle.state().units.ids()) {
      const TagId side = teams[battle.state().units[id].team].side;
      if (battle.query().alive(id) && side && (side != teams[team].side) == own)
        trial.edit().kill(id);
    }
    std::erase_if(parts_, [&](const WeighedPart& weighed) {
      return weighed.own == own && weighed.first_gap > 0 && weighed.part->gap(trial.query()) == 0;
    });
  }
}

/// A wish goes on counting after its unit's death, or one below 0 would make dying a gain.
void Goals::gather_wishes(const Query& battle, TeamId team) {
  const Rules& rules = battle.rules();
  const auto reads = [&](Expr wish) { return rules.expressions[wish.index].reads; };
  const auto add = [&](UnitId self, Expr wish) {
    if (wishes_.size() < most_wishes)
      wishes_.push_back({self, wish, MapMemo(only_surveys_map(rules.expressions[wish.index]))});
    if (!reads_where_units_stand(rules, rules.expressions[wish.index])) return;
    if (self && !reads(wish).has(Reads::others))
      placed_.push_back(self);
    else
      places_all_ = true;
  };
  for (const Expr wish : rules.teams[team].steering.wishes)
    if (!reads(wish).has(Reads::self)) add({}, wish);
  for (const UnitId id : battle.state().units.ids()) {
    if (!battle.alive(id) || battle.unit(id).team != team) continue;
    for (const Expr wish : rules.teams[team].steering.wishes)
      if (reads(wish).has(Reads::self)) add(id, wish);
    for (const Expr wish : battle.type_of(id).steering.wishes) add(id, wish);
    if (!rules.placements.has(id)) continue;
    for (const Expr wish : rules.placements[id].steering.wishes) add(id, wish);
  }
}

Value Goals::endings(const Query& battle, bool own) const {
  Value sum = 0;
  for (const WeighedPart& weighed : parts_) {
    if (weighed.own != own) continue;
    const std::int64_t scale = std::max<std::int64_t>(weighed.first_gap, 1);
    const std::int64_t gap =
        weighed.memo.value(battle.state(), [&] { return weighed.part->gap(battle); });
    sum -= ending_worth * std::min(gap, scale * furthest_off) / scale / weighed.part->one_of;
  }
  return own ? sum : -sum;
}

std::int64_t Goals::wishes(const Query& battle) const {
  std::int64_t sum = 0;
  for (const HeldWish& wish : wishes_)
    sum += wish.memo.value(battle.state(),
                           [&] { return battle.evaluate(wish.value, Scope{.self = wish.self}); });
  return sum;
}

bool Goals::place_matters_to(UnitId unit) const {
  return places_all_ || std::ranges::count(placed_, unit) > 0 || place_decides_for(unit);
}

bool Goals::place_decides_for(UnitId unit) const {
  return all_may_run_ || std::ranges::count(runners_, unit) > 0;
}

bool Goals::meets_hostile_part(const Query& battle) const {
  return std::ranges::any_of(parts_, [&](const WeighedPart& weighed) {
    return !weighed.own && weighed.reads_place && weighed.first_gap > 0 &&
           weighed.part->gap(battle) == 0;
  });
}

}  // namespace gridstep::ai
