// The `seat` line, by which a script gives a computer team's commands itself.
#include <fmt/core.h>

#include "gridstep/testing.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

/// Left to itself, the orc kills Ada in its first phase.
auto seated_duel(std::string_view first = "player", std::string_view second = "enemy") {
  const auto team = [](std::string_view id) {
    return fmt::format(R"(<team id="{}" control="{}"/>)", id, id == "player" ? "human" : "ai");
  };
  return testing::parse(R"(<scenario format="1">)" + team(first) + team(second) + R"(
    <team id="things" control="none"/><terrain id="grass" glyph="."/><map>...</map>
    <ability id="strike"><damage amount="1"/></ability>
    <unit-type id="man" abilities="strike"><stats hp="1" move="1"/></unit-type>
    <unit id="ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="1,0"/></scenario>)");
}

}  // namespace

TEST_CASE("a script plays a computer team, and can hand it back") {
  auto game = seated_duel();
  game.play("seat enemy person\nend\nmove orc 2,0\nend");
  CHECK_THAT(game, testing::Holds("ada.alive and orc.x == 2 and round == 2"));
  game.play("end\nseat enemy computer");
  CHECK_THAT(game, testing::Holds("not ada.alive"));
}

TEST_CASE("a script can play a computer team that moves first") {
  auto game = seated_duel("enemy", "player");
  REQUIRE_THAT(game, testing::Holds("not ada.alive"));
  game.play("seat enemy person\nmove orc 2,0\nend");
  CHECK_THAT(game, testing::Holds("ada.alive and orc.x == 2"));
}

TEST_CASE("a script can name the kind of computer player for any team") {
  auto game = seated_duel();
  game.play("seat enemy computer idle\nend");
  CHECK_THAT(game, testing::Holds("ada.alive and round == 2"));
  game.play("seat player computer tactician");
  CHECK_THAT(game, testing::Holds("outcome == 'won'"));
}

TEST_CASE("a faulty seat line says what is wrong") {
  const auto fault_of = [](std::string_view line) {
    Game game(seated_duel()->battle());
    return to_string(run_script(game, line).diagnostics());
  };
  for (const char* line : {"seat", "seat enemy", "seat enemy human", "seat enemy person idle"})
    CHECK_THAT(fault_of(line), Says("expected 'seat TEAM person'"));
  CHECK_THAT(fault_of("seat enemi person"), Says("did you mean 'enemy'"));
  CHECK_THAT(fault_of("seat enemy computer serch"), Says("did you mean 'search'"));
  CHECK_THAT(fault_of("seat things person"), Says("has no phase to play"));
  CHECK_THAT(fault_of("reject seat enemy person"), Says("'reject' takes a command"));
}
