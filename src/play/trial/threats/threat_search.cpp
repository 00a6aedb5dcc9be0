// The half of `ThreatSearch` that chooses which commands to try.
#include "play/trial/threats/threat_search.hpp"

#include <algorithm>
#include <numeric>

#include "play/trial/hashing.hpp"
#include "play/trial/odds/outcomes.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/board/reach.hpp"

namespace gridstep {
namespace {

/// A blow with a roll to hit, a critical and damage dice is enumerated in full, and this is enough.
constexpr int most_rolls_enumerated = 3;
constexpr Effort effort_of_an_enumeration = 330;
/// Of a longer exchange, so many rolls are turned over one by one in search of the worst.
constexpr int most_rolls_turned = 12;

/// The kinds of entry in the transposition table.
enum class Seen : std::uint8_t { position, stand, aim, dice, cover, probe, dead_end, last_walk };

std::uint64_t entry(Seen kind, const auto... parts) {
  auto key = static_cast<std::uint64_t>(kind);
  return ((key = mixed(key, static_cast<std::int64_t>(parts))), ...);
}

}  // namespace

bool ThreatSearch::is_known(std::uint64_t key, Score score) const {
  const auto found = seen_.find(key);
  return found != seen_.end() && std::ranges::any_of(found->second, [&](Score old) {
           return old.moves >= score.moves && old.harm >= score.harm;
         });
}

bool ThreatSearch::is_new(std::uint64_t key, Score score) {
  if (is_known(key, score)) return false;
  std::vector<Score>& best = seen_[key];
  std::erase_if(best,
                [&](Score old) { return old.moves <= score.moves && old.harm <= score.harm; });
  best.push_back(score);
  return true;
}

Sliced<> ThreatSearch::search(const Battle& start, const std::vector<Cell>& earlier) {
  const Query battle = start.query();
  if (!battle.may_act(enemy_)) co_return;
  scratch_ = std::make_unique<Scratch>(Scratch{start, {start, meter_}, {start, meter_}});
  victims_.clear();
  for (const UnitId id : start.state().on_board)
    if (!battle.allies(enemy_, id)) victims_.push_back(id);
  first_situation_ = situation(battle, 0);
  if (struck_ == nullptr) first_surroundings_ = surroundings(battle);
  found_.is_exact &= earlier.empty();  // Of an earlier turn, only the walk is carried over.
  openings_ += sweeps_ ? 1 : 0;

  const Position first{.battle = start, .harms = std::vector<int>(victims_.size())};
  const std::vector<Cell> none;
  co_await expand(first, none);
  if (!earlier.empty()) co_await expand(first, earlier);
  const Command cancel = Command::cancel(enemy_);
  if (battle.unit(enemy_).casts > 0) co_await try_use(first, start, cancel);
  const auto is_unbeaten = [&](const auto& claim) {
    return std::ranges::count(seen_[claim.first], claim.second) > 0;
  };
  while (!scratch_->open.empty() && !meter_.spent()) {
    const auto next = scratch_->open.extract(scratch_->open.begin());
    if (std::ranges::any_of(next.mapped().claims, is_unbeaten))
      co_await expand(next.mapped(), none);
  }
  mark_covers();
  scratch_.reset();
}

/// A position is kept if it is the best so far against any one victim.
void ThreatSearch::add_position(Position next) {
  const Query battle = next.battle.query();
  const std::uint64_t same = situation(battle, next.pending) ^ first_situation_;
  const Cell cell = battle.unit(enemy_).cell;
  const auto claim = [&](UnitId victim, Score score) {
    const std::uint64_t key = entry(Seen::position, same, cell.x, cell.y, victim.index, openings_);
    if (is_new(key, score)) next.claims.emplace_back(key, score);
  };
  const int moves = free_moves(battle, enemy_);
  claim({}, {moves, 0});
  next.key = same;
  for (std::size_t at = 0; at < victims_.size(); ++at) {
    if (next.harms[at] <= 0) continue;
    claim(victims_[at], {moves, next.harms[at]});
    next.key = mixed(mixed(next.key, victims_[at].index), next.harms[at]);
  }
  meter_.count_copy(battle.state());
  const auto harm = std::accumulate(next.harms.begin(), next.harms.end(), std::int64_t{0});
  if (!next.claims.empty()) scratch_->open.emplace(harm, std::move(next));
}

/// With `earlier`, the enemy is put where each walk from those cells leads, unheard by any trigger.
Sliced<> ThreatSearch::expand(const Position& at, const std::vector<Cell>& earlier) {
  const Query battle = at.battle.query();
  const Grid& grid = battle.rules().grid;
  const Cell here = battle.unit(enemy_).cell;
  const bool walks_on = at.key == 0 || (can_afford_an_attack(battle, enemy_) &&
                                        !is_known(entry(Seen::last_walk, at.key)));
  const int moves = walks_on ? free_moves(battle, enemy_) : 0;
  const std::vector<Destination> stands =
      reach(battle, enemy_, {.moves = moves, .starts = earlier, .friends_make_way = true});
  meter_.spend_ticks(std::ssize(stands));
  const Kit kit(battle, enemy_);

  for (const Destination& to : stands) {
    co_yield meter_.lap();
    const int beyond = grid.distance(turn_.battle.query().unit(enemy_).cell, to.cell);
    walking_radius_ = std::max(walking_radius_, beyond + (moves > 0 ? 1 : 0));
    if (battle.unit_in_way(enemy_, to.cell)) {
      for (const AbilityId id : kit.ready)
        if (struck_ == nullptr && is_attack(battle.rules(), id))
          for (const UnitId victim : turn_.exposed)
            if (battle.alive(victim) &&
                reaches(battle, id, battle.range(enemy_, id), battle.footprint(enemy_, to.cell),
                        battle.footprint(victim)))
              found_.menaces[victim].is_screened = true;
      continue;
    }
    const std::uint64_t stand = entry(Seen::stand, at.key, to.cell.x, to.cell.y, openings_);
    const bool is_fresh = is_new(stand, {moves - to.cost, 0});
    if (to.cell == here && earlier.empty()) {
      if (!at.only_walks) co_await act(at, at.battle, true);
    } else if (is_fresh && !meter_.spent() && !earlier.empty()) {
      scratch_->walk.load(at.battle);
      scratch_->walk.walk(enemy_, to);
      meter_.count_copy(at.battle.state());
      co_await act(at, scratch_->walk.battle(), false);
    } else if (is_fresh && !meter_.spent() && !is_known(entry(Seen::last_walk, at.key))) {
      co_await walk_to(at, to);
    }
    // With no effort left for walking there, its range from each cell still gives the zone's edge.
    if (meter_.spent())
      for (const AbilityId id : kit.ready) add_cover(battle, id, to.cell);
  }
}

Sliced<> ThreatSearch::walk_to(const Position& at, Destination to) {
  const Command move = Command::move(enemy_, to.cell);
  Trial& walk = scratch_->walk;
  const Query then = at.battle.query(), now = walk.query();
  // The worst dice are those with which it gets past whatever shoots at it.
  for (const TrialDice& dice :
       {TrialDice::middling(), TrialDice::extreme(0), TrialDice::extreme(TrialDice::all_high)}) {
    walk.load(at.battle, dice);
    if (!walk.give(move) || meter_.spent()) co_return;
    if (!walk.rolled() || (now.may_act(enemy_) && now.unit(enemy_).cell == to.cell)) break;
  }
  // Where a walk sets something off, another route might set off more.
  if (struck_ == nullptr && found_.is_exact)
    found_.is_exact = !walk.rolled() && (!now.alive(enemy_) || standing(now) == standing(then));
  const auto is_hurt = [&](UnitId unit) {
    return now.base_stat(unit, stats::hp) < then.base_stat(unit, stats::hp);
  };
  if (std::ranges::any_of(victims_, is_hurt)) {
    note_result({at, at.battle, move}, walk.battle());
    co_return;
  }
  if (!now.may_act(enemy_)) co_return;
  co_await act(at, walk.battle(), struck_ == nullptr);
  // Where a walk costs an action and gives its moves back, a second may follow.
  if (at.only_walks && !may_yet_attack(now, enemy_))
    is_new(entry(Seen::last_walk, at.key));
  else if (free_moves(now, enemy_) > then.moves_left(enemy_) - to.cost)
    add_position({walk.battle(), at.harms, 0, at.pending, true});
}

/// What it uses on itself is tried with `prepares`. The danger zone needs that only before a walk.
Sliced<> ThreatSearch::act(const Position& at, const Battle& there, bool prepares) {
  const Query battle = there.query();
  const Rules& rules = there.rules();
  const Kit kit(battle, enemy_);
  found_.stands.insert(battle.unit(enemy_).cell);
  for (const AbilityId id : kit.ready) {
    const Ability& ability = rules.abilities[id];
    const bool acts = is_attack(rules, id) || is_mover(rules, id);
    sweeps_ |= is_mover(rules, id) || (acts && ability.aim == Aim::direction);
    // A friend may stand in the way of a leap or a shot, and then step aside.
    found_.sets_up |= is_mover(rules, id) || (acts && !has_range(ability) && !is_slow(ability));
    found_.is_exact &= !acts || (!ability.composer && !ability.charge);
    add_cover(battle, id, battle.unit(enemy_).cell);
    if (!acts && prepares && (ability.aim == Aim::self || ability.aim == Aim::ally)) {
      const Command use = Command::use(enemy_, id, ability.aim == Aim::ally ? enemy_ : UnitId());
      co_await try_use(at, there, use);
    }
    if (acts || (struck_ == nullptr && ability.aim != Aim::self))
      co_await try_aims(at, there, id, mixed(at.key, static_cast<std::int64_t>(kit.key)));
  }
}

Sliced<> ThreatSearch::try_aims(const Position& at, const Battle& there, AbilityId id,
                                std::uint64_t key) {
  const Query battle = there.query();
  const Ability& ability = there.rules().abilities[id];
  const bool attacks = is_attack(there.rules(), id), moves = is_mover(there.rules(), id);
  const std::uint64_t dead_end = entry(Seen::dead_end, id.index, battle.actions_left(enemy_));
  const auto is_futile = [&] {
    const auto timing = lands_in_time_.find(id);
    return meter_.spent() || is_known(dead_end) ||
           (timing != lands_in_time_.end() && !timing->second);
  };
  if (is_futile()) co_return;
  std::vector<Command> uses;
  battle.list_uses(enemy_, id, uses);
  meter_.spend_ticks(1 + std::ssize(uses) / 2);
  const Cell here = battle.unit(enemy_).cell;
  const Score score{free_moves(battle, enemy_), 0};
  const Command* last = nullptr;
  for (const Command& use : uses) {
    if (is_futile()) co_return;
    const UnitId aimed = aimed_unit(battle, use);
    const bool at_a_foe = battle.enemies(enemy_, aimed);
    if (at_a_foe) found_.menaces.try_emplace(aimed);
    // Of what neither harms nor moves it, one use on something else shows what it can set up.
    const bool is_probe = !attacks && !moves && !at_a_foe && aimed != enemy_;
    if (is_probe && !is_new(entry(Seen::probe, id.index))) continue;
    // An aim is tried from only one of the cells that reach it, unless it is a blow at a foe, which
    // may be harder from behind or from above.
    const bool place_matters = !has_range(ability) || (struck_ == nullptr && attacks && at_a_foe &&
                                                       use.recipe.empty() && !is_slow(ability));
    found_.is_exact &= place_matters || !attacks || !may(there.rules(), id, May::read_place);
    const std::uint64_t aim = place_matters
                                  ? entry(Seen::aim, key, hash_of(use), here.x, here.y, openings_)
                                  : entry(Seen::aim, key, hash_of(use), moves ? openings_ : 0);
    if (is_known(aim, score) || (last != nullptr && only_repeats(*last, use))) continue;
    co_await try_use(at, there, use);
    last = &use;
    const Query after = scratch_->use.query();
    // A mover that fell short of its aim may land elsewhere from another cell.
    if (!moves || after.unit(enemy_).cell == (aimed ? battle.unit(aimed).cell : use.cell))
      is_new(aim, score);
    if (moves && !attacks && after.may_act(enemy_) && after.actions_left(enemy_) == 0 &&
        !may_yet_attack(after, enemy_))
      is_new(dead_end);
    found_.is_exact &= !is_probe || !found_.sets_up;
  }
}

/// A link goes to the same cells whatever its element. So another element is tried with the same
/// aim only if that takes it to a cell that it has not touched yet.
bool ThreatSearch::only_repeats(const Command& last, const Command& use) const {
  if (use.recipe.empty() || last.cell != use.cell || last.target != use.target) return false;
  const SpellLink link = use.recipe.front(), tried = last.recipe.front();
  if (link.form != tried.form || link.emission != tried.emission) return false;
  return std::ranges::all_of(log_.events, [&](const Event& event) {
    const auto* touched = event.as<events::Touched>();
    return touched == nullptr || touched_.contains({link.element, touched->cell});
  });
}

/// The worst dice may be a low roll to hit and a high one for damage.
Sliced<> ThreatSearch::try_use(const Position& at, const Battle& there, const Command& use) {
  if (meter_.spent()) co_return;
  const Attempt attempt{at, there, use};
  const bool attacks = use.ability && is_attack(there.rules(), use.ability);
  Trial& trial = scratch_->use;
  log_.clear();
  trial.log_in(attacks && (struck_ != nullptr || !use.recipe.empty()) ? &log_ : nullptr);
  int rolls = 0;
  const auto harm_with = [&](const TrialDice& dice) {
    std::int64_t most = 0;
    trial.load(there, dice);
    if (trial.give(use, Answers::none))
      trial.for_each_answer([&] { most = std::max(most, note_result(attempt, trial.battle())); });
    rolls = std::max(rolls, trial.rolls());
    return most;
  };
  const std::int64_t middling = harm_with(TrialDice::middling());
  co_yield meter_.lap();
  const std::int64_t low = rolls > 0 ? harm_with(TrialDice::extreme(0)) : 0;
  co_yield meter_.lap();
  const std::int64_t high = rolls > 0 ? harm_with(TrialDice::extreme(TrialDice::all_high)) : 0;
  co_yield meter_.lap();
  mark_caught(log_, certainty(there.query()));
  for (const Event& event : log_.events)
    if (const auto* touched = event.as<events::Touched>())
      touched_.emplace(touched->link.element, touched->cell);

  // A blow that has shown no harm yet must still be credited to each cell that it can come from.
  const bool is_unseen = struck_ == nullptr && middling + low + high == 0;
  const auto [x, y] = is_unseen ? there.query().unit(enemy_).cell : nowhere;
  if (rolls == 0 || (struck_ != nullptr && !use.target) ||
      !is_new(entry(Seen::dice, at.key, hash_of(use), middling, low, high, x, y)))
    co_return;
  if (rolls <= most_rolls_enumerated && meter_.left() > effort_of_an_enumeration)
    if (const auto all = enumerate_outcomes(there, use, effort_of_an_enumeration, meter_)) {
      for (const CommandOutcome& outcome : all->all) {
        note_result(attempt, outcome.after);
        co_yield meter_.lap();
      }
      co_return;
    }
  // For the danger zone this would only refine who could be killed, at twice the time.
  if (struck_ != nullptr) co_return;
  found_.is_exact = false;
  std::uint32_t worst = high > low ? TrialDice::all_high : 0;
  std::int64_t most = std::max(low, high);
  for (int roll = 0; roll < std::min(rolls, most_rolls_turned); ++roll) {
    if (const std::int64_t harm = harm_with(TrialDice::extreme(worst ^ 1U << roll)); harm > most) {
      most = harm;
      worst ^= 1U << roll;
    }
    co_yield meter_.lap();
  }
}

/// An attack threatens all the cells in its range, though it can be tried only on those with a
/// unit.
void ThreatSearch::add_cover(const Query& battle, AbilityId id, Cell from) {
  if (struck_ == nullptr || !is_attack(battle.rules(), id) ||
      !has_range(battle.rules().abilities[id]))
    return;
  const Exposure how = certainty(battle);
  for (const Range range : ranges_of(battle, enemy_, id))
    if (is_new(entry(Seen::cover, id.index, range.low, range.high, from.x, from.y, how)))
      covers_.push_back({id, range, battle.footprint(enemy_, from), how});
}

/// This comes last, since only a trial tells whether a slow cast lands in time.
void ThreatSearch::mark_covers() {
  constexpr std::int64_t cells_in_a_tick = 16, ticks_past_the_limit = 20'000;
  const Query battle = scratch_->start.query();
  const Grid& grid = battle.rules().grid;
  const std::int64_t most_ticks =
      std::max<std::int64_t>(meter_.ticks_left(), 0) + ticks_past_the_limit;
  std::int64_t cells = 0;
  for (const Cover& cover : std::exchange(covers_, {})) {
    const auto timing = lands_in_time_.find(cover.ability);
    const bool lands = timing != lands_in_time_.end() && timing->second;
    if (!lands && is_slow(battle.rules().abilities[cover.ability])) continue;
    grid.for_each_near(cover.from, cover.range.high, [&](Cell to) {
      ++cells;
      if ((*struck_)[grid.index(to)] < cover.how &&
          reaches(battle, cover.ability, cover.range, cover.from, to))
        mark(to, cover.how);
    });
    if (cells / cells_in_a_tick > most_ticks) break;
  }
  meter_.spend_ticks(cells / cells_in_a_tick);
}

bool ThreatSearch::is_hindered_at(Footprint cells) const {
  const Query battle = turn_.battle.query();
  return sweeps_ || battle.distance(battle.footprint(enemy_), cells) <= walking_radius_;
}

}  // namespace gridstep
