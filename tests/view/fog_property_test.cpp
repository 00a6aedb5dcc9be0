// What a side has never seen changes nothing in its window.
#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/fog_twins.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

/// Sounds, the log and all else that moves are made from what the panels hear.
class Eavesdropper : public Panel {
 public:
  Eavesdropper(const Board& board, std::vector<std::string>& heard)
      : board_(board), heard_(heard) {}
  void hear(const Event& event) override {
    heard_.push_back(describe(board_.rules(), board_.battle().state(), event));
  }

 private:
  const Board& board_;
  std::vector<std::string>& heard_;
};

void add_frame(BattleDriver& window, std::vector<std::string>& shown) {
  constexpr int pixels_apart = 3;
  Dice mixed;
  const Point size = window.app().display().pixel_size();
  for (int y = 0; y < static_cast<int>(size.y); y += pixels_apart)
    for (int x = 0; x < static_cast<int>(size.x); x += pixels_apart) {
      const Color color = window.app().display().pixel(x, y);
      mixed.position = mixed.draw() + color.r * 0x10000ULL + color.g * 0x100ULL + color.b;
    }
  shown.insert(shown.end(), window.ui().texts().begin(), window.ui().texts().end());
  shown.push_back(fmt::format("a picture of {:x}", mixed.position));
}

/// All that the window shows and hears as a script is played, with the danger zone on.
std::vector<std::string> watch(const LoadedRules& rules, const std::vector<std::string>& script) {
  constexpr int until_all_is_still = 5'000;
  std::vector<std::string> shown;
  BattleDriver window(rules, 800, 500);

  window.app().settings.reduced_motion = true;
  window.screen().add_panel(Depth::menu, std::make_unique<Eavesdropper>(window.board(), shown));
  window.key(SDLK_q);
  for (const std::string& line : script) {
    window.host().give(*parse_command(window.host().game().query(), line));
    window.rest();
    window.wait(until_all_is_still);
    add_frame(window, shown);
  }
  window.key(SDLK_l);
  add_frame(window, shown);
  return shown;
}

}  // namespace

TEST_CASE("what a side has never seen changes none of its picture, log or sounds") {
  constexpr std::size_t most_commands = 8;
  std::size_t compared = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    FogTwins twins(seed);
    if (!twins.are_alike()) continue;
    std::vector<std::string> script;
    while (script.size() < most_commands) {
      std::string line = twins.play_on();
      if (!twins.are_alike()) break;
      script.push_back(std::move(line));
    }
    CAPTURE(seed, script);
    const std::vector<std::string> first = watch(twins.worlds[0].rules, script);
    const std::vector<std::string> second = watch(twins.worlds[1].rules, script);
    const auto [one, other] = std::ranges::mismatch(first, second);
    CHECK((one == first.end() ? "nothing more" : *one) ==
          (other == second.end() ? "nothing more" : *other));
    compared += script.size();
  }
  CHECK(compared > 12);
}
