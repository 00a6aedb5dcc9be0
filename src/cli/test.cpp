#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/play/script.hpp"
#include "io/scenario/scenario.hpp"

namespace gridstep::cli {
namespace {

struct TestOptions {
  std::vector<std::string> paths;
};

struct Tally {
  int passed = 0;
  int failed = 0;
};

void test_file(const std::filesystem::path& file, Tally& tally) {
  Result<XmlDocument> document = read_xml(file);
  if (document && (document->root.name == "rules" || document->root.name == "campaign")) return;
  const LoadedRules rules = document ? load_scenario_or_book(std::move(*document), file.string())
                                     : document.diagnostics();
  if (!rules) {
    report(rules.diagnostics());
    ++tally.failed;
    return;
  }
  for (const ScriptTest& test : (*rules)->tests) {
    Game game(*rules);
    const auto write = [](std::string_view text) { fmt::print("{}\n", text); };
    const Status status = run_script(
        game, test.script, {(*rules)->sources[test.where.source].path, test.first_line, write});
    ++(status ? tally.passed : tally.failed);
    if (status) continue;
    fmt::print("FAILED {}: {}\n", file.string(), test.name);
    report(status.diagnostics());
  }
}

int test(const TestOptions& options) {
  const auto files = xml_files(options.paths);
  if (!files) return report(files.diagnostics());
  Tally tally;
  for (const std::filesystem::path& file : *files) test_file(file, tally);
  fmt::print("{} passed, {} failed\n", tally.passed, tally.failed);
  return tally.failed == 0 ? succeeded : failed;
}

}  // namespace

Subcommand test_command() {
  const auto options = std::make_shared<TestOptions>();
  return {"test",
          "Run the <test>s of files and folders",
          {{"PATH", &options->paths, "Scenarios, or folders of them", true}},
          [options] { return test(*options); }};
}

}  // namespace gridstep::cli
