#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "gridstep/play/match.hpp"

namespace gridstep {

/// Judges the objectives for one side. A condition that it cannot tell stays as it last was.
class ObjectiveJudge {
 public:
  /// Those that are on show, in the battle as the side knows it.
  std::vector<ObjectiveStatus> judge(const Battle& known);

 private:
  std::map<std::int32_t, bool> last_told_;  ///< By expression.
};

}  // namespace gridstep
