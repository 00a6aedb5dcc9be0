// Finds the cells that a file names by number. A place that an expression works out is left alone.
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "model/literals.hpp"
#include "model/words.hpp"
#include "tools/editing/operations.hpp"

namespace gridstep::editing {
namespace {

std::string what_stands(const Found& found) {
  if (found->name == "edge") return "an edge";
  if (found->name == "cell")
    return found.parent().is_root() ? "a cell that has an owner or stats" : "a deployment cell";
  const std::string_view name = found->get(found->get("name").empty() ? "id" : "name");
  return name.empty() ? "a " + found->name : fmt::format("the {} {}", found->name, name);
}

class CellMover {
 public:
  CellMover(const Contents& contents, Grid before, Grid after, Cell shift)
      : contents_(contents), before_(before), after_(after), shift_(shift) {}

  Splices in_file(const Found& root) && {
    for (const Found& found : root.family()) {
      const ElementKind* kind = found.kind();
      if (kind == nullptr) continue;
      for (const SourceAttribute& given : found->attributes)
        if (const Attribute* attribute = kind->attribute(given.name))
          in_attribute(found, given,
                       attribute->computed != nullptr ? AttributeType::expression
                                                      : kind->value_kind(*attribute).type);
      if (kind->text == TextKind::script) in_script(found->text);
    }
    return std::move(splices_);
  }

 private:
  void in_attribute(const Found& found, const SourceAttribute& given, AttributeType type) {
    if (type == AttributeType::expression || type == AttributeType::condition) {
      move_along(given.name, given.text, given.text.value);
      return in_expression(given.text);
    }
    if (type == AttributeType::border) return in_border(found, given.text);
    const std::optional<Cell> cell = parse_cell(given.text.value);
    if (type != AttributeType::cell || !cell) return;
    if (given.name == "at") check_stays(found, {*cell, contents_.size_of(found->get("type"))});
    move_pair(given.text, given.text.value);
  }

  void in_border(const Found& found, const SourceText& text) {
    const std::optional<Border> border = parse_border(text.value);
    if (!border) return;
    check_stays(found, border->a);
    check_stays(found, border->b);
    bool is_column = false;
    for (const std::string_view number : split_words(text.value, ",;"))
      move_along((is_column = !is_column) ? "x" : "y", text, number);
  }

  void check_stays(const Found& found, Footprint cells) const {
    if (before_.contains_all(cells) && !after_.contains_all({cells.anchor + shift_, cells.size}))
      throw Refusal{fmt::format("That would cut off {}, at {}. Move or remove it first.",
                                what_stands(found), to_string(cells.anchor))};
  }

  void in_script(const SourceText& script) {
    in_expression(script);
    for (const std::string_view line : split_lines(script.value))
      for (const std::string_view word : split_words(line.substr(0, line.find('('))))
        move_pair(script, word);
  }

  /// Each `cell(3, 4)`, and each comparison such as `ada.x == 3` that is no part of a sum.
  void in_expression(const SourceText& code) {
    const std::string_view text = code.value;
    const std::vector<std::string_view> parts = split_words(text, "(){},:<>=!");
    const auto between = [&](std::size_t from, std::size_t to) {
      const char* const begin = parts[from].data() + parts[from].size();
      return trim({begin, to < parts.size() ? parts[to].data() : text.data() + text.size()});
    };
    const auto is_arithmetic = [&](std::size_t index) {
      return index < parts.size() && parts[index].find_first_of("+-*/%") != std::string_view::npos;
    };
    for (std::size_t at = 0; at + 1 < parts.size(); ++at) {
      if (at + 2 < parts.size() && fold(parts[at]) == "cell" && between(at, at + 1) == "(" &&
          between(at + 1, at + 2) == "," && between(at + 2, at + 3).starts_with(')')) {
        move_along("x", code, parts[at + 1]);
        move_along("y", code, parts[at + 2]);
      }
      const std::size_t dot = parts[at].rfind('.');
      if (dot == std::string_view::npos) continue;
      const bool is_worded = std::ranges::count(word_list<"lt le gt ge">, fold(parts[at + 1])) > 0;
      const std::size_t number = at + (is_worded ? 2 : 1);
      const bool compares =
          is_worded || between(at, number).find_first_of("<>=") == 0 || between(at, number) == "!=";
      if (compares && number < parts.size() && !is_arithmetic(at - 1) && !is_arithmetic(at) &&
          !is_arithmetic(number + 1))
        move_along(fold(parts[at].substr(dot + 1)), code, parts[number]);
    }
  }

  void move_pair(const SourceText& holder, std::string_view pair) {
    if (!parse_cell(pair)) return;
    move_along("x", holder, split(pair, ',')[0]);
    move_along("y", holder, split(pair, ',')[1]);
  }

  /// Does nothing unless the axis is one, and the digits are a number.
  void move_along(std::string_view axis, const SourceText& holder, std::string_view digits) {
    digits = trim(digits);
    const int shift = axis == "x" ? shift_.x : axis == "y" ? shift_.y : 0;
    const std::optional<std::int64_t> number = parse_int(digits);
    if (shift == 0 || !number) return;
    const std::size_t begin = digits.data() - holder.value.data();
    splices_.push_back(
        {holder.span_of(begin, begin + digits.size()), std::to_string(*number + shift)});
  }

  const Contents& contents_;
  Grid before_;
  Grid after_;
  Cell shift_;
  Splices splices_;
};

}  // namespace

Splices moved_cells(const Contents& contents, const Found& root, const Grid& before,
                    const Grid& after, Cell shift) {
  return CellMover(contents, before, after, shift).in_file(root);
}

}  // namespace gridstep::editing
