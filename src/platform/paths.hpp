#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

// Where things are kept. A variable of the environment that is empty counts as unset.
namespace gridstep {

/// The folder that holds `scenarios/` and `ui/`: `$GRIDSTEP_DATA`, or the installed one, or else
/// the checkout.
std::filesystem::path data_directory();
/// For an exported game, which has its own whatever the environment says.
void fix_data_directory(const std::filesystem::path& folder);
/// The running program's file; empty if the system does not say.
std::filesystem::path program_path();
/// `$GRIDSTEP_RUNTIMES`, the folder of the runtimes that `export` is to copy.
std::filesystem::path chosen_runtimes();
/// The folder for one player's saves and settings: `$GRIDSTEP_HOME`, or else the system's place for
/// an application's data. It may not exist yet.
Result<std::filesystem::path> user_directory();

/// A path that an author typed in a file, on any system: `\` parts its folders as `/` does.
std::filesystem::path typed_path(std::string_view text);
/// Whether a path is a folder or lies under it, going by their names alone.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Makes a folder the working one for as long as it lives. No other thread may be using paths.
class WorkingFolder {
 public:
  explicit WorkingFolder(const std::filesystem::path& folder);
  WorkingFolder(const WorkingFolder&) = delete;
  WorkingFolder& operator=(const WorkingFolder&) = delete;
  ~WorkingFolder();

 private:
  std::filesystem::path before_;
};

/// A path in full, with its links followed: the same for every path to one file.
std::filesystem::path real_path(const std::filesystem::path& file);
/// The real folder of a file, which need not exist yet. For a stream such as `/dev/stdout`, it is
/// the working folder.
std::filesystem::path folder_holding(const std::filesystem::path& file);
/// The same for every path to one file, and for a shipped file wherever the game is installed.
/// `data_directory() / portable_path(file)` is that file.
std::string portable_path(const std::filesystem::path& file);

}  // namespace gridstep
