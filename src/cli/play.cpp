#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/view/window.hpp"

namespace gridstep::cli {
namespace {

int play([[maybe_unused]] const std::string& file) {
#ifdef GRIDSTEP_VIEW
  const Status status = file.empty() ? open_window() : open_window(file);
  return status ? succeeded : report(status.diagnostics());
#else
  return report({failure("this build has no window; 'gridstep run' plays without one")});
#endif
}

}  // namespace

Subcommand play_command() {
  const auto file = std::make_shared<std::string>();
  return {"play",
          "Open the window (the default)",
          {{"FILE", file.get(), "A scenario, a campaign or a save"}},
          [file] { return play(*file); }};
}

}  // namespace gridstep::cli
