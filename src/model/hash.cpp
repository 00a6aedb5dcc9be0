#include <fmt/core.h>

#include "core/text.hpp"
#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

namespace gridstep {
namespace {

/// Ids and choices go in by name, so that the order in which things are defined cannot matter.
class Hasher final : public FieldVisitor {
 public:
  using FieldVisitor::FieldVisitor;
  std::uint64_t result() const { return Dice{hash_}.draw(); }

  void number(std::string_view, std::int64_t& value, std::int64_t, std::int64_t) override {
    mix(value);
  }
  void bits(std::string_view, std::uint64_t& value) override { mix(value); }
  void cell(std::string_view, Cell& value) override { mix(value.x * 0x10000LL + value.y); }
  void id(std::string_view, IdKind kind, int& index) override {
    mix(index >= 0 && kind < IdKind::unit ? rules().names(kind).hash(index) : index);
  }
  void choice(std::string_view, Words choices, int& index) override {
    mix(hash_text(choices[index]));
  }
  void map(std::string_view, std::vector<TerrainId>& terrain) override {
    const Names& names = rules().names(IdKind::terrain);
    mix(rules().grid.width);
    for (const TerrainId id : terrain) mix(names.hash(id.index));
  }
  void open(std::string_view) override {}
  void open_list(std::string_view, std::size_t& size) override { mix(size); }
  void close() override {}
  /// Its place says nothing, since the added fields before it may be silent.
  bool takes_added(std::string_view name, bool is_empty) override {
    if (!is_empty) mix(hash_text(name));
    return !is_empty;
  }

 private:
  void mix(std::uint64_t value) {
    hash_ = (hash_ ^ value) * 0x9E3779B97F4A7C15;
    hash_ ^= hash_ >> 32U;
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hash(const Rules& rules, const State& state) {
  Hasher hasher(rules);
  const_cast<State&>(state).fields(hasher);  // A visitor that changes no value writes nothing.
  return hasher.result();
}

std::string hash_digits(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace gridstep
