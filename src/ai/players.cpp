#include "ai/players.hpp"

#include <algorithm>

#include "ai/search/player.hpp"
#include "gridstep/ai/players.hpp"
#include "model/vocabulary.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/listing.hpp"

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
    if (state.question || state.deploying) {
      query.list_commands(legal_);
      co_return pick(battle, false);
    }
    for (auto unit = std::ranges::lower_bound(units, current_); unit != units.end(); ++unit) {
      list(query, current_ = *unit);
      if (std::optional<Command> command = pick(battle, true)) co_return command;
    }
    current_ = UnitId(std::ssize(state.units));
    co_return std::nullopt;
  }

  Thought lead_team(const Battle& battle) override {
    const Query query = battle.query();
    legal_.clear();
    list_uses(query, query.deciding_team());
    co_return pick(battle, true);
  }

 private:
  /// One of `legal_` that keeps within `<slots>`. Nothing, if being done comes up or none does.
  std::optional<Command> pick(const Battle& battle, bool may_be_done) {
    const State& state = battle.state();
    if (!dice_)
      dice_ = Dice{mixed(mixed(Dice{~notes_->lots}.draw(), state.round), state.phase) +
                   state.turns_taken.size()};
    while (!legal_.empty() || may_be_done) {
      const int choices = static_cast<int>(legal_.size()) + (may_be_done ? 1 : 0);
      notes_->drew_lots |= choices > 1;
      const auto picked = legal_.begin() + dice_->below(choices);
      if (picked == legal_.end()) break;
      if (notes_->take_slots(battle, *picked)) return *picked;
      legal_.erase(picked);
    }
    return std::nullopt;
  }

  void list(const Query& battle, UnitId unit) {
    legal_.clear();
    battle.destinations(unit, free_moves(battle, unit), cells_);
    for (const Destination& to : cells_) legal_.push_back(Command::move(unit, to.cell));
    list_uses(battle, unit);
    if (battle.rules().facing) list_turns(battle, unit, legal_);
  }

  void list_uses(const Query& battle, Entity caster) {
    for (const AbilityId ability : battle.abilities_of(caster))
      battle.list_uses(caster, ability, legal_);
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

template <const ai::Budget& Allowed>
std::unique_ptr<ComputerPlayer> create_with() {
  return std::make_unique<ai::BeamPlayer>(Allowed);
}

}  // namespace

void add_players(Registry& registry) {
  registry.add(PlayerKind{.name = "tactician",
                          .help = "Weighs each unit's turn by playing on from it.",
                          .create = create_with<ai::small_budget>,
                          .stands_in = true});
  registry.add(PlayerKind{
      .name = "idle", .help = "Never acts.", .create = create<IdlePlayer>, .never_acts = true});
  registry.add(PlayerKind{.name = "guard",
                          .help = "Acts when it can reach an enemy this turn.",
                          .create = create_with<ai::small_budget>,
                          .holds_ground = true});
  registry.add(PlayerKind{.name = "search",
                          .help = "Thinks longer, and over several units at once.",
                          .create = create_with<ai::large_budget>,
                          .gives_hints = true});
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
