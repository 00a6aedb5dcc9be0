#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/editing/draft.hpp"

namespace gridstep::editing {

/// What a file and its rule books hold. It is read from their text, so it is there whether or not
/// they load.
class Contents {
 public:
  Contents(Draft& draft, const std::filesystem::path& file);
  /// For the game in which an element is being edited.
  static Contents around(Draft& draft, const Ref& element);

  const std::filesystem::path& file() const { return file_; }
  /// The children of each root.
  const std::vector<Found>& all() const { return all_; }
  std::vector<Found> named(std::string_view element) const;
  std::optional<Found> first(std::string_view element) const;
  std::optional<Found> definition(std::string_view noun, std::string_view id) const;
  /// Those that are defined; or with none, those that the game has anyway.
  std::vector<std::string> ids(std::string_view noun) const;
  /// That of the unit type with this id.
  Extent size_of(std::string_view type) const;
  /// The rules as loaded, if the map follows Tiled, which then has a say in them too.
  std::shared_ptr<const Rules> tiled_rules() const;

 private:
  std::filesystem::path file_;
  std::vector<Found> all_;
};

/// The author's own rule books that a scenario includes directly.
Files own_books(Draft& draft, const std::filesystem::path& scenario);

/// Those of a game that defines nothing.
const Rules& built_in_rules();

/// Hands out ids and glyphs that are free in every game that a file is a part of.
class FreshNames {
 public:
  FreshNames(Draft& draft, const Contents& contents, const std::filesystem::path& file);

  /// `wish` itself if it will do, and otherwise one that is made of its letters.
  std::string id(std::string_view noun, std::string_view wish);
  /// The initial of `name`, if that is free.
  std::string glyph(std::string_view name);

 private:
  std::map<std::string, std::set<std::string>, std::less<>> taken_;
  std::set<std::string, std::less<>> glyphs_;
};

/// An id of that kind that is not among `taken`, which are folded. Digits are added as needed.
std::string fresh_id(std::string_view noun, std::string_view wish,
                     const std::set<std::string>& taken);
/// The attribute that a definition would need to keep its shipped picture under another id; empty
/// if it has a picture of its own, or none goes by its id.
std::string_view look_by_id(const Found& definition);
/// `Wild swing` for `wild_swing`.
std::string title_of_id(std::string_view id);

}  // namespace gridstep::editing
