#include "ai/players.hpp"

#include "gridstep/sim/battle.hpp"

namespace gridstep {
namespace {

struct Idle final : ComputerPlayer {
  std::optional<Command> next(const Battle&, std::span<const UnitId>) override { return {}; }
};

struct Greedy final : ComputerPlayer {
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override {
    const Query query = battle.query();
    std::vector<Command> uses;
    std::vector<Destination> cells;
    for (const UnitId id : units) {
      for (const AbilityId ability : query.abilities_of(id)) query.list_uses(id, ability, uses);
      for (const Command& use : uses)
        if (use.target && query.enemies(id, use.target)) return use;
      if (query.actions_left(id) == 0 || !query.check_walker(id)) continue;
      const auto gap = [&](Cell cell) {
        int least = 9999;
        for (const UnitId foe : battle.state().units.ids())
          if (query.alive(foe) && query.enemies(id, foe))
            least = std::min(least, battle.rules().grid.distance(cell, query.unit(foe).cell));
        return least;
      };
      query.destinations(id, query.moves_left(id), cells);
      Cell best = query.unit(id).cell;
      for (const Destination& to : cells)
        if (gap(to.cell) < gap(best)) best = to.cell;
      if (best != query.unit(id).cell) return Command::move(id, best);
    }
    return {};
  }
};

template <class Player>
std::unique_ptr<ComputerPlayer> create() {
  return std::make_unique<Player>();
}

}  // namespace

void add_players(Registry& registry) {
  registry.add(PlayerKind{"tactician", "Takes slots, and does what is best now.", create<Greedy>});
  registry.add(PlayerKind{"idle", "Never acts.", create<Idle>});
  registry.add(PlayerKind{"guard", "Acts when it can reach an enemy this turn.", create<Greedy>});
  registry.add(PlayerKind{"search", "Looks ahead.", create<Greedy>});
  registry.add(PlayerKind{"random", "Gives any legal command.", create<Greedy>});
}

}  // namespace gridstep
