#pragma once

#include <fmt/core.h>

#include <string>

#include "gridstep/io/scenario.hpp"
#include "tools/lint/lint.hpp"

namespace small {

/// A sound scenario, with `extra` on line 2.
inline std::string scenario(const std::string& extra, const std::string& map = "<map>...</map>") {
  return fmt::format(R"(<scenario format="1">
{}
<terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/>{}
<ability id="strike"><damage amount="self.attack"/></ability>
<unit-type id="knight" abilities="strike"><stats hp="9" move="2" attack="1"/></unit-type>
<unit id="ada" type="knight" team="player" at="0,0"/><unit id="orc" type="knight" team="enemy" at="2,0"/>
</scenario>)",
                     extra, map);
}

/// What `check` says of it, without the quoted lines.
inline std::string faults(const std::string& text) {
  const gridstep::LoadedRules rules = gridstep::parse_scenario(text, "s.xml");
  gridstep::Diagnostics found = rules ? gridstep::advise(*rules) : rules.diagnostics();
  for (gridstep::Diagnostic& fault : found) fault.quote.clear();
  return to_string(found);
}

/// The pattern so many times, with `{0}` counting from 0 and `{1}` from 1.
inline std::string repeated(const std::string& pattern, int times) {
  std::string text;
  for (int at = 0; at < times; ++at) text += fmt::format(fmt::runtime(pattern), at, at + 1);
  return text;
}

}  // namespace small
