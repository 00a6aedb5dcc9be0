#include "ai/tactician/answering.hpp"

#include <algorithm>
#include <vector>

#include "ai/tactician/reasons.hpp"

namespace gridstep::ai {
namespace {

/// A pick may offer every cell of the map. Those nearest to a unit are the ones that matter.
constexpr std::size_t most_answers_tried = 48;
/// After so many in a row it is going round in circles, and looks only for a way out.
constexpr int most_answers_weighed = 64;

}  // namespace

Sliced<Command> best_answer(Evaluator& evaluator, const PhaseNotes& notes, int earlier) {
  const Query battle = evaluator.query();
  std::vector<Command> answers = legal_answers(battle);
  if (answers.size() == 1) give_purpose(notes, "give the only answer");
  if (answers.size() == 1 || earlier >= most_answers_weighed)
    co_return answers[battle.question().optional ? 0 : earlier % answers.size()];
  // Of cells that are otherwise alike, the nearest to the enemy wins.
  const auto is_foe = [&](UnitId unit) { return evaluator.is_foe(unit); };
  std::ranges::stable_sort(answers, {}, [&](const Command& answer) {
    return answer.cell == nowhere ? 0 : gap_to_nearest(battle, answer.cell, is_foe);
  });
  answers.resize(std::min(answers.size(), most_answers_tried));

  const UnitId asked = battle.question().unit;
  const Destination from{battle.alive(asked) ? battle.unit(asked).cell : nowhere, 0};
  std::vector<UnitOption> options(answers.size());
  std::size_t best = 0;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    std::optional<TrialResult> result = evaluator.use(answers[at], from);
    if (result && result->rolled)
      result = co_await evaluator.use(answers[at], from, Evaluator::Odds::exact);
    options[at].gain = result ? result->gain : -victory;
    if (options[at].gain > options[best].gain) best = at;
    co_yield evaluator.lap();
  }
  if (notes.explanation != nullptr) {
    ReasonWriter reasons(evaluator, *notes.explanation,
                         "give the answer from which the most follows");
    for (std::size_t at = 0; at < answers.size(); ++at)
      reasons.add({answers[at]}, options[at], at == best);
  }
  co_return answers[best];
}

}  // namespace gridstep::ai
