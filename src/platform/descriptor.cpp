#include "platform/descriptor.hpp"

#include <unistd.h>

#include <cerrno>

#include "core/text.hpp"
#include "platform/system.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

bool is_among_streams(const fs::path& path) {
  std::error_code unknown;
  return fs::equivalent(path.parent_path(), "/dev/fd", unknown);
}

}  // namespace

Descriptor Descriptor::open(const fs::path& path, int flags) {
  if (const std::optional<int> stream = stream_named_by(path)) return Descriptor(dup(*stream));
  return Descriptor(native::open_file(path, flags));
}

Descriptor::~Descriptor() {
  const int cause = errno;
  if (number_ >= 0) close(number_);
  errno = cause;
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto written = write(number_, bytes.data(), static_cast<unsigned>(bytes.size()));
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;  // Linux takes a longer chain for a loop.
  std::error_code unknown;
  for (int links = 0; links < most_links; ++links) {
    if (!fs::is_symlink(path, unknown) || is_among_streams(path)) break;
    path = path.parent_path() / fs::read_symlink(path, unknown);
  }
  return path;
}

std::optional<int> stream_named_by(const fs::path& path) {
  // Windows has no such files, but the names are as useful there.
  if (path == "/dev/stdin") return STDIN_FILENO;
  if (path == "/dev/stdout") return STDOUT_FILENO;
  const fs::path last = follow_links(path);
  return is_among_streams(last) ? parse_int(last.filename().string()) : std::nullopt;
}

bool is_stream(const fs::path& path) {
  std::error_code absent;
  return stream_named_by(path) || fs::is_fifo(path, absent) || fs::is_character_file(path, absent);
}

}  // namespace gridstep
