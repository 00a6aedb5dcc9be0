#include "gridstep/play/forecast.hpp"

#include <algorithm>
#include <map>

#include "play/forecast/stand_in_dice.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_exact_runs = 1500;
constexpr int samples = 200;
/// In effects run. A forecast is made on every hover, so a huge command gets few runs.
constexpr std::int64_t most_work = 40'000;

/// Tries each way in which the dice can fall, one for each run, as an odometer counts.
class EveryRoll final : public Roller {
 public:
  int below(int count) override {
    odds_ /= count;
    return choose(count);
  }
  bool chance(int percent) override {
    if (percent <= 0 || percent >= 100) return percent > 0;
    const bool success = choose(2) == 1;
    odds_ *= (success ? percent : 100 - percent) / 100.0;
    return success;
  }

  /// Of the run that has just been made.
  double odds() const { return odds_; }
  /// How many runs there would be if all rolled as often as the last.
  double breadth() const {
    double ways = 1;
    for (const Wheel& wheel : wheels_) ways *= wheel.faces;
    return ways;
  }
  /// Moves on to the next way, if there is one.
  bool turn() {
    rolled_ = 0, odds_ = 1;
    while (!wheels_.empty() && ++wheels_.back().shown == wheels_.back().faces) wheels_.pop_back();
    return !wheels_.empty();
  }

 private:
  struct Wheel {
    int faces;
    int shown;
  };
  int choose(int faces) {
    if (rolled_ == wheels_.size()) wheels_.push_back({faces, 0});
    return wheels_[rolled_++].shown;
  }

  std::vector<Wheel> wheels_;
  std::size_t rolled_ = 0;
  double odds_ = 1;
};

/// Writes down another's rolls, or with no other, gives them back.
class RollTape final : public Roller {
 public:
  RollTape(std::vector<int>& rolls, Roller* source) : rolls_(rolls), source_(source) {}
  int below(int count) override {
    return source_ != nullptr ? rolls_.emplace_back(source_->below(count)) : rolls_[next_++];
  }
  bool chance(int percent) override {
    return (source_ != nullptr ? rolls_.emplace_back(source_->chance(percent)) : rolls_[next_++]) !=
           0;
  }

 private:
  std::vector<int>& rolls_;
  Roller* source_;
  std::size_t next_ = 0;
};

/// The runs that came to one state.
struct Upshot {
  std::vector<int> rolls;
  Verdict verdict;
  double odds = 0;
  std::int64_t total_hp = 0;
};

void note_more_stacks(const std::vector<Holding>& in, const std::vector<Holding>& than,
                      bool whole_states, std::vector<StateId>& found) {
  for (const Holding& held : in) {
    const auto other = std::ranges::find(than, held.state, &Holding::state);
    const bool more = other == than.end() || (!whole_states && held.stacks > other->stacks);
    if (more && std::ranges::count(found, held.state) == 0) found.push_back(held.state);
  }
}

/// Runs a command with one set of dice after another, and adds up what comes of it.
class Tally {
 public:
  Tally(const Battle& battle, const Command& command)
      : battle_(battle), command_(command), trial_(battle) {
    for (const UnitId id : battle.state().units.ids())
      states_before_.push_back(battle.query().alive(id) ? battle.query().states_of(id)
                                                        : std::vector<Holding>());
  }

  bool tired() const { return work_ > most_work; }

  /// `odds` is asked once the dice have been rolled.
  void run(Roller& dice, const auto& odds) {
    Upshot result;
    RollTape tape(result.rolls, &dice);
    trial_ = battle_;
    result.verdict = trial_.apply_or_spoil(command_, {nullptr, &tape});
    work_ += 1 + trial_.state().effects_run + std::ssize(trial_.state().units) / 4 +
             std::ssize(trial_.state().tiles) / 64;
    const Battle& after = result.verdict ? trial_ : battle_;
    for (const UnitId id : after.state().units.ids()) {
      note(after.query(), id, odds());
      result.total_hp += after.query().base_stat(id, stats::hp);
    }
    total_odds_ += odds();
    const std::uint64_t key = result.rolls.empty() || !result.verdict ? 0 : after.hash();
    results_.try_emplace(key, std::move(result)).first->second.odds += odds();
  }

  Forecast finish(bool exact) {
    Upshot& likeliest = likeliest_result();
    Forecast found{{}, results_.size() > 1, exact, {}, {}, battle_};
    RollTape tape(likeliest.rolls, nullptr);
    found.verdict = found.after.apply(command_, {&found.events, &tape});
    for (Fate& fate : fates_) {
      UnitForecast& unit = fate.unit;
      if (found.after.state().units.has(unit.unit))
        unit.to = found.after.query().unit(unit.unit).cell;
      unit.death_odds = fate.survives ? unit.death_odds / total_odds_ : 1;
      if (fate.changes) found.units.push_back(std::move(unit));
    }
    return found;
  }

 private:
  struct Fate {
    UnitForecast unit;
    bool changes = false;
    bool survives = false;
  };

  void note(const Query& after, UnitId id, double odds) {
    const Query before = battle_.query();
    const bool spawned = !before.state().units.has(id);
    const int hp = after.base_stat(id, stats::hp);
    if (id.index == std::ssize(fates_)) {
      const Cell cell = (spawned ? after : before).unit(id).cell;
      const int hp_before = spawned ? 0 : before.base_stat(id, stats::hp);
      fates_.push_back({{id, hp_before, hp, hp, 0, cell, cell, spawned}});
    }
    if (!spawned && !before.alive(id)) return;
    Fate& fate = fates_[id.index];
    UnitForecast& unit = fate.unit;
    unit.hp_low = std::min(unit.hp_low, hp);
    unit.hp_high = std::max(unit.hp_high, hp);
    if (after.alive(id)) {
      const std::vector<Holding> none, states = after.states_of(id);
      const std::vector<Holding>& had = spawned ? none : states_before_[id.index];
      note_more_stacks(states, had, false, unit.gains);
      note_more_stacks(had, states, true, unit.loses);
      fate.survives = true;
    } else {
      unit.death_odds += odds;
    }
    fate.changes |= spawned || !after.alive(id) || hp != unit.hp_before ||
                    after.unit(id).cell != unit.from || !unit.gains.empty() || !unit.loses.empty();
  }

  /// Of those that are allowed and equally likely, the one in the middle.
  Upshot& likeliest_result() {
    constexpr double rounding = 1e-9;
    const auto weight = [](const Upshot& result) { return result.verdict ? result.odds : -1; };
    double best = -1;
    for (const auto& entry : results_) best = std::max(best, weight(entry.second));
    std::vector<Upshot*> tied;
    for (auto& entry : results_)
      if (weight(entry.second) >= best - rounding) tied.push_back(&entry.second);
    // Hashes cover the real dice, so their order must not decide anything.
    std::ranges::sort(tied, [](const Upshot* a, const Upshot* b) {
      return std::tie(a->total_hp, a->rolls) < std::tie(b->total_hp, b->rolls);
    });
    return *tied[tied.size() / 2];
  }

  const Battle& battle_;
  const Command& command_;
  Battle trial_;
  std::vector<std::vector<Holding>> states_before_;
  std::vector<Fate> fates_;
  std::map<std::uint64_t, Upshot> results_;
  double total_odds_ = 0;
  std::int64_t work_ = 0;
};

std::optional<Forecast> try_every_roll(const Battle& battle, const Command& command) {
  Tally tally(battle, command);
  EveryRoll dice;
  for (std::size_t runs = 1;; ++runs) {
    tally.run(dice, [&] { return dice.odds(); });
    if (dice.breadth() > most_exact_runs) return std::nullopt;
    if (!dice.turn()) return tally.finish(true);
    if (runs == most_exact_runs || tally.tired()) return std::nullopt;
  }
}

Forecast sample_rolls(const Battle& battle, const Command& command) {
  Tally tally(battle, command);
  LowestDice lowest;
  HighestDice highest;
  SampleDice dice;
  tally.run(lowest, [] { return 0.0; });
  tally.run(highest, [] { return 0.0; });
  for (int runs = 0; runs == 0 || (runs < samples && !tally.tired()); ++runs)
    tally.run(dice, [] { return 1.0; });
  return tally.finish(false);
}

}  // namespace

Forecast forecast(const Battle& battle, const Command& command) {
  if (Verdict verdict = battle.query().check(command); !verdict)
    return {std::move(verdict), false, true, {}, {}, battle};
  std::optional<Forecast> exact = try_every_roll(battle, command);
  return exact ? std::move(*exact) : sample_rolls(battle, command);
}

}  // namespace gridstep
