#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// The folder outside which an export takes nothing. A "route" is the way that a game takes from
/// its own folder to a file, such as `../art/moss.svg`, with no `..` but at its start.
struct GameRoot {
  std::filesystem::path folder;  ///< The game's. Both are real paths.
  std::filesystem::path root;

  /// `chosen` may be empty. A game among the shipped scenarios may use them all.
  static Result<GameRoot> of(const std::filesystem::path& game,
                             const std::filesystem::path& chosen);

  /// Whether a route stays in the root all the way, going by its names alone.
  bool holds(const std::filesystem::path& route) const;
  /// Why the file at the end of a route may not be taken, if it may not.
  std::optional<std::string> refusal(const std::filesystem::path& route) const;
};

/// How many folders a route climbs.
int climb_of(const std::filesystem::path& route);
/// The shipped scenarios' real folder.
std::filesystem::path library_folder();

}  // namespace gridstep
