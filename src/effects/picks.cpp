// Choosing units or cells, and running effects on each.
//
// A pick is made once, in three stages: its shape gives the candidates, its filters sift them, and
// they are sorted by rank and cut to `max`. The result is kept in the cast, so that the children
// can run on one entry after another, however long each of them waits.
#include <optional>

#include <map>

#include "effects/asking.hpp"
#include "effects/effects.hpp"
#include "effects/shapes.hpp"
#include "model/words.hpp"
#include "sim/questions.hpp"

namespace gridstep {
namespace {

enum class HitLog : std::uint8_t { ignore, skip, reset };
Words words(HitLog) { return word_list<"ignore skip reset">; }

enum class Priority : std::uint8_t { automatic, nearest_to_self, nearest_to_focus, random, ask };
Words words(Priority) { return word_list<"auto nearest-to-self nearest-to-focus random ask">; }

struct PickRules : AskRules {
  ShapeRules outline;
  Affects affects{};
  Condition where;
  HitLog hit_log{};
  Priority priority{};
  Expr most;
  bool follow = false;

  void declare_choice(Declaration& declare) {
    declare.holds_effects = true;
    outline.declare(declare);
    declare("affects", affects, "Whom it keeps, as `us` sees them.");
    declare("where", where, "Keeps only those for which this holds, as `target` and focus.");
    declare("hit-log", hit_log,
            "`skip` leaves out units that this cast has acted on. `reset` forgets them first.");
    declare("priority", priority,
            "The order. `auto` is nearest to an area's centre, and otherwise to self. Ties go top "
            "row first, then leftmost. `ask` lets the `chooser` pick.");
    declare("max", most,
            "Keeps only the first so many; or, with `ask`, asks so many times, once by default.");
    declare("follow", follow,
            "The last one becomes the aim, target and focus of the effects after this one.");
    declare_asking(declare);
  }
  std::string settle(Rules& rules, NodeId node) const {
    if (priority == Priority::ask) settle_asking(rules.nodes[node]);
    if (outline.shape == Shape::passengers && rules.nodes[node].element == "cells")
      return "passengers hold no cells; pick them with <targets>";
    const std::string fault = outline.find_error();
    return fault.empty() && priority != Priority::ask ? find_error() : fault;
  }
};

Scope scope_on(const Query& battle, Scope scope, const PickRules& choice, const Pick& pick) {
  scope.target = pick.unit ? pick.unit : battle.unit_at(pick.cell);
  if (choice.outline.shape == Shape::passengers || (pick.unit && battle.carrier_of(pick.unit)))
    return scope;
  // The unit may have moved since it was picked.
  scope.focus = pick.unit ? battle.footprint(pick.unit).clamp(pick.cell) : pick.cell;
  scope.heading =
      scope.origin == nowhere ? Cell() : battle.rules().grid.heading(scope.origin, scope.focus);
  scope.fixed_heading = false;
  return scope;
}

void tell_of_sweep(Context& battle, const PickRules& choice,
                   const std::vector<Candidate>& covered) {
  events::Swept swept{.narrowed = choice.most || choice.priority == Priority::ask,
                      .node = battle.node()};
  if (!battle.may_show_cells(std::ssize(covered))) return;
  for (const Candidate& candidate : covered) swept.cells.push_back(candidate.pick.cell);
  battle.emit(std::move(swept));
}

/// `view` is the battle as whoever picks knows it.
void sift(Context& battle, const Query& view, const PickRules& choice, bool of_units,
          std::vector<Candidate>& found) {
  std::vector<UnitId>& log = battle.cast().hit_log;
  if (choice.hit_log == HitLog::reset) log.clear();
  std::size_t kept = 0;
  for (Candidate candidate : found) {
    Pick& pick = candidate.pick;
    const UnitId unit = of_units && pick.unit ? pick.unit : view.unit_at(pick.cell);
    pick.unit = of_units ? unit : UnitId();
    if ((of_units && !view.alive(unit) &&
         !(unit && view.carrier_of(unit) && view.carrier_of(unit) == battle.scope().self)) ||
        !battle.affects(choice.affects, battle.scope().party(), unit) ||
        (choice.hit_log == HitLog::skip && std::ranges::binary_search(log, unit)) ||
        (choice.where && !view.holds(choice.where, scope_on(view, battle.scope(), choice, pick))))
      continue;
    found[kept++] = candidate;
  }
  found.resize(kept);
}

void rank_by_priority(Context& battle, const PickRules& choice, std::vector<Candidate>& found) {
  if (choice.priority == Priority::automatic || choice.priority == Priority::ask) return;
  const Footprint from = choice.priority == Priority::nearest_to_self
                             ? own_footprint(battle)
                             : Footprint(battle.scope().focus);
  for (Candidate& candidate : found) candidate.rank = battle.distance(from, candidate.pick.cell);
}

/// Of a large unit's cells, keeps the one that comes first in the pick's order.
void find_each_once(const Query& view, std::vector<Candidate>& found) {
  std::map<UnitId, std::size_t> places;
  std::size_t kept = 0;
  for (const Candidate candidate : found) {
    const UnitId unit =
        candidate.pick.unit ? candidate.pick.unit : view.unit_at(candidate.pick.cell);
    const bool is_large = unit && view.footprint(unit).is_large();
    const std::size_t place = is_large ? places.emplace(unit, kept).first->second : kept;
    if (place == kept)
      found[kept++] = candidate;
    else if (std::pair(candidate.rank, candidate.pick.cell) <
             std::pair(found[place].rank, found[place].pick.cell))
      found[place] = candidate;
  }
  found.resize(kept);
}

void put_in_order(Context& battle, const PickRules& choice, std::vector<Candidate>& found) {
  // Dead units can share a cell, so equal candidates must keep their order on every compiler.
  std::ranges::stable_sort(
      found, {}, [](const Candidate& each) { return std::pair(each.rank, each.pick.cell); });
  if (choice.priority == Priority::ask) return;
  const int count = static_cast<int>(found.size());
  const int kept = choice.most ? std::clamp(battle.value(choice.most), 0, count) : count;
  if (choice.priority == Priority::random)
    for (int at = 0; at < std::min(kept, count - 1); ++at)
      std::swap(found[at], found[at + battle.roll_below(count - at)]);
  found.resize(kept);
}

/// Makes the pick, keeps it in the cast, and makes it the running step's enclosing one.
void choose(Context& battle, const PickRules& choice, bool of_units) {
  thread_local std::vector<Candidate> found;
  found.clear();
  Scope& scope = battle.scope();
  const bool shown = choice.outline.shape >= Shape::area && battle.may_show_cells(0);
  std::optional<Respondent> asked;
  if (choice.priority == Priority::ask && battle.has_secrets())
    asked.emplace(battle, answering_team(battle, choice.asked(battle)));
  const Query& view = asked ? asked->battle() : battle;
  cover(battle, view, choice.outline, of_units, shown, found);
  if (shown) tell_of_sweep(battle, choice, found);
  scope.centre = scope.focus;
  rank_by_priority(battle, choice, found);
  if (of_units && battle.rules().uses.large_units) find_each_once(view, found);
  sift(battle, view, choice, of_units, found);
  // Sorting a candidate costs several times what finding it did.
  constexpr int work_of_a_candidate = 16;
  battle.spend_work(std::ssize(found) * work_of_a_candidate);
  put_in_order(battle, choice, found);

  thread_local std::vector<Pick> entries;
  entries.resize(found.size());
  std::ranges::transform(found, entries.begin(), &Candidate::pick);
  remember_pick(battle, entries);
}

/// Turns the cast, and the steps that are waiting behind this one, to a pick.
void follow(Context& battle, const PickRules& choice, const Pick& pick) {
  const Scope followed = scope_on(battle, battle.scope(), choice, pick);
  Cast& cast = battle.cast();
  cast.aimed_unit = pick.unit;
  cast.aimed_cell = followed.focus;
  cast.direction = {};
  cast.outlet = 0;
  auto& lanes = battle.edit().lanes;
  for (LaneId id = battle.lane_id(); id && lanes[id].cast == battle.lane().cast;
       id = lanes[id].parent) {
    for (Step& step : lanes[id].queue) {
      step.scope.target = followed.target;
      step.scope.focus = followed.focus;
      step.scope.heading = followed.heading;
      step.scope.fixed_heading = false;
    }
    if (lanes[id].link != Lane::Link::joined) break;
  }
}

struct Picking {
  std::int32_t next = -1;  ///< In `Cast::picked`.
  AskingPick asking;

  bool run(Context& battle, const PickRules& choice, bool of_units) {
    if (next < 0) {
      choose(battle, choice, of_units);
      next = battle.scope().pick;
      if (choice.priority == Priority::ask) {
        asking.left = choice.most ? std::max(battle.value(choice.most), 0) : 1;
        if (!asking.ask(battle, choice, next)) return false;
      }
    } else if (asking.left > 0 && !asking.ask(battle, choice, next)) {
      return false;
    }
    const std::vector<Pick>& picked = battle.cast().picked;
    if (next >= std::ssize(picked)) return true;
    if (picked[next].cell != nowhere) {
      Scope scope = scope_on(battle, battle.scope(), choice, picked[next++]);
      if (choice.priority == Priority::ask) choice.note_answer(battle, scope);
      battle.run_children(scope);
      return false;
    }
    if (choice.follow && next > 0 && picked[next - 1].cell != nowhere)
      follow(battle, choice, picked[next - 1]);
    return true;
  }
  bool is_sound(const StepSite&) const { return asking.is_sound(); }
  void fields(auto& visit) {
    visit.reference("next", Refers::pick, next), visit.added("asking", asking);
  }
};

struct Targets : Picking {
  static constexpr std::string_view name = "targets";
  struct Attributes : PickRules {
    void declare(Declaration& declare) {
      declare.help =
          "Picks units once, then runs its children on each in order, as target and focus.";
      declare.may = {May::read_place};
      declare_choice(declare);
    }
  };

  bool operator()(Context& battle) { return run(battle, battle.attributes<Attributes>(), true); }
};

struct Cells : Picking {
  static constexpr std::string_view name = "cells";
  struct Attributes : PickRules {
    void declare(Declaration& declare) {
      declare.help =
          "Picks cells once, then runs its children on each in order, with whoever is there as "
          "target.";
      declare.may = {May::read_place};
      declare_choice(declare);
    }
  };

  bool operator()(Context& battle) { return run(battle, battle.attributes<Attributes>(), false); }
};

}  // namespace

void add_pick_effects(Registry& registry) { registry.add_effects<Targets, Cells>(); }

}  // namespace gridstep
