#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "io/tiled/tiled.hpp"

namespace gridstep::tiled {

/// The classes of a Tiled project.
struct Classes {
  /// With their defaults, by a word of the class's `useAs`, such as `tile`, and its folded name.
  std::map<std::pair<std::string, std::string>, TiledProperties> members;

  /// `own`, over the defaults of the class. Tiled makes a member 0, false or empty until its author
  /// says otherwise, so such a default counts as not given.
  TiledProperties with_defaults(const std::string& use, std::string_view name,
                                const TiledProperties& own) const;
};

/// An element's custom properties. Each member of a class comes as one, and a list's items are
/// joined by commas.
TiledProperties read_properties(const XmlElement& owner, const std::string& file,
                                const Classes& classes, Diagnostics& errors);

/// Replaces those of the same name and class, and adds the rest.
void override_with(TiledProperties& properties, const TiledProperties& newer);

/// The property `height` of a tile or a layer.
const TiledProperty* height_among(const TiledProperties& properties);

/// An attribute written `#aarrggbb` or `#rrggbb`, with or without its `#`, as ARGB.
std::optional<std::uint32_t> read_color(const XmlElement& element, std::string_view key,
                                        const std::string& file, Diagnostics& warnings);

}  // namespace gridstep::tiled
