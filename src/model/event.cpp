#include "gridstep/model/event.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gridstep/model/rules.hpp"

namespace gridstep {
namespace {

using namespace events;

struct Describer {
  const Rules& rules;
  const State& state;

  std::string show(UnitId unit) const { return unit_label(rules, state, unit); }
  std::string show(Entity entity) const { return label(rules, state, entity); }
  std::string show(Cell cell) const { return to_string(cell); }
  template <IdKind Kind, class Index>
  std::string show(Id<Kind, Index> id) const {
    return id ? rules.name(id) : "none";
  }
  std::string show(Location where) const {
    return fmt::format("{}:{}", rules.sources[where.source].path, where.line);
  }
  template <class T>
  auto show(const T& value) const {
    if constexpr (std::is_enum_v<T>)
      return word(value);
    else
      return value;
  }
  std::string in_pile(Entity holder, PileId pile) const {
    return pile ? show(holder) + "." + show(pile) : show(holder);
  }
  std::string line(std::string_view pattern, const auto&... parts) const {
    return fmt::format(fmt::runtime(pattern), show(parts)...);
  }

  auto operator()(const RoundStarted& e) const { return line("round {}", e.round); }
  auto operator()(const PhaseStarted& e) const {
    return e.unit ? line("turn {}", e.unit) : line("phase {}", e.team);
  }
  auto operator()(const BattleEnded& e) const { return line("outcome {}", e.outcome); }
  auto operator()(const Striding& e) const { return line("striding {} to {}", e.unit, e.to); }
  auto operator()(const Moved& e) const {
    return line("moved {} from {} to {} by {}", e.unit, e.from, e.to, e.how);
  }
  auto operator()(const Bumped& e) const { return line("bumped {} against {}", e.unit, e.against); }
  auto operator()(const Damaged& e) const {
    return line("damaged {} by {} amount={} hp={}", e.unit, e.dealer, e.amount, e.hp);
  }
  auto operator()(const Healed& e) const {
    return line("healed {} by {} amount={} hp={}", e.unit, e.healer, e.amount, e.hp);
  }
  auto operator()(const Died& e) const { return line("died {} by {}", e.unit, e.killer); }
  auto operator()(const Spawned& e) const { return line("spawned {} at {}", e.unit, e.cell); }
  auto operator()(const Struck& e) const { return line("struck {} element={}", e.cell, e.element); }
  auto operator()(const Swept& e) const { return line("swept {} cells", e.cells.size()); }
  auto operator()(const Touched& e) const {
    return line("touched {} with {}", e.cell, e.link.element);
  }
  auto operator()(const StatChanged& e) const {
    return line("set {}.{} from {} to {}", e.unit, e.stat, e.from, e.to);
  }
  auto operator()(const VarChanged& e) const {
    return line("set {} from {} to {}", e.var, e.from, e.to);
  }
  auto operator()(const StateEntered& e) const {
    return line("entered {} {} stacks={}", e.unit, e.state, e.stacks);
  }
  auto operator()(const StateExited& e) const { return line("exited {} {}", e.unit, e.state); }
  auto operator()(const Marked& e) const { return line("marked {} {}", e.cell, e.state); }
  auto operator()(const Unmarked& e) const { return line("unmarked {} {}", e.cell, e.state); }
  auto operator()(const TerrainChanged& e) const {
    return line("terrain {} from {} to {}", e.cell, e.from, e.to);
  }
  auto operator()(const HeightChanged& e) const {
    return line("height {} from {} to {}", e.cell, e.from, e.to);
  }
  auto operator()(const CastChanged& e) const {
    return line("{} {} {} at {}", e.stage, e.unit, e.ability, e.aim);
  }
  auto operator()(const ChannelChanged& e) const {
    return line("{} {} {} {}/{}", e.stage, e.unit, e.ability, e.pulses_done, e.pulses);
  }
  auto operator()(const AbilityReady& e) const { return line("ready {} {}", e.unit, e.ability); }
  auto operator()(const ProjectileFlying& e) const {
    return line("projectile from {} to {}", e.from, e.to);
  }
  auto operator()(const Triggered& e) const {
    return line("triggered {} self={}", rules.nodes[e.trigger].where, e.self);
  }
  auto operator()(const Said& e) const { return line("said {}: {}", e.unit, e.text); }
  auto operator()(const Staged& e) const {
    if (e.cue == StageCue::open || e.cue == StageCue::close) return line("{} scene", e.cue);
    return line("{} {}", e.cue, e.name.empty() ? show(e.unit) : e.name);
  }
  auto operator()(const CameraMoved& e) const { return line("camera {}", e.cell); }
  auto operator()(const SoundPlayed& e) const { return line("sound {}", e.sound); }
  auto operator()(const ParticlesShown& e) const {
    return line("particles {} at {}", e.look, e.cell);
  }
  auto operator()(const OwnedStatChanged& e) const {
    return line("set {}.{} from {} to {}", e.owner, e.stat, e.from, e.to);
  }
  auto operator()(const ItemMoved& e) const {
    return line("item {} from {} to {}", e.type, in_pile(e.from, e.from_pile),
                in_pile(e.to, e.to_pile));
  }
  auto operator()(const Shuffled& e) const {
    return line("shuffled {}", in_pile(e.holder, e.pile));
  }
  auto operator()(const TeamCast& e) const {
    const std::string text = line("cast {} {}", e.team, e.ability);
    return e.aim != nowhere ? line("{} at {}", text, e.aim) : text;
  }
  auto operator()(const EdgeChanged& e) const {
    return line("edge {} {} from {} to {}", e.between.a, e.between.b, e.from, e.to);
  }
  auto operator()(const OwnerChanged& e) const {
    return line("owner {} from {} to {}", e.cell, e.from, e.to);
  }
  auto operator()(const Removed& e) const { return line("removed {}", e.unit); }
  auto operator()(const SideJudged& e) const { return line("result {} {}", e.team, e.outcome); }
  auto operator()(const ItemEquipped& e) const { return line("equipped {} {}", e.unit, e.type); }
  auto operator()(const TeamChanged& e) const {
    return line("team {} from {} to {}", e.unit, e.from, e.to);
  }
  auto operator()(const TypeChanged& e) const {
    return line("type {} from {} to {}", e.unit, e.from, e.to);
  }
  auto operator()(const Turned& e) const { return line("turned {} along {}", e.unit, e.direction); }
  auto operator()(const Withdrawn& e) const {
    return e.into ? line("withdrawn {} into {}", e.unit, e.into)
                  : line("withdrawn {} from {}", e.unit, e.cell);
  }
  auto operator()(const Placed& e) const { return line("placed {} at {}", e.unit, e.cell); }
  auto operator()(const CameIntoView& e) const {
    return line("sighted {} at {}", e.unit, e.body.cell);
  }
  auto operator()(const LeftView& e) const { return line("lost sight of {}", e.unit); }
  auto operator()(const Asked& e) const { return line("asked {}: {}", e.team, e.text); }
  auto operator()(const Answered& e) const {
    return line("answered {}: {}", e.team, e.choice ? e.text : "none");
  }
  auto operator()(const PoppedUp& e) const { return line("popup {}: {}", e.cell, e.text); }
  auto operator()(const Detailed& e) const { return line("detail {}", e.text); }
  auto operator()(const Faulted& e) const { return line("fault {}", e.fault.message); }
  auto operator()(const StepRan& e) const {
    const std::string text = line("step lane={} {}", e.lane.index, e.step);
    return e.where.line > 0 ? line("{} ({})", text, e.where) : text;
  }
};

}  // namespace

std::string describe(const Rules& rules, const State& state, const Event& event) {
  return std::visit(Describer{rules, state}, event.what);
}

std::optional<Event> Event::as_known_to(const Rules& rules, TagId side) const {
  if (std::ranges::count(hidden_from, side) > 0) return std::nullopt;
  Event known{.what = what, .time = time};
  if (auto* cast = std::get_if<TeamCast>(&known.what); cast != nullptr && cast->pile &&
                                                       rules.piles[cast->pile].secret &&
                                                       rules.teams[cast->team].side != side)
    cast->card = {};
  if (std::ranges::count(place_hidden_from, side) > 0) {
    if (auto* moved = std::get_if<Moved>(&known.what)) moved->from = moved->to;
    if (auto* cast = std::get_if<CastChanged>(&known.what)) cast->aim = nowhere;
    if (auto* cast = std::get_if<TeamCast>(&known.what)) cast->aim = nowhere;
    if (auto* gone = std::get_if<Withdrawn>(&known.what)) gone->into = {};
    if (auto* card = std::get_if<ItemMoved>(&known.what))
      card->item = {}, card->type = rules.unknown_item;
  }
  if (std::ranges::count(cause_hidden_from, side) == 0) {
    known.actor = actor;
    known.ability = ability;
    known.where = where;
    known.team = team;
    known.why = why;
    std::erase_if(known.why, [](const Reason& reason) { return reason.is_secret; });
    return known;
  }
  if (auto* blow = std::get_if<Damaged>(&known.what)) blow->dealer = {};
  if (auto* cure = std::get_if<Healed>(&known.what)) cure->healer = {};
  if (auto* death = std::get_if<Died>(&known.what)) death->killer = {};
  if (auto* popup = std::get_if<PoppedUp>(&known.what)) popup->by = {};
  return known;
}

std::string label(const Rules& rules, const State& state, Entity entity) {
  if (entity.team()) return rules.name(entity.team());
  if (entity.item())
    return state.items.has(entity.item()) ? rules.name(state.items[entity.item()].type) : "item";
  return entity.cell() != nowhere ? to_string(entity.cell())
                                  : unit_label(rules, state, entity.unit());
}

std::string unit_label(const Rules& rules, const State& state, UnitId unit) {
  if (!unit) return "nobody";
  if (rules.placements.has(unit)) return rules.placements[unit].id;
  for (const UnitNameId name : rules.spawn_names)
    if (state.spawned[name.index - rules.placements.size()] == unit) return rules.name(name);
  return fmt::format("{}#{}", state.units.has(unit) ? rules.name(state.units[unit].type) : "unit",
                     unit.index);
}

}  // namespace gridstep
