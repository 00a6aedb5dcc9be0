#include "ai/tactician/option_rater.hpp"

#include <algorithm>
#include <tuple>

namespace gridstep::ai {
namespace {

/// So many commands are looked past, for so many friends each, on this part of the allowance each.
constexpr std::size_t most_set_ups = 8, most_gainers = 3;
constexpr Effort parts_of_allowance = 16;
/// A friend may gain by something so much further off than it can walk: about the usual range.
constexpr std::int64_t gaining_margin = 4;
/// A follow-up counts a little short, so that the direct way is taken where there is one.
constexpr Value eighths_of_follow_up = 7;
/// Less than this is the noise of sample rolls and of walking.
constexpr Value least_follow_up = life / 256;
/// The enemy may find something better to do, or be stopped by a friend who has yet to act.
constexpr Value parts_of_reply = 2;
/// An attack that is dared must stay worth more than idleness, so past this a reply only breaks
/// ties.
constexpr Value dearest_dared = life / 2;

}  // namespace

Sliced<> OptionRater::rate(OptionRequest request, UnitOptions& found) {
  request.set_ups = request.allowance > 0;
  co_await finder_.find(request, found);
  co_await add_follow_ups(request, found);
  std::erase_if(found.all, [](const UnitOption& option) {
    return option.command >= 0 && option.gain + option.follow_up <= 0;
  });
  keep_to_goals(request.unit, found);
  add_replies(request, found);
}

Sliced<> OptionRater::add_follow_ups(const OptionRequest& request, UnitOptions& found) {
  if (!request.set_ups) co_return;
  std::vector<UnitOption*> set_ups;
  for (UnitOption& option : found.all)
    if (option.prepares && !is_decisive(option.gain)) set_ups.push_back(&option);
  // Those that do nothing else have the most need of a reason.
  std::ranges::stable_sort(set_ups, {}, [](const UnitOption* option) {
    return std::tuple(option->damage > 0, !option->helped && !option->defender, -option->worth());
  });
  gains_without_.clear();
  std::vector<int> done;
  const Effort deadline = evaluator_.effort() + request.allowance / 2;
  for (UnitOption* option : set_ups) {
    if (done.size() >= most_set_ups || evaluator_.effort() >= deadline) break;
    if (std::ranges::count(done, option->command) > 0) continue;
    done.push_back(option->command);
    const Command& command = found.commands[option->command];
    const Value follow_up =
        co_await follow_up_of(command, *option, request.allowance / parts_of_allowance);
    const bool anywhere = command.ability && evaluator_.analysis().placeless(command.ability) &&
                          evaluator_.battle().rules().abilities[command.ability].actions > 0;
    for (UnitOption* other : set_ups)
      if (other == option || (anywhere && other->command == option->command))
        other->follow_up = follow_up;
  }
}

/// The friend that it helps, or else those nearest to where it is felt.
std::vector<UnitId> OptionRater::who_may_gain(const Command& command,
                                              const UnitOption& option) const {
  const Query before = evaluator_.query(), after = after_->query();
  const UnitId touched = option.helped     ? option.helped
                         : option.defender ? option.defender
                                           : command.target;
  const Cell scene = touched                   ? after.unit(touched).cell
                     : command.cell != nowhere ? command.cell
                                               : option.at.cell;
  const auto gap = [&](UnitId id) {
    return after.rules().grid.distance(scene, after.unit(id).cell);
  };
  std::vector<UnitId> gainers;
  const bool is_for_itself = option.helped == command.unit && !option.defender;
  for (const UnitId id : before.state().on_board)
    if (after.may_act(id) && before.may_act(id) && after.actions_left(id) > 0 &&
        (id == command.unit ||
         (!is_for_itself && gap(id) <= gaining_margin + after.moves_left(id))))
      gainers.push_back(id);
  std::ranges::stable_sort(gainers, {},
                           [&](UnitId id) { return std::pair(id != command.unit, gap(id)); });
  gainers.resize(std::min(gainers.size(), most_gainers));
  return gainers;
}

Sliced<Value> OptionRater::best_gain(UnitId unit, Effort allowance) {
  const OptionRequest glance{
      .unit = unit, .allowance = allowance, .is_glance = true, .has_walked = true};
  co_await next_finder_.find(glance, next_options_);
  Value best = 0;
  for (const UnitOption& option : next_options_.all)
    if (option.command >= 0)
      best = std::max(best, option.gain + std::min<Value>(option.cell_value, 0));
  co_return best;
}

/// By how much the best commands of those nearby are better after this one than without it.
Sliced<Value> OptionRater::follow_up_of(const Command& command, const UnitOption& option,
                                        Effort allowance) {
  const Battle& before = evaluator_.battle();
  if (!after_) after_.emplace(before, evaluator_.meter());
  after_->load(before, TrialDice::stratified(TrialDice::strata / 2));
  after_->walk(command.unit, option.at);
  if (!after_->give(command) || after_->battle().ended_turn() || after_->battle().over() ||
      after_->query().question())
    co_return 0;
  const std::vector<UnitId> gainers = who_may_gain(command, option);
  Value best = 0, worst = 0;
  for (const UnitId unit : gainers) {
    if (!gains_without_.contains(unit)) {
      const Value without = co_await best_gain(unit, allowance);
      gains_without_[unit] = without;
    }
    evaluator_.look_at(after_->battle());
    const Value with = co_await best_gain(unit, allowance);
    const Value change = with - gains_without_[unit];
    evaluator_.look_at(before);
    // Several may gain by the same kill, so only one counts. Only the actor must bear its own loss,
    // as the others can go first.
    best = std::max(best, change);
    if (unit == command.unit && option.damage == 0) worst = std::min<Value>(change, 0);
  }
  const Value change = best + worst;
  const Value counted = change * eighths_of_follow_up / 8;
  co_return std::abs(change) < least_follow_up ? 0 : counted;
}

/// A walk to a slot must be worth more than the same moves spent on a wish or a goal.
void OptionRater::keep_to_goals(UnitId unit, UnitOptions& found) {
  if (!evaluator_.utility().goals().place_matters_to(evaluator_.query(), unit)) return;
  Value best = 0;
  for (const Routes::Stop& stop : routes_.stops())
    best = std::max(best, evaluator_.standing(unit, stop.cell));
  std::erase_if(found.all, [&](const UnitOption& option) {
    return option.command >= 0 && option.at.cost > 0 &&
           option.gain + option.follow_up + evaluator_.standing(unit, option.at.cell) < best;
  });
}

/// A unit that acts where it stands, or not at all, can still make for the safest cell afterwards.
void OptionRater::add_replies(const OptionRequest& request, UnitOptions& found) {
  const auto walks_to_act = [](const UnitOption& option) {
    return option.command >= 0 && option.at.cost > 0;
  };
  if (std::ranges::none_of(found.all, walks_to_act)) return;
  const Query battle = evaluator_.query();
  threats_.look_from(request.unit, free_moves(battle, request.unit));
  if (threats_.empty()) return;
  EnemyReply safest = threats_.at(battle.unit(request.unit).cell);
  for (auto stop = routes_.stops().rbegin(); stop != routes_.stops().rend() && safest.loss > 0;
       ++stop) {
    if (!is_vacant(battle, request.unit, stop->cell) || stop->harm > 0) continue;
    if (const EnemyReply reply = threats_.at(stop->cell); reply.loss < safest.loss) safest = reply;
  }
  const Boldness boldness = is_precious(evaluator_, request.unit)
                                ? boldness_of(evaluator_, request.unit)
                                : Boldness::reckless;
  std::vector<UnitOption> kept;
  for (UnitOption& option : found.all) {
    if (walks_to_act(option)) {
      const EnemyReply reply =
          threats_.at(option.at.cell, option.kills ? option.defender : UnitId());
      const Value more = std::max<Value>(reply.loss - safest.loss, 0);
      if (!request.dares_all && is_too_dangerous(reply, boldness) &&
          !is_too_dangerous(safest, boldness) && option.gain + option.follow_up < more)
        continue;
      option.reply = more / parts_of_reply;
      if (option.defender && option.reply > dearest_dared)
        option.reply = dearest_dared + more / life;
    }
    kept.push_back(option);
  }
  found.all = std::move(kept);
}

}  // namespace gridstep::ai
