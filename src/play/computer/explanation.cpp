#include "play/computer/explanation.hpp"

#include "play/computer/computer_phase.hpp"

namespace gridstep {

std::optional<CommandInContext> context_of(const Game& game, std::size_t record) {
  const std::span<const Record> records = game.records();
  if (record >= records.size() || records[record].human) return std::nullopt;
  std::size_t first = record;
  while (first > 0 && !records[first - 1].human && !records[first - 1].ended_turn) --first;
  CommandInContext context{game.battle_at(first), {}};
  for (std::size_t at = first; at <= record; ++at) context.commands.push_back(records[at].command);
  return context;
}

Explanation explain(const CommandInContext& context) {
  Battle battle = context.phase_start;
  ComputerPhase phase;
  Explanation explanation;
  for (const Command& given : context.commands) {
    Command command;
    do {
      explanation = {};
      command = phase.next(battle, &explanation);
    } while (!battle.apply(command) && command.verb != Command::Verb::end);
    if (command != given) return {"none that it would have now: it would give another command", {}};
  }
  if (explanation.purpose.empty())
    explanation.purpose = context.commands.back().verb == Command::Verb::end
                              ? "end, as nothing more is worth doing"
                              : "unknown, as this kind of player gives no reasons";
  return explanation;
}

}  // namespace gridstep
