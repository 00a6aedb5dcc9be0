// Which steps can be waiting in a settled battle, and with what parameters.
#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

/// A step's parameters by name, since most types of step are private to their files.
class Parameters final : public FieldVisitor {
 public:
  Parameters(const Rules& rules, Step step) : FieldVisitor(rules) {
    step.kind->visit(step.payload, *this);
  }

  /// A number, an id's index or a choice's place.
  std::int64_t operator[](std::string_view name) const { return find(name).number; }
  Cell cell_of(std::string_view name) const { return find(name).cell; }
  bool has(std::string_view id) const { return (*this)[id] >= 0; }
  bool within(std::string_view name, std::int64_t least, std::int64_t most) const {
    return (*this)[name] >= least && (*this)[name] <= most;
  }
  bool on_map(std::string_view name) const { return rules().grid.contains(cell_of(name)); }

  void number(std::string_view name, std::int64_t& value, std::int64_t, std::int64_t) override {
    found_.push_back({name, value});
  }
  void cell(std::string_view name, Cell& value) override { found_.push_back({name, 0, value}); }
  void id(std::string_view name, IdKind, int& index) override { found_.push_back({name, index}); }
  void choice(std::string_view name, Words, int& index) override {
    found_.push_back({name, index});
  }
  void bits(std::string_view, std::uint64_t&) override {}
  void map(std::string_view, std::vector<TerrainId>&) override {}
  void open(std::string_view) override {}
  void open_list(std::string_view, std::size_t&) override {}
  void close() override {}

 private:
  struct Found {
    std::string_view name;
    std::int64_t number;
    Cell cell;
  };
  const Found& find(std::string_view name) const {
    return found_.at(std::ranges::find(found_, name, &Found::name) - found_.begin());
  }

  std::vector<Found> found_;
};

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool is_stage(std::string_view name) {
  return is_one_of(name, {"start", "phase", "end", "judge", "await-command", "timers", "herald",
                          "each-unit", "one-unit"});
}

/// The rest of a phase, the later phases, and End.
bool is_rest_of_round(const Rules& rules, const StepQueue<Step>& queue) {
  std::size_t place = 0;
  for (const Step& step : queue) {
    const std::string_view name = step.kind->name;
    const Parameters with(rules, step);
    bool fits = is_one_of(name, {"timers", "judge"});
    if (name == "each-unit") fits = Happening(with["event"]) == Happening::turn_end;
    if (name == "phase")
      fits = with.has("team") && rules.teams[TeamId(with["team"])].control != Control::none;
    if (++place == 1)
      fits = name == "await-command";
    else if (place == queue.size())
      fits = name == "end" && with["run"] == 0;
    if (!fits) return false;
  }
  return place >= 2;
}

/// A step that stands for an element must be in a cast that could have come to that element.
bool suits_cast(const Rules& rules, const Step& step, const Cast& cast) {
  if (!step.node || step.scope.self != cast.caster) return false;
  const NodeId root = rules.root_of(step.node);
  if (rules.nodes[root].ability) return rules.nodes[root].ability == cast.ability;
  return !rules.nodes[root].event || root == cast.trigger;
}

/// The steps that wait behind a wait on turns, in the middle of an element.
bool is_sound_frame(const Rules& rules, const Step& step, const Cast& cast) {
  if (!suits_cast(rules, step, cast)) return false;
  const std::string_view name = step.kind->name;
  const Node& node = rules.nodes[step.node];
  const Parameters with(rules, step);
  if (name == "sequence")
    return !with.has("last") || rules.nodes[NodeId(with["last"])].parent == step.node;
  if (name == "cast") return node.ability && step.scope.pick < 0;
  if (name == "flight")
    return node.element == "projectile" && with.on_map("start") &&
           with.cell_of("heading") != nowhere && with.within("range", 0, limits::map_side) &&
           with.within("flown", 0, with["range"]) && with["pierce"] >= 0;
  if (node.step != step.kind) return false;
  if (name == "repeat" || name == "channel") return with["done"] >= 0;
  if (name == "dash")
    return with.cell_of("stands") == nowhere ||
           (with.on_map("at") && Line{{}, with.cell_of("direction")}.length() <= 1);
  return true;
}

/// The steps that `Context` inserts, which a program's own effect may leave behind a wait. A step
/// that is not known here is that program's too, and answers for its own parameters.
bool is_sound_consequence(const Rules& rules, const Step& step) {
  constexpr std::int64_t most_turns = 1'000'000;
  const std::string_view name = step.kind->name;
  const Parameters with(rules, step);
  if (name == "entering" || name == "leaving") {
    // `unit` names both the bearer and the unit of time; the bearer comes first.
    if (!with.has("state") || !(with.has("unit") || with.on_map("cell"))) return false;
    return name == "leaving" || with.within("count", 0, most_turns);
  }
  if (name == "trigger")
    return step.node && rules.nodes[step.node].event &&
           (with.has("unit") || with.on_map("cell") || !(with.has("state") || with.has("terrain")));
  if (name == "announce") {
    const auto event = Happening(with["event"]);
    return (event == Happening::died || event == Happening::killed || event == Happening::hit) &&
           (with.on_map("cell") || with.cell_of("cell") == nowhere);
  }
  if (name == "cast-news")
    return Happening(with["stage"]) >= Happening::cast_started && step.scope.self &&
           step.scope.tags.ability;
  // These always finish before a battle settles.
  return !is_stage(name) && !is_one_of(name, {"stride", "slide", "bump", "strike", "expire"});
}

bool is_sound(const Rules& rules, const Step& step, const Cast& cast) {
  const Scope& scope = step.scope;
  if (scope.pick < -1 || (scope.spell && rules.nodes[scope.spell].element != "spell")) return false;
  const std::string_view name = step.kind->name;
  const bool frame =
      is_one_of(name, {"sequence", "cast", "flight"}) || rules.registry->effect(name) != nullptr;
  return frame ? is_sound_frame(rules, step, cast) : is_sound_consequence(rules, step);
}

}  // namespace

void check_steps(const Rules& rules, const State& state) {
  // Nothing runs once a battle is over, so it may have stopped anywhere in a round.
  if (state.outcome == Outcome::playing && !is_unstarted(state) &&
      !is_rest_of_round(rules, state.lanes[State::main_lane].queue))
    throw Flaw{"lane 0 does not hold the rest of a round"};

  struct Count {
    int lives = 0;
    int channels = 0;
  };
  std::vector<Count> counts(state.casts.ids().count);
  for (const LaneId id : state.lanes.ids()) {
    const Lane& lane = state.lanes[id];
    if (!lane.live || id == State::main_lane) continue;
    for (const Step& step : lane.queue) {
      if (!is_sound(rules, step, state.casts[lane.cast]))
        throw Flaw{fmt::format("lane {} holds a '{}' step that does not fit the rules", id.index,
                               step.kind->name)};
      if (step.kind->name == "cast" && lane.cut == Lane::Cut::no) ++counts[lane.cast.index].lives;
      if (step.kind->name == "channel") ++counts[lane.cast.index].channels;
    }
  }
  for (const CastId id : state.casts.ids()) {
    const Cast& cast = state.casts[id];
    const bool in_progress = cast.ability && cast.stage != Cast::Stage::ended;
    if (cast.live && (counts[id.index].lives != (in_progress ? 1 : 0) ||
                      (in_progress && cast.channels > counts[id.index].channels) ||
                      cast.channels < 0 || cast.channels > limits::lanes * limits::nesting))
      throw Flaw{fmt::format("cast {} does not match its steps", id.index)};
  }
}

}  // namespace gridstep
