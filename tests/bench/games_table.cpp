// Prints how fast the shipped games run, for docs/performance.md. Run it from the checkout's root.
//   games_table GRIDSTEP RELEASE, where RELEASE is the folder that build_release.sh filled.
#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/match.hpp"
#include "meters.hpp"

using namespace gridstep;
namespace fs = std::filesystem;

namespace {

double commands_a_second(const fs::path& program, const fs::path& scenario) {
  return std::stod(run_child({program, "bench", scenario}).output);
}

/// Random play as the window gives it, with history, lines of text, events and observations.
class SeatedPlay {
 public:
  explicit SeatedPlay(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

  void step() {
    if (match_) match_->observe().battle.query().list_commands(legal_);
    if (legal_.empty() || !match_->submit(legal_[dice_.below(static_cast<int>(legal_.size()))]))
      begin();
    while (match_->next_news()) continue;
  }

 private:
  void begin() {
    match_.reset();
    game_ = std::make_unique<Game>(rules_, 1);
    Terms terms = game_->terms();
    for (Player& player : terms.players) player.is_person = true;
    game_->set_terms(terms);
    match_ = sit_at(*game_, {});
  }

  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Match> match_;
  Dice dice_{1};
  CommandList legal_;
};

double seated_commands_a_second(const fs::path& scenario) {
  const LoadedRules rules = load_scenario(scenario);
  if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
  SeatedPlay play(*rules);
  return 1 / seconds_each([&] { play.step(); });
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: games_table GRIDSTEP RELEASE");
  const fs::path program = argv[1], release = argv[2];
  std::vector<fs::path> battles;
  for (const fs::directory_entry& game : fs::directory_iterator("scenarios/games"))
    if (game.is_directory()) battles.push_back(game.path() / "battle.xml");
  std::ranges::sort(battles);

  fmt::print("| game | commands a second | through a `Match` | against the last release |\n");
  fmt::print("|---|---|---|---|\n");
  double product = 1, least = std::numeric_limits<double>::max();
  int compared = 0;
  for (const fs::path& battle : battles) {
    std::string gain = "it is newer";
    if (const fs::path old = release / battle; fs::exists(old)) {
      const double times = median_of(3, [&] {
        return commands_a_second(program, old) / commands_a_second(release / "build/gridstep", old);
      });
      gain = fmt::format("{:.2f} times", times);
      product *= times, least = std::min(least, times), ++compared;
    }
    fmt::print("| `{}` | {:.0f} | {:.0f} | {} |\n", battle.parent_path().filename().string(),
               commands_a_second(program, battle), seated_commands_a_second(battle), gain);
    std::fflush(stdout);
  }
  if (compared == 0) return 0;
  const double mean = std::pow(product, 1.0 / compared);
  fmt::print("\nThe geometric mean is {:.2f} times, and the least {:.2f}. ", mean, least);
  fmt::print("The targets of 3 and 2 are {}.\n\n", mean >= 3 && least >= 2 ? "met" : "**not met**");
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}
