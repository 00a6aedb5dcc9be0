#include "view/kit/typeface.hpp"

#include <SDL_ttf.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "platform/files.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t largest_font_bytes = std::size_t{64} << 20U;
/// A system's FreeType reads more kinds than these, but a runtime's does not.
constexpr std::array<std::string_view, 4> font_signatures{std::string_view("\0\1\0\0", 4), "OTTO",
                                                          "true", "ttcf"};
/// Which glyphs a font has is asked at this size. No font of bitmaps comes near it.
constexpr int probing_size = 1000;

/// SDL_ttf guesses neither the script nor the direction. With no script, HarfBuzz applies none of
/// a script's rules, and most fonts lose their kerning.
TTF_Font* set_for(const TextItem& item, TTF_Font* font) {
  if (font == nullptr) return nullptr;
  TTF_SetFontDirection(font, item.leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(font, std::string(item.script).c_str());
  return font;
}

/// Makes each pixel solid or clear.
void sharpen(SDL_Surface& surface) {
  const std::span pixels(static_cast<std::uint32_t*>(surface.pixels),
                         static_cast<std::size_t>(surface.h) * surface.pitch / 4);
  for (std::uint32_t& pixel : pixels) pixel = pixel >> 24U < 128 ? 0xffffffU : 0xffffffffU;
}

}  // namespace

/// SDL_ttf opens a font anew for each size.
class Typeface::Sizes {
 public:
  Sizes(std::string bytes, int hinting) : bytes_(std::move(bytes)), hinting_(hinting) {
    TTF_Init();
  }
  Sizes(const Sizes&) = delete;
  Sizes& operator=(const Sizes&) = delete;
  ~Sizes() {
    opened_.clear();
    TTF_Quit();
  }

  /// Null if it cannot be opened. It lasts until the next call.
  TTF_Font* at(int size) {
    if (const auto known = opened_.find(size); known != opened_.end()) return known->second.get();
    // Resizing the window asks for ever new sizes.
    if (constexpr std::size_t most_open = 48; opened_.size() >= most_open) opened_.clear();
    SDL_RWops* const source = SDL_RWFromConstMem(bytes_.data(), static_cast<int>(bytes_.size()));
    TTF_Font* const font = TTF_OpenFontRW(source, 1, std::max(1, size));
    if (font != nullptr) TTF_SetFontHinting(font, hinting_);
    opened_.try_emplace(size, font, TTF_CloseFont);
    return font;
  }

 private:
  std::string bytes_;
  int hinting_;
  std::map<int, std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>> opened_;
};

Typeface::Typeface(std::filesystem::path file, int pixels, std::string bytes)
    : file_(std::move(file)),
      pixels_(pixels),
      sizes_(std::make_unique<Sizes>(std::move(bytes),
                                     pixels > 0 ? TTF_HINTING_NONE : TTF_HINTING_LIGHT)) {}

Typeface::~Typeface() = default;

Result<std::unique_ptr<Typeface>> Typeface::open(const std::filesystem::path& file, int pixels) {
  Result<std::string> bytes = read_file(file, largest_font_bytes);
  if (!bytes) return bytes.diagnostics();
  const auto refusal = [&](const char* why) { return Diagnostic{file.string(), 0, why}; };
  if (bytes->starts_with("wOF"))
    return refusal("this is a WOFF font; use the same font's .ttf or .otf file");
  if (std::ranges::count(font_signatures, std::string_view(*bytes).substr(0, 4)) == 0)
    return refusal("this is not a TrueType or OpenType font");
  std::unique_ptr<Typeface> opened(new Typeface(file, pixels, std::move(*bytes)));
  const TTF_Font* const font = opened->sizes_->at(probing_size);
  if (font == nullptr || TTF_FontHeight(font) < probing_size / 4)
    return refusal("this font is damaged, or it has bitmaps and no outlines");
  return opened;
}

int Typeface::nearest_size(int size) const {
  // Halfway between two sizes, the smaller is the one that fits where the text was meant to go.
  return pixels_ > 0 ? std::max(1, (size + (pixels_ - 1) / 2) / pixels_) * pixels_ : size;
}

bool Typeface::has(std::string_view text) const {
  TTF_Font* const font = sizes_->at(probing_size);
  while (font != nullptr && !text.empty()) {
    const auto [character, size] = first_code_point(text);
    // HarfBuzz makes any space from the usual one, and hides joiners and the like.
    const bool needs_none =
        is_space(character) ||
        u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
    if (TTF_GlyphIsProvided32(font, needs_none ? U' ' : character) == 0) return false;
    text.remove_prefix(size);
  }
  return font != nullptr;
}

int Typeface::width(const TextItem& item, int size) const {
  int pixels = 0;
  TTF_SizeUTF8(set_for(item, sizes_->at(nearest_size(size))), std::string(item.text).c_str(),
               &pixels, nullptr);
  return pixels;
}

int Typeface::ascent(int size) const {
  const TTF_Font* const font = sizes_->at(nearest_size(size));
  return font != nullptr ? TTF_FontAscent(font) : 0;
}

Owned<SDL_Surface> Typeface::draw(const TextItem& item, int size) const {
  Owned<SDL_Surface> drawn(TTF_RenderUTF8_Blended(set_for(item, sizes_->at(nearest_size(size))),
                                                  std::string(item.text).c_str(),
                                                  {255, 255, 255, 255}));
  if (drawn && pixels_ > 0) sharpen(*drawn);
  return drawn;
}

}  // namespace gridstep::view
