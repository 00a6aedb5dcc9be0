#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "view/kit/settings.hpp"

namespace gridstep::view {

/// Where one player's saves and settings are kept. Several windows may use it at once, since a
/// file on a shelf is never written twice, and the settings are merged.
class UserFolder {
 public:
  using Path = std::filesystem::path;
  /// The autosave of a won battle, or of a campaign at its ending, is on `finished`.
  enum class Shelf { saves, autosaves, finished };
  static constexpr std::array shelves{Shelf::saves, Shelf::autosaves, Shelf::finished};
  struct Entry {
    Path file;
    Shelf shelf{};
    std::string title;
    std::string game;  ///< The same for all that come from one scenario's or campaign's file.
    std::string stamp;
    std::filesystem::file_time_type written;

    bool is_of(const Path& source) const;
  };

  explicit UserFolder(Path root) : root_(std::move(root)) {}
  const Path& root() const { return root_; }
  Path folder_of(Shelf shelf) const;
  Path settings_file() const { return root_ / "settings.xml"; }
  /// A text as any file system takes it for a name.
  static std::string as_title(std::string_view text);

  /// A place on a shelf that no window has used or will use, for a game of the file `source`.
  Path fresh(Shelf shelf, std::string_view title, const Path& source) const;
  /// The place for one with a given stamp.
  Path place(Shelf shelf, std::string_view title, const Path& source, std::string_view stamp) const;
  /// A file in a subfolder that does not exist yet, named after `title`.
  Path unused(std::string_view folder, std::string_view title) const;
  /// Everything on every shelf, the newest first.
  std::vector<Entry> entries() const;
  /// Whether one of them is a finished game of `source`.
  static bool has_finished(const std::vector<Entry>& kept, const Path& source);
  /// The newest autosave of a game that has not been finished since; null if there is none.
  static const Entry* to_continue(const std::vector<Entry>& kept);
  /// Makes the folder if it must, and never leaves half a file.
  static Status write(const Path& file, std::string_view bytes);

  /// Replaces no other file. An autosave stays where it is, and a copy of it takes the name.
  Status rename(const Entry& entry, std::string_view title) const;
  static Status remove(const Entry& entry);

  /// The defaults, if none have been kept.
  Result<Settings> read_settings() const;
  /// Keeps what a window has changed since `before`, and gives it what other windows have changed.
  Result<Settings> share_settings(const Settings& before, const Settings& after) const;

 private:
  /// With a number after it, if a save has that title already.
  std::string save_title(std::string_view wanted) const;
  Status write_settings(const Settings& settings) const;

  Path root_;
};

}  // namespace gridstep::view
