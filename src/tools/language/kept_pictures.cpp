#include "tools/language/kept_pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/gallery.hpp"

namespace gridstep {
namespace {

struct PictureById {
  std::string_view kind;
  std::string_view attribute;
  std::string_view shelf;
};
constexpr PictureById pictures_by_id[] = {
    {"terrain", "sprite", "terrain"}, {"unit-type", "sprite", "units"},
    {"state", "sprite", "marks"},     {"state", "icon", "icons"},
    {"ability", "icon", "icons"},     {"item", "icon", "icons"},
    {"var", "icon", "icons"},         {"form", "icon", "icons"},
    {"emission", "icon", "icons"},    {"element", "icon", "icons"},
};

/// For one kind of picture, in one battle.
class PictureKeeper {
 public:
  PictureKeeper(References& renamed, std::size_t battle, const PictureById& rule, Gallery& gallery)
      : rule_(rule), shipped_(gallery.names_on(std::string(rule.shelf))) {
    for (const Sketch::File& file : renamed.battles()[battle].files)
      for (const Word& word : renamed.words_in(battle, file))
        if (word.role == Word::Role::definition && std::ranges::count(word.kinds, rule.kind) > 0)
          defined_.emplace(fold(word.text), Defined{&file.path, word.element});
  }

  /// A type would pass its new attribute on to those that extend it, so they keep theirs too.
  void keep(const std::string& id, Changes& changes) const {
    if (!is_found_by_id(id)) return;
    for (const auto& [other, defined] : defined_) {
      if (!is_found_by_id(other) || std::ranges::count(lineage(other), id) == 0) continue;
      const SourceAttribute* blank = defined.element->attribute(rule_.attribute);
      const std::size_t after_id = defined.element->attribute("id")->whole.end;
      const Splice splice =
          blank != nullptr
              ? Splice{blank->value_span, other}
              : Splice{{after_id, after_id}, fmt::format(" {}=\"{}\"", rule_.attribute, other)};
      Splices& splices = changes[*defined.file];
      if (std::ranges::count(splices, splice.text, &Splice::text) == 0) splices.push_back(splice);
    }
  }

 private:
  struct Defined {
    const std::filesystem::path* file;
    const SourceElement* element;
  };

  /// It, and all that it extends.
  std::vector<std::string> lineage(std::string id) const {
    std::vector<std::string> ids;
    for (; defined_.contains(id) && std::ssize(ids) <= limits::nesting;
         id = fold(defined_.at(id).element->get("extends")))
      ids.push_back(id);
    return ids;
  }

  bool is_found_by_id(const std::string& id) const {
    // The terrain `ground` is drawn as the fallback, in its own colour.
    if (id == "ground" || (id != "void" && std::ranges::count(shipped_, id) == 0)) return false;
    return std::ranges::all_of(lineage(id), [&](const std::string& each) {
      return trim(defined_.at(each).element->get(rule_.attribute)).empty();
    });
  }

  const PictureById& rule_;
  const std::vector<std::string>& shipped_;
  std::map<std::string, Defined> defined_;
};

}  // namespace

void keep_pictures(References& renamed, Changes& changes) {
  Gallery gallery;
  for (const References::Name& name : renamed.names())
    for (const PictureById& rule : pictures_by_id)
      if (rule.kind == name.kind)
        PictureKeeper(renamed, name.battle, rule, gallery).keep(name.id, changes);
  for (auto& [file, splices] : changes) std::ranges::stable_sort(splices, {}, &Splice::span);
}

}  // namespace gridstep
