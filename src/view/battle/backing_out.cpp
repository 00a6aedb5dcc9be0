#include "view/battle/backing_out.hpp"

#include <vector>

#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"

namespace gridstep::view {

bool backs_out_by_undo(const Match& match, const Observation& now) {
  const Question& question = now.battle.state().question;
  if (!question || now.undo != Refusal::none || now.chapter == 0) return false;
  const std::vector<Chapter> chapters = match.chapters();
  if (now.chapter > chapters.size()) return false;
  const Chapter& last = chapters[now.chapter - 1];
  if (!last.by_person || last.team != question.team) return false;
  if (question.optional && !forecast(now.battle, Command::choose()).no_effect) return false;

  const Battle before = match.review(now.chapter - 1)->observe().battle;
  const Result<Command> command = parse_command(before.query(), last.line);
  if (!command || (command->verb != Command::Verb::use && command->verb != Command::Verb::choose))
    return false;
  const Forecast done = forecast(before, *command);
  return done.verdict && !done.dice && done.units.empty() && done.side_effects.empty() &&
         done.draws.empty();
}

}  // namespace gridstep::view
