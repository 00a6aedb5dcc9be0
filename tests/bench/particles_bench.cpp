#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numbers>

#include "io/files.hpp"
#include "view/particles/painter.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

constexpr int crowd = 100'000;
constexpr float frame_ms = 1000.0F / 60;

/// The yardstick for `update_particles`.
void add_velocity_to_position(benchmark::State& state) {
  struct Point {
    float x = 0, y = 0, velocity_x = 1, velocity_y = 2;
  };
  std::vector<Point> points(crowd);
  while (state.KeepRunning()) {
    for (Point& point : points) {
      point.x += point.velocity_x;
      point.y += point.velocity_y;
    }
    benchmark::DoNotOptimize(points.data());
    benchmark::ClobberMemory();
  }
}

/// The pool is filled again between frames, so each update has its share of deaths.
void update_particles(benchmark::State& state) {
  const auto document = parse_xml(R"(<particles><look id="a">
    <emitter count="100" life="1000 5000" speed="1 3" end-speed="0.2" gravity="2"/>
    </look></particles>)",
                                  "");
  Particles particles(crowd);
  particles.set_looks(*parse_particle_looks(document->root, ""));
  while (state.KeepRunning()) {
    state.PauseTiming();
    while (particles.size() < crowd) particles.emit("a", {});
    state.ResumeTiming();
    particles.update(frame_ms);
    benchmark::ClobberMemory();
  }
}

/// Eight balls fly two cells, and each ends in a burst on every cell within `radius`.
void emit_chained_spell(Particles& particles, int frame, int radius) {
  constexpr int flight = 12;
  constexpr SDL_Color fire{255, 102, 0, 255};
  for (int ball = 0; ball < 8; ++ball) {
    const float angle = static_cast<float>(ball) * std::numbers::pi_v<float> / 4;
    const auto place = [&](int time) {
      const float cells = 2 * static_cast<float>(time) / flight;
      return SDL_FPoint{10 + std::round(std::cos(angle)) * cells,
                        5.5F + std::round(std::sin(angle)) * cells};
    };
    if (frame < flight) particles.trail("ball", place(frame), place(frame + 1), frame_ms, fire);
    if (frame != flight) continue;
    for (int x = -radius; x <= radius; ++x)
      for (int y = -radius; y <= radius; ++y)
        particles.emit(
            "burst",
            {place(flight).x + static_cast<float>(x), place(flight).y + static_cast<float>(y)}, {},
            fire);
  }
}

/// One iteration is a second of frames at 1280 by 720, with cells of 64 pixels.
void draw_chained_spell_in_software(benchmark::State& state) {
  Particles particles;
  if (!particles.load(data_directory() / "ui" / "particles.xml"))
    return state.SkipWithError("cannot load ui/particles.xml");
  SDL_Surface* screen = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(screen);
  std::vector<double> frames(60);
  std::size_t most_particles = 0;
  for (ParticlePainter painter(renderer); state.KeepRunning();) {
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      const std::clock_t start = std::clock();
      particles.update(frame_ms);
      emit_chained_spell(particles, static_cast<int>(frame), static_cast<int>(state.range(0)));
      SDL_RenderClear(renderer);
      painter.draw(particles, {0, 0}, 64);
      SDL_RenderFlush(renderer);
      frames[frame] += static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
      most_particles = std::max(most_particles, particles.size());
    }
  }
  state.counters["busiest_frame_ms"] = {std::ranges::max(frames),
                                        benchmark::Counter::kAvgIterations};
  state.counters["most_particles"] = static_cast<double>(most_particles);
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(screen);
}

}  // namespace

BENCHMARK(add_velocity_to_position)->Unit(benchmark::kMicrosecond);
BENCHMARK(update_particles)->Unit(benchmark::kMicrosecond);
BENCHMARK(draw_chained_spell_in_software)
    ->ArgName("radius")
    ->Arg(0)
    ->Arg(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
