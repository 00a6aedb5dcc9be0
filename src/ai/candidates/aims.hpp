#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ai/evaluation/appraiser.hpp"

namespace gridstep::ai {

/// A legal use from one of the cells that its caster could be on.
struct Option {
  Command use;
  std::size_t stand = 0;
  bool is_pointed = false;  ///< There is a unit or some unusual ground where it is aimed.
};

/// Lists the legal uses of an ability from each of those cells, which come best first, and puts the
/// likeliest to be good first. `pull` says where an aim at nothing in particular had better go.
std::vector<Option> list_options(Appraiser& appraiser, const Battle& battle, Entity caster,
                                 AbilityId ability, std::span<const Destination> stands,
                                 const std::function<Value(Cell)>& pull);

}  // namespace gridstep::ai
