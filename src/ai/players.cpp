#include "ai/players.hpp"

#include <algorithm>

#include "ai/search/search.hpp"
#include "gridstep/ai/players.hpp"
#include "model/vocabulary.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/trial.hpp"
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
      if (take_slots(battle, *picked)) return *picked;
      legal_.erase(picked);
    }
    return std::nullopt;
  }

  /// Takes the slots that a trial of the command uses, and says whether all of them were free.
  bool take_slots(const Battle& battle, const Command& command) {
    const auto has_slots = [](const UnitType& type) { return type.slots.has_value(); };
    if ((command.verb != Command::Verb::use && command.verb != Command::Verb::choose) ||
        std::ranges::none_of(battle.rules().unit_types, has_slots))
      return true;
    Battle trial = battle;
    TrialDice dice = TrialDice::stratified(0);
    const Watch watch{.dice = &dice, .reasons = false, .most_work = most_trial_work};
    // The next phase would clear the count.
    if (trial.begin_or_spoil(command, watch))
      run_while(trial, watch, [&] { return !trial.ended_turn(); });
    const std::size_t taken = notes_->attacks.size();
    for (const SlotUse& use : trial.state().slot_uses) {
      if (std::ranges::count(battle.state().slot_uses, use) > 0) continue;
      if (!notes_->allows(trial.query(), use.attacker, use.defender)) {
        notes_->attacks.resize(taken);
        return false;
      }
      notes_->record(trial.query(), use.attacker, use.defender);
    }
    return true;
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

}  // namespace

void add_players(Registry& registry) {
  registry.add(PlayerKind{.name = "tactician",
                          .help = "Takes slots, and does what is best now.",
                          .create = create<ai::Tactician>,
                          .stands_in = true});
  registry.add(PlayerKind{
      .name = "idle", .help = "Never acts.", .create = create<IdlePlayer>, .never_acts = true});
  registry.add(PlayerKind{.name = "guard",
                          .help = "Acts when it can reach an enemy this turn.",
                          .create = create<ai::Tactician>,
                          .holds_ground = true});
  registry.add(PlayerKind{.name = "search",
                          .help = "Looks ahead.",
                          .create = create<ai::SearchPlayer>,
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
