#include "io/scenario/elements.hpp"

#include <algorithm>
#include <utility>

#include "model/vocabulary.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

ElementKind noticing(Flags<Notices> notices, ElementKind kind) {
  kind.notices = notices;
  return kind;
}

/// Having one tells the rules nothing of how a unit spends its turn.
template <class T>
ElementKind plain(std::string_view name, Words children = {}) {
  return noticing({}, ElementKind::of<T>(name, children));
}

/// A definition whose description is filled in when it is shown.
template <class T>
ElementKind described(std::string_view name, IdKind defined, Words children = {}) {
  return plain<T>(name, children)
      .defining(noun(defined))
      .where("description", {AttributeType::text_template});
}

struct SlotKind {
  using enum AttributeType;
  const ElementKind& element;
  const Attribute& attribute;

  ValueKind operator()(const std::int32_t*) const { return {integer}; }
  ValueKind operator()(const std::uint64_t*) const { return {integer}; }
  ValueKind operator()(const bool*) const { return {boolean}; }
  ValueKind operator()(const std::optional<bool>*) const { return {boolean}; }
  ValueKind operator()(const Duration*) const { return {duration}; }
  ValueKind operator()(const Range*) const { return {range}; }
  ValueKind operator()(const Cell*) const { return {cell}; }
  ValueKind operator()(const Extent*) const { return {size}; }
  ValueKind operator()(const Border*) const { return {border}; }
  ValueKind operator()(const Recipe*) const { return {recipe}; }
  ValueKind operator()(const Expr*) const { return {expression}; }
  ValueKind operator()(const Condition*) const { return {condition}; }
  ValueKind operator()(const Template*) const { return {text_template}; }
  ValueKind operator()(const Attribute::WordSlot& slot) const {
    return {word, attribute.own_word ? noun(attribute.own_word->kind) : "", slot.many, slot.words};
  }
  ValueKind operator()(const Attribute::IdSlot& slot) const {
    return {id, noun(slot.kind), slot.many};
  }
  ValueKind operator()(const std::string* target) const {
    for (const auto& [name, kind] : element.strings)
      if (name == attribute.name) return kind;
    if (attribute.name == "id" && !element.defines.empty()) return {id, element.defines};
    if (const ProcedureCall* call = element.declaration.call;
        call != nullptr && target == &call->arguments)
      return {expression};
    switch (attribute.asset) {
      case AssetKind::picture: return {picture};
      case AssetKind::sound: return {sound};
      case AssetKind::particles: return {particles};
      default: return {attribute.name == "color" ? color : text};
    }
  }
};

/// Reads the sample that a declaration was made from, which nothing has been read into.
struct SlotDefault {
  const Attribute& attribute;

  std::string operator()(std::int32_t* value) const {
    return *value < attribute.least ? "" : std::to_string(*value);
  }
  std::string operator()(std::uint64_t* value) const { return std::to_string(*value); }
  std::string operator()(bool* value) const { return *value ? "true" : "false"; }
  std::string operator()(const Attribute::WordSlot& slot) const {
    return slot.many || attribute.own_word ? "" : std::string(slot.words[*slot.target]);
  }
  std::string operator()(const auto&) const { return {}; }
};

}  // namespace

std::string default_of(const Attribute& attribute) {
  if (attribute.is_required) return {};
  if (!attribute.fallback.empty()) return std::string(attribute.fallback);
  return std::visit(SlotDefault{attribute}, attribute.slot);
}

Words words(AttributeType) {
  return word_list<
      "integer boolean text duration range cell recipe color expression condition template word id "
      "picture sound particles file size border">;
}
Words words(TextKind) { return word_list<"none prose script rows table">; }

const Attribute* ElementKind::attribute(std::string_view attribute_name) const {
  const auto found = std::ranges::find(declaration.attributes, attribute_name, &Attribute::name);
  return found == declaration.attributes.end() ? nullptr : &*found;
}

ValueKind ElementKind::value_kind(const Attribute& attribute) const {
  return std::visit(SlotKind{*this, attribute}, attribute.slot);
}

bool ElementKind::may_hold(const ElementKind& child) const {
  return child.effect != nullptr ? declaration.holds_effects
                                 : std::ranges::count(children, child.name) > 0;
}

std::vector<ElementKind> element_kinds(const Registry& registry) {
  constexpr Words contents = word_list<
      "include var team terrain map unit-type unit ability state on form element win lose "
      "objective test heights formula procedure event item heap stat step facing turns fog deploy "
      "cell edge table pile">;
  constexpr ValueKind file{AttributeType::file}, filled_in{AttributeType::text_template};
  std::vector<ElementKind> kinds{
      plain<ScenarioTag>("scenario", contents),
      plain<RuleBookTag>("rules", contents),
      plain<IncludeTag>("include").where("file", file),
      described<Var>("var", IdKind::var),
      described<Team>("team", IdKind::team, word_list<"stats wish cards">),
      described<Terrain>("terrain", IdKind::terrain, word_list<"stats modifier forbid on badge">),
      plain<MapTag>("map")
          .sole()
          .holding(TextKind::rows)
          .where("file", file)
          .where("pictures", file)
          .where("project", file),
      described<UnitType>("unit-type", IdKind::unit_type,
                          word_list<"stats slots modifier forbid aura on wish step cards badge">),
      described<Placement>("unit", IdKind::unit_name, word_list<"stats wish cards">),
      plain<StatsTag>("stats").taking_any(noun(IdKind::stat)),
      plain<SlotsTag>("slots").sole(),
      described<Ability>("ability", IdKind::ability, word_list<"cost">),
      plain<Cost>("cost"),
      described<StateKind>("state", IdKind::state, word_list<"modifier forbid aura on step badge">),
      plain<Modifier>("modifier"),
      plain<Ban>("forbid"),
      plain<Aura>("aura"),
      plain<Trigger>("on"),
      described<Form>("form", IdKind::form, word_list<"cost emission">),
      described<EmissionTag>("emission", IdKind::emission),
      described<Element>("element", IdKind::element, word_list<"cost">),
      plain<Ending>("win").where("description", filled_in),
      plain<Ending>("lose").where("description", filled_in),
      plain<Objective>("objective").where("text", filled_in),
      plain<ScriptTest>("test").holding(TextKind::script),
      plain<HeightsTag>("heights").sole().holding(TextKind::rows),
      plain<WishTag>("wish"),
      plain<FormulaTag>("formula")
          .defining(noun(IdKind::formula))
          .where("value", {AttributeType::expression}),
      plain<ProcedureTag>("procedure").defining(noun(IdKind::procedure)),
      described<OwnEvent>("event", IdKind::event),
      described<ItemType>("item", IdKind::item_type,
                          word_list<"stats modifier forbid aura on step badge">),
      plain<Heap>("heap"),
      described<StatTag>("stat", IdKind::stat),
      noticing({Notices::route, Notices::stops}, ElementKind::of<StepRule>("step")),
      noticing({Notices::route}, ElementKind::of<FacingTag>("facing").sole()),
      plain<TurnRules>("turns").sole(),
      noticing({Notices::route, Notices::stops}, ElementKind::of<Fog>("fog").sole()),
      plain<Deployment>("deploy", word_list<"cell">).sole(),
      plain<CellSetting>("cell", word_list<"stats">),
      plain<EdgeSetting>("edge"),
      plain<TableTag>("table").defining(noun(IdKind::table)).holding(TextKind::table),
      described<Pile>("pile", IdKind::pile),
      plain<Cards>("cards"),
      plain<Badge>("badge"),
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
    if (kind.declaration.text != nullptr || kind.declaration.text_template != nullptr)
      kind.text = TextKind::prose;
  }
  return kinds;
}

}  // namespace gridstep
