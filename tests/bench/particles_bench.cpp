#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <numeric>

#include "platform/files.hpp"
#include "view/battle_driver.hpp"
#include "view/particles/particles.hpp"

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
  ParticleSystem particles(crowd);
  particles.set_looks(*parse_particle_looks(document->root, ""));
  while (state.KeepRunning()) {
    state.PauseTiming();
    while (particles.size() < crowd) particles.emit("a", {});
    state.ResumeTiming();
    particles.update(frame_ms);
    benchmark::ClobberMemory();
  }
}

/// The use of any recipe, at any aim, that sends the most events of a kind.
template <class Counted>
Command busiest_spell(const Battle& battle) {
  std::vector<Command> commands;
  battle.query().list_commands(commands, 2);
  std::pair<std::ptrdiff_t, Command> busiest;
  for (const Command& command : commands) {
    Events events;
    Battle(battle).apply(command, {.events = &events, .reasons = false});
    const auto count = std::ranges::count_if(
        events, [](const Event& event) { return event.as<Counted>() != nullptr; });
    if (count > busiest.first) busiest = {count, command};
  }
  return busiest.second;
}

/// One iteration is the whole battle screen at 1280 by 720 in software, from the cast until nothing
/// moves.
template <class Counted>
void draw_spell_with_most(benchmark::State& state) {
  BattleDriver window(load_scenario(data_directory() / "scenarios" / "workshop.xml"), 1280, 720);
  const Command spell = busiest_spell<Counted>(window.playback().battle());
  state.SetLabel(to_string(window.playback().query(), spell));
  std::vector<double> frames;
  while (state.KeepRunning()) {
    window.selection().submit(spell);
    std::size_t frame = 0;
    do {
      const std::clock_t start = std::clock();
      window.wait(static_cast<int>(frame_ms));
      frames.resize(std::max(frames.size(), ++frame));
      frames[frame - 1] += static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
    } while (window.app().sleep_ms() == 0);
    window.selection().undo();
  }
  const auto runs = static_cast<double>(state.iterations());
  const double mean =
      std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size());
  state.counters["mean_fps"] = 1000 * runs / mean;
  state.counters["lowest_fps"] = 1000 * runs / std::ranges::max(frames);
}

}  // namespace

BENCHMARK(add_velocity_to_position)->Unit(benchmark::kMicrosecond);
BENCHMARK(update_particles)->Unit(benchmark::kMicrosecond);
BENCHMARK(draw_spell_with_most<events::ProjectileFlying>)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(draw_spell_with_most<events::Touched>)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(draw_spell_with_most<events::Swept>)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
