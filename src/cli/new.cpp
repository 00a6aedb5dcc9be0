#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

int start_scenario(const std::string& file) {
  std::error_code absent;
  if (std::filesystem::exists(file, absent) && std::filesystem::file_size(file, absent) != 0)
    return report({{file, 0, "it already exists, and is left as it is; choose another name"}});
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
