#include <csignal>
#include <cstdio>
#include <exception>

#include "cli/subcommands.hpp"

int main(int argc, char** argv) {
  using namespace gridstep::cli;
  // A write past the limit on file sizes then fails, and is reported, as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const Subcommand subcommands[] = {
        play_command(),  // The default.
        run_command(),   test_command(), replay_command(), soak_command(),
        check_command(), sim_command(),  solve_command(),  render_command(),
        bench_command(), new_command(),  import_command(), schema_command(),
    };
    const int status = run_command_line(subcommands, {argv + 1, argv + argc});
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::perror("error: cannot write the output");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  return failed;
}
