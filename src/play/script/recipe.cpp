#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {

Result<Recipe> parse_recipe(const Rules& rules, std::string_view text) {
  const std::vector<std::string_view> links = split(text, '+');
  if (std::ssize(links) > limits::spell_links)
    return failure(fmt::format("over the limit of {} links in a recipe", limits::spell_links));
  Recipe recipe;
  for (const std::string_view link : links) {
    const std::vector<std::string_view> parts = split(link, '/');
    if (parts.size() != 3)
      return failure(
          fmt::format("a spell link is emission/form/element, not '{}'", shorten(trim(link), 60)));
    const SpellLink& found = recipe.emplace_back(SpellLink{rules.find<EmissionId>(parts[0]),
                                                           rules.find<FormId>(parts[1]),
                                                           rules.find<ElementId>(parts[2])});
    if (!found.emission) return failure(unknown_name(rules, IdKind::emission, parts[0]));
    if (!found.form) return failure(unknown_name(rules, IdKind::form, parts[1]));
    if (!found.element) return failure(unknown_name(rules, IdKind::element, parts[2]));
  }
  return recipe;
}

std::string to_string(const Rules& rules, const Recipe& recipe) {
  std::string text;
  for (const auto& [emission, form, element] : recipe)
    text += fmt::format("{}{}/{}/{}", text.empty() ? "" : "+", rules.name(emission),
                        rules.name(form), rules.name(element));
  return text;
}

}  // namespace gridstep
