#include "ai/candidates/candidates.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

#include "ai/candidates/aims.hpp"
#include "ai/candidates/outlook.hpp"
#include "ai/evaluation/places.hpp"
#include "play/trial/threats/kit.hpp"

namespace gridstep::ai {
namespace {

/// However little effort is left, so many uses of each ability are tried.
constexpr int fewest_tries = 3;
/// Aims at nothing in particular are given up after so many in a row that gained nothing.
constexpr int most_fruitless = 4;
/// A stance that strikes back is worth so many steps in fog.
constexpr int steps_for_watch = 2;
constexpr std::size_t most_answers = 16, uses_refined = 2, most_holds = 8;

class TurnFinder {
 public:
  TurnFinder(Survey& survey, const Battle& position, Entity actor, Thoroughness thoroughness)
      : survey_(survey),
        meter_(survey.appraiser.meter()),
        position_(position),
        battle_(position.query()),
        actor_(actor),
        unit_(battle_.may_act(actor.unit()) ? actor.unit() : UnitId()),
        thoroughness_(thoroughness),
        trials_(survey.appraiser, position, thoroughness.samples) {}

  Sliced<std::vector<Turn>> find_answers() {
    const Effort deadline = meter_.effort + thoroughness_.effort;
    const std::vector<Command> answers = legal_answers(battle_);
    // Strides that share no factor with the count go through all of them, spread evenly.
    std::size_t stride = 1 + answers.size() / most_answers;
    while (std::gcd(stride, answers.size()) > 1) ++stride;
    for (std::size_t at = 0; at < answers.size() && (at < most_answers || meter_.effort < deadline);
         ++at) {
      add({answers[at * stride % answers.size()]});
      co_yield meter_.lap();
    }
    co_return std::move(turns_);
  }

  Sliced<std::vector<Turn>> find_turns() {
    if (unit_) {
      outlook_.emplace(survey_, position_, unit_, trials_);
      co_await outlook_->look_round(routes_, meter_.effort + thoroughness_.effort / 2);
      stands_ = outlook_->stands();
    } else {
      stands_ = {{nowhere, 0}};
    }
    turns_.push_back({.cell = unit_ ? battle_.unit(unit_).cell : nowhere});
    if (unit_) outlook_->rate(turns_.back(), false);
    if (unit_ && thoroughness_.may_only_walk) co_await add_walks();

    std::vector<AbilityId> abilities = battle_.abilities_of(actor_);
    std::erase_if(abilities, [&](AbilityId id) {
      const Refusal refusal = battle_.check_ability(actor_, id).refusal;
      return refusal == Refusal::no_actions || refusal == Refusal::cooling_down ||
             refusal == Refusal::busy;
    });
    const Effort deadline = meter_.effort + thoroughness_.effort;
    for (std::ptrdiff_t left = std::ssize(abilities); left > 0; --left)
      co_await add_uses(abilities[left - 1], (deadline - meter_.effort) / left);
    if (unit_ && battle_.check(Command::cancel(unit_))) add({Command::cancel(unit_)});
    if (unit_) add_withdrawals();
    co_return std::move(turns_);
  }

 private:
  std::vector<Command> walk_to(Destination stand) const {
    if (stand.cost == 0) return {};
    return {routes_.move_to(battle_, *routes_.find(stand.cell))};
  }

  /// Gives the new turn, or null if it cannot be taken.
  const Turn* add(std::vector<Command> commands) {
    // One that is only guessed at may be walked up to, but not aimed at.
    if (survey_.observed && commands.front().verb == Command::Verb::use &&
        !survey_.observed->query().check(commands.front()))
      return nullptr;
    Turn turn{std::move(commands)};
    if (!trials_.weigh(position_, actor_, turn) || !keeps_within_caps()) return nullptr;
    if (outlook_) outlook_->rate(turn, trials_.has_waited());
    // A command must be worth something, or it would be given for nothing.
    if (turn.use() != nullptr) {
      const Value stance = stance_worth(turn);
      turn.effect += stance > 0 ? stance : -survey_.appraiser.utility().hp_worth() / 4 - 1;
    }
    turns_.push_back(std::move(turn));
    return &turns_.back();
  }

  /// In fog, no play-out knows of all who may come. So a state that a unit takes on for free, and
  /// that forbids nothing, is presumed to be of some use against them, and of more if it strikes
  /// back.
  Value stance_worth(const Turn& turn) const {
    const Rules& rules = battle_.rules();
    if (!unit_ || !is_in_fog(battle_) || !rules.abilities[turn.use()->ability].costs.empty())
      return 0;
    const auto harms = [&](const Trigger& each) {
      return rules.nodes[each.effects].tree_may.has(May::harm);
    };
    const Holdings &before = battle_.state().states, &after = trials_.outcome().state().states;
    if (after.of(unit_.index).size() <= before.of(unit_.index).size()) return 0;
    for (const Holding& held : after.of(unit_.index)) {
      const Traits& traits = rules.states[held.state].traits;
      if (held.source == unit_ && before.find(held.holder, held.state) == nullptr &&
          traits.bans.empty())
        return step_worth * (std::ranges::any_of(traits.triggers, harms) ? steps_for_watch : 1);
    }
    return 0;
  }

  bool keeps_within_caps() const {
    const Query after = trials_.outcome().query();
    return std::ranges::all_of(after.state().slot_uses, [&](const SlotUse& use) {
      return std::ranges::count(battle_.state().slot_uses, use) > 0 ||
             survey_.notes.allows(after, use.attacker, use.defender);
    });
  }

  /// The best cells, and the best of each kind of ground, the safest and the nearest.
  Sliced<> add_walks() {
    std::set<std::uint64_t> grounds;
    std::size_t count = 0;
    Value safest = std::numeric_limits<Value>::min();
    int nearest = std::numeric_limits<int>::max();
    for (const Destination& stand : stands_) {
      if (stand.cost == 0) continue;
      const Value danger = outlook_->danger_at(stand.cell);
      const bool is_new_ground = grounds.insert(ground_of(battle_, stand.cell)).second;
      const bool is_nearest = stand.cost < nearest && survey_.plan.of(unit_) != nullptr;
      // Where nothing threatens, the first guess is as good as a play-out.
      const bool is_wanted = count < (danger < 0 ? thoroughness_.walks : 2);
      if (!is_wanted && !is_new_ground && !is_nearest && danger <= safest) continue;
      safest = std::max(safest, danger);
      nearest = std::min(nearest, stand.cost);
      ++count;
      add(walk_to(stand));
      co_yield meter_.lap();
    }
  }

  Sliced<> add_uses(AbilityId ability, Effort allowance) {
    const Effort deadline = meter_.effort + allowance;
    const std::size_t first = turns_.size();
    const std::vector<Option> options = list_options(
        survey_.appraiser, position_, actor_, ability, stands_,
        [&](Cell cell) { return outlook_ ? outlook_->progress_at(cell) : -gap_to_prey(cell); });
    int tries = 0, fruitless = 0;
    for (const Option& option : options) {
      if (meter_.spent() || (tries >= fewest_tries && meter_.effort >= deadline)) break;
      if (!option.is_pointed && fruitless >= most_fruitless) continue;
      ++tries;
      std::vector<Command> commands = walk_to(stands_[option.stand]);
      commands.push_back(option.use);
      const bool gains = add_with_answers(std::move(commands));
      if (!option.is_pointed) fruitless = gains ? 0 : fruitless + 1;
      co_yield meter_.lap();
    }
    co_await refine(ability, first);
  }

  /// If the use asks its own side something, each answer makes a turn of its own. Says whether any
  /// gained anything.
  bool add_with_answers(std::vector<Command> commands) {
    const auto gains = [&](const Turn* turn) {
      return turn != nullptr && turn->certain() > turns_.front().certain();
    };
    std::vector<Command> answers;
    if (may(battle_.rules(), commands.back().ability, May::ask)) {
      Trial trial(position_, meter_);
      const auto is_taken = [&](const Command& each) { return trial.give(each, Answers::none); };
      if (std::ranges::all_of(commands, is_taken) && trial.state().question &&
          trial.state().question.team == survey_.appraiser.team())
        answers = legal_answers(trial.query());
      std::erase(answers, Command::choose());
    }
    if (answers.empty() || answers.size() > most_answers) return gains(add(std::move(commands)));
    bool any_gains = false;
    commands.emplace_back();
    for (const Command& answer : answers) {
      commands.back() = answer;
      any_gains |= gains(add(commands));
    }
    return any_gains;
  }

  /// Lengthens the best spells a link at a time, and tries other lengths of hold.
  Sliced<> refine(AbilityId ability, std::size_t first) {
    const Composer& composer = battle_.rules().abilities[ability].composer;
    const std::vector<std::int32_t>& holds =
        survey_.appraiser.analysis().hold_lengths(ability).millis;
    const std::vector<Recipe> links =
        composer ? battle_.recipes(ability, 1) : std::vector<Recipe>();
    for (int length = 1; length <= std::max(composer.links, 1) && first < turns_.size(); ++length) {
      const bool is_last = length >= composer.links;
      if (is_last && holds.empty()) break;
      std::vector<Turn> best(turns_.begin() + first, turns_.end());
      std::ranges::stable_sort(best, std::greater<>(), &Turn::worth);
      best.resize(std::min(best.size(), uses_refined));
      if (!is_last || holds.empty()) first = turns_.size();
      for (const Turn& turn : best)
        for (std::size_t way = 0;
             way < (is_last ? std::min(holds.size(), most_holds) : links.size()); ++way) {
          std::vector<Command> commands = turn.commands;
          Command& use = commands[turn.use() - turn.commands.data()];
          if (is_last)
            use.hold = holds[way * holds.size() / std::min(holds.size(), most_holds)];
          else
            use.recipe.push_back(links[way].front());
          add(std::move(commands));
          co_yield meter_.lap();
        }
    }
  }

  /// The best uses again, each with a walk afterwards to a better cell, if there is one.
  void add_withdrawals() {
    const Value safest = std::ranges::max(turns_, {}, &Turn::reply).reply;
    std::vector<Turn> best;
    std::ranges::copy_if(turns_, std::back_inserter(best), [&](const Turn& turn) {
      return turn.use() != nullptr && turn.cell != nowhere && turn.reply < safest;
    });
    std::ranges::stable_sort(best, std::greater<>(), &Turn::effect);
    best.resize(std::min(best.size(), uses_refined));
    for (Turn& turn : best) {
      Trial trial(position_, meter_, TrialDice::even(0));
      const Query after = trial.query();
      if (!play_turn(survey_.appraiser, trial, turn.commands) || !after.may_act(unit_) ||
          trial.battle().ended_turn() || free_moves(after, unit_) == 0)
        continue;
      Routes onward;
      survey_.tolls.explore(trial.battle(), unit_, free_moves(after, unit_), onward);
      const Routes::Stop& stop =
          *std::ranges::max_element(onward.stops(), {}, [&](const Routes::Stop& each) {
            return after.unit_in_way(unit_, each.cell) ? -victory
                                                       : outlook_->guess_at(each.cell) - each.harm;
          });
      if (stop.cost == 0) continue;
      turn.commands.push_back(onward.move_to(after, stop));
      add(std::move(turn.commands));
    }
  }

  int gap_to_prey(Cell cell) const {
    return gap_to_nearest(battle_, cell, [&](UnitId id) {
      return survey_.appraiser.utility().weight_of(battle_, id) < 0;
    });
  }

  Survey& survey_;
  Meter& meter_;
  const Battle& position_;
  Query battle_;
  Entity actor_;
  UnitId unit_;  ///< The actor, if it is a unit that can take commands.
  Thoroughness thoroughness_;
  TurnTrials trials_;
  std::optional<Outlook> outlook_;
  Routes routes_;
  std::vector<Destination> stands_;
  std::vector<Turn> turns_;
};

}  // namespace

Sliced<std::vector<Turn>> candidates(Survey& survey, const Battle& position, Entity actor,
                                     Thoroughness thoroughness) {
  TurnFinder finder(survey, position, actor, thoroughness);
  if (position.state().question) co_return co_await finder.find_answers();
  co_return co_await finder.find_turns();
}

}  // namespace gridstep::ai
