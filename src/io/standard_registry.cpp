#include "ai/players.hpp"
#include "effects/effects.hpp"
#include "sim/built_ins.hpp"

namespace gridstep {

Registry standard_registry() {
  Registry registry;
  for (const auto add :
       {add_functions, add_engine_steps, add_vital_effects, add_state_effects, add_motion_effects,
        add_board_effects, add_cast_effects, add_flow_effects, add_pick_effects,
        add_projectile_effects, add_spell_effects, add_cutscene_effects, add_reuse_effects,
        add_question_effects, add_item_effects, add_pile_effects, add_unit_effects, add_players})
    add(registry);
  registry.end_built_ins();
  return registry;
}

}  // namespace gridstep
