#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/save/state_xml.hpp"
#include "sim/board/occupancy.hpp"

namespace gridstep {
namespace {

struct Misread {
  int line;
  std::string message;
};

template <class Integer>
bool read_whole(std::string_view text, Integer& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size();
}

/// One past the highest id of a kind that is only counted.
int most_ids(IdKind kind) {
  constexpr int casts_for_each_lane = 4;
  if (kind == IdKind::unit) return limits::units;
  return limits::lanes * (kind == IdKind::cast ? casts_for_each_lane : 1);
}

class Reader final : public FieldVisitor {
 public:
  Reader(const Rules& rules, const XmlElement& root) : FieldVisitor(rules) { enter(&root); }

  void number(std::string_view name, std::int64_t& value, std::int64_t least,
              std::int64_t most) override {
    value = 0;
    const std::string_view text = take(name);
    if (!text.empty() && (!read_whole(text, value) || value < least || value > most))
      refuse(name, text, fmt::format("a whole number from {} to {}", least, most));
  }
  void bits(std::string_view name, std::uint64_t& value) override {
    value = 0;
    const std::string_view text = take(name);
    if (!text.empty() && !read_whole(text, value)) refuse(name, text, "a whole number of 64 bits");
  }
  void cell(std::string_view name, Cell& value) override {
    value = nowhere;
    const std::string_view text = take(name);
    if (text.empty()) return;
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2 || !read_whole(parts[0], value.x) || !read_whole(parts[1], value.y))
      refuse(name, text, "a cell");
  }
  void id(std::string_view name, IdKind kind, int& index) override {
    index = -1;
    const std::string_view text = take(name);
    if (text.empty()) return;
    if (kind >= IdKind::unit && text.starts_with('#')) {
      if (!read_whole(text.substr(1), index) || index < 0 || index >= most_ids(kind))
        refuse(name, text, fmt::format("from #0 to #{}", most_ids(kind) - 1));
      return;
    }
    if (kind <= IdKind::unit)
      index = rules().names(kind == IdKind::unit ? IdKind::unit_name : kind).find(text);
    if (index < 0 || (kind == IdKind::unit && index >= std::ssize(rules().placements)))
      refuse(name, text, "something that the rules define");
  }
  void choice(std::string_view name, Words choices, int& index) override {
    const std::string_view text = take(name);
    const auto found = text.empty() ? choices.begin() : std::ranges::find(choices, text);
    if (found == choices.end()) refuse(name, text, "one of the words that this program knows");
    index = static_cast<int>(found - choices.begin());
  }
  void map(std::string_view name, std::vector<TerrainId>& terrain) override {
    terrain = rules().map;
    std::size_t changes = 0;
    for (open_list(name, changes); changes > 0; --changes) {
      Cell at;
      TerrainId there;
      open("item");
      (*this)("cell", at), (*this)("terrain", there);
      if (!rules().grid.contains(at) || !there)
        throw Misread{line_, "a change of terrain needs a terrain, and a cell on the map"};
      terrain[rules().grid.index(at)] = there;
      close();
    }
    close();
  }
  bool takes_added(std::string_view, bool) override { return true; }
  void open(std::string_view name) override { enter(take_child(name)); }
  void open_list(std::string_view name, std::size_t& size) override {
    open(name);
    size = levels_.back().element->children.size();
    if (levels_.size() == 2 && name == "units" && size > limits::units)
      throw Misread{line_, fmt::format("over the limit of {} units", limits::units)};
  }
  /// Whatever nobody asked for would otherwise be lost without a word.
  void close() override {
    const Level& level = levels_.back();
    const XmlElement& element = *level.element;
    for (const XmlAttribute& given : element.attributes)
      if (given.name != "field-name" && std::ranges::count(level.attributes_taken, &given) == 0)
        throw Misread{given.line, fmt::format("unknown field '{}'", shorten(given.name, 60))};
    for (std::size_t at = 0; at < element.children.size(); ++at)
      if (const XmlElement& child = element.children[at]; !level.children_taken[at])
        throw Misread{child.line, fmt::format("unknown field '{}'", shorten(name_of(child), 60))};
    levels_.pop_back();
  }

 private:
  struct Level {
    const XmlElement* element;
    std::vector<bool> children_taken;
    std::vector<const XmlAttribute*> attributes_taken;
    std::size_t next_child = 0;
  };

  static std::string_view name_of(const XmlElement& child) {
    return child.get("field-name", child.name);
  }

  void enter(const XmlElement* element) {
    static const XmlElement left_out;
    if (element != nullptr) line_ = element->line;
    if (element == nullptr) element = &left_out;
    levels_.push_back({element, std::vector<bool>(element->children.size())});
  }

  /// Fields are written in the order that they are asked for, so the search starts at the next.
  const XmlElement* take_child(std::string_view name) {
    Level& level = levels_.back();
    const std::vector<XmlElement>& children = level.element->children;
    for (std::size_t tried = 0; tried < children.size(); ++tried) {
      const std::size_t at = (level.next_child + tried) % children.size();
      if (level.children_taken[at] || name_of(children[at]) != name) continue;
      level.children_taken[at] = true;
      level.next_child = at + 1;
      return &children[at];
    }
    return nullptr;
  }

  std::string_view take(std::string_view name) {
    if (const XmlAttribute* given = levels_.back().element->attribute(name)) {
      levels_.back().attributes_taken.push_back(given);
      line_ = given->line;
      return given->value;
    }
    const XmlElement* child = take_child(name);
    if (child == nullptr) return {};
    enter(child);
    const std::string_view value = take("value");
    close();
    return value;
  }

  [[noreturn]] void refuse(std::string_view name, std::string_view text,
                           std::string_view wanted) const {
    throw Misread{line_, fmt::format("'{}' must be {}, not '{}'", name, wanted, shorten(text, 60))};
  }

  std::vector<Level> levels_;
  int line_ = 0;
};

}  // namespace

Result<State> read_state(const Rules& rules, const XmlElement& element, const std::string& file) {
  State state;
  try {
    Reader reader(rules, element);
    std::uint64_t after = 0;
    reader("after", after);
    state.fields(reader);
    reader.close();
  } catch (const Misread& fault) {
    return Diagnostic{file, fault.line, "the saved state cannot be read: " + fault.message};
  }
  list_units_on_board(rules, state);
  return state;
}

}  // namespace gridstep
