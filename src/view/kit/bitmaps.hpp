#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "io/sheets/sheet.hpp"
#include "view/kit/color.hpp"
#include "view/kit/geometry.hpp"
#include "view/kit/sdl.hpp"

// Work on the pixels of ARGB surfaces. What makes a surface gives null if it cannot.
namespace gridstep::view {

std::span<std::uint32_t> pixels_in(const SDL_Surface& surface);

/// A frame as it was drawn: upright, and with what was trimmed put back. `picture` may have been
/// rasterised at `factor` times the size that the sheet knows it by.
Owned<SDL_Surface> cut_frame(const SDL_Surface& picture, const Sheet& sheet, int frame,
                             float factor = 1);
/// Round all that is not clear.
Rect opaque_bounds(const SDL_Surface& surface);
/// Whether it has as few colours as an artist picks one by one.
bool has_few_colors(const SDL_Surface& surface);

Owned<SDL_Surface> resized_crisply(const SDL_Surface& source, int width, int height);
Owned<SDL_Surface> resized_smoothly(const SDL_Surface& source, int width, int height);

/// The first colour of `palette` becomes the team's, and each other is as much darker or lighter
/// than that as it was. An empty palette is the three blues of the shipped sprites.
void give_team_colors(SDL_Surface& surface, std::span<const std::uint32_t> palette, Color team);
void give_team_colors(std::string& svg, std::span<const std::uint32_t> palette, Color team);

}  // namespace gridstep::view
