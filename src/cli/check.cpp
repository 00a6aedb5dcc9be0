#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "tools/check.hpp"

namespace gridstep::cli {
namespace {

int check(const std::vector<std::string>& paths) {
  const auto files = xml_files(paths);
  if (!files) return report(files.diagnostics());
  std::ptrdiff_t faults = 0, warnings = 0;
  Checker checker(try_opening);
  for (const std::filesystem::path& file : *files) {
    const Diagnostics found = checker.check(file);
    report(found);
    faults += std::ssize(found);
    warnings += std::ranges::count_if(found, &Diagnostic::warning);
  }
  fmt::print("{} checked, {} errors, {} warnings\n", files->size(), faults - warnings, warnings);
  return faults == warnings ? succeeded : failed;
}

}  // namespace

Subcommand check_command() {
  const auto paths = std::make_shared<std::vector<std::string>>();
  return {
      "check",
      "Report every fault that can be found in files and folders",
      {{"PATH", paths.get(), "Scenarios, rule books, campaigns, saves, or folders of them", true}},
      [paths] { return check(*paths); }};
}

}  // namespace gridstep::cli
