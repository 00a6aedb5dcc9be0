// Spells, whose parts are all data: a recipe only says which effects run, and in what order.
#include "effects/spells.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "effects/effects.hpp"
#include "sim/legality.hpp"

namespace gridstep {
namespace {

struct Spell {
  static constexpr std::string_view name = "spell";
  struct Attributes {
    Recipe recipe;
    Composer composer;

    void declare(Declaration& declare) {
      declare.help =
          "Casts a fixed recipe, or one that the player composes from some forms and elements.";
      declare.may = {May::read_place};
      declare("recipe", recipe, "Links of emission/form/element, joined by `+`.");
      declare("forms", composer.forms, "The forms that the player may choose from.")
          .brought_about();
      declare("elements", composer.elements, "The elements that the player may choose from.")
          .brought_about();
      declare("links", composer.links, "The most links that the player may join; 1 by default.")
          .between(1, limits::spell_links);
    }
    std::string settle(Rules& rules, NodeId node) const {
      rules.nodes[node].casts_links = true;
      const AbilityId ability = rules.nodes[rules.root_of(node)].ability;
      const bool has_parts = composer || !composer.forms.empty() || !composer.elements.empty();
      if (recipe.empty() ? composer.forms.empty() || composer.elements.empty() : has_parts)
        return "<spell> takes either a 'recipe', or 'forms', 'elements' and 'links'";
      for (const SpellLink& link : recipe)
        if (!rules.forms[link.form].effects(link.emission))
          return fmt::format("form '{}' has no emission '{}'", rules.name(link.form),
                             rules.name(link.emission));
      for (const SpellLink& link : recipe) {
        rules.nodes[node].brings_about.push_back({IdKind::form, link.form.index});
        rules.nodes[node].brings_about.push_back({IdKind::element, link.element.index});
      }
      if (ability) add_link_costs(rules, recipe, rules.abilities[ability].costs);
      if (!recipe.empty()) return {};
      if (!ability) return "only in an <ability> can a player compose a <spell>; give a 'recipe'";
      Composer& offered = rules.abilities[ability].composer;
      if (offered) return "an ability can hold only one <spell> that the player composes";
      offered = {composer.forms, composer.elements, std::max(composer.links, 1)};
      return {};
    }
  };

  bool operator()(Context& battle) const;
};

void cast_running_link(Context& battle) {
  const SpellLink link = running_link(battle);
  if (!link.form) return;
  battle.scope().tags.element = {};
  if (const NodeId effects = battle.rules().forms[link.form].effects(link.emission))
    battle.run_children(battle.scope(), effects);
}

bool Spell::operator()(Context& battle) const {
  battle.scope().spell = battle.node();
  battle.scope().link = 0;
  cast_running_link(battle);
  return true;
}

struct TouchWithElement {
  static constexpr std::string_view name = "touch";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help =
          "Runs the link's element on the focus and target, tagged with the element's id.";
      declare.may = {};
    }
    static std::string settle(Rules& rules, NodeId node) {
      return rules.nodes[rules.root_of(node)].element == "emission"
                 ? ""
                 : "<touch> belongs in an <emission>";
    }
  };

  bool operator()(Context& battle) const {
    const SpellLink link = running_link(battle);
    if (!link.element) return true;
    Scope& scope = battle.scope();
    battle.emit(events::Touched{scope.focus, scope.origin, link});
    scope.tags = scope.tags.passed_on();
    scope.tags.element = link.element;
    battle.run_children(scope, battle.rules().elements[link.element].effects);
    return true;
  }
};

struct Next {
  static constexpr std::string_view name = "next";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help =
          "Casts the following link, if there is one, from the focus and with the heading kept.";
      declare.may = {May::read_place};
    }
    static std::string settle(Rules& rules, NodeId node) {
      const std::string_view root = rules.nodes[rules.root_of(node)].element;
      return root == "emission" || root == "element"
                 ? ""
                 : "<next> belongs in an <emission> or an <element>";
    }
  };

  bool operator()(Context& battle) const {
    Scope& scope = battle.scope();
    ++scope.link;
    scope.origin = scope.centre = scope.focus;
    scope.target = battle.unit_at(scope.focus);
    scope.fixed_heading = true;
    cast_running_link(battle);
    return true;
  }
};

}  // namespace

SpellLink running_link(Context& battle) {
  const Scope& scope = battle.scope();
  if (!scope.spell) return {};
  const Node& spell = battle.rules().nodes[scope.spell];
  const Recipe& fixed = static_cast<const Spell::Attributes*>(spell.attributes.get())->recipe;
  const Recipe& recipe = fixed.empty() ? battle.cast().recipe : fixed;
  return scope.link >= 0 && scope.link < std::ssize(recipe) ? recipe[scope.link] : SpellLink();
}

void add_spell_effects(Registry& registry) {
  registry.add_effects<Spell, TouchWithElement, Next>();
}

}  // namespace gridstep
