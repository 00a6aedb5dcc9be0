#include "play/forecast/idle_outcome.hpp"

#include <algorithm>
#include <utility>

#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/stand_in_dice.hpp"
#include "play/forecast/upshots.hpp"

namespace gridstep {
namespace {

/// One turn's rolls may take this part of what is left, so that later turns are still reached.
constexpr int reckonings_in_a_budget = 4;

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
    if (!open_.empty() || !is_exact_) {
      for (IdleFate& fate : found_.fates) fate.must_fall = false;
      end_ = Outcome::playing;
    }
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
      NotedDice middling;
      std::optional<Battle> after = with_dice(way.battle, command, middling);
      if (after && middling.rolled) add_other_rolls(way, command);
      // Last, so that it is followed to its end first.
      if (after) arrive({std::move(*after), way.waiting});
    }
  }

  std::optional<Battle> with_dice(const Battle& battle, const Command& command, Roller& dice) {
    Battle after = battle;
    budget_.spend_on_copy(after.state());
    Events events;
    if (budget_.spent() || !rehearse(after, command, dice, &events, budget_)) {
      is_exact_ = false;
      return std::nullopt;
    }
    note_dealers(events);
    return after;
  }

  void add_other_rolls(const IdleWay& way, const Command& command) {
    const std::int64_t allowed = budget_.left() / reckonings_in_a_budget;
    Budget share(allowed);
    std::optional<Upshots> upshots = reckon_upshots(way.battle, command, share, true);
    budget_.spend(allowed - share.left());
    if (upshots) {
      for (const Stretch& stretch : upshots->stretches) note_dealers(stretch.events);
      for (Upshot& upshot : upshots->all)
        if (upshot.verdict) arrive({std::move(upshot.after), way.waiting});
      return;
    }
    is_exact_ = false;
    LowestDice lowest;
    HighestDice highest;
    for (Roller* dice : std::initializer_list<Roller*>{&lowest, &highest})
      if (std::optional<Battle> after = with_dice(way.battle, command, *dice))
        arrive({std::move(*after), way.waiting});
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
  bool is_exact_ = true;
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
