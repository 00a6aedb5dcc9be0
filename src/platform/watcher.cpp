#include "platform/watcher.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"

namespace gridstep {
namespace fs = std::filesystem;

namespace {

/// A missing file has a stamp too.
std::uint64_t stamp_of(const fs::path& file) {
  std::error_code missing;
  const auto written = fs::last_write_time(file, missing).time_since_epoch().count();
  return hash_text(fmt::format("{} {} {}", file.string(), written, fs::file_size(file, missing)));
}

/// What editors keep beside a file that is open.
bool is_scratch(const std::string& name) {
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~');
}

}  // namespace

std::uint64_t Watcher::stamp() const {
  std::uint64_t sum = 0;
  for (const fs::path& path : paths_) {
    std::error_code error;
    fs::recursive_directory_iterator entry(path, error), end;
    if (error) sum += stamp_of(path);
    for (; !error && entry != end; entry.increment(error))
      if (std::error_code gone;
          !entry->is_directory(gone) && !is_scratch(entry->path().filename().string()))
        sum += stamp_of(entry->path());
  }
  return sum;
}

void Watcher::watch(std::vector<fs::path> paths) {
  paths_ = std::move(paths);
  known_ = last_seen_ = stamp();
  changed_ = false;
}

bool Watcher::look() {
  const std::uint64_t seen = stamp();
  if (std::exchange(last_seen_, seen) != seen || seen == known_) return false;
  known_ = seen;
  return changed_ = true;
}

bool Watcher::take_change() { return std::exchange(changed_, false); }

}  // namespace gridstep
