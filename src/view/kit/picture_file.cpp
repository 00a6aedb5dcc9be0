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

// SDL_image reads PNG and JPEG with one library on this system and another in a runtime, and they
// do not take the same files. So every build has this one.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

namespace gridstep::view {
namespace {

/// A picture with as many pixels as this square takes 512 MB to read, and a page has 2 GB in all.
constexpr std::int64_t largest_square_picture = 8192;

/// ports/libraries/CMakeLists.txt gives the runtimes' SDL_image a decoder for each.
const std::array other_picture_formats{IMG_isWEBP, IMG_isGIF, IMG_isBMP,
                                       IMG_isICO,  IMG_isQOI, IMG_isSVG};

Status check_picture_size(int width, int height) {
  if (std::int64_t{width} * height <= largest_square_picture * largest_square_picture)
    return Done{};
  return failure(fmt::format("it is {0} by {1}, and may have no more pixels than {2} by {2}", width,
                             height, largest_square_picture));
}

Result<Owned<SDL_Surface>> argb_copy_of(const Owned<SDL_Surface>& loaded) {
  if (!loaded) return failure(SDL_GetError());
  if (const Status fits = check_picture_size(loaded->w, loaded->h); !fits)
    return fits.diagnostics();
  Owned<SDL_Surface> copy(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  if (!copy) return failure(SDL_GetError());
  return copy;
}

Result<Owned<SDL_Surface>> decode_png_or_jpeg(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels) != 0)
    if (const Status fits = check_picture_size(width, height); !fits) return fits.diagnostics();
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data, size, &width, &height, &channels, STBI_rgb_alpha),
      stbi_image_free);
  if (!pixels) return failure("it is damaged, or is a rare kind of PNG or JPEG; save it again");
  return argb_copy_of(Owned<SDL_Surface>(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.get(), width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32)));
}

Result<Owned<SDL_Surface>> decode_picture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8"))
    return decode_png_or_jpeg(bytes);
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
  if (!source ||
      std::ranges::none_of(other_picture_formats, [&](auto is) { return is(source.get()) != 0; }))
    return failure("it is not PNG, JPEG, WebP, GIF, BMP, ICO, QOI or SVG");
  return argb_copy_of(Owned<SDL_Surface>(IMG_Load_RW(source.get(), 0)));
}

}  // namespace

Result<Owned<SDL_Surface>> read_picture(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  Result<Owned<SDL_Surface>> picture = decode_picture(*bytes);
  if (picture) return picture;
  return Diagnostic{path.string(), 0,
                    "cannot read this as a picture: " + picture.diagnostics().front().message};
}

}  // namespace gridstep::view
