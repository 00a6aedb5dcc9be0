#include <algorithm>
#include <cmath>

#include "gridstep/ai/batch.hpp"

namespace gridstep::ai {
namespace {

constexpr std::int64_t first_rounded = 10'000, three_digits = 1000;

std::int32_t rounded(std::int32_t value) {
  const std::int64_t size = std::abs(std::int64_t{value});
  std::int64_t unit = 1;
  while (size >= first_rounded && size / unit >= three_digits) unit *= 10;
  return static_cast<std::int32_t>(value / unit * unit);
}

}  // namespace

void Spread::add(std::int32_t value) {
  add({.counts = {{rounded(value), 1}}, .sum = value, .least = value, .most = value});
}

void Spread::add(const Spread& other) {
  if (other.counts.empty()) return;
  least = counts.empty() ? other.least : std::min(least, other.least);
  most = counts.empty() ? other.most : std::max(most, other.most);
  sum = static_cast<std::int64_t>(static_cast<std::uint64_t>(sum) + other.sum);
  for (const auto& [value, times] : other.counts) counts[value] += times;
}

std::int64_t Spread::count() const {
  std::int64_t all = 0;
  for (const auto& entry : counts) all += entry.second;
  return all;
}

double Spread::mean() const { return static_cast<double>(sum) / static_cast<double>(count()); }

double Spread::deviation() const {
  const auto all = static_cast<double>(count());
  double centre = 0, squares = 0;
  for (const auto& [value, times] : counts) centre += value * static_cast<double>(times) / all;
  for (const auto& [value, times] : counts)
    squares += (value - centre) * (value - centre) * static_cast<double>(times);
  return all > 1 ? std::sqrt(squares / (all - 1)) : 0;
}

std::int32_t Spread::quantile(double share) const {
  double left = share * static_cast<double>(count());
  for (const auto& [value, times] : counts) {
    left -= static_cast<double>(times);
    if (left <= 0) return std::clamp(value, least, most);
  }
  return most;
}

}  // namespace gridstep::ai
