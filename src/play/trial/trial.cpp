#include "play/trial/trial.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "play/trial/hashing.hpp"

namespace gridstep {
namespace {

/// Past this, a trial is left with its question open.
constexpr std::size_t most_questions_closed = 32;
/// A menu that asks again and again would otherwise be tried in every order.
constexpr int most_questions_branched = 3;
/// Passing rounds is dear if it takes as long as so many simple trials.
constexpr Effort trials_in_a_dear_passing = 40;
constexpr std::size_t most_passings_kept = 8;

std::int64_t turns_in_a_round(const Query& battle) {
  std::int64_t turns = 0;
  for (const UnitId id : battle.state().on_board)
    if (battle.side_of(id)) ++turns;
  return turns;
}

}  // namespace

void Trial::load(const Battle& battle, const TrialDice& dice) {
  copy_ = battle;
  dice_ = dice;
  turns_ended_ = 0;
}

void Trial::walk(UnitId unit, Destination to) {
  edit().place(unit, to.cell);
  edit().spend_moves(unit, to.cost);
}

bool Trial::step_back(UnitId unit) {
  const Grid& grid = copy_.rules().grid;
  const Cell cell = state().units[unit].cell;
  for (const Cell direction : grid.directions()) {
    const Cell beside = grid.shifted(cell, direction);
    if (!query().fits(unit, beside)) continue;
    edit().place(unit, beside);
    if (query().check(Command::move(unit, cell))) return true;
    edit().place(unit, cell);
  }
  return false;
}

void Trial::turn(UnitId unit, Cell toward) { edit().turn(unit, toward); }

void Trial::refresh(UnitId unit) {
  edit().begin_turn(unit);
  edit().clear_cooldowns(unit);
}

Watch Trial::watch() {
  return {.events = log_ != nullptr ? &log_->events : nullptr,
          .dice = &dice_,
          .reasons = false,
          .most_work = meter_.most_work()};
}

Verdict Trial::run_on(const Watch& watch) {
  return run_while(copy_, watch, [&] {
    if (log_ != nullptr) log_->note_step(copy_, rolled());
    return !copy_.ran_away();
  });
}

bool Trial::note(const Verdict& verdict) {
  meter_.count(copy_, verdict);
  if (verdict && copy_.ended_turn()) ++turns_ended_;
  return static_cast<bool>(verdict);
}

bool Trial::give(const Command& command, Answers answers) {
  const Watch watched = watch();
  Verdict verdict = log_ != nullptr ? copy_.begin_or_spoil(command, watched)
                                    : copy_.apply_or_spoil(command, watched);
  if (verdict && log_ != nullptr) verdict = run_on(watched);
  if (!note(verdict)) return false;
  if (answers == Answers::first) answer_questions();
  return true;
}

bool Trial::offer(const Command& command) { return note(copy_.apply(command, watch())); }

void Trial::answer_questions() {
  std::vector<NodeId> answered;
  while (state().question && !copy_.over() && answered.size() < most_questions_closed) {
    const Question& question = state().question;
    const auto first = std::ranges::find(question.offers, StatId(), &Offer::lacking);
    const bool declines = first == question.offers.end() ||
                          (question.optional && std::ranges::count(answered, question.node) > 0);
    answered.push_back(question.node);
    if (!give(declines ? Command::choose() : query().command_for(first->choice), Answers::none))
      return;
  }
}

void Trial::for_each_answer(const std::function<void()>& visit, int asked) {
  if (!state().question || asked == most_questions_branched) return visit();
  std::vector<Command> answers;
  query().list_commands(answers);
  const Battle asking = copy_;
  for (const Command& answer : answers) {
    if (meter_.spent()) return;
    copy_ = asking;
    if (give(answer, Answers::none)) for_each_answer(visit, asked + 1);
  }
}

bool Trial::settle() {
  Watch watched = watch();
  watched.most_work += state().work;
  if (!copy_.settled() && !note(run_on(watched))) return false;
  answer_questions();
  return !meter_.spent() && copy_.settled() && !state().question;
}

bool Trial::pass_turn() {
  dice_.rewind();
  return !meter_.spent() && give(Command::end()) && settle();
}

/// Trials in a row often come to the very same battle, as steps onto like cells do. Its future is
/// then known, and is counted as if it had been run.
void Trial::pass_rounds(int rounds) {
  dice_.rewind();  // Two futures that are compared must meet the same luck.
  const bool looks_up = passing_is_dear_ && log_ == nullptr;
  const std::uint64_t key = looks_up ? mixed(copy_.hash(), rounds) : 0;
  const auto known = std::ranges::find(passings_, key, &Passing::key);
  if (looks_up && known != passings_.end()) {
    copy_ = known->after;
    meter_.count_as_done(known->effort);
    turns_ended_ += known->turns_ended;
    return;
  }
  const Effort effort_before = meter_.effort;
  const int rolls_before = rolls();
  const std::int64_t turns_before = turns_ended_;
  const bool went_well = end_turns(rounds) && !meter_.spent();
  const Effort effort = meter_.effort - effort_before;
  passing_is_dear_ = effort >= trials_in_a_dear_passing * trial_effort(state());
  if (!looks_up || !went_well || rolls() != rolls_before) return;
  if (passings_.size() == most_passings_kept) passings_.erase(passings_.begin());
  passings_.push_back({key, copy_, effort, turns_ended_ - turns_before});
}

/// Says whether every `end` was taken.
bool Trial::end_turns(int rounds) {
  const std::pair goal(state().round + rounds, state().phase);
  const std::int64_t last_turn =
      copy_.rules().turns ? turns_ended_ + rounds * turns_in_a_round(query()) : 0;
  const auto goes_on = [&] {
    return copy_.rules().turns ? turns_ended_ < last_turn
                               : std::pair(state().round, state().phase) < goal;
  };
  while (!copy_.over() && goes_on())
    if (!give(Command::end()) || copy_.ran_away()) return false;
  return true;
}

}  // namespace gridstep
