#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"

namespace gridstep {

struct CompileOptions {
  enum class Wanted : std::uint8_t { anything, number, condition, unit };
  Wanted wanted = Wanted::anything;
  bool dice = false;
  /// Takes the text of each field, var and call, for showing why an expectation failed.
  std::vector<std::string_view>* parts = nullptr;
  bool warnings = true;  ///< Each costs a search of all tags, for a suggestion.
};

/// Checks every name. The diagnostics have no file or line, which the caller knows.
Result<Expression> compile(const Rules& rules, std::string_view text,
                           const CompileOptions& options);

}  // namespace gridstep
