#include <algorithm>
#include <cmath>

#include "gridstep/ai/batch.hpp"

namespace gridstep::ai {
namespace {

template <std::size_t Size>
void add_each(std::array<std::int64_t, Size>& sums, const std::array<std::int64_t, Size>& more) {
  std::ranges::transform(sums, more, sums.begin(), std::plus<>());
}

std::int64_t total(const std::array<std::int64_t, 3>& outcomes) {
  return outcomes[0] + outcomes[1] + outcomes[2];
}

}  // namespace

std::int64_t Tally::battles() const {
  return count(Outcome::won) + count(Outcome::lost) + count(Outcome::draw);
}

std::int64_t Tally::count(Outcome outcome) const {
  std::int64_t sum = 0;
  for (const auto& entry : rounds) sum += entry.second[static_cast<int>(outcome) - 1];
  return sum;
}

double Tally::mean_rounds() const {
  double sum = 0;
  for (const auto& [round, outcomes] : rounds) sum += round * static_cast<double>(total(outcomes));
  return sum / static_cast<double>(battles());
}

int Tally::rounds_quantile(double share) const {
  double left = share * static_cast<double>(battles());
  for (const auto& [round, outcomes] : rounds)
    if ((left -= static_cast<double>(total(outcomes))) <= 0) return round;
  return 0;
}

std::pair<double, double> Tally::win_interval() const {
  if (!is_certain()) return share_interval(count(Outcome::won), battles());
  const double share = static_cast<double>(count(Outcome::won)) / static_cast<double>(battles());
  return {share, share};
}

std::pair<double, double> share_interval(std::int64_t hits, std::int64_t tries) {
  constexpr double z = 1.959964;  // 95% of a normal distribution is within so many deviations.
  const auto n = static_cast<double>(tries), won = static_cast<double>(hits);
  const double centre = (won + z * z / 2) / (n + z * z);
  const double half = z * std::sqrt(won * (n - won) / n + z * z / 4) / (n + z * z);
  return {won == 0 ? 0 : centre - half, won == n ? 1 : centre + half};
}

bool Tally::shares_a_seed(const Tally& other) const {
  const auto holds = [](SeedRange range, std::uint64_t seed) {
    return seed - range.first < static_cast<std::uint64_t>(range.count);
  };
  for (const SeedRange mine : seeds)
    for (const SeedRange theirs : other.seeds)
      if (holds(mine, theirs.first) || holds(theirs, mine.first)) return true;
  return false;
}

void Tally::add(const Tally& other) {
  for (const auto& [round, outcomes] : other.rounds) add_each(rounds[round], outcomes);
  for (const auto& [team, results] : other.sides) add_each(sides[team], results);
  for (const auto& [group, figures] : other.units) add_each(units[group].sums, figures.sums);
  for (const auto& [id, figures] : other.abilities) add_each(abilities[id].sums, figures.sums);
  for (const auto& [cell, figures] : other.cells) add_each(cells[cell].sums, figures.sums);
  for (const auto& [fault, times] : other.faults) faults[fault] += times;
  for (const auto& [name, spread] : other.measures) measures[name].add(spread);
  for (const auto& [id, figures] : other.options) {
    options[id].offered += figures.offered;
    options[id].chosen += figures.chosen;
  }
  options_uncounted += other.options_uncounted;
  without_chance += other.without_chance;
  if (runaway.empty()) runaway = other.runaway;
  if (other.seeds.empty()) return;

  std::vector<SeedRange> all = std::move(seeds);
  all.insert(all.end(), other.seeds.begin(), other.seeds.end());
  std::ranges::sort(all);
  seeds.clear();
  for (const SeedRange range : all)
    if (!seeds.empty() && seeds.back().first + seeds.back().count == range.first)
      seeds.back().count += range.count;
    else
      seeds.push_back(range);
}

}  // namespace gridstep::ai
