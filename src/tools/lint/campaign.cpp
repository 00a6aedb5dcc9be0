// Dead ends are found by trial: some units are struck down as early as the rules let play go on,
// and each battle that could follow is opened without them.
#include "tools/lint/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/text.hpp"
#include "play/campaign/campaign.hpp"
#include "sim/battle_editor.hpp"
#include "sim/lanes.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

using UnitIds = std::set<std::string>;

/// The battle as it stands when the fighting can begin.
Battle open_stage(const Campaign::Stage& stage, const UnitIds& fallen) {
  Progress progress;
  for (const std::string& id : fallen) progress.units[id].fallen = true;
  Battle battle = opening_with(stage.rules, progress);
  battle.settle();
  return battle;
}

/// The battle once a unit has died, and every trigger has heard of it.
Battle with_death_of(Battle battle, UnitId unit) {
  Scope blow;
  blow.target = unit;
  blow.amount = std::numeric_limits<std::int32_t>::max();
  State& state = BattleEditor(battle).state();
  wake(state, State::main_lane);
  state.lanes[State::main_lane].queue.push_front(Step::of(Hurt{}, blow, {}));
  battle.settle();
  return battle;
}

UnitIds named_in(std::string_view expression, const UnitIds& ids) {
  UnitIds named;
  for (const std::string_view word : split_words(expression, ".,:()+-*/%<>=!"))
    if (ids.contains(fold(word))) named.insert(fold(word));
  return named;
}

class DeadEndSearch {
 public:
  explicit DeadEndSearch(const Campaign& campaign) : campaign_(campaign) {}

  /// Follows every way through the campaign on which these units fall.
  void try_losing(const UnitIds& doomed) {
    arrivals_.clear();
    arrive(campaign_.first, {});
    for (std::size_t next = 0; next < arrivals_.size(); ++next)
      fight(Arrival(arrivals_[next]), doomed);
  }

  Diagnostics warnings() const {
    Diagnostics found;
    for (const Arrival& dead_end : dead_ends_) {
      const auto makes_it_needless = [&](const Arrival& other) {
        return other != dead_end && other.first == dead_end.first &&
               std::ranges::includes(dead_end.second, other.second);
      };
      if (std::ranges::any_of(dead_ends_, makes_it_needless)) continue;
      const auto& [place, ids] = dead_end;
      const Campaign::Stage& stage = campaign_.stages[place];
      found.push_back(
          {.file = campaign_.file.string(),
           .line = stage.line,
           .message = fmt::format(
               "a dead end: '{}' can fall in an earlier battle, and then '{}' is lost before its "
               "first command; make that death lose the earlier battle, add a <next> for it, or "
               "use fallen=\"return\"",
               fmt::join(ids, "' and '"), stage.id),
           .warning = true});
    }
    return found;
  }

 private:
  using Arrival = std::pair<std::size_t, UnitIds>;  ///< A stage, and who has fallen before it.

  void arrive(std::size_t place, const UnitIds& fallen) {
    // Many branches could part the doomed in more ways than could be tried.
    const std::size_t most_arrivals = 8 * campaign_.stages.size();
    const Arrival arrival(place, fallen);
    if (campaign_.stages[place].rules && arrivals_.size() < most_arrivals &&
        std::ranges::count(arrivals_, arrival) == 0)
      arrivals_.push_back(arrival);
  }

  void fight(const Arrival& arrival, const UnitIds& doomed) {
    const Campaign::Stage& stage = campaign_.stages[arrival.first];
    UnitIds fallen = arrival.second;
    Battle battle = open_stage(stage, fallen);
    if (battle.over()) {
      if (!go_on(stage, battle, fallen) && !open_stage(stage, {}).over())
        dead_ends_.insert(arrival);
      return;
    }
    // They may also live through this battle, to fall in one that only the living come to.
    go_on_somehow(stage, battle, fallen, doomed);
    for (const std::string& id : doomed) {
      const UnitId unit = battle.query().named(id);
      if (!on_players_side(battle.query(), unit) || !battle.query().alive(unit)) continue;
      Battle bereaved = with_death_of(battle, unit);
      if (bereaved.query().alive(unit)) continue;
      UnitIds more = fallen;
      more.insert(id);
      if (bereaved.over()) {
        go_on(stage, bereaved, more);
      } else {
        battle = std::move(bereaved);
        fallen = std::move(more);
      }
    }
    go_on_somehow(stage, battle, fallen, doomed);
  }

  bool holds(const Campaign::Branch& branch, const Battle& battle) const {
    const Result<bool> held = branch_holds(campaign_, branch, battle);
    return held && *held;
  }

  /// Says whether a finished battle leads anywhere.
  bool go_on(const Campaign::Stage& stage, const Battle& battle, const UnitIds& fallen) {
    const auto taken = std::ranges::find_if(
        stage.branches, [&](const Campaign::Branch& branch) { return holds(branch, battle); });
    if (taken != stage.branches.end()) arrive(taken->to, fallen);
    return taken != stage.branches.end();
  }

  /// The rest of the battle may go any way, so only a branch that names the doomed is judged.
  void go_on_somehow(const Campaign::Stage& stage, Battle battle, const UnitIds& fallen,
                     const UnitIds& doomed) {
    BattleEditor(battle).state().outcome = Outcome::won;
    for (const Campaign::Branch& branch : stage.branches) {
      const bool is_judged = !named_in(branch.condition, doomed).empty();
      if (is_judged && !holds(branch, battle)) continue;
      arrive(branch.to, fallen);
      if (is_judged) return;
    }
  }

  const Campaign& campaign_;
  std::vector<Arrival> arrivals_;
  std::set<Arrival> dead_ends_;
};

UnitIds players_units(const Battle& battle) {
  UnitIds ids;
  for (const std::string_view id : battle.rules().names(IdKind::unit_name).all())
    if (on_players_side(battle.query(), battle.query().named(id))) ids.insert(fold(id));
  return ids;
}

}  // namespace

Diagnostics find_dead_ends(const Campaign& campaign) {
  if (campaign.carry.fallen_return) return {};
  // Each unit alone, all of one battle's units, and those that one <lose> names.
  std::set<UnitIds> groups;
  for (const Campaign::Stage& stage : campaign.stages) {
    if (!stage.rules) continue;
    const UnitIds company = players_units(open_stage(stage, {}));
    groups.insert(company);
    for (const std::string& id : company) groups.insert({id});
    for (const Ending& loss : stage.rules->losses)
      if (loss.condition)
        groups.insert(named_in(stage.rules->expressions[loss.condition.index].text, company));
  }
  DeadEndSearch search(campaign);
  for (const UnitIds& doomed : groups) search.try_losing(doomed);
  return search.warnings();
}

}  // namespace gridstep
