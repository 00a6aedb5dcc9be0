#include "net/game_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "core/text.hpp"
#include "platform/descriptor.hpp"
#include "platform/file_kind.hpp"
#include "platform/files.hpp"
#include "platform/guarded_output.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr int most_depth = 16;
constexpr int most_entries = 20'000;  ///< Of any kind.
constexpr std::size_t most_files = 4000;
constexpr std::uintmax_t most_folder_bytes = std::uintmax_t{256} << 20U;

/// The studio keeps the other side of a conflict as `battle.xml.conflict`, which nothing loads.
std::string ending_of(const fs::path& file) {
  const bool is_copy = file.extension().string().starts_with(".conflict");
  return fold((is_copy ? file.stem() : file).extension().string());
}

bool has_game_ending(const fs::path& file) {
  constexpr auto endings = std::to_array<std::string_view>(
      {".xml",           ".png",   ".jpg", ".jpeg", ".webp", ".gif",  ".bmp",
       ".ico",           ".qoi",   ".svg", ".wav",  ".ogg",  ".flac", ".mp3",
       ".tmx",           ".tsx",   ".tx",  ".tmj",  ".tsj",  ".tj",   ".json",
       ".tiled-project", ".sheet", ".ttf", ".otf",  ".ttc",  ".po",   ".pot"});
  const bool is_font_licence =
      ending_of(file) == ".txt" && file.parent_path().filename() == "fonts";
  return is_font_licence || std::ranges::count(endings, ending_of(file)) != 0;
}

/// Two of Tiled's endings, one of which is Aseprite's too, are also those of programs and of their
/// settings.
bool is_of_another_kind(const std::string& path, std::string_view bytes) {
  const std::string ending = ending_of(path);
  if (ending == ".tsx") return kind_of_file(bytes, path).syntax != FileKind::Syntax::xml;
  if (ending != ".json") return false;
  const std::string_view kind = kind_of_file(bytes, path).name;
  return !kind.starts_with("a Tiled") && kind != "a sprite sheet";
}

Diagnostic not_of_a_game(const std::string& path) {
  return {path, 0, "this is not a kind of file that games are made of"};
}

bool is_plain_name(std::string_view name) {
  if (name.empty() || name.starts_with('.')) return false;
  while (!name.empty()) {
    constexpr char32_t misread = 0xFFFD;
    const auto [letter, size] = first_code_point(name);
    if (letter < ' ' || letter == '\\' || letter == ':' || letter == misread) return false;
    name.remove_prefix(size);
  }
  return true;
}

}  // namespace

bool is_plain_path(std::string_view path) {
  return std::ranges::all_of(split(path, '/'), is_plain_name);
}

Status GameFolder::check_kind(const std::string& path, std::string_view bytes) {
  if (!has_game_ending(path) || is_of_another_kind(path, bytes)) return not_of_a_game(path);
  return Done{};
}

GameFolder::Version GameFolder::version_of(std::string_view bytes) {
  return fmt::format("{:x}-{:016x}", bytes.size(), hash_text(bytes));
}

GameFolder::GameFolder(const fs::path& folder) : root_(real_path(follow_links(folder))) {
  if (!root_.has_filename()) root_ = root_.parent_path();
}

Result<fs::path> GameFolder::locate(const std::string& path) const {
  const auto refuse = [&](std::string why) { return Diagnostic{path, 0, std::move(why)}; };
  if (!is_plain_path(path)) return refuse("this is not a plain path within the folder");
  if (std::ranges::count(path, '/') > most_depth) return refuse("this lies too many folders deep");
  if (!has_game_ending(path)) return not_of_a_game(path);
  const fs::path named = root_ / path, real = real_path(named);
  if (real_path(named.parent_path()) != named.parent_path())
    return refuse("this lies behind a link to a folder");
  const std::string within = real.lexically_relative(root_).generic_string();
  if (!is_plain_path(within) || ending_of(within) != ending_of(path))
    return refuse("this is a link that leads out of the game's files");
  // A link that leads nowhere is still a link here, and so is refused.
  std::error_code unknown;
  if (const fs::file_status status = fs::symlink_status(real, unknown);
      fs::exists(status) && !fs::is_regular_file(status))
    return refuse("this is not a regular file");
  return real;
}

Result<std::optional<std::string>> GameFolder::read(const std::string& path) const {
  const Result<fs::path> file = locate(path);
  if (!file) return file.diagnostics();
  if (std::error_code error; !fs::exists(*file, error) && !error)
    return std::optional<std::string>();
  Result<std::string> bytes = read_file(*file, most_file_bytes);
  if (!bytes) return bytes.diagnostics();
  if (is_of_another_kind(path, *bytes)) return not_of_a_game(path);
  return std::optional(std::move(*bytes));
}

Result<bool> GameFolder::is_of_version(const std::string& path, const Version& version) const {
  const Result<std::optional<std::string>> found = read(path);
  if (!found) return found.diagnostics();
  const std::optional<std::string>& bytes = *found;
  return version == (bytes ? version_of(*bytes) : "");
}

Result<bool> GameFolder::write(const std::string& path, std::string_view bytes,
                               const Version& over) const {
  if (const Status kind = check_kind(path, bytes); !kind) return kind.diagnostics();
  if (Result<bool> same = is_of_version(path, over); !same || !*same) return same;
  const fs::path file = root_ / path;
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) return Diagnostic{path, 0, "cannot make its folder: " + error.message()};
  return write_file_if(file, bytes, [&] {
    const Result<bool> same = is_of_version(path, over);
    return same && *same;
  });
}

Result<bool> GameFolder::remove(const std::string& path, const Version& over) const {
  if (Result<bool> same = is_of_version(path, over); !same || !*same) return same;
  std::error_code error;
  if ((fs::status(root_ / path, error).permissions() & fs::perms::owner_write) == fs::perms::none)
    return Diagnostic{path, 0, "cannot delete the file: it is read-only"};
  fs::remove(root_ / path, error);
  if (error) return Diagnostic{path, 0, "cannot delete the file: " + error.message()};
  return true;
}

Result<GameFolder::Seen> GameFolder::look_at(const std::string& path) const {
  // A file can change again within one tick of its clock, which on FAT is two seconds.
  constexpr std::chrono::seconds coarsest_tick{2};
  const Result<fs::path> file = locate(path);
  if (!file) return file.diagnostics();
  std::error_code gone;
  Seen now{fs::last_write_time(*file, gone), fs::file_size(*file, gone)};
  if (const auto before = seen_.find(path); before != seen_.end()) {
    const Seen& was = before->second;
    if (was.is_settled && was.written == now.written && was.size == now.size) return was;
  }
  now.is_settled = std::chrono::abs(fs::file_time_type::clock::now() - now.written) > coarsest_tick;
  const Result<std::string> bytes = read_file(*file, most_file_bytes);
  if (!bytes) return bytes.diagnostics();
  if (!is_of_another_kind(path, *bytes)) now.version = version_of(*bytes);
  return now;
}

Result<GameFolder::Listing> GameFolder::list() {
  Listing listing;
  std::map<std::string, Seen> seen;
  int entries = 0;
  std::uintmax_t bytes = 0;
  std::error_code error, unknown;
  if (!fs::exists(root_, error) && !error) return listing;
  fs::recursive_directory_iterator entry(root_, error), end;
  for (; !error && entry != end; entry.increment(error)) {
    const std::string path = entry->path().lexically_relative(root_).generic_string();
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_directory(unknown)) {
      std::error_code closed;
      const fs::directory_iterator trial(entry->path(), closed);
      if (closed) entry.disable_recursion_pending();
      if (closed) listing.left_out[path] = "cannot read the folder: " + closed.message();
      if (entry->is_symlink(unknown)) listing.left_out[path] = "this is a link to a folder";
    } else if (has_game_ending(path)) {
      const Result<Seen> file = look_at(path);
      if (file) seen[path] = *file;
      if (!file) {
        listing.left_out[path] = file.diagnostics().front().message;
      } else if (!file->version.empty()) {
        listing.files[path] = file->version;
        bytes += file->size;
      }
    }
    if (++entries > most_entries || listing.files.size() > most_files || bytes > most_folder_bytes)
      return Diagnostic{root_.string(), 0,
                        "this folder holds too much to be one game; give the game a folder of its "
                        "own"};
  }
  if (error) return Diagnostic{root_.string(), 0, "cannot read the folder: " + error.message()};
  seen_ = std::move(seen);
  return listing;
}

}  // namespace gridstep
