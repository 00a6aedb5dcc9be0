#pragma once

#include <SDL_pixels.h>
#include <SDL_rect.h>

#include <array>
#include <cstdint>
#include <optional>

#include "view/particles/looks.hpp"

namespace gridstep::view {

/// A pool of particles that never grows: when it is full, new ones are dropped.
/// Places are a `Projection`'s. A `ParticlePainter` draws them.
class ParticleSystem {
 public:
  struct Motion {
    SDL_FPoint place, velocity;
    float age;  ///< From 0 at birth to 1 at death.
  };
  /// What only drawing and death need.
  struct Style {
    int emitter;
    float scale;
    SDL_Color tint;
  };
  using Tint = std::optional<SDL_Color>;

  explicit ParticleSystem(std::size_t capacity = 2048)
      : blocks_((capacity + lanes - 1) / lanes), styles_(capacity) {}

  /// Takes what `load_particle_looks` gives. If that fails, the present ones stay.
  Status load(const std::filesystem::path& shipped, const std::filesystem::path& own = {});
  void set_looks(ParticleLooks looks);
  bool has(std::string_view look) const { return looks_.find(look) != nullptr; }

  /// One puff of a look. With no direction it points up. An unknown look shows as `default`.
  void emit(std::string_view look, SDL_FPoint at, SDL_FPoint direction = {}, Tint tint = {});
  /// What a thing sheds in going from one place to another in `ms`. It may also be standing still.
  void trail(std::string_view look, SDL_FPoint from, SDL_FPoint to, float ms, Tint tint = {});
  void update(float ms);
  void clear() { size_ = 0; }

  bool idle() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  Motion motion(std::size_t index) const;
  const Style& style(std::size_t index) const { return styles_[index]; }
  const ParticleLooks& looks() const { return looks_; }

 private:
  static constexpr std::size_t lanes = 16;
  /// All that an update touches, laid out for the compiler to move several particles at once.
  /// The unit of time is a particle's own life, and `ageing` is the lives in a second.
  struct Block {
    std::array<float, lanes> x, y, speed_x, speed_y, pull_x, pull_y, age, ageing;

    /// Gives a bit for each lane whose life has ended.
    unsigned advance(float seconds);
  };

  const ParticleLook* find_or_default(std::string_view look) const;
  void puff(const ParticleLook& look, SDL_FPoint at, float heading, SDL_Color tint);
  void spawn(int emitter, SDL_FPoint at, float heading, SDL_Color tint);
  void retire(std::size_t index);
  float random(Emitter::Range range = {0, 1});

  ParticleLooks looks_;
  std::vector<Block> blocks_;
  std::vector<Style> styles_;
  std::size_t size_ = 0;
  std::uint32_t random_ = 1;
};

}  // namespace gridstep::view
