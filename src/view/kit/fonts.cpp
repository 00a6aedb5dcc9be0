#include "view/kit/fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "view/kit/bidi.hpp"
#include "view/kit/textures.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

constexpr std::array face_files{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};
constexpr std::size_t most_remembered = 20'000;
constexpr std::size_t longest_line_bytes = 1024;

/// The ISO 15924 tag that shaping needs for leftward text: Arabic's letters join, and Hebrew's
/// do not.
const char* leftward_script(std::string_view text) {
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (next.value >= 0x600 && next.value <= 0x8ff) return "Arab";
    text.remove_prefix(next.size);
  }
  return "Hebr";
}

}  // namespace

struct Fonts::Opened {
  std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> handle;
};

/// A stretch of a line that one font draws in one direction.
struct Fonts::Run {
  TTF_Font* font;
  bool leftward;
  std::size_t start;  ///< In the line, in bytes.
  std::string text;

  TTF_Font* prepared() const {
    TTF_SetFontDirection(font, leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, leftward ? leftward_script(text) : "Zzzz");
    return font;
  }

  int width_of_first(std::size_t bytes) const {
    int width = 0;
    TTF_SizeUTF8(prepared(), text.substr(0, bytes).c_str(), &width, nullptr);
    return width;
  }
  int width() const { return width_of_first(text.size()); }
};

Fonts::Fonts(const fs::path& folder) {
  TTF_Init();
  std::error_code absent;
  for (const char* name : face_files) {
    files_.push_back((fs::exists(folder / name, absent) ? folder : GRIDSTEP_FONT_DIR) / name);
  }
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const std::string extension = fold(entry.path().extension().string());
    const bool known = std::find(files_.begin(), files_.end(), entry.path()) != files_.end();
    if (!known && (extension == ".ttf" || extension == ".otf")) files_.push_back(entry.path());
  }
  std::sort(files_.begin() + face_files.size(), files_.end());
  if (fs::exists(GRIDSTEP_WIDE_FONT, absent)) files_.emplace_back(GRIDSTEP_WIDE_FONT);
}

Fonts::~Fonts() {
  opened_.clear();
  TTF_Quit();
}

Status Fonts::check() {
  for (std::size_t file = 0; file < files_.size(); ++file) {
    if (open(file, Font{}.size).handle) continue;
    return Diagnostic{files_[file].string(), 0,
                      std::string("cannot open the font: ") + TTF_GetError()};
  }
  return Done{};
}

void Fonts::add_spare(const fs::path& file) {
  files_.push_back(file);
  widths_.clear();
  wrapped_.clear();
}

Fonts::Opened& Fonts::open(std::size_t file, int size) {
  auto& opened = opened_[{file, size}];
  if (!opened) {
    TTF_Font* const font = TTF_OpenFont(files_[file].string().c_str(), std::max(1, size));
    if (font != nullptr) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    opened = std::make_unique<Opened>(Opened{{font, TTF_CloseFont}});
  }
  return *opened;
}

std::vector<Fonts::Run> Fonts::runs(Font font, std::string_view line) {
  // Resizing the window asks for ever new sizes, and each open font holds a file.
  if (constexpr std::size_t most_open = 96; opened_.size() > most_open) opened_.clear();
  TTF_Font* const usual = open(static_cast<std::size_t>(font.face), font.size).handle.get();
  const auto font_for = [&](char32_t character) {
    if (character < 128 || TTF_GlyphIsProvided32(usual, character) != 0) return usual;
    for (std::size_t file = 0; file < files_.size(); ++file) {
      TTF_Font* const spare = open(file, font.size).handle.get();
      if (spare != nullptr && TTF_GlyphIsProvided32(spare, character) != 0) return spare;
    }
    on_missing_character();
    return usual;
  };

  std::vector<Run> runs;
  if (usual == nullptr) return runs;
  for (const DirectedText& part : visual_order(line)) {
    const auto first = std::ssize(runs);
    for (std::string_view rest = part.text; !rest.empty();) {
      const CodePoint next = first_code_point(rest);
      TTF_Font* const wanted = font_for(next.value);
      if (std::ssize(runs) == first || runs.back().font != wanted) {
        runs.push_back({.font = wanted,
                        .leftward = part.leftward,
                        .start = static_cast<std::size_t>(rest.data() - line.data())});
      }
      runs.back().text += next.value < ' ' ? " " : rest.substr(0, next.size);
      rest.remove_prefix(next.size);
    }
    if (part.leftward) std::reverse(runs.begin() + first, runs.end());
  }
  return runs;
}

int Fonts::caret(Font font, std::string_view line, std::size_t bytes) {
  int left = 0;
  for (const Run& run : runs(font, line)) {
    // A caret goes with the character before it, or at the start with the one after.
    const std::size_t beside = std::max<std::size_t>(bytes, 1) - 1;
    if (beside >= run.start && beside < run.start + run.text.size()) {
      const int before = run.width_of_first(bytes - run.start);
      return left + (run.leftward ? run.width() - before : before);
    }
    left += run.width();
  }
  return left;
}

int Fonts::line_height(Font font) { return (font.size * 13 + 5) / 10; }

int Fonts::width(Font font, std::string_view line) {
  if (widths_.size() > most_remembered) widths_.clear();
  const auto [place, added] = widths_.try_emplace(cache_key(line, font.face, font.size), 0);
  if (!added) return place->second;
  for (const Run& run : runs(font, line)) place->second += run.width();
  return place->second;
}

/// The longest start of `text` that fits, and never less than one character.
std::size_t Fonts::fitting_bytes(Font font, std::string_view text, int most_width) {
  if (text.size() <= longest_line_bytes && width(font, text) <= most_width) return text.size();
  std::vector<std::size_t> ends;
  for (std::size_t end = 0; end < std::min(text.size(), longest_line_bytes);) {
    ends.push_back(end += first_code_point(text.substr(end)).size);
  }
  if (ends.empty()) return 0;
  const auto fits = [&](std::size_t end) { return width(font, text.substr(0, end)) <= most_width; };
  return *(std::partition_point(ends.begin() + 1, ends.end(), fits) - 1);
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
    std::string_view rest = paragraph;
    do {
      std::size_t end = fitting_bytes(font, rest, most_width);
      const bool more = end < rest.size() || &paragraph != &paragraphs.back();
      if (more && static_cast<int>(lines.size()) + 1 >= most_lines) {
        end = fitting_bytes(font, rest, most_width - width(font, "…"));
        lines.push_back(mark + std::string(rest.substr(0, end)) + "…");
        return lines;
      }
      const std::size_t space = rest.rfind(' ', end);
      if (end < rest.size() && space != std::string_view::npos && space > 0) end = space;
      lines.push_back(mark + std::string(rest.substr(0, end)));
      rest = trim(rest.substr(end));
    } while (!rest.empty());
  }
  return lines;
}

Owned<SDL_Surface> Fonts::render(Font font, std::string_view line) {
  const int line_width = width(font, line);
  if (line_width == 0) return nullptr;
  auto surface = make_surface(line_width, line_height(font));
  if (!surface) return nullptr;
  int left = 0;
  for (const Run& run : runs(font, line)) {
    const Owned<SDL_Surface> piece(
        TTF_RenderUTF8_Blended(run.prepared(), run.text.c_str(), {255, 255, 255, 255}));
    if (!piece) continue;
    SDL_Rect place{left, font.size - TTF_FontAscent(run.font), 0, 0};
    SDL_SetSurfaceBlendMode(piece.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(piece.get(), nullptr, surface.get(), &place);
    left += piece->w;
  }
  return surface;
}

}  // namespace gridstep::view
