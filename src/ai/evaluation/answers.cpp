// The part of `Evaluator` that looks past questions.
#include <algorithm>

#include "ai/evaluation/evaluator.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {
namespace {

/// A shop, then a shelf, then who carries it. Later questions get their first answers.
constexpr std::size_t deepest_question = 3;
/// However little effort is left, so many answers are tried: `none` and one more.
constexpr std::size_t fewest_answers = 2;

}  // namespace

/// A question that is put again, as a shop's is, is declined: one purchase says enough.
Evaluator::Consequences Evaluator::weigh_answers(const Attempt& attempt,
                                                 std::vector<NodeId> answered) {
  const Question& question = trial_.state().question;
  if (!question || trial_.battle().over()) return weigh(attempt);
  const bool again = question.optional && std::ranges::count(answered, question.node) > 0;
  if (answered.size() >= deepest_question && !again) {
    trial_.answer_questions();
    return weigh(attempt);
  }
  if (answered.size() > 2 * deepest_question) return weigh(attempt);
  rolled_ |= trial_.rolled();
  answered.push_back(question.node);
  const bool own = utility_.weight_of(question.team) > 0;
  const std::vector<Command> answers =
      again ? std::vector{Command::choose()} : legal_answers(trial_.query());
  const Battle asked = trial_.battle();

  std::optional<Consequences> best;
  for (std::size_t at = 0;
       at < answers.size() && (at < fewest_answers || effort() < answers_deadline_); ++at) {
    trial_.load(asked, TrialDice::stratified(attempt.sample));
    if (!trial_.give(answers[at], Answers::none)) continue;
    const Consequences found = weigh_answers(attempt, answered);
    if (!best || (own ? found.gain > best->gain : found.gain < best->gain)) best = found;
  }
  return best.value_or(Consequences());
}

/// Time cannot pass while a question is open, so a quiet future begins by answering. This closes
/// the trial's questions, and says what that alone was worth.
Value Evaluator::worth_of_first_answers() {
  if (!trial_.state().question) return 0;
  const Value before = utility_.value(trial_.query());
  trial_.answer_questions();
  return utility_.value(trial_.query()) - before;
}

}  // namespace gridstep::ai
