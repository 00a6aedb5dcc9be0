#include "io/scenario/elements.hpp"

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

}  // namespace

std::vector<ElementKind> element_kinds(const Registry& registry) {
  constexpr Words contents = word_list<
      "include var team terrain map unit-type unit ability state on form element win lose "
      "objective test heights formula procedure event item heap stat step facing turns fog deploy">;
  std::vector<ElementKind> kinds{
      kind_of<ScenarioTag>("scenario", contents),
      kind_of<RuleBookTag>("rules", contents),
      kind_of<IncludeTag>("include"),
      kind_of<Var>("var"),
      kind_of<Team>("team", word_list<"stats wish">),
      kind_of<Terrain>("terrain", word_list<"stats modifier forbid on">),
      kind_of<MapTag>("map"),
      kind_of<UnitType>("unit-type", word_list<"stats slots modifier forbid aura on wish step">),
      kind_of<Placement>("unit", word_list<"stats wish">),
      kind_of<StatsTag>("stats"),
      kind_of<SlotsTag>("slots"),
      kind_of<Ability>("ability", word_list<"cost">),
      kind_of<Cost>("cost"),
      kind_of<StateKind>("state", word_list<"modifier forbid aura on step">),
      kind_of<Modifier>("modifier"),
      kind_of<Ban>("forbid"),
      kind_of<Aura>("aura"),
      kind_of<Trigger>("on"),
      kind_of<Form>("form", word_list<"cost emission">),
      kind_of<EmissionTag>("emission"),
      kind_of<Element>("element", word_list<"cost">),
      kind_of<Ending>("win"),
      kind_of<Ending>("lose"),
      kind_of<Objective>("objective"),
      kind_of<ScriptTest>("test"),
  };
  // These came after release 1.0, and so give way to a program's effect of the same name.
  for (const ElementKind& later : {
           kind_of<HeightsTag>("heights"),
           kind_of<WishTag>("wish"),
           kind_of<FormulaTag>("formula"),
           kind_of<ProcedureTag>("procedure"),
           kind_of<OwnEvent>("event"),
           kind_of<ItemType>("item", word_list<"stats modifier forbid aura on step">),
           kind_of<Heap>("heap"),
           kind_of<StatTag>("stat"),
           kind_of<StepRule>("step"),
           kind_of<FacingTag>("facing"),
           kind_of<TurnRules>("turns"),
           kind_of<Fog>("fog"),
           kind_of<Deployment>("deploy", word_list<"cell">),
           kind_of<CellTag>("cell"),
       })
    if (registry.effect(later.name) == nullptr) kinds.push_back(later);
  for (const EffectKind& effect : registry.effects()) {
    ElementKind& kind = kinds.emplace_back(ElementKind{effect.step->name});
    kind.sample = effect.create(kind.declaration);
    kind.effect = &effect;
    if (kind.declaration.costs != nullptr) kind.children = word_list<"cost">;
  }
  return kinds;
}

}  // namespace gridstep
