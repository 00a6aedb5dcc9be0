#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "gridstep/model/asset.hpp"
#include "gridstep/model/expression.hpp"
#include "gridstep/model/traits.hpp"
#include "gridstep/model/values.hpp"

namespace gridstep {

struct Cost;

/// One attribute of an XML element: what it means, and the member that it is read into.
struct Attribute {
  /// One of an enum's words; or, if `many`, a list of them as bits.
  struct WordSlot {
    Words words;
    std::uint8_t* target;
    bool many;
  };
  /// The id of something; or, if `many`, a list of them.
  struct IdSlot {
    IdKind kind;
    void* target;
    void (*add)(void* target, int index);
    bool many;
  };
  using Slot = std::variant<std::int32_t*, std::uint64_t*, bool*, std::string*, Duration*, Range*,
                            Cell*, Recipe*, Expr*, Condition*, Who*, WordSlot, IdSlot, Which*,
                            AnyExpr*, Template*, std::optional<bool>*, Extent*, Border*>;

  std::string_view name;
  std::string_view help;
  Slot slot;
  std::string_view fallback;
  std::int32_t least = std::numeric_limits<std::int32_t>::min();
  std::int32_t most = std::numeric_limits<std::int32_t>::max();
  bool is_required = false;
  bool rolls_dice = true;
  bool makes_name = false;
  bool is_brought_about = false;
  bool is_look = false;
  bool is_for_players = false;
  bool takes_spent = false;  ///< Its stat may also be `moves_left` or `actions_left`.
  Flags<Entity::Kind> kinds = Flags<Entity::Kind>::all();  ///< That a `Which` may give.
  Flags<Reads> refuses{Reads::next_cell, Reads::step_price};
  std::optional<IdSlot> own_word;  ///< Takes the id of an author's own, in place of a listed word.
  Expr* computed = nullptr;        ///< Takes an `{EXPR}` that gives a name, in place of an id.
  AssetKind asset{};

  Attribute& required() { return is_required = true, *this; }
  /// The text to read when the attribute is left out.
  Attribute& otherwise(std::string_view text) { return fallback = text, *this; }
  Attribute& between(std::int32_t low, std::int32_t high) {
    return least = low, most = high, *this;
  }
  Attribute& without_dice() { return rolls_dice = false, *this; }
  /// An id that needs no definition: naming it brings it into being.
  Attribute& naming() { return makes_name = true, *this; }
  /// An id of what the effect sets, applies, makes or runs, as against what it reads or takes away.
  Attribute& brought_about() { return is_brought_about = true, *this; }
  /// An expression that only decides what is shown.
  Attribute& for_looks() { return is_look = true, without_dice(); }
  /// A string that names a picture or a sound, which is then checked, watched and exported.
  Attribute& for_asset(AssetKind kind) { return asset = kind, *this; }
  /// A string that players read, which is then translated. A `Template` is one without saying so.
  Attribute& for_players() { return is_for_players = true, *this; }
  /// An id that may also be written as `{EXPR}`, which `Context::id_named` then works out.
  Attribute& or_computed(Expr& expression) { return computed = &expression, *this; }
  Attribute& or_spent() { return takes_spent = true, *this; }
  Attribute& giving(Flags<Entity::Kind> taken) { return kinds = taken, *this; }
  Attribute& refusing(Flags<Reads> banned) { return refuses = banned, *this; }
};

/// A value that an element keeps under a name, for the effects after it.
struct LocalBinding {
  std::string name;
  AnyExpr value;
};

/// A procedure that an element runs.
struct ProcedureCall {
  ProcedureId procedure;
  std::string arguments;
};

/// What an element may carry. A type fills it in, in its `declare(Declaration&)`, and that one
/// list drives the loader, its checks, the XSD and the reference page.
struct Declaration {
  std::string_view help;
  std::vector<Attribute> attributes;
  std::string* text = nullptr;        ///< Where its text goes, if it holds any.
  Template* text_template = nullptr;  ///< The same, for text with `{EXPR}`s in it.
  bool text_is_for_players = false;   ///< As `Attribute::for_players`, of `text`.
  bool holds_effects = false;
  bool is_look = false;  ///< It changes no result, so the hash and the effect budget ignore it.
  /// An effect narrows this to what it really does, as in `declare.may = {May::harm}`.
  Flags<May> may = Flags<May>::all();
  bool needs_self = false;  ///< It does nothing where `self` is nobody.
  bool gives_self = false;  ///< Its children have a `self`, whether or not it has.
  bool takes_else = false;
  bool is_alternative =
      false;  ///< It runs in place of its earlier siblings, and sees none of their locals.
  std::vector<Cost>* costs = nullptr;  ///< Where its `<cost>` children go, if it takes any.
  LocalBinding* binding = nullptr;
  ProcedureCall* call = nullptr;

  template <class T>
  Attribute& operator()(std::string_view name, T& member, std::string_view meaning) {
    return add(name, slot_for(member), meaning);
  }
  Attribute& add(std::string_view name, Attribute::Slot slot, std::string_view meaning) {
    return attributes.emplace_back(Attribute{name, meaning, slot, {}});
  }

  template <class T>
  static Attribute::Slot slot_for(T& member) {
    if constexpr (std::is_enum_v<T>) {
      static_assert(std::is_same_v<std::underlying_type_t<T>, std::uint8_t>);
      return Attribute::WordSlot{words(member), reinterpret_cast<std::uint8_t*>(&member), false};
    } else {
      return &member;
    }
  }
  template <IdKind Kind, class Index>
  static Attribute::Slot slot_for(Id<Kind, Index>& member) {
    using Key = Id<Kind, Index>;
    const auto set = [](void* target, int index) { *static_cast<Key*>(target) = Key(index); };
    return Attribute::IdSlot{Kind, &member, set, false};
  }
  template <IdKind Kind, class Index>
  static Attribute::Slot slot_for(std::vector<Id<Kind, Index>>& member) {
    const auto append = [](void* target, int index) {
      static_cast<std::vector<Id<Kind, Index>>*>(target)->emplace_back(index);
    };
    return Attribute::IdSlot{Kind, &member, append, true};
  }
};

}  // namespace gridstep
