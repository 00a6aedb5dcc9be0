// Makes a scenario of a Tiled map, and asks about its board.
#include <gridstep/io/scenario.hpp>
#include <gridstep/io/tiled.hpp>
#include <gridstep/play/script.hpp>
#include <iostream>

#include "checked.hpp"

using namespace gridstep;

int main() try {
  const Import imported = checked(import_tiled("yard.tmx", "yard.xml"));
  const Battle battle(checked(parse_scenario(imported.scenario, "yard.xml")));
  for (const char* question : {"ada.x", "ada.hp", "count('enemy')"})
    std::cout << question << " is " << checked(print(battle.query(), question)) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
