// Work that is cut into slices, and the shortcuts that looking ahead takes.
#include "play/trial/sliced.hpp"

#include <fmt/core.h>

#include <memory>
#include <stdexcept>

#include "ai/evaluation/map_memo.hpp"
#include "gridstep/io/scenario.hpp"
#include "model/compiler.hpp"
#include "play/forecast/perils.hpp"
#include "play/trial/trial.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

Sliced<int> count_to(int last, int& counted) {
  for (int each = 0; each < last; ++each) {
    ++counted;
    co_yield 1;
  }
  if (last == 0) throw std::runtime_error("nothing to count");
  co_return last;
}

Sliced<int> count_both(int first, int second, int& counted) {
  const int one = co_await count_to(first, counted);
  const int other = co_await count_to(second, counted);
  co_return one + other;
}

Sliced<> hold(std::shared_ptr<int> counted) { co_await count_both(5, 5, *counted); }

/// Each phase looks at every one of many cells, and then burns whoever is on the ash.
Battle burning_field(std::string_view amount) {
  const LoadedRules rules = parse_scenario(fmt::format(R"xml(<scenario format="1">
      <terrain id="grass" glyph="."/><terrain id="ash" glyph="_"/>
      <ability id="strike"><damage amount="3"/></ability>
      <unit-type id="walker" abilities="strike"><stats hp="99" move="3"/></unit-type>
      <on event="turn-start" if="sum(c in cells: count(d in cells: d == c)) and target.x == 0">
        <damage amount="{}"/></on>
      <map>_{}</map>
      <unit id="ada" type="walker" team="player" at="0,0"/>
      <unit id="orc" type="walker" team="enemy" at="3,0"/></scenario>)xml",
                                                       amount, std::string(99, '.')));
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  Battle battle(*rules);
  battle.settle();
  return battle;
}

}  // namespace

TEST_CASE("sliced work does nothing until it is asked, and then as much as it is allowed") {
  int counted = 0;
  Sliced<int> work = count_both(3, 4, counted);
  CHECK(counted == 0);
  CHECK(!work.advance(2));
  CHECK(counted == 2);
  CHECK(!work.advance(3));
  CHECK(counted == 5);
  CHECK(work.advance(3));
  CHECK(work.finish() == 7);
  CHECK(!work);
}

TEST_CASE("what a part of sliced work throws comes out of the whole") {
  int counted = 0;
  CHECK_THROWS_WITH(count_both(2, 0, counted).finish(), "nothing to count");
}

TEST_CASE("sliced work that is abandoned lets go of what it holds") {
  const auto counted = std::make_shared<int>();
  Sliced<> work = hold(counted);
  CHECK(!work.advance(2));
  work = {};
  CHECK(counted.use_count() == 1);
  CHECK(*counted == 2);
}

TEST_CASE("perils are the same however finely they are sliced") {
  const Battle battle = burning_field("1");
  Sliced<std::vector<Peril>> perils = find_perils(battle, TeamId(0));
  int slices = 1;
  while (!perils.advance(1)) ++slices;
  CHECK(slices > 3);
  const std::vector<Peril> found = perils.finish();
  CHECK(found.size() == 1);
  CHECK(found == perils_to(battle, TeamId(0)));
}

TEST_CASE("rounds pass in a trial that has passed them before just as in a fresh one") {
  const bool has_dice = GENERATE(false, true);
  const Battle battle = burning_field(has_dice ? "1d8" : "1");
  Meter meter;
  Trial trial(battle, meter);
  int remembered = 0;
  for (int turn = 0; turn < 16; ++turn) {
    Meter fresh_meter;
    Trial fresh(battle, fresh_meter);
    const Effort before = meter.effort;
    for (Trial* each : {&trial, &fresh}) {
      each->load(battle, TrialDice::stratified(turn % 3));
      each->edit().place(UnitId(0), {turn % 2, 0});
      each->pass_rounds(1 + turn / 8);
    }
    CHECK(trial.battle().hash() == fresh.battle().hash());
    CHECK(trial.rolls() == fresh.rolls());
    CHECK(meter.effort - before == fresh_meter.effort);
    if (meter.lap() == 0) ++remembered;
  }
  CHECK(remembered > 0);
}

TEST_CASE("a goal that only surveys the map is judged again when terrain or owners change") {
  const Battle battle = burning_field("1");
  const auto surveys = [&](const std::string& text) {
    const Result<Expression> expression = compile(battle.rules(), text, {});
    REQUIRE(expression);
    return ai::only_surveys_map(*expression);
  };
  CHECK(surveys("10 * count(c in cells: c.terrain == 'ash' or c.owner == player)"));
  CHECK(!surveys("count(c in cells: c.unit)"));
  CHECK(!surveys("count(c in cells: c.height gt 0)"));
  CHECK(!surveys("count(c in cells: c.terrain == 'ash') + round"));

  ai::MapMemo memo(true);
  State state = battle.state();
  int judged = 0;
  const auto judge = [&] { return ++judged; };
  CHECK(memo.value(state, judge) == 1);
  state.tiles[5].unit = UnitId(0);
  CHECK(memo.value(state, judge) == 1);
  state.tiles[5].terrain = state.tiles[0].terrain;
  CHECK(memo.value(state, judge) == 2);
  state.owners.push_back({{5, 0}, TeamId(0)});
  CHECK(memo.value(state, judge) == 3);
  state.owners[0].team = TeamId(1);
  CHECK(memo.value(state, judge) == 4);
}
