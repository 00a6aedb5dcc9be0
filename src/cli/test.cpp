#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/junit.hpp"
#include "cli/long_run.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/save/checksum.hpp"
#include "io/scenario/scenario.hpp"
#include "platform/output.hpp"
#include "tools/test_runner.hpp"

namespace gridstep::cli {
namespace {

struct TestOptions {
  std::vector<std::string> paths;
  std::string junit;
};

constexpr OutputKind junit_kind{
    "a report", [](std::string_view old) { return first_element(old) == "testsuites"; }};

/// Runs one file's tests, and tells of each failure as it is found.
class FileTester {
 public:
  FileTester(LongRun& run, std::string file) : run_(run), suite_{std::move(file)} {
    runner_.must_stop = [&run] { return run.must_stop(); };
    runner_.output = [&run](std::string_view text) {
      run.clear();
      fmt::print("{}\n", text);
    };
  }

  Suite test() && {
    run_.show(suite_.file);
    const std::string root = root_name(suite_.file);
    if (is_save_root(root) || root == "testsuites") return suite_;
    Result<XmlDocument> document = read_xml(suite_.file);
    if (!document)
      run_tests(LoadedRules(document.diagnostics()));
    else if (root == "campaign" && document->root.child("test") != nullptr)
      run_tests(load_campaign(suite_.file));
    else if (root != "campaign" && root != "rules")
      run_tests(load_scenario_or_book(std::move(*document), suite_.file));
    return std::move(suite_);
  }

 private:
  void run_tests(const auto& loaded) {
    if (!loaded) {
      run_.clear();
      report(loaded.diagnostics());
      suite_.results.push_back(
          {.name = "the file loads", .line = 1, .faults = loaded.diagnostics()});
      return;
    }
    for (const ScriptTest& test : (*loaded)->tests) {
      run_.show(fmt::format("{}: {}", suite_.file, test.name), std::ssize(suite_.results),
                std::ssize((*loaded)->tests));
      const Status status = runner_.run(*loaded, test);
      if (run_.must_stop()) return;
      suite_.results.push_back(
          {.name = test.name, .line = test.where.line, .faults = status.diagnostics()});
      if (status) continue;
      run_.clear();
      fmt::print("FAILED {}: {}\n", suite_.file, test.name);
      report(status.diagnostics());
    }
  }

  LongRun& run_;
  TestRunner runner_;
  Suite suite_;
};

/// A campaign that is named brings its battles. In a folder, they are found by themselves.
Result<std::vector<std::filesystem::path>> files_to_test(const std::vector<std::string>& given) {
  std::vector<std::string> paths;
  for (const std::string& path : given) {
    paths.push_back(path);
    if (root_name(path) != "campaign") continue;
    const LoadedCampaign campaign = load_campaign(path);
    if (!campaign) return campaign.diagnostics();
    for (const Campaign::Stage& stage : (*campaign)->stages)
      if (stage.rules && std::ranges::count(paths, stage.rules->sources.front().path) == 0)
        paths.push_back(stage.rules->sources.front().path);
  }
  return xml_files(paths);
}

int test(const TestOptions& options) {
  const auto files = files_to_test(options.paths);
  if (!files) return report(files.diagnostics());
  if (!options.junit.empty()) {
    // An earlier report may lie in a folder that is tested.
    std::vector<std::filesystem::path> given = *files;
    std::erase_if(given, [](const auto& file) { return root_name(file) == "testsuites"; });
    const Status claimed =
        claim_output(options.junit, junit_kind, inputs_at_risk(options.junit, given));
    if (!claimed) return report(claimed.diagnostics());
  }

  LongRun run;
  std::vector<Suite> suites;
  std::ptrdiff_t tests = 0;
  std::ptrdiff_t failures = 0;
  for (const std::filesystem::path& file : *files) {
    if (run.must_stop()) break;
    const Suite& suite = suites.emplace_back(FileTester(run, file.string()).test());
    tests += std::ssize(suite.results);
    failures += suite.failures();
  }
  run.clear();

  const std::string_view partial = run.must_stop() ? LongRun::why_stopped() : "";
  if (tests == 0 && partial.empty())
    for (const std::string& path : options.paths)
      report({{.file = path, .message = "there are no tests here", .warning = true}});
  Status written = Done{};
  if (!options.junit.empty()) written = write_file(options.junit, junit_report(suites, partial));
  report(written.diagnostics());
  fmt::print("{} passed, {} failed{}{}\n", tests - failures, failures,
             partial.empty() ? "" : "; partial: ", partial);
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
