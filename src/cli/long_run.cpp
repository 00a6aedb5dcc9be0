#include "cli/long_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "platform/process.hpp"

namespace gridstep::cli {
namespace {

std::string progress_bar(std::int64_t done, std::int64_t total) {
  constexpr std::int64_t width = 20;
  const std::string filled(std::min(done, total) * width / total, '#');
  return fmt::format("[{:{}}] {}/{} ", filled, width, done, total);
}

}  // namespace

Option time_limit_option(Option::Duration* target) {
  return {.name = "--time-limit",
          .target = target,
          .help = "Stop with what has been found after so many seconds; or 5m, or 2h"};
}

LongRun::LongRun(Option::Duration time_limit)
    : deadline_(time_limit ? Clock::now() + *time_limit : Clock::time_point::max()),
      columns_(terminal_columns()) {
  catch_interrupts();
}

bool LongRun::must_stop() const { return interrupted() || Clock::now() >= deadline_; }

std::string_view LongRun::why_stopped() { return interrupted() ? "interrupted" : "out of time"; }

void LongRun::show(std::string_view what, std::int64_t done, std::int64_t total) {
  constexpr std::chrono::milliseconds between_draws(100);  // Any faster could not be read.
  if (!columns_) return;
  const std::scoped_lock lock(drawing_);
  if (Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + between_draws;
  std::string line = (total > 0 ? progress_bar(done, total) : "").append(what);
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  std::ranges::replace_if(line, is_control, ' ');
  std::fflush(stdout);
  // Wrapping is turned off for it, since wide characters may still overrun the line.
  fmt::print(stderr, "\r\x1b[?7l{}\x1b[K\x1b[?7h", shorten(line, std::max(*columns_ - 1, 1)));
  drawn_ = true;
}

void LongRun::clear() {
  const std::scoped_lock lock(drawing_);
  if (std::exchange(drawn_, false)) fmt::print(stderr, "\r\x1b[K");
}

}  // namespace gridstep::cli
