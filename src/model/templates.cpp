// Text that holds expressions.

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "model/compiler.hpp"
#include "model/lexer.hpp"
#include "model/plurals.hpp"

namespace gridstep {
namespace {

Result<Template> compile_form(const Rules& rules, std::string_view text, CompileOptions options) {
  options.wanted = CompileOptions::Wanted::anything;
  options.dice = false;
  Template made{std::vector<Template::Part>(1)};
  Diagnostics warnings;
  const auto warn = [&](const std::string& cause) {
    if (warnings.empty())
      warnings.push_back(
          {.message = cause + ", so it is shown as written; {{ is a plain brace", .warning = true});
  };
  while (!text.empty()) {
    std::string& plain = made.parts.back().text;
    const std::string_view piece = first_piece_of_template(text);
    text.remove_prefix(piece.size());
    if (piece.size() == 1 || piece == "{{") {
      if (piece == "{") warn("a { is not closed");
      plain += piece.front();
    } else if (auto value = compile(rules, piece.substr(1, piece.size() - 2), options)) {
      made.parts.back().value = std::make_shared<const Expression>(std::move(*value));
      made.parts.emplace_back();
    } else {
      warn(value.diagnostics().front().message);
      plain += piece;
    }
  }
  return {std::move(made), std::move(warnings)};
}

}  // namespace

Result<Template> compile_template(const Rules& rules, std::string_view text,
                                  CompileOptions options) {
  Result<Template> made = compile_form(rules, text, options);
  if (!rules.plurals) return made;
  const auto found = rules.plurals->by_common_form.find(text);
  if (found == rules.plurals->by_common_form.end()) return made;
  // The author's text says which number counts, since a translation may put them in another order.
  const auto& [original, rule, forms] = found->second;
  Template::Plural plural{rule, count_in(*compile_form(rules, original, options))};
  for (const std::string& form : forms) plural.forms.push_back(*compile_form(rules, form, options));
  if (plural.count) made->plural = std::make_shared<const Template::Plural>(std::move(plural));
  return made;
}

std::vector<std::string_view> split_arguments(std::string_view text) {
  std::vector<std::string_view> arguments;
  if (trim(text).empty()) return arguments;
  std::size_t start = 0;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\'') quoted = !quoted;
    if (quoted) continue;
    if (text[at] == '(') ++depth;
    if (text[at] == ')') --depth;
    if (text[at] != ',' || depth != 0) continue;
    arguments.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  arguments.push_back(text.substr(start));
  return arguments;
}

}  // namespace gridstep
