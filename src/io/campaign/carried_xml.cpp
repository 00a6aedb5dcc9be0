#include "io/campaign/carried_xml.hpp"

#include <fmt/core.h>

#include <limits>

#include "io/xml/fields.hpp"

namespace gridstep {
namespace {

std::string element_text(const std::string& indent, std::string_view tag,
                         std::string_view attributes, std::string_view children = {}) {
  if (children.empty()) return fmt::format("{}<{}{}/>\n", indent, tag, attributes);
  return fmt::format("{0}<{1}{2}>\n{3}{0}</{1}>\n", indent, tag, attributes, children);
}

std::string attribute(std::string_view key, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"( {}="{}")", key, escape_xml(value));
}

std::string values_text(const std::string& indent, std::string_view tag,
                        const Progress::Values& values) {
  std::string text;
  for (const auto& [id, value] : values)
    text +=
        element_text(indent, tag, attribute("id", id) + attribute("value", std::to_string(value)));
  return text;
}

std::string items_text(const std::string& indent, std::string_view tag,
                       const std::optional<Progress::Items>& items, std::string_view id = {}) {
  if (!items) return {};
  std::string children;
  for (const Progress::CarriedItem& item : *items)
    children += element_text(
        indent + "  ", "item",
        attribute("type", item.type) + attribute("equipped", item.equipped ? "true" : ""),
        values_text(indent + "    ", "stat", item.stats));
  return element_text(indent, tag, attribute("id", id), children);
}

std::string piles_text(const std::string& indent, const Progress::Piles& piles) {
  std::string text;
  for (const auto& [id, cards] : piles) text += items_text(indent, "pile", cards, id);
  return text;
}

std::string unit_text(const std::string& indent, const std::string& id,
                      const Progress::Veteran& veteran) {
  std::string attributes = attribute("id", id) + attribute("fallen", veteran.fallen ? "true" : "");
  attributes += attribute("deserted", veteran.deserted ? "true" : "");
  attributes += attribute("type", veteran.type);
  attributes += attribute("joined", veteran.joined > 0 ? std::to_string(veteran.joined) : "");
  for (const auto& [key, value] : veteran.looks) attributes += attribute(key, value);
  const std::string inner = indent + "  ";
  return element_text(
      indent, "unit", attributes,
      values_text(inner, "stat", veteran.stats) + values_text(inner, "state", veteran.states) +
          items_text(inner, "items", veteran.items) + piles_text(inner, veteran.piles));
}

class CarriedReader {
 public:
  CarriedReader(const std::string& file, Diagnostics& faults) : file_(file), faults_(faults) {}

  void read(const XmlElement& element, Progress& progress) {
    if (element.name == "unit")
      read_unit(element, progress);
    else if (element.name == "store")
      progress.store = read_items(element);
    else if (element.name == "pile")
      read_pile(element, progress.team_piles);
    else if (element.name == "team-stat")
      read_value(element, "team-stat", progress.team_stats);
    else
      read_value(element, "var", progress.vars);
  }

 private:
  static constexpr int largest = std::numeric_limits<std::int32_t>::max();

  void read_unit(const XmlElement& element, Progress& progress) {
    XmlFields fields(element, file_, faults_);
    Progress::Veteran& veteran = progress.units[std::string(fields.text("id"))];
    veteran.fallen = fields.flag("fallen");
    veteran.deserted = fields.flag("deserted");
    veteran.type = fields.text("type");
    veteran.joined = fields.integer("joined", 0, 0, largest / 2);
    for (const char* key : {"name", "description", "icon", "sprite", "color", "portrait"})
      if (const std::string_view value = fields.text(key); !value.empty())
        veteran.looks[key] = value;
    fields.refuse_the_rest();
    for (const XmlElement& child : element.children) {
      if (child.name == "items")
        veteran.items = read_items(child);
      else if (child.name == "pile")
        read_pile(child, veteran.piles);
      else if (child.name == "state")
        read_value(child, "state", veteran.states);
      else
        read_value(child, "stat", veteran.stats);
    }
  }

  void read_pile(const XmlElement& element, Progress::Piles& piles) {
    XmlFields fields(element, file_, faults_);
    piles[std::string(fields.text("id"))] = read_items(element);
    fields.refuse_the_rest();
  }

  Progress::Items read_items(const XmlElement& list) {
    Progress::Items items;
    for (const XmlElement& element : list.children) {
      XmlFields fields(element, file_, faults_);
      if (!fields.is("item")) continue;
      Progress::CarriedItem& item = items.emplace_back();
      item.type = fields.text("type");
      item.equipped = fields.flag("equipped");
      fields.refuse_the_rest();
      for (const XmlElement& stat : element.children) read_value(stat, "stat", item.stats);
    }
    return items;
  }

  void read_value(const XmlElement& element, std::string_view tag, Progress::Values& values) {
    XmlFields fields(element, file_, faults_);
    if (!fields.is(tag)) return;
    values[std::string(fields.text("id"))] = fields.integer("value", 0, -largest - 1, largest);
    fields.refuse_the_rest();
  }

  const std::string& file_;
  Diagnostics& faults_;
};

}  // namespace

std::string carried_text(const Progress& progress, const std::string& indent) {
  std::string text;
  for (const auto& [id, veteran] : progress.units) text += unit_text(indent, id, veteran);
  return text + values_text(indent, "var", progress.vars) +
         values_text(indent, "team-stat", progress.team_stats) +
         items_text(indent, "store", progress.store) + piles_text(indent, progress.team_piles);
}

void read_carried(const XmlElement& element, const std::string& file, Progress& progress,
                  Diagnostics& faults) {
  CarriedReader(file, faults).read(element, progress);
}

}  // namespace gridstep
