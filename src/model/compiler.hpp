#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"

namespace gridstep {

/// A `<let>` or an argument that an expression can see.
struct LocalName {
  std::string name;  ///< In lower case.
  ValueType type;
};

/// The formulas that have been compiled, each once for each list of kinds that it is called with.
struct FormulaBodies {
  std::map<std::pair<FormulaId, std::vector<ValueType>>, std::shared_ptr<const Expression>> done;
  std::vector<FormulaId> under_way;
};

struct CompileOptions {
  enum class Wanted : std::uint8_t { anything, number, condition, unit, entity, name };
  Wanted wanted = Wanted::anything;
  bool dice = false;
  /// Takes the text of each field, var and call, for showing why an expectation failed.
  std::vector<std::string_view>* parts = nullptr;
  bool warnings = true;       ///< Each costs a search of all tags, for a suggestion.
  Flags<Entity::Kind> kinds;  ///< Of the entity that is wanted.
  Flags<Reads> refuses{Reads::next_cell, Reads::step_price};
  std::span<const LocalName> locals;  ///< The innermost last.
  FormulaBodies* bodies = nullptr;    ///< To share them between expressions.
};

/// Checks every name. The diagnostics have no file or line, which the caller knows.
Result<Expression> compile(const Rules& rules, std::string_view text,
                           const CompileOptions& options);
/// The faults that a formula has whatever it is called with.
Diagnostics check_formula(const Rules& rules, FormulaId formula, FormulaBodies& bodies);
/// What is no expression stays as it was written, with a warning.
Result<Template> compile_template(const Rules& rules, std::string_view text,
                                  CompileOptions options = {});
/// Splits at the commas that are outside brackets and quotes.
std::vector<std::string_view> split_arguments(std::string_view text);
/// Why a new local or argument cannot take that name, or an empty string.
std::string objection_to_local(std::string_view name, std::span<const LocalName> seen);

}  // namespace gridstep
