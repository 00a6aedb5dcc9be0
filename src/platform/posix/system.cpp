#include "platform/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// To rename would part a file from its hard links. The room is taken first, and a crash leaves
/// the whole draft.
bool overwrite(const fs::path& path, std::string_view bytes) {
  const Descriptor file = Descriptor::open(path, O_RDWR);
  if (!file) return false;
  const auto size = static_cast<off_t>(bytes.size());
  if (size > 0 && (errno = posix_fallocate(file.number(), 0, size)) != 0) return false;
  return file.write_all(bytes) && ftruncate(file.number(), size) == 0 && fsync(file.number()) == 0;
}

}  // namespace

fs::path program_path() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown);
}

int native::open_file(const fs::path& path, int flags) {
  constexpr mode_t as_the_umask_allows = 0666;
  return open(path.c_str(), flags | O_CLOEXEC, as_the_umask_allows);
}

bool native::exists(const fs::path& path) { return access(path.c_str(), F_OK) == 0; }
bool native::may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

bool native::fill_draft(const fs::path& file, const Descriptor& draft, std::string_view bytes) {
  struct stat old {};
  if (stat(file.c_str(), &old) == 0) {
    // Some file systems have neither owners nor modes, which is no reason to lose the output.
    std::ignore = fchown(draft.number(), old.st_uid, old.st_gid);
    fchmod(draft.number(), old.st_mode);
  }
  return draft.write_all(bytes) && fsync(draft.number()) == 0;
}

bool native::replace_by_draft(const fs::path& file, const fs::path& draft_path,
                              std::string_view bytes) {
  struct stat old {};
  if (stat(file.c_str(), &old) == 0 && old.st_nlink > 1) return overwrite(file, bytes);
  return rename(draft_path.c_str(), file.c_str()) == 0;
}

fs::path native::path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

fs::path native::application_data() {
#ifdef __APPLE__
  const fs::path within_home = "Library/Application Support";
#else
  // The XDG specification has a relative path ignored, as an empty one is.
  if (fs::path shared = path_in_environment("XDG_DATA_HOME"); shared.is_absolute()) return shared;
  const fs::path within_home = ".local/share";
#endif
  const fs::path home = path_in_environment("HOME");
  return home.empty() ? home : home / within_home;
}

}  // namespace gridstep
