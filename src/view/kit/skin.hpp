#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "io/locale/phrases.hpp"
#include "view/kit/bindings.hpp"
#include "view/kit/color.hpp"
#include "view/kit/fonts.hpp"
#include "view/kit/theme.hpp"

namespace gridstep::view {

struct FontStyle {
  Face face = Face::regular;
  float size = 15;  ///< In layout units.
};

/// What to put for a `{name}` in a phrase.
struct Blank {
  Blank(std::string_view key, std::string_view text) : name(key), value(text) {}
  Blank(std::string_view key, long long number) : name(key), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// The theme, layout, text and key bindings of the shipped `ui/` folder, with a game's laid over
/// it.
class Skin {
 public:
  /// A fault in `shipped` is an error. One in `own`, which need not exist, is a warning, and leaves
  /// that key as it is shipped.
  static Result<Skin> load(const std::filesystem::path& shipped,
                           const std::filesystem::path& own = {});
  /// The game's own, if it has one, and then the shipped one.
  const std::vector<std::filesystem::path>& folders() const { return folders_; }
  /// The file of that name in the game's own folder; empty if there is none.
  std::filesystem::path own_file(std::string_view name) const;

  Color color(std::string_view id) const { return find(colors_, "color", id); }
  FontStyle font(std::string_view id) const { return find(fonts_, "font", id); }
  /// A length in layout units, a time in milliseconds, or a count.
  float size(std::string_view id) const { return find(sizes_, "size", id); }
  /// A phrase with its slots filled. The values are never searched for further slots.
  std::string say(std::string_view id, std::initializer_list<Blank> slots = {}) const;
  bool has_phrase(std::string_view id) const { return phrases_.contains(id); }
  /// False for a part of the interface that the theme has turned off.
  bool shows(std::string_view part) const;
  /// Null unless the theme has a picture for it.
  const Frame* frame(std::string_view id) const;
  /// One for each `Face`.
  const std::vector<FaceFile>& faces() const { return faces_; }
  const Cursor& cursor() const { return cursor_; }
  const std::optional<TitleScreen>& title() const { return title_; }
  const std::vector<CreditLine>& credits() const { return credits_; }
  const Bindings& bindings() const { return rebound_; }
  /// Lays the player's changes over the file's bindings, in place of any earlier ones.
  void rebind(const std::vector<Rebinding>& changes) { rebound_ = bindings_.with(changes); }

  std::shared_ptr<const Catalog> translation;  ///< Of its phrases; it may be null.

  /// What was asked for and is not defined. Each is also reported once on standard error.
  const std::set<std::string>& missing() const { return missing_; }

 private:
  class Reader;

  template <class T>
  using Table = std::map<std::string, T, std::less<>>;

  template <class T>
  T find(const Table<T>& table, std::string_view kind, std::string_view id) const {
    const auto found = table.find(id);
    if (found != table.end()) return found->second;
    note_missing(kind, id);
    return T{};
  }
  void note_missing(std::string_view kind, std::string_view id) const;
  void leave_out_parts();

  std::vector<std::filesystem::path> folders_;
  Table<Color> colors_;
  Table<FontStyle> fonts_;
  Table<Face> face_ids_{{"regular", Face::regular}, {"bold", Face::bold}, {"mono", Face::mono}};
  std::vector<FaceFile> faces_ = std::vector<FaceFile>(face_ids_.size());
  Table<Frame> frames_;
  Table<bool> parts_;
  Cursor cursor_;
  std::optional<TitleScreen> title_;
  std::vector<CreditLine> credits_;
  Table<float> sizes_;
  Table<Phrase> phrases_;
  Bindings bindings_;
  Bindings rebound_;
  mutable std::set<std::string> missing_;
};

}  // namespace gridstep::view
