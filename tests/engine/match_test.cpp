// A seat at a match: what it may do, what it is told, and the same as JSON.
#include "gridstep/io/save.hpp"
#include "gridstep/play/forecast.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/generated_battle.hpp"
#include "support/seats.hpp"

namespace gridstep {
namespace {

LoadedRules corridor_in_fog(const std::string& attributes = "") {
  return parse_scenario("<scenario format='1' " + attributes + R"(>
    <terrain id="grass" glyph="."/><map>..........</map><fog range="2"/>
    <ability id="blast" aim="cell" range="9"><targets shape="area"><damage amount="1"/></targets></ability>
    <ability id="strike"><damage amount="1"/></ability>
    <unit-type id="man" abilities="blast strike" ai="idle"><stats hp="6" move="9"/></unit-type>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="bea" type="man" team="player" at="3,0"/>
    <unit id="orc" type="man" team="enemy" at="8,0"/></scenario>)");
}

void seat_people_everywhere(Game& game) {
  Terms terms = game.terms();
  for (Player& player : terms.players) player.is_person = true;
  game.set_terms(terms);
}

/// Where each unit that is on the board stands, and its hp; and then the ground and the piles.
std::string board_in(const Battle& battle) {
  std::string text;
  for (const UnitId unit : battle.state().on_board)
    text += fmt::format("{} {} {}; ", unit.index, to_string(battle.query().unit(unit).cell),
                        battle.query().base_stat(unit, stats::hp));
  const State& state = battle.state();
  for (const Tile& tile : state.tiles) text += fmt::format("{} ", tile.unit.index);
  for (const TerrainId edge : state.edges) text += edge ? battle.rules().name(edge) : "-";
  for (const CellOwner& owned : state.owners)
    text += fmt::format("{} {}; ", to_string(owned.cell), owned.team.index);
  for (const CellStat& own : state.cell_stats)
    text += fmt::format("{} {} {}; ", to_string(own.cell), own.stat.index, own.value);
  for (const SideResult& result : state.results) text += word(result.outcome);
  for (const TeamId team : battle.rules().teams.ids())
    for (const PileId pile : battle.rules().piles.ids())
      text += fmt::format(" {}", battle.query().items_of(team, pile).size());
  return text;
}

/// Plays every team at random from its own seat, going only by what comes through JSON.
void play_through_json(const std::shared_ptr<const Rules>& rules, std::uint64_t seed,
                       int commands) {
  Game game(rules);
  seat_people_everywhere(game);
  struct Remote {
    std::unique_ptr<Match> seat;
    Observation seen;
  };
  std::vector<Remote> remotes;
  for (const TeamId team : rules->teams.ids()) {
    if (!rules->teams[team].side) continue;
    auto seat = seat_of(game, rules->name(team));
    Result<Observation> first = parse_observation(to_json(seat->observe()), rules);
    REQUIRE(to_string(first.diagnostics()).empty());
    remotes.push_back({std::move(seat), std::move(*first)});
  }
  Dice dice{seed};
  std::string script;
  for (int given = 0; given < commands; ++given) {
    CAPTURE(seed, script);
    for (Remote& remote : remotes)
      for (const News& sent : all_news(game, *remote.seat)) {
        const std::string json = to_json(sent);
        Result<News> news = parse_news(json, rules);
        INFO(to_string(news.diagnostics()));
        REQUIRE(news);
        REQUIRE(to_json(*news) == json);
        Picture picture(remote.seen.battle, news->after.battle);
        for (const Event& event : news->events) picture.show(event);
        REQUIRE(board_in(picture.battle()) == board_in(news->after.battle));
        remote.seen = std::move(news->after);
      }
    if (game.battle().over()) break;
    const auto mover =
        std::ranges::find(remotes, true, [](const Remote& each) { return each.seen.to_move; });
    REQUIRE(mover != remotes.end());
    const Battle& known = mover->seen.battle;
    const Command command = random_command(known.query(), dice);
    const std::string line = to_string(known.query(), command);
    script += line + "; ";
    REQUIRE(forecast(known, command).units.size() ==
            forecast(mover->seat->observe().battle, command).units.size());
    REQUIRE(to_string(submit_line(*mover->seat, line)) == to_string(Verdict()));
    mover->seen.to_move = false;
  }
}

}  // namespace

TEST_CASE("generated battles can be followed, forecast and played through JSON alone") {
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    const unsigned parts = Dice{seed}.below(with_everything + 1) | (seed % 4 > 0 ? with_fog : 0);
    const BattleWriter writer(parts, seed);
    play_through_json(
        *parse_scenario((parts & with_fog) != 0 ? writer.with_lurkers(seed) : writer.text()), seed,
        30);
  }
}

TEST_CASE("the shipped games and the cases of fog can be played through JSON alone") {
  for (const auto& file :
       scenario_files({"scenarios/games", "tests/cases/fog", "tests/faults/fog"})) {
    INFO(file);
    play_through_json(*load_scenario(file), 1, 25);
  }
}

TEST_CASE("so can the cases of large units, edges, cells, teams, cards, passengers and sides") {
  std::vector<std::filesystem::path> files = scenario_files(
      {"tests/cases/large", "tests/cases/edges", "tests/cases/cells", "tests/cases/team-abilities",
       "tests/cases/piles", "tests/cases/passengers", "tests/cases/sides"});
  files.emplace_back("tests/cases/order/alternate.xml");
  files.emplace_back("tests/fuzz/tabletop.xml");
  for (const auto& file : files) {
    INFO(file);
    for (std::uint64_t seed = 1; seed <= 2; ++seed)
      play_through_json(*load_scenario(file), seed, 25);
  }
}

TEST_CASE("JSON that does not fit the rules is refused with the cause") {
  const LoadedRules rules = corridor_in_fog();
  const std::string json = to_json(SeatedGame(rules).seat->observe());
  const auto faults_with = [&](std::string_view old, std::string_view with) {
    return to_string(
        parse_observation(std::string(json).replace(json.find(old), old.size(), with), *rules)
            .diagnostics());
  };
  CHECK_THAT(faults_with("{", "["), Says("not a JSON object"));
  CHECK_THAT(faults_with(R"("type":"man")", R"("type":"elf")"), Says("'type' must be something"));
  CHECK_THAT(faults_with("[3,0]", "[0,0]"), Says("shares its cell"));
  CHECK_THAT(faults_with("[3,0]", "[3,70]"), Says("off the map"));
  CHECK_THAT(faults_with(R"("round":1)", R"("round":"one")"), Says("a whole number"));
}

TEST_CASE("a seat gives and takes back only its own commands") {
  Game game(*corridor_in_fog("undo='all'"));
  seat_people_everywhere(game);
  const auto ours = seat_of(game, "player"), theirs = seat_of(game, "enemy");
  const auto catch_up = [&] { all_news(game, *ours), all_news(game, *theirs); };
  catch_up();
  CHECK(theirs->submit(Command::end()).refusal == Refusal::not_ready);
  CHECK_FALSE(ours->submit(Command::enter(UnitId(0), StateId(0))));
  REQUIRE(ours->submit(Command::end()));
  CHECK_FALSE(ours->submit(Command::end()));
  catch_up();
  CHECK(theirs->undo().refusal == Refusal::undo_banned);
  REQUIRE(submit_line(*theirs, "move orc 9,0"));
  CHECK(all_news(game, *ours).empty());
  CHECK(ours->chapters().size() == 1);
  CHECK(ours->undo().refusal == Refusal::undo_banned);
  REQUIRE(theirs->undo());
  CHECK(all_news(game, *theirs).at(0).jumped);
  CHECK(theirs->observe().to_move);
}

TEST_CASE("a seat hears units come into view and leave it, and can review what it heard") {
  SeatedGame walk(corridor_in_fog());
  REQUIRE(submit_line(*walk.seat, "move bea 6,0"));
  const News there = all_news(walk.game, *walk.seat).at(0);
  CHECK(there.events.back().as<events::CameIntoView>()->body.cell == Cell(8, 0));
  REQUIRE(submit_line(*walk.seat, "move bea 5,0"));
  const News back = all_news(walk.game, *walk.seat).at(0);
  CHECK(back.events.back().as<events::LeftView>() != nullptr);

  const std::unique_ptr<Match> review = walk.seat->review(0);
  CHECK(review->next_news().value().events.size() == there.events.size());
  CHECK(review->next_news().value().after.battle.hash() == back.after.battle.hash());
  CHECK_FALSE(review->next_news());
  CHECK_FALSE(review->submit(Command::end()));
  walk.give({"use ada blast 1,0"});
  CHECK(walk.seat->go_to(1).refusal == Refusal::undo_banned);
  CHECK(walk.seat->go_to(2));
}

TEST_CASE("in fog, undo is fair unless the scenario says otherwise") {
  const auto can_undo = [](std::string_view line, const std::string& attributes = "") {
    return static_cast<bool>(SeatedGame(corridor_in_fog(attributes)).give({line}).game.can_undo());
  };
  CHECK(can_undo("move ada 1,0"));
  CHECK(can_undo("use ada blast 3,0"));
  CHECK_FALSE(can_undo("move bea 4,0"));
  CHECK_FALSE(
      can_undo("use ada blast 5,0"));  // Its edge falls on an empty cell that is not watched.
  CHECK(can_undo("move bea 4,0", "undo='all'"));
}

TEST_CASE("a save keeps who sits where, and one of format 1 the undo that it had") {
  Game game(*corridor_in_fog());
  Terms terms = game.terms();
  terms.players.front() = {.computer = game.rules().find<PlayerId>("guard")};
  terms.players.back().is_person = true;
  game.set_terms(terms);
  game.finish();
  REQUIRE(game.query().deciding_team() == game.rules().find<TeamId>("enemy"));
  CHECK(parse_save(save_text(game))->terms().players == terms.players);
  CHECK(parse_save(save_text(game))->terms().undo == UndoPolicy::fair);

  Result<Game> old = load_game("tests/fixtures/format-1-fog.save");
  REQUIRE(to_string(old.diagnostics()).empty());
  CHECK(old->can_undo());
  CHECK(parse_save(save_text(*old))->can_undo());
  Result<Game> newer = load_game("tests/fixtures/format-2.save");
  REQUIRE(to_string(newer.diagnostics()).empty());
  CHECK_FALSE(newer->can_undo());
}

TEST_CASE("a computer that is asked without end hands its team to a person") {
  Game game(*parse_scenario(R"(<scenario format="1"><terrain id="grass" glyph="."/><map>..</map>
    <unit-type id="man"/><unit id="ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="1,0"/>
    <on event="battle-start"><ask repeat="true"><option id="again"/></ask></on></scenario>)"));
  Terms terms = game.terms();
  terms.players.front() = {.computer = game.rules().find<PlayerId>("random")};
  game.set_terms(terms);
  game.finish();
  CHECK(game.terms().players.front().is_person);
  CHECK_THAT(to_string(game.take_faults()), Says("cannot get past this question"));
}

}  // namespace gridstep
