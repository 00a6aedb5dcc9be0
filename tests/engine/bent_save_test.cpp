#include "fuzz/mutate.hpp"
#include "fuzz/readers.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/testing.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"

using namespace gridstep;

namespace {

/// Bends the last state of a game's save in many ways, each after the text `from`.
void bend(const Game& game, std::string_view from, int tries) {
  Dice dice;
  const std::string save = save_text(game);
  REQUIRE(save.rfind(from) > save.rfind("</file>"));
  int refused = 0;
  int opened_at_another_state = 0;
  for (int tried = 0; tried < tries; ++tried) {
    std::string bent = save;
    fuzz::mutate_xml(bent, bent.rfind(from), dice);
    INFO(bent.substr(bent.rfind("<state ")));
    const Result<Game> opened = parse_save(with_checksum(bent));
    if (!opened) {
      ++refused;
      continue;
    }
    if (opened->battle().hash() != game.battle().hash()) ++opened_at_another_state;
    CHECK_NOTHROW(fuzz::find_reader("save")(bent));
  }
  // With too few of either, this would say nothing of the checks, or of playing on.
  CHECK(refused >= tries / 10);
  CHECK(opened_at_another_state >= tries / 20);
}

}  // namespace

TEST_CASE("a bent save is refused, or else plays on soundly") {
  for (const char* script : {"tests/fuzz/scripts/casts.txt", "tests/fuzz/scripts/spells.txt"}) {
    auto game = testing::load("tests/fuzz/playground.xml");
    game.play(*read_file(script));
    bend(*game, "<casts>", 300);
  }
}

TEST_CASE("the same of a save at a question or in deployment, in fog with turns by unit") {
  for (const char* script :
       {"tests/fuzz/battlefield/asking.txt", "tests/fuzz/battlefield/deploying.txt"}) {
    auto game = testing::load("tests/fuzz/battlefield.xml");
    game.play(*read_file(script));
    bend(*game, "<state ", 300);
  }
}
