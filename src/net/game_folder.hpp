#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// Whether it is relative, has `/` between its parts, and has none that is hidden or climbs.
bool is_plain_path(std::string_view path);

/// The files of a game in one folder, as the studio may see and change them. Nothing else can be
/// reached through it: no file outside, none that is hidden, and none of another kind.
class GameFolder {
 public:
  static constexpr std::size_t most_file_bytes = std::size_t{64} << 20U;

  /// Refuses a file of a kind that games are not made of.
  static Status check_kind(const std::string& path, std::string_view bytes);

  /// It stands for a file's bytes, and is empty where there is no file.
  using Version = std::string;
  static Version version_of(std::string_view bytes);

  struct Listing {
    std::map<std::string, Version> files;
    std::map<std::string, std::string> left_out;  ///< Those that a game might want, and why.
  };

  /// The folder is made when the first file is written.
  explicit GameFolder(const std::filesystem::path& folder);
  const std::filesystem::path& root() const { return root_; }

  /// Fails if the folder holds more than a game could. It reads only the files that have changed.
  Result<Listing> list();
  /// Nothing if there is no such file.
  Result<std::optional<std::string>> read(const std::string& path) const;
  /// These two change a file only if it is of the version `over`, and say whether it was.
  Result<bool> write(const std::string& path, std::string_view bytes, const Version& over) const;
  Result<bool> remove(const std::string& path, const Version& over) const;

 private:
  struct Seen {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    Version version;  ///< Empty if it proved to be of another kind.
    bool is_settled = false;
  };
  /// Where a file really is, or would be. It refuses whatever may not be reached.
  Result<std::filesystem::path> locate(const std::string& path) const;
  Result<bool> is_of_version(const std::string& path, const Version& version) const;
  Result<Seen> look_at(const std::string& path) const;

  std::filesystem::path root_;
  std::map<std::string, Seen> seen_;
};

}  // namespace gridstep
