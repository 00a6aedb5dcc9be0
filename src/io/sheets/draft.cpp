#include "io/sheets/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "core/text.hpp"
#include "io/tiled/image_size.hpp"
#include "platform/files.hpp"

namespace gridstep::sheets {
namespace {

constexpr int most_cells = 8;

/// By its `viewBox`, or else its `width` and `height`.
std::optional<tiled::ImageSize> svg_size(std::string_view text) {
  text.remove_prefix(std::min(text.find("<svg"), text.size()));
  const auto words = split_words(text.substr(0, text.find('>')), "=\"',");
  const auto after = [&](std::string_view name, int places) {
    const auto found = std::ranges::find(words, name);
    if (words.end() - found <= places) return 0;
    const std::string_view value = found[places];
    const auto length = parse_decimal(value.substr(0, value.find_first_not_of("0123456789.")));
    return static_cast<int>(std::lround(std::min<float>(length.value_or(0), most_pixels)));
  };
  for (const tiled::ImageSize size : {tiled::ImageSize{after("viewBox", 3), after("viewBox", 4)},
                                      tiled::ImageSize{after("width", 1), after("height", 1)}})
    if (size.width > 0 && size.height > 0) return size;
  return std::nullopt;
}

/// As in Aseprite, each way of a ping-pong counts as one pass, and shows its turning frame once.
std::vector<Clip::Entry> unroll(const Tag& tag, int passes, const std::vector<int>& paces) {
  std::vector<Clip::Entry> entries;
  const bool turns = tag.pingpong && tag.to > tag.from;
  for (int pass = 0; pass < passes && std::ssize(entries) < most_frames; ++pass) {
    const bool backward = tag.reversed != (turns && pass % 2 == 1);
    for (int step = turns && pass > 0 ? 1 : 0; step <= tag.to - tag.from; ++step) {
      const int frame = backward ? tag.to - step : tag.from + step;
      entries.push_back({frame, tag.pace.value_or(paces[frame])});
    }
  }
  return entries;
}

Clip clip_of(const Tag& tag, const Draft& draft) {
  const int round_trip = tag.pingpong && tag.to > tag.from ? 2 : 1;
  Clip clip{.tag = tag.name,
            .once = unroll(tag, tag.repeat > 0 ? tag.repeat : round_trip, draft.paces),
            .cycle = unroll(tag, round_trip, draft.paces),
            .counts_repeats = tag.repeat > 0};
  if (round_trip == 2 && clip.cycle.back().frame == clip.cycle.front().frame) clip.cycle.pop_back();
  auto blow = std::ranges::find_if(clip.once, [&](const Clip::Entry& entry) {
    return tag.blow ? entry.frame == *tag.blow : draft.blows.contains(entry.frame);
  });
  if (blow == clip.once.end()) blow = clip.once.begin() + std::ssize(clip.once) / 2;
  for (auto entry = clip.once.begin(); entry != blow; ++entry) clip.blow_at += entry->millis;
  return clip;
}

}  // namespace

std::optional<float> parse_decimal(std::string_view text) {
  std::istringstream stream{std::string(trim(text))};
  stream.imbue(std::locale::classic());
  float value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

void Place::refuse(std::string message) const {
  throw Diagnostic{file.generic_string(), line, std::move(message)};
}

int Place::number(std::string_view name, std::string_view text, int least, int most) const {
  const std::optional<int> value = parse_int(trim(text));
  if (!value || *value < least || *value > most)
    refuse(fmt::format("'{}' must be a whole number from {} to {}", name, least, most));
  return *value;
}

void Tag::set_direction(const Place& at, std::string_view word) {
  constexpr std::array<std::string_view, 4> words{"forward", "reverse", "pingpong",
                                                  "pingpong_reverse"};
  std::string key = tag_key(word);
  if (key.starts_with("ping_")) key.erase(key.find('_'), 1);
  const auto found = std::ranges::find(words, key) - words.begin();
  if (found == std::ssize(words))
    at.refuse(fmt::format("there is no direction '{}'{}", shorten(word, 40),
                          suggestion_or_list(key, words)));
  reversed = found % 2 == 1;
  pingpong = found >= 2;
}

void Tag::set_repeat(const Place& at, std::string_view count) {
  constexpr int most_repeats = 65'535;
  repeat = at.number("repeat", count, 0, most_repeats);
}

void Tag::set_blow(const Place& at, std::string_view number) {
  blow = from + at.number("blow", number, 1, to - from + 1) - 1;
}

void Draft::set_picture(const Place& at, const std::filesystem::path& picture) {
  const std::string name = shorten(picture.filename().string(), 60);
  if (!is_file(picture)) at.refuse(fmt::format("the sheet's picture '{}' is missing", name));
  const Result<std::string> bytes = read_file(picture);
  if (!bytes) at.refuse(fmt::format("'{}': {}", name, bytes.diagnostics().front().message));
  const auto size =
      fold(picture.extension().string()) == ".svg" ? svg_size(*bytes) : tiled::image_size(*bytes);
  if (!size)
    at.refuse(fmt::format("the sheet's picture '{}' is not PNG, GIF, BMP, JPEG or SVG", name));
  sheet.picture = picture;
  sheet.picture_width = size->width;
  sheet.picture_height = size->height;
}

void Draft::set_span(const Place& at, float span) {
  if (span < 1 || static_cast<float>(std::max(sheet.width, sheet.height)) > span * most_cells)
    at.refuse(
        fmt::format("a frame of {} by {} would be more than {} cells long, or fill one with "
                    "less than a pixel",
                    sheet.width, sheet.height, most_cells));
  sheet.span = span;
}

void Draft::set_scale(const Place& at, std::string_view cells) {
  constexpr float least_scale = 0.05F;
  const std::optional<float> scale = parse_decimal(cells);
  if (!scale || *scale < least_scale)
    at.refuse("'scale' must be a frame's width in cells, such as 1 or 1.5");
  set_span(at, static_cast<float>(sheet.width) / *scale);
}

void Draft::set_team_colors(const Place& at, std::string_view colors) {
  sheet.team_colors.clear();
  for (const std::string_view word : split_words(colors, ",#")) {
    std::string digits;
    for (const char digit : word) digits.append(word.size() == 3 ? 2 : 1, digit);
    // Aseprite shows a colour with its opacity.
    if (digits.size() == 8) digits.resize(6);
    std::uint32_t rgb = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
      at.refuse(fmt::format("'{}' is not a colour; write #rgb or #rrggbb", shorten(word, 20)));
    sheet.team_colors.push_back(rgb);
  }
}

Sheet Draft::finish() && {
  Tag all{.to = static_cast<int>(sheet.frames.size()) - 1};
  for (const Tag& tag : tags) {
    sheet.clips.push_back(clip_of(tag, *this));
    if (tag.from == 0 && tag.to == all.to) all = tag;
  }
  sheet.whole = clip_of(all, *this);
  return std::move(sheet);
}

}  // namespace gridstep::sheets
