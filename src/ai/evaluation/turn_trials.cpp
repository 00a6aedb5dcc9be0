#include "ai/evaluation/turn_trials.hpp"

#include <algorithm>

#include "play/computer/computer_phase.hpp"
#include "play/trial/threats/kit.hpp"

namespace gridstep::ai {
namespace {

/// What a gain keeps of its worth for each round that it must be waited for.
constexpr int percent_after_a_round = 80;
constexpr int rounds_for_pending = 3, rounds_for_income = 2;
/// Of a slow blow at a cell, so much is expected to miss those who can walk away.
constexpr int percent_dodged = 70;
/// An income goes on for so many times as long as it is watched.
constexpr int income_lasts = 3;
/// Means are worth collecting, though spending them must seem nearly free.
constexpr int percent_of_earnings = 40;
/// What goes on one recruit is not there for the next.
constexpr int percent_of_price = 80;
/// A use that gains less than this has done nothing yet, and is tried up to so many times more.
constexpr Value fruit = life / 16;
constexpr int most_repeats = 12;
/// So many answers to each of so many questions in a row are compared. The rest are declined.
constexpr std::size_t most_answers = 12;
constexpr int questions_compared = 2, most_questions = 32;

void close_questions(Appraiser& appraiser, Trial& trial, int compared) {
  for (int asked = 0; trial.state().question && compared == 0; ++asked)
    if (asked == most_questions || !trial.give(legal_answers(trial.query()).front(), Answers::none))
      return;
  if (!trial.state().question) return;
  const std::vector<Command> answers = legal_answers(trial.query());
  const auto& teams = trial.battle().rules().teams;
  const int sign = teams[trial.state().question.team].side == teams[appraiser.team()].side ? 1 : -1;
  const Battle asking = trial.battle();
  const TrialDice dice = trial.dice();
  std::optional<Battle> best;
  Value best_worth = 0;
  for (std::size_t at = 0; at < answers.size(); at += 1 + answers.size() / (most_answers + 1)) {
    trial.load(asking, dice);
    if (!trial.give(answers[at], Answers::none)) continue;
    close_questions(appraiser, trial, appraiser.meter().spent() ? 0 : compared - 1);
    if (const Value worth = sign * appraiser.worth(trial.battle()); !best || worth > best_worth)
      best = trial.battle(), best_worth = worth;
  }
  trial.load(best.value_or(asking), trial.dice());
}

bool have_same_stats(const Query& before, const Query& after) {
  const Rules& rules = before.rules();
  const StatRows &then = before.state().stats, &now = after.state().stats;
  if (then.size() != now.size()) return false;
  for (auto at = then.begin(); at != then.end(); ++at) {
    at = std::mismatch(at, then.end(), now.begin() + (at - then.begin())).first;
    if (at == then.end()) break;
    const StatId stat((at - then.begin()) % std::ssize(rules.stats));
    const UnitId unit((at - then.begin()) / std::ssize(rules.stats));
    const bool comes_and_goes = (stat == stats::hp && before.side_of(unit)) ||
                                stat == rules.readiness_stat ||
                                stat == before.type_of(unit).move_spends;
    if (!comes_and_goes) return false;
  }
  return true;
}

/// Whether something has changed that stays changed, besides the fighters' hp and places, and who
/// holds what.
bool has_lasting_change(const Query& before, const Query& after) {
  const State &then = before.state(), &now = after.state();
  const auto same = [](const auto& a, const auto& b, auto member) {
    return std::ranges::equal(a, b, {}, member, member);
  };
  return then.vars != now.vars || then.team_stats != now.team_stats ||
         then.item_stats != now.item_stats || then.edges != now.edges ||
         !same(then.cell_stats, now.cell_stats, &CellStat::value) ||
         !same(then.owners, now.owners, &CellOwner::team) ||
         !same(then.heights, now.heights, &HeightChange::height) ||
         !same(then.marks, now.marks, &Holding::holder) || !have_same_stats(before, after) ||
         !same(then.tiles, now.tiles, &Tile::terrain);
}

bool have_items_moved(const Query& before, const Query& after) {
  return !std::ranges::equal(before.state().items, after.state().items, {}, &Item::place,
                             &Item::place);
}

/// Whether all is as it was, but for the actor's own walk and for items that changed hands.
bool is_unchanged(const Query& before, const Query& after, UnitId actor) {
  const State &then = before.state(), &now = after.state();
  const auto is_same = [&](UnitId id) {
    const Unit &was = then.units[id], &is = now.units[id];
    return was.actions_spent == is.actions_spent && was.moves_spent <= is.moves_spent &&
           (id == actor || (was.cell == is.cell && was.facing == is.facing));
  };
  const auto is_held_alike = [](const Holding& was, const Holding& is) {
    return was.holder == is.holder && was.state == is.state && was.stacks == is.stacks;
  };
  return then.on_board == now.on_board && then.active == now.active && then.phase == now.phase &&
         then.outcome == now.outcome && then.stats == now.stats &&
         std::ranges::all_of(then.on_board, is_same) &&
         std::ranges::equal(then.states, now.states, is_held_alike) &&
         (have_items_moved(before, after) ||
          std::ranges::equal(then.items, now.items, {}, &Item::equipped, &Item::equipped)) &&
         !has_left_pending(before, after) && !has_lasting_change(before, after);
}

bool has_struck(const Appraiser& appraiser, const Query& before, const Query& after) {
  return std::ranges::any_of(before.state().on_board, [&](UnitId id) {
    return appraiser.utility().weight_of(before, id) < 0 &&
           (!after.alive(id) || after.base_stat(id, stats::hp) < before.base_stat(id, stats::hp));
  });
}

}  // namespace

bool play_turn(Appraiser& appraiser, Trial& trial, std::span<const Command> commands) {
  bool has_used = false;
  for (const Command& command : commands) {
    const bool answers = command.verb == Command::Verb::choose;
    if (!answers) close_questions(appraiser, trial, questions_compared);
    // With other dice, what follows a use may no longer be called for.
    if (has_used && !trial.query().check(command)) continue;
    if (!trial.give(command, Answers::none)) return false;
    has_used |= command.verb == Command::Verb::use;
  }
  close_questions(appraiser, trial, questions_compared);
  return !trial.battle().ran_away();
}

TurnTrials::TurnTrials(Appraiser& appraiser, const Battle& position, int samples)
    : appraiser_(appraiser),
      position_(position),
      samples_(samples),
      trial_(position, appraiser.meter()),
      ahead_(position, appraiser.meter()) {}

Value TurnTrials::gain_of(const Battle& after, Value worth_before) {
  return appraiser_.worth(after) - worth_before + (openings ? openings(after) : 0);
}

bool TurnTrials::weigh(const Battle& from, Entity actor, Turn& turn) {
  has_waited_ = false;
  if (!worth_) worth_ = appraiser_.worth(position_);
  const Value worth_before = &from == &position_ ? *worth_ : appraiser_.worth(from);
  const Query before = from.query(), after = trial_.query();
  turn.effect = 0;
  turn.strikes = false;
  Value gain = 0;
  int runs = 0;
  bool is_refused = false;
  const auto run = [&](const TrialDice& dice) -> const TrialDice& {
    // The way that is kept is the first, in which chances succeed.
    Trial& trial = runs++ == 0 ? trial_ : ahead_;
    trial.load(from, dice);
    const bool is_taken = !is_refused && play_turn(appraiser_, trial, turn.commands);
    is_refused |= !is_taken && runs == 1;
    gain = is_taken ? gain_of(trial.battle(), worth_before) : 0;
    turn.strikes |= is_taken && has_struck(appraiser_, before, trial.query());
    return trial.dice();
  };
  for_each_way(samples_, run, [&](std::int64_t share) { turn.effect += share_of(gain, share); });
  // A use that does nothing would get the credit for whatever a play-out did next.
  const bool may_be_idle = runs == 1 && turn.use() != nullptr && turn.effect <= 0;
  if (is_refused || (may_be_idle && is_unchanged(before, after, actor.unit()))) return false;
  const Utility& utility = appraiser_.utility();
  const Value earned = utility.of_treasuries(after) - utility.of_treasuries(before);
  if (earned > 0)
    turn.effect += percent_of(earned, percent_of_earnings);
  else if (after.state().units.size() > before.state().units.size())
    turn.effect -=
        std::min(percent_of(-earned, percent_of_price), std::max<Value>(turn.effect, 0) * 3 / 4);
  turn.later = turn.follow_up = turn.reply = 0;
  turn.cell = after.alive(actor.unit()) ? after.unit(actor.unit()).cell : nowhere;

  const Command* const use = turn.use();
  const bool is_pending = has_left_pending(before, after);
  const bool lasts =
      !turn.strikes && (has_lasting_change(before, after) || have_items_moved(before, after));
  if ((is_pending || lasts) && !trial_.battle().over() && !after.question()) {
    ahead_.load(trial_.battle());
    int percent = 100;
    if (lasts && use != nullptr && actor.unit() && turn.effect < fruit)
      turn.later = persist(*use, percent);
    const int rounds = is_pending ? rounds_for_pending
                                  : (appraiser_.analysis().hears_time() ? rounds_for_income : 0);
    const Aftermath aftermath = pass_rounds(rounds, percent);
    has_waited_ = rounds > 0 && percent == 100;
    (has_waited_ ? turn.reply : turn.later) += aftermath.soon;
    turn.later += aftermath.later;
    if (use != nullptr && use->cell != nowhere &&
        count_pending_casts(after.state()) > count_pending_casts(before.state()))
      turn.later -= percent_of(aftermath.avoidable, percent_dodged);
    turn.strikes |= is_pending && use != nullptr && is_attack(from.rules(), use->ability) &&
                    aftermath.soon + aftermath.later > 0;
  }
  const bool is_careful = actor.unit() && caution_of(before, actor.unit()) > usual_caution;
  if (turn.strikes && !is_careful) turn.effect += zeal;
  return true;
}

/// Gives a use again and again on `ahead_`, turn after turn, until it bears fruit.
Value TurnTrials::persist(const Command& use, int& percent) {
  const Value first = appraiser_.worth(ahead_.battle());
  for (int repeats = 0, kept = 100; repeats < most_repeats && !appraiser_.meter().spent();
       ++repeats) {
    const Battle before = ahead_.battle();
    kept = static_cast<int>(percent_of(kept, percent_after_a_round));
    if (!ahead_.query().alive(use.unit)) break;
    ahead_.refresh(use.unit);
    const bool is_taken = play_turn(appraiser_, ahead_, std::span(&use, 1));
    if (!is_taken) {
      ahead_.load(before);
      break;
    }
    const Value gain = gain_of(ahead_.battle(), first);
    const bool goes_on = has_lasting_change(before.query(), ahead_.query()) ||
                         have_items_moved(before.query(), ahead_.query());
    if (!goes_on && gain <= 0) break;
    percent = kept;
    if (gain >= fruit || !goes_on) return percent_of(std::min(gain, foreseen_victory), kept);
  }
  return 0;
}

Value TurnTrials::prospects(const Battle& battle) {
  const Utility& utility = appraiser_.utility();
  return utility.of_goals(battle.query()) + income_lasts * utility.of_treasuries(battle.query());
}

TurnTrials::Aftermath TurnTrials::wait(const Battle& after, int rounds) {
  ahead_.load(after);
  return pass_rounds(rounds, 100);
}

/// From `ahead_`, where a gain is worth that percentage.
TurnTrials::Aftermath TurnTrials::pass_rounds(int rounds, int percent) {
  const auto stock = [&](const Battle& battle) {
    const Query query = battle.query();
    Aftermath worth{appraiser_.material(query), prospects(battle)};
    for (const UnitId id : battle.state().on_board)
      if (query.base_stat(id, stats::move) > 0)
        worth.avoidable += std::min<Value>(appraiser_.utility().of_unit(query, id), 0);
    return worth;
  };
  const auto pass = [&](Trial& trial) {
    const Aftermath before = stock(trial.battle());
    trial.pass_rounds(1);
    const Aftermath after = stock(trial.battle());
    return Aftermath{after.soon - before.soon, after.later - before.later,
                     after.avoidable - before.avoidable};
  };
  Aftermath sum;
  for (int round = 0; round < rounds; ++round) {
    if (!quiet_) quiet_.emplace(position_, appraiser_.meter()).answer_questions();
    if (round == std::ssize(quiet_rounds_)) quiet_rounds_.push_back(pass(*quiet_));
    const Aftermath change = pass(ahead_);
    (round == 0 ? sum.soon : sum.later) +=
        percent_of(change.soon - quiet_rounds_[round].soon, percent);
    sum.avoidable += percent_of(change.avoidable - quiet_rounds_[round].avoidable, percent);
    percent = static_cast<int>(percent_of(percent, percent_after_a_round));
    sum.later += percent_of(change.later - quiet_rounds_[round].later, percent);
  }
  return sum;
}

}  // namespace gridstep::ai
