// How a level of difficulty reaches the computer players, and what keeps it.
#include "gridstep/ai/batch.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/script.hpp"
#include "play/computer/computer_phase.hpp"
#include "play/computer/explanation.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

/// Uses the ability that is named after its level, and gives that name as its reason.
struct LevelTeller final : BuiltInPlayer {
  Thought think(const Battle& battle, std::span<const UnitId> units) override {
    const std::string level(word(notes_->difficulty));
    Command command = Command::end();
    command.verb = Command::Verb::use;
    command.unit = units.front();
    command.ability = battle.rules().find<AbilityId>(level);
    if (!battle.query().check(command)) co_return std::nullopt;
    if (notes_->explanation != nullptr) notes_->explanation->purpose = level;
    co_return command;
  }
  Thought lead_team(const Battle&) override { co_return std::nullopt; }
};

/// Ada's ally and her enemy each act once a round, in that order.
std::shared_ptr<const Rules> level_tellers() {
  Registry registry = standard_registry();
  registry.add(PlayerKind{.name = "teller", .create = []() -> std::unique_ptr<ComputerPlayer> {
                            return std::make_unique<LevelTeller>();
                          }});
  const LoadedRules rules = parse_scenario(R"(<scenario format="1" max-rounds="3">
    <team id="player" control="human"/><team id="friends" control="ai" side="player"/>
    <team id="enemy" control="ai"/><terrain id="grass" glyph="."/><map>...</map>
    <ability id="easy" aim="self"/><ability id="normal" aim="self"/><ability id="hard" aim="self"/>
    <unit-type id="man" abilities="easy normal hard" ai="teller"/>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="bea" type="man" team="friends" at="1,0"/>
    <unit id="orc" type="man" team="enemy" at="2,0"/></scenario>)",
                                           "levels.xml", registry);
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  return *rules;
}

}  // namespace

TEST_CASE("the level reaches enemies and not allies, and reasons outlast a change of it") {
  Game game(level_tellers());
  for (const Difficulty level : {Difficulty::easy, Difficulty::hard}) {
    game.set_difficulty(level);
    REQUIRE(game.play(Command::end()));
  }
  std::vector<std::string> told;
  for (std::size_t at = 0; at < game.position(); ++at)
    if (const Record& record = game.records()[at]; record.command.ability)
      told.push_back(record.line + ": " + explain(context_of(game, at).value()).purpose);
  CHECK(told == std::vector<std::string>{"use bea normal: normal", "use orc easy: easy",
                                         "use bea normal: normal", "use orc hard: hard"});
}

TEST_CASE("in a balance run the level is that of the side with no human team") {
  const std::shared_ptr<const Rules> rules = level_tellers();
  ai::Tally tally =
      ai::play_batch({.rules = rules, .seeds = {1, 1}, .difficulty = Difficulty::hard});
  CHECK(tally.abilities[rules->find<AbilityId>("hard")][ai::Figures::uses] == 3);
  CHECK(tally.abilities[rules->find<AbilityId>("normal")][ai::Figures::uses] == 6);
}

TEST_CASE("a save and a reload keep the level, and older saves are at normal") {
  Game game(*load_scenario("scenarios/template.xml"));
  game.finish();
  CHECK_THAT(save_text(game), !Says("<difficulty"));
  game.set_difficulty(Difficulty::easy);
  CHECK(parse_save(save_text(game))->terms().difficulty == Difficulty::easy);
  CHECK(carry_terms(game, game.rules()).difficulty == Difficulty::easy);
  for (const char* file : {"tests/fixtures/format-1.save", "tests/fixtures/format-2.save"})
    CHECK(load_game(file)->terms().difficulty == Difficulty::normal);
}
