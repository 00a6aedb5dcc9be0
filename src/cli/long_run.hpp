#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string_view>

#include "cli/command_line.hpp"

namespace gridstep::cli {

/// `--time-limit`, for a subcommand's list of options.
Option time_limit_option(Option::Duration* target);

/// Work that may take long: it shows its progress on a terminal, and stops early on Ctrl-C or at a
/// time limit. The subcommand then prints and writes what it has, marked as partial, and returns as
/// usual. Any thread may call these.
class LongRun {
 public:
  /// Ctrl-C is caught from here on, so read standard input first.
  explicit LongRun(Option::Duration time_limit = {});
  LongRun(const LongRun&) = delete;
  LongRun& operator=(const LongRun&) = delete;
  ~LongRun() { clear(); }

  /// It costs one look at the clock.
  bool must_stop() const;
  /// Once it must stop: "interrupted" or "out of time".
  static std::string_view why_stopped();

  /// Draws `[####    ] 12/40 what` over the last such line; with no `total`, only `what`. It may be
  /// called as often as is handy.
  void show(std::string_view what, std::int64_t done = 0, std::int64_t total = 0);
  /// Takes the line away. Call it before printing anything else.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point deadline_;
  std::optional<int> columns_;
  std::mutex drawing_;
  Clock::time_point next_draw_;
  bool drawn_ = false;
};

}  // namespace gridstep::cli
