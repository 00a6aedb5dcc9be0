#pragma once

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <limits>
#include <string>
#include <vector>

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// The CPU time of one call, as the best of a few runs of at least so many seconds.
double seconds_each(auto&& work, double least = 0.2) {
  constexpr int runs = 5;
  double best = std::numeric_limits<double>::max();
  std::int64_t calls = 1;
  for (int run = 0; run < runs;) {
    const double start = cpu_seconds();
    for (std::int64_t call = 0; call < calls; ++call) work();
    const double spent = cpu_seconds() - start;
    if (spent < least) {
      calls *= 2;
    } else {
      best = std::min(best, spent / static_cast<double>(calls));
      ++run;
    }
  }
  return best;
}

double median_of(int runs, auto&& measure) {
  std::vector<double> figures(runs);
  std::ranges::generate(figures, measure);
  std::ranges::sort(figures);
  return figures[figures.size() / 2];
}

/// How often this thread has called `operator new`.
std::int64_t allocations();

struct ChildRun {
  std::string output;
  double cpu_seconds;
  double wall_seconds;
  double megabytes;  ///< At its peak.
};
/// Runs a program to its end. Throws if it fails.
ChildRun run_child(std::vector<std::string> arguments);
