#include "platform/paths.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "platform/descriptor.hpp"
#include "platform/system.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

using native::path_in_environment;

fs::path& fixed_data_directory() {
  static fs::path folder;
  return folder;
}

}  // namespace

extern const char* package_data;

void fix_data_directory(const fs::path& folder) { fixed_data_directory() = folder; }

fs::path data_directory() {
  if (!fixed_data_directory().empty()) return fixed_data_directory();
  if (fs::path chosen = path_in_environment("GRIDSTEP_DATA"); !chosen.empty()) return chosen;
  std::error_code error;
  const fs::path prefix = program_path().parent_path().parent_path();
  const fs::path installed = prefix / "share" / "gridstep";
  return fs::is_directory(installed / "scenarios", error) ? installed : package_data;
}

fs::path chosen_runtimes() { return path_in_environment("GRIDSTEP_RUNTIMES"); }

Result<fs::path> user_directory() {
  if (fs::path chosen = path_in_environment("GRIDSTEP_HOME"); !chosen.empty()) return chosen;
  const fs::path shared = native::application_data();
  if (shared.empty()) return failure("there is no home folder; set GRIDSTEP_HOME to a folder");
  return shared / "gridstep";
}

fs::path typed_path(std::string_view text) {
  std::string path(trim(text));
  std::ranges::replace(path, '\\', '/');
  return fs::path(path).lexically_normal();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

WorkingFolder::WorkingFolder(const fs::path& folder) : before_(fs::current_path()) {
  // The data folder may have been named from the old one.
  fix_data_directory(real_path(data_directory()));
  fs::current_path(folder);
}

WorkingFolder::~WorkingFolder() {
  std::error_code gone;
  fs::current_path(before_, gone);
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
