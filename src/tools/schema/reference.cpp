#include <fmt/format.h>

#include <algorithm>

#include "io/scenario/elements.hpp"
#include "model/kinds.hpp"
#include "model/vocabulary.hpp"
#include "tools/schema/schema.hpp"

namespace gridstep {
namespace {

/// Says what an attribute takes.
struct UsageWriter {
  const Attribute& attribute;

  std::string operator()(const std::int32_t*) const {
    const bool has_floor = attribute.least != std::numeric_limits<std::int32_t>::min();
    return has_floor ? fmt::format("integer from {}", attribute.least) : "integer";
  }
  std::string operator()(const std::uint64_t*) const { return "integer from 0"; }
  std::string operator()(const bool*) const { return "boolean"; }
  std::string operator()(const std::optional<bool>*) const { return "boolean"; }
  std::string operator()(const std::string*) const { return "text"; }
  std::string operator()(const Duration*) const { return "time"; }
  std::string operator()(const Range*) const { return "range"; }
  std::string operator()(const Extent*) const { return "size"; }
  std::string operator()(const Border*) const { return "two cells"; }
  std::string operator()(const Cell*) const { return "cell"; }
  std::string operator()(const Recipe*) const { return "recipe"; }
  std::string operator()(const Expr*) const {
    return attribute.rolls_dice ? "expression" : "expression, no dice";
  }
  std::string operator()(const Who*) const { return "unit"; }
  std::string operator()(const Which*) const { return kind_noun(attribute.kinds); }
  std::string operator()(const Template*) const { return "text with `{EXPR}`"; }
  std::string operator()(const Attribute::WordSlot& slot) const {
    return fmt::format("{}`{}`", slot.many ? "list of " : "", fmt::join(slot.words, "` `"));
  }
  std::string operator()(const Attribute::IdSlot& slot) const {
    return fmt::format("{}{}{}", noun(slot.kind), slot.many ? " list" : "",
                       attribute.computed != nullptr ? " or `{EXPR}`" : "");
  }
};

std::string link_to(std::string_view element) { return fmt::format("[`<{0}>`](#{0})", element); }

bool is_common_look(const ElementKind& kind, std::string_view name) {
  return kind.effect == nullptr &&
         std::ranges::count(kind.declaration.attributes, "icon", &Attribute::name) > 0 &&
         (name == "name" || name == "description" || name == "icon" || name == "sprite" ||
          name == "color");
}

std::string table_of(const ElementKind& kind, bool common_looks) {
  std::string rows;
  for (const Attribute& attribute : kind.declaration.attributes) {
    if (is_common_look(kind, attribute.name) != common_looks) continue;
    std::string otherwise = default_of(attribute);
    if (!otherwise.empty()) otherwise = fmt::format("`{}`", otherwise);
    rows += fmt::format("| `{}` | {} | {} | {} |\n", attribute.name,
                        std::visit(UsageWriter{attribute}, attribute.slot),
                        attribute.is_required ? "required" : otherwise, attribute.help);
  }
  return rows.empty() ? ""
                      : "\n| Attribute | Takes | Default | Meaning |\n|---|---|---|---|\n" + rows;
}

std::string section_of(const ElementKind& kind) {
  std::vector<std::string> held;
  for (const std::string_view child : kind.children) held.push_back(link_to(child));
  if (kind.declaration.holds_effects) held.emplace_back("[effects](#effects)");
  if (kind.declaration.text != nullptr || kind.declaration.text_template != nullptr)
    held.emplace_back("text");
  std::string text = fmt::format("\n### {}\n\n{}", kind.name, kind.declaration.help);
  if (!held.empty()) text += fmt::format("\nIt holds {}.", fmt::join(held, ", "));
  if (is_common_look(kind, "icon")) text += "\nIt takes [looks](#looks).";
  return text + "\n" + table_of(kind, false);
}

std::string_view parameter_name(ValueType type) {
  switch (type) {
    case ValueType::unit: return "unit";
    case ValueType::state: return "'state'";
    case ValueType::ability: return "'ability'";
    case ValueType::team: return "'team'";
    case ValueType::tag: return "'tag'";
    case ValueType::state_or_tag: return "'state or tag'";
    case ValueType::slot: return "'slot'";
    case ValueType::pile: return "'pile'";
    case ValueType::party: return "unit or team";
    case ValueType::team_name: return "team";
    case ValueType::name: return "name";
    case ValueType::cell: return "cell";
    case ValueType::item: return "item";
    case ValueType::holder: return "holder";
    case ValueType::place: return "unit or cell";
    case ValueType::tagged_thing: return "unit or cell or item";
    default: return "n";
  }
}

std::string parameter_list(const std::vector<ValueType>& types) {
  std::vector<std::string_view> names(types.size());
  std::ranges::transform(types, names.begin(), parameter_name);
  return fmt::to_string(fmt::join(names, ", "));
}

std::string loops_section() {
  std::string text = "\n## Loops\n\n| Loop | Gives |\n|---|---|\n";
  for (const BuiltInWord& loop : built_in_loops())
    text += fmt::format("| `{}(v: EXPR)` | {} |\n", loop.word, loop.help);
  text += "\n| In place of `v` | Goes through |\n|---|---|\n";
  for (const BuiltInRange& range : built_in_ranges())
    text += fmt::format(
        "| `v in {}{}` | {} |\n", range.word,
        range.parameters.empty() ? "" : '(' + parameter_list(range.parameters) + ')', range.help);
  return text;
}

}  // namespace

std::string reference_page(const Registry& registry) {
  const std::vector<ElementKind> kinds = element_kinds(registry);
  std::string page =
      "# Reference\n\n"
      "Every element and attribute of a scenario. `gridstep schema --reference` writes this page "
      "from the\n"
      "loader's declarations. [The language](language.md) gives the rules that tie them "
      "together.\n";
  for (const bool effects : {false, true}) {
    std::string links, sections;
    for (const ElementKind& kind : kinds) {
      if ((kind.effect != nullptr) != effects) continue;
      links += link_to(kind.name) + "\n";
      sections += section_of(kind);
    }
    page += fmt::format("\n## {}\n\n{}{}", effects ? "Effects" : "Elements", links, sections);
  }
  page += "\n## Looks\n\nThese never change a result.\n" + table_of(kinds.front(), true);
  page += "\n## Functions\n\n| Function | Gives |\n|---|---|\n";
  for (const Function& function : registry.functions())
    page += fmt::format("| `{}({}{})` | {} |\n", function.name, parameter_list(function.parameters),
                        function.repeats_last ? ", …" : "", function.help);
  page += loops_section();
  page += "\n## Computer players\n\n| `ai` | Plays |\n|---|---|\n";
  for (const PlayerKind& player : registry.players())
    page += fmt::format("| `{}` | {} |\n", player.name, player.help);
  return page;
}

}  // namespace gridstep
