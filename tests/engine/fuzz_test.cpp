#include "fuzz/readers.hpp"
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
