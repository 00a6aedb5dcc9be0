// Pictures, sounds and particles that are named but not there.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "io/used_files.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Where a shipped one is looked for: folders of `ui/sprites`, or files of `ui`.
std::vector<std::string> shelves_for(const Asset& asset) {
  if (asset.kind == AssetKind::sound) return {"sounds.xml", "music.xml"};
  if (asset.kind == AssetKind::particles) return {"particles.xml"};
  if (asset.attribute == "icon") return {"icons"};
  if (asset.attribute == "portrait") return {"portraits"};
  if (asset.element == "terrain") return {"terrain"};
  if (asset.element == "unit" || asset.element == "unit-type") return {"units"};
  if (asset.element == "state") return {"units", "marks"};
  if (asset.element == "projectile") return {"projectiles"};
  return {"icons", "marks", "projectiles", "units"};
}

class Gallery {
 public:
  std::vector<std::string_view> names_for(const Asset& asset) {
    std::vector<std::string_view> names;
    for (const std::string& shelf : shelves_for(asset)) {
      const auto [entry, is_new] = shelves_.try_emplace(shelf);
      if (is_new) entry->second = read_shelf(shelf);
      names.insert(names.end(), entry->second.begin(), entry->second.end());
    }
    return names;
  }

 private:
  static std::vector<std::string> read_shelf(const std::string& shelf) {
    const fs::path ui = data_directory() / "ui";
    std::vector<std::string> names;
    if (!is_xml_name(shelf)) {
      std::error_code error;
      for (const auto& entry : fs::directory_iterator(ui / "sprites" / shelf, error))
        names.push_back(entry.path().stem().string());
    } else if (const Result<XmlDocument> document = read_xml(ui / shelf)) {
      for (const XmlElement& child : document->root.children)
        names.push_back(fold(child.get("id")));
    }
    return names;
  }

  std::map<std::string, std::vector<std::string>> shelves_;
};

std::string missing_message(const Asset& asset, std::span<const std::string_view> shipped) {
  const std::string name = shorten(asset.name, 60), hint = suggestion(asset.name, shipped);
  if (asset.kind == AssetKind::particles)
    return fmt::format("the look '{}' is missing: it is not in ui/particles.xml{}", name, hint);
  const bool is_sound = asset.kind == AssetKind::sound;
  return fmt::format("the {} '{}' is missing: it is neither shipped nor a file beside {}{}",
                     is_sound ? "sound" : asset.attribute, name,
                     is_sound ? "the scenario" : "this one", hint);
}

}  // namespace

void advise_on_looks(const Rules& rules, Advices& advice) {
  constexpr std::size_t enough = 200;
  const bool is_book = rules.map.empty();
  Gallery gallery;
  for (const Asset& asset : rules.assets) {
    if (advice.size() >= enough) return;
    if (asset.is_file()) {
      // A book's sounds lie beside the scenarios that include it.
      if (is_book && asset.kind == AssetKind::sound) continue;
      if (std::error_code unknown; fs::is_regular_file(file_of(rules, asset), unknown)) continue;
    }
    const std::vector<std::string_view> shipped = gallery.names_for(asset);
    if (std::ranges::count(shipped, fold(asset.name)) == 0)
      advice.push_back({asset.where, missing_message(asset, shipped)});
  }
}

}  // namespace gridstep
