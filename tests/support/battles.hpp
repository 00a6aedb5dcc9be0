#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "gridstep/play/game.hpp"
#include "io/save/checksum.hpp"
#include "tools/soak.hpp"

/// The scenarios under some folders, in order of name.
inline std::vector<std::filesystem::path> scenario_files(
    std::initializer_list<const char*> folders) {
  std::vector<std::filesystem::path> files;
  for (const char* folder : folders)
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
      if (entry.path().extension() == ".xml" && gridstep::root_name(entry.path()) == "scenario")
        files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

/// Plays every team at random, until the game has so many commands or is over.
inline void play_at_random(gridstep::Game& game, std::size_t commands, std::uint64_t seed) {
  gridstep::Dice dice{seed};
  game.seek(game.position());
  while (game.position() < commands && !game.battle().over())
    game.follow(gridstep::random_command(game.query(), dice), true);
}
