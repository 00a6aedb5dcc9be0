#include "fuzz/mutate.hpp"
#include "fuzz/readers.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/testing.hpp"
#include "platform/files.hpp"

using namespace gridstep;

TEST_CASE("the inputs that are kept for the fuzzers do no harm") {
  for (const auto& entry : std::filesystem::directory_iterator("tests/fuzz/kept")) {
    const std::string name = entry.path().filename();
    INFO(name);
    const fuzz::Reader reader = fuzz::find_reader(name.substr(0, name.find('-')));
    REQUIRE(reader != nullptr);
    CHECK_NOTHROW(reader(*read_file(entry.path())));
  }
}

TEST_CASE("a bent save is refused, or else plays on soundly") {
  Dice dice;
  for (const char* script : {"tests/fuzz/scripts/casts.txt", "tests/fuzz/scripts/spells.txt"}) {
    auto game = testing::load("tests/fuzz/playground.xml");
    game.play(*read_file(script));
    const std::string save = save_text(*game);
    for (int tries = 0; tries < 300; ++tries) {
      std::string bent = save;
      fuzz::mutate_xml(bent, bent.rfind("<casts>"), dice);
      INFO(bent.substr(bent.rfind("<state ")));
      CHECK_NOTHROW(fuzz::find_reader("save")(bent));
    }
  }
}
