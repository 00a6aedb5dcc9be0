#pragma once

#include <string>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/model/definitions.hpp"
#include "gridstep/model/state.hpp"

// Each kind of thing that an `Event` can tell of.
namespace gridstep {

enum class Motion : std::uint8_t { walk, forced, dash, teleport };
Words words(Motion);

enum class StageCue : std::uint8_t { open, close, show, hide };
Words words(StageCue);
/// The side of the screen on which a portrait stands.
enum class Wing : std::uint8_t { any, left, right };
Words words(Wing);

namespace events {

struct RoundStarted {
  int round;
  void fields(auto& visit) { visit("round", round); }
};
struct PhaseStarted {
  TeamId team;
  int round;
  UnitId unit;  ///< Whose turn it is, under `<turns>`.
  void fields(auto& visit) { visit("team", team), visit("round", round), visit("unit", unit); }
};
struct BattleEnded {
  Outcome outcome;
  void fields(auto& visit) { visit("outcome", outcome); }
};
/// A walker or dasher sets out for the next cell. `Moved` follows unless it only passes over it.
struct Striding {
  UnitId unit;
  Cell from;
  Cell to;
  Motion how;
  Millis takes;
  void fields(auto& visit) {
    visit("unit", unit), visit("from", from), visit("to", to);
    visit("how", how), visit("takes", takes);
  }
};
/// Pushes and teleports take no time in the rules, so several of these may come at one moment.
struct Moved {
  UnitId unit;
  Cell from;
  Cell to;
  Motion how;
  void fields(auto& visit) {
    visit("unit", unit), visit("from", from), visit("to", to), visit("how", how);
  }
};
struct Bumped {
  UnitId unit;
  Cell against;
  void fields(auto& visit) { visit("unit", unit), visit("against", against); }
};
/// `amount` is the hp lost, which is 0 for a blow that was turned aside.
struct Damaged {
  UnitId unit;
  UnitId dealer;
  int amount;
  int hp;
  void fields(auto& visit) {
    visit("unit", unit), visit("dealer", dealer), visit("amount", amount), visit("hp", hp);
  }
};
struct Healed {
  UnitId unit;
  UnitId healer;
  int amount;
  int hp;
  void fields(auto& visit) {
    visit("unit", unit), visit("healer", healer), visit("amount", amount), visit("hp", hp);
  }
};
struct Died {
  UnitId unit;
  UnitId killer;
  Cell cell;
  void fields(auto& visit) { visit("unit", unit), visit("killer", killer), visit("cell", cell); }
};
struct Spawned {
  UnitId unit;
  Cell cell;
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell); }
};
/// Damage fell on a cell, with a unit on it or none.
struct Struck {
  Cell cell;
  TagId element;
  void fields(auto& visit) { visit("cell", cell), visit("element", element); }
};
/// The cells that a pick's shape covered.
struct Swept {
  std::vector<Cell> cells;
  bool narrowed = false;  ///< The pick has a `max`, so it may pass over some of what is there.
  NodeId node;
  void fields(auto& visit) {
    visit("cells", cells), visit("narrowed", narrowed), visit("node", node);
  }
};
/// A spell link's element touched a cell.
struct Touched {
  Cell cell;
  Cell origin;
  SpellLink link;
  void fields(auto& visit) { visit("cell", cell), visit("origin", origin), visit("link", link); }
};
struct StatChanged {
  UnitId unit;
  StatId stat;
  int from;
  int to;
  void fields(auto& visit) {
    visit("unit", unit), visit("stat", stat), visit("from", from), visit("to", to);
  }
};
struct VarChanged {
  VarId var;
  int from;
  int to;
  void fields(auto& visit) { visit("var", var), visit("from", from), visit("to", to); }
};
/// Sent for a further stack too.
struct StateEntered {
  UnitId unit;
  StateId state;
  int stacks;
  void fields(auto& visit) { visit("unit", unit), visit("state", state), visit("stacks", stacks); }
};
struct StateExited {
  UnitId unit;
  StateId state;
  void fields(auto& visit) { visit("unit", unit), visit("state", state); }
};
struct Marked {
  Cell cell;
  StateId state;
  void fields(auto& visit) { visit("cell", cell), visit("state", state); }
};
struct Unmarked {
  Cell cell;
  StateId state;
  void fields(auto& visit) { visit("cell", cell), visit("state", state); }
};
struct HeightChanged {
  Cell cell;
  int from;
  int to;
  void fields(auto& visit) { visit("cell", cell), visit("from", from), visit("to", to); }
};
struct TerrainChanged {
  Cell cell;
  TerrainId from;
  TerrainId to;
  void fields(auto& visit) { visit("cell", cell), visit("from", from), visit("to", to); }
};
/// `stage` is one of the four `cast_` happenings.
struct CastChanged {
  Happening stage;
  UnitId unit;
  AbilityId ability;
  Cell aim;
  void fields(auto& visit) {
    visit("stage", stage), visit("unit", unit), visit("ability", ability), visit("aim", aim);
  }
};
/// `stage` is one of the four `channel_` happenings.
struct ChannelChanged {
  Happening stage;
  UnitId unit;
  AbilityId ability;
  int pulses_done;
  int pulses;  ///< Both counts are 0 for an interruption.
  void fields(auto& visit) {
    visit("stage", stage), visit("unit", unit), visit("ability", ability);
    visit("pulses_done", pulses_done), visit("pulses", pulses);
  }
};
struct AbilityReady {
  UnitId unit;
  AbilityId ability;
  void fields(auto& visit) { visit("unit", unit), visit("ability", ability); }
};
/// A projectile sets out for its next cell.
struct ProjectileFlying {
  Cell from;
  Cell to;
  Millis takes;
  Line line;  ///< `to` is cell `number` of this line.
  int number;
  int arc_length;  ///< The cells in its whole flight if it is lobbed, or else 0.
  NodeId node;     ///< Has its sprite.
  SpellLink link;  ///< Empty outside a spell.
  void fields(FieldVisitor& visit);
};
struct Triggered {
  NodeId trigger;
  UnitId self;
  Cell cell;
  StateId state;  ///< That holds the trigger, if a state does.
  void fields(auto& visit) {
    visit("trigger", trigger), visit("self", self), visit("cell", cell), visit("state", state);
  }
};
struct Said {
  UnitId unit;
  std::string text;
  std::string name;  ///< Of the speaker, where the author gave one.
  std::string portrait;
  void fields(auto& visit) {
    visit("unit", unit), visit("text", text), visit("name", name), visit("portrait", portrait);
  }
};
/// A scene opens or closes, or a portrait is shown or hidden. Whatever is empty stays as it was.
struct Staged {
  StageCue cue{};
  UnitId unit;
  std::string name;     ///< As in `Said`.
  std::string picture;  ///< The portrait, or the backdrop of a scene that opens.
  std::string expression;
  Wing side{};
  bool mirror = false;  ///< The scene that opens mirrors the portraits on its right.
  void fields(auto& visit) {
    visit("cue", cue), visit("unit", unit), visit("name", name), visit("picture", picture);
    visit("expression", expression), visit("side", side), visit("mirror", mirror);
  }
};
struct CameraMoved {
  Cell cell;
  void fields(auto& visit) { visit("cell", cell); }
};
struct SoundPlayed {
  std::string sound;
  void fields(auto& visit) { visit("sound", sound); }
};
struct ParticlesShown {
  std::string look;
  std::string color;
  Cell cell;
  Cell heading;
  void fields(auto& visit) {
    visit("look", look), visit("color", color), visit("cell", cell), visit("heading", heading);
  }
};
/// Of a team, an item or a cell. A unit's is `StatChanged`.
struct OwnedStatChanged {
  Entity owner;
  StatId stat;
  int from;
  int to;
  void fields(auto& visit) {
    visit("owner", owner), visit("stat", stat), visit("from", from), visit("to", to);
  }
};
/// A new item comes from nothing, and a discarded one goes to nothing. To a side that sees it
/// neither come nor go, it has no id, and its type is `Rules::unknown_item`.
struct ItemMoved {
  ItemId item;
  ItemTypeId type;
  Entity from;
  Entity to;
  PileId from_pile;
  PileId to_pile;
  void fields(auto& visit) {
    visit("item", item), visit("type", type), visit("from", from), visit("to", to);
    visit.added("from_pile", from_pile), visit.added("to_pile", to_pile);
  }
};
struct Shuffled {
  Entity holder;
  PileId pile;
  void fields(auto& visit) { visit("holder", holder), visit("pile", pile); }
};
/// A team begins a cast of its own. No `CastChanged` tells of it.
struct TeamCast {
  TeamId team;
  AbilityId ability;
  Cell aim;
  ItemTypeId card;  ///< The type of the item that lends it, if one does and it is no secret.
  PileId pile;
  void fields(auto& visit) {
    visit("team", team), visit("ability", ability), visit("aim", aim), visit("card", card);
    visit("pile", pile);
  }
};
/// No terrain stands for no edge.
struct EdgeChanged {
  Border between;
  TerrainId from;
  TerrainId to;
  void fields(auto& visit) { visit("between", between), visit("from", from), visit("to", to); }
};
struct OwnerChanged {
  Cell cell;
  TeamId from;
  TeamId to;
  void fields(auto& visit) { visit("cell", cell), visit("from", from), visit("to", to); }
};
/// It has left the battle for good.
struct Removed {
  UnitId unit;
  Cell cell;
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell); }
};
/// The battle is decided for a side, where all are judged. `team` is that side's first.
struct SideJudged {
  TeamId team;
  Outcome outcome;
  void fields(auto& visit) { visit("team", team), visit("outcome", outcome); }
};
struct ItemEquipped {
  ItemId item;
  ItemTypeId type;
  UnitId unit;
  void fields(auto& visit) { visit("item", item), visit("type", type), visit("unit", unit); }
};
struct TeamChanged {
  UnitId unit;
  TeamId from;
  TeamId to;
  void fields(auto& visit) { visit("unit", unit), visit("from", from), visit("to", to); }
};
struct TypeChanged {
  UnitId unit;
  UnitTypeId from;
  UnitTypeId to;
  void fields(auto& visit) { visit("unit", unit), visit("from", from), visit("to", to); }
};
struct Turned {
  UnitId unit;
  Cell direction;
  void fields(auto& visit) { visit("unit", unit), visit("direction", direction); }
};
/// It is off the board: withdrawn, or benched.
struct Withdrawn {
  UnitId unit;
  Cell cell;
  UnitId into;  ///< Its carrier.
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell), visit.added("into", into); }
};
/// It is on the board: deployed, put back or brought back to life.
struct Placed {
  UnitId unit;
  Cell cell;
  int hp;
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell), visit("hp", hp); }
};
struct Asked {
  TeamId team;
  UnitId unit;
  std::string text;
  void fields(auto& visit) { visit("team", team), visit("unit", unit), visit("text", text); }
};
struct Answered {
  TeamId team;
  UnitId unit;
  Choice choice;
  std::string text;  ///< The option's name, or that of what was picked; empty for `none`.
  void fields(auto& visit) {
    visit("team", team), visit("unit", unit), visit("choice", choice), visit("text", text);
  }
};
struct PoppedUp {
  UnitId unit;
  Cell cell;
  std::string text;
  std::string color;
  UnitId by;  ///< Whose deed it tells of: `self`, unless the popup names its own unit.
  void fields(auto& visit) {
    visit("unit", unit), visit("cell", cell), visit("text", text), visit("color", color);
    visit("by", by);
  }
};
/// A `<detail>` that could not be worked out before the cast, as `Query::details` are.
struct Detailed {
  std::string text;
  void fields(auto& visit) { visit("text", text); }
};
/// A trigger or cast was dropped.
struct Faulted {
  Diagnostic fault;
  void fields(auto& visit) {
    visit("file", fault.file), visit("line", fault.line), visit("message", fault.message);
  }
};
/// Sent only when `Watch::steps` is set.
struct StepRan {
  LaneId lane;
  std::string step;
  Location where;  ///< Line 0 if no element is behind it.
  void fields(auto& visit) { visit("lane", lane), visit("step", step), visit("where", where); }
};
/// Only a seat at a match hears these two. A unit comes into view before any event tells of it,
/// whether it has come out of the fog or onto the board.
struct CameIntoView {
  struct Stat {
    StatId stat;
    std::int32_t value = 0;
    void fields(auto& visit) { visit("stat", stat), visit("value", value); }
  };
  struct InState {
    StateId state;
    std::int32_t stacks = 0;
    void fields(auto& visit) { visit("state", state), visit("stacks", stacks); }
  };
  UnitId unit;
  Unit body;
  std::vector<Stat> stats;
  std::vector<InState> states;
  void fields(auto& visit) {
    visit("unit", unit), visit("body", body), visit("stats", stats), visit("states", states);
  }
};
struct LeftView {
  UnitId unit;
  void fields(auto& visit) { visit("unit", unit); }
};

}  // namespace events

}  // namespace gridstep
