#include "view/kit/icon.hpp"

#include <SDL_surface.h>

#include "view/kit/picture_file.hpp"
#include "view/kit/sprites.hpp"

namespace gridstep::view {

Status try_picture(const std::filesystem::path& picture) {
  Canvas unused(nullptr);
  if (Sprites(unused, {}).own(picture)) return Done{};
  if (is_sheet(picture)) {
    const Result<Sheet> sheet = read_sheet(picture);
    return sheet ? try_picture(sheet->picture) : sheet.diagnostics();
  }
  if (const auto read = read_picture(picture); !read) return read.diagnostics();
  return Diagnostic{picture.string(), 0, "cannot read this as a picture"};
}

Result<std::string> icon_pixels(const std::filesystem::path& picture, int side) {
  Canvas unused(nullptr);
  const Owned<SDL_Surface> fitted =
      Sprites(unused, {}).rasterise({.file = picture.string()}, side, side, {});
  const Owned<SDL_Surface> square = make_surface(side, side);
  if (!fitted || !square) return Diagnostic{picture.string(), 0, "cannot read this as a picture"};
  SDL_Rect middle{.x = (side - fitted->w) / 2, .y = (side - fitted->h) / 2};
  SDL_SetSurfaceBlendMode(fitted.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(fitted.get(), nullptr, square.get(), &middle);
  return std::string(static_cast<const char*>(square->pixels),
                     static_cast<std::size_t>(square->pitch) * side);
}

}  // namespace gridstep::view
