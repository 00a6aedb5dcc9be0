// Turns clicks on cells into commands, as an interface of your own would.
#include <gridstep/io/scenario.hpp>
#include <gridstep/play/choosing.hpp>
#include <gridstep/play/game.hpp>
#include <iostream>

#include "checked.hpp"

using namespace gridstep;

int main() try {
  Game game(checked(load_scenario("ford.xml")));
  game.finish();
  Choosing choosing;
  for (const Cell clicked : {Cell(0, 0), Cell(2, 0), Cell(3, 0)}) {
    std::cout << choosing.step().name() << " is given " << to_string(clicked) << '\n';
    const Reply reply = choosing.answer(game.battle(), clicked);
    if (!reply.verdict) std::cout << "  " << to_string(reply.verdict) << '\n';
    if (reply.command && game.play(*reply.command))
      std::cout << "  " << game.records().back().line << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
