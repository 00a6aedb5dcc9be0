#include "ai/evaluation/evaluator.hpp"

#include <algorithm>
#include <cstring>

namespace gridstep::ai {
namespace {

constexpr Effort phase_effort = 2'000'000;
constexpr int farthest_foresight = 8;

bool same_holdings(std::span<const Holding> a, std::span<const Holding> b) {
  return std::ranges::equal(a, b, [](const Holding& x, const Holding& y) {
    return x.holder == y.holder && x.state == y.state && x.stacks == y.stacks;
  });
}

}  // namespace

Evaluator::Evaluator(const Battle& battle, TeamId team)
    : battle_(&battle),
      analysis_(battle.rules()),
      sandbox_(battle),
      utility_(battle, team, analysis_, sandbox_),
      trial_fight_(analysis_, utility_) {}

void Evaluator::look_at(const Battle& battle) {
  battle_ = &battle;
  doomed_.reset();
  waiting_is_placed_.reset();
  if (!futures_.empty()) futures_.clear();
}

bool Evaluator::over_budget() const { return effort() > phase_effort; }

std::optional<TrialResult> Evaluator::use(const Command& command, Destination from) {
  const Query now = query();
  std::optional<Consequences> best;
  bool hurts_friend = false, kills_actor = false;
  capped_victims_.clear();
  const bool direct = command.ability && analysis_.placeless(command.ability);
  const Value gain = mean([&](int sample) -> Value {
    sandbox_.load(*battle_, sample);
    sandbox_.place(command.unit, from.cell);
    sandbox_.edit().units[command.unit].moves_spent += from.cost;
    if (!sandbox_.give(command)) return 0;
    const Consequences found = weigh(command.unit, from.cell, sample, direct);
    hurts_friend |= found.hurts_friend, kills_actor |= found.kills_actor;
    if (!best || found.gain > best->gain) best = found;
    return found.gain;
  });
  if (!best) return std::nullopt;
  TrialResult result = *best;
  result.gain = gain;
  if (command.verb != Command::Verb::use) return result;

  // An attack is made even if it is parried or answered in kind, or nobody would ever begin. One
  // that is aimed at oneself may cost one's life: that is what a bomb is for.
  const Ability& ability = now.rules().abilities[command.ability];
  const bool parried =
      !result.defender && gain == 0 && ability.aim == Aim::enemy && ability.actions > 0;
  if (parried) result.defender = command.target;
  if (result.defender && !hurts_friend && (!kills_actor || ability.aim == Aim::self) &&
      gain > -victory / 8)
    result.gain = std::max(gain, least_gain);
  if (ability.cooldown && result.gain > least_gain) --result.gain;
  if (result.defender && now.type_of(result.defender).slots)
    capped_victims_.push_back(result.defender);
  return result;
}

/// Weighs what the sandbox has come to, and what will follow if everybody then stands still.
Evaluator::Consequences Evaluator::weigh(UnitId actor, Cell cell, int sample, bool direct) {
  Consequences found;
  find_changes();
  const Value at_once = utility_.change(battle_->state(), sandbox_.state(), changed_);
  tally(actor, found);
  const Value condition = changes_of_condition(found);
  found.gain += at_once + condition;

  const Query before = query(), after = sandbox_.query();
  found.landing = after.unit(actor).cell;
  for (const StatId stat : before.rules().stats.ids())
    if (analysis_.is_resource(stat))
      found.gain += least_gain * std::clamp<Value>(Value{after.base_stat(actor, stat)} -
                                                       before.base_stat(actor, stat),
                                                   -64, 64);
  if (after.actions_left(actor) > before.actions_left(actor)) found.gain += life / 8;

  rolled_ |= sandbox_.rolled();
  if (const int rounds = rounds_to_foresee(direct); rounds > 0) {
    int turns_busy = 1;
    for (const CastId cast : after.casts_of(actor))
      turns_busy = std::max(turns_busy, after.turns_to_wait(cast));
    sandbox_.pass_rounds(rounds);
    rolled_ |= sandbox_.rolled();
    const Value later = utility_.value(sandbox_.state());
    Consequences delayed;
    find_changes();
    tally(actor, delayed);
    const Value follows = later - undisturbed(actor, cell, rounds, sample) - at_once;
    found.gain += follows * 3 / 4 / (follows > 0 ? turns_busy : 1);
    if (follows < 0) found.hurts_friend |= delayed.hurts_friend;
    if (follows < 0) found.kills_actor |= delayed.kills_actor;
    if (follows > 0 && !found.defender) found.defender = delayed.defender;
  }
  return found;
}

void Evaluator::find_changes() {
  constexpr std::size_t block = 16;  // Most units are untouched, and are passed over in blocks.
  const State &then = battle_->state(), &now = sandbox_.state();
  const std::size_t width = battle_->rules().stats.size(), count = then.units.size();
  const auto same_stats = [&](std::size_t first, std::size_t units) {
    return std::memcmp(&then.stats[first * width], &now.stats[first * width],
                       units * width * sizeof(std::int32_t)) == 0;
  };
  const bool same_states = same_holdings(then.states, now.states);
  changed_.clear();
  for (std::size_t first = 0; first < count; first += block) {
    const std::size_t end = std::min(first + block, count);
    if (same_states && same_stats(first, end - first)) continue;
    for (auto at = static_cast<int>(first); at < static_cast<int>(end); ++at)
      if (!same_stats(at, 1) ||
          !(same_states || same_holdings(then.states.of(at), now.states.of(at))))
        changed_.emplace_back(at);
  }
}

void Evaluator::tally(UnitId actor, Consequences& found) {
  const Query before = query(), after = sandbox_.query();
  for (const UnitId id : changed_) {
    const std::int32_t hp = before.base_stat(id, stats::hp);
    const std::int32_t left = after.alive(id) ? after.base_stat(id, stats::hp) : 0;
    if (left >= hp || !before.alive(id)) continue;
    const Value change = utility_.value(after.state(), id) - utility_.value(before.state(), id);
    if (id == actor)
      found.kills_actor = left == 0;
    else if (change < 0)
      found.hurts_friend = true;
    if (change <= 0) continue;
    if (before.type_of(id).slots) capped_victims_.push_back(id);
    if (change <= found.worst_loss) continue;
    found.worst_loss = change;
    found.defender = id;
    found.damage = hp - left;
    found.kills = left == 0;
    found.displaces = left > 0 && after.unit(id).cell != before.unit(id).cell;
  }
}

Value Evaluator::changes_of_condition(Consequences& found) {
  const Query before = query(), after = sandbox_.query();
  Value sum = 0;
  for (const UnitId id : changed_) {
    const int weight_of = utility_.weight_of(before.state(), id);
    if (!after.alive(id) || weight_of == 0 || after.unit(id).casts > before.unit(id).casts ||
        condition_of(before, analysis_, id) == condition_of(after, analysis_, id))
      continue;
    const Value change =
        (weight_of > 0 ? 1 : -1) * trial_fight_.improvement(*battle_, sandbox_.battle(), id);
    if (change > 0 && weight_of < 0 && !found.defender) found.defender = id;
    sum += change;
  }
  return sum;
}

int Evaluator::rounds_to_foresee(bool direct) const {
  const State &then = battle_->state(), &now = sandbox_.state();
  if (sandbox_.battle().over() ||
      !(analysis_.changes_with_time(now) || analysis_.changes_with_time(then)))
    return 0;
  int rounds = 0;
  for (const State* state : {&then, &now})
    for (const Timer& timer : state->calendar)
      if (timer.kind == Timer::Kind::wake)
        rounds = std::max(rounds, timer.due.round - now.round + 1);
  const bool own_wait = now.casts.count() != then.casts.count();
  if (over_budget() && !own_wait) return 0;
  const auto in_states = [&](UnitId id) {
    return !then.states.of(id.index).empty() || !now.states.of(id.index).empty();
  };
  if (direct && rounds == 0 && then.vars == now.vars && std::ranges::none_of(changed_, in_states))
    return 0;
  // One wait may lead to another, as a channel's do.
  rounds = own_wait ? std::max(rounds, 3) : 1;
  if (!same_holdings(then.states, now.states) || !same_holdings(then.marks, now.marks))
    rounds = std::max(rounds, 2);
  return std::min(rounds, farthest_foresight);
}

}  // namespace gridstep::ai
