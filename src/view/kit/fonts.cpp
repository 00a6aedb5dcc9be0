#include "view/kit/fonts.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "view/kit/bidi.hpp"
#include "view/kit/segments.hpp"
#include "view/kit/textures.hpp"
#include "view/kit/typeface.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_remembered = 20'000;
constexpr std::size_t longest_line_bytes = 1024;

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

}  // namespace

/// A stretch of a line that one font draws in one script and direction.
struct Fonts::Run {
  const Typeface* typeface;
  std::string text;
  std::string_view script;
  bool leftward;
  std::size_t start;  ///< In the line, in bytes.

  TextItem first(std::size_t bytes) const {
    return {std::string_view(text).substr(0, bytes), script, leftward};
  }
  TextItem whole() const { return first(text.size()); }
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
      for (const FontSet::Choice& choice : files_.choose(font.face, {text, script})) {
        if (choice.lacking) on_missing_character();
        runs.push_back({.typeface = choice.typeface,
                        .text = std::string(choice.text),
                        .script = script,
                        .leftward = part.leftward,
                        .start = static_cast<std::size_t>(choice.text.data() - printable.data())});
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
    const int whole = run.typeface->width(run.whole(), font.size);
    if (beside >= run.start && beside < run.start + run.text.size()) {
      const int before = run.typeface->width(run.first(bytes - run.start), font.size);
      return left + (run.leftward ? whole - before : before);
    }
    left += whole;
  }
  return left;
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
  for (const Run& run : runs(font, line)) total += run.typeface->width(run.whole(), font.size);
  if (widths_.size() > most_remembered) widths_.clear();
  return widths_[std::move(key)] = total;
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
  const int line_width = width(font, line);
  if (line_width <= 0) return nullptr;
  const int height = line_height(font);
  std::vector<std::pair<Owned<SDL_Surface>, int>> pieces;  // Each with its top.
  int margin = 0;
  for (const Run& run : runs(font, line)) {
    Owned<SDL_Surface> piece = run.typeface->draw(run.whole(), font.size);
    if (!piece) continue;
    const int top = baseline(font) - run.typeface->ascent(font.size);
    margin = std::max({margin, -top, top + piece->h - height});
    pieces.emplace_back(std::move(piece), top);
  }
  margin = std::min(margin, height);  // A tower of marks must not cover the screen.
  auto surface = make_surface(line_width, height + 2 * margin);
  if (!surface) return nullptr;
  int left = 0;
  for (const auto& [piece, top] : pieces) {
    SDL_Rect place{left, margin + top, 0, 0};
    SDL_SetSurfaceBlendMode(piece.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(piece.get(), nullptr, surface.get(), &place);
    left += piece->w;
  }
  return surface;
}

}  // namespace gridstep::view
