#include "ai/evaluation/sandbox.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridstep::ai {

namespace {

/// Past this, a trial is left with its question open.
constexpr std::size_t most_questions_closed = 32;

std::int64_t turns_in_a_round(const Query& battle) {
  std::int64_t turns = 0;
  for (const UnitId id : battle.state().on_board)
    if (battle.side_of(id)) ++turns;
  return turns;
}

}  // namespace

Watch Sandbox::watch() { return {.dice = &dice_, .reasons = false, .most_work = most_trial_work}; }

void Sandbox::load(const Battle& battle, int sample) {
  copy_ = battle;
  sample_ = sample;
  turns_ended_ = 0;
  dice_.start(sample);
  dice_.rolls = 0;
}

void Sandbox::walk(UnitId unit, Destination to) {
  edit().place(unit, to.cell);
  edit().state().units[unit].moves_spent += to.cost;
}

void Sandbox::turn(UnitId unit, Cell toward) {
  const Grid& grid = copy_.rules().grid;
  const Cell direction = grid.direction(grid.heading(state().units[unit].cell, toward));
  const auto found = std::ranges::find(grid.directions(), direction);
  if (found != grid.directions().end())
    edit().state().units[unit].facing =
        static_cast<std::uint8_t>(found - grid.directions().begin());
}

void Sandbox::refresh(UnitId unit) {
  edit().begin_turn(unit);
  std::erase_if(edit().state().calendar, [&](const Timer& timer) {
    return timer.kind == Timer::Kind::cooldown && timer.unit == unit;
  });
}

bool Sandbox::note(const Verdict& verdict) {
  meter_.count(copy_, verdict);
  if (verdict && copy_.ended_turn()) ++turns_ended_;
  return static_cast<bool>(verdict);
}

bool Sandbox::give_until_asked(const Command& command) {
  return note(copy_.apply_or_spoil(command, watch()));
}

bool Sandbox::give(const Command& command) {
  if (!give_until_asked(command)) return false;
  close_questions();
  return true;
}

bool Sandbox::offer(const Command& command) { return note(copy_.apply(command, watch())); }

void Sandbox::close_questions() {
  std::vector<NodeId> answered;
  while (state().question && !copy_.over() && answered.size() < most_questions_closed) {
    const Question& question = state().question;
    const bool declines = question.optional && std::ranges::count(answered, question.node) > 0;
    const auto first = std::ranges::find(question.offers, StatId(), &Offer::lacking);
    answered.push_back(question.node);
    if (!give_until_asked(declines ? Command::choose() : query().command_for(first->choice)))
      return;
  }
}

bool Sandbox::has_come_round(const Battle& earlier, int rounds) const {
  if (copy_.rules().turns)
    return copy_.over() || turns_ended_ >= rounds * turns_in_a_round(earlier.query());
  return copy_.over() || std::pair(state().round, state().phase) >=
                             std::pair(earlier.state().round + rounds, earlier.state().phase);
}

void Sandbox::pass_rounds(int rounds) {
  dice_.start(sample_);  // Two futures that are compared must meet the same luck.
  const std::pair goal(state().round + rounds, state().phase);
  const std::int64_t last_turn =
      copy_.rules().turns ? turns_ended_ + rounds * turns_in_a_round(query()) : 0;
  const auto goes_on = [&] {
    return copy_.rules().turns ? turns_ended_ < last_turn
                               : std::pair(state().round, state().phase) < goal;
  };
  while (!copy_.over() && goes_on())
    if (!give(Command::end()) || copy_.ran_away()) return;
}

}  // namespace gridstep::ai
