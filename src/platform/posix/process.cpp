#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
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

bool open_in_browser(const std::string& address) {
  // The browser outlives this process. It must neither hold its sockets nor hear its Ctrl-C.
  constexpr int most_descriptors = 256;
  for (int each = STDERR_FILENO + 1; each < most_descriptors; ++each)
    fcntl(each, F_SETFD, FD_CLOEXEC);
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t silent;
  posix_spawn_file_actions_init(&silent);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&silent, stream, "/dev/null", O_RDWR, 0);
  std::string program = "xdg-open", argument = address;
  char* const words[] = {program.data(), argument.data(), nullptr};
  const int error = posix_spawnp(nullptr, program.c_str(), &silent, &apart, words, environ);
  posix_spawn_file_actions_destroy(&silent);
  posix_spawnattr_destroy(&apart);
  return error == 0;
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
