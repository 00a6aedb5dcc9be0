#include "sim/fog/knowledge.hpp"

#include <algorithm>
#include <utility>

#include "model/known_state.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/fog/sight.hpp"
#include "sim/piles.hpp"
#include "sim/traits.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

class KnowledgeBuilder {
 public:
  KnowledgeBuilder(const Query& truth, const Acquaintance& side, State& known)
      : rules_(truth.rules()), truth_(truth), real_(truth.state()), side_(side), known_(known) {}

  void build(LaneId running, KnownFor purpose) {
    static const State nothing;
    known_ = nothing;
    known_.seed = known_.dice.position = 0;
    known_.known_to = side_.side();
    copy_what_all_know();
    copy_units();
    copy_sightings();
    copy_holdings();
    copy_items();
    copy_known_casts(truth_, side_, known_, running, purpose);
    keep_own_units_true();
    if (purpose == KnownFor::asking) return;
    copy_memory();
    if (rules_.fog && is_heard(truth_, Happening::spotted)) infer_others_sightings();
  }

 private:
  void keep_secrets(Entity owner, StatRows& rows, std::size_t row) const {
    if (rules_.uses.secrets && truth_.side_behind(owner) != side_.side())
      hide_secret_stats(rules_, rows, row);
  }

  void copy_what_all_know() {
    known_.round = real_.round;
    known_.phase = real_.phase;
    known_.outcome = real_.outcome;
    known_.deploying = real_.deploying;
    known_.turn_is_ending = real_.turn_is_ending;
    known_.vars = real_.vars;
    for (const VarId var : rules_.vars.ids())
      if (rules_.vars[var].secret) known_.vars[var] = rules_.vars[var].value;
    known_.heights = real_.heights;
    known_.edges = real_.edges;
    known_.owners = real_.owners;
    known_.cell_stats = real_.cell_stats;
    known_.results = real_.results;
    known_.foe_turned = real_.foe_turned && !rules_.fog;
    known_.team_stats = real_.team_stats;
    for (const TeamId team : rules_.teams.ids())
      if (!real_.team_stats.empty()) keep_secrets(team, known_.team_stats, team.index);
    static_assert(sizeof(Tile) == sizeof(TerrainId) + sizeof(UnitId), "a new member may be secret");
    known_.tiles = real_.tiles;
    for (const UnitId unit : real_.on_board) {
      const Footprint cells = truth_.footprint(unit);
      for (const Cell cell : cells) known_.tiles[rules_.grid.index(cell)].unit = {};
    }
  }

  void copy_units() {
    known_.units.resize(real_.units.size());
    known_.stats.resize(real_.stats.size(), State::lacking);
    for (const UnitId id : real_.units.ids()) {
      if (!side_.knows(id)) {
        make_blank(rules_, known_, id);
        continue;
      }
      const Unit& unit = real_.units[id];
      known_.units[id] = {.type = unit.type,
                          .team = unit.team,
                          .ai = unit.ai,
                          .cell = unit.cell,
                          .alive = unit.alive,
                          .striding = unit.striding,
                          .moves_spent = unit.moves_spent,
                          .actions_spent = unit.actions_spent,
                          .away = unit.away,
                          .facing = unit.facing};
      known_.stats.copy_row(id.index, real_.stats, id.index, rules_.stats.size());
      keep_secrets(id, known_.stats, id.index);
      if (unit.alive) set_down_unit(rules_, known_, id, unit.cell);
    }
    for (const Ride& ride : real_.rides)
      if (side_.knows(ride.passenger) && side_.knows(ride.carrier)) known_.rides.push_back(ride);
    known_.active = side_.if_known(real_.active);
    for (const UnitId unit : real_.spawned) {
      const bool was_seen = find_sighting(real_, unit, side_.side()) != nullptr;
      known_.spawned.push_back(was_seen ? unit : side_.if_known(unit));
    }
    for (const UnitId unit : real_.turns_taken)
      if (side_.knows(unit)) known_.turns_taken.push_back(unit);
    for (const SlotUse& use : real_.slot_uses)
      if (side_.knows(use.attacker) && side_.knows(use.defender)) known_.slot_uses.push_back(use);
  }

  void copy_sightings() {
    for (const Sighting& seen : real_.sightings)
      if (seen.side == side_.side())
        known_.sightings.push_back({.unit = seen.unit,
                                    .side = seen.side,
                                    .cell = seen.cell,
                                    .round = seen.round,
                                    .in_view = seen.in_view,
                                    .gone = seen.gone,
                                    .bumped_by = seen.bumped_by,
                                    .type = seen.type,
                                    .team = seen.team,
                                    .died = seen.died,
                                    .withdrew = seen.withdrew});
  }

  void copy_memory() {
    const std::size_t width = rules_.stats.size();
    known_.sighted_stats.resize(known_.sightings.size() * width, State::lacking);
    for (std::size_t at = 0, row = 0; at < real_.sightings.size(); ++at) {
      if (real_.sightings[at].side != side_.side()) continue;
      if (at * width < real_.sighted_stats.size())
        known_.sighted_stats.copy_row(row, real_.sighted_stats, at, width);
      hide_secret_stats(rules_, known_.sighted_stats, row++);
    }
    for (const Visit& visit : real_.visits)
      if (visit.side == side_.side()) known_.visits.push_back(visit);
  }

  void copy_holdings() {
    const auto seen = [&](const Holding& held) {
      return Holding{held.holder, held.state, side_.if_known(held.source), held.stacks, held.team};
    };
    const Sight sight(truth_);
    for (const Holding& held : real_.states)
      if (const UnitId unit(held.holder);
          side_.knows(unit) && sight.knows_state(side_.side(), unit, held.state))
        known_.states.push_back(seen(held));
    for (const Holding& mark : real_.marks)
      if (sight.sees(side_.side(), mark)) known_.marks.push_back(seen(mark));
  }

  void copy_items() {
    known_.items.resize(real_.items.size(), {ItemTypeId(0)});
    known_.item_stats.resize(real_.item_stats.size(), State::lacking);
    for (const ItemId id : real_.items.ids()) {
      if (!side_.knows(id)) continue;
      const Item& item = real_.items[id];
      known_.items[id] = {
          .type = item.type, .holder = item.holder, .equipped = item.equipped, .pile = item.pile};
      known_.item_stats.copy_row(id.index, real_.item_stats, id.index, rules_.stats.size());
      keep_secrets(id, known_.item_stats, id.index);
    }
    for (const ItemId id : real_.inventory) {
      const ItemId seen = side_.as_offered(id).item();
      if (!seen) continue;
      known_.inventory.push_back(seen);
      if (side_.knows(id)) continue;
      const Item& item = real_.items[id];
      known_.items[seen] = {.type = rules_.unknown_item, .holder = item.holder, .pile = item.pile};
    }
    sort_face_down_piles();
  }

  void sort_face_down_piles() {
    std::vector<ItemId>& inventory = known_.inventory;
    if (rules_.piles.empty()) return;
    for (auto first = inventory.begin(); first != inventory.end();) {
      const auto place = known_.items[*first].place();
      const auto end = std::find_if(first, inventory.end(),
                                    [&](ItemId id) { return known_.items[id].place() != place; });
      if (place.pile && rules_.piles[place.pile].face_down)
        std::sort(first, end,
                  [&](ItemId a, ItemId b) { return sorts_before(rules_, known_, a, b); });
      first = end;
    }
  }

  /// A side knows its own units' states and stats, whoever or whatever makes them so.
  void keep_own_units_true() {
    if (!rules_.uses.auras && !rules_.uses.far_modifiers && !rules_.uses.secrets &&
        known_.marks.size() == real_.marks.size())
      return;
    const Query known(rules_, known_);
    for (const UnitId unit : real_.on_board) {
      if (truth_.side_of(unit) != side_.side()) continue;
      if (rules_.uses.auras)
        for (const Holding& lent : lent_states(truth_, unit))
          if (known.stacks(unit, lent.state) == 0) known_.states.add(unit.index, lent.state, {}, 1);
      for (const StatId stat : rules_.stats.ids()) {
        const bool only_modifies = rules_.stats[stat].is_modifier_only;
        if (!rules_.stats[stat].modified || only_modifies || stat == stats::hp) continue;
        const std::int64_t shift = std::int64_t{truth_.stat(unit, stat)} - known.stat(unit, stat);
        if (shift != 0)
          known_.stats.set(unit.index * rules_.stats.size() + stat.index,
                           static_cast<std::int32_t>(known.base_stat(unit, stat) + shift));
      }
    }
  }

  /// Whom the other sides see with the units that this one knows of, so that a forecast can tell
  /// when somebody would be spotted.
  void infer_others_sightings() {
    const Query known(rules_, known_);
    const Sight sight(known);
    for (const UnitId unit : known_.on_board)
      for (const TagId side : rules_.sides)
        if (side != side_.side() && side != known.side_of(unit) && sight.watcher_of(unit, side))
          add_sighting(rules_, known_,
                       {.unit = unit,
                        .side = side,
                        .cell = known.unit(unit).cell,
                        .round = known_.round,
                        .in_view = true});
  }

  const Rules& rules_;
  const Query& truth_;
  const State& real_;
  const Acquaintance& side_;
  State& known_;
};

TagId deciding_side(const Query& battle) {
  const TeamId team = battle.deciding_team();
  return battle.rules().teams[team ? team : battle.rules().first_team].side;
}

}  // namespace

Acquaintance::Acquaintance(const Query& truth, TagId side) : truth_(truth), side_(side) {
  const State& state = truth.state();
  units_.resize(state.units.size());
  items_.resize(state.items.size());
  Sight sight(truth);
  const bool is_judged = state.lanes[State::main_lane].waits == Lane::Waits::command &&
                         !state.deploying && !state.known_to;
  const bool has_fog = truth.rules().fog.has_value();
  if (has_fog && !is_judged) sight.narrow(sight.longest_range());
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.units[id];
    if (unit.away == Away::unseen) continue;
    units_[id].is_so = !has_fog || (side && truth.side_of(id) == side);
    if (units_[id].is_so) continue;
    const Sighting* const seen = find_sighting(state, id, side);
    if (unit.alive)
      units_[id].is_so = is_judged ? seen != nullptr && seen->in_view : sight.sees(side, id);
    else if (unit.is_dead() || unit.away == Away::removed)
      units_[id].is_so = seen != nullptr && seen->is_seen_off() && !seen->withdrew;
    else
      units_[id].is_so = sight.sees(side, id);
  }
  std::vector<ItemId> secret;
  for (const ItemId id : state.inventory) {
    const auto [holder, pile] = state.items[id].place();
    if (holder.unit() ? !knows(holder) : !sight.knows_place(side, holder, pile)) continue;
    if (is_secret_from(truth, side, holder, pile))
      secret.push_back(id);
    else
      items_[id].is_so = true;
  }
  // A cast goes on reading the item that it has used up.
  for (const CastId id : state.casts.ids())
    if (const Cast& cast = state.casts[id]; cast.live && cast.item && knows(cast.caster))
      items_[cast.item].is_so = items_[cast.item].is_so || !state.items[cast.item].holder;

  if (!secret.empty()) stand_ins_.resize(state.items.size());
  std::ptrdiff_t unused = 0;
  for (const ItemId id : secret) {
    while (knows(ItemId(unused))) ++unused;
    stand_ins_[id] = ItemId(unused++);
  }
}

Entity Acquaintance::as_offered(Entity entity) const {
  if (knows(entity)) return entity;
  return stand_ins_.has(entity.item()) ? stand_ins_[entity.item()] : Entity();
}

bool Acquaintance::knows_aim(const Cast& cast) const {
  return knows(cast.aimed_unit) || truth_.side_behind(cast.party()) == side_;
}

Scope Acquaintance::scope(const Scope& real, const Cast* cast) const {
  Scope seen{.self = if_known(real.self),
             .target = if_known(real.target),
             .other = if_known(real.other),
             .source = if_known(real.source),
             .index = real.index,
             .amount = real.amount,
             .held = real.held,
             .tags = real.tags,
             .pick = real.pick,
             .spell = real.spell,
             .link = real.link,
             .item = if_known(real.item),
             .team = real.team,
             .locals = real.locals};
  // The focus is where the target stands, unless it was chosen as a cell.
  const auto is_chosen = [&](const Pick& pick) { return !pick.unit && pick.cell == real.focus; };
  const bool is_aim = cast != nullptr && knows_aim(*cast) &&
                      (real.focus == cast->aimed_cell || (real.fixed_heading && real.pick < 0));
  const bool knows_focus = knows(real.target) || is_aim ||
                           (cast != nullptr && std::ranges::any_of(cast->picked, is_chosen));
  if (knows_focus) seen.focus = real.focus, seen.from = real.from, seen.to = real.to;
  if (real.centre == real.focus ? knows_focus : cast == nullptr || knows_aim(*cast))
    seen.centre = real.centre;
  if (real.self || !real.team ? knows(real.self) : cast == nullptr || knows_aim(*cast))
    seen.origin = real.origin;
  if (knows_focus && knows(real.self))
    seen.heading = real.heading, seen.fixed_heading = real.fixed_heading;
  return seen;
}

void hide_secret_stats(const Rules& rules, StatRows& rows, std::size_t row) {
  if (!rules.uses.secrets) return;
  for (const StatId stat : rules.stats.ids())
    if (rules.stats[stat].secret) rows.remove(row * rules.stats.size() + stat.index);
}

void build_knowledge(const Query& truth, const Acquaintance& side, State& known, LaneId running,
                     KnownFor purpose) {
  KnowledgeBuilder(truth, side, known).build(running, purpose);
}

KnownBattle::KnownBattle(const Query& battle) : KnownBattle(battle, deciding_side(battle), {}) {}

KnownBattle::KnownBattle(const Query& battle, TagId side, LaneId running)
    : truth_(battle.rules(), battle.state()), side_(truth_, side), query_(battle.over(*state_)) {
  build_knowledge(truth_, side_, *state_, running, KnownFor::asking);
}

}  // namespace gridstep
