// Pictures, sounds, particles and animations that are named but not there.
#include "tools/lint/looks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/sheets/sheet.hpp"
#include "io/used_files.hpp"
#include "platform/files.hpp"
#include "tools/gallery.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

std::string missing_message(const Asset& asset, std::span<const std::string_view> shipped) {
  const std::string name = shorten(asset.name, 60), hint = suggestion(asset.name, shipped);
  if (asset.kind == AssetKind::particles && asset.is_file())
    return fmt::format("the look '{}' is missing: there is no such file beside this one", name);
  if (asset.kind == AssetKind::particles)
    return fmt::format("the look '{}' is missing: it is not in ui/particles.xml{}", name, hint);
  const bool is_sound = asset.kind == AssetKind::sound;
  return fmt::format("the {} '{}' is missing: it is neither shipped nor a file beside {}{}",
                     is_sound ? "sound" : asset.attribute, name,
                     is_sound ? "the scenario" : "this one", hint);
}

/// The clips of all that a unit may look like; or nothing if a sheet is at fault, as it may have
/// any.
std::optional<std::vector<Clip>> clips_of_units(const Rules& rules) {
  std::vector<Clip> clips;
  for (const UsedFile& file : used_files(rules)) {
    if (file.kind != UsedFile::Kind::picture || !is_sheet(file.path) || !file.is_there()) continue;
    const Result<Sheet> sheet = read_sheet(file.path);
    if (!sheet) return std::nullopt;
    clips.insert(clips.end(), sheet->clips.begin(), sheet->clips.end());
  }
  return clips;
}

void advise_on_animations(const Rules& rules, Advices& advice) {
  std::vector<std::pair<Location, std::string_view>> tags;
  for (const Ability& ability : rules.abilities)
    for (const std::string* tag : {&ability.cast_animation, &ability.release_animation})
      if (!trim(*tag).empty() && std::ranges::count(gesture_words, fold(*tag)) == 0)
        tags.emplace_back(ability.where, *tag);
  const auto clips = tags.empty() ? std::nullopt : clips_of_units(rules);
  if (!clips) return;
  std::vector<std::string_view> known(gesture_words.begin(), gesture_words.end());
  for (const Clip& clip : *clips) known.emplace_back(clip.tag);
  for (const auto& [where, tag] : tags)
    if (!choose_clip(*clips, tag))
      advice.push_back({where, fmt::format("no sprite has the tag '{}', and it is no gesture{}",
                                           shorten(tag, 40), suggestion_or_list(tag, known))});
}

}  // namespace

Diagnostics animation_faults(const Rules& rules) {
  Diagnostics faults = sheet_faults(used_files(rules));
  Advices advice;
  advise_on_animations(rules, advice);
  for (Advice& each : advice)
    faults.emplace_back(rules.error_at(each.where, std::move(each.message))).warning = true;
  return faults;
}

void advise_on_looks(const Rules& rules, Advices& advice) {
  constexpr std::size_t enough = 200;
  const bool is_book = rules.map.empty();
  // The sprites for a book's abilities may be those of the scenarios that include it.
  if (!is_book) advise_on_animations(rules, advice);
  Gallery gallery(rules.sources.front().path);
  for (const Asset& asset : rules.assets) {
    if (advice.size() >= enough) return;
    if (asset.is_file()) {
      // A book's sounds lie beside the scenarios that include it.
      if (is_book && asset.kind == AssetKind::sound) continue;
      if (is_file(file_of(rules, asset))) continue;
    }
    // The terrain `void` is not drawn, and so has no picture.
    if (asset.element == "terrain" && fold(asset.name) == "void") continue;
    const std::vector<std::string_view> shipped = gallery.names_for(asset);
    if (std::ranges::count(shipped, fold(asset.name)) == 0)
      advice.push_back({asset.where, missing_message(asset, shipped)});
  }
}

}  // namespace gridstep
