#include "view/battle/recipes.hpp"

#include "gridstep/play/choosing.hpp"
#include "gridstep/play/script.hpp"
#include "sim/legality.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {

const Definition& last_part(const Rules& rules, SpellLink link) {
  if (link.element) return rules.elements[link.element];
  if (link.form) return rules.forms[link.form];
  return rules.emissions[link.emission];
}

Sprite icon_of_part(Painter& painter, const Rules& rules, const Definition& part) {
  return icon_of(painter, rules, part, "weave");
}

std::string say_link(const Skin& skin, const Rules& rules, SpellLink link) {
  std::string text;
  if (link.emission) text = name_of(skin, rules, link.emission);
  if (link.form) append(text, name_of(rules.forms[link.form]), " · ");
  if (link.element) append(text, name_of(rules.elements[link.element]), " · ");
  return text;
}

std::string say_recipe(const Skin& skin, const Rules& rules, const Recipe& recipe) {
  std::string text;
  for (const SpellLink& link : recipe) {
    append(text,
           skin.say("composer.link_name", {{"element", name_of(rules.elements[link.element])},
                                           {"form", name_of(rules.forms[link.form])}}),
           " + ");
  }
  return text;
}

Command made_whole(const Rules& rules, Command draft) {
  while (!is_whole(draft.recipe)) {
    const auto parts = next_parts(rules, draft);
    if (parts.empty()) break;
    draft = with_part(std::move(draft), parts.front());
  }
  return draft;
}

KeptRecipe keep(const Rules& rules, const Command& use, std::string name) {
  return {std::move(name), rules.name(use.ability), to_string(rules, use.recipe)};
}

Recipe recall(const Rules& rules, AbilityId ability, const KeptRecipe& kept) {
  if (rules.find<AbilityId>(kept.ability) != ability) return {};
  const auto recipe = parse_recipe(rules, kept.recipe);
  return recipe && check_recipe(rules, rules.abilities[ability].composer, *recipe) ? *recipe
                                                                                   : Recipe{};
}

}  // namespace gridstep::view
