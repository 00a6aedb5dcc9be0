#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "gridstep/model/values.hpp"

namespace gridstep {

struct Rules;

/// What a plain number among a value's fields stands for.
enum class Refers : std::uint8_t {
  unit,    ///< It is a unit's index.
  entity,  ///< It is an `Entity::code`.
  pick,    ///< It is a place in `Cast::picked`.
};

/// Walks the fields of a value. A type lists them once, in `fields(visit)`, and hashing,
/// printing, comparing, saving and loading are each a visitor over that list.
///
/// Fields are integers, booleans, ids, cells, enums with `words`, vectors, and types with `fields`.
/// A visitor that loads changes the values it is handed; the others leave them alone.
class FieldVisitor {
 public:
  /// The name of the field that gives an entry of a list its own id.
  static constexpr std::string_view own_id = "id";

  explicit FieldVisitor(const Rules& rules) : rules_(rules) {}
  virtual ~FieldVisitor() = default;
  const Rules& rules() const { return rules_; }

  virtual void number(std::string_view name, std::int64_t& value, std::int64_t least,
                      std::int64_t most) = 0;
  virtual void bits(std::string_view name, std::uint64_t& value) = 0;
  virtual void cell(std::string_view name, Cell& value) = 0;
  /// `index` is -1 for no id.
  virtual void id(std::string_view name, IdKind kind, int& index) = 0;
  virtual void choice(std::string_view name, Words choices, int& index) = 0;
  /// Only events hold text. A state has none, so a visitor of states needs no more than this.
  virtual void text(std::string_view /*name*/, std::string& /*value*/) {}
  /// To all but a visitor that renumbers things, this is a number like any other.
  virtual void reference(std::string_view name, Refers /*to*/, std::int32_t& number) {
    (*this)(name, number);
  }
  /// The terrain of every cell, in reading order.
  virtual void map(std::string_view name, std::vector<TerrainId>& terrain) = 0;
  virtual void open(std::string_view name) = 0;
  /// Opens a list, whose entries follow, each named `item`.
  virtual void open_list(std::string_view name, std::size_t& size) = 0;
  /// Ends the innermost `open` or `open_list`.
  virtual void close() = 0;
  /// Whether to visit an added field. A visitor that loads says yes to all.
  virtual bool takes_added(std::string_view /*name*/, bool is_empty) { return !is_empty; }

  /// For a field that a type gains after it has been released. While it is empty (0, false, no id,
  /// `nowhere`, an enum's first word, an empty list), no hash and no save shows that it exists.
  template <class T>
  void added(std::string_view name, T& field) {
    bool is_empty = false;
    if constexpr (requires { field.empty(); })
      is_empty = field.empty();
    else if constexpr (std::is_same_v<T, Cell>)
      is_empty = field == nowhere;
    else
      is_empty = field == T{};
    if (takes_added(name, is_empty)) (*this)(name, field);
  }

  template <class T>
  void operator()(std::string_view name, T& field) {
    if constexpr (std::is_same_v<T, std::uint64_t>) {
      bits(name, field);
    } else if constexpr (std::is_same_v<T, Cell>) {
      cell(name, field);
    } else if constexpr (std::is_same_v<T, std::string>) {
      text(name, field);
    } else if constexpr (std::is_integral_v<T>) {
      std::int64_t value = +field;
      number(name, value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
      update(field, static_cast<T>(value));
    } else if constexpr (std::is_enum_v<T>) {
      int index = static_cast<int>(field);
      choice(name, words(field), index);
      update(field, static_cast<T>(index));
    } else {
      open(name);
      field.fields(*this);
      close();
    }
  }
  template <IdKind Kind, class Index>
  void operator()(std::string_view name, Id<Kind, Index>& field) {
    int index = field.index;
    id(name, Kind, index);
    update(field, Id<Kind, Index>(index));
  }
  template <class T>
  void operator()(std::string_view name, std::vector<T>& items) {
    std::size_t size = items.size();
    open_list(name, size);
    if (size != items.size()) items.resize(size);
    for (T& item : items) (*this)("item", item);
    close();
  }

 protected:
  /// Visits a reference as the id or the entity that it stands for.
  void spell_out(std::string_view name, Refers to, std::int32_t& number);

 private:
  /// Writes only a change, so that threads can read one state at once.
  template <class T>
  static void update(T& field, T value) {
    if (field != value) field = value;
  }

  const Rules& rules_;
};

}  // namespace gridstep
