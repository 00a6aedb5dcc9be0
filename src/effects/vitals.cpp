// Damage, healing, stats and vars.
#include "sim/vitals.hpp"

#include "effects/effects.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

/// Fires `struck`, once all that the damage set off has run.
struct Strike {
  static constexpr std::string_view name = "strike";
  static constexpr bool follows_through = true;

  bool operator()(Context& battle) const {
    const Scope& blow = battle.scope();
    Occasion occasion = about(battle, Happening::struck, blow.focus, blow.tags);
    occasion.scope.other = blow.self;
    announce(battle, occasion);
    return true;
  }
  static bool is_sound(const StepSite& site) {
    return site.mid_command && site.rules.grid.contains(site.step.scope.focus);
  }
};

struct Damage {
  static constexpr std::string_view name = "damage";
  struct Attributes {
    Expr amount;
    TagId element;
    Who who;

    void declare(Declaration& declare) {
      declare.help =
          "Takes hp from a unit. Unless `who` is given, `struck` then fires on the focus cell.";
      declare.may = {May::harm};
      declare("amount", amount, "The damage before modifiers; less than 0 counts as 0.").required();
      declare("element", element, "A tag that the damage carries.").naming().brought_about();
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [amount, element, who] = battle.attributes<Attributes>();
    Scope& scope = battle.scope();
    const bool strikes = !who && battle.rules().grid.contains(scope.focus);
    if (strikes) battle.emit(events::Struck{scope.focus, element});
    if (const UnitId victim = battle.subject(who))
      battle.damage(victim, battle.value(amount), element);
    if (strikes && is_heard(battle, Happening::struck)) {
      scope.tags = scope.tags.passed_on();
      scope.tags.detail = element;
      battle.insert(Strike{});
    }
    return true;
  }
};

struct Heal {
  static constexpr std::string_view name = "heal";
  struct Attributes {
    Expr amount;
    Who who;

    void declare(Declaration& declare) {
      declare.help = "Gives a unit hp, up to its `max_hp`.";
      declare.may = {};
      declare("amount", amount, "The hp before modifiers of `healing`.").required();
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [amount, who] = battle.attributes<Attributes>();
    if (const UnitId patient = battle.subject_or_passenger(who))
      battle.heal(patient, battle.value(amount));
    return true;
  }
};

struct Set {
  static constexpr std::string_view name = "set";
  struct Attributes {
    StatId stat;
    VarId var;
    Expr value;
    Who who;
    Which of;

    void declare(Declaration& declare) {
      declare.help = "Sets a base stat of a unit, a team, an item or a cell; or a var.";
      declare.may = {};
      declare("stat", stat, "The stat to set, or `moves_left` or `actions_left`. `hp` at 0 kills.")
          .or_spent()
          .naming()
          .brought_about();
      declare("var", var, "The var to set; or, in a `before-damage` trigger, `amount`.")
          .brought_about();
      declare("value", value, "Its new value.").required();
      declare_who(declare, who);
      declare("of", of, "The unit, team, item or cell whose stat it is, in place of `who`.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (static_cast<bool>(stat) == static_cast<bool>(var))
        return "<set> takes either 'stat' or 'var'";
      if (var && (who || of))
        return "a var belongs to the whole battle, so <set var> takes no 'who' or 'of'";
      if (who && of) return "give either 'who' or 'of', not both";
      if (var == amount_var && rules.nodes[rules.root_of(node)].event != Happening::before_damage)
        return "only a before-damage trigger can set 'amount'";
      if (stat == stats::hp || stat == stats::max_hp || var == amount_var)
        rules.nodes[node].may = {May::harm};
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& [stat, var, value, who, of] = battle.attributes<Attributes>();
    if (var == amount_var)
      set_pending_damage(battle, battle.value(value));
    else if (var)
      battle.set_var(var, battle.value(value));
    else if (const Entity owner = of ? owner_named(battle, of) : battle.subject_or_passenger(who))
      battle.set_stat_of(owner, stat, battle.value(value));
    return true;
  }

  static Entity owner_named(Context& battle, Which of) {
    const Entity owner = battle.entity(of);
    return owner.unit() && battle.carrier_of(owner.unit()) ? owner : battle.recipient({}, owner);
  }
};

}  // namespace

void add_vital_effects(Registry& registry) {
  registry.add_effects<Damage, Heal, Set>();
  registry.add_steps<Strike>();
}

}  // namespace gridstep
