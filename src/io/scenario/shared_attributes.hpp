#pragma once

#include <limits>

#include "gridstep/model/declaration.hpp"
#include "gridstep/model/definitions.hpp"

// What the declarations of several elements have in common.
namespace gridstep {

constexpr std::int32_t million = 1'000'000;
constexpr std::int32_t largest = std::numeric_limits<std::int32_t>::max();

constexpr Flags<Reads> no_paths{Reads::paths, Reads::next_cell, Reads::step_price};

inline void declare_looks(Declaration& declare, Looks& looks) {
  declare("name", looks.name, "The name that players see.").for_players();
  declare("description", looks.description, "What players read about it.").for_players();
  declare("icon", looks.icon, "A shipped icon's name, or a picture file.")
      .for_asset(AssetKind::picture);
  declare("sprite", looks.sprite, "A shipped sprite's name, a picture file or a sprite sheet.")
      .for_asset(AssetKind::picture);
  declare("color", looks.color, "`#rgb` or `#rrggbb`.");
}

inline void declare_definition(Declaration& declare, Definition& definition,
                               std::string_view help) {
  declare.help = help;
  declare("id", definition.id, "What files and scripts call it.").required();
  declare_looks(declare, definition.looks);
}

inline void declare_portrait(Declaration& declare, Looks& looks) {
  declare("portrait", looks.portrait,
          "Its picture in dialogue and on its card: a shipped portrait's name, or a file.")
      .for_asset(AssetKind::picture);
}

inline void declare_shown(Declaration& declare, Condition& shown) {
  declare("shown", shown, "Players see it only while this holds, of `self` if it is a unit's.")
      .for_looks();
}

inline void declare_items(Declaration& declare, std::vector<ItemTypeId>& items) {
  declare("items", items, "The items that it starts with. An id may repeat.");
}

inline void declare_loans(Declaration& declare, Traits& traits) {
  declare("tags", traits.tags, "Words for `has`. A `flying` unit ignores `walk` and pays 1 a cell.")
      .naming();
  declare("abilities", traits.abilities, "The abilities that the unit can use.");
}

inline void declare_caution(Declaration& declare, Steering& steering) {
  declare("caution", steering.caution,
          "The percentage at which the computer counts harm to it; 100 by default.")
      .between(0, million);
}

}  // namespace gridstep
