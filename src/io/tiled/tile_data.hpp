#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/xml/xml.hpp"

namespace gridstep::tiled {

/// A tile's number among all of a map's tilesets, with four bits of flips on top. 0 is no tile.
struct Gid {
  std::uint32_t bits = 0;

  int number() const { return static_cast<int>(bits & 0x0FFF'FFFFU); }
  bool horizontal() const { return (bits & 0x8000'0000U) != 0; }
  bool vertical() const { return (bits & 0x4000'0000U) != 0; }
  bool diagonal() const { return (bits & 0x2000'0000U) != 0; }
  /// On hexes, the third and fourth bits turn the tile. Tiled leaves the fourth set on other maps.
  int hex_degrees() const { return (diagonal() ? 60 : 0) + ((bits & 0x1000'0000U) != 0 ? 120 : 0); }
};

std::optional<Gid> parse_gid(std::string_view text);

/// Exactly `count` tiles from `holder`, which is `data` itself or one of its chunks.
/// No more is ever unpacked than they take.
Result<std::vector<Gid>> decode_tiles(const XmlElement& data, const XmlElement& holder,
                                      std::size_t count, const std::string& file);

}  // namespace gridstep::tiled
