#include "play/computer/explanation.hpp"

#include "play/computer/computer_phase.hpp"

namespace gridstep {

std::optional<CommandInContext> context_of(const Game& game, std::size_t record) {
  const std::span<const Record> records = game.records();
  if (record >= records.size() || records[record].human) return std::nullopt;
  std::size_t first = record;
  while (first > 0 && !records[first - 1].human && !records[first - 1].ended_turn) --first;
  const TeamId team = records[record].team;
  CommandInContext context{.phase_start = game.battle_at(first),
                           .kind = game.terms().players[team].computer,
                           .difficulty = difficulty_for(game.rules(), game.terms(), team)};
  for (std::size_t at = first; at <= record; ++at) context.commands.push_back(records[at].command);
  return context;
}

/// Nothing if the computer would give other commands at that level.
static std::optional<Explanation> explain_at(const CommandInContext& context, Difficulty level) {
  Battle battle = context.phase_start;
  ComputerPhase phase(context.kind, level);
  Explanation explanation;
  for (const Command& given : context.commands) {
    Command command;
    do {
      explanation = {};
      command = phase.next(battle, &explanation);
    } while (!battle.apply(command) && command.verb != Command::Verb::end);
    if (command != given) return std::nullopt;
  }
  if (explanation.purpose.empty())
    explanation.purpose = context.commands.back().verb == Command::Verb::end
                              ? "end, as nothing more is worth doing"
                              : "unknown, as this kind of player gives no reasons";
  return explanation;
}

Explanation explain(const CommandInContext& context) {
  std::optional<Explanation> found = explain_at(context, context.difficulty);
  // The player may have changed the level since that phase.
  for (const Difficulty level : {Difficulty::normal, Difficulty::easy, Difficulty::hard})
    if (!found && level != context.difficulty) found = explain_at(context, level);
  return found.value_or(
      Explanation{"none that it would have now: it would give another command", {}});
}

}  // namespace gridstep
