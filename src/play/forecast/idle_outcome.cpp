#include "play/forecast/idle_outcome.hpp"

#include <algorithm>
#include <utility>

#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/stand_in_dice.hpp"
#include "play/forecast/upshots.hpp"

namespace gridstep {
namespace {

/// Enough for the rolls of a few poisons and strikes in one turn, and still a small part of a
/// frame.
constexpr std::int64_t work_of_a_turns_rolls = 8'000;

/// Middling dice that know how many events came before their first roll.
struct TimedDice final : Roller {
  explicit TimedDice(const Events& heard) : events(heard) {}
  int below(int count) override { return rolling().below(count); }
  bool chance(int percent) override { return rolling().chance(percent); }
  Roller& rolling() {
    if (!first_roll) first_roll = events.size();
    return dice;
  }

  const Events& events;
  MiddlingDice dice;
  std::optional<std::size_t> first_roll;
};

class IdleSearch {
 public:
  IdleSearch(const Battle& start, TeamId team, Until until, Budget& budget)
      : start_(start), team_(team), until_(until), budget_(budget) {
    found_.fates.resize(start.state().units.size());
  }

  IdleOutcome run() {
    std::vector<UnitId> units = units_on_side(start_.query(), team_);
    for (const UnitId unit : units) found_.fates[unit].must_fall = true;
    open_.push_back({start_, std::move(units)});
    while (!open_.empty() && !budget_.spent()) {
      const IdleWay way = std::move(open_.back());
      open_.pop_back();
      go_on(way);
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

  void go_on(const IdleWay& way) {
    std::vector<Command> commands{Command::end()};
    if (is_asking(way.battle)) way.battle.query().list_commands(commands);
    for (const Command& command : commands) {
      Events events;
      TimedDice middling(events);
      std::optional<Battle> after = with_dice(way, command, middling, events);
      if (after && middling.first_roll && !add_every_roll(way, command)) {
        events.resize(std::min(events.size(), *middling.first_roll));
        leave_in_doubt(survivors(way.waiting, events));
        add_extreme_rolls(way, command);
      }
      // Last, so that it is followed to its end first.
      if (after) arrive({std::move(*after), way.waiting});
    }
  }

  std::optional<Battle> with_dice(const IdleWay& way, const Command& command, Roller& dice,
                                  Events& events) {
    Battle after = way.battle;
    budget_.spend_on_copy(after.state());
    if (budget_.spent() || !rehearse(after, command, dice, &events, budget_)) {
      leave_in_doubt(way.waiting);
      return std::nullopt;
    }
    note_dealers(events);
    return after;
  }

  /// Says whether they were few enough. Once they have not been, it does not try again.
  bool add_every_roll(const IdleWay& way, const Command& command) {
    if (had_too_many_rolls_) return false;
    Budget share(work_of_a_turns_rolls);
    std::optional<Upshots> upshots = reckon_upshots(way.battle, command, share, true);
    budget_.spend(work_of_a_turns_rolls - share.left());
    had_too_many_rolls_ = !upshots;
    if (!upshots) return false;
    for (const Stretch& stretch : upshots->stretches) note_dealers(stretch.events);
    for (Upshot& upshot : upshots->all)
      if (upshot.verdict) arrive({std::move(upshot.after), way.waiting});
    return true;
  }

  void add_extreme_rolls(const IdleWay& way, const Command& command) {
    for (ExtremeDice dice : {ExtremeDice(0), ExtremeDice(ExtremeDice::all_high)}) {
      Events events;
      if (std::optional<Battle> after = with_dice(way, command, dice, events))
        arrive({std::move(*after), way.waiting});
    }
  }

  static std::vector<UnitId> survivors(std::vector<UnitId> units, const Events& events) {
    for (const Event& event : events)
      if (const auto* death = event.as<events::Died>()) std::erase(units, death->unit);
    return units;
  }

  /// Some way that these units could go has not been followed.
  void leave_in_doubt(const std::vector<UnitId>& units) {
    for (const UnitId unit : units) found_.fates[unit].must_fall = false;
    end_ = Outcome::playing;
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
      const bool is_dead = now.unit(unit).is_dead();
      fate.may_fall |= is_dead;
      const bool is_through = is_last || is_awaited_turn(now, team_, unit, until_);
      if (!is_dead && is_through) fate.must_fall = false;
      return is_dead || is_through;
    });
    if (is_last || way.waiting.empty()) {
      const Outcome outcome = now.state().outcome;
      end_ = end_.value_or(outcome) == outcome ? outcome : Outcome::playing;
    } else if (is_new(way)) {
      open_.push_back(std::move(way));
    }
  }

  bool is_new(const IdleWay& way) {
    if (open_.empty() && reached_.empty()) return true;  // There has been only one way so far.
    budget_.spend_on_hash(way.battle.state());
    return reached_.insert(hash_with(way.battle.hash(), way.waiting.size())).second;
  }

  const Battle& start_;
  TeamId team_;
  Until until_;
  Budget& budget_;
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

IdleOutcome idle_outcome(const Battle& battle, TeamId team, Until until, Budget& budget) {
  return IdleSearch(battle, team, until, budget).run();
}

}  // namespace gridstep
