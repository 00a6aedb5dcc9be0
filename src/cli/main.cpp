#include <cstdio>
#include <exception>

#include "cli/subcommands.hpp"
#include "platform/process.hpp"

int main(int argc, char** argv) {
  using namespace gridstep::cli;
  gridstep::survive_file_size_limit();
  try {
    const std::vector<std::string> arguments = gridstep::begin_program(argc, argv);
    const Subcommand subcommands[] = {
        play_command(),  // The default.
        run_command(),     test_command(),   replay_command(), soak_command(),
        check_command(),   sim_command(),    solve_command(),  render_command(),
        bench_command(),   new_command(),    studio_command(), import_command(),
        strings_command(), export_command(), schema_command(), lsp_command(),
    };
    const int status = run_command_line(subcommands, arguments);
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    gridstep::end_if_interrupted();
    if (printed) return status;
    std::perror("error: cannot write the output");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  return failed;
}
