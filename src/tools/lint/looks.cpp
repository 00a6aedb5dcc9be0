// Pictures, sounds and particles that are named but not there.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/used_files.hpp"
#include "platform/files.hpp"
#include "tools/gallery.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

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
