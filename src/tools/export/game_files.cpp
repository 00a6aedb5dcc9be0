// The game is loaded from inside its own folder, so that each file's path is its route.
#include "tools/export/game_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/save/checksum.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr const char* games_place = "scenarios/game";

void add_sprite_names(const Rules& rules, std::set<std::string>& names) {
  for (const Asset& asset : rules.assets) names.insert(fold(asset.name));
  for (const IdKind kind : {IdKind::terrain, IdKind::unit_type, IdKind::state})
    for (const std::string_view id : rules.names(kind).all()) names.insert(fold(id));
}

Result<UsedFiles> load_used_files(const fs::path& file, std::set<std::string>& sprite_names) {
  if (root_name(file) != "campaign") {
    const LoadedRules rules = load_scenario(file);
    if (!rules) return rules.diagnostics();
    add_sprite_names(**rules, sprite_names);
    return used_files(**rules);
  }
  const LoadedCampaign campaign = load_campaign(file);
  if (!campaign) return campaign.diagnostics();
  for (const Campaign::Stage& stage : (*campaign)->stages)
    if (stage.rules) add_sprite_names(*stage.rules, sprite_names);
  for (const Asset& asset : (*campaign)->assets) sprite_names.insert(fold(asset.name));
  return used_files(**campaign);
}

/// What is wrong inside a file that may not be taken is nobody's business.
Diagnostics without_outsiders(const Diagnostics& faults, const GameRoot& root,
                              const std::string& game) {
  Diagnostics told;
  std::set<std::string> refused;
  for (const Diagnostic& fault : faults) {
    const bool is_known = fault.file == game || lies_in(fault.file, library_folder());
    const auto refusal = is_known ? std::nullopt : root.refusal(fault.file);
    if (!refusal)
      told.push_back(fault);
    else if (refused.insert(fault.file).second)
      told.push_back({game, 0, *refusal});
  }
  return told;
}

/// Whether a route can be kept as it is from `scenarios/game`, beside the shipped books.
bool fits_beside_library(const fs::path& route, const fs::path& folder) {
  if (climb_of(route) != 1) return climb_of(route) == 0;
  const fs::path beside = route.lexically_relative(".."), top = *beside.begin();
  // A book in either of these places would be taken for a shipped one.
  for (const fs::path& books : {library_folder(), library_folder() / "rules"})
    if (std::error_code unknown; fs::exists(books / beside, unknown)) return false;
  return (top == folder.filename()) == (fold(top.string()) == "game");
}

/// The place of the game's folder. Saves name their files by it, so it moves only if it must.
Result<fs::path> place_folder(const UsedFiles& own, const fs::path& folder) {
  const auto climb = [](const UsedFile& file) { return climb_of(file.path); };
  const int highest = climb(*std::ranges::max_element(own, {}, climb));
  fs::path top = folder;
  for (int step = 0; step < highest; ++step) top = top.parent_path();
  // A shipped game keeps its place, so that its saves pass to and from Gridstep's own.
  if (lies_in(top, library_folder()))
    return "scenarios" / folder.lexically_relative(library_folder());

  const auto misfit = std::ranges::find_if(
      own, [&](const UsedFile& file) { return !fits_beside_library(file.path, folder); });
  if (misfit == own.end()) return fs::path(games_place);
  const fs::path place = games_place / folder.lexically_relative(top);
  Diagnostic warning = misfit->fault(fmt::format("'{}' moves the game from {} to {} in the export",
                                                 misfit->path.generic_string(), games_place,
                                                 place.generic_string()));
  warning.warning = true;
  return {place, {warning}};
}

/// Runs in the game's folder. `game` comes with its root, and any icon and cover that were chosen.
Result<GameFiles> place_files(GameFiles game, const fs::path& file) {
  const Result<UsedFiles> used = load_used_files(file, game.sprite_names);
  if (!used) return without_outsiders(used.diagnostics(), game.root, file.string());

  const fs::path library = library_folder();
  UsedFiles own;
  Diagnostics faults;
  for (UsedFile each : *used) {
    each.path = each.path.lexically_normal();
    fs::path* const title_picture = each.kind == UsedFile::Kind::icon    ? &game.icon
                                    : each.kind == UsedFile::Kind::cover ? &game.cover
                                                                         : nullptr;
    const bool is_there = each.is_there();
    if ((each.optional && !is_there) || (title_picture != nullptr && !title_picture->empty()))
      continue;
    if (each.shipped && lies_in(each.path, library)) {
      if (is_there)
        game.places[("scenarios" / each.path.lexically_relative(library)).generic_string()] = each;
    } else if (const auto refusal = game.root.refusal(each.path); refusal && each.path != file) {
      faults.push_back(each.fault(*refusal));
    } else if (title_picture != nullptr) {
      *title_picture = game.root.folder / each.path;
    } else if (is_there) {
      own.push_back(each);
    }
  }
  if (!faults.empty()) return faults;

  const Result<fs::path> home = place_folder(own, game.root.folder);
  const auto place_of = [&](const fs::path& route) {
    return (*home / route).lexically_normal().generic_string();
  };
  game.first = place_of(file);
  for (UsedFile& each : own) {
    UsedFile& placed = game.places[place_of(each.path)] = each;
    placed.path = (game.root.folder / each.path).lexically_normal();
  }
  return {std::move(game), home.diagnostics()};
}

}  // namespace

Result<GameFiles> find_game_files(const GameFileChoices& choices) {
  const Result<GameRoot> root = GameRoot::of(choices.file, choices.root);
  if (!root) return root.diagnostics();
  Result<GameFiles> game = [&] {
    const WorkingFolder inside(root->folder);
    return place_files({.root = *root, .icon = choices.icon, .cover = choices.cover},
                       choices.file.filename());
  }();
  Diagnostics told = game.diagnostics();
  for (Diagnostic& each : told)
    each.file = (choices.file.parent_path() / each.file).lexically_normal().string();
  if (!game) return told;
  return {std::move(*game), std::move(told)};
}

}  // namespace gridstep
