#pragma once

#include <memory>

// SDL's objects by name only, since its headers are slow to compile.
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace gridstep::view {

struct SdlDeleter {
  void operator()(SDL_Renderer* renderer) const;
  void operator()(SDL_Surface* surface) const;
  void operator()(SDL_Texture* texture) const;
  void operator()(SDL_Window* window) const;
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

/// A clear ARGB surface, whose rows follow each other with no padding.
Owned<SDL_Surface> make_surface(int width, int height);

}  // namespace gridstep::view
