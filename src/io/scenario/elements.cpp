#include "io/scenario/elements.hpp"

#include <utility>

#include "model/words.hpp"

namespace gridstep {
namespace {

template <class T>
ElementKind kind_of(std::string_view name, Words children = {}) {
  const auto sample = std::make_shared<T>();
  ElementKind kind{name, children, {}, sample};
  declare(kind.declaration, *sample);
  return kind;
}

ElementKind noticing(Flags<Notices> notices, ElementKind kind) {
  kind.notices = notices;
  return kind;
}

/// Having one tells the rules nothing of how a unit spends its turn.
template <class T>
ElementKind plain(std::string_view name, Words children = {}) {
  return noticing({}, kind_of<T>(name, children));
}

}  // namespace

std::vector<ElementKind> element_kinds(const Registry& registry) {
  constexpr Words contents = word_list<
      "include var team terrain map unit-type unit ability state on form element win lose "
      "objective test heights formula procedure event item heap stat step facing turns fog deploy">;
  std::vector<ElementKind> kinds{
      plain<ScenarioTag>("scenario", contents),
      plain<RuleBookTag>("rules", contents),
      plain<IncludeTag>("include"),
      plain<Var>("var"),
      plain<Team>("team", word_list<"stats wish">),
      plain<Terrain>("terrain", word_list<"stats modifier forbid on">),
      plain<MapTag>("map"),
      plain<UnitType>("unit-type", word_list<"stats slots modifier forbid aura on wish step">),
      plain<Placement>("unit", word_list<"stats wish">),
      plain<StatsTag>("stats"),
      plain<SlotsTag>("slots"),
      plain<Ability>("ability", word_list<"cost">),
      plain<Cost>("cost"),
      plain<StateKind>("state", word_list<"modifier forbid aura on step">),
      plain<Modifier>("modifier"),
      plain<Ban>("forbid"),
      plain<Aura>("aura"),
      plain<Trigger>("on"),
      plain<Form>("form", word_list<"cost emission">),
      plain<EmissionTag>("emission"),
      plain<Element>("element", word_list<"cost">),
      plain<Ending>("win"),
      plain<Ending>("lose"),
      plain<Objective>("objective"),
      plain<ScriptTest>("test"),
      plain<HeightsTag>("heights"),
      plain<WishTag>("wish"),
      plain<FormulaTag>("formula"),
      plain<ProcedureTag>("procedure"),
      plain<OwnEvent>("event"),
      plain<ItemType>("item", word_list<"stats modifier forbid aura on step">),
      plain<Heap>("heap"),
      plain<StatTag>("stat"),
      noticing({Notices::route, Notices::stops}, kind_of<StepRule>("step")),
      noticing({Notices::route}, kind_of<FacingTag>("facing")),
      plain<TurnRules>("turns"),
      noticing({Notices::route, Notices::stops}, kind_of<Fog>("fog")),
      plain<Deployment>("deploy", word_list<"cell">),
      plain<CellTag>("cell"),
  };
  // A program's effect hides a built-in element.
  std::erase_if(kinds,
                [&](const ElementKind& kind) { return registry.effect(kind.name) != nullptr; });
  for (const EffectKind& effect : registry.effects()) {
    ElementKind& kind = kinds.emplace_back(ElementKind{effect.step->name});
    kind.sample = effect.create(kind.declaration);
    kind.effect = &effect;
    kind.notices = {};
    if (kind.declaration.costs != nullptr) kind.children = word_list<"cost">;
  }
  return kinds;
}

}  // namespace gridstep
