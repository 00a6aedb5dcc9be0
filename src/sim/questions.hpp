#pragma once

#include <optional>

#include <optional>

#include "gridstep/sim/context.hpp"
#include "sim/fog/knowledge.hpp"

namespace gridstep {

/// The battle and the running step's scope, as a team that is about to be asked knows them.
class Respondent {
 public:
  Respondent(Context& battle, TeamId team);

  const Query& battle() const { return known_ ? known_->query() : truth_; }
  const Scope& scope() const { return scope_; }
  /// What it would be offered as: itself, a secret item's stand-in, or nothing if it is unknown.
  Entity as_offered(Entity entity) const {
    return known_ ? known_->side().as_offered(entity) : entity;
  }

 private:
  const Query& truth_;
  Scope scope_;
  std::optional<KnownBattle> known_;
};

/// Whether a `choose` answers the open question.
Verdict check_answer(const Query& battle, const Command& answer);
/// Closes the question, and leaves a legal answer for the step that asked.
void give_answer(Context& battle, const Command& answer);
/// The team that answers for a unit or a team; the first, if that is missing.
TeamId answering_team(const Query& battle, Entity chooser);

}  // namespace gridstep
