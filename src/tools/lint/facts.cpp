#include "tools/lint/facts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

constexpr Bounds either_way{0, 1};
constexpr std::size_t most_grounds = 32;  ///< One for each bit of `Bounds::grounds`.

void add_once(auto& list, auto entry) {
  if (std::ranges::count(list, entry) == 0) list.push_back(std::move(entry));
}

/// What is wrong with reading a value where only those roles are given; or an empty string.
std::string objection_to_role(Op op, Roles roles) {
  const bool needs_self = op == Op::self || op == Op::us;
  if (roles == Roles::all || (roles == Roles::all_but_self && !needs_self) ||
      (roles == Roles::only_self && (needs_self || op == Op::origin)))
    return {};
  const auto nobody = [](std::string_view role) {
    return fmt::format("'{}' is nobody here, so name a unit, or ask about them all with any(u: …)",
                       role);
  };
  const auto unset = [](std::string_view role) {
    return fmt::format("'{}' has no value outside an ability or a trigger", role);
  };
  switch (op) {
    case Op::self: return nobody("self");
    case Op::us: return "'us' is nobody here, so name a team";
    case Op::target: return nobody("target");
    case Op::other: return nobody("other");
    case Op::source: return nobody("source");
    case Op::focus:
    case Op::focus_x:
    case Op::focus_y: return unset("focus");
    case Op::origin: return unset("origin");
    case Op::from: return unset("from");
    case Op::item: return unset("item");
    case Op::amount: return unset("amount");
    case Op::index: return unset("index");
    case Op::held: return unset("held");
    default: return {};
  }
}

}  // namespace

Bounds Facts::because(Bounds value, const std::string& ground) {
  add_once(found_.grounds, ground);
  const std::size_t place = std::ranges::find(found_.grounds, ground) - found_.grounds.begin();
  return value.resting_on(place < most_grounds ? 1U << place : 0);
}

Bounds Facts::slip(std::string mistake) {
  add_once(found_.slips, std::move(mistake));
  return Bounds::exactly(0);
}

std::vector<std::string> Facts::in_words(std::uint32_t grounds) const {
  std::vector<std::string> told;
  for (std::size_t at = 0; at < std::min(found_.grounds.size(), most_grounds); ++at)
    if ((grounds >> at & 1U) != 0) told.push_back(found_.grounds[at]);
  return told;
}

void Facts::note_fault(std::string what, std::uint32_t grounds) {
  if (!found_.fault) found_.fault = {std::move(what), in_words(grounds | mentioned_)};
}

Estimate Facts::conclude(const Bounds& value) {
  found_.grounds = in_words(value.grounds | mentioned_);
  found_.value = value;
  return std::move(found_);
}

UnitId Facts::placed_unit(const Bounds& value) const {
  const UnitId unit = Entity::coded(static_cast<std::int32_t>(value.low)).unit();
  const bool is_placed = value.is_exact() && rules_.placements.has(unit) &&
                         is_always_placed(rules_.placements[unit]) &&
                         !potential_.may_remove_units();
  return is_placed ? unit : UnitId();
}

Bounds Facts::of_unit(UnitNameId name, bool tested) {
  const UnitId unit(name.index);
  if (!rules_.placements.has(unit))
    return potential_.has(name)
               ? Bounds()
               : because(Bounds::exactly(0),
                         fmt::format("nothing in play spawns '{}'", rules_.name(name)));
  if (!is_always_placed(rules_.placements[unit]) || potential_.may_remove_units()) return {};
  const Bounds value = Bounds::exactly(Entity(unit).code);
  return !tested ? value
                 : because(value, fmt::format("'{0}' is true even when dead, so write '{0}.alive'",
                                              rules_.name(name)));
}

Bounds Facts::of_value(const Expression::Instruction& load, bool tested) {
  if (std::string objection = objection_to_role(load.op, premises_.roles); !objection.empty())
    return slip(std::move(objection));
  switch (load.op) {
    case Op::constant: return Bounds::exactly(load.a);
    case Op::roll: return {load.a, std::min(Bounds().high, std::int64_t{load.a} * load.b)};
    case Op::self: return premises_.self ? Bounds::exactly(Entity(premises_.self).code) : Bounds();
    case Op::named_unit: return of_unit(UnitNameId(load.a), tested);
    case Op::round:
      return because(
          {1, rules_.max_rounds},
          fmt::format("rounds run from 1 to {}, which is 'max-rounds'", rules_.max_rounds));
    case Op::active:
      return rules_.turns ? Bounds()
                          : slip("'active' is always missing unless the scenario has <turns>");
    case Op::var: {
      const VarId var(load.a);
      if (var == amount_var || potential_.has(var)) return {};
      // One that is given a value is a setting, which may rightly turn a rule off.
      const bool is_setting = rules_.vars[var].value != 0 && !premises_.heeds_settings;
      return is_setting
                 ? Bounds()
                 : because(Bounds::exactly(rules_.vars[var].value),
                           fmt::format("nothing in play sets the var '{}'", rules_.name(var)));
    }
    default: return {};
  }
}

Bounds Facts::of_place(UnitId unit, const Expression::Instruction& field) {
  const Grid& grid = rules_.grid;
  if (unit) add_once(found_.placed, unit);
  const bool pinned = unit && unit == premises_.pinned;
  if (field.op == Op::cell) return pinned ? Bounds::exactly(Entity(premises_.cell).code) : Bounds();
  const bool across = field.op == Op::x;
  if (pinned) return Bounds::exactly(across ? premises_.cell.x : premises_.cell.y);
  const int last = (across ? grid.width : grid.height) - 1;
  return because({0, last}, fmt::format("{} runs from 0 to {}", across ? 'x' : 'y', last));
}

Bounds Facts::of_field(const Expression::Instruction& field, const Bounds& owner) {
  const bool is_name = field.op == Op::team || field.op == Op::type;
  if (!owner.can_be_true() && !is_name && field.op <= Op::type) return owner;
  const UnitId unit = placed_unit(owner);
  switch (field.op) {
    case Op::x:
    case Op::y:
    case Op::cell: return of_place(unit, field);
    case Op::alive:
    case Op::busy:
    case Op::placed: return either_way;
    case Op::height:
      return rules_.uses.heights ? Bounds{0, limits::height}
                                 : because(Bounds::exactly(0), "the map has no <heights>");
    case Op::terrain: {
      const Cell cell = Entity::coded(static_cast<std::int32_t>(owner.low)).cell();
      if (!owner.is_exact() || cell == nowhere || potential_.may({May::change_ground})) return {};
      return Bounds::exactly(premises_.opening.terrain(cell).symbol);
    }
    case Op::stat: {
      const StatId stat(field.a);
      const StatId cap = rules_.stats[stat].cap;
      if (stat == stats::hp && !rules_.stats[stat].modified)
        return because({0, Bounds().high}, "hp never falls below 0");
      if (!unit || potential_.can_alter(stat) || (cap && potential_.can_alter(cap)) ||
          potential_.may({May::change_units}))
        return {};
      return because(Bounds::exactly(premises_.opening.base_stat(unit, stat)),
                     fmt::format("nothing in play changes the stat '{}'", rules_.name(stat)));
    }
    default: return {};
  }
}

Bounds Facts::of_has(StateId state, TagId tag) {
  // Loading has already warned of a word that means nothing at all.
  // Asking who flies is a guard that any rule about the ground may carry.
  if ((!state && !tag) || tag == tags::flying || (state && potential_.has_within(state)) ||
      (tag && potential_.can_bear(tag)))
    return either_way;
  if (state) return slip(fmt::format("nothing gives the state '{}'", rules_.name(state)));
  const std::string& word = rules_.name(tag);
  return slip(fmt::format(
      "nothing bears the tag '{}'{}", word,
      potential_.can_tag(tag)
          ? fmt::format("; to ask about the cast or the damage, write tagged('{}')", word)
          : ""));
}

Bounds Facts::of_count(TeamId team) {
  if (potential_.may({May::change_units})) return {0, Bounds().high};
  const auto count = std::ranges::count(rules_.placements, team, &Placement::team);
  // A campaign's roster joins the first team's side.
  if (rules_.teams[team].side == rules_.judged_side && (count > 0 || rules_.deployment))
    return {0, Bounds().high};
  return because({0, count}, fmt::format("the team '{}' never has more than {} unit{}",
                                         rules_.name(team), count, count == 1 ? "" : "s"));
}

Bounds Facts::of_call(int function, std::span<const Bounds> arguments) {
  using Asks = Function::Asks;
  const Function& called = rules_.registry->functions()[function];
  const auto id = [&](std::size_t at) { return arguments[at].low; };
  if (called.asks == Asks::has_tag) return of_has(StateId(id(1)), TagId(id(2)));
  if (called.asks == Asks::team_size) return of_count(TeamId(id(0)));
  if (called.result == ValueType::side_name && !rules_.facing) {
    slip("nobody ever turns unless the scenario has <facing/>");
    return {};
  }
  if (called.asks == Asks::chance) return either_way;
  if (called.asks == Asks::cast_tag &&
      (premises_.roles == Roles::only_self || premises_.roles == Roles::none))
    return slip("'tagged' has no cast or event to ask about here");
  if (called.asks == Asks::mark) return of_has(StateId(id(2)), {});
  if (called.asks == Asks::stacks)
    return of_has(StateId(id(1)), {}).can_be_true() ? Bounds() : Bounds::exactly(0);
  if (const TagId tag(called.asks == Asks::cast_tag ? id(0) : -1); tag && !potential_.can_tag(tag))
    return slip(
        fmt::format("no cast or event carries the tag '{0}'; to ask about a unit, write "
                    "has(target,'{0}')",
                    rules_.name(tag)));

  const bool is_steady = called.reads == Flags<Reads>() ||
                         (called.asks == Asks::terrain && !potential_.may({May::change_ground}));
  if (!is_steady || called.rolls_dice || !std::ranges::all_of(arguments, &Bounds::is_exact))
    return {};
  std::vector<std::int32_t> values;
  std::uint32_t grounds = 0;
  for (const Bounds& argument : arguments) {
    values.push_back(static_cast<std::int32_t>(argument.low));
    grounds |= argument.grounds;
  }
  const std::int64_t result = called.call({premises_.opening, Scope(), values});
  const bool fits = result == static_cast<std::int32_t>(result);
  return fits ? Bounds::exactly(result).resting_on(grounds) : Bounds();
}

}  // namespace gridstep
