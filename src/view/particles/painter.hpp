#pragma once

#include <SDL_render.h>

#include <vector>

#include "view/kit/canvas.hpp"
#include "view/particles/particles.hpp"

namespace gridstep::view {

/// Draws particles in two batches: those that cover the picture, then those that add light to it.
class ParticlePainter {
 public:
  explicit ParticlePainter(Canvas& canvas) : canvas_(canvas) {}

  /// `origin` is the pixel at the top left of the cell 0,0, and `cell` is a cell's side in pixels.
  void draw(const ParticleSystem& particles, SDL_FPoint origin, float cell);

 private:
  void add_quad(const Emitter& emitter, const ParticleSystem::Motion& motion, SDL_FPoint centre,
                float half_size, SDL_Color color);

  Canvas& canvas_;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace gridstep::view
