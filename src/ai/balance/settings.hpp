#pragma once

#include <cstdint>
#include <string>

#include "gridstep/model/rules.hpp"

namespace gridstep::ai {

/// A number of a scenario's that a balance run changes: a var such as `gold`, or a stat such as
/// `knight.hp`, of a unit type, an item, a placed unit or a team.
struct RuleSetting {
  std::string name;
  std::int32_t value = 0;
  auto operator<=>(const RuleSetting&) const = default;
};

/// Changes a copy of the rules. Types that inherit the stat from the one named follow it.
Status apply_setting(Rules& rules, const RuleSetting& setting);

}  // namespace gridstep::ai
