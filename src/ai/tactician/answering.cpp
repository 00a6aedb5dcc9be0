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

int gap_to_a_foe(const Evaluator& evaluator, const Command& answer) {
  const Query battle = evaluator.query();
  if (answer.cell == nowhere) return 0;
  int gap = battle.rules().grid.area();
  for (const UnitId id : battle.state().on_board)
    if (evaluator.is_foe(id))
      gap = std::min(gap, battle.rules().grid.distance(answer.cell, battle.unit(id).cell));
  return gap;
}

}  // namespace

Command best_answer(Evaluator& evaluator, const PhaseNotes& notes, int earlier) {
  const Query battle = evaluator.query();
  std::vector<Command> answers = legal_answers(battle);
  if (answers.size() == 1) give_purpose(notes, "give the only answer");
  if (answers.size() == 1 || earlier >= most_answers_weighed)
    return answers[battle.question().optional ? 0 : earlier % answers.size()];
  // Of cells that are otherwise alike, the nearest to the enemy wins.
  std::ranges::stable_sort(answers, {},
                           [&](const Command& answer) { return gap_to_a_foe(evaluator, answer); });
  answers.resize(std::min(answers.size(), most_answers_tried));

  const UnitId asked = battle.question().unit;
  const Destination from{battle.alive(asked) ? battle.unit(asked).cell : nowhere, 0};
  std::vector<UnitOption> options(answers.size());
  std::size_t best = 0;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    std::optional<TrialResult> result = evaluator.use(answers[at], from);
    if (result && result->rolled) result = evaluator.use(answers[at], from, Evaluator::Odds::exact);
    options[at].gain = result ? result->gain : -victory;
    if (options[at].gain > options[best].gain) best = at;
  }
  if (notes.explanation != nullptr) {
    ReasonWriter reasons(evaluator, *notes.explanation,
                         "give the answer from which the most follows");
    for (std::size_t at = 0; at < answers.size(); ++at)
      reasons.add({answers[at]}, options[at], at == best);
  }
  return answers[best];
}

}  // namespace gridstep::ai
