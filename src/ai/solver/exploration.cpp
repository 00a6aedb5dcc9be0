#include "ai/solver/exploration.hpp"

#include <algorithm>
#include <numeric>

#include "ai/evaluation/trial_fight.hpp"

namespace gridstep::ai {
namespace {

/// Since each position that is kept costs so much, the budget bounds memory too.
constexpr Effort effort_of_keeping = 12;

std::uint64_t key_of(const Command& command) {
  std::uint64_t key = static_cast<std::uint64_t>(command.verb) + 1;
  for (const int part : {+command.unit.index, +command.ability.index, +command.target.index,
                         +command.cell.x, +command.cell.y, command.hold.value_or(-1)})
    key = mixed(key, part);
  for (const Cell cell : command.via) key = mixed(mixed(key, cell.x), cell.y);
  for (const SpellLink& link : command.recipe)
    key = mixed(mixed(mixed(key, link.emission.index), link.form.index), link.element.index);
  return key;
}

/// Whether each of eight small bytes is at most its fellow.
bool none_greater(std::uint64_t these, std::uint64_t those) {
  constexpr std::uint64_t top_bits = 0x8080'8080'8080'8080;
  return (((those | top_bits) - these) & top_bits) == top_bits;
}

/// The same for positions that differ only in where the solver's units have walked.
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
      analysis_(root.rules()),
      sandbox_(root),
      utility_(root, puzzle.team(), analysis_, sandbox_),
      here_(root),
      next_(root) {
  if (const auto key = discover(root)) enqueue(add_node(-1, Command::end(), 0), root, *key);
}

Effort Exploration::effort() const {
  return std::accumulate(spent_.begin(), spent_.end(), Effort{0});
}

bool Exploration::searched_out() const {
  return std::ranges::all_of(queues_, [](const auto& queue) { return queue.empty(); });
}

std::optional<std::vector<Command>> Exploration::run(Effort budget) {
  while (!searched_out() && effort() < budget) {
    int way = -1;
    for (int other = 0; other < ways; ++other)
      if (!queues_[other].empty() && (way < 0 || spent_[other] < spent_[way])) way = other;
    const std::int32_t node = queues_[way].top().node;
    queues_[way].pop();
    meter_ = &spent_[way];
    if (way != end_phase && std::exchange(nodes_[node].expanded, true)) continue;
    go_to(node);
    if (const auto won = way == end_phase ? end_phase_at(node) : expand(node)) return line_to(*won);
  }
  return std::nullopt;
}

std::int32_t Exploration::add_node(std::int32_t parent, const Command& command, int depth) {
  const auto [entry, is_new] =
      command_numbers_.try_emplace(key_of(command), static_cast<std::int32_t>(commands_.size()));
  if (is_new) commands_.push_back(command);
  nodes_.push_back({parent, entry->second, static_cast<std::int16_t>(std::min(depth, 30'000))});
  return static_cast<std::int32_t>(nodes_.size() - 1);
}

std::vector<Command> Exploration::line_to(std::int32_t node) const {
  std::vector<Command> line;
  for (; node > 0; node = nodes_[node].parent) line.push_back(commands_[nodes_[node].command]);
  std::ranges::reverse(line);
  return line;
}

void Exploration::go_to(std::int32_t node) {
  here_ = root_;
  for (const Command& command : line_to(node)) {
    here_.apply_or_spoil(command);
    *meter_ += 1 + here_.state().effects_run / 4;
  }
}

/// Gives the key of a new position. One that was reached before with as many moves left is not new.
std::optional<Puzzle::Key> Exploration::discover(const Battle& battle) {
  *meter_ += trial_effort(battle.state()) * (battle.state().casts.count() > 0 ? 6 : 1) / 2;
  const Puzzle::Key key = puzzle_.key(battle);
  const auto [first, last] = seen_.equal_range(key.position);
  if (std::any_of(first, last,
                  [&](const auto& seen) { return none_greater(seen.second, key.moves_spent); }))
    return std::nullopt;
  seen_.emplace(key.position, key.moves_spent);
  *meter_ += effort_of_keeping;
  return key;
}

void Exploration::enqueue(std::int32_t node, const Battle& battle, const Puzzle::Key& key) {
  const Value value = utility_.value(battle.state()), depth = nodes_[node].depth;
  const Value relatives = family_sizes_[family_of(battle, puzzle_.team())]++;
  queues_[best_first].push({value - depth * least_gain, node});
  queues_[novel_first].push({value / 4 - relatives * life / 64 - depth * least_gain, node});
  if (ends_seen_.insert(key.at_end).second)
    queues_[end_phase].push({value - relatives * life / 256 - depth * least_gain, node});
}

std::optional<std::int32_t> Exploration::expand(std::int32_t node) {
  const Command& last = commands_[nodes_[node].command];
  const UnitId walked =
      last.verb == Command::Verb::move && puzzle_.moves_merge() ? last.unit : UnitId();
  puzzle_.list(here_, legal_);
  for (const Command& command : legal_) {
    if (command.verb == Command::Verb::move && command.unit == walked) continue;
    next_ = here_;
    const bool taken = static_cast<bool>(next_.apply_or_spoil(command));
    *meter_ += trial_effort(next_.state()) + next_.state().effects_run / 4;
    if (!taken) continue;
    if (puzzle_.is_won(next_)) return add_node(node, command, 0);
    if (next_.over()) continue;
    if (const auto key = discover(next_))
      enqueue(add_node(node, command, nodes_[node].depth + 1), next_, *key);
  }
  return std::nullopt;
}

std::optional<std::int32_t> Exploration::end_phase_at(std::int32_t node) {
  legal_.assign(1, Command::end());
  here_.apply(legal_.front());
  *meter_ += trial_effort(here_.state()) + puzzle_.answer(here_, last_round_, legal_);
  const bool late = here_.state().round > last_round_;
  outlasted_ |= late;
  if (late) return std::nullopt;
  const auto key = here_.over() ? std::nullopt : discover(here_);
  if (!key && !puzzle_.is_won(here_)) return std::nullopt;
  const int depth = nodes_[node].depth + 1;
  for (const Command& command : legal_) node = add_node(node, command, depth);
  if (!key) return node;
  enqueue(node, here_, *key);
  return std::nullopt;
}

}  // namespace gridstep::ai
