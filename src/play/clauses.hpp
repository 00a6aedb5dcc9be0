#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"

// Taking a condition apart, so as to tell a player what it asks for. It must have compiled.
namespace gridstep {

/// Its parts between each `and`, or each `or`; or all of it, if that is not how it is joined. A
/// formula with no arguments is taken apart too.
std::vector<std::string_view> clauses_of(const Rules& rules, std::string_view condition,
                                         std::string_view joiner);

/// Its tokens in lower case, with a space between each two, and no quotes.
std::string spelled_out(std::string_view clause);

/// A clause such as `self.team.gold ge 13` or `round > 6`.
struct Threshold {
  std::string_view subject;  ///< `self.team.gold`.
  std::string name;          ///< `gold`, in lower case.
  std::string_view bound;    ///< An expression.
  bool is_strict = false;    ///< The bound itself is not enough.
};
std::optional<Threshold> threshold_in(std::string_view clause);

}  // namespace gridstep
