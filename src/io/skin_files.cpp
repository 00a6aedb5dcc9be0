#include "io/skin_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "io/save/checksum.hpp"
#include "io/sheets/sheet.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 9> skin_entries{"theme.xml",     "layout.xml", "text.xml",
                                                       "keys.xml",      "sounds.xml", "music.xml",
                                                       "particles.xml", "fonts",      "sprites"};

/// An attribute in a skin that names a file.
struct SkinReference {
  std::string_view element;
  std::string_view attribute;
  UsedFile::Kind kind;
};

constexpr std::array<SkinReference, 9> skin_references{{
    {"face", "file", UsedFile::Kind::font},
    {"frame", "picture", UsedFile::Kind::picture},
    {"cursor", "picture", UsedFile::Kind::picture},
    {"title", "picture", UsedFile::Kind::picture},
    {"title", "logo", UsedFile::Kind::picture},
    {"title", "music", UsedFile::Kind::sound},
    {"line", "picture", UsedFile::Kind::picture},
    {"sound", "file", UsedFile::Kind::sound},
    {"track", "file", UsedFile::Kind::sound},
}};

/// In whichever letter case it has there; empty if there is none, or it is the shipped one.
fs::path ui_folder_in(const fs::path& folder) {
  for (const char* name : {"ui", "UI", "Ui"}) {
    const fs::path ui = (folder / name).lexically_normal();
    if (std::error_code absent; fs::is_directory(ui, absent))
      return real_path(ui) == real_path(data_directory() / "ui") ? fs::path() : ui;
  }
  return {};
}

bool plays_battle(const fs::path& campaign, const fs::path& battle) {
  if (root_name(campaign) != "campaign") return false;
  const Result<XmlDocument> document = read_xml(campaign);
  return document && std::ranges::any_of(document->root.children, [&](const XmlElement& stage) {
           return stage.name == "battle" &&
                  real_path(path_beside(campaign, trim(stage.get("file")))) == real_path(battle);
         });
}

/// Its `ui` folder, if that holds anything that a skin has.
fs::path skin_in(const fs::path& folder) {
  const fs::path ui = ui_folder_in(folder);
  const auto is_there = [&](std::string_view entry) {
    std::error_code absent;
    return fs::exists(ui / entry, absent);
  };
  return !ui.empty() && std::ranges::any_of(skin_entries, is_there) ? ui : fs::path();
}

fs::path lender_of_skin(const fs::path& battle) { return lending_campaign(battle, skin_in); }

std::vector<fs::path> with_endings(const fs::path& folder,
                                   std::span<const std::string_view> wanted) {
  std::vector<fs::path> files = files_under(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return std::ranges::count(wanted, fold(file.extension().string())) == 0;
  });
  return files;
}

void add_skin_references(const XmlElement& element, const fs::path& holder, UsedFiles& files) {
  for (const SkinReference& reference : skin_references) {
    const XmlAttribute* const given = element.attribute(reference.attribute);
    // A name with no ending is a track's.
    if (reference.element != element.name || given == nullptr || is_id(trim(given->value)) ||
        trim(given->value).empty())
      continue;
    files.push_back({path_beside(holder, trim(given->value)).lexically_normal(), reference.kind,
                     holder.string(), given->line});
  }
  for (const XmlElement& child : element.children) add_skin_references(child, holder, files);
}

}  // namespace

fs::path lending_campaign(const fs::path& battle, fs::path (*find_in)(const fs::path&)) {
  constexpr int highest = 4;
  fs::path folder = battle.parent_path();
  if (!find_in(folder).empty()) return {};
  for (int climbed = 0; climbed < highest; ++climbed) {
    folder = (folder / "..").lexically_normal();
    if (find_in(folder).empty()) continue;
    for (const fs::path& file : xml_files_in(folder))
      if (plays_battle(file, battle)) return file.lexically_normal();
  }
  return {};
}

fs::path skin_folder(const fs::path& game) {
  if (game.empty()) return {};
  const fs::path lender = lender_of_skin(game);
  const fs::path home = (lender.empty() ? game : lender).parent_path();
  if (fs::path found = ui_folder_in(home); !found.empty()) return found;
  return real_path(home / "ui") == real_path(data_directory() / "ui") ? fs::path() : home / "ui";
}

bool is_skin_document(const fs::path& file) {
  return fold(fs::absolute(file).lexically_normal().parent_path().filename().string()) == "ui" &&
         is_xml_name(file) && std::ranges::count(skin_entries, fold(file.filename().string())) > 0;
}

std::vector<fs::path> fonts_of_skin(const fs::path& folder) {
  constexpr std::array<std::string_view, 3> endings{".ttf", ".otf", ".ttc"};
  return with_endings(folder / "fonts", endings);
}

std::vector<fs::path> sprites_of_skin(const fs::path& folder) {
  return with_endings(folder / "sprites", picture_endings);
}

UsedFiles skin_files(const fs::path& game) {
  const fs::path folder = skin_folder(game);
  if (folder.empty()) return {};
  UsedFiles files;
  const auto add = [&](const fs::path& file, UsedFile::Kind kind) {
    files.push_back({.path = file, .kind = kind, .named_in = game.string(), .optional = true});
  };
  if (const fs::path lender = lender_of_skin(game); !lender.empty())
    add(lender, UsedFile::Kind::document);
  for (const std::string_view name : skin_entries) {
    const fs::path file = folder / name;
    if (!is_xml_name(file) || !is_file(file)) continue;
    add(file, UsedFile::Kind::document);
    if (const Result<XmlDocument> document = read_xml(file))
      add_skin_references(document->root, file, files);
  }
  for (const fs::path& font : fonts_of_skin(folder)) add(font, UsedFile::Kind::font);
  // Most free fonts may be passed on only with their licence.
  constexpr std::array<std::string_view, 3> licence_endings{".txt", ".md", ""};
  for (const fs::path& licence : with_endings(folder / "fonts", licence_endings))
    add(licence, UsedFile::Kind::licence);
  for (const fs::path& sprite : sprites_of_skin(folder)) add(sprite, UsedFile::Kind::picture);
  return files;
}

Diagnostics misnamed_in_skin(const fs::path& folder) {
  Diagnostics found;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename().string();
    const bool may_be_meant = is_xml_name(name) || entry.is_directory(unreadable);
    if (!may_be_meant || std::ranges::count(skin_entries, name) > 0) continue;
    const std::string hint = std::ranges::count(skin_entries, fold(name)) > 0
                                 ? fmt::format("; did you mean '{}'?", fold(name))
                                 : suggestion(name, skin_entries);
    if (!hint.empty() || is_xml_name(name))
      found.push_back({entry.path().string(), 0, "a skin has nothing of this name" + hint, true});
  }
  for (const fs::path& file : sprites_of_skin(folder)) {
    const std::string name = file.lexically_relative(folder).generic_string();
    // A sheet's picture is found by whatever name the sheet gives.
    const bool has_sheet = is_file(fs::path(file).replace_extension(".json")) ||
                           is_file(fs::path(file).replace_extension(".sheet"));
    if (name == fold(name) || (has_sheet && !is_sheet(file))) continue;
    found.push_back({file.string(), 0,
                     fmt::format("a sprite is named in lower case; did you mean '{}'?", fold(name)),
                     true});
  }
  std::ranges::sort(found, {}, &Diagnostic::file);
  return found;
}

Diagnostics misnamed_sprites(const fs::path& folder, const UsedFiles& files) {
  const std::vector<fs::path> sprites = sprites_of_skin(folder);
  if (sprites.empty()) return {};
  std::string words;
  for (const UsedFile& file : files)
    if (file.kind == UsedFile::Kind::document || is_sheet(file.path))
      if (const Result<std::string> text = read_file(file.path)) words += fold(*text);

  Diagnostics found;
  for (const fs::path& file : sprites) {
    const std::string stem = fold(file.stem().string()), name = stem.substr(0, stem.find('-'));
    if (words.find(name) != std::string::npos) continue;
    std::vector<std::string> shipped;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(
             data_directory() / "ui" / file.parent_path().lexically_relative(folder), absent))
      shipped.push_back(entry.path().stem().string());
    if (std::ranges::count(shipped, name) > 0) continue;
    std::ranges::sort(shipped);
    const std::string hint =
        suggestion(name, std::vector<std::string_view>(shipped.begin(), shipped.end()));
    if (!hint.empty())
      found.push_back({file.string(), 0, fmt::format("nothing draws '{}'{}", name, hint), true});
  }
  return found;
}

}  // namespace gridstep
