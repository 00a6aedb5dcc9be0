#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace gridstep {

/// An open file of the operating system's. Where an operation fails, `errno` says why.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  /// As `open(2)`, except that a name such as `/dev/stdin` shares the stream that is already open.
  /// To open it anew would lose its place, and fail for a socket.
  static Descriptor open(const std::filesystem::path& path, int flags);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }
  bool write_all(std::string_view bytes) const;

 private:
  int number_;
};

/// Where a chain of links ends, even if nothing is there yet. It stops at an entry of `/dev/fd`.
std::filesystem::path follow_links(std::filesystem::path path);
/// The open stream that a path such as `/dev/stdout` or `/dev/fd/63` stands for.
std::optional<int> stream_named_by(const std::filesystem::path& path);
/// Whether it is such a path, a pipe or a device, which can only be written from start to end.
bool is_stream(const std::filesystem::path& path);

}  // namespace gridstep
