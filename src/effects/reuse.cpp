// What lets a rule be written once: locals, procedures, changes of role and events of your own.

#include "effects/effects.hpp"
#include "sim/lanes.hpp"
#include "sim/machine.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

struct Let {
  static constexpr std::string_view name = "let";
  struct Attributes {
    LocalBinding local;
    void declare(Declaration& declare) {
      declare.help = "Works out a value once, for the effects after it and their children.";
      declare.may = {};
      declare.binding = &local;
      declare("name", local.name, "What expressions call it.").required();
      declare("value", local.value, "An expression of any kind.").required();
    }
  };
  /// Whatever runs its siblings binds it, since it is their scope that it changes.
  bool operator()(Context&) const { return true; }
};

struct CallProcedure {
  static constexpr std::string_view name = "call";
  struct Attributes {
    ProcedureCall call;
    void declare(Declaration& declare) {
      declare.help = "Runs a procedure, as a `<group>` would run in this place.";
      declare.may = {};
      declare.call = &call;
      declare("procedure", call.procedure, "The procedure's id.").required();
      declare("args", call.arguments,
              "Its arguments, split by commas. Each is worked out once, left to right.");
    }
  };

  bool operator()(Context& battle) const {
    const Node& node = battle.rules().nodes[battle.node()];
    const Procedure& procedure =
        battle.rules().procedures[battle.attributes<Attributes>().call.procedure];
    Scope inner = battle.scope();
    for (std::size_t at = 0; at < node.arguments.size(); ++at)
      battle.bind(procedure.arguments[at], node.arguments[at], battle.scope(), inner.locals);
    battle.run_children(inner, node.body);
    return true;
  }
};

struct As {
  static constexpr std::string_view name = "as";
  struct Attributes {
    Who who;
    Which target;
    void declare(Declaration& declare) {
      declare.help =
          "Runs its children with another unit as `self`, if that is alive. It stays the same "
          "cast.";
      declare.may = {May::read_place};
      declare.holds_effects = true;
      declare.gives_self = true;
      declare("who", who, "The unit that acts, from its own cell.").required();
      declare("target", target, "The unit or cell that becomes target and focus.")
          .giving({Entity::Kind::unit, Entity::Kind::cell});
    }
  };

  bool operator()(Context& battle) const {
    const auto& [who, target] = battle.attributes<Attributes>();
    Scope scope = battle.scope();
    scope.self = UnitId(battle.evaluate(who, battle.scope()) - 1);
    if (!battle.alive(scope.self)) return true;
    if (target) {
      const Entity aim = battle.entity(target);
      scope.focus = scope.centre =
          battle.rules()
              .grid.nearest(battle.footprint(scope.self), footprint_of(battle, aim))
              .second;
      scope.target = aim.unit() ? aim.unit() : battle.unit_at(scope.focus);
    } else if (scope.target && battle.footprint(scope.target).contains(scope.focus)) {
      scope.focus = battle.rules()
                        .grid.nearest(battle.footprint(scope.self), battle.footprint(scope.target))
                        .second;
    }
    scope.heading = {};
    scope.fixed_heading = false;
    move_origin(battle, scope);
    battle.run_children(scope);
    return true;
  }
};

struct Signal {
  static constexpr std::string_view name = "signal";
  struct Attributes {
    EventId event;
    Who who;
    Expr amount;
    void declare(Declaration& declare) {
      declare.help = "Fires an event of your own about a living unit, with `self` as `other`.";
      declare.may = {};
      declare("event", event, "The id of an `<event>`.").required().brought_about();
      declare_who(declare, who);
      declare("amount", amount, "What its triggers read as `amount`.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& [event, who, amount] = battle.attributes<Attributes>();
    const UnitId unit = battle.subject(who);
    if (!unit) return true;
    Occasion occasion = about(battle, Happening::signal, unit, battle.scope().tags.passed_on());
    occasion.signal = event;
    occasion.scope.other = battle.scope().self;
    occasion.scope.amount = battle.value(amount);
    announce(battle, occasion);
    return true;
  }
};

}  // namespace

void add_reuse_effects(Registry& registry) {
  registry.add_effects<Let, CallProcedure, As, Signal>();
}

}  // namespace gridstep
