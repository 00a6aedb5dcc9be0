#include "ai/search/search.hpp"

#include <algorithm>
#include <utility>

#include "ai/search/play_out.hpp"

namespace gridstep::ai {
namespace {

/// Under a second.
constexpr Effort search_effort = 600'000;
/// With dice, each look ahead is made so many times, as far as the effort allows.
constexpr int fewest_samples = 2, most_samples = 8;
/// The middling rolls come first.
constexpr int sample_order[most_samples] = {1, 2, 0, 3, 5, 6, 4, 7};
/// A unit has about so many orders, and each is looked into about twice.
constexpr Effort looks_for_each_unit = 24;
/// Two careful sides would wait for each other for ever, so in every so many rounds a team that
/// is not yet fighting plays as a tactician.
constexpr int bold_round = 3;
/// A phase costs about so many trials for each unit, and a battle must allow a few.
constexpr Effort trials_for_each_unit = 600;

bool is_small_enough(const State& state) {
  const auto living = std::ranges::count(state.units, true, &Unit::alive);
  return living * trials_for_each_unit * trial_effort(state) < search_effort;
}

/// Finds a team's best orders, a slice at a time. It is coordinate ascent: one unit's order is
/// varied while the others' stay fixed, and each set of orders is scored by the mean of some
/// play-outs. It stops at a local optimum, or when its effort is spent.
class Lookahead {
 public:
  Lookahead(const Battle& battle, std::span<const UnitId> units, PhaseNotes& notes)
      : units_(units.begin(), units.end()), notes_(notes), tools_(battle, notes) {
    begin_trial({});
  }

  Sliced<TeamOrders> best_orders() {
    co_await play_out();
    for (const UnitId unit : units_) {
      if (!may_go_on()) co_return best_orders_;
      std::vector<UnitOrder> orders = co_await orders_for(tools_, unit);
      choices_.push_back(std::move(orders));
      co_yield tools_.evaluator.lap();
    }
    if (!is_in_contact()) co_return best_orders_;
    // Holding back is often good only if everybody does.
    TeamOrders hold;
    for (const std::vector<UnitOrder>& orders : choices_) hold.push_back(orders.front());
    begin_trial(std::move(hold));
    do {
      co_await play_out();
    } while (may_go_on() && try_next());
    co_return best_orders_;
  }

 private:
  bool may_go_on() const {
    return is_worthwhile_ && tools_.evaluator.effort() < search_effort && notes_.work.runaways == 0;
  }

  /// Takes all the samples of the orders in hand, if there are any.
  Sliced<> play_out() {
    while (play_out_) {
      if (!play_out_->go_on()) end_sample();
      // Not all that fills a slice is counted on the meter.
      const Effort least = play_out_ && play_out_->is_thinking() ? slice_of_look_ahead : 0;
      co_yield std::max(tools_.evaluator.lap(), least);
    }
  }

  void begin_trial(TeamOrders orders) {
    tried_.push_back(std::move(orders));
    sum_ = {};
    samples_taken_ = 0;
    begin_sample();
  }

  void begin_sample() {
    play_out_.emplace(tools_.evaluator, notes_, units_, tried_.back(),
                      sample_order[samples_taken_]);
  }

  void end_sample() {
    const Prospect found = play_out_->prospect();
    play_out_.reset();
    sum_.value += found.value;
    sum_.strikes |= found.strikes;
    sum_.hurts_in_the_end |= found.hurts_in_the_end;
    sum_.rolled |= found.rolled;
    sum_.stops = found.stops;
    if (++samples_taken_ == 1 && tried_.size() == 1) judge_the_task();
    if (is_worthwhile_ && sum_.rolled && samples_taken_ < samples_) return begin_sample();
    sum_.value /= samples_taken_;
    // Orders that never lead to a blow are not taken, or it would wait for ever before a guard.
    if (tried_.size() > 1 && (sum_.value <= best_.value + least_gain || !sum_.hurts_in_the_end))
      return;
    best_ = sum_;
    best_orders_ = tried_.back();
    has_improved_ = true;
  }

  /// With no fight in sight, standing still always looks as good as crossing the fire.
  void judge_the_task() {
    const Effort each = tools_.evaluator.effort() + 1;
    const bool bold = tools_.evaluator.battle().state().round % bold_round == 0 && !sum_.strikes;
    is_worthwhile_ = !bold && sum_.hurts_in_the_end && each * fewest_samples < search_effort / 4;
    const Effort affordable = search_effort / (each * looks_for_each_unit * std::ssize(units_));
    samples_ = static_cast<int>(std::clamp<Effort>(affordable, fewest_samples, most_samples));
  }

  /// Some unit can act now, or could be struck where the tactician leaves it. Until then, waiting
  /// for the enemy to cross the bad ground always looks best, and a person may never do so.
  bool is_in_contact() {
    const Query battle = tools_.evaluator.query();
    for (std::size_t at = 0; at < units_.size(); ++at) {
      const UnitId unit = units_[at];
      if (std::ranges::count(choices_[at], true, &UnitOrder::fights) > 0 || best_.stops.empty())
        return true;
      tools_.threats.look_from(unit, free_moves(battle, unit));
      if (tools_.threats.at(best_.stops[unit.index]).loss > 0) return true;
    }
    return false;
  }

  /// Tries each of one unit's orders, and none, with the other units' as they are. It goes round
  /// again while that helps, since one unit's new order may make another's worth changing.
  bool try_next() {
    if (unit_ == choices_.size()) {
      if (!std::exchange(has_improved_, false)) return false;
      unit_ = 0;
    }
    TeamOrders orders = best_orders_;
    std::erase_if(orders, [&](const UnitOrder& order) { return order.unit == units_[unit_]; });
    if (order_ < choices_[unit_].size()) {
      orders.push_back(choices_[unit_][order_++]);
    } else {
      order_ = 0;
      ++unit_;
    }
    if (std::ranges::count(tried_, orders) == 0) begin_trial(std::move(orders));
    return true;
  }

  std::vector<UnitId> units_;
  PhaseNotes& notes_;
  PlanningTools tools_;
  bool is_worthwhile_ = true;
  int samples_ = fewest_samples;

  std::vector<std::vector<UnitOrder>> choices_;  ///< For each of `units_`.
  std::size_t unit_ = 0;
  std::size_t order_ = 0;
  bool has_improved_ = false;

  std::vector<TeamOrders> tried_;  ///< The last is in hand.
  std::optional<PlayOut> play_out_;
  int samples_taken_ = 0;
  Prospect sum_;

  TeamOrders best_orders_;
  Prospect best_;
};

}  // namespace

Thought SearchPlayer::think(const Battle& battle, std::span<const UnitId> units) {
  const State& state = battle.state();
  if (!runner_ && (state.question || state.deploying)) {
    if (!stand_in_) stand_in_.emplace().share(notes_);
    co_return co_await stand_in_->think(battle, units);
  }
  if (!runner_) {
    TeamOrders orders;
    if (!notes_->in_look_ahead && is_small_enough(state)) {
      Lookahead lookahead(battle, units, *notes_);
      orders = co_await lookahead.best_orders();
    }
    runner_.emplace(std::move(orders), notes_);
  }
  co_return co_await runner_->think(battle, units);
}

}  // namespace gridstep::ai
