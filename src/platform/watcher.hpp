#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace gridstep {

/// Notices that files have been saved.
class Watcher {
 public:
  /// Files, which need not exist yet, and folders with all that is under them.
  void watch(std::vector<std::filesystem::path> paths);
  /// Says whether it found a new change. One counts only when two looks running have seen the
  /// same, so that a file is not read while its editor is half way through writing it.
  bool look();
  /// Says whether there was a change, and forgets it.
  bool take_change();

 private:
  std::uint64_t stamp() const;

  std::vector<std::filesystem::path> paths_;
  std::uint64_t known_ = 0;
  std::uint64_t last_seen_ = 0;
  bool changed_ = false;
};

}  // namespace gridstep
