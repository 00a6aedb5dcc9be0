#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gridstep/model/event_kinds.hpp"

// What a battle tells of itself. Events go out, and nothing comes back.
namespace gridstep {

struct Event {
  using What = std::variant<
      events::RoundStarted, events::PhaseStarted, events::BattleEnded, events::Striding,
      events::Moved, events::Bumped, events::Damaged, events::Healed, events::Died, events::Spawned,
      events::Struck, events::Swept, events::Touched, events::StatChanged, events::VarChanged,
      events::StateEntered, events::StateExited, events::Marked, events::Unmarked,
      events::TerrainChanged, events::CastChanged, events::ChannelChanged, events::AbilityReady,
      events::ProjectileFlying, events::Triggered, events::Said, events::CameraMoved,
      events::SoundPlayed, events::ParticlesShown, events::Faulted, events::StepRan,
      events::HeightChanged, events::OwnedStatChanged, events::ItemMoved, events::ItemEquipped,
      events::TeamChanged, events::TypeChanged, events::Asked, events::Answered, events::PoppedUp,
      events::Detailed, events::Turned, events::Withdrawn, events::Placed, events::CameIntoView,
      events::LeftView, events::Staged, events::Shuffled, events::TeamCast, events::EdgeChanged,
      events::OwnerChanged, events::Removed, events::SideJudged>;

  What what;
  Millis time = 0;    ///< Since the command was given.
  UnitId actor;       ///< Whose cast or trigger brought it about.
  AbilityId ability;  ///< That cast's, unless it is a trigger.
  Location where;     ///< The element behind it; line 0 if there is none.
  std::vector<Reason> why;
  std::vector<TagId> hidden_from;        ///< The sides that did not see it.
  std::vector<TagId> cause_hidden_from;  ///< Those that saw it, but not who did it.
  /// Or not its detail: where a move began, where a cast is aimed, which item was moved, or into
  /// which carrier a unit went.
  std::vector<TagId> place_hidden_from;
  TeamId team;  ///< Whose own cast brought it about.
  // `as_known_to` leaves these two out.
  NodeId trigger;  ///< That brought it about, if one did.
  UnitId source;   ///< Who gave the state that holds that trigger.

  /// The event as a side saw it, if it did.
  std::optional<Event> as_known_to(const Rules& rules, TagId side) const;
  /// Those that `as_known_to` keeps.
  void fields(FieldVisitor& visit);

  template <class T>
  const T* as() const {
    return std::get_if<T>(&what);
  }
};
using Events = std::vector<Event>;

/// One line, such as `damaged orc by ada amount=4 hp=16`. Units are named as `state` knows them.
std::string describe(const Rules& rules, const State& state, const Event& event);
/// The id of a unit, or else its type and number, such as `wolf#7`.
std::string unit_label(const Rules& rules, const State& state, UnitId unit);
/// The same for any entity: an item goes by its type.
std::string label(const Rules& rules, const State& state, Entity entity);

}  // namespace gridstep
