#include "play/trial/idle_outcome.hpp"

#include <algorithm>
#include <utility>

#include "play/trial/harm.hpp"
#include "play/trial/odds/outcomes.hpp"
#include "play/trial/trial.hpp"
#include "play/trial/trial_dice.hpp"

#include "play/trial/hashing.hpp"

namespace gridstep {
namespace {

/// Enough for the rolls of a few poisons and strikes in one turn, and still a small part of a
/// frame.
constexpr Effort effort_of_a_turns_rolls = 660;

class IdleSearch {
 public:
  IdleSearch(const Battle& start, TeamId team, Until until, Meter& meter)
      : start_(start), team_(team), until_(until), meter_(meter), trial_(start, meter) {
    found_.fates.resize(start.state().units.size());
    trial_.log_in(&log_);
  }

  IdleOutcome run(std::vector<UnitId> units, bool with_every_roll) {
    for (const UnitId unit : units) found_.fates[unit].must_fall = true;
    open_.push_back({start_, std::move(units)});
    while (!open_.empty() && !meter_.spent()) {
      const IdleWay way = std::move(open_.back());
      open_.pop_back();
      go_on(way, with_every_roll);
    }
    for (const IdleWay& way : open_) leave_in_doubt(way.waiting);
    found_.certain_end = end_.value_or(Outcome::playing);
    return std::move(found_);
  }

 private:
  /// A battle on the way, with the units whose turn is still to come.
  struct IdleWay {
    Battle battle;
    std::vector<UnitId> waiting;
  };

  void go_on(const IdleWay& way, bool with_every_roll) {
    std::vector<Command> commands{Command::end()};
    if (way.battle.state().question) way.battle.query().list_commands(commands);
    for (const Command& command : commands) {
      if (!run_with(TrialDice::middling(), way, command)) continue;
      IdleWay middling{trial_.battle(), way.waiting};
      if (with_every_roll && trial_.rolled() && !add_every_roll(way, command)) {
        log_.events.resize(std::min(log_.events.size(), log_.certain_events));
        leave_in_doubt(survivors(way.waiting, log_.events));
        for (const std::uint32_t high : {0U, TrialDice::all_high})
          if (run_with(TrialDice::extreme(high), way, command))
            arrive({trial_.battle(), way.waiting});
      }
      arrive(std::move(middling));  // Last, so that it is followed to its end first.
    }
  }

  bool run_with(const TrialDice& dice, const IdleWay& way, const Command& command) {
    log_.clear();
    trial_.load(way.battle, dice);
    if (meter_.spent() || !trial_.give(command, Answers::none) || trial_.battle().ran_away()) {
      leave_in_doubt(way.waiting);
      return false;
    }
    note_dealers(log_.events);
    found_.log.add(log_);
    return true;
  }

  /// Says whether they were few enough. Once they have not been, it does not try again.
  bool add_every_roll(const IdleWay& way, const Command& command) {
    if (had_too_many_rolls_) return false;
    std::optional<OutcomeGraph> outcomes =
        enumerate_outcomes(way.battle, command, effort_of_a_turns_rolls, meter_, true);
    had_too_many_rolls_ = !outcomes;
    if (!outcomes) return false;
    for (const OutcomeEdge& edge : outcomes->edges) note_dealers(edge.events);
    for (CommandOutcome& outcome : outcomes->all)
      if (outcome.verdict) arrive({std::move(outcome.after), way.waiting});
    return true;
  }

  static std::vector<UnitId> survivors(std::vector<UnitId> units, const Events& events) {
    for (const Event& event : events) {
      if (const auto* death = event.as<events::Died>()) std::erase(units, death->unit);
      if (const auto* gone = event.as<events::Removed>()) std::erase(units, gone->unit);
    }
    return units;
  }

  /// Some way that these units could go has not been followed.
  void leave_in_doubt(const std::vector<UnitId>& units) {
    for (const UnitId unit : units) found_.fates[unit].must_fall = false;
    end_ = Outcome::playing;
    found_.is_exact = false;
  }

  void note_dealers(const Events& events) {
    for (const Event& event : events)
      if (const std::optional<HpLoss> loss = hp_loss_in(event);
          loss && loss->amount > 0 && event.actor && found_.fates.has(loss->unit))
        found_.fates[loss->unit].dealers.insert(event.actor);
  }

  void arrive(IdleWay way) {
    const Query now = way.battle.query();
    const bool is_last =
        way.battle.over() || now.state().round > start_.state().round + most_rounds_ahead;
    std::erase_if(way.waiting, [&](UnitId unit) {
      IdleFate& fate = found_.fates[unit];
      const int lost = start_.query().base_stat(unit, stats::hp) - now.base_stat(unit, stats::hp);
      fate.most_harm = std::max(fate.most_harm, lost);
      const bool is_dead = has_fallen(now.unit(unit));
      fate.may_fall |= is_dead;
      const bool is_through = is_last || is_awaited_turn(now, team_, unit, until_);
      if (!is_dead && is_through) fate.must_fall = false;
      return is_dead || is_through;
    });
    if (is_last || way.waiting.empty()) {
      const Outcome outcome = now.rules().teams[team_].side ? now.result(team_) : Outcome::playing;
      end_ = end_.value_or(outcome) == outcome ? outcome : Outcome::playing;
    } else if (is_new(way)) {
      open_.push_back(std::move(way));
    }
  }

  bool is_new(const IdleWay& way) {
    if (open_.empty() && reached_.empty()) return true;  // There has been only one way so far.
    meter_.count_hash(way.battle.state());
    return reached_.insert(mixed(way.battle.hash(), way.waiting.size())).second;
  }

  const Battle& start_;
  TeamId team_;
  Until until_;
  Meter& meter_;
  Trial trial_;
  TrialLog log_;  ///< Of the last command.
  IdleOutcome found_;
  std::vector<IdleWay> open_;
  std::set<std::uint64_t> reached_;
  std::optional<Outcome> end_;  ///< Of all the ways so far; `playing` if they differ.
  bool had_too_many_rolls_ = false;
};

}  // namespace

std::vector<UnitId> units_on_side(const Query& battle, TeamId team) {
  const TagId side = battle.rules().teams[team].side;
  std::vector<UnitId> units;
  for (const UnitId unit : battle.state().units.ids())
    if (side && battle.alive(unit) && battle.side_of(unit) == side) units.push_back(unit);
  return units;
}

bool is_awaited_turn(const Query& battle, TeamId team, UnitId unit, Until until) {
  // A turn that has stopped at a question may have harm still to come in its opening.
  if (battle.question()) return false;
  const bool by_unit = battle.rules().turns && until == Until::its_turn;
  return by_unit ? battle.state().active == unit : battle.active_team() == team;
}

IdleOutcome idle_outcome(const Battle& battle, TeamId team, std::vector<UnitId> units, Until until,
                         Meter& meter, bool with_every_roll) {
  return IdleSearch(battle, team, until, meter).run(std::move(units), with_every_roll);
}

}  // namespace gridstep
