#include "ai/solver/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "play/computer/computer_phase.hpp"
#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// A few milliseconds: often enough to stop at once, and seldom enough to cost nothing.
constexpr Effort effort_between_reports = 5000;
/// Hashing a state takes about as long as so many trials.
constexpr int trials_in_a_hash = 3;

TeamId first_human_team(const Rules& rules) {
  return TeamId(std::ranges::find(rules.teams, Control::human, &Team::control) -
                rules.teams.begin());
}

}  // namespace

Puzzle::Puzzle(const Battle& battle, Effort budget, std::function<bool()> go_on)
    : analysis_(RuleAnalysis::of(battle)),
      team_(first_human_team(battle.rules())),
      budget_(budget),
      go_on_(std::move(go_on)) {}

bool Puzzle::has_say(const Battle& battle) const {
  const Team& team = battle.rules().teams[battle.query().deciding_team()];
  return team.control == Control::human && team.side == battle.rules().teams[team_].side;
}

bool Puzzle::must_stop() {
  if (!called_off_ && work_.effort >= next_report_) {
    next_report_ = work_.effort + effort_between_reports;
    called_off_ = !go_on_();
  }
  return called_off_ || work_.effort >= budget_ || work_.hopeless();
}

/// A fault that drops a trigger or a cast fails a script, though the battle goes on.
bool Puzzle::is_sound(const Battle& battle) {
  if (battle.faults().empty()) return true;
  if (faults_.empty()) faults_.push_back(battle.faults().front());
  dropped_a_line_ = true;
  return false;
}

Diagnostics Puzzle::faults() const {
  if (work_.runaways > 0) return {failure(work_.cause)};
  return faults_;
}

bool Puzzle::give(Battle& battle, const Command& command) {
  const Verdict verdict = battle.apply_or_spoil(command);
  work_.count(battle, verdict);
  return verdict && is_sound(battle);
}

bool Puzzle::play_on(Battle& battle, int last_round, std::vector<Command>& given, PlayerId kind) {
  bool sound = true;
  while (sound && !battle.over() && battle.state().round <= last_round) {
    const bool own = has_say(battle);
    if (own && !kind) break;
    ComputerPhase phase(own ? kind : PlayerId());
    phase.play(battle, {}, [&](const Command& command) {
      given.push_back(command);
      work_.add(phase.take_work());
      sound = is_sound(battle) && !must_stop();
      return sound;
    });
  }
  // The solver's own lines are all tried again by the search, so losing this one loses nothing.
  dropped_a_line_ |= !sound && !kind;
  return sound;
}

Puzzle::Key Puzzle::key(const Battle& battle) {
  constexpr int bytes = 8, most_in_byte = 127;
  spend(trial_effort(battle.state()) * trials_in_a_hash);
  Key key;
  if (analysis_->reads_spending() || battle.query().question()) {
    key.position = battle.hash();
    // The computer goes on from its question with the slots that are left.
    if (!is_persons_phase(battle.query()))
      for (const SlotUse& use : battle.state().slot_uses)
        key.position = mixed(mixed(key.position, use.attacker.index), use.defender.index);
    key.at_end = key.position;
    return key;
  }
  // The hash is made from `State::fields`, so it takes in whatever the state may come to hold.
  unspent_ = battle.state();
  for (Unit& unit : unspent_.units) {
    unit.moves_spent = 0;
    unit.actions_spent = 0;
  }
  key.position = key.at_end = hash(battle.rules(), unspent_);
  const TeamId active = battle.query().active_team();
  int packed = 0;
  for (const Unit& unit : battle.state().units) {
    if (unit.team != active) continue;
    const bool fits = packed < bytes && unit.moves_spent >= 0 && unit.moves_spent <= most_in_byte;
    if (fits) key.moves_spent |= static_cast<std::uint64_t>(unit.moves_spent) << (8U * packed);
    ++packed;
    key.position = mixed(mixed(key.position, unit.actions_spent), fits ? 0 : unit.moves_spent);
  }
  return key;
}

}  // namespace gridstep::ai
