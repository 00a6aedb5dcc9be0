#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"
#include "gridstep/core/result.hpp"
#include "platform/output.hpp"
#include "platform/paths.hpp"

namespace gridstep {

/// Files that an editor has not saved. While this lives, `read_file` and `is_file` see them in
/// place of the disk. No other thread may be reading files when it changes.
class FileOverlay {
 public:
  FileOverlay();
  FileOverlay(const FileOverlay&) = delete;
  FileOverlay& operator=(const FileOverlay&) = delete;
  ~FileOverlay();

  /// With no bytes, the disk shows again.
  void set(const std::filesystem::path& file, std::optional<std::string> bytes);
  /// From the newest overlay that has the file, or null.
  static const std::string* find(const std::filesystem::path& file);

 private:
  std::map<std::filesystem::path, std::string> files_;
};

/// Whether there is a regular file there.
bool is_file(const std::filesystem::path& path);
/// The bytes of a regular file. Anything else, such as a pipe, could block or never end.
Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t most_bytes = limits::file_bytes);
/// The same for a path that the user typed, which may also be a pipe or `/dev/stdin`.
Result<std::string> read_stream(const std::filesystem::path& path);
/// Reads a stream that should hold plain text, as UTF-8. Any other kind of file is refused by what
/// it is; `wanted` says what it should have been, as in `a script`.
Result<std::string> read_plain_text(const std::filesystem::path& path, std::string_view wanted);

/// A path that an author typed in the file `holder`.
std::filesystem::path path_beside(const std::filesystem::path& holder, std::string_view typed);

/// Whether a name ends in `.xml`, and is not hidden.
bool is_xml_name(const std::filesystem::path& path);
/// Those directly in a folder, in order of name. A folder that cannot be read has none.
std::vector<std::filesystem::path> xml_files_in(const std::filesystem::path& folder);
/// The files in a folder and under it that are not hidden, in order of path. Since it may be a
/// whole home folder, this looks at only the nearest 20,000 entries.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

}  // namespace gridstep
