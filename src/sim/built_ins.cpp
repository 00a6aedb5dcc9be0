#include "sim/built_ins.hpp"

#include "sim/board/walking.hpp"
#include "sim/casts.hpp"
#include "sim/muster.hpp"
#include "sim/sequence.hpp"
#include "sim/states.hpp"
#include "sim/timers.hpp"
#include "sim/triggers.hpp"
#include "sim/turn_order.hpp"
#include "sim/vitals.hpp"

namespace gridstep {

void add_engine_steps(Registry& registry) {
  add_stage_steps(registry);
  registry.add_steps<Sequence, CastLife, CastNews, Stride, Hurt, Bury, Entering, Leaving, Expire,
                     Announce, Hear, WalkEnd, NextTurn, Muster, AwaitDeployment>();
}

}  // namespace gridstep
