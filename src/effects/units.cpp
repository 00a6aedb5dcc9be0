// What a unit is, whose it is, and whether it is on the board.

#include <algorithm>
#include <map>
#include <utility>

#include "effects/effects.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/board/walking.hpp"
#include "sim/fog/sightings.hpp"
#include "sim/items.hpp"
#include "sim/passengers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

struct ChangeTeam {
  static constexpr std::string_view name = "change-team";
  struct Attributes {
    Which to;
    Who who;
    void declare(Declaration& declare) {
      declare.help = "Puts a unit in a team, with its moves and actions unspent.";
      declare.may = {May::change_units};
      declare("to", to, "The team, such as `self.team`.").required().giving({Entity::Kind::team});
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const Rules& rules = battle.rules();
    const auto& [to, who] = battle.attributes<Attributes>();
    const UnitId id = battle.subject(who);
    const TeamId team = id ? battle.entity(to).team() : TeamId();
    if (!team) return true;
    Unit& unit = battle.edit().units[id];
    const TeamId from = std::exchange(unit.team, team);
    unit.moves_spent = unit.actions_spent = 0;
    if (from == team) return true;
    const TagId old_side = rules.teams[from].side;
    battle.edit().foe_turned |= old_side && old_side != rules.judged_side;
    // Its turn goes on under the new team, if that has turns.
    if (id == battle.state().active && battle.side_of(id))
      battle.edit().phase = static_cast<std::int16_t>(team.index + 1);
    if (judges_sight(battle)) note_desertion(battle, id, old_side);
    battle.emit(events::TeamChanged{id, from, team});
    return true;
  }
};

/// A type's stats, with those that every unit has.
std::map<StatId, std::int64_t> stats_of_type(const UnitType& type) {
  std::map<StatId, std::int64_t> values(type.stats.begin(), type.stats.end());
  values.insert({{stats::hp, 1}, {stats::actions, 1}, {stats::move, 0}});
  values.emplace(stats::max_hp, values[stats::hp]);
  return values;
}

struct ChangeType {
  static constexpr std::string_view name = "change-type";
  struct Attributes {
    UnitTypeId to;
    Who who;
    bool items = false;
    Expr computed;
    void declare(Declaration& declare) {
      declare.help =
          "Gives a unit another type, if it fits at that size. Each base stat shifts by the new "
          "type's value less the old "
          "type's.";
      declare.may = {May::change_units, May::harm};
      declare("to", to, "The new unit type, or an `{EXPR}` that names one.")
          .required()
          .brought_about()
          .or_computed(computed);
      declare_who(declare, who);
      declare("items", items,
              "It also discards the items that the old type lists, and gains the new type's.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& [given, who, trades_items, computed] = battle.attributes<Attributes>();
    const UnitId unit = battle.subject(who);
    const UnitTypeId to = unit ? battle.id_named(given, computed) : UnitTypeId();
    if (!to ||
        !battle.has_room(battle.rules().unit_types[to].footprint(battle.unit(unit).cell), unit))
      return true;
    const UnitTypeId from = battle.unit(unit).type;
    const UnitType &old_type = battle.rules().unit_types[from],
                   &new_type = battle.rules().unit_types[to];
    const StatValues shifted = shift_stats(battle, unit, old_type, new_type);
    Unit& changed = battle.edit().units[unit];
    set_type(battle.rules(), battle.edit(), unit, to);
    if (changed.ai == old_type.ai) changed.ai = new_type.ai;
    if (from != to) battle.emit(events::TypeChanged{unit, from, to});
    for (const auto& [stat, value] : shifted) {
      const std::int32_t before = battle.base_stat(unit, stat);
      battle.set_base_stat(unit, stat, value);
      if (value != before) battle.emit(events::StatChanged{unit, stat, before, value});
    }
    refit(battle.rules(), battle.edit(), unit, &battle);
    if (trades_items) {
      for (const ItemTypeId type : old_type.items)
        battle.move_item(
            find_item(battle, battle.items_of(unit), {type}, [](ItemId) { return true; }), {});
      for (const ItemTypeId type : new_type.items) battle.give(type, unit);
    }
    keep_under_caps(battle, unit);
    return true;
  }

  static StatValues shift_stats(Context& battle, UnitId unit, const UnitType& from,
                                const UnitType& to) {
    std::map<StatId, std::int64_t> shifts = stats_of_type(to);
    for (const auto& [stat, value] : stats_of_type(from)) shifts[stat] -= value;
    StatValues shifted;
    for (const auto& [stat, shift] : shifts) {
      std::int64_t value = battle.base_stat(unit, stat) + shift;
      if (stat == stats::hp || stat == stats::max_hp) value = std::max<std::int64_t>(value, 1);
      if (value != static_cast<std::int32_t>(value))
        battle.fault(battle.where(), "the new type leaves a stat outside 32 bits");
      shifted.emplace_back(stat, static_cast<std::int32_t>(value));
    }
    return shifted;
  }
};

struct Withdraw {
  static constexpr std::string_view name = "withdraw";
  struct Attributes {
    Who who;
    Who into;
    void declare(Declaration& declare) {
      declare.help = "Takes a living unit off the board with all that it has, until a `<place>`.";
      declare.may = {May::change_units};
      declare_who(declare, who);
      declare(
          "into", into,
          "Another unit on the board, which then carries it. If there is none, nothing happens.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (into) rules.nodes[node].may |= {May::move_self, May::move_others};
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& [who, into] = battle.attributes<Attributes>();
    const UnitId id = battle.subject(who);
    if (!id) return true;
    const UnitId carrier = Entity::coded(battle.evaluate(into, battle.scope())).unit();
    if (!into || (battle.alive(carrier) && carrier != id)) withdraw(battle, id, carrier);
    return true;
  }
};

struct RemoveUnit {
  static constexpr std::string_view name = "remove";
  struct Attributes {
    Who who;
    void declare(Declaration& declare) {
      declare.help =
          "Takes a living unit, on the board or off, out of the battle for good, with its "
          "passengers. Nothing fires, and it is then missing.";
      declare.may = {May::change_units, May::harm, May::remove_units};
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const Who who = battle.attributes<Attributes>().who;
    const UnitId id =
        who ? UnitId(battle.evaluate(who, battle.scope()) - 1) : battle.scope().target;
    if (id && battle.unit(id).is_living()) remove_for_good(battle, id);
    return true;
  }
};

struct PlaceUnit {
  static constexpr std::string_view name = "place";
  struct Attributes {
    Who who;
    Expr hp;
    void declare(Declaration& declare) {
      declare.help = "Puts a withdrawn or dead unit on the focus, if it fits there.";
      declare.may = {May::change_units, May::read_place, May::move_self, May::move_others};
      declare_who(declare, who);
      declare("hp", hp, "What a dead unit lives again with. Without it, the dead stay dead.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& [who, hp] = battle.attributes<Attributes>();
    const Scope& scope = battle.scope();
    const UnitId id = who ? UnitId(battle.evaluate(who, scope) - 1) : scope.target;
    if (!id || !battle.fits(id, scope.focus)) return true;
    const Unit& unit = battle.unit(id);
    if (unit.is_dead() && hp)
      revive(battle, id, battle.value(hp));
    else if (unit.away != Away::withdrawn)
      return true;
    const Cell from = unit.cell;
    set_presence(battle.rules(), battle.edit(), id, Presence::on_board, scope.focus);
    battle.emit(events::Placed{id, scope.focus, battle.base_stat(id, stats::hp)});
    tell_of_move(battle, log_hit(battle, id), from, Motion::teleport, false);
    return true;
  }

  static void revive(Context& battle, UnitId id, std::int32_t hp) {
    bury(battle.edit(), id);
    const std::int32_t most = std::max(battle.stat(id, stats::max_hp), 1);
    battle.set_base_stat(id, stats::hp, std::clamp(hp, 1, most));
    battle.edit().units[id].moves_spent = battle.edit().units[id].actions_spent = 0;
  }
};

}  // namespace

void add_unit_effects(Registry& registry) {
  registry.add_effects<ChangeTeam, ChangeType, Withdraw, PlaceUnit, RemoveUnit>();
}

}  // namespace gridstep
