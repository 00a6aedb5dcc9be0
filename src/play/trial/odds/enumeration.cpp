// Finds the exact odds of a command by exhaustive search over its dice. A copy of the battle runs
// until a step is about to roll. That battle becomes a node of the graph, and the step is run once
// for each way that it can go. Nodes are found again by their hash, so the search is dynamic
// programming: it costs as much as there are different battles, however many ways lead to them.
// When those are too many, a Monte Carlo sample takes its place.
#include <unordered_map>

#include "core/text.hpp"
#include "play/trial/odds/forking_dice.hpp"
#include "play/trial/odds/outcomes.hpp"
#include "play/trial/trial.hpp"
#include "play/trial/trial_dice.hpp"

#include "play/trial/hashing.hpp"

namespace gridstep {
namespace {

/// Enough to give odds to within about four in a hundred.
constexpr int most_samples = 200;

/// Gathers edges, and knows a node when it is reached again.
class GraphBuilder {
 public:
  GraphBuilder(const Battle& before, Meter& meter) : before_(before), meter_(meter) {}
  OutcomeGraph& outcomes() { return found_; }

  /// Adds an edge that ends at that battle, and gives the node there if it is a new one.
  std::optional<int> add(OutcomeEdge edge, const Battle& at, const HeldRolls& held) {
    meter_.count_hash(at.state());
    std::uint64_t key = mixed(at.hash(), held.hash());
    // A hash leaves out the time within a command, which a wait that is running counts from.
    if (!at.settled()) key = mixed(key, at.state().now + 1);
    return add(std::move(edge), key);
  }

  void add_outcome(OutcomeEdge edge, const Battle& after, const HeldRolls& held,
                   const Verdict& verdict) {
    // With no dice there is nothing to tell it from.
    const bool alone = edge.from == 0 && edge.notes.empty();
    const std::optional<int> node = verdict && !alone
                                        ? add(std::move(edge), after, held)
                                        : add(std::move(edge), hash_text(to_string(verdict)));
    if (!node) return;
    meter_.count_copy(after.state());
    found_.all.push_back(
        {.after = verdict ? decided(after, held) : before_, .verdict = verdict, .node = *node});
  }

 private:
  static Battle decided(const Battle& battle, const HeldRolls& held) {
    if (held.empty()) return battle;
    State state = battle.state();
    held.decide(state);
    return {battle.shared_rules(), std::move(state)};
  }

  std::optional<int> add(OutcomeEdge edge, std::uint64_t key) {
    const auto [entry, is_new] = nodes_.try_emplace(key, found_.nodes);
    edge.to = entry->second;
    found_.edges.push_back(std::move(edge));
    return is_new ? std::optional(found_.nodes++) : std::nullopt;
  }

  const Battle& before_;
  Meter& meter_;
  OutcomeGraph found_;
  std::unordered_map<std::uint64_t, int> nodes_;
};

/// Costs are paid as a `use` is given, before any step runs.
Verdict begin_without_costs(Battle& copy, const Command& command, const Watch& watch) {
  Verdict verdict = copy.begin_or_spoil(command, watch);
  if (watch.events != nullptr && command.verb == Command::Verb::use) watch.events->clear();
  return verdict;
}

class Enumeration {
 public:
  Enumeration(const Battle& battle, Meter& meter, bool with_events)
      : meter_(meter),
        with_events_(with_events),
        graph_(battle, meter),
        forking_(meter),
        copy_(battle),
        ahead_(battle) {}

  std::optional<OutcomeGraph> run(const Command& command) {
    OutcomeEdge first;
    const HeldRolls none;
    RollDetector dice(none);
    const Verdict verdict = begin_without_costs(copy_, command, watching(first.events, dice));
    if (dice.rolled()) throw TooManyWays{};
    run_on(std::move(first), none, verdict);
    bounded_ = true;
    while (!forks_.empty()) {
      const DiceFork fork = std::move(forks_.back());
      forks_.pop_back();
      take_each_way(fork);
    }
    if (!graph_.outcomes().settle_odds()) return std::nullopt;
    return std::move(graph_.outcomes());
  }

 private:
  /// A battle whose next step rolls dice, or reads a held roll.
  struct DiceFork {
    int node;
    Battle battle;
    HeldRolls held;
  };

  Watch watching(Events& events, Roller& dice) const {
    Watch watch{.events = with_events_ ? &events : nullptr, .dice = &dice, .reasons = false};
    if (bounded_) watch.most_work = copy_.state().work + meter_.most_work();
    return watch;
  }

  void take_each_way(const DiceFork& fork) {
    forking_.start(fork.held);
    do {
      if (meter_.spent()) throw TooManyWays{};
      copy_ = fork.battle;
      meter_.count_copy(copy_.state());
      OutcomeEdge edge{.from = fork.node};
      const Verdict verdict =
          run_while(copy_, watching(edge.events, forking_), [] { return false; });
      meter_.count_steps(1, copy_.state().work - fork.battle.state().work);
      edge.odds = forking_.way().odds;
      edge.notes = std::move(forking_.way().notes);
      run_on(std::move(edge), std::move(forking_.way().held), verdict);
    } while (forking_.turn());
  }

  /// Takes the copy on to its next fork or its end. A step cannot be taken back, so another goes
  /// ahead to find how far that is.
  void run_on(OutcomeEdge edge, HeldRolls held, Verdict verdict) {
    RollDetector dice(held);
    const Watch watch = watching(edge.events, dice);
    std::int64_t sure_steps = 0;
    std::size_t sure_events = edge.events.size();
    if (verdict) {
      ahead_ = copy_;
      verdict = run_while(ahead_, watch, [&] {
        if (dice.rolled()) return false;
        ++sure_steps;
        sure_events = edge.events.size();
        return true;
      });
      meter_.count_steps(sure_steps, ahead_.state().work - copy_.state().work);
    }
    if (bounded_ && (verdict.ran_away || ahead_.ran_away())) throw TooManyWays{};
    if (!dice.rolled()) {
      held.keep_for(ahead_.state());
      return graph_.add_outcome(std::move(edge), ahead_, held, verdict);
    }
    // Still watched, since some steps are only there for a watcher.
    for (std::int64_t step = 0; step < sure_steps; ++step) {
      copy_.step(watch);
      edge.events.resize(sure_events);
    }
    edge.events.resize(sure_events);
    meter_.spend_ticks(sure_steps);
    held.keep_for(copy_.state());
    if (const std::optional<int> node = graph_.add(std::move(edge), copy_, held))
      forks_.push_back({.node = *node, .battle = copy_, .held = std::move(held)});
  }

  Meter& meter_;
  bool with_events_;
  /// The run up to the first roll is not: only the rules may say that a command runs away.
  bool bounded_ = false;
  GraphBuilder graph_;
  ForkingDice forking_;
  std::vector<DiceFork> forks_;
  Battle copy_;
  Battle ahead_;
};

}  // namespace

std::optional<OutcomeGraph> enumerate_outcomes(const Battle& battle, const Command& command,
                                               Effort allowance, Meter& meter, bool with_events) {
  Meter share{.limit = allowance};
  std::optional<OutcomeGraph> found;
  try {
    found = Enumeration(battle, share, with_events).run(command);
  } catch (const TooManyWays&) {
    found.reset();
  }
  meter.add(share);
  return found;
}

OutcomeGraph sample_outcomes(const Battle& battle, const Command& command, Effort allowance) {
  Meter meter{.limit = allowance};
  GraphBuilder graph(battle, meter);
  Battle copy = battle;
  const auto run = [&](TrialDice& dice, double weight) {
    RollValue entry;
    dice.record_in(entry.rolls);
    OutcomeEdge edge{.odds = weight};
    const Watch watch{.events = &edge.events, .dice = &dice, .reasons = false};
    copy = battle;
    std::int64_t steps = 0;
    Verdict verdict = begin_without_costs(copy, command, watch);
    if (verdict) verdict = run_while(copy, watch, [&] { return ++steps > 0; });
    meter.count_steps(steps, copy.state().work);
    meter.spend_ticks(std::ssize(entry.rolls));
    edge.notes.push_back({.entries = std::make_shared<std::vector<RollValue>>(1, entry)});
    graph.add_outcome(std::move(edge), copy, {}, verdict);
  };
  TrialDice random = TrialDice::random();
  TrialDice lowest = TrialDice::extreme(0), highest = TrialDice::extreme(TrialDice::all_high);
  run(random, 1);
  if (!meter.spent()) run(lowest, 0);
  if (!meter.spent()) run(highest, 0);
  for (int samples = 1; samples < most_samples && !meter.spent(); ++samples) run(random, 1);
  OutcomeGraph& found = graph.outcomes();
  found.exact = false;
  found.settle_odds();
  return std::move(found);
}

}  // namespace gridstep
