#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "io/save/state_xml.hpp"

namespace gridstep {
namespace {

bool is_plain(std::string_view name) {
  const auto letter = [](char each) { return (each >= 'a' && each <= 'z') || each == '_'; };
  return !name.empty() && name != "field" && std::ranges::all_of(name, letter);
}

class Writer final : public FieldVisitor {
 public:
  using FieldVisitor::FieldVisitor;
  std::string result() { return std::move(levels_.front().children); }

  void number(std::string_view name, std::int64_t& value, std::int64_t, std::int64_t) override {
    add(name, value == 0 ? "" : std::to_string(value));
  }
  void bits(std::string_view name, std::uint64_t& value) override {
    add(name, value == 0 ? "" : std::to_string(value));
  }
  void cell(std::string_view name, Cell& value) override {
    add(name, value == nowhere ? "" : to_string(value));
  }
  void id(std::string_view name, IdKind kind, int& index) override {
    if (index < 0) return add(name, "");
    if (kind == IdKind::unit && index < std::ssize(rules().placements)) kind = IdKind::unit_name;
    add(name, kind < IdKind::unit ? rules().names(kind)[index] : "#" + std::to_string(index));
  }
  void choice(std::string_view name, Words choices, int& index) override {
    add(name, choices[index]);
  }
  void map(std::string_view name, std::vector<TerrainId>& terrain) override {
    open(name);
    for (int index = 0; index < std::ssize(terrain); ++index) {
      if (terrain[index] == rules().map[index]) continue;
      open("item");
      add("cell", to_string(rules().grid.cell(index)));
      add("terrain", rules().name(terrain[index]));
      close();
    }
    close();
  }
  void open(std::string_view name) override {
    if (is_plain(name))
      levels_.push_back({std::string(name)});
    else
      levels_.push_back({"field", fmt::format(" field-name=\"{}\"", escape_xml(name))});
  }
  void open_list(std::string_view name, std::size_t&) override {
    open(name);
    levels_.back().is_list = true;
  }
  void close() override {
    const Level level = std::move(levels_.back());
    levels_.pop_back();
    Level& parent = levels_.back();
    if (level.attributes.empty() && level.children.empty() && !parent.is_list) return;
    const std::string indent(2 * levels_.size(), ' ');
    parent.children += indent + "<" + level.tag + level.attributes;
    parent.children += level.children.empty()
                           ? "/>\n"
                           : ">\n" + level.children + indent + "</" + level.tag + ">\n";
  }

 private:
  struct Level {
    std::string tag;
    std::string attributes;
    std::string children;
    int attribute_count = 1;
    bool is_list = false;
  };

  void add(std::string_view name, std::string_view value) {
    Level& level = levels_.back();
    if (value.empty() && !level.is_list) return;
    if (is_plain(name) && !level.is_list && level.attribute_count < limits::attributes) {
      ++level.attribute_count;
      level.attributes += fmt::format(" {}=\"{}\"", name, escape_xml(value));
      return;
    }
    open(name);
    add("value", value);
    close();
  }

  std::vector<Level> levels_ = std::vector<Level>(1);
};

}  // namespace

void write_state(std::string& out, const Rules& rules, const State& state, std::uint64_t after) {
  Writer writer(rules);
  writer.open("state");
  writer("after", after);
  const_cast<State&>(state).fields(writer);  // A visitor that changes no value writes nothing.
  writer.close();
  out += writer.result();
}

}  // namespace gridstep
