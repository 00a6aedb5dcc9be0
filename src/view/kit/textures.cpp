#include "view/kit/textures.hpp"

#include <SDL_render.h>

#include <algorithm>

namespace gridstep::view {
namespace {

constexpr std::size_t most_bytes = 48 << 20;

std::size_t bytes_of(const Texture& texture) {
  constexpr std::size_t overhead = 1024;
  return overhead + std::size_t{4} * texture.width * texture.height;
}

bool is_opaque(const SDL_Surface& surface) {
  for (int y = 0; y < surface.h; ++y) {
    const auto* row = static_cast<const std::uint32_t*>(surface.pixels) + y * surface.pitch / 4;
    if (std::any_of(row, row + surface.w, [](auto pixel) { return pixel >> 24 != 255; })) {
      return false;
    }
  }
  return true;
}

}  // namespace

void Textures::upload(Texture& texture, const Owned<SDL_Surface>& surface) {
  if (surface) {
    texture.handle.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    texture.width = surface->w;
    texture.height = surface->h;
    texture.opaque = is_opaque(*surface);
  }
  bytes_ += bytes_of(texture);
}

void Textures::end_frame() {
  if (bytes_ > most_bytes) {
    std::erase_if(textures_, [&](const auto& entry) { return entry.second.last_frame != frame_; });
    bytes_ = 0;
    for (const auto& entry : textures_) bytes_ += bytes_of(entry.second);
  }
  ++frame_;
}

void Textures::clear() {
  textures_.clear();
  bytes_ = 0;
}

}  // namespace gridstep::view
