#pragma once

#include "gridstep/sim/context.hpp"
#include "sim/traits.hpp"

namespace gridstep {

/// An event, as triggers hear it.
struct Occasion {
  Happening event{};
  UnitId subject;        ///< The unit that it is about.
  Cell cell = nowhere;   ///< The cell whose terrain and marks hear it.
  Scope scope;           ///< Its target, other, focus, amount and tags.
  Holding changed;       ///< The state that was entered or exited.
  bool is_mark = false;  ///< That state is a mark.
  EventId signal;
  Cell left = nowhere;  ///< Where a large unit has moved from. The cells that it held do not hear.
};

inline bool is_secret_trigger(const Rules& rules, NodeId trigger) {
  const StateId state = trigger ? rules.nodes[trigger].held_by : StateId();
  return state && rules.states[state].secret;
}

/// An event about a unit, where it stands.
Occasion about(const Query& battle, Happening event, UnitId unit, Tags tags = {});
/// An event about a cell, and whoever is on it.
Occasion about(const Query& battle, Happening event, Cell cell, Tags tags = {});

inline bool is_heard(const Query& battle, Happening event) {
  return (battle.rules().uses.events & bit(event)) != 0;
}

/// Settles who hears an event, and inserts their triggers in order.
void announce(Context& battle, const Occasion& occasion);
/// The same for an event that everyone hears as being about themselves.
void announce_to_all(Context& battle, Happening event);
/// Inserts a step that announces it, for when other triggers must run first.
void announce_later(Context& battle, const Occasion& occasion);

struct Announce {
  static constexpr std::string_view name = "announce";
  static constexpr bool follows_through = true;
  Happening event{};
  UnitId subject;
  Cell cell;
  Cell left = nowhere;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const;
  void fields(auto& visit) {
    visit("event", event), visit("subject", subject), visit("cell", cell);
    visit.added("left", left);
  }
};

/// One trigger's turn to hear an event. Its owner is a unit, a cell, or neither for the scenario.
struct Hear {
  static constexpr std::string_view name = "trigger";
  static constexpr bool follows_through = true;
  UnitId unit;
  Cell cell = nowhere;
  StateId state;
  TerrainId terrain;
  bool parting = false;  ///< It is the owner's own death, or the exit from that state.

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const;
  void fields(auto& visit) {
    visit("unit", unit), visit("cell", cell), visit("state", state), visit("terrain", terrain);
    visit("parting", parting);
  }
};

}  // namespace gridstep
