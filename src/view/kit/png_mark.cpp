#include "view/kit/png_mark.hpp"

#include <SDL_stdinc.h>
#include <fmt/core.h>

#include <cstdint>

namespace gridstep::view {
namespace {

constexpr std::size_t end_chunk_size = 12;

std::uint32_t crc_of(std::string_view bytes) { return SDL_crc32(0, bytes.data(), bytes.size()); }

std::string png_number(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

/// All are of one length.
std::string mark_after(std::string_view chunks) {
  const std::string text = fmt::format("Software{}Gridstep render {:08x}", '\0', crc_of(chunks));
  const std::string chunk = "tEXt" + text;
  return png_number(text.size()) + chunk + png_number(crc_of(chunk));
}

}  // namespace

std::string with_mark(std::string_view png) {
  const std::string_view chunks = png.substr(0, png.size() - end_chunk_size);
  return std::string(png).insert(chunks.size(), mark_after(chunks));
}

bool has_mark(std::string_view png) {
  const std::size_t tail = mark_after("").size() + end_chunk_size;
  if (png.size() < tail) return false;
  const std::string_view chunks = png.substr(0, png.size() - tail);
  return png.substr(chunks.size()).starts_with(mark_after(chunks));
}

}  // namespace gridstep::view
