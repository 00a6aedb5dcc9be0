#include "view/shell/user_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <random>
#include <tuple>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"
#include "platform/paths.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

constexpr std::array<const char*, 3> shelf_names{"saves", "autosaves", "finished"};
/// A file on a shelf is called `TITLE~GAME~STAMP.xml`. One that was put there may lack the last
/// two.
constexpr char part_mark = '~';

std::string shelved_name(std::string_view title, std::string_view game, std::string_view stamp) {
  return fmt::format("{1}{0}{2}{0}{3}.xml", part_mark, title, game, stamp);
}

std::string game_part(const fs::path& source) {
  return fmt::format("{:08x}", hash_text(portable_path(source)) >> 32U);
}

/// No two are the same, and a later one sorts later, however coarse the files' own times are.
std::string new_stamp() {
  static const auto window = std::random_device()();
  static std::chrono::milliseconds last{};
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  last = std::max(++last, std::chrono::duration_cast<std::chrono::milliseconds>(now));
  return fmt::format("{:011x}{:08x}", last.count(), window);
}

}  // namespace

bool UserFolder::Entry::is_of(const Path& source) const { return game == game_part(source); }

std::string UserFolder::as_title(std::string_view text) {
  constexpr std::string_view reserved = "/\\:*?\"<>|.~";
  std::string spaced = shorten(text, 50);
  std::ranges::replace_if(
      spaced, [&](char byte) { return reserved.find(byte) != std::string_view::npos; }, ' ');
  std::string name;
  for (const std::string_view word : split_words(spaced))
    name.append(name.empty() ? "" : " ").append(word);
  return name.empty() ? "_" : name;
}

fs::path UserFolder::folder_of(Shelf shelf) const {
  return root_ / shelf_names[static_cast<std::size_t>(shelf)];
}

fs::path UserFolder::fresh(Shelf shelf, std::string_view title, const Path& source) const {
  return place(shelf, shelf == Shelf::saves ? save_title(title) : as_title(title), source,
               new_stamp());
}

fs::path UserFolder::place(Shelf shelf, std::string_view title, const Path& source,
                           std::string_view stamp) const {
  return folder_of(shelf) / shelved_name(title, game_part(source), stamp);
}

std::string UserFolder::save_title(std::string_view wanted) const {
  const std::vector<Entry> kept = entries();
  std::string title = as_title(wanted);
  const auto has_it = [&](const Entry& entry) {
    return entry.shelf == Shelf::saves && entry.title == title;
  };
  for (int copy = 2; std::ranges::any_of(kept, has_it); ++copy)
    title = fmt::format("{} ({})", as_title(wanted), copy);
  return title;
}

fs::path UserFolder::unused(std::string_view folder, std::string_view title) const {
  Path file = root_ / folder / (as_title(title) + ".xml");
  std::error_code unknown;
  for (int copy = 2; fs::exists(file, unknown); ++copy)
    file.replace_filename(fmt::format("{} ({}).xml", as_title(title), copy));
  return file;
}

std::vector<UserFolder::Entry> UserFolder::entries() const {
  std::vector<Entry> found;
  for (const Shelf shelf : shelves) {
    for (const Path& file : xml_files_in(folder_of(shelf))) {
      const std::string stem = file.stem().string();
      std::vector<std::string_view> parts = split(stem, part_mark);
      parts.resize(3);
      std::error_code unknown;
      found.push_back({.file = file,
                       .shelf = shelf,
                       .title = std::string(parts[0]),
                       .game = std::string(parts[1]),
                       .stamp = std::string(parts[2]),
                       .written = fs::last_write_time(file, unknown)});
    }
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Entry& entry) { return std::tie(entry.written, entry.stamp); });
  return found;
}

bool UserFolder::has_finished(const std::vector<Entry>& kept, const Path& source) {
  return std::ranges::any_of(kept, [game = game_part(source)](const Entry& entry) {
    return entry.shelf == Shelf::finished && entry.game == game;
  });
}

const UserFolder::Entry* UserFolder::to_continue(const std::vector<Entry>& kept) {
  std::vector<std::string_view> finished;
  for (const Entry& entry : kept) {
    if (entry.shelf == Shelf::finished) finished.emplace_back(entry.game);
    if (entry.shelf == Shelf::autosaves && std::ranges::count(finished, entry.game) == 0)
      return &entry;
  }
  return nullptr;
}

Status UserFolder::write(const Path& file, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) return Diagnostic{file.string(), 0, "cannot make its folder: " + error.message()};
  return write_file(file, bytes);
}

Status UserFolder::rename(const Entry& entry, std::string_view title) const {
  if (entry.shelf == Shelf::saves && as_title(title) == entry.title) return Done{};
  std::error_code error;
  const Path wanted =
      folder_of(Shelf::saves) / shelved_name(save_title(title), entry.game, new_stamp());
  fs::create_directories(wanted.parent_path(), error);
  if (!error && entry.shelf == Shelf::saves) fs::rename(entry.file, wanted, error);
  if (!error && entry.shelf != Shelf::saves) fs::copy_file(entry.file, wanted, error);
  if (error) return Diagnostic{wanted.string(), 0, "cannot write the file: " + error.message()};
  return Done{};
}

Status UserFolder::remove(const Entry& entry) {
  std::error_code error;
  fs::remove(entry.file, error);
  if (error) return Diagnostic{entry.file.string(), 0, "cannot delete it: " + error.message()};
  return Done{};
}

}  // namespace gridstep::view
