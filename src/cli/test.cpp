#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/audit.hpp"
#include "gridstep/play/script.hpp"
#include "io/campaign/campaign.hpp"
#include "io/save/checksum.hpp"
#include "io/scenario/scenario.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

struct TestOptions {
  std::vector<std::string> paths;
  std::string junit;
};

struct TestResult {
  std::string name;
  int line = 0;
  Diagnostics faults;
};

struct Suite {
  std::string file;
  std::vector<TestResult> results;

  std::ptrdiff_t failures() const {
    return std::ranges::count_if(results,
                                 [](const TestResult& one) { return !one.faults.empty(); });
  }
};

Status run_test(const std::shared_ptr<const Rules>& rules, const ScriptTest& test) {
  Game game(rules);
  Audit audit;
  unsigned changes = 0;
  const auto after_change = [&](Game& changed) -> Status {
    if (Status status = audit.check(changed); !status) return status;
    // A whole save replays all that came before, which in a very long test would take for ever.
    constexpr unsigned always_saved = 256;
    return ++changes <= always_saved || std::has_single_bit(changes) ? Audit::check_save(changed)
                                                                     : Done{};
  };
  const auto write = [](std::string_view text) { fmt::print("{}\n", text); };
  return run_script(game, test.script,
                    {rules->sources[test.where.source].path, test.first_line, write, after_change});
}

Suite test_file(const std::filesystem::path& file) {
  Suite suite{file.string()};
  const std::string root = root_name(file);
  if (is_save_root(root) || root == "testsuites") return suite;
  Result<XmlDocument> document = read_xml(file);
  if (document && (root == "rules" || root == "campaign")) return suite;
  const LoadedRules rules =
      document ? load_scenario_or_book(std::move(*document), suite.file) : document.diagnostics();
  if (!rules) {
    report(rules.diagnostics());
    suite.results.push_back({"the file loads", 1, rules.diagnostics()});
    return suite;
  }
  for (const ScriptTest& test : (*rules)->tests) {
    const Status status = run_test(*rules, test);
    suite.results.push_back({test.name, test.where.line, status.diagnostics()});
    if (status) continue;
    fmt::print("FAILED {}: {}\n", suite.file, test.name);
    report(status.diagnostics());
  }
  return suite;
}

/// A campaign that is named stands for its battles. In a folder, they are found by themselves.
Result<std::vector<std::filesystem::path>> files_to_test(const std::vector<std::string>& given) {
  std::vector<std::string> paths;
  for (const std::string& path : given) {
    if (root_name(path) != "campaign") {
      paths.push_back(path);
      continue;
    }
    const LoadedCampaign campaign = load_campaign(path);
    if (!campaign) return campaign.diagnostics();
    for (const Campaign::Stage& stage : (*campaign)->stages)
      if (stage.rules && std::ranges::count(paths, stage.rules->sources.front().path) == 0)
        paths.push_back(stage.rules->sources.front().path);
  }
  return xml_files(paths);
}

std::string junit_suite(const Suite& suite) {
  const std::string file = escape_xml(suite.file);
  std::string xml = fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\">\n", file,
                                suite.results.size(), suite.failures());
  for (const TestResult& result : suite.results) {
    xml += fmt::format(R"(    <testcase classname="{0}" name="{1}" file="{0}" line="{2}")", file,
                       escape_xml(result.name), result.line);
    xml += result.faults.empty()
               ? "/>\n"
               : fmt::format(">\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n",
                             escape_xml(result.faults.front().message),
                             escape_xml(to_string(result.faults)));
  }
  return xml + "  </testsuite>\n";
}

int test(const TestOptions& options) {
  if (const std::string root = root_name(options.junit); !root.empty() && root != "testsuites")
    return report(
        {{options.junit, 0, "this file is not a report, so --junit will not replace it"}});
  const auto files = files_to_test(options.paths);
  if (!files) return report(files.diagnostics());
  std::ptrdiff_t tests = 0, failures = 0;
  std::string suites;
  for (const std::filesystem::path& file : *files) {
    const Suite suite = test_file(file);
    tests += std::ssize(suite.results);
    failures += suite.failures();
    if (!suite.results.empty()) suites += junit_suite(suite);
  }
  Status written = Done{};
  if (!options.junit.empty())
    written = write_file(options.junit,
                         fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                     "<testsuites tests=\"{}\" failures=\"{}\">\n{}</testsuites>\n",
                                     tests, failures, suites));
  report(written.diagnostics());
  fmt::print("{} passed, {} failed\n", tests - failures, failures);
  return failures == 0 && written ? succeeded : failed;
}

}  // namespace

Subcommand test_command() {
  const auto options = std::make_shared<TestOptions>();
  return {"test",
          "Run the <test>s of files and folders",
          {{"PATH", &options->paths, "Scenarios, campaigns, or folders of them", true},
           {"--junit", &options->junit, "Where to write a JUnit report"}},
          [options] { return test(*options); }};
}

}  // namespace gridstep::cli
