#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "io/scenario/elements.hpp"

namespace gridstep {

/// The elements that one sort of file may hold, from the loader's own declarations.
class Grammar {
 public:
  /// A campaign's for `campaign`, and otherwise that of scenarios and rule books.
  static const Grammar& of_root(std::string_view root);

  const std::vector<ElementKind>& kinds() const { return kinds_; }
  const ElementKind* find(std::string_view name) const;
  /// What may stand directly inside an element, effects included.
  std::vector<const ElementKind*> children_of(const ElementKind& parent) const;

 private:
  explicit Grammar(std::vector<ElementKind> kinds) : kinds_(std::move(kinds)) {}

  std::vector<ElementKind> kinds_;
};

/// Whether an `{EXPR}` is written in place of an id, though it may still lack its end.
bool is_computed(const Attribute& attribute, std::string_view value);

struct SourceElement;
struct SourceText;
/// The cells of each row of a `<table>`, as views into its text.
std::vector<std::vector<std::string_view>> table_rows(const SourceElement& table);
/// The keys of its columns and rows that are not numbers, each with the text that it is a view of.
std::vector<std::pair<const SourceText*, std::string_view>> table_keys(const SourceElement& table);

class SourceDocument;
/// Whether its root has a format that is later than these grammars.
bool is_of_newer_format(const SourceDocument& document);

}  // namespace gridstep
