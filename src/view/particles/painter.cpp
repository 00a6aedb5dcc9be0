#include "view/particles/painter.hpp"

#include <algorithm>
#include <cmath>

namespace gridstep::view {
namespace {

constexpr int shape_side = 64;
constexpr float streak_width = 0.2F;  // Of its length.

/// How opaque a shape is at a point, where its square runs from -1 to 1. May be outside 0 to 1.
float coverage(ParticleShape shape, float x, float y) {
  const float distance = std::hypot(x, y);
  const float across = std::abs(x);
  const float down = std::abs(y);
  switch (shape) {
    case ParticleShape::glow: return std::pow(std::max(1 - distance * distance, 0.0F), 2.0F);
    case ParticleShape::disc: return (0.97F - distance) * 5;
    case ParticleShape::puff: {
      const float angle = std::atan2(y, x);
      return (0.92F + 0.04F * std::sin(3 * angle) + 0.025F * std::sin(7 * angle) - distance) * 3;
    }
    case ParticleShape::ring: return std::min((0.97F - distance) * 16, (distance - 0.74F) * 6);
    case ParticleShape::star: return (1.02F - std::pow(across, 0.6F) - std::pow(down, 0.6F)) * 8;
    case ParticleShape::shard: return (0.97F - across * 1.8F - down) * 8;
    case ParticleShape::plus:
      return std::min(0.95F - std::max(across, down), 0.36F - std::min(across, down)) * 10;
    case ParticleShape::streak: return (0.97F - distance) * (2.5F + 1.5F * x);
  }
  return 0;
}

/// Every shape in white, side by side.
Owned<SDL_Surface> make_shapes() {
  constexpr int width = shape_side * particle_shapes;
  const auto place = [](int pixel) {
    return (static_cast<float>(pixel) + 0.5F) * 2 / shape_side - 1;
  };
  Owned<SDL_Surface> shapes = make_surface(width, shape_side);
  auto* pixel = static_cast<Uint32*>(shapes->pixels);
  for (int y = 0; y < shape_side; ++y) {
    for (int x = 0; x < width; ++x) {
      const auto shape = static_cast<ParticleShape>(x / shape_side);
      const float alpha = std::clamp(coverage(shape, place(x % shape_side), place(y)), 0.0F, 1.0F);
      *pixel++ = static_cast<Uint32>(alpha * 255) << 24U | 0xFFFFFFU;
    }
  }
  return shapes;
}

/// The value at an age, of stops at even steps from birth to death. `read` gives a stop's value.
template <class Stop, class Read>
float at_age(const std::vector<Stop>& stops, float age, Read read) {
  const float place = age * static_cast<float>(stops.size() - 1);
  const auto before = static_cast<std::size_t>(place);
  const std::size_t after = std::min(before + 1, stops.size() - 1);
  return std::lerp(read(stops[before]), read(stops[after]), place - static_cast<float>(before));
}

float at_age(const std::vector<float>& stops, float age) {
  return at_age(stops, age, [](float stop) { return stop; });
}

SDL_Color color_at(const Emitter& emitter, float age, SDL_Color tint) {
  const auto channel = [&](float ParticleColor::*fixed, float tinted) {
    return static_cast<Uint8>(at_age(emitter.colors, age, [&](const ParticleColor& stop) {
      return stop.*fixed + stop.tint * tinted;
    }));
  };
  return {channel(&ParticleColor::red, tint.r), channel(&ParticleColor::green, tint.g),
          channel(&ParticleColor::blue, tint.b),
          static_cast<Uint8>(at_age(emitter.alpha, age) * 255)};
}

}  // namespace

void ParticlePainter::draw(const ParticleSystem& particles, SDL_FPoint origin, float cell) {
  SDL_Rect view;
  SDL_RenderGetViewport(canvas_.renderer(), &view);
  for (const bool additive : {false, true}) {
    vertices_.clear();
    indices_.clear();
    for (std::size_t i = 0; i < particles.size(); ++i) {
      const ParticleSystem::Style& style = particles.style(i);
      const Emitter& emitter = particles.looks().emitters[style.emitter];
      if (emitter.additive != additive) continue;
      const ParticleSystem::Motion motion = particles.motion(i);
      const SDL_FPoint centre{origin.x + motion.place.x * cell, origin.y + motion.place.y * cell};
      const float half_size = at_age(emitter.size, motion.age) * style.scale * cell / 2;
      const SDL_Color color = color_at(emitter, motion.age, style.tint);
      const bool in_view = centre.x > -half_size && centre.y > -half_size &&
                           centre.x - half_size < static_cast<float>(view.w) &&
                           centre.y - half_size < static_cast<float>(view.h);
      if (in_view && half_size >= 0.5F && color.a > 2)
        add_quad(emitter, motion, centre, half_size, color);
    }
    if (vertices_.empty()) continue;
    SDL_Texture* const shapes = canvas_.textures().get("particles", make_shapes).handle.get();
    SDL_SetTextureScaleMode(shapes, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(shapes, additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(canvas_.renderer(), shapes, vertices_.data(),
                       static_cast<int>(vertices_.size()), indices_.data(),
                       static_cast<int>(indices_.size()));
  }
}

// The software renderer turns an upright quad of one colour into a blit, which is far cheaper
// than two triangles. So only streaks, which are thin, are turned.
void ParticlePainter::add_quad(const Emitter& emitter, const ParticleSystem::Motion& motion,
                               SDL_FPoint centre, float half_size, SDL_Color color) {
  SDL_FPoint along{half_size, 0};
  SDL_FPoint across{0, half_size};
  if (emitter.shape == ParticleShape::streak) {
    // Never quite level: SDL 2's blit takes no notice of which way round the texture lies.
    const float angle = std::atan2(motion.velocity.y, motion.velocity.x) + 0.002F;
    along = {std::cos(angle) * half_size, std::sin(angle) * half_size};
    across = {-along.y * streak_width, along.x * streak_width};
  }
  const int first = static_cast<int>(vertices_.size());
  for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
  for (const SDL_FPoint corner : {SDL_FPoint{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    const float column = static_cast<float>(emitter.shape) + (corner.x + 1) / 2;
    vertices_.push_back({{centre.x + along.x * corner.x + across.x * corner.y,
                          centre.y + along.y * corner.x + across.y * corner.y},
                         color,
                         {column / particle_shapes, (corner.y + 1) / 2}});
  }
}

}  // namespace gridstep::view
