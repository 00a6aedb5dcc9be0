#include "io/locale/translator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <variant>

#include "core/text.hpp"
#include "io/locale/phrases.hpp"
#include "io/xml/prose.hpp"
#include "model/compiler.hpp"

namespace gridstep {
namespace {

/// An element as a context names it, as in `ability strike`, `on death` or `say ada`.
std::string step_to(const XmlElement& element) {
  for (const std::string_view key : {"id", "event", "who", "name"})
    if (const std::string_view value = trim(element.get(key)); !value.empty())
      return element.name + ' ' + as_one_line(fold(value));
  return element.name;
}

bool is_read_by_players(const Attribute& attribute) {
  return attribute.is_for_players || std::holds_alternative<Template*>(attribute.slot);
}

}  // namespace

Translator::Translator(const Catalog& catalog, std::vector<ElementKind> kinds,
                       const Rules* original)
    : catalog_(catalog), kinds_(std::move(kinds)), original_(original) {
  if (original == nullptr) return;
  for (const Node& node : original->nodes)
    for (const Template* text : {&node.text, &node.description})
      for (const Template::Part& part : text->parts)
        if (part.value) slot_types_.emplace(trim(part.value->text), part.value->type);
}

void Translator::translate(XmlElement& root, const std::string& file) {
  const auto kind = std::ranges::find(kinds_, root.name, &ElementKind::name);
  if (kind == kinds_.end()) return;
  file_ = file;
  root_ =
      root.name == "scenario" || root.name == "campaign" || root.name == "rules" ? &root : nullptr;
  repeats_.clear();
  translate(root, *kind, {});
}

/// A context names only the elements that have an id or an event, and no file or line, so it stays
/// the same when a text is moved, or is wrapped in an `<if>`.
void Translator::translate(XmlElement& element, const ElementKind& kind,
                           const std::string& within) {
  const bool is_root = &element == root_;
  const std::string context = is_root ? element.name : within + step_to(element);
  const Declaration& declared = kind.declaration;
  if (declared.text_template != nullptr || declared.text_is_for_players)
    look_up({.context = context,
             .text = without_layout(element.text, 2),
             .comment = fmt::format("The text of <{}>. {}", kind.name, declared.help),
             .line = element.line},
            element.text);
  // Players never meet a rule book's own name.
  for (const Attribute& attribute : declared.attributes)
    if (is_read_by_players(attribute) && kind.name != "rules")
      translate_attribute(element, kind, attribute, context);

  const bool is_landmark = !is_root && (element.attribute("id") != nullptr || element.name == "on");
  for (XmlElement& child : element.children) {
    const auto held = std::ranges::find_if(kinds_, [&](const ElementKind& each) {
      return each.name == child.name && kind.may_hold(each);
    });
    if (held != kinds_.end()) translate(child, *held, is_landmark ? context + " > " : within);
  }
}

void Translator::translate_attribute(XmlElement& element, const ElementKind& kind,
                                     const Attribute& attribute, const std::string& context) {
  const auto given = std::ranges::find(element.attributes, attribute.name, &XmlAttribute::name);
  const bool is_given = given != element.attributes.end();
  PlayerText text{.context = fmt::format("{}: {}", context, attribute.name),
                  .text = without_layout(element.get(attribute.name), 1),
                  .comment = fmt::format("Of <{}>. {}", kind.name, attribute.help),
                  .line = is_given ? given->line : element.line};
  if (attribute.name == "name" && (text.text.empty() || text.text == trim(element.get("id"))))
    text.text = default_name(element, kind);
  // A speaker who is no unit is known by name, which must then be the same everywhere.
  if (attribute.name == "name" && kind.attribute("who") != nullptr) {
    text.context = "speaker";
    repeats_.erase({text.context, text.text});
  }
  std::string words;
  look_up(std::move(text), words);
  if (words.empty()) return;
  if (is_given)
    given->value = std::move(words);
  else
    element.attributes.push_back({std::string(attribute.name), std::move(words), element.line});
}

/// Empty for a scenario's definitions, which `finish` names, and for a campaign's battle, which
/// has its scenario's name.
std::string Translator::default_name(const XmlElement& element, const ElementKind& kind) const {
  if (&element == root_)
    return element.get("name").empty() ? std::filesystem::path(file_).stem().string()
                                       : std::string(trim(element.get("name")));
  if (original_ != nullptr && kind.effect == nullptr) return {};
  if (element.attribute("file") != nullptr && element.get("name").empty()) return {};
  return readable(trim(element.get("id")));
}

void Translator::look_up(PlayerText text, std::string& words) {
  if (text.text.empty()) return;
  text.file = file_;
  text.repeat = repeats_[{text.context, text.text}]++;
  if (const std::string count = catalog_.is_listening() ? count_slot(text.text) : "";
      !count.empty()) {
    text.one = text.text;
    text.comment += fmt::format("\nIts forms go by {}.", count);
  }
  const Message* const message = catalog_.find(text);
  if (message != nullptr) words = message->words();
}

std::string Translator::count_slot(std::string_view text) const {
  Template shape;
  for (const std::string_view slot : slots_in(text)) {
    Expression value{.type = ValueType::unknown, .text = std::string(slot)};
    const std::string_view inside = trim(slot.substr(1, slot.size() - 2));
    // A campaign's file has no rules to ask, and a local is known only where it stands.
    if (original_ == nullptr)
      value.type = ValueType::number;
    else if (const auto known = slot_types_.find(inside); known != slot_types_.end())
      value.type = known->second;
    else if (const auto compiled = compile(*original_, inside, {.warnings = false}))
      value.type = compiled->type;
    const auto before = static_cast<std::size_t>(slot.data() - text.data());
    shape.parts.push_back(
        {std::string(text.substr(0, before)), std::make_shared<Expression>(value)});
    text.remove_prefix(before + slot.size());
  }
  shape.parts.push_back({std::string(text), nullptr});
  const auto count = count_in(shape);
  return count ? count->text : "";
}

void Translator::name_after_id(std::string_view element, std::string_view id, Location where,
                               Looks& looks) {
  if (!looks.name.empty() && looks.name != id) return;
  file_ = original_->sources[where.source].path;
  repeats_.clear();
  look_up({.context = fmt::format("{} {}: name", element, fold(id)),
           .text = readable(id),
           .comment = fmt::format("Of <{}>. The name that players see.", element),
           .line = where.line,
           .is_made_from_id = true},
          looks.name);
}

void Translator::finish(Rules& rules) {
  const auto name_all = [&](std::string_view element, auto& table) {
    for (Definition& each : table) name_after_id(element, each.id, each.where, each.looks);
  };
  // The two teams of a scenario that has none are named by the interface.
  for (Team& team : rules.teams)
    if (team.where.line == 0)
      team.looks.name = word_phrase("team." + team.id, {team.looks.name}, {}, &catalog_);
  name_all("team", rules.teams);
  name_all("terrain", rules.terrains);
  name_all("unit-type", rules.unit_types);
  name_all("ability", rules.abilities);
  name_all("state", rules.states);
  name_all("item", rules.item_types);
  name_all("form", rules.forms);
  name_all("emission", rules.emissions);
  name_all("element", rules.elements);
  for (Var& var : rules.vars)
    if (var.shown) name_after_id("var", var.id, var.where, var.looks);
  for (const StatId id : rules.stats.ids())
    name_after_id("stat", rules.name(id), rules.stats[id].where, rules.stats[id].looks);

  for (const UnitId id : rules.placements.ids()) {
    Placement& unit = rules.placements[id];
    const std::string& written = original_->placements[id].looks.name;
    if (written.empty() || unit.looks.name != written) continue;
    // A campaign's recruit keeps the name of its type.
    if (written == original_->unit_types[unit.type].looks.name)
      unit.looks.name = rules.unit_types[unit.type].looks.name;
    else
      name_after_id("unit", unit.id, unit.where, unit.looks);
  }
}

}  // namespace gridstep
