// Plays a campaign to its end, and keeps its progress in a file between battles.
#include <gridstep/ai/players.hpp>
#include <gridstep/io/campaign.hpp>
#include <iostream>

#include "checked.hpp"

using namespace gridstep;

int main() try {
  Journey journey = begin_journey(checked(load_campaign("road.xml")));
  while (!journey.stage().is_ending()) {
    std::cout << journey.stage().story << '\n';
    if (journey.stage().is_choice()) {
      journey = journey_after(journey, journey.stage().options.front());
      continue;
    }
    Game game(checked(open_battle(journey)));
    game.finish();
    while (!game.battle().over()) game.play(ai::suggest(game.battle()));

    const std::optional<Journey> onward = checked(journey_after(journey, game.battle()));
    if (!onward) return 1;  // A person would undo, or try again.
    checked(save_progress(*onward, nullptr, "road.progress"));
    journey = checked(open_playthrough("road.progress")).journey.value();
  }
  std::cout << journey.stage().story << '\n';
  std::cout << "wins: " << journey.progress.units.at("ada").stats.at("wins") << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
