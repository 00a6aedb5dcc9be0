#include <algorithm>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

namespace gridstep {
namespace {

class Lister final : public FieldVisitor {
 public:
  using FieldVisitor::FieldVisitor;
  std::vector<FieldText> found;

  void number(std::string_view name, std::int64_t& value, std::int64_t, std::int64_t) override {
    add(name, std::to_string(value));
  }
  void bits(std::string_view name, std::uint64_t& value) override {
    add(name, std::to_string(value));
  }
  void cell(std::string_view name, Cell& value) override {
    add(name, value == nowhere ? "none" : to_string(value));
  }
  void id(std::string_view name, IdKind kind, int& index) override {
    if (index < 0) return add(name, "none");
    if (kind == IdKind::unit && index < std::ssize(rules().placements)) kind = IdKind::unit_name;
    add(name, kind < IdKind::unit ? rules().names(kind)[index] : "#" + std::to_string(index));
  }
  void choice(std::string_view name, Words choices, int& index) override {
    add(name, std::string(choices[index]));
  }
  void map(std::string_view name, std::vector<TerrainId>& terrain) override {
    open(name);
    for (int i = 0; i < std::ssize(terrain); ++i)
      add(to_string(rules().grid.cell(i)), rules().name(terrain[i]));
    close();
  }
  void open(std::string_view name) override { levels_.push_back({path(name) + ".", false, 0}); }
  void open_list(std::string_view name, std::size_t&) override {
    open(name);
    levels_.back().is_list = true;
  }
  void close() override { levels_.pop_back(); }

 private:
  struct Level {
    std::string prefix;
    bool is_list = false;
    int count = 0;
  };

  std::string path(std::string_view name) {
    Level& level = levels_.back();
    return level.prefix + (level.is_list ? std::to_string(level.count++) : std::string(name));
  }
  void add(std::string_view name, std::string value) {
    found.push_back({path(name), std::move(value)});
  }

  std::vector<Level> levels_ = std::vector<Level>(1);
};

std::vector<FieldText> parameters(const Rules& rules, Step step) {
  Lister lister(rules);
  step.kind->visit(step.payload, lister);
  lister("self", step.scope.self), lister("target", step.scope.target);
  lister("focus", step.scope.focus), lister("index", step.scope.index);
  lister("amount", step.scope.amount);
  return std::move(lister.found);
}

}  // namespace

std::vector<FieldText> list_fields(const Rules& rules, const State& state) {
  Lister lister(rules);
  const_cast<State&>(state).fields(lister);  // A visitor that changes no value writes nothing.
  return std::move(lister.found);
}

std::string describe(const Rules& rules, const Step& step) {
  Step fresh{step.kind};
  step.kind->create(fresh.payload);
  const std::vector<FieldText> unchanged = parameters(rules, fresh);
  std::string text(step.kind->name);
  for (const FieldText& field : parameters(rules, step))
    if (std::ranges::count(unchanged, field) == 0) text += " " + field.path + "=" + field.value;
  return text;
}

}  // namespace gridstep
