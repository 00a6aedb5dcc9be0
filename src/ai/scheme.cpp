#include "ai/scheme.hpp"

#include <algorithm>
#include <tuple>

namespace gridstep::ai {
namespace {

constexpr int most_strikes = 3;

/// A rough guess at how exposed a cell is. It only suggests cells; playing on is what judges them.
class Exposure {
 public:
  Exposure(const Query& battle, UnitId unit) : grid_(battle.rules().grid) {
    for (const UnitId id : battle.state().units.ids()) {
      if (!battle.alive(id) || !battle.enemies(unit, id)) continue;
      std::int64_t range = -grid_.area();
      for (const AbilityId ability : battle.abilities_of(id))
        if (battle.rules().abilities[ability].aim != Aim::ally)
          range = std::max<std::int64_t>(range, battle.range(id, ability).high);
      foes_.push_back({battle.unit(id).cell, range + battle.stat(id, stats::move)});
    }
  }

  /// How many enemies could reach it across open ground, and how far the nearest is.
  std::pair<int, int> of(Cell cell) const {
    int threats = 0, gap = grid_.area();
    for (const Foe& foe : foes_) {
      threats += grid_.distance(cell, foe.cell) <= foe.reach ? 1 : 0;
      gap = std::min(gap, grid_.distance(cell, foe.cell));
    }
    return {threats, gap};
  }

 private:
  struct Foe {
    Cell cell;
    std::int64_t reach;
  };
  Grid grid_;
  std::vector<Foe> foes_;
};

/// The move to the harmless free cell that comes first by some measure of its exposure.
std::optional<Command> best_move(Judge& judge, const Reach& reach, UnitId unit, auto&& measure) {
  const Query battle = judge.query();
  const Exposure exposure(battle, unit);
  const auto rank = [&](const Reach::Stop& stop) {
    const auto [threats, gap] = exposure.of(stop.cell);
    return measure(threats, gap);
  };
  const Reach::Stop* best = &reach.stops().front();
  auto first = rank(*best);
  for (const Reach::Stop& stop : reach.stops())
    if (!battle.unit_at(stop.cell) && stop.harm == 0 && rank(stop) < first &&
        judge.waiting(unit, stop.cell) >= 0)
      best = &stop, first = rank(stop);
  if (best->cost == 0) return std::nullopt;
  return reach.move_to(battle, *best);
}

std::pair<int, int> furthest(int threats, int gap) { return {threats, -gap}; }
std::pair<int, int> just_clear(int threats, int gap) { return {threats, gap}; }
std::pair<int, int> baiting(int threats, int gap) { return {std::abs(threats - 1), -gap}; }

}  // namespace

std::vector<Errand> errands_for(Staff& staff, UnitId unit) {
  constexpr Effort allowance = 2000;
  const Query battle = staff.judge.query();
  Options options;
  staff.scout.find(unit, allowance, false, options);
  std::vector<Errand> errands;
  const auto add = [&](Errand errand) {
    const auto same = [&](const Errand& other) {
      return !other.fights && other.commands == errand.commands &&
             other.withdraws == errand.withdraws;
    };
    if (std::ranges::none_of(errands, same)) errands.push_back(std::move(errand));
  };
  if (options.all.size() > 1 && options.all[1].command >= 0)
    errands.push_back({unit, true, {}, true});
  for (const auto measure : {just_clear, furthest, baiting})
    if (const std::optional<Command> move = best_move(staff.judge, staff.reach, unit, measure))
      add({unit, false, {*move}});
  add({unit, false, {}});

  // The best way to use each ability on each defender.
  std::erase_if(options.all, [&](const Option& option) {
    return option.command < 0 || (option.at.cost > 0 && battle.unit_at(option.at.cell));
  });
  std::ranges::stable_sort(options.all, std::greater<>(),
                           [](const Option& option) { return option.gain + option.footing; });
  std::vector<std::pair<AbilityId, UnitId>> taken;
  for (const Option& option : options.all) {
    const Command& use = options.commands[option.command];
    if (std::ranges::count(taken, std::pair(use.ability, option.defender)) > 0) continue;
    taken.emplace_back(use.ability, option.defender);
    std::vector<Command> commands{use};
    if (option.at.cost > 0)
      commands.insert(commands.begin(),
                      staff.reach.move_to(battle, *staff.reach.find(option.at.cell)));
    add({unit, false, commands, false});
    if (option.at.cost < battle.moves_left(unit)) add({unit, false, commands, true});
    if (taken.size() == most_strikes) break;
  }
  return errands;
}

SchemeRunner::SchemeRunner(Scheme scheme, std::shared_ptr<Briefing> briefing)
    : scheme_(std::move(scheme)), briefing_(std::move(briefing)) {
  tactician_.brief(briefing_);
}

std::optional<Command> SchemeRunner::next(const Battle& battle, std::span<const UnitId> units) {
  const Query query = battle.query();
  if (!judge_ && !scheme_.empty()) judge_.emplace(battle, query.active_team());
  if (judge_) judge_->look_at(battle);
  if (std::optional<Command> command = run_errands(battle)) return command;
  if (!fought_) {
    fighters_.assign(units.begin(), units.end());
    for (const Errand& errand : scheme_)
      if (!errand.fights) std::erase(fighters_, errand.unit);
    if (!fighters_.empty())
      if (std::optional<Command> command = tactician_.next(battle, fighters_)) return command;
    fought_ = true;
  }
  for (Errand& errand : scheme_) {
    if (!std::exchange(errand.withdraws, false) || !query.alive(errand.unit)) continue;
    reach_.explore(*judge_, errand.unit, free_moves(query, errand.unit));
    if (auto move = best_move(*judge_, reach_, errand.unit, furthest)) return move;
  }
  return std::nullopt;
}

/// A unit whose errand has gone wrong, as by the dice, joins the fight.
std::optional<Command> SchemeRunner::run_errands(const Battle& battle) {
  const Query query = battle.query();
  for (Errand& errand : scheme_) {
    if (errand.commands.empty()) continue;
    Command command = std::move(errand.commands.front());
    errand.commands.erase(errand.commands.begin());
    bool sound = static_cast<bool>(query.check(command));
    if (sound && command.verb != Command::Verb::move) {
      const std::optional<Finding> finding =
          judge_->use(command, {query.unit(errand.unit).cell, 0});
      sound = finding && finding->gain > 0 && keeps_caps(*judge_, *briefing_, errand.unit);
      if (sound) record_attack(*judge_, *briefing_, errand.unit);
      if (sound && query.actions_left(errand.unit) > 1) errand.fights = true;
    }
    if (sound) return command;
    errand.commands.clear();
    errand.fights = true;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
