#include "view/skin_faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "io/skin_files.hpp"
#include "platform/files.hpp"
#include "view/audio/recipes.hpp"
#include "view/kit/icon.hpp"
#include "view/particles/looks.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

void add_faults(Diagnostics& all, const Diagnostics& more) {
  std::ranges::copy(more, std::back_inserter(all));
}

/// A game may add sprites of any name to a group, but the groups are fixed.
void check_sprite_groups(const fs::path& own, const fs::path& shipped, Diagnostics& found) {
  std::set<std::string> names, told;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(shipped / "sprites", absent))
    names.insert(entry.path().stem().string());
  const std::vector<std::string_view> known(names.begin(), names.end());
  for (const fs::path& file : sprites_of_skin(own)) {
    const fs::path top = *file.lexically_relative(own / "sprites").begin();
    const std::string name = top.stem().string();
    const std::string hint = suggestion(name, known);
    if (names.contains(fold(name)) || hint.empty() || !told.insert(name).second) continue;
    found.push_back({(own / "sprites" / top).string(), 0,
                     fmt::format("there is no '{}' among the sprites{}", name, hint)});
  }
}

void check_title_music(const Skin& skin, const SoundRecipes& tracks, Diagnostics& found) {
  const std::string track = skin.title() ? skin.title()->music : "";
  if (!is_id(track) || tracks.contains(track)) return;
  const fs::path file = skin.folders().front() / "theme.xml";
  const Result<XmlDocument> theme = read_xml(file);
  const XmlElement* const title = theme ? theme->root.child("title") : nullptr;
  std::vector<std::string_view> known;
  known.reserve(tracks.size());
  for (const auto& entry : tracks) known.emplace_back(entry.first);
  found.push_back(
      {file.string(), title != nullptr ? title->line : 0,
       fmt::format("there is no track '{}'{}", track, suggestion_or_list(track, known))});
}

}  // namespace

Diagnostics faults_of(const Result<Skin>& loaded) {
  Diagnostics found = loaded.diagnostics();
  if (!loaded || loaded->folders().size() < 2) return found;
  const Skin& skin = *loaded;
  const fs::path &own = skin.folders().front(), &shipped = skin.folders().back();
  add_faults(found, misnamed_in_skin(own));
  check_sprite_groups(own, shipped, found);
  for (const fs::path& file : sprites_of_skin(own))
    add_faults(found, try_picture(file).diagnostics());
  for (const fs::path& file : fonts_of_skin(own))
    add_faults(found, Fonts::try_file(file).diagnostics());

  add_faults(found,
             load_sound_recipes(shipped / "sounds.xml", skin.own_file("sounds.xml")).diagnostics());
  const Result<SoundRecipes> tracks = load_music(shipped / "music.xml", skin.own_file("music.xml"));
  add_faults(found, tracks.diagnostics());
  if (tracks) check_title_music(skin, *tracks, found);
  add_faults(
      found,
      load_particle_looks(shipped / "particles.xml", skin.own_file("particles.xml")).diagnostics());
  for (Diagnostic& each : found) each.warning = true;
  return found;
}

}  // namespace gridstep::view
