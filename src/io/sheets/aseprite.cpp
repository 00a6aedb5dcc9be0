// The JSON that Aseprite exports beside a sheet, with its frames as a hash or as an array. Other
// packers write the same, and may also turn frames, which Aseprite never does.
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "io/sheets/draft.hpp"
#include "io/tiled/json.hpp"
#include "platform/files.hpp"

namespace gridstep::sheets {
namespace {

using tiled::JsonValue;

std::span<const JsonValue> items_of(const JsonValue& holder, std::string_view name) {
  const JsonValue* const list = holder.find(name);
  return list != nullptr ? std::span(list->children) : std::span<const JsonValue>();
}

class AsepriteReader {
 public:
  explicit AsepriteReader(const std::filesystem::path& file) : file_(file) {
    const Result<std::string> text = read_file(file);
    if (!text) throw Diagnostic(text.diagnostics().front());
    Result<JsonValue> parsed = tiled::parse_json(*text, file.generic_string());
    if (!parsed) throw Diagnostic(parsed.diagnostics().front());
    root_ = std::move(*parsed);
    if (items_of(root_, "frames").empty())
      at(root_).refuse("this is no sprite sheet, since it has no 'frames'");
    if (const JsonValue* const meta = root_.find("meta")) meta_ = *meta;
  }

  /// Old versions wrote the whole path that the picture had on the artist's machine.
  std::filesystem::path picture() const {
    std::string_view name = trim(meta_.get("image"));
    if (name.empty()) return std::filesystem::path(file_).replace_extension(".png");
    if (name.starts_with('/') || name.starts_with('\\') || name.find(':') == 1)
      name.remove_prefix(name.find_last_of("/\\:") + 1);
    return path_beside(file_, name);
  }

  Draft read() {
    const JsonValue* const image = meta_.find("image");
    draft_.set_picture(at(image != nullptr ? *image : root_), picture());
    check_picture_size();
    read_frames();
    for (const JsonValue& tag : items_of(meta_, "frametags")) read_tag(tag);
    for (const JsonValue& slice : items_of(meta_, "slices")) read_slice(slice);
    for (const JsonValue& layer : items_of(meta_, "layers")) read_layer(layer);
    return std::move(draft_);
  }

 private:
  Place at(const JsonValue& value) const { return {file_, std::max(1, value.line)}; }
  int last_frame() const { return static_cast<int>(draft_.sheet.frames.size()) - 1; }

  const JsonValue& member(const JsonValue& holder, std::string_view name) const {
    const JsonValue* const found = holder.find(fold(name));
    if (found == nullptr) at(holder).refuse(fmt::format("'{}' is missing", name));
    return *found;
  }

  int number(const JsonValue& holder, std::string_view name, int least,
             int most = most_pixels) const {
    const JsonValue& value = member(holder, name);
    return at(value).number(name, value.text, least, most);
  }

  Sheet::Box box(const JsonValue& given, int least_corner) const {
    return {number(given, "x", least_corner), number(given, "y", least_corner),
            number(given, "w", 0), number(given, "h", 0)};
  }

  void check_picture_size() const {
    const JsonValue* const size = meta_.find("size");
    if (size == nullptr) return;
    const Sheet& sheet = draft_.sheet;
    const int width = number(*size, "w", 0), height = number(*size, "h", 0);
    if (width != sheet.picture_width || height != sheet.picture_height)
      at(*size).refuse(fmt::format(
          "the sheet is for a picture of {} by {}, but '{}' is {} by {}; export both again", width,
          height, sheet.picture.filename().string(), sheet.picture_width, sheet.picture_height));
  }

  void read_frames() {
    Sheet& sheet = draft_.sheet;
    std::vector<Sheet::Box> untrimmed;
    for (const JsonValue& given : items_of(root_, "frames")) {
      if (std::ssize(untrimmed) == most_frames)
        at(given).refuse(fmt::format("a sheet may have at most {} frames", most_frames));
      untrimmed.push_back(read_frame(given));
      sheet.width = std::max(sheet.width, untrimmed.back().w);
      sheet.height = std::max(sheet.height, untrimmed.back().h);
    }
    // Frames that were drawn at different sizes stand on one spot.
    for (std::size_t frame = 0; frame < untrimmed.size(); ++frame) {
      sheet.frames[frame].left += (sheet.width - untrimmed[frame].w) / 2;
      sheet.frames[frame].top += sheet.height - untrimmed[frame].h;
    }
    draft_.set_span(at(member(root_, "frames")), static_cast<float>(sheet.width));
  }

  /// Gives its size before it was trimmed.
  Sheet::Box read_frame(const JsonValue& given) {
    Sheet& sheet = draft_.sheet;
    const JsonValue& place = member(given, "frame");
    Sheet::Frame frame{.source = box(place, 0), .rotated = given.get("rotated") == "true"};
    const auto [x, y, w, h] = frame.source;
    if (x + (frame.rotated ? h : w) > sheet.picture_width ||
        y + (frame.rotated ? w : h) > sheet.picture_height)
      at(place).refuse(fmt::format("frame {} lies outside '{}', which is {} by {}",
                                   sheet.frames.size() + 1, sheet.picture.filename().string(),
                                   sheet.picture_width, sheet.picture_height));
    if (const JsonValue* const kept = given.find("spritesourcesize")) {
      // With inner padding, a frame is larger than what was kept of the drawing.
      const Sheet::Box drawing = box(*kept, -most_pixels);
      const int padding = w - drawing.w == h - drawing.h ? std::max(0, (w - drawing.w) / 2) : 0;
      frame.source = {x + padding, y + padding, w - 2 * padding, h - 2 * padding};
      frame.left = drawing.x;
      frame.top = drawing.y;
    }
    sheet.frames.push_back(frame);
    draft_.paces.push_back(given.find("duration") != nullptr
                               ? std::max(1, number(given, "duration", 0, slowest_pace))
                               : usual_pace);
    constexpr int largest_frame = 8192;
    if (const JsonValue* const size = given.find("sourcesize"))
      return {.w = number(*size, "w", 1, largest_frame), .h = number(*size, "h", 1, largest_frame)};
    return frame.source;
  }

  void read_tag(const JsonValue& given) {
    Tag tag{.name = std::string(trim(given.get("name"))),
            .from = number(given, "from", 0),
            .to = number(given, "to", 0)};
    if (tag.from > tag.to || tag.to > last_frame())
      at(given).refuse(fmt::format(
          "the tag '{}' runs from frame {} to {}, but the sheet has {}; export it with its empty "
          "frames",
          shorten(tag.name, 40), tag.from + 1, tag.to + 1, last_frame() + 1));
    if (const JsonValue* way = given.find("direction")) tag.set_direction(at(*way), way->text);
    if (const JsonValue* count = given.find("repeat")) tag.set_repeat(at(*count), count->text);
    read_user_data(given, &tag);
    if (tag_key(tag.name) == "blow")
      draft_.blows.insert(tag.from);
    else
      draft_.tags.push_back(std::move(tag));
  }

  /// A key holds from its frame until the next key's, and a pivot counts from the key's corner.
  void read_slice(const JsonValue& slice) {
    Sheet& sheet = draft_.sheet;
    const auto real = [](int length) { return static_cast<float>(length); };
    bool is_first = true;
    for (const JsonValue& key : items_of(slice, "keys")) {
      const Sheet::Box bounds = box(member(key, "bounds"), -most_pixels);
      if (fold(slice.get("name")) == "cell" && !sheet.cell) {
        draft_.set_span(at(key), real(bounds.w));
        sheet.cell = {real(bounds.x) + sheet.span / 2, real(bounds.y + bounds.h) - sheet.span / 2};
      }
      const JsonValue* const pivot = key.find("pivot");
      if (pivot == nullptr || (is_first && sheet.frames.front().anchor)) continue;
      const Sheet::Spot anchor{real(bounds.x + number(*pivot, "x", -most_pixels)),
                               real(bounds.y + number(*pivot, "y", -most_pixels))};
      for (int frame = is_first ? 0 : number(key, "frame", 0); frame <= last_frame(); ++frame)
        sheet.frames[frame].anchor = anchor;
      is_first = false;
    }
    read_user_data(slice, nullptr);
  }

  void read_layer(const JsonValue& layer) {
    read_user_data(layer, nullptr);
    for (const JsonValue& cel : items_of(layer, "cels"))
      if (fold(cel.get("data")) == "blow") draft_.blows.insert(number(cel, "frame", 0));
  }

  /// Such as `blow=3; scale=2`. Anything else there is the artist's own note.
  void read_user_data(const JsonValue& holder, Tag* tag) {
    const JsonValue* const data = holder.find("data");
    if (data == nullptr) return;
    for (const std::string_view setting : split(data->text, ';')) {
      const std::size_t equals = setting.find('=');
      if (equals == std::string_view::npos) continue;
      const std::string key = tag_key(setting.substr(0, equals));
      const std::string_view value = setting.substr(equals + 1);
      if (key == "blow" && tag != nullptr) tag->set_blow(at(*data), value);
      if (key == "scale") draft_.set_scale(at(*data), value);
      if (key == "team_colors") draft_.set_team_colors(at(*data), value);
    }
  }

  std::filesystem::path file_;
  JsonValue root_;
  JsonValue meta_;
  Draft draft_;
};

}  // namespace

Draft read_aseprite(const std::filesystem::path& file) { return AsepriteReader(file).read(); }

std::filesystem::path aseprite_picture(const std::filesystem::path& file) {
  return AsepriteReader(file).picture();
}

}  // namespace gridstep::sheets
