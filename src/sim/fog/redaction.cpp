#include "sim/fog/redaction.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sim/board/occupancy.hpp"
#include "sim/fog/sight.hpp"
#include "sim/lanes.hpp"
#include "sim/timers.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

/// Kept between uses, so that its buffers are too.
thread_local std::unique_ptr<State> spare_state;

class Redaction {
 public:
  Redaction(const Query& battle, TagId side, State& known)
      : rules_(battle.rules()),
        truth_(rules_, battle.state()),
        sight_(truth_),
        side_(side),
        known_(known),
        hidden_(battle.state().units.size()) {}

  void run(LaneId running) {
    find_hidden_units();
    known_ = truth_.state();
    known_.known_to = side_;
    // The dice tell how often they have been rolled, and the counts of work what has run.
    known_.dice = {known_.seed};
    known_.work = known_.effects_run = 0;
    known_.foe_turned = false;
    std::erase_if(known_.sightings, [&](const Sighting& each) { return each.side != side_; });
    std::erase_if(known_.visits, [&](const Visit& each) { return each.side != side_; });
    std::erase_if(known_.turns_taken, [&](UnitId unit) { return is_hidden(unit); });
    std::erase_if(known_.slot_uses, [&](const SlotUse& use) {
      return truth_.side_of(use.attacker) != side_ || is_hidden(use.defender);
    });
    if (is_hidden(known_.question.unit)) known_.question.unit = {};
    hide_holdings();
    hide_items();
    hide_casts(running ? running : known_.question.lane);
    for (const UnitId unit : known_.units.ids())
      if (is_hidden(unit)) blank(unit);
    for (UnitId& spawned : known_.spawned)
      if (is_hidden(spawned)) spawned = {};
    keep_own_units_true();
  }

 private:
  bool is_hidden(UnitId unit) const { return unit && hidden_[unit.index]; }

  void find_hidden_units() {
    const State& state = truth_.state();
    const bool is_judged =
        state.lanes[State::main_lane].waits == Lane::Waits::command && !state.deploying;
    if (!is_judged) sight_.narrow(sight_.longest_range());
    for (const UnitId unit : state.units.ids()) {
      if (side_ && truth_.side_of(unit) == side_) continue;
      const Sighting* const known = find_sighting(state, unit, side_);
      if (!truth_.alive(unit))
        hidden_[unit.index] = known == nullptr || !known->gone || !truth_.unit(unit).is_dead();
      else
        hidden_[unit.index] =
            is_judged ? known == nullptr || !known->in_view : !sight_.sees(side_, unit);
    }
  }

  void blank(UnitId id) {
    lift_unit(rules_.grid, known_, id);
    const auto others =
        std::ranges::find_if(rules_.teams, [&](const Team& team) { return team.side != side_; });
    const TeamId team(others == rules_.teams.end() ? 0 : others - rules_.teams.begin());
    known_.units[id] = {.type = UnitTypeId(0),
                        .team = team,
                        .ai = PlayerId(0),
                        .alive = false,
                        .casts = known_.units[id].casts,
                        .away = Away::unseen};
    const std::size_t row = id.index * rules_.stats.size();
    for (const StatId stat : rules_.stats.ids()) known_.stats.remove(row + stat.index);
    known_.stats.set(row + stats::hp.index, 0);
    known_.stats.set(row + stats::max_hp.index, 1);
  }

  void hide_holdings() {
    std::erase_if(known_.states,
                  [&](const Holding& held) { return is_hidden(UnitId(held.holder)); });
    had_hidden_marks_ = std::erase_if(known_.marks, [&](const Holding& mark) {
                          return !sight_.sees(side_, mark);
                        }) > 0;
    for (Holdings* holdings : {&known_.states, &known_.marks})
      for (Holding& held : *holdings)
        if (is_hidden(held.source)) held.source = {};
    const auto is_unknown = [&](const Timer& timer) {
      return is_hidden(timer.unit) ||
             (timer.kind == Timer::Kind::mark && !has_mark(timer.cell, timer.state));
    };
    std::erase_if(known_.clock, is_unknown);
    std::erase_if(known_.calendar, is_unknown);
  }

  bool has_mark(Cell cell, StateId state) const {
    return known_.marks.find(rules_.grid.index(cell), state) != nullptr;
  }

  void hide_items() {
    std::erase_if(known_.inventory, [&](ItemId id) {
      const Entity holder = known_.items[id].holder;
      const bool is_known = holder.unit()   ? !is_hidden(holder.unit())
                            : holder.team() ? rules_.teams[holder.team()].side == side_
                                            : sight_.watches(side_, holder.cell());
      if (is_known) return false;
      known_.items[id] = {ItemTypeId(0)};
      for (const StatId stat : rules_.stats.ids())
        known_.item_stats.remove(id.index * rules_.stats.size() + stat.index);
      return true;
    });
  }

  bool is_hidden(const Cast& cast) const {
    if (cast.owner == nowhere || !cast.caster) return is_hidden(cast.caster);
    // A mark's trigger: its caster is the mark's source.
    return !sight_.watches(side_, cast.owner) ||
           truth_.state().marks.of(rules_.grid.index(cast.owner)).size() !=
               known_.marks.of(rules_.grid.index(cast.owner)).size();
  }

  /// The lanes that wait for `kept` stay, with only what follows from that which has been done.
  void hide_casts(LaneId kept) {
    std::vector<bool> stays(known_.lanes.ids().count), hidden(known_.casts.ids().count);
    for (LaneId id = kept; id; id = known_.lanes[id].parent) stays[id.index] = true;
    for (const CastId id : known_.casts.ids()) {
      if (!known_.casts.has(id)) continue;
      Cast& cast = known_.casts[id];
      hidden[id.index] = is_hidden(cast);
      if (is_hidden(cast.aimed_unit)) cast.aimed_unit = {};
      if (!hidden[id.index] || !cast.ability || cast.stage == Cast::Stage::ended) continue;
      cast.stage = Cast::Stage::ended;
      --known_.units[cast.caster].casts;
    }
    std::vector<LaneId> dropped;
    for (const LaneId id : known_.lanes.ids()) {
      Lane& lane = known_.lanes[id];
      if (!lane.live || !lane.cast || !hidden[lane.cast.index]) continue;
      if (!stays[id.index]) dropped.push_back(id);
      keep_consequences(lane, id == kept);
    }
    for (const LaneId id : dropped) drop_lane(id);
  }

  static void keep_consequences(Lane& lane, bool keeps_first) {
    StepQueue<Step> left;
    for (const Step& step : lane.queue)
      if (std::exchange(keeps_first, false) || step.kind->follows_through) left.push_back(step);
    lane.queue = std::move(left);
  }

  void drop_lane(LaneId id) {
    cancel_timers(known_, wake_timer(id));
    if (known_.lanes[id].children > 0)
      for (const LaneId other : known_.lanes.ids()) {
        Lane& child = known_.lanes[other];
        if (!child.live || child.parent != id) continue;
        child.parent = {};
        child.link = Lane::Link::background;
      }
    close_lane(known_, id);
    std::erase(known_.ready, id);
  }

  /// A side knows its own units' states and stats, whoever or whatever makes them so.
  void keep_own_units_true() {
    if (!rules_.uses.auras && !rules_.uses.far_modifiers && !had_hidden_marks_) return;
    const Query known(rules_, known_);
    for (const UnitId unit : known_.units.ids()) {
      if (!truth_.alive(unit) || truth_.side_of(unit) != side_) continue;
      if (rules_.uses.auras)
        for (const Holding& lent : lent_states(truth_, unit))
          if (known.stacks(unit, lent.state) == 0) known_.states.add(unit.index, lent.state, {}, 1);
      for (const StatId stat : rules_.stats.ids()) {
        const bool only_modifies = stat >= stats::damage_dealt && stat <= stats::radius;
        if (!rules_.stats[stat].modified || only_modifies || stat == stats::hp) continue;
        const std::int64_t shift = std::int64_t{truth_.stat(unit, stat)} - known.stat(unit, stat);
        if (shift != 0)
          known_.stats.set(unit.index * rules_.stats.size() + stat.index,
                           static_cast<std::int32_t>(known.base_stat(unit, stat) + shift));
      }
    }
  }

  const Rules& rules_;
  const Query truth_;
  Sight sight_;
  TagId side_;
  State& known_;
  std::vector<bool> hidden_;
  bool had_hidden_marks_ = false;
};

TagId deciding_side(const Query& battle) {
  const TeamId team = battle.deciding_team();
  return battle.rules().teams[team ? team : battle.rules().first_team].side;
}

}  // namespace

void redact(const Query& battle, TagId side, State& known, LaneId running) {
  Redaction(battle, side, known).run(running);
}

KnownBattle::~KnownBattle() { spare_state = std::move(state_); }

std::unique_ptr<State> KnownBattle::borrow() {
  return spare_state ? std::move(spare_state) : std::make_unique<State>();
}

KnownBattle::KnownBattle(const Query& battle) : KnownBattle(battle, deciding_side(battle), {}) {}

KnownBattle::KnownBattle(const Query& battle, TagId side, LaneId running)
    : query_(battle.over(*state_)) {
  redact(battle, side, *state_, running);
}

}  // namespace gridstep
