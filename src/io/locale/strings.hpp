#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/registry.hpp"
#include "io/locale/catalog.hpp"

namespace gridstep {

/// Every text that a player of a scenario, a rule book or a campaign can see, and then the
/// interface's. They are what loading it asks a catalog for, so none can be missed.
Result<std::vector<PlayerText>> gather_texts(const std::filesystem::path& game,
                                             const Registry& registry = standard_registry());

/// A `.pot` file, with one entry for all the texts that have the same context and words. It names
/// files from `folder`.
std::string pot_text(std::span<const PlayerText> texts, const std::filesystem::path& folder);
/// Whether a file is a template, and so holds no translator's work.
bool is_pot(std::string_view bytes);

}  // namespace gridstep
