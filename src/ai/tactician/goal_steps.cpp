// Which steps a goal search tries.
#include <algorithm>
#include <set>
#include <utility>

#include "ai/tactician/goal_search.hpp"

namespace gridstep::ai {
namespace {

/// A cell or a direction is aimed at from no further than this, however long the range.
constexpr int longest_aim = 6;

class GoalStepLister {
 public:
  GoalStepLister(const Evaluator& evaluator, Battle& battle, UnitId unit,
                 const std::vector<Destination>& reach)
      : analysis_(evaluator.analysis()),
        battle_(battle.query()),
        editor_(battle),
        grid_(battle.rules().grid),
        unit_(unit),
        reach_(reach),
        costs_(grid_.area(), -1) {
    for (const Destination& to : reach)
      if (!battle_.unit_in_way(unit, to.cell)) costs_[grid_.index(to.cell)] = to.cost;
  }

  Sliced<std::vector<GoalStep>> list(Sought sought) {
    for (const Destination& to : reach_)
      if (has_triggers(to.cell)) add_visits(to);
    for (const AbilityId ability : battle_.abilities_of(unit_)) co_await add_uses(ability, sought);
    std::ranges::stable_sort(steps_, {}, [](const GoalStep& step) { return step.at.cost; });
    // Bare ground comes last, as there is so much of it.
    const std::size_t likely = steps_.size();
    if (analysis_.stepping_is_scripted(battle_, unit_) || analysis_.waiting_is_placed(battle_))
      for (const Destination& to : reach_)
        if (!has_triggers(to.cell)) add_visits(to);
    const TerrainId usual = battle_.tile(reach_.front().cell).terrain;
    std::stable_partition(steps_.begin() + likely, steps_.end(), [&](const GoalStep& step) {
      return battle_.tile(step.at.cell).terrain != usual;
    });
    co_return std::move(steps_);
  }

 private:
  bool has_triggers(Cell cell) const {
    return !battle_.terrain(cell).traits.triggers.empty() ||
           !battle_.state().marks.of(grid_.index(cell)).empty();
  }

  void add_visits(Destination to) {
    if (battle_.allies(unit_, battle_.unit_in_way(unit_, to.cell))) return;
    if (to.cost > 0 && analysis_.walks_are_heard())
      steps_.push_back({.kind = GoalStep::Kind::enter, .at = to});
    if (has_triggers(to.cell) ? analysis_.changes_with_time(battle_.state())
                              : analysis_.waiting_is_placed(battle_))
      steps_.push_back({.kind = GoalStep::Kind::wait, .at = to});
  }

  Sliced<> add_uses(AbilityId id, Sought sought) {
    const Aim aim = battle_.rules().abilities[id].aim;
    if (aim == Aim::self) {
      add_self_aimed(id);
      co_return;
    }
    for (const UnitId other : battle_.state().units.ids()) {
      const bool hostile = battle_.enemies(unit_, other);
      if (!battle_.alive(other) || other == unit_ || (hostile && sought == Sought::enemy_ending))
        continue;
      if (aim == Aim::enemy ? hostile : aim != Aim::ally || battle_.allies(unit_, other))
        add_aimed(id, battle_.unit(other).cell);
      co_yield std::exchange(checks_, 0);
    }
    if (aim != Aim::cell && aim != Aim::direction) co_return;
    const std::set<Cell> cells = cells_worth_aiming_at(id);
    for (const Cell cell : cells) {
      add_aimed(id, cell);
      co_yield std::exchange(checks_, 0);
    }
  }

  /// Those that it cannot walk to, and those that may do something.
  std::set<Cell> cells_worth_aiming_at(AbilityId id) const {
    const bool leaps = analysis_.may(id).has(May::move_self);
    const int radius = leaps ? std::clamp(battle_.range(unit_, id).high, 1, longest_aim) : 1;
    const TerrainId usual = battle_.tile(reach_.front().cell).terrain;
    std::set<Cell> cells;
    for (const Destination& from : reach_)
      grid_.for_each_within(from.cell, radius, [&](Cell cell) {
        const bool unusual = costs_[grid_.index(cell)] < 0 || has_triggers(cell) ||
                             battle_.tile(cell).terrain != usual;
        if (unusual && !battle_.unit_at(cell)) cells.insert(cell);
      });
    return cells;
  }

  void add_self_aimed(AbilityId id) {
    const bool same_anywhere =
        analysis_.placeless(id) && analysis_.only_effects_read_place(battle_.state());
    for (const Destination& from : reach_) {
      if (!battle_.allies(unit_, battle_.unit_in_way(unit_, from.cell)))
        add_if_legal(Command::use(unit_, id), from);
      if (same_anywhere) return;
    }
  }

  /// From the nearest cell that will do.
  void add_aimed(AbilityId id, Cell aim) {
    const Ability& ability = battle_.rules().abilities[id];
    const bool directed = ability.aim == Aim::direction;
    const int range = directed ? longest_aim : battle_.range(unit_, id, battle_.unit_at(aim)).high;
    std::vector<Destination> stands;
    for_each_stand(battle_, unit_, aim, std::min(range, longest_aim * 2), [&](Footprint stand) {
      const Cell cell = stand.anchor;
      if (costs_[grid_.index(cell)] >= 0) stands.push_back({cell, costs_[grid_.index(cell)]});
    });
    // Nothing says how far a direction carries, so that is tried from as near as can be.
    std::ranges::stable_sort(stands, {}, [&](Destination stand) {
      return directed ? grid_.distance(stand.cell, aim) : stand.cost;
    });
    for (const Destination stand : stands)
      if (add_if_legal(Command::use(unit_, id, aim), stand)) return;
  }

  bool add_if_legal(Command use, Destination from) {
    const Cell home = battle_.unit(unit_).cell;
    const std::size_t before = steps_.size();
    const bool composed = static_cast<bool>(battle_.rules().abilities[use.ability].composer);
    editor_.place(unit_, from.cell);
    for (Recipe& recipe : composed ? battle_.recipes(use.ability, 1) : std::vector<Recipe>(1)) {
      use.recipe = std::move(recipe);
      ++checks_;
      if (battle_.check(use))
        steps_.push_back({.kind = GoalStep::Kind::use, .at = from, .command = use});
    }
    editor_.place(unit_, home);
    return steps_.size() > before;
  }

  const RuleAnalysis& analysis_;
  Query battle_;
  BattleEditor editor_;
  Grid grid_;
  UnitId unit_;
  const std::vector<Destination>& reach_;
  std::vector<std::int32_t> costs_;  ///< Of walking to each free cell; -1 if there is no way.
  std::vector<GoalStep> steps_;
  Effort checks_ = 0;  ///< They fill a slice, but are no part of the search's allowance.
};

}  // namespace

Sliced<std::vector<GoalStep>> list_goal_steps(const Evaluator& evaluator, Battle& battle,
                                              UnitId unit, const std::vector<Destination>& reach,
                                              Sought sought) {
  GoalStepLister lister(evaluator, battle, unit, reach);
  co_return co_await lister.list(sought);
}

}  // namespace gridstep::ai
