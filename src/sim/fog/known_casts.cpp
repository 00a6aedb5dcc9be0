// What a side knows of all that is under way: casts, their lanes and timers, and the question.
//
// It knows a cast if it knows the caster. It also knows that a question is being put to it, whoever
// puts it, and of the lanes that wait for the answer it knows the steps that only finish something
// that it has seen begun. Counts and links are worked out again from what is copied.
#include <algorithm>
#include <utility>

#include "model/kinds.hpp"
#include "model/known_state.hpp"
#include "model/quiet_visitor.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/fog/sight.hpp"
#include "sim/piles.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

class KnownCasts {
 public:
  KnownCasts(const Query& truth, const Acquaintance& side, State& known)
      : rules_(truth.rules()), truth_(truth), real_(truth.state()), side_(side), known_(known) {}

  void copy(LaneId running, KnownFor purpose) {
    const Question& question = real_.question;
    const bool is_asked = question && rules_.teams[question.team].side == side_.side();
    asking_ = running || !is_asked ? running : question.lane;
    std::vector<bool> waits_for_answer(real_.lanes.ids().count);
    for (LaneId id = asking_; id; id = real_.lanes[id].parent) waits_for_answer[id.index] = true;
    for (const LaneId id : real_.lanes.ids())
      if (real_.lanes.has(id) && (waits_for_answer[id.index] || knows(real_.lanes[id].cast))) {
        Lane& lane = copy_lane(id);
        if (purpose == KnownFor::playing_on || id == asking_)
          copy_steps(real_.lanes[id], !running && id == asking_, lane);
      }
    link_lanes();
    copy_timers(real_.clock, known_.clock);
    copy_timers(real_.calendar, known_.calendar);
    if (is_asked)
      known_.question = {.lane = question.lane,
                         .node = question.node,
                         .team = question.team,
                         .unit = question.unit,
                         .optional = question.optional,
                         .offers = question.offers};
    for (Offer& offer : known_.question.offers)
      offer.choice.picked = side_.as_offered(offer.choice.picked);
  }

 private:
  bool knows(CastId id) const {
    if (!id) return true;
    const Cast& cast = real_.casts[id];
    const Sight sight(truth_);
    if (cast.team) return sight.sees_cast(side_.side(), cast.team, cast.aimed_cell);
    if (is_secret_trigger(rules_, cast.trigger) && truth_.side_of(cast.caster) != side_.side()) {
      const StateId state = rules_.nodes[cast.trigger].held_by;
      const bool is_known = cast.owner != nowhere
                                ? known_.marks.find(rules_.grid.index(cast.owner), state) != nullptr
                                : known_.states.find(cast.caster.index, state) != nullptr;
      if (!is_known) return false;
    }
    if (cast.owner == nowhere || !cast.caster) return side_.knows(cast.caster);
    // A mark's trigger: its caster is the mark's source.
    const int cell = rules_.grid.index(cast.owner);
    return sight.watches(side_.side(), cast.owner) &&
           real_.marks.of(cell).size() == known_.marks.of(cell).size();
  }

  /// A blank of no name, where there has to be a unit and the side may not know which.
  UnitId somebody(UnitId real) {
    if (side_.knows(real)) return real;
    if (!stranger_) stranger_ = add_blank(rules_, known_);
    return stranger_;
  }

  bool knows(const Pick& pick) const {
    if (pick.offered_to && pick.offered_to != side_.side()) return false;
    // The order of a pick would tell that of a face-down pile.
    if (const Item* item = pick.item && !pick.offered_to ? &truth_.item(pick.item) : nullptr;
        item != nullptr && conceals_order(truth_, side_.side(), item->holder, item->pile))
      return false;
    const bool stands_in = pick.offered_to && side_.as_offered(pick.item);
    return side_.knows(pick.unit) && (stands_in || side_.knows(pick.item));
  }

  /// A place in a cast's picks, once those that are not known have been left out.
  std::int32_t place_among_known(const Cast& cast, std::int32_t place) const {
    if (place <= 0) return place;
    const auto end = cast.picked.begin() + std::min<std::ptrdiff_t>(place, std::ssize(cast.picked));
    return static_cast<std::int32_t>(
        std::count_if(cast.picked.begin(), end, [&](const Pick& pick) { return knows(pick); }));
  }

  /// Takes a hold on a cast, and copies it and its known causes if that is the first.
  void hold_cast(CastId id) {
    for (; id && !known_.casts.has(id); id = known_.casts[id].cause) copy_cast(id);
    if (id) ++known_.casts[id].holders;
  }

  void copy_cast(CastId id) {
    const Cast& real = real_.casts[id];
    Cast& cast = known_.casts[known_.casts.acquire(id)];
    cast.holders = 1;
    cast.caster = real.ability ? somebody(real.caster) : side_.if_known(real.caster);
    cast.team = real.team;
    cast.ability = real.ability;
    cast.trigger = real.trigger;
    cast.reaction = real.reaction;
    cast.recipe = real.recipe;
    cast.stage = real.ability ? Cast::Stage::ended : real.stage;
    for (cast.cause = real.cause; !knows(cast.cause);) cast.cause = real_.casts[cast.cause].cause;
    cast.last_pick = place_among_known(real, real.last_pick);
    for (const Pick& pick : real.picked)
      if (knows(pick))
        cast.picked.push_back({pick.unit, pick.cell, side_.as_offered(pick.item).item()});
    for (const Local& local : real.locals) {
      const bool is_known = !holds_entity(local.type) || side_.knows(Entity::coded(local.value));
      cast.locals.push_back({local.type, is_known ? local.value : 0, local.before});
    }
    for (const auto& [place, side, value] : real.supposed)
      if (side == side_.side() && place < std::ssize(cast.locals)) cast.locals[place].value = value;
    if (!knows(id)) return;

    cast.owner = real.owner;
    cast.aimed_unit = side_.if_known(real.aimed_unit);
    if (side_.knows_aim(real))
      cast.aimed_cell = real.aimed_cell, cast.direction = real.direction, cast.outlet = real.outlet;
    cast.stage = real.stage;
    cast.cooling = real.cooling;
    cast.channels = real.channels;
    cast.item = side_.if_known(real.item);
    cast.wore_item = real.wore_item && cast.item;
    // Whom it has acted on would tell what another side has chosen.
    const bool has_secret_pick = std::ranges::any_of(
        real.picked, [&](const Pick& pick) { return pick.offered_to && !knows(pick); });
    for (const UnitId hit : real.hit_log)
      if (side_.knows(hit) && !has_secret_pick) cast.hit_log.push_back(hit);
    if (cast.ability && cast.caster && cast.stage != Cast::Stage::ended)
      ++known_.units[cast.caster].casts;
  }

  Lane& copy_lane(LaneId id) {
    const Lane& real = real_.lanes[id];
    hold_cast(real.cast);
    Lane& lane = known_.lanes[known_.lanes.acquire(id)];
    lane.waits = real.waits;
    lane.link = real.link;
    lane.cut = real.cut;
    lane.outlasts = real.outlasts;
    lane.cast = real.cast;
    return lane;
  }

  void copy_steps(const Lane& real, bool first_asks, Lane& lane) {
    const bool is_known = knows(real.cast);
    // From the last step to the first, which is the cheap way to fill a queue.
    for (auto step = real.queue.end(); step != real.queue.begin();) {
      --step;
      const bool asks = first_asks && step == real.queue.begin();
      const TeamId chooser = step->scope.chosen_by;
      if (chooser && truth_.side_behind(chooser) != side_.side() && !asks &&
          !step->kind->follows_through)
        continue;
      if (asks || (is_known && side_.knows(step->scope.self)) || step->kind->follows_through)
        copy_step(*step, asks, lane);
    }
  }

  /// Rewrites a step's own members, and notes whether they name what is not known.
  struct Payload final : QuietVisitor {
    Payload(const KnownCasts& copier, const Cast* own)
        : QuietVisitor(copier.rules_), casts(copier), cast(own) {}
    void id(std::string_view, IdKind kind, int& index) override {
      const bool is_known = (kind != IdKind::unit || casts.side_.knows(UnitId(index))) &&
                            (kind != IdKind::item || casts.side_.knows(ItemId(index)));
      if (!is_known) names_unknown = true, index = -1;
    }
    void reference(std::string_view name, Refers to, std::int32_t& number) override {
      if (to == Refers::pick && cast != nullptr) number = casts.place_among_known(*cast, number);
      spell_out(name, to, number);
    }

    const KnownCasts& casts;
    const Cast* cast;
    bool names_unknown = false;
  };

  void copy_step(Step step, bool asks, Lane& lane) {
    const Cast* const cast = lane.cast ? &real_.casts[lane.cast] : nullptr;
    Payload payload(*this, cast);
    step.kind->visit(step.payload, payload);
    // The main lane has a step for each unit whose turn is yet to start or end.
    const bool befalls_unknown =
        (step.kind->follows_through || cast == nullptr) && !side_.knows(step.scope.target);
    if (!asks && (payload.names_unknown || befalls_unknown)) return;
    const UnitId self = step.scope.self;
    step.scope = side_.scope(step.scope, cast);
    if (cast != nullptr && cast->ability) step.scope.self = somebody(self);
    if (cast != nullptr) step.scope.pick = place_among_known(*cast, step.scope.pick);
    lane.queue.push_front(step);
  }

  void link_lanes() {
    for (const LaneId id : known_.lanes.ids()) {
      if (!known_.lanes.has(id)) continue;
      Lane& lane = known_.lanes[id];
      for (Step& step : lane.queue)
        if (!known_.casts.has(step.scope.locals.cast)) step.scope.locals = {};
      const LaneId parent = real_.lanes[id].parent;
      if (known_.lanes.has(parent)) ++known_.lanes[lane.parent = parent].children;
      if (parent && !lane.parent) lane.link = Lane::Link::background;
    }
    for (const LaneId id : known_.lanes.ids()) {
      Lane& lane = known_.lanes[id];
      if (!lane.live || lane.waits != Lane::Waits::children || lane.children > 0) continue;
      lane.waits = Lane::Waits::nothing;
      known_.ready.push_back(id);
    }
    for (const LaneId id : real_.ready)
      if (known_.lanes.has(id)) known_.ready.push_back(id);
  }

  void copy_timers(const std::vector<Timer>& real, std::vector<Timer>& known) {
    for (const Timer& timer : real) {
      const bool is_known =
          side_.knows(timer.unit) && (!timer.lane || known_.lanes.has(timer.lane)) &&
          (!timer.team || !rules_.fog || truth_.side_behind(timer.team) == side_.side()) &&
          (timer.kind != Timer::Kind::state ||
           known_.states.find(timer.unit.index, timer.state) != nullptr) &&
          (timer.kind != Timer::Kind::mark ||
           known_.marks.find(rules_.grid.index(timer.cell), timer.state));
      if (is_known)
        known.push_back({.due = timer.due,
                         .kind = timer.kind,
                         .lane = timer.lane,
                         .unit = timer.unit,
                         .ability = timer.ability,
                         .state = timer.state,
                         .cell = timer.cell,
                         .aimed = side_.if_known(timer.aimed),
                         .counts = somebody(timer.counts),
                         .turns_left = timer.turns_left,
                         .team = timer.team});
    }
  }

  const Rules& rules_;
  const Query& truth_;
  const State& real_;
  const Acquaintance& side_;
  State& known_;
  LaneId asking_;
  UnitId stranger_;
};

}  // namespace

void suppose_next_local(Context& battle, const Expression& expression, const Scope& scope) {
  Cast& cast = battle.cast();
  const auto place = static_cast<std::int32_t>(cast.locals.size());
  std::erase_if(cast.supposed, [&](const SupposedLocal& each) { return each.place >= place; });
  const bool may_inherit = !cast.supposed.empty() && expression.reads.has(Reads::locals);
  // A unit or an item is hidden by its id.

  if ((!battle.rules().reads_secret(expression) && !may_inherit) || holds_entity(expression.type))
    return;
  for (const TagId side : battle.rules().sides) {
    const KnownBattle known(battle, side, battle.lane_id());
    const Query unheeded(battle.rules(), known.query().state());
    cast.supposed.push_back(
        {place, side, unheeded.evaluate(expression, known.side().scope(scope, &cast))});
  }
}

void copy_known_casts(const Query& truth, const Acquaintance& side, State& known, LaneId running,
                      KnownFor purpose) {
  KnownCasts(truth, side, known).copy(running, purpose);
}

}  // namespace gridstep
