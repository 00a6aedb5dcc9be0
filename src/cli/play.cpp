#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/view/window.hpp"

namespace gridstep::cli {
namespace {

struct PlayOptions {
  std::string file;
  Option::Level difficulty;
};

int play([[maybe_unused]] const PlayOptions& options) {
#ifdef GRIDSTEP_VIEW
  std::optional<std::filesystem::path> file;
  if (!options.file.empty()) file = options.file;
  const Status status = open_window(file, standard_registry(), options.difficulty);
  return status ? succeeded : report(status.diagnostics());
#else
  return report({failure("this build has no window; 'gridstep run' plays without one")});
#endif
}

}  // namespace

Subcommand play_command() {
  const auto options = std::make_shared<PlayOptions>();
  return {
      "play",
      "Open the window (the default)",
      {{"FILE", &options->file, "A scenario, a campaign or a save"},
       {"--difficulty", &options->difficulty, "easy, normal or hard, as if chosen in Settings"}},
      [options] { return play(*options); }};
}

}  // namespace gridstep::cli
