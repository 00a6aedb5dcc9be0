#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/io/campaign.hpp"

// The one list of the files that a game uses, made from what its loader recorded. `check` opens
// them, `export` takes them, live reload watches them, and no output replaces one.
namespace gridstep {

/// The endings of the pictures that the board looks for beside a sprite.
namespace variant {
inline constexpr std::string_view prop = "-prop", edge = "-edge", side = "-side";
inline constexpr std::array<std::string_view, 2> scattered{"-2", "-3"};
}  // namespace variant

/// What a picture's name may end in. A sheet comes before the picture that it cuts.
inline constexpr std::array<std::string_view, 11> picture_endings{
    ".sheet", ".json", ".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".qoi", ".ico"};

/// Where a variant of a picture or a sheet is looked for, in order.
std::vector<std::filesystem::path> variant_files(const std::filesystem::path& picture,
                                                 std::string_view ending);
/// `art/moss-2.svg`, for `art/moss.svg` and `-2`.
std::filesystem::path with_ending(const std::filesystem::path& picture, std::string_view ending);

/// Where the file that an asset names would be. A picture lies beside the file that names it, and
/// a sound beside the scenario.
std::filesystem::path file_of(const Rules& rules, const Asset& asset);

struct UsedFile {
  /// A `skin` is a game's whole `ui/` folder, which can be tried but is in no list.
  /// No file is listed as `texts`, which asks the window whether it can show all of a game's.
  enum class Kind : std::uint8_t {
    document,
    picture,
    sound,
    icon,
    cover,
    font,
    licence,
    skin,
    translation,
    texts
  };

  std::filesystem::path path;  ///< There may be no such file.
  Kind kind{};
  std::string named_in;   ///< The file that brings it in; empty for the game's own,
  int line = 0;           ///< and the line, if that is known.
  bool optional = false;  ///< Nothing names it, but it is used if it is there.
  bool shipped = false;   ///< If it lies in the data folder, the game needs no path to it.

  bool is_there() const;
  /// A fault in it, told at the place that names it.
  Diagnostic fault(std::string message) const;
};
/// The scenario or the campaign comes first.
using UsedFiles = std::vector<UsedFile>;

UsedFiles used_files(const Rules& rules);
UsedFiles used_files(const Campaign& campaign);
UsedFiles used_files(const Playthrough& played);

std::vector<std::filesystem::path> paths_of(const UsedFiles& files);
/// A warning for each sheet among them that is damaged, or does not fit its picture.
Diagnostics sheet_faults(const UsedFiles& files);

}  // namespace gridstep
