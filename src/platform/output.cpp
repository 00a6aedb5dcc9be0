#include "platform/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/text.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "platform/guarded_output.hpp"
#include "platform/system.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Nothing that Gridstep writes is larger.
constexpr std::size_t most_output_bytes = std::size_t{1} << 30U;

/// Where standard output has been set aside, once an output has claimed it.
int claimed_standard_output = STDOUT_FILENO;

Diagnostic cannot_write(const fs::path& path, std::string_view cause) {
  return {path.string(), 0, fmt::format("cannot write the file: {}", cause)};
}

/// The new contents of a file, which are written beside it until they are whole.
class Draft {
 public:
  explicit Draft(const fs::path& file)
      : file_(follow_links(file)), path_(place_beside(file_)), draft_(create(path_)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { discard(path_); }

  explicit operator bool() const { return static_cast<bool>(draft_); }

  bool fill(std::string_view bytes) const { return native::fill_draft(file_, draft_, bytes); }
  bool replace_file(std::string_view bytes) const {
    return native::replace_by_draft(file_, path_, bytes);
  }

 private:
  static fs::path place_beside(const fs::path& file) {
    constexpr std::size_t most_characters = 50;  // At 4 bytes each, the name stays within 255.
    return file.parent_path() /
           fmt::format("{}.{}.part", shorten(file.filename().string(), most_characters), getpid());
  }

  static void discard(const fs::path& path) {
    std::error_code absent;
    fs::remove(path, absent);
  }

  static Descriptor create(const fs::path& path) {
    discard(path);  // A process with this id may once have been killed in mid-write.
    return Descriptor::open(path, O_WRONLY | O_CREAT | O_EXCL);
  }

  fs::path file_;
  fs::path path_;
  Descriptor draft_;
};

/// Whether a path is free, or is a regular file that may be changed.
Status check_replaceable(const fs::path& path) {
  using fs::perms;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!path.has_filename() || fs::is_directory(status)) return cannot_write(path, "it is a folder");
  if (status.type() == fs::file_type::not_found) return Done{};
  if (error) return cannot_write(path, error.message());
  if (!fs::is_regular_file(status)) return cannot_write(path, "it is not a regular file");
  // The system would let root write to anything, and anybody rename over it.
  const perms writers = perms::owner_write | perms::group_write | perms::others_write;
  if ((status.permissions() & writers) == perms::none || !native::may_write(path))
    return cannot_write(path, "it is read-only");
  return Done{};
}

Status claim_stream(const fs::path& path) {
  if (stream_named_by(path) != STDOUT_FILENO && !native::exists(path))
    return cannot_write(path, std::strerror(errno));
  if (stream_named_by(path) == claimed_standard_output) {
    std::fflush(stdout);
    claimed_standard_output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }
  return Done{};
}

Status write_stream(const fs::path& path, std::string_view bytes) {
  std::fflush(stdout);
  const Descriptor stream = stream_named_by(path) == STDOUT_FILENO
                                ? Descriptor(dup(claimed_standard_output))
                                : Descriptor::open(path, O_WRONLY);
  if (!stream || !stream.write_all(bytes)) return cannot_write(path, std::strerror(errno));
  return Done{};
}

}  // namespace

Status claim_output(const fs::path& path, const OutputKind& kind,
                    const std::vector<fs::path>& inputs) {
  const auto refuse = [&](std::string_view what) {
    return Diagnostic{path.string(), 0,
                      fmt::format("this file is {}, so it is left as it is", what)};
  };
  std::error_code absent;
  const bool is_file = fs::is_regular_file(path, absent);
  for (const fs::path& input : inputs)
    if (is_file && fs::equivalent(path, input, absent)) return refuse("one of the inputs");
  if (is_stream(path)) return claim_stream(path);
  if (Status replaceable = check_replaceable(path); !replaceable) return replaceable;
  if (is_file) {
    const Result<std::string> old = read_file(path, most_output_bytes);
    if (!old) return old.diagnostics();
    if (!old->empty() && !kind.recognises(*old)) return refuse(fmt::format("not {}", kind.name));
  }
  if (const Draft trial(path); !trial) return cannot_write(path, std::strerror(errno));
  return Done{};
}

Result<bool> write_file_if(const fs::path& path, std::string_view bytes,
                           const std::function<bool()>& may_replace) {
  if (const Status replaceable = check_replaceable(path); !replaceable)
    return replaceable.diagnostics();
  const Draft draft(path);
  if (!draft || !draft.fill(bytes)) return cannot_write(path, std::strerror(errno));
  if (!may_replace()) return false;
  if (!draft.replace_file(bytes)) return cannot_write(path, std::strerror(errno));
  return true;
}

Status write_file(const fs::path& path, std::string_view bytes) {
  if (is_stream(path)) return write_stream(path, bytes);
  const Result<bool> written = write_file_if(path, bytes, [] { return true; });
  if (!written) return written.diagnostics();
  return Done{};
}

}  // namespace gridstep
