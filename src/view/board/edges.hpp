#pragma once

#include <optional>
#include <vector>

#include "view/board/camera.hpp"
#include "view/board/edge_art.hpp"

// Walls, windows and doors, on the sides that cells share.
namespace gridstep::view {

/// The edges on a cell's sides. One that it shares with an earlier cell in reading order is left
/// to that cell, so that going through the cells that are drawn meets each edge once.
std::vector<Border> edges_of(const Projection& projection, const Query& battle, Cell cell);
/// The edge whose wall is drawn at a point of the screen.
std::optional<Border> edge_at(const Camera& camera, const Query& battle, Point point);
/// The side that is nearest to a point of the screen, whether or not anything is on it.
std::optional<Border> border_at(const Camera& camera, Point point);
/// The places at which a figure would stand behind a wall there.
Rect hidden_by_edge(const Camera& camera, Border border);

/// `light` multiplies it.
void draw_edge(Painter& painter, const Camera& camera, const EdgeArt& art, Border border,
               Color light);
/// As a forecast shows one that will be there.
void draw_edge(Painter& painter, const Camera& camera, const Rules& rules, Border border,
               TerrainId terrain, float opacity);
/// Lights up a side.
void draw_border(Painter& painter, const Camera& camera, Border border, Color color);

}  // namespace gridstep::view
