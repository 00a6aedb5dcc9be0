#include "sim/fog/witnesses.hpp"

#include <variant>

#include "sim/fog/sight.hpp"
#include "sim/piles.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

/// Says whether one side sees an event. Each kind that is not named here is seen if its `unit` is,
/// or else only if whoever brought it about is, along with whoever was singled out for it.
class Witness {
 public:
  Witness(const Query& battle, TagId side, const Event& event, UnitId chosen, Cell team_aim)
      : battle_(battle),
        sight_(battle),
        side_(side),
        actor_(event.actor),
        chosen_(chosen),
        trigger_(event.trigger),
        sees_team_(!event.team || sight_.sees_cast(side, event.team, team_aim)) {}

  bool sees(UnitId unit) const {
    return !unit || sight_.sees(side_, unit) || (saw_off(unit) && !battle_.carrier_of(unit));
  }
  bool sees_actor() const { return sees_team_ && sees(actor_); }

  /// Whether it misses the detail of an event that it sees.
  bool misses_detail(const Event& event) const {
    if (const auto* gone = event.as<events::Withdrawn>())
      return gone->into && !sight_.sees(side_, gone->unit);
    if (const auto* card = event.as<events::ItemMoved>())
      return !is_open(card->from, card->from_pile) && !is_open(card->to, card->to_pile);
    if (const auto* cast = event.as<events::TeamCast>())
      return !sees(battle_.unit_at(cast->aim)) &&
             battle_.rules().abilities[cast->ability].aim != Aim::cell;
    if (event.as<events::CastChanged>() != nullptr) return !sees(chosen_);
    const auto* const moved = event.as<events::Moved>();
    if (moved == nullptr || !battle_.rules().fog || battle_.side_of(moved->unit) == side_)
      return false;
    // Its sighting is still as it was before this move.
    const Sighting* const known = find_sighting(battle_.state(), moved->unit, side_);
    return known == nullptr || !known->in_view;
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
  bool operator()(const events::SideJudged&) const { return true; }
  bool operator()(const events::EdgeChanged&) const { return true; }
  bool operator()(const events::OwnerChanged&) const { return true; }
  bool operator()(const events::TerrainChanged&) const { return true; }
  bool operator()(const events::HeightChanged&) const { return true; }

  // Its words go by the truth, and only a forecast shows them.
  bool operator()(const events::Detailed&) const { return false; }
  // A secret state is not given away by where it looks.
  bool operator()(const events::Swept&) const {
    return sees_cause() &&
           (!is_secret_trigger(battle_.rules(), trigger_) || battle_.side_of(actor_) == side_);
  }

  // A scene that the scenario stages is for everybody.
  bool operator()(const events::Said&) const { return sees(actor_); }
  bool operator()(const events::Staged&) const { return sees(actor_); }
  bool operator()(const events::CameraMoved&) const { return sees(actor_); }

  bool operator()(const events::VarChanged& what) const {
    return !battle_.rules().vars[what.var].secret;
  }
  bool operator()(const events::StatChanged& what) const {
    return sees(what.unit) && sight_.knows_stat(side_, what.unit, what.stat);
  }
  bool operator()(const events::StateEntered& what) const {
    return sees(what.unit) && sight_.knows_state(side_, what.unit, what.state);
  }
  bool operator()(const events::StateExited& what) const {
    return sees(what.unit) && sight_.knows_state(side_, what.unit, what.state);
  }
  bool operator()(const events::Withdrawn& what) const {
    return sees(what.unit) || saw_off(what.unit);
  }
  bool operator()(const events::TeamCast& what) const {
    return sight_.sees_cast(side_, what.team, what.aim);
  }
  bool operator()(const events::Shuffled& what) const { return sees_place(what.holder, what.pile); }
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
    if (is_units || what.cell == nowhere)
      return sees(what.self) && (!what.state || sight_.knows_state(side_, what.self, what.state));
    const UnitId there = battle_.unit_at(what.cell);
    return sees(there) && (what.state ? sees_mark(what.cell, what.state) : watches(what.cell));
  }
  bool operator()(const events::OwnedStatChanged& what) const {
    if (what.owner.cell() != nowhere) return true;
    if (!sight_.knows_stat(side_, what.owner, what.stat)) return false;
    if (what.owner.team()) return true;
    const auto [holder, pile] = battle_.item(what.owner.item()).place();
    return sees_place(holder, pile) && !conceals_order(battle_, side_, holder, pile);
  }
  bool operator()(const events::ItemMoved& what) const {
    if (what.from == what.to && what.from_pile == what.to_pile &&
        conceals_order(battle_, side_, what.to, what.to_pile))
      return false;
    const bool sees_from = sees_place(what.from, what.from_pile),
               sees_to = sees_place(what.to, what.to_pile);
    return (!what.from || sees_from) && (!what.to || sees_to);
  }
  bool operator()(const events::TeamChanged& what) const {
    return is_own(what.from) || sees(what.unit);
  }
  bool operator()(const events::Asked& what) const { return is_own(what.team); }
  bool operator()(const events::Answered& what) const { return is_own(what.team); }

 private:
  bool sees_cause() const { return sees_actor() && sees(chosen_); }
  bool saw_off(UnitId unit) const {
    const Sighting* const known = find_sighting(battle_.state(), unit, side_);
    return !battle_.alive(unit) && known != nullptr && known->is_seen_off();
  }

  /// There is such a place, and it is no secret what lies in it.
  bool is_open(Entity holder, PileId pile) const {
    return holder && !is_secret_from(battle_, side_, holder, pile);
  }
  bool is_own(TeamId team) const { return battle_.rules().teams[team].side == side_; }
  bool sees_place(Entity holder, PileId pile) const {
    return holder.unit() ? sees(holder.unit()) : sight_.knows_place(side_, holder, pile);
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
  NodeId trigger_;
  bool sees_team_;
};

UnitId other_party(const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) return blow->dealer;
  if (const auto* cure = event.as<events::Healed>()) return cure->healer;
  if (const auto* popup = event.as<events::PoppedUp>()) return popup->by;
  const auto* death = event.as<events::Died>();
  return death != nullptr ? death->killer : UnitId();
}

}  // namespace

void note_witnesses(const Query& battle, Event& event, UnitId chosen, Cell team_aim) {
  for (const TagId side : battle.rules().sides) {
    const Witness witness(battle, side, event, chosen, team_aim);
    if (!std::visit(witness, event.what)) {
      event.hidden_from.push_back(side);
      continue;
    }
    if (!witness.sees_actor() || !witness.sees(other_party(event)))
      event.cause_hidden_from.push_back(side);
    if (witness.misses_detail(event)) event.place_hidden_from.push_back(side);
  }
}

}  // namespace gridstep
