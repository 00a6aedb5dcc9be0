// A `.sheet` file, which cuts a plain picture into a grid of frames, or adds to Aseprite's JSON.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/text.hpp"
#include "io/sheets/draft.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep::sheets {
namespace {

class GridReader {
 public:
  explicit GridReader(const std::filesystem::path& file) : file_(file) {
    Result<XmlDocument> document = read_xml(file);
    if (!document) throw Diagnostic(document.diagnostics().front());
    root_ = std::move(document->root);
    if (root_.name != "sheet") at(root_).refuse("this is no sprite sheet: its root is not <sheet>");
  }

  std::filesystem::path picture() const {
    const std::string_view name = trim(root_.get("picture"));
    return name.empty() ? std::filesystem::path(file_).replace_extension(".png")
                        : path_beside(file_, name);
  }

  Draft read() {
    allow(root_, {"picture", "frames", "frame-size", "margin", "spacing", "pace", "anchor", "scale",
                  "team-colors"});
    if (fold(picture().extension().string()) == ".json")
      take_aseprites();
    else
      cut();
    if (const auto pace = number(root_, "pace", 1, slowest_pace))
      std::ranges::fill(draft_.paces, *pace);
    if (const XmlAttribute* given = root_.attribute("anchor")) read_anchor(*given);
    if (const XmlAttribute* given = root_.attribute("scale"))
      draft_.set_scale(at(*given), given->value);
    if (const XmlAttribute* given = root_.attribute("team-colors"))
      draft_.set_team_colors(at(*given), given->value);
    for (const XmlElement& child : root_.children) read_tag(child);
    return std::move(draft_);
  }

 private:
  struct Pair {
    int across = 1, down = 1;
  };

  Place at(const auto& part) const { return {file_, part.line}; }

  void allow(const XmlElement& element, std::initializer_list<std::string_view> names) const {
    for (const XmlAttribute& given : element.attributes)
      if (std::ranges::count(names, given.name) == 0)
        at(given).refuse(fmt::format("<{}> has no attribute '{}' here{}", element.name,
                                     shorten(given.name, 40),
                                     suggestion_or_list(given.name, names)));
  }

  std::optional<int> number(const XmlElement& element, std::string_view name, int least,
                            int most) const {
    const XmlAttribute* const given = element.attribute(name);
    if (given == nullptr) return std::nullopt;
    return at(*given).number(name, given->value, least, most);
  }

  /// One number, or two as in `16x24`. `down` is 0 if there is only one.
  Pair pair(const XmlAttribute& given) const {
    std::string text = given.value;
    if (const std::size_t times = text.find("×"); times != std::string::npos)
      text.erase(times, std::string_view("×").size() - 1)[times] = 'x';
    const auto words = split_words(text, "xX,");
    if (words.empty() || words.size() > 2)
      at(given).refuse(fmt::format("'{}' must be one number, or two as in 4x3", given.name));
    return {at(given).number(given.name, words[0], 1, most_pixels),
            words.size() == 2 ? at(given).number(given.name, words[1], 1, most_pixels) : 0};
  }

  void take_aseprites() {
    allow(root_, {"picture", "pace", "anchor", "scale", "team-colors"});
    if (!is_file(picture()))
      at(root_).refuse(fmt::format("the sheet '{}' is missing", picture().filename().string()));
    draft_ = read_aseprite(picture());
    columns_ = static_cast<int>(draft_.sheet.frames.size());
  }

  void cut() {
    Sheet& sheet = draft_.sheet;
    draft_.set_picture(at(root_), picture());
    const int margin = number(root_, "margin", 0, most_pixels).value_or(0);
    const int gap = number(root_, "spacing", 0, most_pixels).value_or(0);
    // Each frame is counted with the gap after it.
    const Pair room{sheet.picture_width - 2 * margin + gap,
                    sheet.picture_height - 2 * margin + gap};
    const XmlAttribute* const size = root_.attribute("frame-size");
    const XmlAttribute* const frames = root_.attribute("frames");
    const Pair counted = frames != nullptr ? pair(*frames) : Pair();
    Pair grid{counted.across, std::max(1, counted.down)};
    Pair step{room.across / grid.across, room.down / grid.down};
    if (size != nullptr) {
      const Pair given = pair(*size);
      step = {given.across + gap, (given.down > 0 ? given.down : given.across) + gap};
      grid = {room.across / step.across, room.down / step.down};
    }
    const std::int64_t cells = std::int64_t{grid.across} * grid.down;
    const std::int64_t count = frames != nullptr && counted.down == 0 ? counted.across : cells;
    const bool disagree = frames != nullptr && counted.down > 0 &&
                          (counted.across != grid.across || counted.down != grid.down);
    const Place place = size != nullptr ? at(*size) : frames != nullptr ? at(*frames) : at(root_);
    if (disagree || std::min(step.across, step.down) <= gap ||
        std::min(grid.across, grid.down) < 1 || grid.across * step.across != room.across ||
        grid.down * step.down != room.down || count > cells)
      place.refuse(fmt::format("'{}' is {} by {}, which does not divide into these frames",
                               picture().filename().string(), sheet.picture_width,
                               sheet.picture_height));
    if (count > most_frames)
      place.refuse(fmt::format("a sheet may have at most {} frames", most_frames));
    columns_ = grid.across;
    sheet.width = step.across - gap;
    sheet.height = step.down - gap;
    for (int frame = 0; frame < count; ++frame)
      sheet.frames.push_back({{margin + frame % columns_ * step.across,
                               margin + frame / columns_ * step.down, sheet.width, sheet.height}});
    draft_.paces.assign(sheet.frames.size(), usual_pace);
    draft_.set_span(place, static_cast<float>(sheet.width));
  }

  void read_anchor(const XmlAttribute& given) {
    const auto words = split_words(given.value, ",");
    const auto part = [&](std::size_t which) {
      const auto value = words.size() == 2 ? parse_decimal(words[which]) : std::nullopt;
      if (!value || std::abs(*value) > most_pixels)
        at(given).refuse("'anchor' must be a point in a frame's pixels, as in 8,24");
      return *value;
    };
    for (Sheet::Frame& frame : draft_.sheet.frames) frame.anchor = {part(0), part(1)};
  }

  /// One that Aseprite has given keeps whatever is not said here.
  void read_tag(const XmlElement& element) {
    if (element.name != "tag") at(element).refuse("a <sheet> holds only <tag>s");
    allow(element, {"name", "row", "from", "to", "frames", "pace", "direction", "repeat", "blow"});
    const std::string name(trim(element.get("name")));
    if (tag_key(name).empty()) at(element).refuse("a <tag> needs a 'name'");
    if (!named_.insert(tag_key(name)).second)
      at(element).refuse(fmt::format("the tag '{}' is given twice", shorten(name, 40)));
    const auto known = std::ranges::find(draft_.tags, tag_key(name),
                                         [](const Tag& tag) { return tag_key(tag.name); });
    const int total = static_cast<int>(draft_.sheet.frames.size());
    Tag& tag =
        known != draft_.tags.end() ? *known : draft_.tags.emplace_back(Tag{name, 0, total - 1});
    read_range(element, tag, total);
    tag.pace = number(element, "pace", 1, slowest_pace);
    if (const XmlAttribute* given = element.attribute("direction"))
      tag.set_direction(at(*given), given->value);
    if (const XmlAttribute* given = element.attribute("repeat"))
      tag.set_repeat(at(*given), given->value);
    if (const XmlAttribute* given = element.attribute("blow"))
      tag.set_blow(at(*given), given->value);
  }

  /// `from` and `to` count within the row, if there is one.
  void read_range(const XmlElement& element, Tag& tag, int total) const {
    int first = 0, count = total;
    const auto row = number(element, "row", 1, (total + columns_ - 1) / columns_);
    if (row) {
      tag.from = first = (*row - 1) * columns_;
      count = std::min(columns_, total - first);
      tag.to = first + count - 1;
    }
    if (const auto from = number(element, "from", 1, count)) {
      tag.from = first + *from - 1;
      if (!row) tag.to = tag.from;
    }
    if (const auto to = number(element, "to", tag.from - first + 1, count))
      tag.to = first + *to - 1;
    else if (const auto frames = number(element, "frames", 1, total - tag.from))
      tag.to = tag.from + *frames - 1;
  }

  std::filesystem::path file_;
  XmlElement root_;
  Draft draft_;
  int columns_ = 1;
  std::set<std::string> named_;
};

}  // namespace

Draft read_grid(const std::filesystem::path& file) { return GridReader(file).read(); }

std::filesystem::path grid_picture(const std::filesystem::path& file) {
  return GridReader(file).picture();
}

}  // namespace gridstep::sheets
