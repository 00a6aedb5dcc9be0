#include "cli/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/xml/xml.hpp"

namespace gridstep::cli {
namespace {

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

constexpr std::string_view partial_suite =
    R"(  <testsuite name="gridstep" tests="1" failures="0" errors="1">
    <testcase classname="gridstep" name="every test is run">
      <error message="partial: {}"/>
    </testcase>
  </testsuite>
)";

}  // namespace

std::ptrdiff_t Suite::failures() const {
  return std::ranges::count_if(results, [](const TestResult& one) { return !one.faults.empty(); });
}

std::string junit_report(const std::vector<Suite>& suites, std::string_view partial) {
  const int errors = partial.empty() ? 0 : 1;
  std::ptrdiff_t tests = errors;
  std::ptrdiff_t failures = 0;
  std::string body;
  for (const Suite& suite : suites) {
    tests += std::ssize(suite.results);
    failures += suite.failures();
    if (!suite.results.empty()) body += junit_suite(suite);
  }
  if (errors > 0) body += fmt::format(partial_suite, partial);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuites tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}</testsuites>\n",
      tests, failures, errors, body);
}

}  // namespace gridstep::cli
