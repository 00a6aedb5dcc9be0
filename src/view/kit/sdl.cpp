#include "view/kit/sdl.hpp"

#include <SDL_render.h>

namespace gridstep::view {

void SdlDeleter::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void SdlDeleter::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
void SdlDeleter::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
void SdlDeleter::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }

Owned<SDL_Surface> make_surface(int width, int height) {
  return Owned<SDL_Surface>(
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

}  // namespace gridstep::view
