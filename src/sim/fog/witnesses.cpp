#include "sim/fog/witnesses.hpp"

#include <variant>

#include "sim/fog/sight.hpp"

namespace gridstep {
namespace {

/// Says whether one side sees an event. Each kind that is not named here is seen if its `unit` is,
/// or else only if whoever brought it about is, along with whoever was singled out for it.
class Witness {
 public:
  Witness(const Query& battle, TagId side, UnitId actor, UnitId chosen)
      : battle_(battle), sight_(battle), side_(side), actor_(actor), chosen_(chosen) {}

  bool sees(UnitId unit) const {
    if (!unit || sight_.sees(side_, unit)) return true;
    const Sighting* const known = find_sighting(battle_.state(), unit, side_);
    return !battle_.alive(unit) && known != nullptr && known->is_seen_off();
  }
  bool watches(Cell cell) const { return sight_.watches(side_, cell); }

  template <class What>
  bool operator()(const What& what) const {
    if constexpr (requires { what.unit; })
      return sees(what.unit);
    else if constexpr (requires { what.cell; })
      return sees_cause() && watches(what.cell);
    else
      return sees_cause();
  }

  // These are always known.
  bool operator()(const events::RoundStarted&) const { return true; }
  bool operator()(const events::BattleEnded&) const { return true; }
  bool operator()(const events::VarChanged&) const { return true; }
  bool operator()(const events::TerrainChanged&) const { return true; }
  bool operator()(const events::HeightChanged&) const { return true; }

  // A scene that the scenario stages is for everybody.
  bool operator()(const events::Said&) const { return sees(actor_); }
  bool operator()(const events::Staged&) const { return sees(actor_); }
  bool operator()(const events::CameraMoved&) const { return sees(actor_); }

  bool operator()(const events::Marked& what) const { return sees_mark(what.cell, what.state); }
  bool operator()(const events::Unmarked& what) const { return sees_mark(what.cell, what.state); }
  bool operator()(const events::ProjectileFlying& what) const {
    return sees_cause() && watches(what.to);
  }
  bool operator()(const events::PoppedUp& what) const {
    return sees_cause() &&
           (what.unit ? sees(what.unit) : what.cell == nowhere || watches(what.cell));
  }
  bool operator()(const events::Triggered& what) const {
    const bool is_units = what.self && battle_.unit(what.self).cell == what.cell &&
                          !battle_.marked(what.cell, what.state);
    if (is_units || what.cell == nowhere) return sees(what.self);
    const UnitId there = battle_.unit_at(what.cell);
    return sees(there) && (what.state ? sees_mark(what.cell, what.state) : watches(what.cell));
  }
  bool operator()(const events::OwnedStatChanged& what) const {
    return what.owner.team() || sees_holder(battle_.item(what.owner.item()).holder);
  }
  bool operator()(const events::ItemMoved& what) const {
    return (!what.from || sees_holder(what.from)) && (!what.to || sees_holder(what.to));
  }
  bool operator()(const events::TeamChanged& what) const {
    return is_own(what.from) || sees(what.unit);
  }
  bool operator()(const events::Asked& what) const { return is_own(what.team); }
  bool operator()(const events::Answered& what) const { return is_own(what.team); }

 private:
  bool sees_cause() const { return sees(actor_) && sees(chosen_); }
  bool is_own(TeamId team) const { return battle_.rules().teams[team].side == side_; }
  bool sees_holder(Entity holder) const {
    if (holder.unit()) return sees(holder.unit());
    return holder.team() ? is_own(holder.team()) : watches(holder.cell());
  }
  bool sees_mark(Cell cell, StateId state) const {
    const Holding* const mark = battle_.state().marks.find(battle_.rules().grid.index(cell), state);
    return mark != nullptr && sight_.sees(side_, *mark);
  }

  const Query& battle_;
  Sight sight_;
  TagId side_;
  UnitId actor_;
  UnitId chosen_;
};

UnitId other_party(const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) return blow->dealer;
  if (const auto* cure = event.as<events::Healed>()) return cure->healer;
  if (const auto* popup = event.as<events::PoppedUp>()) return popup->by;
  const auto* death = event.as<events::Died>();
  return death != nullptr ? death->killer : UnitId();
}

}  // namespace

void note_witnesses(const Query& battle, Event& event, UnitId chosen) {
  for (const TagId side : battle.rules().sides) {
    const Witness witness(battle, side, event.actor, chosen);
    if (!std::visit(witness, event.what)) {
      event.hidden_from.push_back(side);
      continue;
    }
    if (!witness.sees(event.actor) || !witness.sees(other_party(event)))
      event.cause_hidden_from.push_back(side);
    if (event.as<events::CastChanged>() != nullptr && !witness.sees(chosen))
      event.place_hidden_from.push_back(side);
    const auto* const moved = event.as<events::Moved>();
    if (moved == nullptr || battle.side_of(moved->unit) == side) continue;
    // Its sighting is still as it was before this move.
    const Sighting* const known = find_sighting(battle.state(), moved->unit, side);
    if (known == nullptr || !known->in_view) event.place_hidden_from.push_back(side);
  }
}

}  // namespace gridstep
