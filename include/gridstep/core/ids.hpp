#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridstep {

/// What an id stands for. Kinds before `unit` have names in the rules; the rest are just counted.
enum class IdKind : std::uint8_t {
  terrain,
  unit_type,
  ability,
  state,
  team,
  stat,
  var,
  tag,
  form,
  emission,
  element,
  player,
  unit_name,
  item_type,
  slot,
  formula,
  procedure,
  event,
  option,
  pile,
  table,
  node,
  unit,
  cast,
  lane,
  item,
};

/// An index that cannot be mistaken for another kind's. It is false when it stands for nothing.
template <IdKind Kind, class Index = std::int16_t>
struct Id {
  static constexpr IdKind kind = Kind;
  Index index = -1;

  constexpr Id() = default;
  constexpr explicit Id(std::ptrdiff_t at) : index(static_cast<Index>(at)) {}
  constexpr explicit operator bool() const { return index >= 0; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

using TerrainId = Id<IdKind::terrain>;
using UnitTypeId = Id<IdKind::unit_type>;
using AbilityId = Id<IdKind::ability>;
using StateId = Id<IdKind::state>;
using TeamId = Id<IdKind::team>;
using StatId = Id<IdKind::stat>;
using VarId = Id<IdKind::var>;
using TagId = Id<IdKind::tag, std::int32_t>;
using FormId = Id<IdKind::form>;
using EmissionId = Id<IdKind::emission>;
using ElementId = Id<IdKind::element>;
using PlayerId = Id<IdKind::player>;       ///< A kind of computer player.
using UnitNameId = Id<IdKind::unit_name>;  ///< The `id` of a `<unit>` or a `<spawn>`.
using NodeId = Id<IdKind::node, std::int32_t>;
using UnitId = Id<IdKind::unit>;  ///< Counts units in the order they joined the battle.
using CastId = Id<IdKind::cast, std::int32_t>;
using LaneId = Id<IdKind::lane, std::int32_t>;
using ItemTypeId = Id<IdKind::item_type>;
using SlotId = Id<IdKind::slot>;  ///< Where a unit equips an item.
using FormulaId = Id<IdKind::formula>;
using ProcedureId = Id<IdKind::procedure>;
using EventId = Id<IdKind::event>;  ///< An author's own `<event>`.
using OptionId = Id<IdKind::option>;
using PileId = Id<IdKind::pile>;
using TableId = Id<IdKind::table>;
using ItemId = Id<IdKind::item>;  ///< Counts items in the order they were made.

/// An id of any kind.
struct AnyId {
  IdKind kind;
  std::int32_t index;
  auto operator<=>(const AnyId&) const = default;
};

/// The first so many ids of a kind, for a range-based `for`.
template <class Key>
struct IdRange {
  struct Iterator {
    std::ptrdiff_t at;
    Key operator*() const { return Key(at); }
    void operator++() { ++at; }
    bool operator==(const Iterator&) const = default;
  };
  std::size_t count;

  Iterator begin() const { return {0}; }
  Iterator end() const { return {static_cast<std::ptrdiff_t>(count)}; }
};

/// A vector that is indexed by one kind of id.
template <class Key, class T>
struct Table : std::vector<T> {
  T& operator[](Key id) {
    assert(has(id));
    return this->data()[id.index];
  }
  const T& operator[](Key id) const {
    assert(has(id));
    return this->data()[id.index];
  }
  bool has(Key id) const { return static_cast<std::size_t>(id.index) < this->size(); }
  IdRange<Key> ids() const { return {this->size()}; }
};

}  // namespace gridstep
