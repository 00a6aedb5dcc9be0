#include "ai/solver/all_commands.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "core/limits.hpp"

namespace gridstep::ai {
namespace {

/// More than these of one ability, or of one unit, would leave no budget for the next command.
constexpr std::int64_t most_recipes = 5000;
constexpr int most_walks = 2000;
/// Longer than any wait that an author means a player to sit through, and far from overflowing.
constexpr std::int32_t endless_hold = std::numeric_limits<std::int32_t>::max() / 2;

/// The longest recipes of which every ability's can still be listed.
int listable_links(const Rules& rules) {
  int most = limits::spell_links;
  for (const Ability& ability : rules.abilities) {
    std::int64_t parts = 0;
    for (const FormId form : ability.composer.forms)
      parts += std::ssize(rules.forms[form].emissions) * std::ssize(ability.composer.elements);
    int links = 1;
    for (std::int64_t count = parts;
         links < ability.composer.links && count * parts <= most_recipes; count *= parts)
      ++links;
    if (links < ability.composer.links) most = std::min(most, links);
  }
  return most;
}

}  // namespace

AllCommands::AllCommands(Puzzle& puzzle, const Battle& battle)
    : puzzle_(puzzle), most_links_(listable_links(battle.rules())), probe_(battle) {}

const std::vector<Command>& AllCommands::in(const Battle& battle, const Command& last) {
  battle.query().list_commands(found_, most_links_);
  puzzle_.spend(std::ssize(found_));
  const Rules& rules = battle.rules();
  // A walk is planned on what its side knows, so a secret in a step rule may spoil the cheapest.
  const bool plain_walks = puzzle_.analysis().only_arrival_matters() &&
                           (!rules.uses.secrets || rules.step_rules.empty());
  // Then two moves in a row by one unit can do nothing that one move cannot.
  const UnitId walked = plain_walks && last.verb == Command::Verb::move ? last.unit : UnitId();
  std::erase_if(found_, [&](const Command& command) {
    return command.verb == Command::Verb::end ||
           (command.verb == Command::Verb::move && command.unit == walked);
  });
  // Walks by other ways are found by the true paths, and only over cells where they could end.
  const auto skips_cells = [](const StepRule& rule) { return rule.rest || rule.through; };
  const bool misses_ways =
      rules.hides_anything() || std::ranges::any_of(rules.step_rules, skips_cells);
  std::set<UnitId> walkers;
  for (std::size_t at = 0, listed = found_.size(); at < listed && !puzzle_.must_stop(); ++at) {
    if (found_[at].verb == Command::Verb::use) add_holds(battle, found_[at]);
    if (found_[at].verb == Command::Verb::move && !plain_walks) walkers.insert(found_[at].unit);
  }
  complete_ &= walkers.empty() || !misses_ways;
  for (const UnitId unit : walkers) add_walks(battle, unit);
  return found_;
}

std::optional<std::vector<Millis>> AllCommands::clock_times(const Battle& battle,
                                                            const Command& command) {
  probe_ = battle;
  if (!puzzle_.give(probe_, command)) return std::nullopt;
  probe_ = battle;
  probe_.begin(command);
  std::set<Millis> times;
  do {
    const State& state = probe_.state();
    // A wait with nothing beside it comes to the same, however long it is.
    const bool is_alone =
        state.clock.size() == 1 &&
        std::ranges::count(state.ready, State::main_lane) == std::ssize(state.ready);
    if (state.clock.empty() || is_alone) continue;
    times.insert({state.now, state.clock.front().due.time});
  } while (probe_.step());
  puzzle_.spend(2 * trial_effort(battle.state()) + probe_.state().effects_run);
  return std::vector(times.begin(), times.end());
}

/// A hold's length can matter in three ways: an expression reads it, a `<hold>` that comes turns
/// later finds it too short, or something else runs on the clock while the button is down.
void AllCommands::add_holds(const Battle& battle, Command use) {
  const Ability& ability = battle.rules().abilities[use.ability];
  const HoldLengths& read = puzzle_.analysis().hold_lengths(use.ability);
  complete_ &= read.complete && ability.composer.links <= most_links_;
  std::set<Millis> lengths(read.millis.begin(), read.millis.end());
  if (ability.charge) {
    const std::int32_t enough = *ability.charge;
    std::set<Millis> probed = lengths;
    probed.insert({std::max(enough - 1, 0), enough, endless_hold});
    for (const Millis length : probed) {
      use.hold = static_cast<std::int32_t>(length);
      const std::optional<std::vector<Millis>> times = clock_times(battle, use);
      if (!times) continue;
      const bool overlaps = !times->empty() && times->front() < length;
      if (!overlaps && length >= enough) continue;
      complete_ = false;
      lengths.insert({0, length});
      for (const Millis time : *times) lengths.insert({time - 1, time, time + 1});
    }
  }
  for (const Millis length : lengths) {
    if (length < 0 || length > std::numeric_limits<std::int32_t>::max()) continue;
    use.hold = static_cast<std::int32_t>(length);
    found_.push_back(use);
  }
}

/// Whether a walk that begins with this move is the same as the move and then the rest of the walk.
bool AllCommands::is_plain_step(const Battle& battle, const Command& move) {
  const Query before = battle.query();
  const std::optional<Path> path =
      before.path(move.unit, move.cell, before.moves_left(move.unit), move.via);
  const std::optional<std::vector<Millis>> times = clock_times(battle, move);
  if (!path || !times) return false;
  const Query after = probe_.query();
  if (!after.alive(move.unit) || puzzle_.is_won(probe_)) return true;
  return times->empty() && !probe_.over() &&
         after.moves_left(move.unit) >= before.moves_left(move.unit) - path->cost;
}

/// Any walk is a row of steps, each to the next free cell, so those are enough where stopping
/// between them changes nothing. Elsewhere each whole walk is a command of its own.
void AllCommands::add_walks(const Battle& battle, UnitId unit) {
  const std::size_t first = found_.size();
  Command walk = Command::move(unit, nowhere);
  walks_left_ = most_walks;
  extend_walk(battle.query(), walk, true);
  bool plain = puzzle_.analysis().stopping_is_silent();
  for (std::size_t at = first; at < found_.size() && plain; ++at)
    plain = is_plain_step(battle, found_[at]);
  if (plain) return;
  found_.resize(first);
  extend_walk(battle.query(), walk, false);
}

void AllCommands::extend_walk(const Query& battle, Command& walk, bool only_over_friends) {
  const Grid& grid = battle.rules().grid;
  const Cell from = walk.via.empty() ? battle.unit(walk.unit).cell : walk.via.back();
  grid.for_each_within(from, 1, [&](Cell to) {
    if (to == from || walks_left_ < 0) return;
    complete_ &= --walks_left_ >= 0;
    puzzle_.spend(1);
    const bool passes_over = static_cast<bool>(battle.unit_in_way(walk.unit, to));
    walk.cell = to;
    const bool within_reach =
        battle.path(walk.unit, to, battle.moves_left(walk.unit), walk.via).has_value();
    if (within_reach && !passes_over) found_.push_back(walk);
    if (!within_reach || (only_over_friends && !passes_over)) return;
    walk.via.push_back(to);
    extend_walk(battle, walk, only_over_friends);
    walk.via.pop_back();
  });
}

}  // namespace gridstep::ai
