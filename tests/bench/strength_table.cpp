// Prints the computer players' table of docs/performance.md, which says how each row is measured.
// Run it from the root of the checkout. RELEASE is the folder that build_release.sh filled. Naming
// rows or games leaves out the others, and `battle SEED` prints one of the generated battles.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "strength/ladder.hpp"

using namespace gridstep::ladder;
namespace fs = std::filesystem;

constexpr const char* usage =
    "usage: strength_table RELEASE [released|search|generated|unused|shipped]… [GAME]… [--seeds "
    "N]\n"
    "       strength_table battle SEED";

int main(int argc, char** argv) try {
  const std::vector<std::string> given(argv + 1, argv + argc);
  if (given.empty()) throw std::runtime_error(usage);
  if (given.size() == 2 && given[0] == "battle") {
    fmt::print("{}", generated_battle(std::stoull(given[1])));
    return 0;
  }
  const std::set<std::string> rows{"released", "search", "generated", "unused", "shipped"};
  std::set<std::string> games, asked;
  for (const fs::directory_entry& entry : fs::directory_iterator("scenarios/games"))
    games.insert(entry.path().filename().string());
  Request request{.release = given[0]};
  for (std::size_t at = 1; at < given.size(); ++at) {
    if (rows.contains(given[at]))
      asked.insert(given[at]);
    else if (games.contains(given[at]))
      request.games.push_back(given[at]);
    else if (given[at] == "--seeds" && at + 1 < given.size())
      request.seeds = std::max(std::stoi(given[++at]), 1);
    else
      throw std::runtime_error(usage);
  }
  if (asked.empty()) asked = rows;
  if (request.games.empty()) request.games.assign(games.begin(), games.end());

  fmt::print("| computer players | target | measured | met |\n|---|---|---|---|\n");
  if (asked.contains("released")) measure_against_release(request);
  if (asked.contains("search")) measure_search_against_tactician(request);
  if (asked.contains("generated")) measure_generated(request);
  if (asked.contains("unused")) measure_unused(request);
  if (asked.contains("shipped")) measure_thinking_time();
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}
