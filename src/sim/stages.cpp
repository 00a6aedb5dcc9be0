// Rounds and phases: the steps of the main lane.
#include <algorithm>

#include "sim/stages.hpp"

#include "core/limits.hpp"
#include "sim/built_ins.hpp"
#include "sim/fog/sightings.hpp"
#include "sim/muster.hpp"
#include "sim/outcome.hpp"
#include "sim/timers.hpp"
#include "sim/triggers.hpp"
#include "sim/turn_order.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

/// Says whether nothing else is running or waits on real time. If not, the lane waits for that.
bool await_quiet(Context& battle) {
  if (battle.state().ready.size() == 1 && battle.state().clock.empty()) return true;
  battle.lane().waits = Lane::Waits::quiet;
  return false;
}

/// The battle stops here until a command comes; for good, if it is over.
bool come_to_rest(Context& battle, Outcome outcome) {
  battle.edit().outcome = outcome;
  battle.edit().computer_answers = 0;
  battle.lane().waits = Lane::Waits::command;
  if (outcome != Outcome::playing) battle.emit(events::BattleEnded{outcome});
  return false;
}

/// Puts right what auras, or a cast that was dropped, left behind.
void tidy(Context& battle) {
  State& state = battle.edit();
  std::erase_if(state.states,
                [&](const Holding& held) { return battle.unit(UnitId(held.holder)).is_dead(); });
  if (!battle.rules().uses.modified_caps) return;
  try {
    for (const UnitId unit : state.on_board) keep_under_caps(battle, unit);
  } catch (const Fault& fault) {
    battle.report(fault);
  }
}

/// A carrier's burial is lost if its cast is dropped. Says whether there was such a one.
bool bury_stranded_passengers(Context& battle) {
  for (const Ride& ride : battle.state().rides)
    if (battle.unit(ride.carrier).is_dead()) return battle.insert(Bury{ride.carrier}), true;
  return false;
}

/// What the steps of the main lane have in common.
struct MainLaneStep {
  static bool is_sound(const StepSite& site) { return site.cast == nullptr; }
};

/// Waits for real time to run out, and ends the battle if it is decided.
struct JudgeOutcome : MainLaneStep {
  static constexpr std::string_view name = "judge";

  bool operator()(Context& battle) const {
    if (!await_quiet(battle)) return false;
    if (bury_stranded_passengers(battle)) return false;
    tidy(battle);
    if (judges_sight(battle) && judge_sight(battle)) return false;
    // A side in fog cannot tell how the battle stands.
    if (battle.state().known_to && battle.rules().fog) return true;
    const std::optional<Outcome> outcome = judge(battle);
    return outcome && (outcome == Outcome::playing || come_to_rest(battle, *outcome));
  }
};

/// Commands insert their steps before this one, and `end` takes it away.
struct AwaitCommand : MainLaneStep {
  static constexpr std::string_view name = "await-command";

  bool operator()(Context& battle) const {
    if (!JudgeOutcome{}(battle)) return false;
    if (!has_turn_ended(battle)) return come_to_rest(battle, Outcome::playing);
    // What follows is no part of the command, and so cannot refuse it.
    battle.edit().refusable = false;
    battle.scratch().ended_turn = true;
    battle.scratch().only_walking = false;
    return true;
  }
};

/// Runs the timers that are due, each when the one before has played out.
struct RunTimers : MainLaneStep {
  static constexpr std::string_view name = "timers";
  bool closing = false;

  bool operator()(Context& battle) const {
    State& state = battle.edit();
    if (state.calendar.empty() || state.calendar.front().due > present_moment(state, closing))
      return true;
    if (await_quiet(battle)) battle.fire_timer();
    return false;
  }
  void fields(auto& visit) { visit("closing", closing); }
};

struct Herald : MainLaneStep {
  static constexpr std::string_view name = "herald";
  Happening event{};

  bool operator()(Context& battle) const { return announce_to_all(battle, event), true; }
  void fields(auto& visit) { visit("event", event); }
};

/// Fires an event for each of the active team's units that is there when it begins.
struct EachUnit : MainLaneStep {
  static constexpr std::string_view name = "each-unit";
  Happening event{};

  bool operator()(Context& battle) const {
    for (const UnitId unit : battle.state().on_board)
      if (battle.may_act(unit)) battle.insert(OneUnit{.event = event}, {{}, unit});
    return true;
  }
  void fields(auto& visit) { visit("event", event); }

  struct OneUnit : MainLaneStep {
    static constexpr std::string_view name = "one-unit";
    Happening event{};

    bool operator()(Context& battle) const {
      const UnitId unit = battle.scope().target;
      if (battle.alive(unit)) announce(battle, about(battle, event, unit));
      return true;
    }
    void fields(auto& visit) { visit("event", event); }
  };
};

struct End : MainLaneStep {
  static constexpr std::string_view name = "end";
  bool run = false;

  bool operator()(Context& battle);
  void fields(auto& visit) { visit("run", run); }
};

struct Start : MainLaneStep {
  static constexpr std::string_view name = "start";

  bool operator()(Context& battle) const {
    battle.edit().phase = 0;
    battle.emit(events::RoundStarted{battle.state().round});
    if (battle.state().round == 1) battle.insert(Herald{.event = Happening::battle_start});
    battle.insert(Herald{.event = Happening::round_start});
    battle.insert(RunTimers{});
    battle.insert(JudgeOutcome{});
    insert_turns(battle);
    battle.insert(End{});
    return true;
  }
};

bool End::operator()(Context& battle) {
  State& state = battle.edit();
  if (!std::exchange(run, true)) {
    close_phase(battle);
    state.phase = static_cast<std::int16_t>(battle.rules().teams.size() + 1);
    if (battle.rules().turns) count_turn(battle.rules(), state, {});
    battle.insert(Herald{.event = Happening::round_end});
    battle.insert(RunTimers{});
    battle.insert(JudgeOutcome{});
    return false;
  }
  if (state.round >= battle.rules().max_rounds) return come_to_rest(battle, call_a_draw(battle));
  if (battle.scratch().stages_passed > limits::stages) {
    battle.report(
        {battle.rules().turns ? battle.rules().turns->where : Location(),
         "over the limit of 100,000 rounds and turns in which nobody is asked for a command",
         true});
    return come_to_rest(battle, call_a_draw(battle));
  }
  ++state.round;
  battle.insert(Start{});
  return true;
}

}  // namespace

Step opening_step(const Rules& rules) {
  return rules.uses.muster ? Step::of(Muster{}) : Step::of(Start{});
}

bool is_opening_step(const Step& step) { return step.is<Start>() || step.is<Muster>(); }

void insert_first_round(Context& battle) { battle.insert(Start{}); }

void close_phase(Context& battle) {
  if (battle.rules().fog) note_phase_end(battle);
  battle.edit().active = {};
  battle.edit().turn_is_ending = false;
  ++battle.scratch().stages_passed;
}

void insert_idle_phase(Context& battle) {
  battle.insert(RunTimers{});
  battle.insert(RunTimers{.closing = true});
  battle.insert(JudgeOutcome{});
}

void insert_phase_stages(Context& battle) {
  if (is_heard(battle, Happening::phase_start))
    battle.insert(Herald{.event = Happening::phase_start});
  if (is_heard(battle, Happening::turn_start))
    battle.insert(EachUnit{.event = Happening::turn_start});
  battle.insert(RunTimers{});
  battle.insert(AwaitCommand{});
  if (is_heard(battle, Happening::turn_end)) battle.insert(EachUnit{.event = Happening::turn_end});
  battle.insert(RunTimers{.closing = true});
  battle.insert(JudgeOutcome{});
}

bool ends_with_round(const StepQueue<Step>& queue) {
  return !queue.empty() && std::prev(queue.end())->is<End>();
}

bool holds_rest_of_round(const StepQueue<Step>& queue) {
  if (queue.size() < 2 || !queue.front().is<AwaitCommand>()) return false;
  const auto last = std::prev(queue.end());
  const End* const end = last->as<End>();
  return end != nullptr && !end->run &&
         std::all_of(std::next(queue.begin()), last, [](const Step& step) {
           const EachUnit* const each = step.as<EachUnit>();
           return step.is<RunTimers>() || step.is<JudgeOutcome>() || step.is<Phase>() ||
                  step.is<NextTurn>() || (each != nullptr && each->event == Happening::turn_end);
         });
}

void add_stage_steps(Registry& registry) {
  registry.add_steps<Start, Phase, End, JudgeOutcome, AwaitCommand, RunTimers, Herald, EachUnit,
                     EachUnit::OneUnit>();
}

}  // namespace gridstep
