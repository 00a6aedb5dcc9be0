#include "ai/players.hpp"

#include <algorithm>

#include "ai/evaluation/hashing.hpp"
#include "ai/search/search.hpp"
#include "gridstep/ai/players.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

struct IdlePlayer final : ComputerPlayer {
  std::optional<Command> next(const Battle&, std::span<const UnitId>) override { return {}; }
};

/// Takes its units in turn. Each picks evenly among its legal commands and being done.
class RandomPlayer final : public BuiltInPlayer {
 public:
  Thought think(const Battle& battle, std::span<const UnitId> units) override {
    const Query query = battle.query();
    const State& state = battle.state();
    if (!dice_)
      dice_ = Dice{ai::mixed(ai::mixed(Dice{~state.seed}.draw(), state.round), state.phase) +
                   state.turns_taken.size()};
    if (state.question || state.deploying) {
      query.list_commands(legal_);
      return {legal_[dice_->below(static_cast<int>(legal_.size()))]};
    }
    for (auto unit = std::ranges::lower_bound(units, current_); unit != units.end(); ++unit) {
      list(query, current_ = *unit);
      const int pick = dice_->below(static_cast<int>(legal_.size()) + 1);
      if (pick == std::ssize(legal_)) continue;
      notes_->record(query, current_, defender_of(query, legal_[pick]));
      return {legal_[pick]};
    }
    current_ = UnitId(std::ssize(state.units));
    return {};
  }

 private:
  static UnitId defender_of(const Query& battle, const Command& command) {
    const UnitId aimed = command.target ? command.target : battle.unit_at(command.cell);
    return battle.enemies(command.unit, aimed) ? aimed : UnitId();
  }

  void list(const Query& battle, UnitId unit) {
    legal_.clear();
    battle.destinations(unit, ai::free_moves(battle, unit), cells_);
    for (const Destination& to : cells_) legal_.push_back(Command::move(unit, to.cell));
    for (const AbilityId ability : battle.abilities_of(unit))
      battle.list_uses(unit, ability, legal_);
    if (battle.rules().facing)
      for (const Cell direction : battle.rules().grid.directions()) {
        const Command face =
            Command::face(unit, battle.rules().grid.shifted(battle.unit(unit).cell, direction));
        if (battle.check(face)) legal_.push_back(face);
      }
    std::erase_if(legal_, [&](const Command& command) {
      return !notes_->allows(battle, unit, defender_of(battle, command));
    });
  }

  std::optional<Dice> dice_;  ///< Its own, which tell nothing of the battle's.
  UnitId current_;
  std::vector<Command> legal_;
  std::vector<Destination> cells_;
};

template <class Player>
std::unique_ptr<ComputerPlayer> create() {
  return std::make_unique<Player>();
}

}  // namespace

void add_players(Registry& registry) {
  registry.add(
      PlayerKind{"tactician", "Takes slots, and does what is best now.", create<ai::Tactician>});
  registry.add(PlayerKind{"idle", "Never acts.", create<IdlePlayer>});
  registry.add(
      PlayerKind{"guard", "Acts when it can reach an enemy this turn.", create<ai::Tactician>});
  registry.add(PlayerKind{"search", "Looks ahead.", create<ai::SearchPlayer>});
  registry.add(PlayerKind{"random", "Gives any legal command.", create<RandomPlayer>});
}

Result<PlayerId> ai::find_player(const Rules& rules, std::string_view name) {
  if (const auto kind = rules.find<PlayerId>(name)) return kind;
  return failure(unknown_name(rules, IdKind::player, name));
}

Command ai::suggest(const Battle& battle, PlayerId kind) {
  return battle.over() ? Command::end() : ComputerPhase(kind).next(battle);
}

std::vector<Command> ai::play_phase(Battle& battle, PlayerId kind, const Watch& watch) {
  std::vector<Command> taken;
  ComputerPhase(kind).play(battle, watch, [&](const Command& command) {
    taken.push_back(command);
    return true;
  });
  return taken;
}

}  // namespace gridstep
