// Twin battles that differ only in what a side has never seen, or in their seed, send its seat the
// same bytes.
#include <fmt/format.h>

#include "gridstep/play/forecast.hpp"
#include "support/catch.hpp"
#include "support/fog_twins.hpp"
#include "support/seats.hpp"

namespace gridstep {
namespace {

void require_same_bytes(const std::string& one, const std::string& other) {
  constexpr std::size_t around = 200;
  const std::size_t at = std::ranges::mismatch(one, other).in1 - one.begin();
  const std::size_t from = at - std::min(at, around);
  REQUIRE(one.substr(from, 2 * around) == other.substr(from, 2 * around));
}

/// Gives how many moments were compared.
int compare_lurker_twins(std::uint64_t seed) {
  FogTwins twins(seed);
  std::vector<std::unique_ptr<Match>> seats;
  for (FogTwins::World& world : twins.worlds) {
    // Fair undo is refused once something unseen has been hurt, and that is meant to tell.
    world.game.set_terms({world.game.terms().players, UndoPolicy::all});
    seats.push_back(seat_of(world.game, "player"));
  }
  std::string script;
  int given = 0;
  for (; given < 25 && twins.are_alike(); ++given) {
    CAPTURE(seed, script, show(twins.worlds[0].game.query()), show(twins.worlds[1].game.query()));
    const auto sent = [&](std::size_t twin) {
      const std::string news = news_bytes(twins.worlds[twin].game, *seats[twin]);
      return news + to_json(seats[twin]->observe());
    };
    require_same_bytes(sent(0), sent(1));
    script += twins.play_on() + "; ";
  }
  return given;
}

SeatedGame fog_fault(const std::string& name) {
  return SeatedGame(load_scenario("tests/faults/fog/" + name + ".xml"));
}

}  // namespace

TEST_CASE("battles that differ in what a side has never seen send it the same bytes") {
  int compared = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) compared += compare_lurker_twins(seed);
  CHECK(compared > 200);
}

TEST_CASE("the same of bytes, over many more battles", "[.long]") {
  compare_lurker_twins(GENERATE(range(41, 1000)));
}

TEST_CASE("battles that differ in their seed send the same bytes until a die is rolled") {
  int compared = 0;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const auto parts = static_cast<unsigned>(Dice{seed}.below(with_everything + 1));
    const LoadedRules rules = parse_scenario(BattleWriter(parts, seed).text());
    std::array games{Game(*rules, 7), Game(*rules, 8)};
    const std::array seats{seat_of(games[0], "player"), seat_of(games[1], "player")};
    Dice dice{seed};
    for (int given = 0; given < 10; ++given, ++compared) {
      const std::array sent{news_bytes(games[0], *seats[0]), news_bytes(games[1], *seats[1])};
      if (games[0].battle().state().dice.position != 7 || games[0].battle().over()) break;
      require_same_bytes(sent[0], sent[1]);
      const Command command = random_command(seats[0]->observe().battle.query(), dice);
      for (const auto& seat : seats) REQUIRE(seat->submit(command));
    }
  }
  CHECK(compared > 60);
}

TEST_CASE("what hidden units have made, cast and waited for leaves no gap in ids or times") {
  const auto played = [](int brood) {
    return SeatedGame(parse_scenario(fmt::format(R"(<scenario format="1">
      <terrain id="grass" glyph="."/><map>..............</map><fog range="2"/><turns/>
      <item id="gem"/><unit-type id="imp" ai="idle"/>
      <ability id="brew" aim="self" actions="0" cast-time="3 turns"/>
      <ability id="call" aim="cell"><spawn type="imp"/><give type="gem" to="self"/></ability>
      <unit-type id="mage" abilities="call brew"/>
      <unit-type id="queen" ai="idle" abilities="brew"><on event="turn-start" if="round == 1">
        <repeat times="self.brood">
          <wait for="300ms"/><at x="12 - index" y="0"><spawn type="imp"/></at>
          <give type="gem" to="self"/><use ability="brew"/>
        </repeat>
      </on></unit-type>
      <unit id="ada" type="mage" team="player" at="0,0"/>
      <unit id="queen" type="queen" team="enemy" at="13,0"><stats brood="{}"/></unit>
      </scenario>)",
                                                 brood)))
        .give({"end", "use ada call 1,0", "use ada brew", "end", "end"})
        .bytes;
  };
  CHECK_THAT(played(0), Says(R"("kind":"spawned")"));
  require_same_bytes(played(0), played(3));
}

TEST_CASE("a question as a phase opens does not tell how many unseen units are yet to start") {
  const auto played = [](const std::string& more) {
    return SeatedGame(parse_scenario(R"(<scenario format="1">
      <terrain id="grass" glyph="."/><map>........</map><fog range="2"/>
      <unit-type id="imp" ai="idle"/>
      <on event="turn-start" if="target == orc"><ask chooser="ada"><option id="yes"/></ask></on>
      <unit id="ada" type="imp" team="player" at="0,0"/><unit id="orc" type="imp" team="enemy" at="1,0"/>
      <on event="battle-start"><repeat times=")" +
                                     more + R"("><at x="7 - index" y="0">
        <spawn type="imp" team="enemy"/></at></repeat></on></scenario>)"))
        .give({"end"})
        .bytes;
  };
  CHECK_THAT(played("1"), Says(R"("kind":"asked")"));
  require_same_bytes(played("1"), played("3"));
}

TEST_CASE("a question neither names nor prices an unseen unit") {
  SeatedGame names = fog_fault("question_names");
  names.give({"use ada bomb 6,0"});
  for (const Query& battle : {names.known(), names.game.query()}) {
    CHECK(battle.question_text() == "Fire on ?");
    CHECK(battle.offer_text(battle.question().offers.at(0)) == "Yes, hit  (0 hp)");
  }
  CHECK(names.bytes.find("duke") == std::string::npos);
  require_same_bytes(fog_fault("price_a").give({"use mia pk 8,0"}).bytes,
                     fog_fault("price_b").give({"use mia pk 8,0"}).bytes);
}

TEST_CASE("a slow spell does not show the unseen unit that it is aimed at") {
  SeatedGame healing = fog_fault("slow_heal");
  healing.give({"end"});
  REQUIRE(healing.known().unit(healing.known().named("bors")).casts == 1);
  for (const Announcement& announced : announcements(healing.seat->observe().battle))
    CHECK(announced.cells.empty());
  CHECK(healing.bytes.find("[8,0]") == std::string::npos);
}

TEST_CASE("objectives and odds go by what the side last knew") {
  require_same_bytes(fog_fault("objective_a").bytes, fog_fault("objective_b").bytes);
  const std::vector<ObjectiveStatus> aims = fog_fault("question_names").seat->observe().objectives;
  REQUIRE(aims.size() == 1);
  CHECK(aims.front().text == "Kill the Duke");

  SeatedGame hunt(parse_scenario(R"x(<scenario format="1">
    <terrain id="grass" glyph="."/><map>..........</map><fog range="2"/>
    <ability id="bomb" aim="cell" range="9" actions="0"><damage amount="3"/></ability>
    <unit-type id="man" abilities="bomb" ai="idle"><stats hp="6" move="9"/></unit-type>
    <unit id="ada" type="man" team="player" at="2,0"/>
    <unit id="duke" type="man" team="enemy" at="4,0"/><unit id="spy" type="man" team="enemy" at="9,0"/>
    <objective text="Duke: {duke.hp} at {duke.x}" done="not duke.alive"/>
    <objective text="Rout" done="not any(u: u.team == 'enemy')"/></scenario>)x"));
  hunt.give({"use ada bomb 4,0", "move ada 0,0", "use ada bomb 4,0"});
  REQUIRE_FALSE(hunt.game.query().alive(hunt.game.query().named("duke")));
  const std::vector<ObjectiveStatus>& hunted = hunt.seat->observe().objectives;
  CHECK(hunted.at(0).text == "Duke: 3 at 4");
  CHECK_FALSE((hunted.at(0).done || hunted.at(1).done));
  CHECK(run_script(hunt.game, "odds 100% move ada 1,0 then duke.hp == 3 and spy.alive"));
  CHECK_THAT(to_string(run_script(hunt.game, "odds 0% move ada 1,0 then spy.x == 9").diagnostics()),
             Says("cannot tell"));
}

TEST_CASE("a side remembers what it saw last, and is told of nothing that came after") {
  const auto beside_the_duke = [](const std::string& more) {
    return SeatedGame(parse_scenario(R"x(<scenario format="1">
      <terrain id="grass" glyph="."/><map>..........</map><fog range="2"/><state id="shield"/>
      <ability id="shove" range="2"><damage amount="6"/><push distance="2"/></ability>
      <ability id="banish" range="2"><withdraw/><at x="8" y="0"><place who="duke"/></at></ability>
      <ability id="bomb" aim="cell" range="9" actions="0"><damage amount="20"/></ability>
      <ability id="scan" aim="cell" range="9"><if test="target"><popup who="self" text="!"/></if></ability>
      <ability id="leave" aim="self"><change-team to="enemy"/></ability>
      <unit-type id="man" abilities="shove banish bomb scan leave" ai="idle"><stats hp="10" move="9"/></unit-type>
      <unit id="ada" type="man" team="player" at="2,0"/>
      <unit id="duke" type="man" team="enemy" at="4,0" states="shield"/>
      <unit id="cole" type="man" team="enemy" at="9,0"/>)x" +
                                     more + "</scenario>"));
  };
  const auto is_done_after = [&](const std::string& condition, const std::string& more,
                                 std::initializer_list<std::string_view> lines) {
    return beside_the_duke(more + "<objective text='.' done=\"" + condition + "\"/>")
        .give(lines)
        .seat->observe()
        .objectives.at(0)
        .done;
  };
  CHECK(is_done_after("duke.hp == 4", "", {"use ada shove duke"}));
  CHECK(is_done_after("has(duke, 'shield')", "", {"move ada 0,0"}));
  CHECK_FALSE(is_done_after("not has(duke, 'shield')", "", {"move ada 0,0"}));
  CHECK(is_done_after(
      "boss.alive",
      R"(<on event="battle-start"><at x="3" y="0"><spawn type="man" team="enemy" id="boss"/></at></on>)",
      {"move ada 0,0"}));
  CHECK(is_done_after("late.alive", R"(<unit id="late" type="man" team="enemy" at="7,0" if="1"/>)",
                      {}));
  CHECK(is_done_after("kit.team == 'enemy'",
                      R"(<unit id="kit" type="man" team="player" at="7,0"/>)", {"use kit leave"}));
  CHECK(beside_the_duke("")
            .give({"use ada banish duke", "use ada bomb 8,0"})
            .bytes.find(R"("kind":"died")") == std::string::npos);
  CHECK_FALSE(beside_the_duke("").give({"use ada scan 9,0"}).game.can_undo());
}

TEST_CASE("nobody is asked about the items of a holder that they cannot see") {
  SeatedGame looting = fog_fault("loot_sticks");
  looting.give({"use ada bomb 5,0"});
  CHECK_FALSE(looting.game.query().question());
  looting.give({"end"});
  CHECK(looting.known().state().round == 2);
}

}  // namespace gridstep
