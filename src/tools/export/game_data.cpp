// What an exported game's data folder holds.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "platform/paths.hpp"
#include "tools/export/export.hpp"
#include "tools/export/game_files.hpp"
#include "tools/export/keys.hpp"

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
  const auto is_named = [&](std::string_view word) {
    return game.words.contains(std::string(word));
  };
  // Tiled's `Tall grass` becomes the id `tall_grass`.
  return std::ranges::count(stand_ins, name) == 0 && !is_named(name) && !is_named(stem) &&
         !std::ranges::all_of(split(name, '_'), is_named);
}

/// As Linux and Windows both take it for a file, beside the export's own folders.
std::string portable_name(std::string_view title) {
  constexpr std::size_t most_characters = 50;
  constexpr std::array reserved{"con", "prn", "aux", "nul", "data", "licences"};
  const std::string shortened = shorten(title, most_characters);
  std::string name;
  for (const std::string_view word : split_words(shortened, "/\\:*?\"<>|."))
    name.append(name.empty() ? "" : " ").append(word);
  const std::string folded = fold(name);
  const bool port = folded.size() == 4 &&
                    (folded.starts_with("com") || folded.starts_with("lpt")) &&
                    parse_int(folded.substr(3));
  if (name.empty()) return "game";
  return port || std::ranges::count(reserved, folded) > 0 ? name + " game" : name;
}

/// The one that was chosen, or else `NAME.svg` or `NAME.png` beside the game's file, or none.
fs::path own_picture(const fs::path& chosen, const fs::path& file, const std::string& name) {
  if (!chosen.empty()) return chosen;
  for (const char* kind : {".svg", ".png"}) {
    fs::path beside = file.parent_path() / (name + kind);
    if (std::error_code unknown; fs::is_regular_file(beside, unknown)) return beside;
  }
  return {};
}

ExportedGame describe(const XmlElement& root, const ExportChoices& choices) {
  std::string title(trim(choices.title.empty() ? root.get("name") : choices.title));
  if (title.empty()) title = choices.file.stem().string();
  return {.id = fmt::format("{:016x}", hash_text(fold(trim(root.get("id"))))),
          .title = title,
          .description = std::string(trim(root.get("description"))),
          .name = portable_name(title)};
}

}  // namespace

Result<GameData> gather_game(const ExportChoices& choices) {
  const Result<XmlDocument> document = read_xml(choices.file);
  if (!document) return document.diagnostics();
  if (const XmlElement& root = document->root; root.name != "scenario" && root.name != "campaign")
    return Diagnostic{choices.file.string(), root.line,
                      "only a <scenario> or a <campaign> can be exported"};
  Result<GameFiles> game = find_game_files(choices.file);
  if (!game) return game.diagnostics();

  GameData data{.game = describe(document->root, choices)};
  data.game.file = game->first;
  data.icon = own_picture(choices.icon, choices.file, "icon");
  if (data.icon.empty()) data.icon = data_directory() / "ui" / "sprites" / "logo.svg";
  data.game.icon = "icon" + fold(data.icon.extension().string());
  game->places[data.game.icon] = data.icon;
  if (const fs::path cover = own_picture(choices.cover, choices.file, "cover"); !cover.empty()) {
    data.game.cover = "cover" + fold(cover.extension().string());
    game->places[data.game.cover] = cover;
  }
  game->places["ui"] = data_directory() / "ui";

  for (const auto& [place, source] : game->places) {
    if (const Status added = add_to_bundle(data.files, place, source); !added)
      return added.diagnostics();
    data.sources.push_back(source);
  }
  std::erase_if(data.files, [&](const auto& file) { return is_unused_picture(file.first, *game); });
  if (const Status dropped = drop_authors_keys(data.files); !dropped) return dropped.diagnostics();
  data.files[ExportedGame::file_name].bytes = to_xml(data.game);
  return data;
}

}  // namespace gridstep
