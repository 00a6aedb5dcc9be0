#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "view/kit/settings.hpp"

namespace gridstep::view {

/// Where one player's saves and settings are kept.
class UserFolder {
 public:
  using Path = std::filesystem::path;
  /// A battle or campaign has one autosave, which moves to `finished` when it has been won.
  enum class Shelf { saves, autosaves, finished };
  struct Entry {
    Path file;
    Shelf shelf{};
    std::string title;
    std::filesystem::file_time_type written;
  };

  explicit UserFolder(Path root) : root_(std::move(root)) {}
  const Path& root() const { return root_; }

  /// The one place on a shelf for the scenario or campaign in `source`.
  Path slot(Shelf shelf, const Path& source, std::string_view title) const;
  /// A file in a subfolder that does not exist yet, named after `title`.
  Path unused(std::string_view folder, std::string_view title) const;
  /// Everything on every shelf, the newest first.
  std::vector<Entry> entries() const;
  /// Whether one of them is a finished game of `source`, whose title need not be known.
  static bool has_finished(const std::vector<Entry>& kept, const Path& source);
  /// Makes the folder if it must, and never leaves half a file.
  static Status write(const Path& file, std::string_view bytes);

  /// Replaces no other file. An autosave stays where it is, and a copy of it takes the name.
  Status rename(const Entry& entry, std::string_view title) const;
  static Status remove(const Entry& entry);

  /// The defaults, if none have been kept.
  Result<Settings> read_settings() const;
  Status write_settings(const Settings& settings) const;

 private:
  Path root_;
};

}  // namespace gridstep::view
