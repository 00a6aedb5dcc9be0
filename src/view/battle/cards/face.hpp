#pragma once

#include <string>
#include <vector>

#include "view/battle/piles.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// A playing card, as it is drawn in a hand or an open pile.
struct CardFace {
  /// A cost or a badge.
  struct Number {
    Sprite icon;
    std::string text;
    Color color;
  };

  std::string name;
  Sprite picture;
  Color team;
  std::vector<Number> costs;
  std::vector<Number> badges;
  int copies = 1;
  bool is_back = false;  ///< The viewer does not know what it is.
};

CardFace face_of(Ui& ui, const Query& battle, CardStack stack);
void draw_face(Ui& ui, Rect rect, const CardFace& face, const ButtonState& state);
void draw_card_back(Ui& ui, Rect rect, Color team);

}  // namespace gridstep::view
