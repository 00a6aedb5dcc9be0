// Pictures that are named but not there.
#include <fmt/format.h>

#include <map>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

class Gallery {
 public:
  Gallery(const Rules& rules, Advices& advice) : rules_(rules), advice_(advice) {
    std::error_code error;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(data_directory() / "ui" / "sprites", error))
      shipped_[entry.path().parent_path().filename().string()].push_back(
          entry.path().stem().string());
  }

  void check(std::string_view what, const std::string& name,
             std::initializer_list<std::string> groups, Location where) {
    constexpr std::size_t enough = 200;
    if (name.empty() || advice_.size() >= enough) return;
    std::error_code error;
    if (fs::is_regular_file(fs::path(rules_.sources[where.source].path).parent_path() / name,
                            error))
      return;
    std::vector<std::string_view> known;
    for (const std::string& group : groups)
      known.insert(known.end(), shipped_[group].begin(), shipped_[group].end());
    if (std::ranges::count(known, fold(name)) > 0) return;
    advice_.push_back(
        {where,
         fmt::format("the {} '{}' is missing: it is neither shipped nor a file beside this one{}",
                     what, shorten(name, 60), suggestion(name, known))});
  }

  void check_all(const auto& definitions, std::initializer_list<std::string> sprite_groups) {
    for (const Definition& definition : definitions) {
      check("sprite", definition.looks.sprite, sprite_groups, definition.where);
      check("icon", definition.looks.icon, {"icons"}, definition.where);
    }
  }

 private:
  const Rules& rules_;
  Advices& advice_;
  std::map<std::string, std::vector<std::string>> shipped_;
};

}  // namespace

void advise_on_looks(const Rules& rules, Advices& advice) {
  Gallery gallery(rules, advice);
  gallery.check_all(rules.terrains, {"terrain"});
  gallery.check_all(rules.unit_types, {"units"});
  gallery.check_all(rules.placements, {"units"});
  gallery.check_all(rules.states, {"units", "marks"});
  gallery.check_all(rules.abilities, {"projectiles"});
  gallery.check_all(rules.item_types, {"icons", "marks", "projectiles", "units"});
  for (const Stat& stat : rules.stats)
    gallery.check("icon", stat.looks.icon, {"icons"}, stat.where);
  for (const Node& node : rules.nodes) gallery.check("icon", node.icon, {"icons"}, node.where);
  gallery.check_all(rules.forms, {"projectiles"});
  gallery.check_all(rules.elements, {"projectiles"});
  for (const Node& node : rules.nodes)
    gallery.check("sprite", node.sprite, {"projectiles"}, node.where);
}

}  // namespace gridstep
