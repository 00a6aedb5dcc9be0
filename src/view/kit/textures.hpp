#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "view/kit/sdl.hpp"

namespace gridstep::view {

struct Texture {
  Owned<SDL_Texture> handle;  ///< Null if it could not be made.
  int width = 0;
  int height = 0;
  bool opaque = false;  ///< It can be copied without blending, which is much faster in software.
  std::uint64_t last_frame = 0;
};

/// The bytes of a name and some numbers, to tell cached things apart.
template <class... Numbers>
std::string cache_key(std::string_view name, Numbers... numbers) {
  static_assert((std::is_scalar_v<Numbers> && ...));
  std::string key(name);
  (key.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
  return key;
}

/// Shapes, text and sprites, each rasterised once at the size in which it is drawn.
class Textures {
 public:
  explicit Textures(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// `make` returns an ARGB surface, or null. The texture lasts at least until the frame ends.
  const Texture& get(std::string key, auto&& make) {
    const auto [place, added] = textures_.try_emplace(std::move(key));
    if (added) upload(place->second, make());
    place->second.last_frame = frame_;
    return place->second;
  }

  /// Once the cache is large, drops what the frame did not use.
  void end_frame();
  void clear();

 private:
  void upload(Texture& texture, const Owned<SDL_Surface>& surface);

  SDL_Renderer* renderer_;
  std::unordered_map<std::string, Texture> textures_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace gridstep::view
