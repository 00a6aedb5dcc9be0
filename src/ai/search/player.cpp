#include "ai/search/player.hpp"

#include <algorithm>
#include <tuple>

#include "ai/search/deployment.hpp"
#include "ai/search/facing.hpp"
#include "ai/search/guess.hpp"
#include "ai/search/reasons.hpp"
#include "gridstep/model/registry.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/casting.hpp"

namespace gridstep::ai {
namespace {

/// A free action may always seem worth another, and so may a menu that asks again.
constexpr int most_turns = 14, most_answers = 24;
/// In a great army the slots are shared out anew only when this part of it has acted.
constexpr int plans_in_a_phase = 10;

/// Two careful sides would wait for each other for ever. So while nobody is in reach, a team takes
/// more risk in every third round and heeds none in every twelfth. It is bold too when it is short
/// of time, or has three units to the enemy's two; but not if it wins by waiting.
int heed_of(const Survey& survey, const Query& battle) {
  constexpr int bold = 45, rounds_left_when_hurried = 6;
  const Utility& utility = survey.appraiser.utility();
  if (utility.goals().time_favours() > 0) return 100;
  int friends = 0, foes = 0;
  for (const UnitId id : battle.state().on_board)
    if (battle.side_of(id)) ++(utility.weight_of(battle, id) > 0 ? friends : foes);
  const int round = battle.state().round;
  if (battle.rules().max_rounds - round < rounds_left_when_hurried ||
      utility.goals().time_favours() < 0)
    return bold;
  if (!survey.plan.possible().empty()) return 100;
  if (round % 12 == 0) return 0;
  return round % 3 == 0 || 2 * friends >= 3 * foes ? bold : 100;
}

bool can_help(const Query& battle, UnitId unit) {
  return std::ranges::any_of(battle.abilities_of(unit), [&](AbilityId id) {
    return !is_attack(battle.rules(), id) && battle.check_ability(unit, id) &&
           (battle.rules().abilities[id].aim == Aim::ally ||
            battle.rules().abilities[id].aim == Aim::unit);
  });
}

}  // namespace

const Budget& BeamPlayer::budget() const {
  if (notes_->difficulty == Difficulty::normal) return usual_budget_;
  return notes_->difficulty == Difficulty::easy ? novice_budget : large_budget;
}

Sliced<> BeamPlayer::prepare(const Battle& battle) {
  progress_.resize(battle.state().units.size());
  if (survey_) co_return;
  first_effort_ = notes_->work.effort;
  survey_.emplace(battle, *notes_, 2 * budget().phase);
  play_out_.emplace(survey_->appraiser, battle);
  Trial settled(battle, notes_->work);
  settled.answer_questions();
  co_await survey_->appraiser.take_stock(settled.battle());
  survey_->blocks = co_await find_blocks(survey_->appraiser, settled.battle());
}

Sliced<> BeamPlayer::observe(const Battle& battle) {
  guess_ = guess_hidden(battle);
  co_await prepare(guess_ ? *guess_ : battle);
  survey_->observed = guess_ ? std::optional(battle) : std::nullopt;
}

Thought BeamPlayer::think(const Battle& battle, std::span<const UnitId> units) {
  co_await observe(battle);
  const Battle& guessed = guess_ ? *guess_ : battle;
  const Query query = battle.query();
  if (query.question()) co_return co_await answer(battle, units);
  answers_ = 0;
  if (battle.state().deploying) {
    if (!deployments_) deployments_ = plan_deployment(survey_->appraiser, battle);
    if (deployments_->empty()) co_return std::nullopt;
    give_purpose(*notes_, "field the strong, and put the tough in front");
    const Command command = deployments_->front();
    deployments_->erase(deployments_->begin());
    co_return command;
  }
  units_led_ = std::max(units_led_, std::ssize(units));
  for (;;) {
    if (std::optional<Command> command = go_on(battle)) co_return command;
    const std::vector<Waiting> line = co_await line_up(guessed, units);
    if (line.empty()) break;
    const UnitId unit = line.front().unit;
    Progress& progress = progress_[unit];
    const bool is_last = std::ranges::all_of(
        line, [&](const Waiting& each) { return progress_[each.unit].holds_slot; });
    const bool only_helps = !progress.has_offered_help && survey_->plan.of(unit) == nullptr &&
                            line.size() > 1 && can_help(query, unit);
    const Turn turn =
        co_await choose(guessed, unit, std::span(line).subspan(1), !progress.holds_slot || is_last);
    if (only_helps) progress.has_offered_help = true;
    if (only_helps && turn.use() == nullptr) continue;
    // Its blow may be better after the others have acted, as one that ends the phase is.
    const bool waits =
        turn.commands.empty() && line.size() > 1 && survey_->plan.of(unit) != nullptr;
    if (waits && !std::exchange(progress.has_waited, true)) continue;
    take(battle, unit, turn);
  }
  give_purpose(*notes_, "face the enemy");
  std::optional<Command> face = next_facing(query, units);
  if (!face) give_purpose(*notes_, {});
  co_return face;
}

/// The next command of the turn that is being taken, unless something unforeseen has happened.
std::optional<Command> BeamPlayer::go_on(const Battle& battle) {
  const Query query = battle.query();
  if (!actor_) return std::nullopt;
  const bool is_surprised =
      battle.state().on_board.size() > units_seen_ || query.unit(actor_).cell != expected_cell_;
  if (orders_.empty() || is_surprised || !query.check(orders_.front())) {
    // A walk may also have given it its moves back.
    const bool has_walked_for_free =
        moves_before_ > 0 && free_moves(query, actor_) >= moves_before_;
    if (is_surprised || has_walked_for_free || !orders_.empty()) progress_[actor_].is_done = false;
    orders_.clear();
    actor_ = {};
    return std::nullopt;
  }
  Command command = std::move(orders_.front());
  orders_.pop_front();
  explain(*notes_, survey_->appraiser.utility(), weighed_);
  if (command.verb == Command::Verb::move) {
    expected_cell_ = command.cell;
    moves_before_ = free_moves(query, actor_);
  } else {
    notes_->take_slots(battle, command);
  }
  return command;
}

void BeamPlayer::take(const Battle& battle, UnitId unit, const Turn& turn) {
  const Query query = battle.query();
  Progress& progress = progress_[unit];
  const Claim* const claim = survey_->plan.of(unit);
  const bool is_kept_out = claim != nullptr && query.unit_in_way(unit, claim->cell);
  ++progress.turns;
  ++turns_on_plan_;
  progress.holds_slot |= turn.strikes;
  progress.is_done = turn.commands.empty() || (turn.use() == nullptr && !is_kept_out);
  // What follows a use is chosen afresh, once the dice have fallen.
  for (const Command& command : turn.commands) {
    orders_.push_back(command);
    if (command.verb != Command::Verb::move) break;
  }
  actor_ = unit;
  expected_cell_ = query.unit(unit).cell;
  moves_before_ = 0;
  units_seen_ = battle.state().on_board.size();
}

/// Those that are yet to act, in order: any that can help, those with a slot, the rest from the
/// front to the back, and last those that have had a turn and may have another.
Sliced<std::vector<Waiting>> BeamPlayer::line_up(const Battle& battle,
                                                 std::span<const UnitId> units) {
  const Query query = battle.query();
  const auto& kinds = battle.rules().registry->players();
  std::vector<UnitId> left;
  for (const UnitId unit : units) {
    const Progress& progress = progress_[unit];
    const auto is_ready = [&](AbilityId id) {
      return check_readiness(query, unit, id) == Refusal::none;
    };
    if (!progress.is_done && progress.turns < most_turns && query.may_act(unit) &&
        (progress.turns == 0 || free_moves(query, unit) > 0 ||
         std::ranges::any_of(query.abilities_of(unit), is_ready)))
      left.push_back(unit);
  }
  if (left.empty() || notes_->work.spent()) co_return {};
  if (turns_on_plan_ == 0 || turns_on_plan_ > units_led_ / plans_in_a_phase) {
    const bool is_first =
        std::ranges::all_of(progress_, [](const Progress& each) { return each.turns == 0; });
    // The plan is made in one slice, so the trials of the ground that it needs are run beforehand.
    Routes routes;
    for (std::size_t at = 0; is_first && battle.rules().uses.events != 0 && at < left.size();
         ++at) {
      survey_->tolls.explore(battle, left[at], free_moves(query, left[at]), routes);
      co_yield notes_->work.lap();
    }
    survey_->plan = SlotPlan(survey_->appraiser, survey_->tolls, *notes_, battle, left);
    turns_on_plan_ = 0;
    if (is_first) play_out_->set_heed(survey_->heed = heed_of(*survey_, query));
    co_yield notes_->work.lap();
  }
  const SlotPlan& plan = survey_->plan;
  std::erase_if(left, [&](UnitId unit) {
    Progress& progress = progress_[unit];
    progress.has_woken |=
        !kinds[notes_->kind_of(query.unit(unit))].holds_ground || plan.can_strike(unit);
    return !progress.has_woken;
  });

  enum class Rank : std::uint8_t {
    helping,
    striking,
    shoving,
    making_way,
    kept_out,
    walking,
    withdrawing
  };
  std::vector<std::tuple<Rank, Value, UnitId>> order;
  for (const UnitId unit : left) {
    const Claim* const claim = plan.of(unit);
    const Progress& progress = progress_[unit];
    const bool is_in_the_way = plan.worth_of(query, unit, query.unit(unit).cell) < 0;
    if (progress.has_waited) {
      order.emplace_back(Rank::withdrawing, 1, unit);
    } else if (claim == nullptr && !progress.has_offered_help && !progress.holds_slot &&
               can_help(query, unit)) {
      order.emplace_back(Rank::helping, 0, unit);
    } else if (claim != nullptr && query.unit_in_way(unit, claim->cell)) {
      order.emplace_back(Rank::kept_out,
                         claim->steps - free_moves(query, unit) + life * progress.turns, unit);
    } else if (claim != nullptr) {
      // Shots come before friends step into the line, and hard blows before soft.
      const bool shoves = claim->strike.blow->displaces && !claim->strike.kills;
      const bool shoots = claim->strike.blow->range.high > 1;
      order.emplace_back(shoves ? Rank::shoving : Rank::striking,
                         -claim->strike.worth - (shoots ? victory : 0), unit);
    } else if (progress.turns > 0) {
      order.emplace_back(Rank::withdrawing, 0, unit);
    } else {
      const Value steps = survey_->approaches.of(battle, unit)
                              ->steps_from(battle.rules().grid, query.unit(unit).cell, 0);
      order.emplace_back(is_in_the_way ? Rank::making_way : Rank::walking, steps, unit);
      co_yield notes_->work.lap();
    }
  }
  std::ranges::sort(order);
  std::vector<Waiting> line;
  for (const auto& each : order) {
    const Claim* const claim = plan.of(std::get<UnitId>(each));
    line.push_back({std::get<UnitId>(each), claim != nullptr ? claim->cell : nowhere});
  }
  co_return line;
}

Sliced<Turn> BeamPlayer::choose(const Battle& battle, Entity actor, std::span<const Waiting> others,
                                bool may_only_walk) {
  Budget now = budget();
  const Effort nodes = 1 + Effort{now.width} * (now.depth - 1);
  const Effort left = now.phase * nodes - (notes_->work.effort - first_effort_);
  // Most units are asked twice: before their blow and after it.
  const Effort share =
      std::clamp<Effort>(2 * left / (3 * nodes * (std::ssize(others) + 1)), 0, now.decision);
  if (left < 0) now.play_outs = 0;
  weighed_ = co_await beam_search(*survey_, *play_out_, battle,
                                  {actor, others, share, may_only_walk}, now);
  explain(*notes_, survey_->appraiser.utility(), weighed_);
  co_return weighed_.empty() ? Turn() : weighed_.front();
}

Thought BeamPlayer::answer(const Battle& battle, std::span<const UnitId> units) {
  const Query query = battle.query();
  if (++answers_ > most_answers && query.question().optional) co_return Command::choose();
  const UnitId asked = units.empty() ? UnitId() : units.front();
  std::vector<Waiting> others;
  for (const UnitId id : battle.state().on_board)
    if (id != asked && query.unit(id).team == query.question().team && !progress_[id].is_done)
      others.push_back({id});
  const Turn turn = co_await choose(battle, asked, others, true);
  if (turn.commands.empty()) co_return std::nullopt;
  notes_->take_slots(battle, turn.commands.front());
  co_return turn.commands.front();
}

Thought BeamPlayer::lead_team(const Battle& battle) {
  const Query query = battle.query();
  const TeamId team = query.deciding_team();
  const auto is_ready = [&](AbilityId id) {
    return static_cast<bool>(query.check_ability(team, id));
  };
  if (std::ranges::none_of(query.abilities_of(team), is_ready)) co_return std::nullopt;
  co_await observe(battle);
  const Battle& guessed = guess_ ? *guess_ : battle;
  answers_ = 0;
  std::vector<Waiting> others;
  for (const UnitId id : battle.state().on_board)
    if (query.may_act(id) && !progress_[id].is_done) others.push_back({id});
  const Turn turn = co_await choose(guessed, team, others, true);
  if (!turn.commands.empty()) co_return turn.commands.front();
  give_purpose(*notes_, {});
  co_return std::nullopt;
}

}  // namespace gridstep::ai
