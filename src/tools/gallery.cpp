#include "tools/gallery.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "io/skin_files.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep {

std::vector<std::string> shelves_for(const Asset& asset) {
  if (asset.kind == AssetKind::sound) return {"sounds.xml", "music.xml"};
  if (asset.kind == AssetKind::particles) return {"particles.xml"};
  if (asset.attribute == "icon") return {"icons"};
  if (asset.attribute == "portrait") return {"portraits"};
  if (asset.attribute == "backdrop") return {};
  if (asset.element == "terrain") return {"terrain"};
  if (asset.element == "unit" || asset.element == "unit-type") return {"units"};
  if (asset.element == "state") return {"units", "marks"};
  if (asset.element == "projectile") return {"projectiles"};
  return {"icons", "marks", "projectiles", "units"};
}

Gallery::Gallery(const std::filesystem::path& game) : folders_{data_directory() / "ui"} {
  if (std::filesystem::path own = skin_folder(game); !own.empty())
    folders_.push_back(std::move(own));
}

const std::vector<std::string>& Gallery::names_on(const std::string& shelf) {
  const auto [entry, is_new] = shelves_.try_emplace(shelf);
  std::vector<std::string>& names = entry->second;
  if (!is_new) return names;
  const auto add = [&](std::string name) {
    if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  };
  for (const std::filesystem::path& ui : folders_) {
    if (!is_xml_name(shelf)) {
      std::error_code error;
      for (const auto& file : std::filesystem::directory_iterator(ui / "sprites" / shelf, error))
        add(fold(file.path().stem().string()));
      std::ranges::sort(names);
    } else if (const Result<XmlDocument> document = read_xml(ui / shelf)) {
      for (const XmlElement& child : document->root.children) add(fold(child.get("id")));
    }
  }
  return names;
}

std::vector<std::string_view> Gallery::names_for(const Asset& asset) {
  std::vector<std::string_view> names;
  for (const std::string& shelf : shelves_for(asset))
    for (const std::string& name : names_on(shelf)) names.emplace_back(name);
  return names;
}

}  // namespace gridstep
