// The C++ API, as a program uses it.
#include <fmt/core.h>

#include "gridstep/testing.hpp"

using namespace gridstep;
using testing::Holds;
using testing::Refuses;
using Lines = std::vector<std::string>;

namespace {

testing::TestGame duel() {
  return testing::parse(R"(<scenario format="1">
    <team id="player" control="human"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="."/>
    <state id="stance" tags="ready"/>
    <state id="stance.high" group="stance"><modifier stat="attack" add="2"/></state>
    <state id="stance.low" group="stance"/>
    <state id="rage" max-stacks="2"><on event="entered"><set stat="hp" value="self.hp - 1"/></on></state>
    <state id="stunned"><forbid action="use"/></state>
    <ability id="beam" range="3" cast-time="200ms">
      <channel pulses="2" every="1 turn"><damage amount="self.attack"/></channel>
    </ability>
    <unit-type id="mage" abilities="beam"><stats hp="9" move="2" attack="1"/></unit-type>
    <map>.....</map>
    <unit id="ada" type="mage" team="player" at="0,0"/><unit id="orc" type="mage" team="enemy" at="3,0"/>
  </scenario>)");
}

const UnitId ada(0);

StateId state(const Game& game, std::string_view name) { return game.rules().find<StateId>(name); }

}  // namespace

TEST_CASE("a program enters, exits and asks about states, and undo takes each back") {
  auto game = duel();
  REQUIRE(game->enter_state(ada, state(*game, "stance.high")));
  CHECK(game->query().has(ada, state(*game, "stance")));
  CHECK_THAT(game, Holds("ada.attack == 3"));

  REQUIRE(game->enter_state(ada, state(*game, "stance.low")));
  CHECK_FALSE(game->query().has(ada, state(*game, "stance.high")));
  for (int times = 0; times < 3; ++times) REQUIRE(game->enter_state(ada, state(*game, "rage")));
  CHECK(game->query().stacks(ada, state(*game, "rage")) == 2);
  CHECK_THAT(game, Holds("ada.hp == 8"));

  REQUIRE(game->exit_state(ada, state(*game, "stance")));
  CHECK(game->query().states_of(ada).size() == 1);
  game.undo();
  CHECK_THAT(game, Holds("has(ada, 'stance.low')"));
  CHECK(game->enter_state(UnitId(7), state(*game, "rage")).refusal == Refusal::unknown);
  CHECK(game->enter_state(ada, state(*game, "nothing")).refusal == Refusal::unknown);
}

TEST_CASE("listeners hear of states, casts and channels, and nothing of undo and redo") {
  auto game = duel();
  Lines heard;
  game->subscribe<events::StateEntered>(
      [&](const auto& event) { heard.push_back("+" + game->rules().name(event.state)); });
  game->subscribe<events::StateExited>(
      [&](const auto& event) { heard.push_back("-" + game->rules().name(event.state)); });
  game->subscribe<events::CastChanged>(
      [&](const auto& event) { heard.emplace_back(word(event.stage)); });
  game->subscribe<events::ChannelChanged>([&](const auto& event) {
    heard.push_back(fmt::format("{} {}/{}", word(event.stage), event.pulses_done, event.pulses));
  });

  game.play("use ada beam orc");
  CHECK(std::exchange(heard, {}) ==
        Lines{"cast-started", "cast-released", "channel-started 0/2", "channel-pulsed 1/2"});
  game.play("end\nend");
  CHECK(std::exchange(heard, {}) ==
        Lines{"channel-pulsed 2/2", "channel-completed 2/2", "cast-completed"});
  game.play("undo\nredo\nundo\nundo");
  CHECK(heard.empty());
  game.play("enter ada stunned\nexit ada stunned");
  CHECK(heard == Lines{"+stunned", "channel-interrupted 0/0", "cast-interrupted", "-stunned"});
}

TEST_CASE("a submitted command plays out in time, and can be undone half way") {
  auto game = duel();
  const std::uint64_t before = game.hash();
  REQUIRE(game->submit(game.command("use ada beam orc")));
  game->advance(199);
  CHECK_THAT(game, Holds("orc.hp == 9 and ada.busy"));
  CHECK(game->submit(Command::end()).refusal == Refusal::not_ready);
  REQUIRE(game->undo());
  CHECK(game.hash() == before);

  REQUIRE(game->submit(game.command("use ada beam orc")));
  game->advance(200);
  CHECK(game->idle());
  CHECK_THAT(game, Holds("orc.hp == 8"));
}

TEST_CASE("the testing header shows the board and the values when something fails") {
  auto game = duel();
  const Holds wrong("ada.hp == 1");
  CHECK_FALSE(wrong.match(game));
  CHECK(wrong.describe() == "expected ada.hp == 1, but ada.hp = 9");
  CHECK(Catch::StringMaker<testing::TestGame>::convert(game).find("1 . . 2 .") !=
        std::string::npos);
  CHECK_THROWS(Holds("ada.hq == 1").match(game));
  CHECK_THROWS_AS(game.play("move ada 4,0"), std::runtime_error);

  CHECK_THAT(game, Refuses("move ada 3,0", Refusal::occupied));
  CHECK_THAT(game, !Refuses("move ada 3,0", Refusal::rooted));
  CHECK_THAT(game, !Refuses("move ada 1,0"));
}

TEST_CASE("a script reads the same however it was saved, or names the cause") {
  using namespace std::string_view_literals;
  const auto result = [](std::string_view script) {
    auto game = duel();
    const Status status = run_script(*game, script, {"s.txt"});
    return status ? hash_digits(game.hash()) : to_string(status.diagnostics());
  };
  const std::string clean = result("move ada 1,0\nend\n");
  CHECK(result("\uFEFFMove ADA 1, 0 \r\n\r\n\tEND # caf\xE9\r\n") == clean);
  CHECK(result("move\u00A0ada 1,0\rend") == clean);
  CHECK(result("\xFF\xFE"
               "e\0n\0d\0"sv)
            .starts_with("s.txt:1: error: this is UTF-16"));
  CHECK(result("end\nmove ren\xE9 1,0").starts_with("s.txt:2: error: this line is not UTF-8"));
}
