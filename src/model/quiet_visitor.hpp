#pragma once

#include "gridstep/model/fields.hpp"

namespace gridstep {

/// A visitor that passes over every kind of field but those that it overrides.
class QuietVisitor : public FieldVisitor {
 public:
  using FieldVisitor::FieldVisitor;

  void number(std::string_view, std::int64_t&, std::int64_t, std::int64_t) override {}
  void bits(std::string_view, std::uint64_t&) override {}
  void cell(std::string_view, Cell&) override {}
  void id(std::string_view, IdKind, int&) override {}
  void choice(std::string_view, Words, int&) override {}
  void map(std::string_view, std::vector<TerrainId>&) override {}
  void open(std::string_view) override {}
  void open_list(std::string_view, std::size_t&) override {}
  void close() override {}
};

/// Calls `each(name, kind, index)` with every id among a value's fields that stands for something,
/// and with every unit or item that a number refers to. `each` may change the index.
template <class Value, class Each>
void for_each_id(const Rules& rules, Value& value, Each each) {
  struct Visitor final : QuietVisitor {
    Visitor(const Rules& rules, Each& given) : QuietVisitor(rules), call(given) {}
    void id(std::string_view name, IdKind kind, int& index) override {
      if (index >= 0) call(name, kind, index);
    }
    void reference(std::string_view name, Refers to, std::int32_t& number) override {
      spell_out(name, to, number);
    }
    Each& call;
  } visitor(rules, each);
  value.fields(visitor);
}

}  // namespace gridstep
