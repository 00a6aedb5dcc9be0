#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "view/kit/ui.hpp"

namespace gridstep::view {

/// One bar of a small chart, with its figure above it and its label below.
struct ChartBar {
  std::string label;
  std::string figure;
  float share = 0;
  std::string_view color;
};

/// A line of a card. Its text wraps, between a picture and a note.
struct CardRow {
  std::string text;
  std::string_view font = "small";
  std::string_view color = "text";
  Sprite icon;
  std::string note;
  std::string tip;
  SpriteStyle icon_style;
  Sprite over_icon;             ///< As a tree stands over its ground.
  std::vector<ChartBar> chart;  ///< Drawn in place of all the rest.
  /// How full its bar is, or below 0 for none. A row with one heads a unit's card, with `icon` as a
  /// framed portrait.
  std::optional<float> gauge;
  std::string subtitle;  ///< Of such a row.
  bool half = false;     ///< Two such rows share a line.
};

using CardRows = std::vector<CardRow>;

/// Draws each card in a panel, down from the top of `room`, and cuts that off. Cards that need more
/// room scroll together, by the wheel, a finger or a button below them.
void draw_cards(Ui& ui, Rect& room, std::span<const CardRows> cards);
inline void draw_card(Ui& ui, Rect& room, const CardRows& rows) {
  draw_cards(ui, room, {&rows, 1});
}
/// The room that all of them need.
float card_height(Ui& ui, float width, const CardRows& rows);

}  // namespace gridstep::view
