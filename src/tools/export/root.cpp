#include "tools/export/root.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// A drive's letter counts on every system, since the file may have been written on Windows.
bool is_full_path(const fs::path& route) {
  return route.has_root_path() || std::any_of(route.begin(), route.end(), [](const fs::path& name) {
           return name.string().size() == 2 && name.string().back() == ':';
         });
}

}  // namespace

int climb_of(const fs::path& route) {
  return static_cast<int>(std::count(route.begin(), route.end(), fs::path("..")));
}

fs::path library_folder() { return real_path(data_directory()) / "scenarios"; }

Result<GameRoot> GameRoot::of(const fs::path& game, const fs::path& chosen) {
  const fs::path own = real_path(fs::absolute(game).parent_path());
  if (chosen.empty()) return GameRoot{own, lies_in(own, library_folder()) ? library_folder() : own};
  if (lies_in(own, real_path(chosen))) return GameRoot{own, real_path(chosen)};
  return Diagnostic{chosen.string(), 0,
                    fmt::format("the root must be a folder that holds '{}'", game.string())};
}

bool GameRoot::holds(const fs::path& route) const {
  return !is_full_path(route) && climb_of(route) <= climb_of(root.lexically_relative(folder));
}

std::optional<std::string> GameRoot::refusal(const fs::path& route) const {
  const std::string name = route.generic_string();
  if (is_full_path(route))
    return fmt::format("players will not have '{}': name it from this file's folder", name);
  const bool stays = holds(route);
  if (stays && lies_in(real_path(folder / route), root)) return std::nullopt;
  return fmt::format("'{}' {} outside {}; move it in, or give a wider --root", name,
                     stays ? "is a link that leads" : "leads",
                     root == folder ? "the game's folder" : "the root");
}

}  // namespace gridstep
