#include "platform/paths.hpp"

#include <cstdlib>

#include "platform/descriptor.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

fs::path path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace

/// Set by `cmake/package_data.cpp` in a program that links the installed engine.
const char* package_data = GRIDSTEP_SOURCE_DIR;

fs::path data_directory() {
  if (fs::path chosen = path_in_environment("GRIDSTEP_DATA"); !chosen.empty()) return chosen;
  std::error_code error;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  const fs::path installed = prefix / "share" / "gridstep";
  return fs::is_directory(installed / "scenarios", error) ? installed : package_data;
}

Result<fs::path> user_directory() {
  if (fs::path chosen = path_in_environment("GRIDSTEP_HOME"); !chosen.empty()) return chosen;
#ifdef __APPLE__
  const fs::path within_home = "Library/Application Support";
#else
  // The XDG specification has a relative path ignored, as an empty one is.
  if (const fs::path shared = path_in_environment("XDG_DATA_HOME"); shared.is_absolute())
    return shared / "gridstep";
  const fs::path within_home = ".local/share";
#endif
  const fs::path home = path_in_environment("HOME");
  if (home.empty()) return failure("there is no home folder; set GRIDSTEP_HOME to a folder");
  return home / within_home / "gridstep";
}

fs::path real_path(const fs::path& file) {
  std::error_code error;
  const fs::path whole = fs::absolute(file, error);
  if (error) return file;
  const fs::path real = fs::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : real;
}

fs::path folder_holding(const fs::path& file) {
  if (file.empty() || is_stream(file)) return real_path(".");
  return real_path(follow_links(file)).parent_path();
}

std::string portable_path(const fs::path& file) {
  const fs::path real = real_path(file);
  const fs::path within = real.lexically_relative(real_path(data_directory()));
  return (within.empty() || *within.begin() == ".." ? real : within).generic_string();
}

}  // namespace gridstep
