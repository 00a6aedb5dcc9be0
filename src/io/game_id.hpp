#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"
#include "io/source/source_document.hpp"

// A game's id is the `id` of its root element. Players' saves are kept under it, so that they
// outlast any change to the game's title or files, and never meet those of another game.
namespace gridstep {

/// `TITLE #DIGITS`, with digits that no other game has.
std::string new_game_id(std::string_view title);
/// The title that a game had when it was given its id; empty if the id does not say.
std::string_view first_title(std::string_view id);

/// Gives a well-formed file this id, in place of any that it has.
Splices set_game_id(const SourceDocument& document, std::string_view id);
/// The same for its bytes.
std::string with_game_id(std::string_view bytes, std::string_view id);
/// Writes a new id into a scenario or a campaign that has none, and says whether it did.
Result<bool> give_game_id(const std::filesystem::path& file, std::string_view title);

}  // namespace gridstep
