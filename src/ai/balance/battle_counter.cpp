#include "ai/balance/battle_counter.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "ai/balance/watched_dice.hpp"
#include "platform/tasks.hpp"
#include "play/computer/computer_phase.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep::ai {

BattleCounter::BattleCounter(const Batch& batch)
    : players_(batch.players), terms_(terms_of(*batch.rules)), credits_(*batch.rules) {
  terms_.difficulty = batch.difficulty;
  players_.resize(batch.rules->teams.size());
  for (const Measure& measure : batch.measures)
    if (Result<Expression> expression = compile_measure(*batch.rules, measure))
      measures_.emplace_back(measure.name, std::move(*expression));
}

Tally BattleCounter::play(Battle& battle, std::atomic<bool>& stop) {
  tally_ = {};
  credits_.begin_battle();
  WatchedDice dice(BattleEditor(battle).dice());
  bool drew_lots = false;
  cells_.clear();
  for (const Unit& unit : battle.state().units) cells_.push_back(unit.cell);
  const Watch watch{.events = &events_, .dice = &dice, .reasons = false};
  Meter work;
  battle.settle(watch);
  work.count(battle, {});
  count_events(battle);
  while (!battle.over() && !stop && !work.hopeless()) {
    const Query query = battle.query();
    for (const UnitId id : battle.state().units.ids())
      if (query.alive(id) && !query.question() && !battle.state().deploying)
        ++tally_.cells[query.unit(id).cell][Figures::present];
    const TeamId team = query.deciding_team();
    ComputerPhase phase(players_[team], difficulty_for(battle.rules(), terms_, team));
    phase.play(battle, watch, [&](const Command&) {
      count_events(battle);
      work.add(phase.take_work());
      return !stop && !work.hopeless();
    });
    drew_lots |= phase.notes().drew_lots;
  }
  if (work.hopeless()) {
    stop = true;
    return {.runaway = work.cause};
  }
  if (!battle.over()) return {};
  count_the_end(battle);
  tally_.without_chance = !drew_lots && !dice.mattered() ? 1 : 0;
  return std::move(tally_);
}

void BattleCounter::count_the_end(const Battle& battle) {
  const Rules& rules = battle.rules();
  // An ability that nobody ever uses is worth a row too.
  for (const Placement& unit : rules.placements)
    for (const AbilityId ability : rules.unit_types[unit.type].traits.abilities)
      tally_.abilities[ability];
  for (const Team& team : rules.teams)
    for (const AbilityId ability : team.abilities) tally_.abilities[ability];
  for (const UnitId id : battle.state().units.ids())
    if (const Unit& unit = battle.state().units[id];
        !unit.is_missing() || unit.away == Away::removed)
      ++of(battle, id)[Figures::present];
  if (rules.judge == Judge::all)
    for (const TagId side : rules.sides) {
      const TeamId first(std::ranges::find(rules.teams, side, &Team::side) - rules.teams.begin());
      ++tally_.sides[first][static_cast<int>(battle.query().result(first)) - 1];
    }
  ++tally_.rounds[battle.state().round][static_cast<int>(battle.state().outcome) - 1];
  const Query strict(rules, battle.state(), true);
  for (const auto& [name, expression] : measures_) {
    try {
      const std::int32_t value = strict.evaluate(expression);
      tally_.measures[name].add(value);
    } catch (const Fault& fault) {
      ++tally_.faults["error: the measure '" + name + "' left out a battle: " + fault.message];
    }
  }
}

Figures& BattleCounter::of(const Battle& battle, UnitId id) {
  if (!id) return nobody_;
  // A placed unit keeps its row when it changes its team or its type.
  const auto& placements = battle.rules().placements;
  if (placements.has(id)) return tally_.units[{placements[id].team, id, placements[id].type}];
  const Unit& unit = battle.state().units[id];
  return tally_.units[{.team = unit.team, .type = unit.type}];
}

void BattleCounter::count_events(const Battle& battle) {
  cells_.resize(battle.state().units.size());
  for (const Event& event : events_) count(battle, event);
  events_.clear();
  offers_ = battle.state().question.offers;
}

void BattleCounter::count_answer(OptionId chosen) {
  for (const Offer& offer : offers_)
    if (offer.choice.option) tally_.options[offer.choice.option].offered += offer.lacking ? 0 : 1;
  if (chosen) ++tally_.options[chosen].chosen;
}

void BattleCounter::count(const Battle& battle, const Event& event) {
  const auto credit = [&](UnitId doer, UnitId affected, Figures::Kind kind, int amount) {
    const auto [unit, ability] = credits_.of(battle.query(), event, doer, affected);
    if (unit != affected || kind == Figures::healing) of(battle, unit)[kind] += amount;
    tally_.abilities[ability][kind] += amount;
  };
  credits_.note(battle.query(), event);
  if (const auto* moved = event.as<events::Moved>()) {
    cells_[moved->unit] = moved->to;
  } else if (const auto* placed = event.as<events::Placed>()) {
    cells_[placed->unit] = placed->cell;
  } else if (const auto* spawned = event.as<events::Spawned>()) {
    cells_[spawned->unit] = spawned->cell;
  } else if (const auto* damaged = event.as<events::Damaged>()) {
    credit(damaged->dealer, damaged->unit, Figures::damage_dealt, damaged->amount);
    of(battle, damaged->unit)[Figures::damage_taken] += damaged->amount;
    tally_.cells[cells_[damaged->unit]][Figures::damage_taken] += damaged->amount;
  } else if (const auto* healed = event.as<events::Healed>()) {
    credit(healed->healer, healed->unit, Figures::healing, healed->amount);
  } else if (const auto* died = event.as<events::Died>()) {
    credit(died->killer, died->unit, Figures::kills, 1);
    ++of(battle, died->unit)[Figures::deaths];
    ++tally_.cells[died->cell][Figures::deaths];
  } else if (const auto* cast = event.as<events::CastChanged>()) {
    if (cast->stage != Happening::cast_started) return;
    ++of(battle, cast->unit)[Figures::uses];
    ++tally_.abilities[cast->ability][Figures::uses];
  } else if (const auto* used = event.as<events::TeamCast>()) {
    ++tally_.abilities[used->ability][Figures::uses];
  } else if (const auto* answered = event.as<events::Answered>()) {
    count_answer(answered->choice.option);
  } else if (const auto* faulted = event.as<events::Faulted>()) {
    ++tally_.faults[to_string(faulted->fault)];
  }
}

std::vector<SeedRange> for_each_seed(
    SeedRange seeds, int jobs, const std::function<bool(std::int64_t)>& progress,
    const std::function<bool(int worker, std::uint64_t seed, std::atomic<bool>& stop)>& play) {
  std::atomic<bool> stop = false;
  std::mutex noting;
  std::set<std::int64_t> unfinished;
  const std::int64_t begun = parallel_for(
      seeds.count, jobs,
      [&](int worker, std::int64_t number) {
        if (!stop && play(worker, seeds.first + number, stop)) return;
        const std::scoped_lock lock(noting);
        unfinished.insert(number);
      },
      [&](std::int64_t over) {
        if (progress && !progress(over)) stop = true;
        return !stop;
      });
  std::vector<SeedRange> finished;
  std::int64_t first = 0;
  unfinished.insert(begun);
  for (const std::int64_t gap : unfinished) {
    if (gap > first) finished.push_back({seeds.first + first, gap - first});
    first = gap + 1;
  }
  return finished;
}

}  // namespace gridstep::ai
