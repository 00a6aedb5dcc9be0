#include "view/kit/fonts.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/text.hpp"
#include "view/kit/bidi.hpp"
#include "view/kit/segments.hpp"
#include "view/kit/textures.hpp"
#include "view/kit/typeface.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_remembered = 20'000;
constexpr std::size_t longest_line_bytes = 1024;

int whole_pixels(int length) { return (length + subpixels - 1) / subpixels; }

/// Where each piece of a text ends, in bytes.
std::vector<std::size_t> ends_of(const std::vector<std::string_view>& pieces) {
  std::vector<std::size_t> ends;
  ends.reserve(pieces.size());
  for (const std::string_view piece : pieces)
    ends.push_back((ends.empty() ? 0 : ends.back()) + piece.size());
  return ends;
}

/// The last of `ends` that lies beyond `start` and fits.
std::optional<std::size_t> last_fitting(const std::vector<std::size_t>& ends, std::size_t start,
                                        const auto& fits) {
  const auto first = std::ranges::upper_bound(ends, start);
  const auto beyond =
      std::partition_point(first, std::ranges::upper_bound(ends, start + longest_line_bytes), fits);
  return beyond == first ? std::nullopt : std::optional(*(beyond - 1));
}

/// A line as it is drawn before a break: spaces there take no room, and a soft hyphen shows.
std::string before_break(std::string_view line) {
  constexpr std::string_view soft_hyphen = "\xc2\xad";
  const std::string_view inked = trim(line);
  if (inked.empty()) return {};
  const std::string shown(line.data(), inked.data() + inked.size());
  return shown.ends_with(soft_hyphen) ? shown + '-' : shown;
}

/// Adds a glyph's ink to a white surface, with the line's origin at `x`, `y`.
void add_ink(SDL_Surface& surface, const GlyphImage& glyph, int x, int y) {
  x += glyph.left;
  y += glyph.top;
  for (int row = std::max(0, -y); row < std::min(glyph.height, surface.h - y); ++row) {
    std::uint32_t* const pixels =
        static_cast<std::uint32_t*>(surface.pixels) + (y + row) * surface.w;
    for (int column = std::max(0, -x); column < std::min(glyph.width, surface.w - x); ++column) {
      std::uint32_t& pixel = pixels[x + column];
      const std::uint32_t ink = (pixel >> 24U) + glyph.coverage[row * glyph.width + column];
      pixel = std::min(ink, 255U) << 24U | 0xffffffU;
    }
  }
}

}  // namespace

/// A stretch of a line that one font draws in one script and direction.
struct Fonts::Run {
  const Typeface* typeface;
  bool leftward;
  std::size_t start;  ///< In the line, in bytes.
  std::size_t size;
  std::vector<ShapedGlyph> glyphs;

  /// In subpixels. Within a ligature, each byte has an equal share.
  int width_of_first(std::size_t bytes) const {
    std::size_t from = 0;  // The cluster that `bytes` lies in runs from here to `to`.
    std::size_t to = size;
    for (const ShapedGlyph& glyph : glyphs) {
      if (glyph.cluster <= bytes) from = std::max(from, glyph.cluster);
      if (glyph.cluster > bytes) to = std::min(to, glyph.cluster);
    }
    int before = 0;
    int within = 0;
    for (const ShapedGlyph& glyph : glyphs) {
      if (glyph.cluster <= from) (glyph.cluster < from ? before : within) += glyph.advance;
    }
    return before + within * static_cast<int>(bytes - from) / static_cast<int>(to - from);
  }
  int width() const { return width_of_first(size); }
};

Status Fonts::try_file(const std::filesystem::path& file) {
  const auto opened = Typeface::open(file);
  if (!opened) return opened.diagnostics();
  return Done{};
}

Diagnostics Fonts::set_faces(const std::vector<FaceFile>& faces,
                             const std::vector<std::filesystem::path>& spare_folders) {
  forget_measures();
  return files_.set_faces(faces, spare_folders);
}

void Fonts::add_spare(const std::filesystem::path& file) {
  forget_measures();
  files_.add_spare(file);
}

void Fonts::set_language(std::string_view tag) {
  forget_measures();
  language_ = tag;
}

void Fonts::forget_measures() {
  widths_.clear();
  wrapped_.clear();
}

std::vector<Fonts::Run> Fonts::runs(Font font, std::string_view line) const {
  std::string printable(line);
  std::ranges::replace_if(
      printable, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::vector<Run> runs;
  for (const DirectedText& part : visual_order(printable)) {
    const auto first = std::ssize(runs);
    for (const auto& [text, script] : script_runs(part.text)) {
      TextItem item{text, script, part.leftward, language_};
      for (const FontSet::Choice& choice : files_.choose(font.face, item)) {
        if (choice.lacking) on_missing_character();
        item.text = choice.text;
        runs.push_back({.typeface = choice.typeface,
                        .leftward = part.leftward,
                        .start = static_cast<std::size_t>(item.text.data() - printable.data()),
                        .size = item.text.size(),
                        .glyphs = choice.typeface->shape(item, font.size)});
      }
    }
    if (part.leftward) std::reverse(runs.begin() + first, runs.end());
  }
  return runs;
}

int Fonts::caret(Font font, std::string_view line, std::size_t bytes) const {
  int left = 0;
  for (const Run& run : runs(font, line)) {
    // A caret goes with the character before it, or at the start with the one after.
    const std::size_t beside = std::max<std::size_t>(bytes, 1) - 1;
    if (beside >= run.start && beside < run.start + run.size) {
      const int before = run.width_of_first(bytes - run.start);
      return whole_pixels(left + (run.leftward ? run.width() - before : before));
    }
    left += run.width();
  }
  return whole_pixels(left);
}

int Fonts::baseline(Font font) const {
  const Typeface* const own = files_.own(font.face);
  return own != nullptr ? std::max(font.size, own->nearest_size(font.size)) : font.size;
}

int Fonts::line_height(Font font) const { return baseline(font) + (font.size * 3 + 5) / 10; }

int Fonts::width(Font font, std::string_view line) {
  std::string key = cache_key(line, font.face, font.size);
  if (const auto known = widths_.find(key); known != widths_.end()) return known->second;
  int total = 0;
  for (const Run& run : runs(font, line)) total += run.width();
  if (widths_.size() > most_remembered) widths_.clear();
  return widths_[std::move(key)] = whole_pixels(total);
}

const std::vector<std::string>& Fonts::wrap(Font font, std::string_view text, int most_width,
                                            int most_lines) {
  if (wrapped_.size() > most_remembered) wrapped_.clear();
  const auto [place, added] =
      wrapped_.try_emplace(cache_key(text, font.face, font.size, most_width, most_lines));
  std::vector<std::string>& lines = place->second;
  if (!added) return lines;

  const auto paragraphs = split_lines(text);
  for (const std::string_view& paragraph : paragraphs) {
    const std::string mark(direction_mark(paragraph));
    const std::vector<std::size_t> breaks = ends_of(unbreakable_pieces(paragraph));
    const std::vector<std::size_t> cuts = ends_of(clusters(paragraph));
    std::size_t start = 0;
    const auto line_to = [&](std::size_t end, std::string_view ending = "") {
      return mark + before_break(paragraph.substr(start, end - start)).append(ending);
    };
    const auto fits = [&](std::size_t end) { return width(font, line_to(end)) <= most_width; };
    // A line never has less than one cluster.
    const auto longest_cut = [&](const auto& test) {
      if (start == paragraph.size()) return start;
      return last_fitting(cuts, start, test).value_or(*std::ranges::upper_bound(cuts, start));
    };
    do {
      const std::string whole = mark + std::string(paragraph.substr(start, longest_line_bytes));
      const bool is_last =
          paragraph.size() - start <= longest_line_bytes && width(font, whole) <= most_width;
      std::size_t end = paragraph.size();
      if (!is_last) {
        const std::optional<std::size_t> allowed = last_fitting(breaks, start, fits);
        end = allowed ? *allowed : longest_cut(fits);
        end = std::min(paragraph.find_first_not_of(' ', end), paragraph.size());
      }
      const bool more = end < paragraph.size() || &paragraph != &paragraphs.back();
      if (more && static_cast<int>(lines.size()) + 1 >= most_lines) {
        end = longest_cut(
            [&](std::size_t cut) { return width(font, line_to(cut, "…")) <= most_width; });
        lines.push_back(line_to(end, "…"));
        return lines;
      }
      lines.push_back(is_last ? whole : line_to(end));
      start = end;
    } while (start < paragraph.size());
  }
  return lines;
}

Owned<SDL_Surface> Fonts::render(Font font, std::string_view line) {
  const int box_width = width(font, line);
  const int box_height = line_height(font);
  const int base = baseline(font);
  if (box_width <= 0) return nullptr;
  std::vector<GlyphImage> images;
  int pen = 0;
  int beside = 0;  // The margins.
  int above = 0;
  for (const Run& run : runs(font, line)) {
    for (const ShapedGlyph& glyph : run.glyphs) {
      const GlyphImage& image = images.emplace_back(run.typeface->draw(glyph, pen, font.size));
      pen += glyph.advance;
      if (image.coverage.empty()) continue;
      beside = std::max({beside, -image.left, image.left + image.width - box_width});
      above = std::max({above, -base - image.top, base + image.top + image.height - box_height});
    }
  }
  // A tower of marks must not cover the screen.
  beside = std::min(beside, box_height);
  above = std::min(above, box_height);
  auto surface = make_surface(box_width + 2 * beside, box_height + 2 * above);
  if (!surface) return nullptr;
  SDL_FillRect(surface.get(), nullptr, 0xffffffU);
  for (const GlyphImage& image : images) add_ink(*surface, image, beside, above + base);
  return surface;
}

}  // namespace gridstep::view
