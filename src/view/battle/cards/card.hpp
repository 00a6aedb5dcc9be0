#pragma once

#include <optional>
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

/// Draws as many rows as fit at the top of `room`, in a panel, and cuts that off. The last
/// says how many did not.
void draw_card(Ui& ui, Rect& room, const CardRows& rows);
/// The room that all of them need.
float card_height(Ui& ui, float width, const CardRows& rows);

}  // namespace gridstep::view
