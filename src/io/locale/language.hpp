#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/used_files.hpp"

// Languages, by gettext's codes, and the folders that hold a file for each.
namespace gridstep {

/// That of the shipped interface, and of a game that names none.
inline constexpr std::string_view default_language = "en";

/// `pt_BR`, for `pt-br` too. It is empty for what is no language's code.
std::string language_code(std::string_view text);
/// What to tell an author who gave such a text.
std::string objection_to_language(std::string_view text);
/// A language and those that stand in for it, as `pt` does for `pt_BR`.
std::vector<std::string> with_fallbacks(std::string_view language);
/// The one on offer that best suits the first wanted language that any suits; empty if none does.
std::string best_language(std::span<const std::string> wanted,
                          std::span<const std::string> offered);
/// As its speakers write it; empty if that is not known.
std::string own_name(std::string_view language);

/// What the root of a scenario's or a campaign's file says that it is written in.
std::string written_language(const std::filesystem::path& game);

/// Where a game's translations are, or would be. A battle with none beside it has those of a
/// campaign above it that plays it.
std::filesystem::path locale_folder(const std::filesystem::path& game);
UsedFiles locale_files(const std::filesystem::path& game);
std::filesystem::path shipped_locale_folder();
/// In order of name, whatever they are called.
std::vector<std::filesystem::path> po_files_in(const std::filesystem::path& folder);
/// Those that are named for a language, by its code.
std::map<std::string, std::filesystem::path> translations_in(const std::filesystem::path& folder);

}  // namespace gridstep
