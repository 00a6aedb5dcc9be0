#include "ai/solver/exploration.hpp"

#include <algorithm>
#include <utility>

#include "play/computer/computer_phase.hpp"
#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// Since each position that is kept costs so much, the budget bounds memory too.
constexpr Effort effort_of_keeping = 12;
/// What a position loses for each earlier one of its family, so that new deeds come before new
/// places to stand. Ending the phase is less fussy, as the place may be what wins.
constexpr Value family_penalty = life / 64, family_penalty_at_end = life / 256;
/// The search for what is new heeds worth only a little.
constexpr int novelty_over_worth = 4;

/// Whether each of eight small bytes is at most its fellow.
bool none_greater(std::uint64_t these, std::uint64_t those) {
  constexpr std::uint64_t top_bits = 0x8080'8080'8080'8080;
  return (((those | top_bits) - these) & top_bits) == top_bits;
}

/// It only orders the search, so it need not tell all positions apart.
std::uint64_t family_of(const Battle& battle, TeamId team) {
  const State& state = battle.state();
  std::uint64_t key = mixed(mixed(state.round, std::ssize(state.states)), std::ssize(state.marks));
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.units[id];
    key = mixed(key, unit.team == team ? unit.actions_spent : battle.rules().grid.index(unit.cell));
    key = mixed(key, battle.query().base_stat(id, stats::hp));
  }
  for (const std::int32_t value : state.vars) key = mixed(key, value);
  return key;
}

}  // namespace

Exploration::Exploration(Puzzle& puzzle, const Battle& root, int last_round)
    : puzzle_(puzzle),
      root_(root),
      last_round_(last_round),
      all_commands_(puzzle, root),
      utility_(root, puzzle.team(), puzzle.analysis(), unused_meter_),
      here_(root),
      next_(root) {
  if (const auto key = discover(root)) enqueue(add_position(-1, Command::end()), root, *key);
}

bool Exploration::searched_out() const {
  return std::ranges::all_of(queues_, [](const auto& queue) { return queue.empty(); });
}

bool Exploration::proves_no_win() const {
  return searched_out() && !cut_short_ && all_commands_.complete() && !puzzle_.dropped_a_line();
}

std::optional<std::vector<Command>> Exploration::run(Effort allowance) {
  const Effort deadline = puzzle_.spent() + allowance;
  while (!searched_out() && puzzle_.spent() < deadline && !puzzle_.must_stop()) {
    int strategy = -1;
    for (int other = 0; other < strategies; ++other)
      if (!queues_[other].empty() && (strategy < 0 || spent_[other] < spent_[strategy]))
        strategy = other;
    const std::int32_t position = queues_[strategy].top().position;
    queues_[strategy].pop();
    if (strategy != end_phase && std::exchange(positions_[position].expanded, true)) continue;

    const Effort before = puzzle_.spent();
    here_ = root_;
    for (const Command& command : line_to(position)) puzzle_.give(here_, command);
    const auto won = strategy == end_phase ? follow(position, Command::end()) : expand(position);
    if (won) return line_to(*won);
    spent_[strategy] += puzzle_.spent() - before;
    cut_short_ |= puzzle_.must_stop();
  }
  return std::nullopt;
}

std::int32_t Exploration::add_position(std::int32_t parent, const Command& command) {
  const std::uint64_t bucket = hash_of(command);
  const auto [first, last] = command_numbers_.equal_range(bucket);
  auto known = std::find_if(first, last,
                            [&](const auto& entry) { return commands_[entry.second] == command; });
  if (known == last) {
    known = command_numbers_.emplace(bucket, static_cast<std::int32_t>(commands_.size()));
    commands_.push_back(command);
  }
  positions_.push_back({.parent = parent, .command = known->second});
  return static_cast<std::int32_t>(positions_.size() - 1);
}

std::vector<Command> Exploration::line_to(std::int32_t position) const {
  std::vector<Command> line;
  for (; position > 0; position = positions_[position].parent)
    line.push_back(commands_[positions_[position].command]);
  std::ranges::reverse(line);
  return line;
}

/// Gives the key of a new position. One that was reached before with as many moves left is not new.
std::optional<Puzzle::Key> Exploration::discover(const Battle& battle) {
  const Puzzle::Key key = puzzle_.key(battle);
  const auto [first, last] = seen_.equal_range(key.position);
  if (std::any_of(first, last,
                  [&](const auto& seen) { return none_greater(seen.second, key.moves_spent); }))
    return std::nullopt;
  seen_.emplace(key.position, key.moves_spent);
  puzzle_.spend(effort_of_keeping);
  return key;
}

void Exploration::enqueue(std::int32_t position, const Battle& battle, const Puzzle::Key& key) {
  const Value value = utility_.value(battle.query());
  const Value length = positions_[position].depth * least_gain;
  const Value relatives = family_sizes_[family_of(battle, puzzle_.team())]++;
  queues_[best_first].push({value - length, position});
  queues_[novel_first].push(
      {value / novelty_over_worth - relatives * family_penalty - length, position});
  if (!battle.query().question() && ends_seen_.insert(key.at_end).second)
    queues_[end_phase].push({value - relatives * family_penalty_at_end - length, position});
}

std::optional<std::int32_t> Exploration::expand(std::int32_t position) {
  for (const Command& command : all_commands_.in(here_, commands_[positions_[position].command])) {
    if (puzzle_.must_stop()) break;
    if (const auto won = follow(position, command)) return won;
  }
  return std::nullopt;
}

/// Gives one command, and lets the computer reply if it is then its turn. Returns a won position.
std::optional<std::int32_t> Exploration::follow(std::int32_t position, const Command& command) {
  next_ = here_;
  if (!puzzle_.give(next_, command)) return std::nullopt;
  given_.assign(1, command);
  if (!puzzle_.play_on(next_, last_round_, given_)) return std::nullopt;
  // Where every side is judged, the others fight on after the solver's has lost.
  if (next_.query().result(puzzle_.team()) == Outcome::lost && !next_.over()) return std::nullopt;
  if (next_.state().round > last_round_) {
    outlasted_ = true;
    return std::nullopt;
  }
  const auto key = next_.over() ? std::nullopt : discover(next_);
  if (!key && !puzzle_.is_won(next_)) return std::nullopt;
  const std::int32_t depth = positions_[position].depth + 1;
  for (const Command& each : given_) position = add_position(position, each);
  positions_[position].depth = depth;
  if (!key) return position;
  enqueue(position, next_, *key);
  return std::nullopt;
}

}  // namespace gridstep::ai
