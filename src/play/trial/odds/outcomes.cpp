#include "play/trial/odds/outcomes.hpp"

#include <algorithm>

namespace gridstep {
namespace {

std::int64_t total_hp(const Battle& battle) {
  std::int64_t total = 0;
  for (const UnitId id : battle.state().units.ids())
    total += battle.query().base_stat(id, stats::hp);
  return total;
}

}  // namespace

bool OutcomeGraph::settle_odds() {
  std::vector<std::vector<std::size_t>> leaving(nodes);
  std::vector<int> unmet(nodes);
  for (std::size_t at = 0; at < edges.size(); ++at) {
    leaving[edges[at].from].push_back(at);
    ++unmet[edges[at].to];
  }
  std::vector<double> odds(nodes);
  odds[0] = 1;
  std::vector<OutcomeEdge> ordered;
  ordered.reserve(edges.size());
  for (std::vector<int> open{0}; !open.empty();) {
    const int node = open.back();
    open.pop_back();
    for (const std::size_t at : leaving[node]) {
      const OutcomeEdge& edge = ordered.emplace_back(std::move(edges[at]));
      odds[edge.to] += odds[node] * edge.odds;
      if (--unmet[edge.to] == 0) open.push_back(edge.to);
    }
  }
  const bool all_met = ordered.size() == edges.size();
  edges = std::move(ordered);
  for (CommandOutcome& outcome : all) outcome.odds = odds[outcome.node];
  return all_met;
}

double OutcomeGraph::odds_of_passing(const std::vector<bool>& marked) const {
  struct Shares {
    double passed = 0;
    double missed = 0;
  };
  std::vector<Shares> at(nodes);
  at[0].missed = 1;
  for (std::size_t number = 0; number < edges.size(); ++number) {
    const OutcomeEdge& edge = edges[number];
    const Shares& from = at[edge.from];
    Shares& to = at[edge.to];
    to.passed += from.passed * edge.odds;
    (marked[number] ? to.passed : to.missed) += from.missed * edge.odds;
  }
  Shares sum;
  for (const CommandOutcome& outcome : all) {
    (outcome.verdict ? sum.passed : sum.missed) += at[outcome.node].passed;
    sum.missed += at[outcome.node].missed;
  }
  return sum.passed / (sum.passed + sum.missed);
}

const CommandOutcome& OutcomeGraph::likeliest() const {
  constexpr double rounding = 1e-9;
  const auto weight = [](const CommandOutcome& outcome) {
    return outcome.verdict ? outcome.odds : -1;
  };
  double best = -1;
  for (const CommandOutcome& outcome : all) best = std::max(best, weight(outcome));
  std::vector<std::pair<std::int64_t, const CommandOutcome*>> tied;
  for (const CommandOutcome& outcome : all)
    if (weight(outcome) >= best - rounding) tied.emplace_back(total_hp(outcome.after), &outcome);
  std::ranges::sort(tied);
  return *tied[tied.size() / 2].second;
}

Rolls OutcomeGraph::rolls_to(const CommandOutcome& outcome) const {
  struct Way {
    double odds = -1;
    const OutcomeEdge* last = nullptr;
  };
  std::vector<Way> best(nodes);
  best[0].odds = 1;
  for (const OutcomeEdge& edge : edges)
    if (const double odds = best[edge.from].odds * edge.odds; odds > best[edge.to].odds)
      best[edge.to] = {odds, &edge};
  std::vector<RollNote> notes;
  for (const OutcomeEdge* last = best[outcome.node].last; last != nullptr;
       last = best[last->from].last)
    notes.insert(notes.end(), last->notes.rbegin(), last->notes.rend());
  std::ranges::reverse(notes);
  return rolls_of(notes);
}

}  // namespace gridstep
