#include "view/kit/picture_file.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace gridstep::view {
namespace {

/// Reading a picture with as many pixels as this square takes 512 MB, and a page has 2 GB in all.
constexpr int largest_square_picture = 8192;

/// ports/libraries/CMakeLists.txt gives the runtimes a decoder for each.
const std::array picture_formats{IMG_isPNG, IMG_isJPG, IMG_isWEBP, IMG_isGIF,
                                 IMG_isBMP, IMG_isICO, IMG_isQOI,  IMG_isSVG};

/// libjpeg reads these, and the runtimes' stb_image does not. The markers are those of ITU-T T.81,
/// table B.1.
bool is_arithmetic_jpeg(std::string_view bytes) {
  constexpr unsigned start_of_scan = 0xda;
  const auto byte = [&](std::size_t at) -> unsigned {
    return static_cast<std::uint8_t>(bytes[at]);
  };
  if (!bytes.starts_with("\xff\xd8")) return false;
  for (std::size_t at = 2; at + 3 < bytes.size() && byte(at) == 0xff;) {
    const unsigned marker = byte(at + 1);
    if (marker == start_of_scan) break;
    if (marker >= 0xc9 && marker <= 0xcf) return true;
    at += marker == 0xff ? 1 : 2 + 256 * byte(at + 2) + byte(at + 3);
  }
  return false;
}

}  // namespace

Result<Owned<SDL_Surface>> read_picture(const std::filesystem::path& path) {
  const auto unreadable = [&](std::string_view why) {
    return Diagnostic{path.string(), 0, fmt::format("cannot read the picture: {}", why)};
  };
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
      SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), SDL_RWclose);
  if (!source ||
      std::ranges::none_of(picture_formats, [&](auto is) { return is(source.get()) != 0; }))
    return unreadable("it is not PNG, JPEG, WebP, GIF, BMP, ICO, QOI or SVG");
  if (is_arithmetic_jpeg(*bytes)) return unreadable("save the JPEG without arithmetic coding");

  const Owned<SDL_Surface> loaded(IMG_Load_RW(source.get(), 0));
  if (!loaded) return unreadable(IMG_GetError());
  if (std::int64_t{loaded->w} * loaded->h > largest_square_picture * largest_square_picture)
    return unreadable(fmt::format("it is {0} by {1}, and may have no more pixels than {2} by {2}",
                                  loaded->w, loaded->h, largest_square_picture));
  Owned<SDL_Surface> picture(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!picture) return unreadable(SDL_GetError());
  return picture;
}

}  // namespace gridstep::view
