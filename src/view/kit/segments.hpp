#pragma once

#include <string_view>
#include <vector>

// Cuts UTF-8 text into the pieces that Unicode defines. Each answer covers the whole text, in
// order.
namespace gridstep::view {

/// What a reader takes for one character: a letter with its marks, a conjunct, or a joined emoji.
std::vector<std::string_view> clusters(std::string_view text);

/// The pieces between which a line may break. Each keeps the spaces that follow it.
std::vector<std::string_view> unbreakable_pieces(std::string_view text);

/// Each run of letters, with the apostrophes inside it, and each cluster that is in none.
std::vector<std::string_view> words_and_signs(std::string_view text);
bool begins_with_letter(std::string_view text);

struct ScriptRun {
  std::string_view text;
  std::string_view script;  ///< By ISO 15924, as in `Latn`.
};
/// Spaces, digits and punctuation go with the letters before them, or else with those after.
std::vector<ScriptRun> script_runs(std::string_view text);

}  // namespace gridstep::view
