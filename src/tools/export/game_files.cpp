// Any attribute that names a file of a kind that Gridstep reads is followed, so a new element needs
// nothing here.
#include "tools/export/game_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr std::array document_kinds{".xml", ".tmx", ".tsx", ".tx"};
constexpr std::array picture_kinds{".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".qoi"};
constexpr std::array sound_kinds{".wav", ".ogg"};
/// The board looks for these beside a terrain's picture.
constexpr std::array picture_endings{"-2", "-3", "-prop", "-side", "-edge"};

bool is_of_kind(const fs::path& file, const auto& kinds) {
  return std::ranges::count(kinds, fold(file.extension().string())) > 0;
}

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

bool lies_in(const fs::path& file, const fs::path& folder) {
  const fs::path relative = file.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

/// Files that name each other by relative paths, and so must keep their places among themselves.
using FileTree = std::set<fs::path>;

fs::path folder_above(const FileTree& tree) {
  fs::path folder = tree.begin()->parent_path();
  for (const fs::path& file : tree)
    while (!lies_in(file, folder) && folder.has_relative_path()) folder = folder.parent_path();
  return folder;
}

class GameFileFinder {
 public:
  Result<GameFiles> find(const fs::path& file) {
    const fs::path first = real_path(fs::absolute(file).parent_path()) / file.filename();
    read(first, own_, first.parent_path());
    if (!faults_.empty()) return faults_;

    // A shipped game keeps its place, so that its saves pass to and from Gridstep's own.
    const fs::path top = folder_above(own_);
    const bool is_shipped = lies_in(top, library_folder_);
    const auto shipped_place = [&](const fs::path& path) {
      return ("scenarios" / path.lexically_relative(library_folder_)).generic_string();
    };
    const auto own_place = [&](const fs::path& path) {
      if (is_shipped) return shipped_place(path);
      return ("scenarios/game" / path.lexically_relative(top)).generic_string();
    };
    for (const fs::path& path : library_) found_.places[shipped_place(path)] = path;
    for (const fs::path& path : own_) found_.places[own_place(path)] = path;
    found_.first = own_place(first);
    return found_;
  }

 private:
  struct Reading {
    fs::path file;
    FileTree& tree;
    fs::path battle_folder;  ///< Sounds are looked for here, whichever book names them.
  };

  void read(const fs::path& file, FileTree& tree, fs::path battle_folder) {
    tree.insert(file);
    if (!read_.emplace(file, battle_folder, &tree).second) return;
    const Result<XmlDocument> document = read_xml(file);
    if (!document) return;  // The game has loaded, so it does not read this as a document.
    if (document->root.name == "scenario") battle_folder = file.parent_path();
    search(document->root, {.file = file, .tree = tree, .battle_folder = battle_folder});
  }

  void search(const XmlElement& element, const Reading& reading) {
    if (element.name == "editorsettings") return;  // Tiled's, which name where it last wrote.
    for (const XmlAttribute& attribute : element.attributes) {
      for (const std::string_view word : split_words(attribute.value, ",/'"))
        found_.words.insert(fold(word));
      follow(element, attribute, reading);
    }
    for (const XmlElement& child : element.children) search(child, reading);
  }

  void follow(const XmlElement& element, const XmlAttribute& attribute, const Reading& reading) {
    std::string text(trim(attribute.value));
    std::ranges::replace(text, '\\', '/');
    const fs::path name = text;
    const bool sound = is_of_kind(name, sound_kinds);
    const bool picture = is_of_kind(name, picture_kinds);
    const bool document = attribute.name == "file" || is_of_kind(name, document_kinds);
    if (!sound && !picture && !document) return;

    const fs::path folder = sound ? reading.battle_folder : reading.file.parent_path();
    const fs::path file = (folder / name).lexically_normal();
    if (!is_file(file)) {
      if (element.name == "include") read_shipped_book(name, reading);
    } else if (name.has_root_path()) {
      faults_.push_back({reading.file.string(), attribute.line,
                         fmt::format("players will not have '{}': name it from this file's folder",
                                     attribute.value)});
    } else if (sound) {
      own_.insert(file);
    } else if (picture) {
      add_picture(file, reading.tree);
    } else {
      read(file, reading.tree, reading.battle_folder);
    }
  }

  void read_shipped_book(const fs::path& name, const Reading& reading) {
    for (const fs::path& folder : {library_folder_, library_folder_ / "rules"})
      if (const fs::path book = (folder / name).lexically_normal(); is_file(book))
        return read(book, library_, reading.battle_folder);
  }

  static void add_picture(const fs::path& file, FileTree& tree) {
    tree.insert(file);
    for (const char* ending : picture_endings) {
      const std::string name = file.stem().string() + ending + file.extension().string();
      if (is_file(file.parent_path() / name)) tree.insert(file.parent_path() / name);
    }
  }

  const fs::path library_folder_ = real_path(data_directory()) / "scenarios";
  FileTree own_;
  FileTree library_;  ///< The shipped books that were included by name, and what they use.
  std::set<std::tuple<fs::path, fs::path, const FileTree*>> read_;
  GameFiles found_;
  Diagnostics faults_;
};

}  // namespace

Result<GameFiles> find_game_files(const fs::path& file) { return GameFileFinder().find(file); }

}  // namespace gridstep
