#include "gridstep/ai/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "gridstep/model/event.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {
namespace {

/// Plays battles, and counts their events.
class BattleCounter {
 public:
  explicit BattleCounter(const Batch& batch) : batch_(batch), battle_(batch.rules) {
    // An ability that nobody ever uses is worth a row too.
    for (const Placement& unit : batch.rules->placements)
      for (const AbilityId ability : batch.rules->unit_types[unit.type].traits.abilities)
        tally_.abilities[ability];
  }

  void play(std::uint64_t seed) {
    battle_ = Battle(batch_.rules, seed);
    cells_.clear();
    for (const Unit& unit : battle_.state().units) cells_.push_back(unit.cell);
    const Watch watch{&events_, nullptr, false};
    battle_.settle(watch);
    count_events();
    while (!battle_.over()) {
      for (const Unit& unit : battle_.state().units)
        if (unit.alive) ++tally_.cells[unit.cell][Figures::present];
      const TeamId team = battle_.query().active_team();
      ComputerPhase phase(batch_.players.has(team) ? batch_.players[team] : PlayerId());
      phase.play(battle_, watch, [&](const Command&) { count_events(); });
    }
    for (const UnitId unit : battle_.state().units.ids()) ++of(unit)[Figures::present];
    ++tally_.rounds[battle_.state().round][static_cast<int>(battle_.state().outcome) - 1];
  }

  Tally& tally() { return tally_; }

 private:
  Figures& of(UnitId id) {
    if (!id) return nobody_;
    const Unit& unit = battle_.state().units[id];
    return tally_.units[{unit.team, batch_.rules->placements.has(id) ? id : UnitId(), unit.type}];
  }

  void count_events() {
    cells_.resize(battle_.state().units.size());
    for (const Event& event : events_) count(event);
    events_.clear();
  }

  void count(const Event& event) {
    const auto credit = [&](UnitId unit, Figures::Kind kind, int amount) {
      of(unit)[kind] += amount;
      tally_.abilities[event.ability][kind] += amount;
    };
    if (const auto* moved = event.as<events::Moved>()) {
      cells_[moved->unit] = moved->to;
    } else if (const auto* spawned = event.as<events::Spawned>()) {
      cells_[spawned->unit] = spawned->cell;
    } else if (const auto* damaged = event.as<events::Damaged>()) {
      credit(damaged->dealer, Figures::damage_dealt, damaged->amount);
      of(damaged->unit)[Figures::damage_taken] += damaged->amount;
      tally_.cells[cells_[damaged->unit]][Figures::damage_taken] += damaged->amount;
    } else if (const auto* healed = event.as<events::Healed>()) {
      credit(healed->healer, Figures::healing, healed->amount);
    } else if (const auto* died = event.as<events::Died>()) {
      credit(died->killer, Figures::kills, 1);
      ++of(died->unit)[Figures::deaths];
      ++tally_.cells[died->cell][Figures::deaths];
    } else if (const auto* cast = event.as<events::CastChanged>()) {
      if (cast->stage != Happening::cast_started) return;
      ++of(cast->unit)[Figures::uses];
      ++tally_.abilities[cast->ability][Figures::uses];
    } else if (const auto* faulted = event.as<events::Faulted>()) {
      ++tally_.faults[to_string(faulted->fault)];
    }
  }

  const Batch& batch_;
  Battle battle_;
  Events events_;
  Table<UnitId, Cell> cells_;  ///< Where each unit was at the event in hand.
  Figures nobody_;
  Tally tally_;
};

}  // namespace

Tally play_batch(const Batch& batch, int jobs, const std::function<bool(std::int64_t)>& progress) {
  std::atomic<std::int64_t> begun = 0, over = 0;
  const auto work = [&] {
    BattleCounter counter(batch);
    for (std::int64_t number = 0; (number = begun++) < batch.seeds.count; ++over)
      counter.play(batch.seeds.first + number);
    return std::move(counter.tally());
  };
  std::vector<std::future<Tally>> workers(std::min<std::int64_t>(jobs, batch.seeds.count));
  for (std::future<Tally>& worker : workers) worker = std::async(std::launch::async, work);

  Tally tally;
  tally.seeds = {batch.seeds};
  for (std::future<Tally>& worker : workers) {
    while (progress && worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
      progress(over);
    tally.add(worker.get());
  }
  return tally;
}

}  // namespace gridstep::ai
