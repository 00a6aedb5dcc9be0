#include "platform/process.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

namespace gridstep {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<std::int64_t> caught_at_millis = 0;

void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_interrupt(int signal) {
  // `timeout` signals a process and then its group, which must count as once.
  constexpr std::int64_t echo_millis = 1000;
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t millis = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  if (caught_signal == 0) {
    caught_at_millis = millis;
    caught_signal = signal;
  } else if (millis - caught_at_millis > echo_millis) {
    end_by(signal);
  }
}

}  // namespace

std::vector<std::string> begin_program(int argc, char** argv) { return {argv + 1, argv + argc}; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

bool interrupted() { return caught_signal != 0; }

void end_if_interrupted() {
  if (interrupted()) end_by(caught_signal);
}

std::optional<int> terminal_columns() {
#ifdef __EMSCRIPTEN__
  return std::nullopt;  // Under Node, to ask would throw.
#else
  constexpr int usual_columns = 80;
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return size.ws_col > 0 ? size.ws_col : usual_columns;
#endif
}

}  // namespace gridstep
