// Finding what may come of a command: by following every way that the dice can fall, or by sample.
#include <unordered_map>

#include "core/text.hpp"
#include "play/forecast/forking_dice.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/stand_in_dice.hpp"
#include "play/forecast/upshots.hpp"

namespace gridstep {
namespace {

/// Enough to give odds to within about four in a hundred.
constexpr int most_samples = 200;

/// Gathers stretches, and knows a point when it is reached again.
class Chart {
 public:
  Chart(const Battle& before, Budget& budget) : before_(before), budget_(budget) {}
  Upshots& upshots() { return found_; }

  /// Adds a stretch that ends at that battle, and gives the point there if it is a new one.
  std::optional<int> add(Stretch stretch, const Battle& at, const HeldRolls& held) {
    budget_.spend_on_hash(at.state());
    std::uint64_t key = hash_with(at.hash(), held.hash());
    // A hash leaves out the time within a command, which a wait that is running counts from.
    if (!at.settled()) key = hash_with(key, at.state().now + 1);
    return add(std::move(stretch), key);
  }

  void add_upshot(Stretch stretch, const Battle& after, const HeldRolls& held,
                  const Verdict& verdict) {
    // With no dice there is nothing to tell it from.
    const bool alone = stretch.from == 0 && stretch.notes.empty();
    const std::optional<int> point = verdict && !alone
                                         ? add(std::move(stretch), after, held)
                                         : add(std::move(stretch), hash_text(to_string(verdict)));
    if (!point) return;
    budget_.spend_on_copy(after.state());
    found_.all.push_back(
        {.after = verdict ? decided(after, held) : before_, .verdict = verdict, .point = *point});
  }

 private:
  static Battle decided(const Battle& battle, const HeldRolls& held) {
    if (held.empty()) return battle;
    State state = battle.state();
    held.decide(state);
    return {battle.shared_rules(), std::move(state)};
  }

  std::optional<int> add(Stretch stretch, std::uint64_t key) {
    const auto [entry, is_new] = points_.try_emplace(key, found_.points);
    stretch.to = entry->second;
    found_.stretches.push_back(std::move(stretch));
    return is_new ? std::optional(found_.points++) : std::nullopt;
  }

  const Battle& before_;
  Budget& budget_;
  Upshots found_;
  std::unordered_map<std::uint64_t, int> points_;
};

/// Costs are paid as a `use` is given, before any step runs.
Verdict begin_without_costs(Battle& copy, const Command& command, const Watch& watch) {
  Verdict verdict = copy.begin_or_spoil(command, watch);
  if (watch.events != nullptr && command.verb == Command::Verb::use) watch.events->clear();
  return verdict;
}

class Reckoning {
 public:
  Reckoning(const Battle& battle, Budget& budget, bool with_events)
      : budget_(budget),
        with_events_(with_events),
        chart_(battle, budget),
        forking_(budget),
        trial_(battle),
        ahead_(battle) {}

  std::optional<Upshots> run(const Command& command) {
    Stretch first;
    const HeldRolls none;
    RollDetector dice(none);
    const Verdict verdict = begin_without_costs(trial_, command, watching(first.events, dice));
    if (dice.rolled()) throw TooManyWays{};
    run_on(std::move(first), none, verdict);
    bounded_ = true;
    while (!forks_.empty()) {
      const DiceFork fork = std::move(forks_.back());
      forks_.pop_back();
      take_each_way(fork);
    }
    if (!chart_.upshots().settle_odds()) return std::nullopt;
    return std::move(chart_.upshots());
  }

 private:
  /// A battle whose next step rolls dice, or reads a held roll.
  struct DiceFork {
    int point;
    Battle battle;
    HeldRolls held;
  };

  Watch watching(Events& events, Roller& dice) const {
    Watch watch{.events = with_events_ ? &events : nullptr, .dice = &dice, .reasons = false};
    if (bounded_) watch.most_work = trial_.state().work + budget_.as_rules_work();
    return watch;
  }

  void take_each_way(const DiceFork& fork) {
    forking_.start(fork.held);
    do {
      if (budget_.spent()) throw TooManyWays{};
      trial_ = fork.battle;
      budget_.spend_on_copy(trial_.state());
      Stretch stretch{.from = fork.point};
      const Verdict verdict =
          run_while(trial_, watching(stretch.events, forking_), [] { return false; });
      budget_.spend_on_run(1, trial_.state().work - fork.battle.state().work);
      stretch.odds = forking_.way().odds;
      stretch.notes = std::move(forking_.way().notes);
      run_on(std::move(stretch), std::move(forking_.way().held), verdict);
    } while (forking_.turn());
  }

  /// Takes the trial on to its next fork or its end. A step cannot be taken back, so a copy goes
  /// ahead to find how far that is.
  void run_on(Stretch stretch, HeldRolls held, Verdict verdict) {
    RollDetector dice(held);
    const Watch watch = watching(stretch.events, dice);
    std::int64_t sure_steps = 0;
    std::size_t sure_events = stretch.events.size();
    if (verdict) {
      ahead_ = trial_;
      verdict = run_while(ahead_, watch, [&] {
        if (dice.rolled()) return false;
        ++sure_steps;
        sure_events = stretch.events.size();
        return true;
      });
      budget_.spend_on_run(sure_steps, ahead_.state().work - trial_.state().work);
    }
    if (bounded_ && (verdict.ran_away || ahead_.ran_away())) throw TooManyWays{};
    if (!dice.rolled()) {
      held.keep_for(ahead_.state());
      return chart_.add_upshot(std::move(stretch), ahead_, held, verdict);
    }
    // Still watched, since some steps are only there for a watcher.
    for (std::int64_t step = 0; step < sure_steps; ++step) {
      trial_.step(watch);
      stretch.events.resize(sure_events);
    }
    stretch.events.resize(sure_events);
    budget_.spend(sure_steps);
    held.keep_for(trial_.state());
    if (const std::optional<int> point = chart_.add(std::move(stretch), trial_, held))
      forks_.push_back({.point = *point, .battle = trial_, .held = std::move(held)});
  }

  Budget& budget_;
  bool with_events_;
  /// The run up to the first roll is not: only the rules may say that a command runs away.
  bool bounded_ = false;
  Chart chart_;
  ForkingDice forking_;
  std::vector<DiceFork> forks_;
  Battle trial_;
  Battle ahead_;
};

}  // namespace

std::optional<Upshots> reckon_upshots(const Battle& battle, const Command& command, Budget& budget,
                                      bool with_events) {
  try {
    return Reckoning(battle, budget, with_events).run(command);
  } catch (const TooManyWays&) {
    return std::nullopt;
  }
}

Upshots sample_upshots(const Battle& battle, const Command& command, Budget& budget) {
  Chart chart(battle, budget);
  Battle trial = battle;
  const auto run = [&](Roller& source, double weight) {
    RollRecorder dice(source);
    Stretch stretch{.odds = weight};
    const Watch watch{.events = &stretch.events, .dice = &dice, .reasons = false};
    trial = battle;
    std::int64_t steps = 0;
    Verdict verdict = begin_without_costs(trial, command, watch);
    if (verdict) verdict = run_while(trial, watch, [&] { return ++steps > 0; });
    budget.spend_on_run(steps, trial.state().work);
    const Fall fall{.rolls = dice.take()};
    budget.spend(std::ssize(fall.rolls));
    stretch.notes.push_back({.falls = std::make_shared<std::vector<Fall>>(1, fall)});
    chart.add_upshot(std::move(stretch), trial, {}, verdict);
  };
  SampleDice random;
  LowestDice lowest;
  HighestDice highest;
  run(random, 1);
  if (!budget.spent()) run(lowest, 0);
  if (!budget.spent()) run(highest, 0);
  for (int samples = 1; samples < most_samples && !budget.spent(); ++samples) run(random, 1);
  Upshots& found = chart.upshots();
  found.exact = false;
  found.settle_odds();
  return std::move(found);
}

}  // namespace gridstep
