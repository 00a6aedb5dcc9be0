#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/xml/xml.hpp"

// What particles look like. ui/particles.xml describes the attributes.
namespace gridstep::view {

enum class ParticleShape { glow, disc, puff, ring, star, shard, plus, streak };
constexpr int particle_shapes = 8;

/// Red, green and blue from 0 to 255, plus a share of the particle's tint.
struct ParticleColor {
  float red = 0, green = 0, blue = 0, tint = 0;
};

struct Emitter {
  /// Each particle draws its own value from between the two.
  struct Range {
    float low = 0, high = 0;
  };

  int count = 0;
  float rate = 0;
  Range life, speed, radius, scale;
  float end_speed = 1, spread = 0, turn = 0, gravity = 0, rise = 0;
  ParticleShape shape = ParticleShape::glow;
  bool additive = false;
  /// Values at even steps from birth to death.
  std::vector<float> size, alpha;
  std::vector<ParticleColor> colors;
  int next = -1;  ///< The look that is emitted where a particle dies.
};

struct ParticleLook {
  std::string id;
  ParticleColor color;  ///< The tint, unless one is given.
  int first_emitter = 0, end_emitter = 0;
};

struct ParticleLooks {
  std::vector<ParticleLook> looks;
  std::vector<Emitter> emitters;

  const ParticleLook* find(std::string_view id) const;
};

Result<ParticleLooks> parse_particle_looks(const XmlElement& root, const std::string& file);
/// Those of the shipped file, with those of a game's own laid over them if `own` is not empty. A
/// fault in that is a warning, and leaves one look as it was.
Result<ParticleLooks> load_particle_looks(const std::filesystem::path& shipped,
                                          const std::filesystem::path& own = {});

}  // namespace gridstep::view
