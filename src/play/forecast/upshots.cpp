#include "play/forecast/upshots.hpp"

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

bool Upshots::settle_odds() {
  std::vector<std::vector<std::size_t>> leaving(points);
  std::vector<int> unmet(points);
  for (std::size_t at = 0; at < stretches.size(); ++at) {
    leaving[stretches[at].from].push_back(at);
    ++unmet[stretches[at].to];
  }
  std::vector<double> odds(points);
  odds[0] = 1;
  std::vector<Stretch> ordered;
  ordered.reserve(stretches.size());
  for (std::vector<int> open{0}; !open.empty();) {
    const int point = open.back();
    open.pop_back();
    for (const std::size_t at : leaving[point]) {
      const Stretch& stretch = ordered.emplace_back(std::move(stretches[at]));
      odds[stretch.to] += odds[point] * stretch.odds;
      if (--unmet[stretch.to] == 0) open.push_back(stretch.to);
    }
  }
  const bool all_met = ordered.size() == stretches.size();
  stretches = std::move(ordered);
  for (Upshot& upshot : all) upshot.odds = odds[upshot.point];
  return all_met;
}

double Upshots::odds_of_passing(const std::vector<bool>& marked) const {
  struct Shares {
    double passed = 0;
    double missed = 0;
  };
  std::vector<Shares> at(points);
  at[0].missed = 1;
  for (std::size_t number = 0; number < stretches.size(); ++number) {
    const Stretch& stretch = stretches[number];
    const Shares& from = at[stretch.from];
    Shares& to = at[stretch.to];
    to.passed += from.passed * stretch.odds;
    (marked[number] ? to.passed : to.missed) += from.missed * stretch.odds;
  }
  Shares sum;
  for (const Upshot& upshot : all) {
    (upshot.verdict ? sum.passed : sum.missed) += at[upshot.point].passed;
    sum.missed += at[upshot.point].missed;
  }
  return sum.passed / (sum.passed + sum.missed);
}

const Upshot& Upshots::likeliest() const {
  constexpr double rounding = 1e-9;
  const auto weight = [](const Upshot& upshot) { return upshot.verdict ? upshot.odds : -1; };
  double best = -1;
  for (const Upshot& upshot : all) best = std::max(best, weight(upshot));
  std::vector<std::pair<std::int64_t, const Upshot*>> tied;
  for (const Upshot& upshot : all)
    if (weight(upshot) >= best - rounding) tied.emplace_back(total_hp(upshot.after), &upshot);
  std::ranges::sort(tied);
  return *tied[tied.size() / 2].second;
}

Rolls Upshots::rolls_to(const Upshot& upshot) const {
  struct Way {
    double odds = -1;
    const Stretch* last = nullptr;
  };
  std::vector<Way> best(points);
  best[0].odds = 1;
  for (const Stretch& stretch : stretches)
    if (const double odds = best[stretch.from].odds * stretch.odds; odds > best[stretch.to].odds)
      best[stretch.to] = {odds, &stretch};
  std::vector<RollNote> notes;
  for (const Stretch* last = best[upshot.point].last; last != nullptr; last = best[last->from].last)
    notes.insert(notes.end(), last->notes.rbegin(), last->notes.rend());
  std::ranges::reverse(notes);
  return rolls_of(notes);
}

}  // namespace gridstep
