#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "io/sheets/sheet.hpp"

// What the two readers of sheets share. They throw a `Diagnostic` at the first fault.
namespace gridstep::sheets {

inline constexpr int usual_pace = 100, slowest_pace = 65'535;
inline constexpr int most_frames = 4096, most_pixels = 65'535;

/// A line of a file, and how the values on it are read.
struct Place {
  std::filesystem::path file;
  int line = 0;

  [[noreturn]] void refuse(std::string message) const;
  int number(std::string_view name, std::string_view text, int least, int most) const;
};

struct Tag {
  std::string name;
  int from = 0;  ///< From 0, as is `to`.
  int to = 0;
  bool reversed = false;
  bool pingpong = false;
  int repeat = 0;
  std::optional<int> pace;
  std::optional<int> blow;  ///< A frame of the whole sheet.

  void set_direction(const Place& at, std::string_view word);
  void set_repeat(const Place& at, std::string_view count);
  /// `number` counts the tag's own frames from 1.
  void set_blow(const Place& at, std::string_view number);
};

/// A sheet whose tags are not yet clips.
struct Draft {
  Sheet sheet;
  std::vector<int> paces;  ///< One for each frame.
  std::vector<Tag> tags;
  std::set<int> blows;  ///< The frames that are marked, whatever tags they are in.

  void set_picture(const Place& at, const std::filesystem::path& picture);
  void set_span(const Place& at, float span);
  void set_scale(const Place& at, std::string_view cells);
  void set_team_colors(const Place& at, std::string_view colors);
  Sheet finish() &&;
};

std::optional<float> parse_decimal(std::string_view text);

Draft read_aseprite(const std::filesystem::path& file);
std::filesystem::path aseprite_picture(const std::filesystem::path& file);
Draft read_grid(const std::filesystem::path& file);
std::filesystem::path grid_picture(const std::filesystem::path& file);

}  // namespace gridstep::sheets
