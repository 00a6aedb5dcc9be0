// What an exported game's data folder holds.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "io/game_id.hpp"
#include "io/sheets/sheet.hpp"
#include "io/xml/xml.hpp"
#include "platform/paths.hpp"
#include "tools/export/export.hpp"
#include "tools/export/game_files.hpp"
#include "tools/export/keys.hpp"
#include "tools/export/portability.hpp"
#include "tools/export/stray_paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Whether it is a shipped picture for the board that the game has no name for.
bool is_unused_picture(const fs::path& place, const GameFiles& game) {
  constexpr std::array groups{"units", "portraits", "terrain", "marks"};
  constexpr std::array stand_ins{"pawn", "ground", "rough", "block", "cliff", "mark"};
  const auto holds_it = [&](const char* group) {
    return place.parent_path() == fs::path("ui/sprites") / group;
  };
  if (std::ranges::none_of(groups, holds_it)) return false;
  const std::string stem = place.stem().string();
  const std::string name = stem.substr(0, stem.find('-'));
  return std::ranges::count(stand_ins, name) == 0 && !game.sprite_names.contains(name) &&
         !game.sprite_names.contains(stem);
}

ExportedGame describe(const XmlElement& root, const ExportChoices& choices) {
  std::string title(trim(choices.title.empty() ? root.get("name") : choices.title));
  if (title.empty()) title = choices.files.file.stem().string();
  const std::string_view former_title = first_title(trim(root.get("id")));
  return {.id = fmt::format("{:016x}", hash_text(fold(root.get("id")))),
          .title = title,
          .description = std::string(trim(root.get("description"))),
          .name = portable_name(title),
          .former_name = portable_name(former_title.empty() ? title : former_title)};
}

}  // namespace

Result<GameData> gather_game(const ExportChoices& choices) {
  const Result<XmlDocument> document = read_xml(choices.files.file);
  if (!document) return document.diagnostics();
  if (const XmlElement& root = document->root; root.name != "scenario" && root.name != "campaign")
    return Diagnostic{choices.files.file.string(), root.line,
                      "only a <scenario> or a <campaign> can be exported"};
  const Result<GameFiles> game = find_game_files(choices.files);
  if (!game) return game.diagnostics();

  GameData data{.game = describe(document->root, choices),
                .has_id = !trim(document->root.get("id")).empty()};
  data.game.file = game->first;
  std::map<std::string, UsedFile> places = game->places;
  // The game plays without a picture or a sound that does not open, and whatever its name is, such
  // a file may be anything of the author's. `check` warns of it.
  std::erase_if(places, [&](const auto& entry) { return !choices.try_opening(entry.second); });
  const auto add_picture = [&](const std::string& name, const fs::path& picture) {
    const std::string place = name + fold(picture.extension().string());
    return places.emplace(place, UsedFile{picture, UsedFile::Kind::picture}).first->first;
  };
  data.icon = game->icon.empty() ? data_directory() / "ui" / "sprites" / "logo.svg" : game->icon;
  data.game.icon = add_picture("icon", data.icon);
  if (!game->cover.empty()) {
    const Status opened = choices.try_opening({game->cover, UsedFile::Kind::cover});
    if (!opened) return opened.diagnostics();
    data.game.cover = add_picture("cover", game->cover);
  }

  for (const auto& [place, file] : places) {
    if (const Status added = add_to_bundle(data.files, place, file.path); !added)
      return added.diagnostics();
    if (file.kind == UsedFile::Kind::document)
      blank_stray_paths(data.files[place].bytes, file.path, game->root);
    else if (is_sheet(file.path))
      blank_artists_folders(data.files[place].bytes, file.path);
    data.sources[place] = file.path;
  }
  if (const Status added = add_to_bundle(data.files, "ui", data_directory() / "ui"); !added)
    return added.diagnostics();
  std::erase_if(data.files, [&](const auto& file) { return is_unused_picture(file.first, *game); });
  if (const Status dropped = drop_authors_keys(data.files); !dropped) return dropped.diagnostics();
  data.files[ExportedGame::file_name].bytes = to_xml(data.game);
  if (const Status named = check_names(data.files); !named) return named.diagnostics();
  return {std::move(data), game.diagnostics()};
}

}  // namespace gridstep
