// Effects that start, end and wait on casts.
#include "sim/casts.hpp"

#include "effects/effects.hpp"
#include "sim/legality.hpp"
#include "sim/scheduler.hpp"

namespace gridstep {
namespace {

struct Use {
  static constexpr std::string_view name = "use";
  struct Attributes {
    AbilityId ability;
    Who who;

    void declare(Declaration& declare) {
      declare.help =
          "`self` casts an ability at a unit, if that is legal apart from phase, actions, being "
          "busy and owning it.";
      declare.may = {May::read_place};
      declare.needs_self = true;
      declare("ability", ability, "The ability's id.").required().brought_about();
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [ability, who] = battle.attributes<Attributes>();
    Command use = Command::use(battle.scope().self, ability);
    if (battle.rules().abilities[ability].aim != Aim::self) {
      use.target = battle.subject(who);
      if (!use.target) return true;
    }
    const bool reaction = battle.cast().trigger || battle.cast().reaction;
    if (battle.alive(use.unit) && Casting(battle, use).check(use, reaction))
      start_cast(battle, use, reaction ? CastOrigin::reaction : CastOrigin::effect);
    return true;
  }
};

struct Interrupt {
  static constexpr std::string_view name = "interrupt";
  struct Attributes {
    Who who;

    void declare(Declaration& declare) {
      declare.help = "Ends a unit's casts, where they are interruptible.";
      declare.may = {};
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    if (const UnitId unit = battle.subject(battle.attributes<Attributes>().who))
      interrupt_casts(battle, unit, &Ability::interruptible);
    return true;
  }
};

struct Hold {
  static constexpr std::string_view name = "hold";
  struct Attributes {
    Duration time;

    void declare(Declaration& declare) {
      declare.help = "Waits while the button is held. Letting go too soon voids the command.";
      declare.may = {};
      declare("for", time,
              "Real time since the cast began. Without it, waits until the button is let go.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (time.outlasts_command()) return "a button is held for real time, not for turns";
      const AbilityId ability = rules.nodes[rules.root_of(node)].ability;
      if (!ability) return "<hold> belongs in an <ability>, since nothing else has a button";
      std::optional<std::int32_t>& charge = rules.abilities[ability].charge;
      charge = std::max(charge.value_or(0), time.count);
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const Duration time = battle.attributes<Attributes>().time;
    const Scope& scope = battle.scope();
    if (scope.held >= time.count) {
      battle.wait_millis(battle.cast().began + (time ? time.count : scope.held) -
                         battle.state().now);
    } else if (battle.state().refusable) {
      throw LetGoEarly();
    } else if (battle.cast().caster) {
      // The command was given turns ago, and can no longer be voided.
      interrupt_casts(battle, battle.cast().caster);
    }
    return true;
  }
};

struct EndTurn {
  static constexpr std::string_view name = "end-turn";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help = "Once nothing is running, ends the present turn or phase as `end` would.";
      declare.may = {May::end_turn};
    }
  };

  bool operator()(Context& battle) const {
    if (battle.active_team()) battle.edit().turn_is_ending = true;
    return true;
  }
};

}  // namespace

void add_cast_effects(Registry& registry) { registry.add_effects<Use, Interrupt, Hold, EndTurn>(); }

}  // namespace gridstep
