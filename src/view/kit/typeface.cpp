#include "view/kit/typeface.hpp"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <span>
#include <utility>

#include "platform/files.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t largest_font_bytes = std::size_t{64} << 20U;
/// In ems. The outline of a damaged font could ask for gigabytes.
constexpr int largest_glyph = 16;

template <class T>
using Shaper = std::unique_ptr<T, void (*)(T*)>;

int byte_count(std::string_view text) { return static_cast<int>(text.size()); }

/// To the nearest whole pixel, still in subpixels.
int on_pixel(int length) { return (length + subpixels / 2) & -subpixels; }

Shaper<hb_buffer_t> buffer_of(std::string_view text) {
  Shaper<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), byte_count(text), 0, byte_count(text));
  return buffer;
}

std::span<const hb_glyph_info_t> glyphs_in(hb_buffer_t* buffer) {
  return {hb_buffer_get_glyph_infos(buffer, nullptr), hb_buffer_get_length(buffer)};
}

}  // namespace

struct Typeface::Handles {
  Shaper<hb_font_t> font{nullptr, hb_font_destroy};
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
  FT_Face face = nullptr;  ///< The library owns it.
};

Typeface::Typeface(std::filesystem::path file, int pixels, std::string bytes)
    : file_(std::move(file)),
      pixels_(pixels),
      bytes_(std::move(bytes)),
      handles_(std::make_unique<Handles>()) {
  const Shaper<hb_blob_t> blob(
      hb_blob_create(bytes_.data(), byte_count(bytes_), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
      hb_blob_destroy);
  const Shaper<hb_face_t> face(hb_face_create(blob.get(), 0), hb_face_destroy);
  handles_->font.reset(hb_font_create(face.get()));
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return;
  handles_->library.reset(library);
  FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()), byte_count(bytes_),
                     0, &handles_->face);
}

Typeface::~Typeface() = default;

Result<std::unique_ptr<Typeface>> Typeface::open(const std::filesystem::path& file, int pixels) {
  Result<std::string> bytes = read_file(file, largest_font_bytes);
  if (!bytes) return bytes.diagnostics();
  const auto refusal = [&](const char* why) { return Diagnostic{file.string(), 0, why}; };
  if (bytes->starts_with("wOF"))
    return refusal("this is a WOFF font; use the same font's .ttf or .otf file");
  std::unique_ptr<Typeface> opened(new Typeface(file, pixels, std::move(*bytes)));
  const Handles& handles = *opened->handles_;
  if (handles.face == nullptr || hb_face_get_glyph_count(hb_font_get_face(handles.font.get())) == 0)
    return refusal("this is not a TrueType or OpenType font, or it is damaged");
  if (!FT_IS_SCALABLE(handles.face))
    return refusal("this font has no outlines: it holds only bitmaps, or it is damaged");
  return opened;
}

int Typeface::nearest_size(int size) const {
  // Halfway between two sizes, the smaller is the one that fits where the text was meant to go.
  return pixels_ > 0 ? std::max(1, (size + (pixels_ - 1) / 2) / pixels_) * pixels_ : size;
}

bool Typeface::has(std::string_view text) const {
  const Shaper<hb_buffer_t> buffer = buffer_of(text);
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(handles_->font.get(), buffer.get(), nullptr, 0);
  return std::ranges::count(glyphs_in(buffer.get()), 0U, &hb_glyph_info_t::codepoint) == 0;
}

std::vector<ShapedGlyph> Typeface::shape(const TextItem& item, int size) const {
  const Shaper<hb_buffer_t> buffer = buffer_of(item.text);
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_buffer_set_direction(buffer.get(), item.leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(),
                       hb_script_from_string(item.script.data(), byte_count(item.script)));
  hb_buffer_set_language(buffer.get(),
                         hb_language_from_string(item.language.data(), byte_count(item.language)));
  const int scale = nearest_size(size) * subpixels;
  hb_font_set_scale(handles_->font.get(), scale, scale);
  hb_shape(handles_->font.get(), buffer.get(), nullptr, 0);

  const auto fitted = [&](int length) { return pixels_ > 0 ? on_pixel(length) : length; };
  const hb_glyph_position_t* place = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  std::vector<ShapedGlyph> glyphs;
  for (const hb_glyph_info_t& glyph : glyphs_in(buffer.get())) {
    glyphs.push_back({glyph.codepoint, glyph.cluster, fitted(place->x_advance),
                      fitted(place->x_offset), place->y_offset});
    ++place;
  }
  return glyphs;
}

GlyphImage Typeface::draw(const ShapedGlyph& glyph, int pen, int size) const {
  const bool crisp = pixels_ > 0;
  size = nearest_size(size);
  FT_Face face = handles_->face;
  if (face->size->metrics.y_ppem != size && FT_Set_Pixel_Sizes(face, 0, size) != 0) return {};
  // Light hinting moves points only up and down, so a glyph may stand between two pixels.
  const auto hinting = static_cast<FT_Int32>(crisp ? FT_LOAD_NO_HINTING : FT_LOAD_TARGET_LIGHT);
  if (FT_Load_Glyph(face, glyph.index, hinting | FT_LOAD_NO_BITMAP) != 0) return {};
  FT_GlyphSlot slot = face->glyph;
  if (std::max(slot->metrics.width, slot->metrics.height) > largest_glyph * size * subpixels)
    return {};
  const int x = crisp ? on_pixel(pen + glyph.right) : pen + glyph.right;
  const int between = x & (subpixels - 1);
  FT_Outline_Translate(&slot->outline, between, 0);
  if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};

  GlyphImage image{.left = (x - between) / subpixels + slot->bitmap_left,
                   .top = -on_pixel(glyph.up) / subpixels - slot->bitmap_top,
                   .width = static_cast<int>(slot->bitmap.width),
                   .height = static_cast<int>(slot->bitmap.rows)};
  for (int row = 0; row < image.height; ++row) {
    const std::uint8_t* const first = slot->bitmap.buffer + row * slot->bitmap.pitch;
    image.coverage.insert(image.coverage.end(), first, first + image.width);
  }
  if (crisp) {
    for (std::uint8_t& covered : image.coverage) covered = covered < 128 ? 0 : 255;
  }
  return image;
}

}  // namespace gridstep::view
