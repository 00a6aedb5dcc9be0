// `search` against `tactician` in the shipped games, on each seed from both sides.
#include <fmt/format.h>

#include "platform/tasks.hpp"
#include "strength/ladder.hpp"

namespace gridstep::ladder {

void measure_search_against_tactician(const Request& request) {
  Score all;
  std::vector<std::string> each;
  for (const std::string& game : request.games) {
    const std::shared_ptr<const Rules> rules = shipped_game(game);
    std::vector<Score> battles(std::size_t{2} * request.seeds.value_or(10));
    parallel_for(std::ssize(battles), worker_count(), [&](int, std::int64_t at) {
      const bool is_judged = at % 2 == 0;
      const Battle ended = play_out(opened(rules, 1 + at / 2), is_judged ? "search" : "tactician",
                                    is_judged ? "tactician" : "search");
      battles[at].count(ended.state().outcome, is_judged);
    });
    Score score;
    for (const Score& one : battles) score.add(one);
    fmt::print(stderr, "{}: {}\n", game, score.told());
    each.push_back(fmt::format("{} {}–{}", game, score.won, score.lost));
    all.add(score);
  }
  row("`search` against `tactician`", "wins 70% of those decided",
      fmt::format("{} ({})", all.told(), fmt::join(each, ", ")), all.reaches(70));
}

}  // namespace gridstep::ladder
