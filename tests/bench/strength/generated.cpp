// How many the players win of the generated battles that the solver can.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "gridstep/ai/solver.hpp"
#include "gridstep/io/scenario.hpp"
#include "platform/tasks.hpp"
#include "strength/ladder.hpp"
#include "support/generated_battle.hpp"

namespace gridstep::ladder {
namespace {

constexpr int rounds = 5;
constexpr std::int64_t solver_budget = 1'000'000;

struct Contender {
  std::string_view kind;
  int target;
};
constexpr std::array<Contender, 2> contenders{{{"tactician", 92}, {"search", 98}}};

struct Attempt {
  bool winnable = false;
  std::array<int, contenders.size()> won_in{};  ///< The round, or 0 for no win.
};

Attempt attempt(std::uint64_t seed) {
  const Battle battle = opened(need(parse_scenario(generated_battle(seed))));
  const auto winning_round = [&](const Contender& contender) {
    const Battle ended = play_out(battle, contender.kind, "tactician");
    return ended.state().outcome == Outcome::won ? ended.state().round : 0;
  };
  // The solver begins with the tactician's own line, so it need be asked only where that fails.
  const int plain = winning_round(contenders[0]);
  if ((plain == 0 || plain > rounds) &&
      ai::solve(battle, rounds, solver_budget).answer != ai::Solution::Answer::solved)
    return {};
  return {true, {plain, winning_round(contenders[1])}};
}

}  // namespace

std::string generated_battle(std::uint64_t seed) {
  return BattleWriter(static_cast<unsigned>(Dice{seed}.draw() & with_everything), seed).text();
}

void measure_generated(const Request& request) {
  const int wanted = request.seeds.value_or(200);
  std::vector<Attempt> attempts;
  for (std::int64_t missing = wanted; missing > 0;
       missing = wanted - std::ranges::count(attempts, true, &Attempt::winnable)) {
    const std::size_t first = attempts.size();
    attempts.resize(first + missing);
    parallel_for(missing, worker_count(),
                 [&](int, std::int64_t at) { attempts[first + at] = attempt(first + at); });
  }
  for (std::size_t who = 0; who < contenders.size(); ++who) {
    const auto& [kind, target] = contenders[who];
    int won = 0, in_time = 0;
    std::vector<std::size_t> failures;
    for (std::size_t seed = 0; seed < attempts.size(); ++seed) {
      if (!attempts[seed].winnable) continue;
      const int round = attempts[seed].won_in[who];
      if (round > 0) ++won;
      if (round > 0 && round <= rounds) ++in_time;
      if (round == 0) failures.push_back(seed);
    }
    row(fmt::format("`{}` in {} generated battles that can be won", kind, wanted),
        fmt::format("wins {}%", target),
        fmt::format("{:.1f}%: won {}, {} of them within {} rounds; {} were generated",
                    100.0 * won / wanted, won, in_time, rounds, attempts.size()),
        won * 100 >= wanted * target);
    fmt::print(stderr, "{} did not win: {}\n", kind, fmt::join(failures, " "));
  }
}

}  // namespace gridstep::ladder
