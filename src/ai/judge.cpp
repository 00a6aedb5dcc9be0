#include "ai/judge.hpp"

#include <algorithm>

#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

constexpr Effort phase_effort = 2'000'000;
constexpr int farthest_foresight = 5;

bool same_holdings(std::span<const Holding> a, std::span<const Holding> b) {
  return std::ranges::equal(a, b, [](const Holding& x, const Holding& y) {
    return x.holder == y.holder && x.state == y.state && x.stacks == y.stacks;
  });
}

}  // namespace

/// How the sandbox differs from the battle.
struct Judge::Aftermath : Finding {
  Value worst_loss = 0;  ///< The defender's.
  bool hurts_friend = false;
  bool kills_actor = false;
};

Judge::Judge(const Battle& battle, TeamId team)
    : battle_(&battle),
      survey_(battle.rules()),
      sandbox_(battle),
      stakes_(battle, team, survey_, sandbox_),
      sparring_(survey_, stakes_) {}

void Judge::look_at(const Battle& battle) {
  battle_ = &battle;
  present_.reset();
  waiting_is_placed_.reset();
  if (!futures_.empty()) futures_.clear();
}

bool Judge::weary() const { return effort() > phase_effort; }

/// One sample is enough where no dice are rolled.
Value Judge::mean(const auto& sample) {
  Value sum = 0;
  int count = 0;
  do {
    rolled_ = false;
    sum += sample(count);
  } while (++count < SampleDice::samples && (count > 1 || rolled_));
  return sum / count;
}

std::optional<Finding> Judge::use(const Command& command, Destination from) {
  const Query now = query();
  std::optional<Aftermath> best;
  bool hurts_friend = false, kills_actor = false;
  capped_victims_.clear();
  const Value gain = mean([&](int sample) -> Value {
    sandbox_.load(*battle_, sample);
    sandbox_.place(command.unit, from.cell);
    sandbox_.edit().units[command.unit].moves_spent += from.cost;
    if (!sandbox_.give(command)) return 0;
    const Aftermath aftermath = weigh(command.unit, from.cell, sample);
    hurts_friend |= aftermath.hurts_friend, kills_actor |= aftermath.kills_actor;
    if (!best || aftermath.gain > best->gain) best = aftermath;
    return aftermath.gain;
  });
  if (!best) return std::nullopt;
  Finding finding = *best;
  finding.gain = gain;
  if (command.verb != Command::Verb::use) return finding;

  // An attack is made even if it is parried or answered in kind, or nobody would ever begin. One
  // that is aimed at oneself may cost one's life: that is what a bomb is for.
  const Ability& ability = now.rules().abilities[command.ability];
  const bool parried =
      !finding.defender && gain == 0 && ability.aim == Aim::enemy && ability.actions > 0;
  if (parried) finding.defender = command.target;
  if (finding.defender && !hurts_friend && (!kills_actor || ability.aim == Aim::self) &&
      gain > -victory / 8)
    finding.gain = std::max(gain, trifle);
  if (ability.cooldown && finding.gain > trifle) --finding.gain;
  if (finding.defender && now.type_of(finding.defender).slots)
    capped_victims_.push_back(finding.defender);
  return finding;
}

/// Weighs what the sandbox has come to, and what will follow if everybody then stands still.
Judge::Aftermath Judge::weigh(UnitId actor, Cell cell, int sample) {
  if (!present_) present_ = stakes_.value(battle_->state());
  Aftermath aftermath;
  const Value at_once = stakes_.value(sandbox_.state()) - *present_;
  tally(actor, aftermath);
  const Value condition = changes_of_condition(aftermath);
  aftermath.gain += at_once + condition;

  const Query before = query(), after = sandbox_.query();
  for (const StatId stat : before.rules().stats.ids())
    if (survey_.is_resource(stat))
      aftermath.gain += trifle * std::clamp<Value>(Value{after.base_stat(actor, stat)} -
                                                       before.base_stat(actor, stat),
                                                   -64, 64);
  if (after.actions_left(actor) > before.actions_left(actor)) aftermath.gain += life / 8;

  rolled_ |= sandbox_.rolled();
  if (const int rounds = rounds_to_foresee(); rounds > 0) {
    sandbox_.pass_rounds(rounds);
    rolled_ |= sandbox_.rolled();
    const Value later = stakes_.value(sandbox_.state());
    Aftermath delayed;
    tally(actor, delayed);
    const Value follows = later - undisturbed(actor, cell, rounds, sample) - at_once;
    aftermath.gain += follows * 3 / 4;
    if (follows < 0) aftermath.hurts_friend |= delayed.hurts_friend;
    if (follows < 0) aftermath.kills_actor |= delayed.kills_actor;
    if (follows > 0 && !aftermath.defender) aftermath.defender = delayed.defender;
  }
  return aftermath;
}

void Judge::tally(UnitId actor, Aftermath& aftermath) {
  const Query before = query(), after = sandbox_.query();
  for (const UnitId id : before.state().units.ids()) {
    const std::int32_t hp = before.base_stat(id, stats::hp);
    const std::int32_t left = after.alive(id) ? after.base_stat(id, stats::hp) : 0;
    if (left >= hp || !before.alive(id)) continue;
    const Value change = stakes_.value(after.state(), id) - stakes_.value(before.state(), id);
    if (id == actor)
      aftermath.kills_actor = left == 0;
    else if (change < 0)
      aftermath.hurts_friend = true;
    if (change <= 0) continue;
    if (before.type_of(id).slots) capped_victims_.push_back(id);
    if (change <= aftermath.worst_loss) continue;
    aftermath.worst_loss = change;
    aftermath.defender = id;
    aftermath.damage = hp - left;
    aftermath.kills = left == 0;
    aftermath.displaces = left > 0 && after.unit(id).cell != before.unit(id).cell;
  }
}

Value Judge::changes_of_condition(Aftermath& aftermath) {
  const Query before = query(), after = sandbox_.query();
  const State &then = before.state(), &now = after.state();
  const std::size_t width = before.rules().stats.size();
  const bool same_states = same_holdings(then.states, now.states);
  Value sum = 0;
  for (const UnitId id : then.units.ids()) {
    const std::size_t row = id.index * width + 1;  // Past hp.
    if (std::equal(&then.stats[row], &then.stats[row] + width - 1, &now.stats[row]) &&
        (same_states || same_holdings(then.states.of(id.index), now.states.of(id.index))))
      continue;
    const int leaning = stakes_.leaning(then, id);
    if (!after.alive(id) || leaning == 0 || after.unit(id).casts > before.unit(id).casts ||
        condition_of(before, survey_, id) == condition_of(after, survey_, id))
      continue;
    const Value change =
        (leaning > 0 ? 1 : -1) * sparring_.improvement(*battle_, sandbox_.battle(), id);
    if (change > 0 && leaning < 0 && !aftermath.defender) aftermath.defender = id;
    sum += change;
  }
  return sum;
}

int Judge::rounds_to_foresee() const {
  const State &then = battle_->state(), &now = sandbox_.state();
  if (sandbox_.battle().over() || !(survey_.restless(now) || survey_.restless(then))) return 0;
  int rounds = 0;
  for (const State* state : {&then, &now})
    for (const Timer& timer : state->calendar)
      if (timer.kind == Timer::Kind::wake)
        rounds = std::max(rounds, timer.due.round - now.round + (timer.due.phase > now.phase));
  const bool own_wait = now.casts.count() != then.casts.count();
  if (weary() && !own_wait) return 0;
  if (!own_wait) rounds = std::min(rounds, 1);
  if (!same_holdings(then.states, now.states) || !same_holdings(then.marks, now.marks))
    rounds = std::max(rounds, 2);
  return std::clamp(rounds, 1, farthest_foresight);
}

/// The value of the battle after so many quiet rounds, with one unit moved to a cell.
Value Judge::undisturbed(UnitId unit, Cell cell, int rounds, int sample) {
  const Query now = query();
  if (!waiting_is_placed_) waiting_is_placed_ = survey_.waiting_is_placed(now);
  const Cell home = now.unit(unit).cell;
  const bool moved = cell != home && (*waiting_is_placed_ || is_lively(cell) || is_lively(home));
  std::uint64_t key = rounds * SampleDice::samples + sample;
  if (moved) key |= (unit.index + 1ULL) << 8U | std::uint64_t(now.rules().grid.index(cell)) << 24U;
  const auto [entry, is_new] = futures_.try_emplace(key);
  if (is_new) {
    sandbox_.load(*battle_, sample);
    if (moved) sandbox_.place(unit, cell);
    sandbox_.pass_rounds(rounds);
    entry->second = {stakes_.value(sandbox_.state()), sandbox_.rolled()};
  }
  rolled_ |= entry->second.rolled;
  return entry->second.value;
}

bool Judge::survives(const Command& move) {
  if ((battle_->rules().uses.events & bit(Happening::moved)) == 0) return true;
  return !is_deadly(mean([&](int sample) {
    sandbox_.load(*battle_, sample);
    if (!sandbox_.give(move)) return -victory;
    rolled_ = sandbox_.rolled();
    return stakes_.value(sandbox_.state()) - stakes_.value(battle_->state());
  }));
}

bool Judge::is_lively(Cell cell) const {
  const Query now = query();
  return !now.terrain(cell).traits.triggers.empty() || !marks_on(now, cell).empty();
}

std::uint64_t Judge::ground_key(UnitId unit, Cell cell) const {
  const Query now = query();
  std::uint64_t key = mixed(condition_of(now, survey_, unit), now.base_stat(unit, stats::hp));
  key = mixed(mixed(key, stakes_.leaning(now.state(), unit)), now.tile(cell).terrain.index);
  for (const Holding& mark : marks_on(now, cell))
    key = mixed(mixed(mixed(key, mark.state.index), mark.stacks), mark.source.index);
  return key;
}

Value Judge::stepping(UnitId unit, Cell cell, bool exact) {
  if (exact && !weary()) return try_step(unit, cell);
  if ((battle_->rules().uses.events & bit(Happening::moved)) == 0 || !is_lively(cell)) return 0;
  const auto [entry, is_new] = steps_.try_emplace(ground_key(unit, cell));
  if (is_new) entry->second = try_step(unit, cell);
  return entry->second;
}

Value Judge::try_step(UnitId unit, Cell cell) {
  const Query now = query();
  const Cell home = now.unit(unit).cell;
  Cell beside = nowhere;
  for (const Cell step : Grid().directions())
    if (!now.blocks(cell + step, Terrain::move) && (beside == nowhere || !now.unit_at(cell + step)))
      beside = cell + step;
  if (beside == nowhere) return 0;
  return mean([&](int sample) -> Value {
    sandbox_.load(*battle_, sample);
    sandbox_.place(unit, cell);
    if (const UnitId other = sandbox_.query().unit_at(beside);
        other && sandbox_.query().is_free(home))
      sandbox_.place(other, home);
    sandbox_.place(unit, beside);
    sandbox_.edit().units[unit].moves_spent = -now.terrain(cell).cost;
    if (!sandbox_.give(Command::move(unit, cell))) return 0;
    // What staying there would bring is another question.
    if (sandbox_.query().alive(unit)) sandbox_.place(unit, home);
    return weigh(unit, home, sample).gain;
  });
}

Value Judge::try_waiting(UnitId unit, Cell cell) {
  const Cell home = query().unit(unit).cell;
  return mean([&](int sample) {
    return undisturbed(unit, cell, 1, sample) - undisturbed(unit, home, 1, sample);
  });
}

Value Judge::waiting(UnitId unit, Cell cell) {
  if (!survey_.restless(battle_->state())) return 0;
  if (!weary()) return try_waiting(unit, cell);
  return waiting_on_ground(unit, cell) - waiting_on_ground(unit, query().unit(unit).cell);
}

Value Judge::waiting_on_ground(UnitId unit, Cell cell) {
  if (!is_lively(cell) || !survey_.restless(battle_->state())) return 0;
  const auto [entry, is_new] = waits_.try_emplace(ground_key(unit, cell));
  if (!is_new) return entry->second;
  const Query now = query();
  Cell bare = now.unit(unit).cell;
  for (int at = 0; at < now.rules().grid.area() && is_lively(bare); ++at)
    if (now.is_free(now.rules().grid.cell(at))) bare = now.rules().grid.cell(at);
  return entry->second = try_waiting(unit, cell) - try_waiting(unit, bare);
}

}  // namespace gridstep::ai
