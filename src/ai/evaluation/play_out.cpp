#include "ai/evaluation/play_out.hpp"

#include <algorithm>

#include "ai/evaluation/places.hpp"
#include "gridstep/model/registry.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {
namespace {

/// What a gain keeps of its worth if it comes later in this phase, or in the side's next. The enemy
/// will not play as simply as it does here.
constexpr int percent_this_phase = 94, percent_next_phase = 25;
constexpr int most_blows = 3, most_refusals = 2;
/// Other cells are compared if a blow from the nearest is worth less than that part of the usual.
constexpr int stands_compared = 4, percent_content = 70;
constexpr int ways_tried = 6;

/// Nobody is expected to stop on it by choice.
bool looks_harmful(const Query& battle, Cell cell) {
  const auto& nodes = battle.rules().nodes;
  return std::ranges::any_of(battle.terrain(cell).traits.triggers, [&](const Trigger& trigger) {
    return nodes[trigger.effects].tree_may.has(May::harm);
  });
}

bool has_free_slot(const Query& battle, UnitId attacker, UnitId defender) {
  const std::optional<std::int32_t> slots = battle.type_of(defender).slots;
  const std::vector<SlotUse>& uses = battle.state().slot_uses;
  return !slots || std::ranges::count(uses, SlotUse{attacker, defender}) > 0 ||
         std::ranges::count(uses, defender, &SlotUse::defender) < *slots;
}

}  // namespace

PlayOut::Result PlayOut::value(Trial& trial, const Start& start) {
  const UnitId actor = start.actor;
  const Query battle = trial.query();
  const Rules& rules = battle.rules();
  const Utility& utility = appraiser_.utility();
  const Value first_endings = utility.of_endings(battle);
  Result result;
  Value material = appraiser_.material(battle);
  const auto change = [&] {
    const Value now = appraiser_.material(battle);
    return now - std::exchange(material, now);
  };
  // A turn that ended the phase, or an answer in another's, leaves no phase of its own to finish.
  bool is_first = battle.active_team() == appraiser_.team() && !start.has_ended;
  const std::ptrdiff_t turns_in_round =
      std::ssize(rules.teams) + (rules.turns ? 2 * std::ssize(battle.state().on_board) : 0);
  for (std::ptrdiff_t turn = 0; turn <= turns_in_round; ++turn) {
    if (trial.battle().over() || battle.question() || !battle.active_team()) break;
    const bool is_ours =
        rules.teams[battle.active_team()].side == rules.teams[appraiser_.team()].side;
    const bool has_come_round = !is_first && battle.active_team() == appraiser_.team() &&
                                (!rules.turns || !battle.alive(actor) || battle.may_act(actor));
    if (std::exchange(is_first, false)) {
      const Value rest = finish_phase(trial, start.waiting, start.has_struck ? actor : UnitId());
      result.this_phase = percent_of(change(), percent_this_phase) + rest;
    } else {
      Value luck = 0;
      for (std::size_t at = 0; at < players_.size(); ++at)
        luck += act(trial, players_[start.sample % 2 == 0 ? at : players_.size() - 1 - at], nowhere,
                    {});
      const Value gain = change() + luck;
      (is_ours ? result.follow_up : result.reply) +=
          percent_of(gain, is_ours ? std::max(percent_next_phase, 100 - heed_) : heed_);
    }
    if (has_come_round) break;
    const bool has_ended = blows_struck_ > 0 && trial.battle().ended_turn();
    blows_struck_ = 0;
    if (!has_ended && !trial.battle().over() && !trial.pass_turn()) break;
    result.reply += change();
  }
  blows_struck_ = 0;
  result.this_phase += percent_of(utility.of_endings(battle) - first_endings, percent_this_phase);
  return result;
}

/// Gives the luck of the blows, and the zeal of those who struck.
Value PlayOut::finish_phase(Trial& trial, std::span<const Waiting> waiting, UnitId spent_zeal) {
  Value sum = 0;
  std::vector<Waiting> left(waiting.begin(), waiting.end());
  while (!left.empty()) {
    // One whose slot is taken waits for it to be left, for as long as anybody else can act.
    auto next = std::ranges::find_if(left, [&](const Waiting& each) {
      return each.slot == nowhere || !trial.query().unit_in_way(each.unit, each.slot);
    });
    if (next == left.end()) next = left.begin();
    const auto [unit, slot] = *next;
    left.erase(next);
    const int struck_before = blows_struck_;
    sum += percent_of(act(trial, unit, slot, left), percent_this_phase);
    if (blows_struck_ > struck_before && unit != spent_zeal) sum += zeal - 1;
  }
  return sum;
}

Value PlayOut::act(Trial& trial, UnitId unit, Cell slot, std::span<const Waiting> others) {
  const Query battle = trial.query();
  const auto may_act = [&] {
    return !trial.battle().over() && battle.may_act(unit) && !battle.question() &&
           (blows_struck_ == 0 || !trial.battle().ended_turn());
  };
  const bool is_idle = battle.rules().registry->players()[battle.unit(unit).ai].never_acts;
  Value luck = 0;
  for (int blows = 0, refusals = 0; !is_idle && blows < most_blows && may_act(); ++blows) {
    if (blows > 0 && battle.actions_left(unit) == 0) break;
    appraiser_.find_strikes(trial.battle(), unit, free_moves(battle, unit), strikes_);
    stands_.clear();
    const int struck_before = blows_struck_;
    for (const Strike& strike : strikes_) {
      const Command& use = strike.blow->use;
      if (!has_free_slot(battle, unit, strike.defender) ||
          !battle.check_ability(unit, use.ability, use.item) ||
          !walk_up(trial, unit, strike, slot, others))
        continue;
      const Command aimed = strike.blow->between(battle, unit, strike.defender);
      if (!may_act() || !battle.check(aimed)) {
        if (!may_act() || ++refusals == most_refusals) return luck;
        continue;
      }
      const bool is_weighed = strike.blow->rolls || !aimed.target;
      if (is_weighed) {
        const Value gain = expected_gain(trial.battle(), aimed, strike.defender);
        if (gain * appraiser_.utility().weight_of(battle, unit) < -zeal) continue;
        luck += gain + appraiser_.material(battle);
      }
      if (trial.offer(aimed)) trial.answer_questions();
      if (is_weighed) luck -= appraiser_.material(battle);
      ++blows_struck_;
      break;
    }
    if (blows_struck_ > struck_before) continue;
    // A bold team has stopped waiting for the enemy to come to it.
    const bool comes = heed_ == 100 && appraiser_.utility().weight_of(battle, unit) < 0;
    if (blows == 0 && comes && may_act()) advance(trial, unit);
    break;
  }
  return luck;
}

/// Takes a unit with nobody to strike toward an enemy that it could reach in one more turn.
void PlayOut::advance(Trial& trial, UnitId unit) {
  const Query battle = trial.query();
  const int moves = free_moves(battle, unit),
            range = appraiser_.blows().longest_range(battle, unit);
  const UnitId enemy = nearest_enemy(battle, unit);
  if (moves == 0 || range < 0 || !enemy ||
      battle.distance(unit, enemy) > 2 * std::int64_t{moves} + range ||
      battle.rules().registry->players()[battle.unit(unit).ai].holds_ground)
    return;
  battle.destinations(unit, moves, stands_);
  appraiser_.meter().spend_ticks(std::ssize(stands_) / 2);
  if (stands_.empty()) return;
  const Footprint aim = battle.footprint(enemy);
  const Destination to = std::ranges::min(
      stands_, {}, [&](const Destination& each) { return battle.distance(each.cell, aim); });
  if (battle.distance(to.cell, aim) >= battle.distance(unit, enemy) ||
      looks_harmful(battle, to.cell))
    return;
  walk(trial, unit, to);
}

void PlayOut::walk(Trial& trial, UnitId unit, Destination to) {
  if (!appraiser_.analysis().hears_walks())
    trial.walk(unit, to);
  else if (trial.offer(Command::move(unit, to.cell)))
    trial.answer_questions();
}

/// Goes to a cell from which the blow reaches, if there is one: its own slot, or else the nearest
/// that is nobody else's.
bool PlayOut::walk_up(Trial& trial, UnitId unit, const Strike& strike, Cell slot,
                      std::span<const Waiting> others) {
  const Query battle = trial.query();
  if (!battle.alive(strike.defender)) return false;
  const Cell home = battle.unit(unit).cell;
  if (stands_.empty()) {
    battle.destinations(unit, free_moves(battle, unit), stands_);
    stands_.insert(stands_.begin(), {home, 0});
    appraiser_.meter().spend_ticks(std::ssize(stands_) / 2);
  }
  const Footprint aim = battle.footprint(strike.defender);
  std::vector<Destination> open;
  for (const Destination& stand : stands_)
    if (reaches(battle, strike.blow->use.ability, strike.blow->range,
                battle.footprint(unit, stand.cell), aim) &&
        (stand.cell == slot || stand.cost == 0 || !looks_harmful(battle, stand.cell)))
      open.push_back(stand);
  if (open.empty()) return false;
  Destination to = std::ranges::min(open, {}, [&](const Destination& stand) {
    return stand.cell == slot ? -1 : std::ranges::count(others, stand.cell, &Waiting::slot);
  });
  if (to.cell != slot && others.empty()) to = best_stand(trial, unit, strike, open);
  if (to.cost == 0) return true;
  stands_.clear();
  walk(trial, unit, to);
  return true;
}

/// The first of them, unless cover, height or facing make the blow much weaker from there.
Destination PlayOut::best_stand(Trial& trial, UnitId unit, const Strike& strike,
                                std::span<const Destination> stands) {
  const Query battle = trial.query();
  const Cell home = battle.unit(unit).cell;
  const int sign = appraiser_.utility().weight_of(battle, unit) > 0 ? 1 : -1;
  const Value enough = percent_of(strike.worth - zeal, percent_content);
  Destination best = stands.front();
  Value most = -victory;
  const std::size_t tries = std::min<std::size_t>(stands.size(), stands_compared);
  for (std::size_t at = 0; tries > 1 && at < tries && most < enough; ++at) {
    const Destination& stand = stands[at * (stands.size() - 1) / (tries - 1)];
    trial.edit().place(unit, stand.cell);
    const Command use = strike.blow->between(battle, unit, strike.defender);
    const Value gain = sign * expected_gain(trial.battle(), use, strike.defender);
    if (gain > most) best = stand, most = gain;
  }
  trial.edit().place(unit, home);
  return best;
}

Value PlayOut::expected_gain(const Battle& battle, const Command& use, UnitId defender) {
  const Query query = battle.query();
  std::uint64_t key = hash_of(use);
  for (const UnitId id : {use.unit, defender}) {
    const Unit& unit = query.unit(id);
    key = mixed(mixed(mixed(key, Entity(unit.cell).code), unit.facing),
                query.base_stat(id, stats::hp));
    key = mixed(key, static_cast<std::int64_t>(appraiser_.blows().gear_of(query, id)));
    for (const Holding& held : battle.state().states.of(id.index))
      key = mixed(mixed(key, held.state.index), held.stacks);
  }
  const auto [known, is_new] = expected_gains_.try_emplace(key, 0);
  Value& mean = known->second;
  if (!is_new) return mean;
  const Value before = appraiser_.material(query);
  Value gain = 0;
  const auto run = [&](const TrialDice& dice) -> const TrialDice& {
    sample_.load(battle, dice);
    gain = sample_.give(use) ? appraiser_.material(sample_.query()) - before : 0;
    return sample_.dice();
  };
  for_each_way(ways_tried, run, [&](std::int64_t share) { mean += share_of(gain, share); });
  return mean;
}

}  // namespace gridstep::ai
