// Has the computer play a battle, solve it, and play it many times.
#include <gridstep/ai/batch.hpp>
#include <gridstep/ai/players.hpp>
#include <gridstep/ai/solver.hpp>
#include <gridstep/io/scenario.hpp>
#include <iostream>

#include "checked.hpp"

using namespace gridstep;

int main() try {
  const auto rules = checked(load_scenario("ford.xml"));
  Battle opening(rules);
  opening.settle();

  const PlayerId tactician = checked(ai::find_player(*rules, "tactician"));
  Battle battle = opening;
  while (!battle.over()) ai::play_phase(battle, tactician);
  std::cout << "the tactician has " << word(battle.state().outcome) << '\n';

  const ai::Solution solution = ai::solve(opening, 3);
  std::cout << "the soonest win is in round " << solution.round << '\n';

  const ai::Tally tally = ai::play_batch({.rules = rules, .seeds = {.first = 1, .count = 20}}, 2);
  std::cout << tally.count(Outcome::won) << " of " << tally.battles() << " battles are won\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
