#include "ai/search/play_out.hpp"
#include "gridstep/model/registry.hpp"

#include <algorithm>
#include <utility>

namespace gridstep::ai {
namespace {

constexpr int rounds_ahead = 2;
/// What this phase itself achieves counts for this part, so that of two alike the sooner is taken.
constexpr Value parts_for_now = 8;
/// One that takes more than this is judged as it then stands.
constexpr Effort most_effort = 300'000;

}  // namespace

PlayOut::PlayOut(Evaluator& evaluator, const PhaseNotes& notes, std::span<const UnitId> units,
                 TeamOrders orders, int sample)
    : evaluator_(evaluator),
      trial_(evaluator.battle(), evaluator.meter()),
      deadline_(evaluator.effort() + most_effort),
      units_(units.begin(), units.end()),
      notes_(std::make_shared<PhaseNotes>(
          PhaseNotes{.kind = notes.kind, .attacks = notes.attacks, .in_look_ahead = true})),
      runner_(std::in_place, std::move(orders), notes_) {
  trial_.load(evaluator.battle(), TrialDice::stratified(sample));
  trial_.edit().forget_seed();  // Or it would foresee what `random` does.
}

bool PlayOut::go_on() {
  // Only between commands, or the result would turn on where slices end.
  const bool gives_up =
      !is_thinking() && (evaluator_.effort() > deadline_ || evaluator_.meter().runaways > 0);
  if (!gives_up && runner_) {
    follow_orders();
  } else if (!gives_up && (phase_ || begin_phase())) {
    play_phase();
  } else {
    const Value last = evaluator_.utility().value(trial_.query());
    while (rounds_scored_ < rounds_ahead) prospect_.value += last * ++rounds_scored_;
    prospect_.value += last;
    prospect_.hurts_in_the_end = enemy_is_hurt() || trial_.battle().over();
    prospect_.rolled = trial_.rolled();
    return false;
  }
  return true;
}

void PlayOut::follow_orders() {
  const Query trial = trial_.query();
  if (!thought_) {
    if (trial.question() && trial.deciding_team() != evaluator_.query().deciding_team())
      trial_.answer_questions();
    std::erase_if(units_, [&](UnitId unit) { return !trial.may_act(unit); });
    thought_ = runner_->think(trial_.battle(), units_);
  }
  const Meter before = notes_->work;
  const bool is_done = thought_.advance(slice_of_look_ahead);
  evaluator_.meter().add(notes_->work.since(before));
  if (!is_done) return;
  const std::optional<Command> command = thought_.finish();
  const bool ended = command && trial_.offer(*command) && trial_.battle().ended_turn();
  if (command && !ended && !trial_.battle().over()) return;
  runner_.reset();
  prospect_.strikes = enemy_is_hurt();
  for (const Unit& unit : trial.state().units) prospect_.stops.push_back(unit.cell);
  prospect_.value = evaluator_.utility().value(trial) / parts_for_now;
  if (!ended) trial_.offer(Command::end());
}

/// The last word is this team's, so that a blow that it has set up is seen to fall.
bool PlayOut::begin_phase() {
  if (had_last_word_ || trial_.battle().over()) return false;
  const Query trial = trial_.query();
  if (trial_.has_come_round(evaluator_.battle(), rounds_scored_ + 1))
    prospect_.value += evaluator_.utility().value(trial) * ++rounds_scored_;
  had_last_word_ = rounds_scored_ == rounds_ahead;
  const bool is_own = trial.deciding_team() == evaluator_.query().deciding_team();
  phase_.emplace(is_own ? trial.rules().registry->player_that(&PlayerKind::stands_in) : PlayerId())
      .notes()
      .in_look_ahead = true;
  return true;
}

void PlayOut::play_phase() {
  const std::optional<Command> command = phase_->think(trial_.battle());
  evaluator_.meter().add(phase_->take_work());
  if (!command) return;
  const bool ended = trial_.offer(*command) && trial_.battle().ended_turn();
  if (ended || command->verb == Command::Verb::end || trial_.battle().over()) phase_.reset();
}

bool PlayOut::enemy_is_hurt() const {
  const Utility& utility = evaluator_.utility();
  const Query before = evaluator_.query();
  for (const UnitId id : before.state().units.ids())
    if (evaluator_.is_foe(id) && utility.of_unit(trial_.query(), id) > utility.of_unit(before, id))
      return true;
  return false;
}

}  // namespace gridstep::ai
