#include "ai/tactician/slot_plan.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "core/assignment.hpp"
#include "gridstep/model/registry.hpp"

namespace gridstep::ai {
namespace {

/// A free action may be worth giving without end, and a choice may fail for a reason that no trial
/// shows. Each unit stops after so many.
constexpr int most_free_actions = 12, most_failures = 8;
/// After an action, the nearest so many think again at once. The rest do when their turn comes.
constexpr std::size_t most_reacting = 6;
/// An action bears on units within two walks of it and this: about the usual range.
constexpr std::int64_t reaction_margin = 3, furthest_reaction = 24;
/// For finding options: a few milliseconds for a unit, and a fraction of a second for an army.
constexpr Effort unit_allowance = 4000, team_allowance = 300'000;
/// Where trials are dear, each unit gets less as the phase nears this, which is some 50 ms.
constexpr Effort usual_phase_effort = 30'000, least_allowance = 600, revisions_expected = 2;
/// Shared among the blows that would kill a defender between them.
constexpr Value joint_kill_worth = life / 2;
/// One more attacker in a slot is worth more than any blow, but less than a kill.
constexpr Value slot_worth = life * 3 / 4;

/// The hp that these roles could take from each defender between them.
std::map<UnitId, std::int64_t> joint_damage(const std::vector<UnitPlan*>& roles) {
  std::map<UnitId, std::int64_t> sums;
  std::vector<std::pair<UnitId, std::int32_t>> best;
  for (const UnitPlan* role : roles) {
    best.clear();
    for (const UnitOption& option : role->options.all) {
      if (option.damage == 0) continue;
      const auto known =
          std::ranges::find(best, option.defender, &decltype(best)::value_type::first);
      if (known == best.end())
        best.emplace_back(option.defender, option.damage);
      else
        known->second = std::max(known->second, option.damage);
    }
    for (const auto& [defender, damage] : best) sums[defender] += damage;
  }
  return sums;
}

Value best_attack(const UnitPlan& role) {
  Value best = 0;
  for (const UnitOption& option : role.options.all)
    if (option.defender) best = std::max(best, option.gain);
  return best;
}

}  // namespace

bool is_within_reach(const Query& battle, UnitId unit, Cell cell) {
  const int gap = battle.distance(battle.footprint(unit), cell);
  if (gap > furthest_reaction + std::int64_t{battle.moves_left(unit)}) return false;
  std::int64_t range = reaction_margin;
  for (const AbilityId id : battle.abilities_of(unit))
    range = std::max<std::int64_t>(range, battle.range(unit, id).high);
  return gap <= range + battle.moves_left(unit);
}

Value second_best(const UnitPlan& role) {
  Value best = 0;
  for (const UnitOption& option : role.options.all)
    if (option.command >= 0 && option.defender != role.option().defender)
      best = std::max(best, option.gain + slot_worth);
  return best;
}

SlotPlan::SlotPlan(Evaluator& evaluator, OptionRater& rater, const PhaseNotes& notes)
    : evaluator_(evaluator),
      notes_(notes),
      rater_(rater),
      grid_(evaluator.battle().rules().grid),
      cells_(grid_.area()) {}

bool SlotPlan::set_units(std::span<const UnitId> units, std::span<const UnitId> pinned) {
  const Query battle = evaluator_.query();
  if (std::ranges::equal(active_, units, {}, &UnitPlan::unit)) return false;
  for (const UnitPlan* role : active_)
    if (!std::ranges::binary_search(units, role->unit)) {
      release(*role);
      roles_[role->unit].reset();
    }
  roles_.resize(battle.state().units.size());
  active_.clear();
  std::vector<UnitPlan*> added;
  for (const UnitId unit : units) {
    if (!roles_[unit]) {
      roles_[unit] = std::make_unique<UnitPlan>();
      UnitPlan& role = *added.emplace_back(roles_[unit].get());
      role.unit = unit;
      role.pinned = std::ranges::count(pinned, unit) > 0;
      role.engaged = battle.unit(unit).actions_spent > 0;
    }
    active_.push_back(roles_[unit].get());
  }
  revise(added);
  return !added.empty();
}

void SlotPlan::release(const UnitPlan& role) {
  if (!role.options.all.empty() && reserver(role.option().at.cell) == role.unit)
    cells_[grid_.index(role.option().at.cell)].reserver = {};
}

Effort SlotPlan::allowance_for_a_unit() const {
  if (evaluator_.over_budget()) return 0;
  const Effort share =
      (usual_phase_effort - evaluator_.effort()) / (revisions_expected * std::ssize(active_));
  return std::min(std::clamp(share, least_allowance, unit_allowance),
                  team_allowance / std::ssize(active_));
}

Sliced<> SlotPlan::find_options(UnitPlan& role) {
  const Query battle = evaluator_.query();
  const Effort allowance = allowance_for_a_unit();
  std::vector<UnitOption>& options = role.options.all;
  role.chosen = 0;
  role.stale = false;
  const bool spent =
      role.engaged && std::ranges::none_of(battle.abilities_of(role.unit), [&](AbilityId id) {
        return battle.rules().abilities[id].actions <= battle.actions_left(role.unit);
      });
  if (spent || role.failures > most_failures) {
    options.assign(1, {{}, {battle.unit(role.unit).cell, 0}});
    co_return;
  }

  const OptionRequest request{.unit = role.unit,
                              .allowance = allowance,
                              .walks = !role.pinned && !role.has_walked,
                              .free_actions = role.free_actions < most_free_actions,
                              .has_walked = role.has_walked};
  co_await rater_.rate(request, role.options);
  co_yield evaluator_.lap();

  role.asleep =
      battle.rules().registry->players()[notes_.kind_of(battle.unit(role.unit))].holds_ground &&
      best_attack(role) == 0;
  const auto unfit = [&](const UnitOption& option) {
    return (role.asleep && !role.has_walked) || (role.engaged && option.command < 0) ||
           std::ranges::count(role.unusable_cells, option.at.cell) > 0;
  };
  options.erase(std::remove_if(options.begin() + 1, options.end(), unfit), options.end());
}

void SlotPlan::revise(std::span<UnitPlan* const> roles) {
  assert(!is_busy());
  for (const UnitPlan* role : roles) release(*role);
  revised_.assign(roles.begin(), roles.end());
}

Sliced<> SlotPlan::work() {
  for (UnitPlan* role : revised_) co_await find_options(*role);
  const Query battle = evaluator_.query();
  std::vector<UnitPlan*> roles = std::exchange(revised_, {});
  for (std::size_t at = 0; at < roles.size(); ++at)
    if (UnitPlan* rival = role_of(reserver(battle.unit(roles[at]->unit).cell))) {
      release(*rival);
      // It may have been pushed since it had its options found, and staying must always be open to
      // it.
      if (rival->options.all.front().at.cell != battle.unit(rival->unit).cell)
        co_await find_options(*rival);
      roles.push_back(rival);
    }
  share_out(roles);
}

void SlotPlan::share_out(const std::vector<UnitPlan*>& roles) {
  do {
    for (const UnitPlan* role : roles) release(*role);
    assign_cells(roles);
  } while (enforce_caps(roles));
}

void SlotPlan::assign_cells(const std::vector<UnitPlan*>& roles) {
  const Query battle = evaluator_.query();
  const std::map<UnitId, std::int64_t> damage = joint_damage(roles);
  std::vector<std::vector<Bid>> bids(roles.size());
  std::vector<std::vector<int>> options_bid(roles.size());
  std::vector<int> numbered;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    const UnitPlan& role = *roles[at];
    const Value attack = best_attack(role);
    bids[at].reserve(role.options.all.size());
    options_bid[at].reserve(role.options.all.size());
    for (int index = 0; index < std::ssize(role.options.all); ++index) {
      const UnitOption& option = role.options.all[index];
      CellUse& use = cells_[grid_.index(option.at.cell)];
      const UnitId holder = battle.unit_in_way(role.unit, option.at.cell);
      if (use.reserver || (holder && role_of(holder) == nullptr)) continue;
      Value worth = option.worth();
      if (option.defender || (attack > 0 && option.gain + option.follow_up >= attack))
        worth += slot_worth;
      if (option.damage > 0 && !option.kills) {
        const Value hp = std::max(battle.base_stat(option.defender, stats::hp), option.damage);
        if (damage.at(option.defender) >= hp) worth += joint_kill_worth * option.damage / hp;
      }
      if (use.thing < 0) {
        use.thing = static_cast<int>(numbered.size());
        numbered.push_back(grid_.index(option.at.cell));
      }
      bids[at].push_back({use.thing, worth});
      options_bid[at].push_back(index);
    }
  }
  const std::vector<int> won = assign(bids, static_cast<int>(numbered.size()));
  for (const int index : numbered) cells_[index].thing = -1;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    roles[at]->chosen = options_bid[at][won[at]];
    cells_[grid_.index(roles[at]->option().at.cell)].reserver = roles[at]->unit;
  }
}

/// Where a defender has too many attackers, those with the least to lose are turned away from it.
/// Says whether any were.
bool SlotPlan::enforce_caps(const std::vector<UnitPlan*>& roles) {
  const Query battle = evaluator_.query();
  const auto capped = [&](const UnitPlan* role) {
    const UnitId defender = role->option().defender;
    return defender && battle.type_of(defender).slots && !notes_.has_attacked(role->unit, defender);
  };
  std::map<UnitId, std::vector<UnitPlan*>> crowds;
  for (UnitPlan* role : roles)
    if (capped(role)) crowds[role->option().defender].push_back(role);
  bool turned_away = false;
  for (auto& entry : crowds) {
    const UnitId defender = entry.first;
    std::vector<UnitPlan*>& crowd = entry.second;
    const auto all = std::ranges::count_if(active_, [&](const UnitPlan* role) {
      return role->option().defender == defender && capped(role);
    });
    const auto excess = std::min(all - notes_.room(battle, defender), std::ssize(crowd));
    std::ranges::stable_sort(crowd, {}, [](const UnitPlan* role) {
      return role->option().worth() - second_best(*role);
    });
    for (UnitPlan* role : std::span(crowd).first(std::max<std::ptrdiff_t>(excess, 0))) {
      release(*role);
      role->chosen = 0;
      std::erase_if(role->options.all,
                    [&](const UnitOption& option) { return option.defender == defender; });
      turned_away = true;
    }
  }
  return turned_away;
}

void SlotPlan::react_to(Cell cell, UnitPlan& actor) {
  const Query battle = evaluator_.query();
  const auto gap = [&](const UnitPlan* role) {
    return grid_.distance(cell, battle.unit(role->unit).cell);
  };
  std::vector<UnitPlan*> near;
  for (UnitPlan* role : active_) {
    const bool pushed = role->options.all.front().at.cell != battle.unit(role->unit).cell;
    const bool done =
        role->engaged && role->command() == nullptr && battle.actions_left(role->unit) == 0;
    if (role == &actor ||
        (!pushed && (done || (role->command() == nullptr &&
                              gap(role) > reaction_margin + battle.moves_left(role->unit) * 2LL))))
      continue;
    role->stale = true;
    if (gap(role) <= reaction_margin + battle.moves_left(role->unit) * 2LL) near.push_back(role);
  }
  std::ranges::stable_sort(near, {}, gap);
  near.resize(std::min<std::size_t>(near.size(), evaluator_.over_budget() ? 0 : most_reacting));
  near.push_back(&actor);
  revise(near);
}

void SlotPlan::note_walk(UnitPlan& role, Cell cell) {
  release(role);
  role.chosen = 0;
  role.options.all.assign(1, {{}, {cell, 0}});
}

void SlotPlan::reject_choice(UnitPlan& role) {
  role.unusable_cells.push_back(role.option().at.cell);
  ++role.failures;
  revise(role);
}

}  // namespace gridstep::ai
