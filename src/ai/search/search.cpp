#include "ai/search/search.hpp"

#include <algorithm>

namespace gridstep::ai {
namespace {

constexpr Effort search_effort = 400'000;
constexpr int rounds_ahead = 2;
/// Two careful sides would wait for each other for ever, so in every so many rounds a team that
/// is not yet fighting just advances.
constexpr int bold_round = 4;

class Lookahead {
 public:
  Lookahead(const Battle& battle, std::span<const UnitId> units, const PhaseNotes& notes)
      : battle_(battle), units_(units), notes_(notes), tools_(battle, notes), sandbox_(battle) {}

  TeamOrders best_orders() {
    best_ = play_out({});
    const bool bold = battle_.state().round % bold_round == 0 && !best_.strikes;
    if (bold || effort() > search_effort / 4) return {};
    must_hurt_ = best_.hurts_in_the_end;
    std::vector<std::vector<UnitOrder>> orders;
    for (const UnitId unit : units_)
      if (has_time()) orders.push_back(orders_for(tools_, unit));

    // Holding back is often good only if everybody does.
    TeamOrders hold;
    for (const std::vector<UnitOrder>& choices : orders)
      hold.push_back(*std::ranges::find(choices, false, &UnitOrder::fights));
    consider(hold);
    for (const std::vector<UnitOrder>& choices : orders) {
      const UnitId unit = choices.front().unit;
      TeamOrders others = orders_;
      if (std::erase_if(others, [&](const UnitOrder& order) { return order.unit == unit; }) > 0)
        consider(others);
      others.emplace_back();
      for (const UnitOrder& order : choices) others.back() = order, consider(others);
    }
    return orders_;
  }

  Effort effort() const { return tools_.evaluator.effort() + sandbox_.effort() + effort_; }

 private:
  struct Rollout {
    Value value = 0;
    bool strikes = false;           ///< An enemy is hurt in this phase,
    bool hurts_in_the_end = false;  ///< or at least in the end.
  };

  bool has_time() const { return effort() < search_effort; }

  void consider(const TeamOrders& team_orders) {
    if (!has_time()) return;
    const Rollout rollout = play_out(team_orders);
    if (rollout.value > best_.value + least_gain && (rollout.hurts_in_the_end || !must_hurt_))
      best_ = rollout, orders_ = team_orders;
  }

  Rollout play_out(const TeamOrders& team_orders) {
    Rollout rollout;
    const Value first = play_out(team_orders, 1, rollout);
    rollout.value = sandbox_.rolled() ? (first + play_out(team_orders, 2, rollout)) / 2 : first;
    return rollout;
  }

  Value play_out(const TeamOrders& team_orders, int sample, Rollout& rollout) {
    const TeamId team = battle_.query().active_team();
    const Utility& utility = tools_.evaluator.utility();
    sandbox_.load(battle_, sample);
    run(team_orders);
    rollout.strikes |= enemy_is_hurt();
    // What comes sooner is surer, and a win now is better than a win later.
    Value sum = utility.value(sandbox_.state()) / 8;
    sandbox_.offer(Command::end());
    const auto phases = static_cast<int>(std::ranges::count_if(
        battle_.rules().teams, [](const Team& other) { return other.control != Control::none; }));
    for (int round = 0; round < rounds_ahead; ++round) {
      sandbox_.play_phases(round == 0 ? phases - 1 : phases, team);
      sum += utility.value(sandbox_.state()) * (round + 1);
    }
    rollout.hurts_in_the_end |= enemy_is_hurt() || sandbox_.battle().over();
    return sum;
  }

  void run(const TeamOrders& team_orders) {
    const auto notes = std::make_shared<PhaseNotes>(notes_);
    notes->effort = 0;
    OrderRunner runner(team_orders, notes);
    std::vector<UnitId> living(units_.begin(), units_.end());
    while (!sandbox_.battle().over() && notes->effort < search_effort) {
      std::erase_if(living, [&](UnitId unit) { return !sandbox_.query().alive(unit); });
      const std::optional<Command> command = runner.next(sandbox_.battle(), living);
      if (!command) break;
      sandbox_.offer(*command);
    }
    effort_ += notes->effort;
  }

  bool enemy_is_hurt() const {
    const Utility& utility = tools_.evaluator.utility();
    for (const UnitId id : battle_.state().units.ids())
      if (utility.weight_of(battle_.state(), id) < 0 &&
          utility.value(sandbox_.state(), id) > utility.value(battle_.state(), id))
        return true;
    return false;
  }

  const Battle& battle_;
  std::span<const UnitId> units_;
  const PhaseNotes& notes_;
  PlanningTools tools_;
  Sandbox sandbox_;
  Effort effort_ = 0;
  TeamOrders orders_;
  Rollout best_;
  bool must_hurt_ = false;  ///< Or it would wait for ever before a guard.
};

/// Whether a battle is small enough for several looks ahead.
bool is_small_enough(const State& state) {
  constexpr Effort trials_for_each_unit = 400;
  const auto living = std::ranges::count(state.units, true, &Unit::alive);
  return living * trials_for_each_unit * trial_effort(state) < search_effort;
}

}  // namespace

std::optional<Command> SearchPlayer::next(const Battle& battle, std::span<const UnitId> units) {
  if (!runner_) {
    TeamOrders team_orders;
    if (!notes_->in_look_ahead && is_small_enough(battle.state())) {
      Lookahead lookahead(battle, units, *notes_);
      team_orders = lookahead.best_orders();
      notes_->effort += lookahead.effort();
    }
    runner_.emplace(std::move(team_orders), notes_);
  }
  return runner_->next(battle, units);
}

}  // namespace gridstep::ai
