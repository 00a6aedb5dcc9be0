#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/model/registry.hpp"
#include "gridstep/model/rules.hpp"

// Every element of a scenario file. These declarations drive the loader, the XSD and the reference.
namespace gridstep {

constexpr std::int32_t newest_format = 1;

// What is read from the elements that have no struct of their own in the rules.
struct RuleBookTag {
  std::int32_t format = 0;
  Looks looks;
};
struct ScenarioTag : RuleBookTag {
  std::string id;
  std::string language;
  std::uint64_t seed = 1;
  bool fresh_seed = false;
  std::int32_t max_rounds = 0;
  UndoPolicy undo{};
  Judge judge{};
};
struct IncludeTag {
  std::string file;
};
enum class Neighbours : std::uint8_t { four, six, eight };
Words words(Neighbours);
/// In the order of the hexagonal `Tiling`s.
enum class Stagger : std::uint8_t { odd_columns, even_columns, odd_rows, even_rows };
Words words(Stagger);
struct HeightsTag {
  std::string rows;
};
struct WishTag {
  Expr value;
};
struct MapTag {
  Neighbours neighbours{};
  Stagger stagger{};
  MapView view{};
  std::string file;
  std::string pictures;
  std::string project;
  std::string rows;
};
struct FormulaTag {
  std::string id;
  std::string description;
  std::string arguments;
  std::string value;
};
struct ProcedureTag {
  std::string id;
  std::string description;
  std::string arguments;
};
struct StatTag {
  StatId id;
  Looks looks;
  Condition shown;
  bool secret = false;
};
struct TableTag {
  std::string id;
  std::string description;
  std::string columns;
  std::int32_t fallback = 0;
  std::string rows;
};
struct FacingTag {};
struct SlotsTag {
  std::int32_t count = 0;
};
struct StatsTag {};
struct EmissionTag : Definition {};

void declare(Declaration& declare, RuleBookTag& book);
void declare(Declaration& declare, ScenarioTag& scenario);
void declare(Declaration& declare, IncludeTag& include);
void declare(Declaration& declare, MapTag& map);
void declare(Declaration& declare, HeightsTag& heights);
void declare(Declaration& declare, WishTag& wish);
void declare(Declaration& declare, SlotsTag& slots);
void declare(Declaration& declare, StatsTag& stats);
void declare(Declaration& declare, EmissionTag& emission);
void declare(Declaration& declare, Var& var);
void declare(Declaration& declare, StepRule& rule);
void declare(Declaration& declare, FacingTag& facing);
void declare(Declaration& declare, TurnRules& turns);
void declare(Declaration& declare, Fog& fog);
void declare(Declaration& declare, Deployment& deployment);
void declare(Declaration& declare, CellSetting& cell);
void declare(Declaration& declare, EdgeSetting& edge);
void declare(Declaration& declare, TableTag& table);
void declare(Declaration& declare, Pile& pile);
void declare(Declaration& declare, Cards& cards);
void declare(Declaration& declare, Badge& badge);

void declare(Declaration& declare, FormulaTag& formula);
void declare(Declaration& declare, ProcedureTag& procedure);
void declare(Declaration& declare, StatTag& stat);
void declare(Declaration& declare, OwnEvent& event);
void declare(Declaration& declare, ItemType& type);
void declare(Declaration& declare, Heap& heap);

void declare(Declaration& declare, Team& team);
void declare(Declaration& declare, Terrain& terrain);
void declare(Declaration& declare, UnitType& type);
void declare(Declaration& declare, Placement& unit);
void declare(Declaration& declare, Ability& ability);
void declare(Declaration& declare, Cost& cost);
void declare(Declaration& declare, StateKind& state);
void declare(Declaration& declare, Modifier& modifier);
void declare(Declaration& declare, Ban& ban);
void declare(Declaration& declare, Aura& aura);
void declare(Declaration& declare, Trigger& trigger);
void declare(Declaration& declare, Form& form);
void declare(Declaration& declare, Element& element);
void declare(Declaration& declare, Ending& ending);
void declare(Declaration& declare, Objective& objective);
void declare(Declaration& declare, ScriptTest& test);

/// What an attribute's value is, as an editor sees it.
enum class AttributeType : std::uint8_t {
  integer,
  boolean,
  text,
  duration,
  range,
  cell,
  recipe,
  color,
  expression,
  condition,
  text_template,
  word,
  id,
  picture,
  sound,
  particles,
  file,
  size,
  border,
};
Words words(AttributeType);

struct ValueKind {
  AttributeType type = AttributeType::text;
  /// What messages call the ids that it takes, such as `unit-type`. A `word` may take ids too.
  std::string_view names;
  bool many = false;  ///< It is a list of words or ids.
  Words words;
};

/// What leaving an attribute out means, as it would be written; empty if it cannot be.
std::string default_of(const Attribute& attribute);

/// What an element's own text is.
enum class TextKind : std::uint8_t { none, prose, script, rows, table };
Words words(TextKind);

struct ElementKind {
  std::string_view name;
  Words children;  ///< Besides effects, which `declaration` speaks for.
  Declaration declaration;
  std::shared_ptr<void> sample;  ///< What the declaration's slots point into.
  const EffectKind* effect = nullptr;
  /// What having one lets the rules notice, apart from what its expressions, its event, its action
  /// or its `Declaration::may` say for themselves.
  Flags<Notices> notices = Flags<Notices>::all();

  std::string_view defines;  ///< What messages call the name that its `id` makes, if it makes one.
  bool is_sole = false;      ///< A parent has at most one.
  TextKind text = TextKind::none;
  /// It takes any attribute that is named after an id of this kind, with a whole number.
  std::string_view attributes_from;
  /// The attributes that are read as strings, and are given their meaning later.
  std::vector<std::pair<std::string_view, ValueKind>> strings;

  /// Null if it declares none of that name.
  const Attribute* attribute(std::string_view attribute_name) const;
  ValueKind value_kind(const Attribute& attribute) const;
  bool may_hold(const ElementKind& child) const;

  /// The element that a `T` is read from.
  template <class T>
  static ElementKind of(std::string_view name, Words children = {}) {
    const auto sample = std::make_shared<T>();
    ElementKind kind{name, children, {}, sample};
    declare(kind.declaration, *sample);
    return kind;
  }
  ElementKind defining(std::string_view noun) && { return defines = noun, std::move(*this); }
  ElementKind sole() && { return is_sole = true, std::move(*this); }
  ElementKind holding(TextKind held) && { return text = held, std::move(*this); }
  ElementKind taking_any(std::string_view noun) && {
    return attributes_from = noun, std::move(*this);
  }
  ElementKind where(std::string_view attribute_name, ValueKind is) && {
    return strings.emplace_back(attribute_name, is), std::move(*this);
  }
};

/// The elements that make up a file, and then the registry's effects.
std::vector<ElementKind> element_kinds(const Registry& registry);

}  // namespace gridstep
