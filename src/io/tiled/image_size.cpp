#include "io/tiled/image_size.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace gridstep::tiled {
namespace {

/// Bytes past the end read as 0.
int two_bytes(std::string_view bytes, std::size_t high, std::size_t low) {
  if (std::max(high, low) >= bytes.size()) return 0;
  return static_cast<unsigned char>(bytes[high]) * 256 + static_cast<unsigned char>(bytes[low]);
}

int big_endian(std::string_view bytes, std::size_t at) { return two_bytes(bytes, at, at + 1); }
int little_endian(std::string_view bytes, std::size_t at) { return two_bytes(bytes, at + 1, at); }

/// Walks the segments to the first frame header, of the kinds that are in use.
ImageSize jpeg_size(std::string_view bytes) {
  constexpr int baseline = 0xFFC0, progressive = 0xFFC2;
  for (std::size_t at = 2; at < bytes.size(); at += 2 + big_endian(bytes, at + 2)) {
    const int marker = big_endian(bytes, at);
    if (marker >= baseline && marker <= progressive)
      return {big_endian(bytes, at + 7), big_endian(bytes, at + 5)};
  }
  return {};
}

}  // namespace

std::optional<ImageSize> image_size(std::string_view bytes) {
  ImageSize size;
  if (bytes.starts_with("\x89PNG")) size = {big_endian(bytes, 18), big_endian(bytes, 22)};
  if (bytes.starts_with("GIF8")) size = {little_endian(bytes, 6), little_endian(bytes, 8)};
  if (bytes.starts_with("\xFF\xD8")) size = jpeg_size(bytes);
  // A bitmap that is stored top row first has a negative height.
  if (bytes.starts_with("BM"))
    size = {little_endian(bytes, 18),
            std::abs(static_cast<std::int16_t>(little_endian(bytes, 22)))};
  if (size.width == 0 || size.height == 0) return std::nullopt;
  return size;
}

}  // namespace gridstep::tiled
