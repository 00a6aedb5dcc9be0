#include "view/particles/particles.hpp"

#include <cmath>

#include "support/catch.hpp"
#include "view/particles/painter.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

Result<ParticleLooks> parse_looks(const std::string& looks) {
  return parse_particle_looks(parse_xml("<particles>" + looks + "</particles>", "")->root, "p.xml");
}

ParticleSystem with_looks(const std::string& looks, std::size_t capacity = 2048) {
  ParticleSystem particles(capacity);
  particles.set_looks(*parse_looks(looks));
  return particles;
}

/// A pixel of a black board of 2 by 2 cells, each 32 pixels wide, as 0xRRGGBB.
Uint32 pixel(const ParticleSystem& particles, int x, int y) {
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);
  Canvas canvas(renderer);
  ParticlePainter(canvas).draw(particles, {0, 0}, 32);
  SDL_RenderFlush(renderer);
  canvas.textures().clear();
  const Uint32 color = static_cast<const Uint32*>(surface->pixels)[y * 64 + x] & 0xFFFFFFU;
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
  return color;
}

}  // namespace

TEST_CASE("a full particle pool drops new particles and stays where it is") {
  ParticleSystem particles =
      with_looks(R"(<look id="a"><emitter count="7" life="100"/></look>)", 10);
  const auto* const storage = &particles.style(0);
  for (int i = 0; i < 3; ++i) particles.emit("A", {});
  particles.trail("a", {}, {}, 1000);
  CHECK(particles.size() == 10);
  CHECK(&particles.style(0) == storage);
  particles.update(101);
  CHECK(particles.idle());
}

TEST_CASE("a particle's follow-up starts where it died, at any frame rate") {
  ParticleSystem particles = with_looks(R"(
    <look id="after"><emitter count="3" life="5000"/></look>
    <look id="a"><emitter life="1000" speed="4" end-speed="0" spread="0" gravity="6" next="after"/></look>)");
  particles.emit("a", {1, 1}, {5, 0}, SDL_Color{9, 8, 7, 255});
  const int step = GENERATE(1, 16, 300, 2000);
  for (int time = 0; time < 1100; time += step) particles.update(static_cast<float>(step));
  REQUIRE(particles.size() == 3);
  CHECK(std::abs(particles.motion(0).place.x - 3) < 0.01F);
  CHECK(std::abs(particles.motion(0).place.y - 4) < 0.01F);
  CHECK(particles.style(0).tint.r == 9);
}

TEST_CASE("a trail keeps its rate at any frame rate") {
  ParticleSystem particles = with_looks(R"(<look id="a"><emitter rate="100"/></look>)");
  const int step = GENERATE(2, 16, 100);
  for (int time = 0; time < 10'000; time += step)
    particles.trail("a", {0, 0}, {1, 0}, static_cast<float>(step));
  CHECK(particles.size() > 900);
  CHECK(particles.size() < 1100);
}

TEST_CASE("particles are drawn in their tint, and change colour and size with age") {
  ParticleSystem particles = with_looks(R"(
    <look id="default"><emitter shape="disc" life="1000" size="2 0.5 0.5" colors="tint #00f #00f"/></look>)");
  particles.emit("no_such_look", {1, 1}, {}, SDL_Color{255, 0, 0, 255});
  CHECK(pixel(particles, 32, 32) >> 20U == 0xF);
  CHECK(pixel(particles, 48, 32) >> 20U == 0xF);
  CHECK(pixel(particles, 1, 1) == 0);
  particles.update(600);
  CHECK(pixel(particles, 32, 32) >> 4U == 0xF);
  CHECK(pixel(particles, 48, 32) == 0);
}

TEST_CASE("a streak lies along its flight") {
  ParticleSystem particles =
      with_looks(R"(<look id="a"><emitter shape="streak" size="2" speed="1" spread="0"/></look>)");
  const SDL_Point way =
      GENERATE(SDL_Point{1, 0}, SDL_Point{-1, 0}, SDL_Point{0, 1}, SDL_Point{0, -1});
  particles.emit("a", {1, 1}, {static_cast<float>(way.x), static_cast<float>(way.y)});
  const Uint32 head = pixel(particles, 32 + way.x * 20, 32 + way.y * 20);
  CHECK(head > pixel(particles, 32 - way.x * 20, 32 - way.y * 20));
  CHECK(pixel(particles, 32 + way.y * 20, 32 + way.x * 20) == 0);
}

TEST_CASE("every shipped particle look shows something and then ends") {
  ParticleSystem particles;
  REQUIRE(to_string(particles.load("ui/particles.xml").diagnostics()).empty());
  for (const ParticleLook& look : particles.looks().looks) {
    INFO(look.id);
    particles.emit(look.id, {1, 1});
    CHECK_FALSE(particles.idle());
    for (int frame = 0; frame < 100; ++frame) particles.update(16);
    CHECK(particles.idle());
  }
  CHECK_FALSE(particles.load("ui/sounds.xml"));
  CHECK(particles.has("ball"));
}

TEST_CASE("a fault in a particle look is reported at its line") {
  const auto [emitter, words] = GENERATE(table<std::string, std::string>({
      {R"(<emitter sped="1"/>)", "did you mean 'speed'"},
      {R"(<emitter size="0,5"/>)", "'0,5'"},
      {R"(<emitter life="0"/>)", "from 1"},
      {R"(<emitter life="1 2 3"/>)", "up to 2"},
      {R"(<emitter gravity="nan"/>)", "'nan'"},
      {R"(<emitter count="1.5"/>)", "whole number"},
      {R"(<emitter shape="cube"/>)", "glow, disc"},
      {R"(<emitter colors="tint #12"/>)", "'#12'"},
      {R"(<emitter next="a"/>)", "defined above"},
      {R"(<emiter/>)", "expected <emitter>"},
      {R"(</look><look id="A">)", "twice"},
  }));
  const std::string message =
      to_string(parse_looks("<look id='a'>\n" + emitter + "</look>").diagnostics());
  INFO(message);
  CHECK(message.starts_with("p.xml:2: error: "));
  CHECK(message.find(words) != std::string::npos);
}
