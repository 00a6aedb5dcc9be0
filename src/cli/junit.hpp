#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep::cli {

struct TestResult {
  std::string name;
  int line = 0;
  Diagnostics faults;
};

/// The results of one file.
struct Suite {
  std::string file;
  std::vector<TestResult> results;

  std::ptrdiff_t failures() const;
};

/// A run that was cut short gives the cause as `partial`, which is then an error in the report.
std::string junit_report(const std::vector<Suite>& suites, std::string_view partial);

}  // namespace gridstep::cli
