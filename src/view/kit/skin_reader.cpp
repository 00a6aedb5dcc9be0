// How a `ui/` folder is read into a skin.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "view/kit/icon.hpp"
#include "view/kit/skin.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 13> frame_ids{"panel",
                                                     "tooltip",
                                                     "button",
                                                     "button.hover",
                                                     "button.pressed",
                                                     "button.disabled",
                                                     "button.selected",
                                                     "button.primary",
                                                     "bar",
                                                     "bar.fill",
                                                     "field",
                                                     "key",
                                                     "well"};

/// One size of the layout may be no more than a share of another.
struct SizeLimit {
  std::string_view size;
  int percent;
  std::string_view of;
};

constexpr std::array<SizeLimit, 10> size_limits{{{"sidebar.width", 50, "window.width"},
                                                 {"top_bar.height", 25, "window.height"},
                                                 {"action_bar.height", 25, "window.height"},
                                                 {"turn_strip.height", 25, "window.height"},
                                                 {"row", 25, "window.height"},
                                                 {"gap", 5, "window.height"},
                                                 {"padding", 5, "window.height"},
                                                 {"cell.smallest", 100, "cell.largest"},
                                                 {"cell.smallest_fit", 100, "cell.largest_fit"},
                                                 {"sidebar.width", 60, "handheld.width"}}};

std::vector<std::string> slots_in(std::string_view phrase) {
  std::vector<std::string> slots;
  const std::vector<std::string_view> pieces = split(phrase, '{');
  for (std::size_t place = 1; place < pieces.size(); ++place)
    if (const std::size_t close = pieces[place].find('}'); close != std::string_view::npos)
      slots.push_back(fold(pieces[place].substr(0, close)));
  return slots;
}

template <class Map>
std::vector<std::string_view> ids_in(const Map& table) {
  std::vector<std::string_view> ids;
  ids.reserve(table.size());
  for (const auto& entry : table) ids.emplace_back(entry.first);
  return ids;
}

}  // namespace

/// Reads one folder. The shipped one says which keys there are, and a game's own changes some. An
/// element with a fault changes nothing.
class Skin::Reader {
 public:
  Reader(Skin& skin, fs::path folder, bool overlays)
      : skin_(skin), folder_(std::move(folder)), overlays_(overlays), sizes_before_(skin.sizes_) {}

  Diagnostics read() {
    // The credits name phrases.
    for (const std::string_view name : {"text.xml", "theme.xml", "layout.xml", "keys.xml"})
      if (!overlays_ || is_file(folder_ / name)) read_file_of_keys(name);
    return std::move(faults_);
  }

 private:
  struct Kind {
    std::string_view file;
    std::string_view element;
    void (Reader::*read)(const XmlElement&, XmlFields&);
  };

  void read_file_of_keys(std::string_view name) {
    // In the order in which they are read, since one may name those above it.
    static constexpr std::array<Kind, 11> kinds{{{"text.xml", "phrase", &Reader::phrase},
                                                 {"theme.xml", "color", &Reader::color},
                                                 {"theme.xml", "face", &Reader::face},
                                                 {"theme.xml", "font", &Reader::font},
                                                 {"theme.xml", "frame", &Reader::frame},
                                                 {"theme.xml", "cursor", &Reader::cursor},
                                                 {"theme.xml", "title", &Reader::title},
                                                 {"theme.xml", "credits", &Reader::credits},
                                                 {"theme.xml", "part", &Reader::part},
                                                 {"layout.xml", "size", &Reader::size},
                                                 {"keys.xml", "bind", &Reader::bind}}};
    file_ = (folder_ / name).string();
    const Result<XmlDocument> document = read_xml(file_);
    faults_.insert(faults_.end(), document.diagnostics().begin(), document.diagnostics().end());
    if (!document) return;
    std::vector<std::string_view> known;
    for (const Kind& kind : kinds) {
      if (kind.file != name) continue;
      known.push_back(kind.element);
      for (const XmlElement& element : document->root.children)
        if (element.name == kind.element) read_key(kind, element);
    }
    for (const XmlElement& element : document->root.children) {
      if (std::ranges::count(known, element.name) > 0) continue;
      faults_.push_back({file_, element.line,
                         fmt::format("<{}> does not belong in {}{}", element.name, name,
                                     suggestion(element.name, known))});
    }
    if (overlays_ && name == "layout.xml") undo_misfits();
  }

  void read_key(const Kind& kind, const XmlElement& element) {
    faults_before_ = faults_.size();
    XmlFields fields(element, file_, faults_);
    if (element.name != "credits" && !element.children.empty())
      return fields.error({}, fmt::format("<{}> cannot hold elements", element.name));
    const std::string key = fmt::format("{} '{}'", element.name, fold(element.get("id")));
    if (element.name != "bind" && !lines_.emplace(key, element.line).second)
      return fields.error({}, element.attribute("id") != nullptr
                                  ? key + " is defined twice"
                                  : fmt::format("there is a <{}> already", element.name));
    (this->*kind.read)(element, fields);
  }

  /// Asked once every attribute has been read.
  bool is_sound(XmlFields& fields) const {
    fields.refuse_the_rest();
    return faults_.size() == faults_before_;
  }

  std::string id_of(const XmlElement& element, XmlFields& fields) const {
    std::string id = fold(fields.text("id"));
    if (id.empty()) fields.error("id", fmt::format("<{}> needs an 'id'", element.name));
    return id;
  }

  static void expect_among(std::span<const std::string_view> known, const std::string& id,
                           std::string_view noun, XmlFields& fields, std::string_view key = "id") {
    if (id.empty() || std::ranges::count(known, id) > 0) return;
    fields.error(key, fmt::format("there is no {} '{}'{}", noun, shorten(id, 60),
                                  suggestion_or_list(id, known)));
  }

  /// The id of an element that, in a game's own skin, can only change what there is.
  template <class T>
  std::string key_in(const Table<T>& table, const XmlElement& element, XmlFields& fields) const {
    std::string id = id_of(element, fields);
    if (overlays_) expect_among(ids_in(table), id, element.name, fields);
    return id;
  }

  void color(const XmlElement& element, XmlFields& fields) {
    const std::string id = key_in(skin_.colors_, element, fields);
    const std::optional<Color> value = read_color(fields, "value");
    if (is_sound(fields) && value) skin_.colors_[id] = *value;
  }

  void size(const XmlElement& element, XmlFields& fields) {
    const std::string id = key_in(skin_.sizes_, element, fields);
    fields.require({"value"});
    const int value = fields.integer("value", 1, id == "radius" ? 0 : 1, 10'000);
    if (is_sound(fields)) skin_.sizes_[id] = static_cast<float>(value);
  }

  void undo_misfits() {
    Table<float>& sizes = skin_.sizes_;
    const auto fits = [&](const SizeLimit& limit) {
      return 100 * skin_.size(limit.size) <=
             static_cast<float>(limit.percent) * skin_.size(limit.of);
    };
    for (const SizeLimit& limit : size_limits) {
      for (const std::string_view id : {limit.size, limit.of}) {
        const auto line = lines_.find(fmt::format("size '{}'", id));
        const auto before = sizes_before_.find(id);
        if (line == lines_.end() || before == sizes_before_.end() || fits(limit) ||
            skin_.size(id) == before->second)
          continue;
        sizes[before->first] = before->second;
        faults_.push_back({file_, line->second,
                           fmt::format("this does not fit: '{}' may be {}% of '{}' at most",
                                       limit.size, limit.percent, limit.of)});
      }
    }
  }

  /// One that cannot be used still has its name, so that the fonts that name it keep their sizes.
  void face(const XmlElement& element, XmlFields& fields) {
    const std::string id = id_of(element, fields);
    if (fields.text("file").empty()) fields.error("file", "a <face> needs a 'file'");
    const FaceFile file{read_path(fields, "file", folder_, Fonts::try_file),
                        fields.integer("pixels", 0, 4, 200)};
    if (id.empty()) return;
    const auto [known, is_new] = skin_.face_ids_.try_emplace(id, Face::regular);
    if (!is_sound(fields)) return;
    std::vector<FaceFile>& faces = skin_.faces_;
    if (is_new) {
      known->second = static_cast<Face>(faces.size());
      faces.emplace_back();
    }
    faces[static_cast<std::size_t>(known->second)] = file;
    // Most games have one font, and do not want DejaVu for their headings.
    if (id == "regular" && !lines_.contains("face 'bold'"))
      faces[static_cast<std::size_t>(Face::bold)] = file;
  }

  void font(const XmlElement& element, XmlFields& fields) {
    const std::string id = key_in(skin_.fonts_, element, fields);
    const auto before = skin_.fonts_.find(id);
    FontStyle style = before != skin_.fonts_.end() ? before->second : FontStyle{};
    style.size = static_cast<float>(fields.integer("size", static_cast<int>(style.size), 4, 200));
    const std::string face = fold(fields.text("face"));
    expect_among(ids_in(skin_.face_ids_), face, "face", fields, "face");
    if (!is_sound(fields)) return;
    if (!face.empty()) style.face = skin_.face_ids_.at(face);
    skin_.fonts_[id] = style;
  }

  void frame(const XmlElement& element, XmlFields& fields) {
    const std::string id = id_of(element, fields);
    expect_among(frame_ids, id, "frame", fields);
    Frame read = read_frame(fields, folder_);
    if (is_sound(fields) && read.pixels) skin_.frames_[id] = std::move(read);
  }

  void cursor(const XmlElement& /*element*/, XmlFields& fields) {
    Cursor read = read_cursor(fields, folder_);
    if (is_sound(fields)) skin_.cursor_ = std::move(read);
  }

  void title(const XmlElement& /*element*/, XmlFields& fields) {
    skin_.title_ = read_title(fields, folder_);
    fields.refuse_the_rest();
  }

  void credits(const XmlElement& element, XmlFields& fields) {
    fields.refuse_the_rest();
    if (!trim(element.text).empty()) fields.error({}, "the text of <credits> goes in <line>s");
    skin_.credits_.clear();
    for (const XmlElement& child : element.children) {
      faults_before_ = faults_.size();
      XmlFields line(child, file_, faults_);
      if (!line.is("line")) continue;
      CreditLine read{fold(line.text("phrase")), read_phrase(child).text,
                      read_path(line, "picture", folder_, try_picture), fold(line.text("font"))};
      expect_among(ids_in(skin_.phrases_), read.phrase, "phrase", line, "phrase");
      expect_among(ids_in(skin_.fonts_), read.font, "font", line, "font");
      if (is_sound(line)) skin_.credits_.push_back(std::move(read));
    }
  }

  void part(const XmlElement& element, XmlFields& fields) {
    const std::string id = key_in(skin_.parts_, element, fields);
    fields.require({"shown"});
    const bool shown = fields.flag("shown");
    if (is_sound(fields)) skin_.parts_[id] = shown;
  }

  void phrase(const XmlElement& element, XmlFields& fields) {
    const std::string id = id_of(element, fields);
    fields.text("one");
    const auto [text, one] = read_phrase(element);
    if (const auto before = skin_.phrases_.find(id); before != skin_.phrases_.end()) {
      const std::vector<std::string> slots = slots_in(before->second.text);
      const std::vector<std::string_view> filled(slots.begin(), slots.end());
      for (const std::string& slot : slots_in(text + one))
        expect_among(filled, slot, "slot in this phrase called", fields);
    } else if (overlays_ && !is_games_own_phrase(id)) {
      expect_among(ids_in(skin_.phrases_), id, "phrase", fields);
    }
    if (is_sound(fields)) skin_.phrases_[id] = {text, one};
  }

  /// The window looks for these by name, and does without those that are not there.
  static bool is_games_own_phrase(std::string_view id) {
    return id.starts_with("credits.") || id.starts_with("stat.") || id.starts_with("emission.") ||
           id.ends_with(".touch");
  }

  void bind(const XmlElement& element, XmlFields& fields) {
    for (const std::string_view key : {"action", "keys", "pad", "author"}) fields.text(key);
    if (!is_sound(fields)) return;
    std::string fault = overlays_ ? skin_.bindings_.change(element) : skin_.bindings_.add(element);
    if (!fault.empty()) fields.error({}, std::move(fault));
  }

  Skin& skin_;
  const fs::path folder_;
  const bool overlays_;
  const Table<float> sizes_before_;
  std::string file_;
  Table<int> lines_;  ///< Of each key that has been met, as `size 'gap'`.
  Diagnostics faults_;
  std::size_t faults_before_ = 0;  ///< How many there were before the element in hand.
};

Result<Skin> Skin::load(const fs::path& shipped, const fs::path& own) {
  Skin skin;
  skin.folders_ = {shipped};
  if (Diagnostics errors = Reader(skin, shipped, false).read(); !errors.empty()) return errors;

  Diagnostics warnings;
  if (std::error_code absent; !own.empty() && fs::is_directory(own, absent)) {
    skin.folders_.insert(skin.folders_.begin(), own);
    warnings = Reader(skin, own, true).read();
    for (Diagnostic& warning : warnings) warning.warning = true;
    std::ranges::stable_sort(warnings, {},
                             [](const Diagnostic& each) { return std::tie(each.file, each.line); });
  }
  skin.leave_out_parts();
  skin.rebind({});
  return {std::move(skin), std::move(warnings)};
}

void Skin::leave_out_parts() {
  for (const auto& [part, shown] : parts_)
    if (!shown) bindings_.remove(part);
  if (!shows("grid")) colors_["grid"].a = colors_["grid.slanted"].a = 0;
}

}  // namespace gridstep::view
