#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

int start_scenario(const std::string& file) {
  // Any scenario that is there is somebody's work.
  constexpr OutputKind nothing{"empty", [](std::string_view) { return false; }};
  if (const Status claimed = claim_output(file, nothing); !claimed)
    return report(claimed.diagnostics());
  const Result<std::string> text = read_file(data_directory() / "scenarios" / "template.xml");
  if (!text) return report(text.diagnostics());
  if (const Status written = write_file(file, *text); !written)
    return report(written.diagnostics());
  fmt::print("Wrote {0}. Try it:\n  gridstep play {0}\n  gridstep test {0}\n", file);
  return succeeded;
}

}  // namespace

Subcommand new_command() {
  const auto file = std::make_shared<std::string>();
  return {"new",
          "Start a scenario from a template",
          {{"FILE", file.get(), "The scenario to write", true}},
          [file] { return start_scenario(*file); }};
}

}  // namespace gridstep::cli
