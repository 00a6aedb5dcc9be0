#include "view/particles/particles.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridstep::view {
namespace {

float heading_of(SDL_FPoint direction) {
  const bool none = direction.x == 0 && direction.y == 0;
  return std::atan2(none ? -1 : direction.y, direction.x);
}

SDL_Color own_tint(const ParticleLook& look) {
  return {static_cast<Uint8>(look.color.red), static_cast<Uint8>(look.color.green),
          static_cast<Uint8>(look.color.blue), SDL_ALPHA_OPAQUE};
}

}  // namespace

Status ParticleSystem::load(const std::filesystem::path& shipped,
                            const std::filesystem::path& own) {
  Result<ParticleLooks> looks = load_particle_looks(shipped, own);
  if (!looks) return looks.diagnostics();
  set_looks(std::move(*looks));
  return Done{};
}

void ParticleSystem::set_looks(ParticleLooks looks) {
  looks_ = std::move(looks);
  clear();  // Live particles refer to the old emitters.
}

const ParticleLook* ParticleSystem::find_or_default(std::string_view look) const {
  const ParticleLook* found = looks_.find(look);
  return found != nullptr ? found : looks_.find("default");
}

void ParticleSystem::emit(std::string_view look, SDL_FPoint at, SDL_FPoint direction, Tint tint) {
  if (const ParticleLook* found = find_or_default(look))
    puff(*found, at, heading_of(direction), tint.value_or(own_tint(*found)));
}

void ParticleSystem::trail(std::string_view look, SDL_FPoint from, SDL_FPoint to, float ms,
                           Tint tint) {
  const ParticleLook* found = find_or_default(look);
  if (found == nullptr) return;
  const SDL_FPoint way{to.x - from.x, to.y - from.y};
  for (int emitter = found->first_emitter; emitter < found->end_emitter; ++emitter) {
    // After a stall, what would have died already is not made up for.
    const float seconds = std::min(ms, looks_.emitters[emitter].life.high) / 1000;
    // Rounding by chance keeps the rate right at any frame rate, with nothing to remember.
    const int count = static_cast<int>(looks_.emitters[emitter].rate * seconds + random());
    for (int i = 1; i <= count; ++i) {
      const float along = static_cast<float>(i) / static_cast<float>(count);
      spawn(emitter, {from.x + way.x * along, from.y + way.y * along}, heading_of(way),
            tint.value_or(own_tint(*found)));
    }
  }
}

void ParticleSystem::puff(const ParticleLook& look, SDL_FPoint at, float heading, SDL_Color tint) {
  for (int emitter = look.first_emitter; emitter < look.end_emitter; ++emitter)
    for (int i = 0; i < looks_.emitters[emitter].count && size_ < styles_.size(); ++i)
      spawn(emitter, at, heading, tint);
}

void ParticleSystem::spawn(int emitter, SDL_FPoint at, float heading, SDL_Color tint) {
  if (size_ == styles_.size()) return;
  const Emitter& source = looks_.emitters[emitter];
  const float bearing = heading + source.spread * (random() - 0.5F);
  const float radius = random(source.radius);
  const float speed = random(source.speed);
  const float life = random(source.life) / 1000;
  Block& block = blocks_[size_ / lanes];
  const std::size_t i = size_ % lanes;
  block.x[i] = at.x + std::cos(bearing) * radius;
  block.y[i] = at.y + std::sin(bearing) * radius;
  block.speed_x[i] = std::cos(bearing + source.turn) * speed * life;
  block.speed_y[i] = (std::sin(bearing + source.turn) * speed - source.rise) * life;
  block.pull_x[i] = block.speed_x[i] * (source.end_speed - 1);
  block.pull_y[i] = block.speed_y[i] * (source.end_speed - 1) + source.gravity * life * life;
  block.age[i] = 0;
  block.ageing[i] = 1 / life;
  styles_[size_++] = {emitter, random(source.scale), tint};
}

unsigned ParticleSystem::Block::advance(float seconds) {
  // A table, because SSE2 cannot shift each lane by a different amount.
  static constexpr std::array<unsigned, lanes> bits{1,   2,   4,    8,    16,   32,   64,    128,
                                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  unsigned ended = 0;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < lanes; ++i) {
    const float step = ageing[i] * seconds;
    // Speed is linear in age, so its value half way through the step is exact for any step.
    const float middle = age[i] + step / 2;
    x[i] += (speed_x[i] + pull_x[i] * middle) * step;
    y[i] += (speed_y[i] + pull_y[i] * middle) * step;
    age[i] += step;
    ended |= bits[i] & -static_cast<unsigned>(age[i] >= 1);
  }
  return ended;
}

void ParticleSystem::update(float ms) {
  const float seconds = std::max(ms, 0.0F) / 1000;
  const std::size_t size = size_;
  // Backwards, so that whatever takes a dead particle's place has already moved, or is newborn.
  for (std::size_t block = (size + lanes - 1) / lanes; block-- > 0;) {
    for (unsigned ended = blocks_[block].advance(seconds); ended != 0;
         ended ^= std::bit_floor(ended)) {
      const std::size_t index = block * lanes + std::bit_width(ended) - 1;
      if (index < size) retire(index);
    }
  }
}

ParticleSystem::Motion ParticleSystem::motion(std::size_t index) const {
  const Block& block = blocks_[index / lanes];
  const std::size_t i = index % lanes;
  return {{block.x[i], block.y[i]},
          {(block.speed_x[i] + block.pull_x[i] * block.age[i]) * block.ageing[i],
           (block.speed_y[i] + block.pull_y[i] * block.age[i]) * block.ageing[i]},
          block.age[i]};
}

void ParticleSystem::retire(std::size_t index) {
  Block& block = blocks_[index / lanes];
  const std::size_t i = index % lanes;
  // It has flown on to the end of the frame, so step back to the moment of its death.
  const float middle = (1 + block.age[i]) / 2;
  const SDL_FPoint end{
      block.x[i] - (block.speed_x[i] + block.pull_x[i] * middle) * (block.age[i] - 1),
      block.y[i] - (block.speed_y[i] + block.pull_y[i] * middle) * (block.age[i] - 1)};
  const SDL_FPoint way{block.speed_x[i], block.speed_y[i]};
  const Style style = styles_[index];

  styles_[index] = styles_[--size_];
  for (const auto field : {&Block::x, &Block::y, &Block::speed_x, &Block::speed_y, &Block::pull_x,
                           &Block::pull_y, &Block::age, &Block::ageing})
    (block.*field)[i] = (blocks_[size_ / lanes].*field)[size_ % lanes];

  if (const int next = looks_.emitters[style.emitter].next; next >= 0)
    puff(looks_.looks[next], end, heading_of(way), style.tint);
}

float ParticleSystem::random(Emitter::Range range) {
  random_ = random_ * 1'664'525U + 1'013'904'223U;
  return range.low + (range.high - range.low) * static_cast<float>(random_ >> 8U) / (1U << 24U);
}

}  // namespace gridstep::view
