#include "play/computer/computer_phase.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"
#include "play/computer/explanation.hpp"
#include "play/trial/trial.hpp"

namespace gridstep {

int PhaseNotes::room(const Query& battle, UnitId defender) const {
  if (!defender || !battle.type_of(defender).slots) return limits::units;
  return battle.type_of(defender).slots.value_or(0) -
         static_cast<int>(std::ranges::count(attacks, defender, &SlotUse::defender));
}

bool PhaseNotes::has_attacked(UnitId attacker, UnitId defender) const {
  return std::ranges::count(attacks, SlotUse{attacker, defender}) > 0;
}

void PhaseNotes::record(const Query& battle, UnitId attacker, UnitId defender) {
  if (defender && battle.type_of(defender).slots && !has_attacked(attacker, defender))
    attacks.push_back({attacker, defender});
}

bool PhaseNotes::take_slots(const Battle& battle, const Command& command) {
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
  const std::size_t taken = attacks.size();
  for (const SlotUse& use : trial.state().slot_uses) {
    if (std::ranges::count(battle.state().slot_uses, use) > 0) continue;
    if (!allows(trial.query(), use.attacker, use.defender)) {
      attacks.resize(taken);
      return false;
    }
    record(trial.query(), use.attacker, use.defender);
  }
  return true;
}

std::optional<Command> BuiltInPlayer::next(const Battle& battle, std::span<const UnitId> units) {
  return think(battle, units).finish();
}

std::vector<Command> legal_answers(const Query& battle) {
  std::vector<Command> answers;
  if (battle.question().optional) answers.push_back(Command::choose());
  for (const Offer& offer : battle.question().offers)
    if (!offer.lacking) answers.push_back(battle.command_for(offer.choice));
  return answers;
}

bool is_persons_phase(const Query& battle) {
  const TeamId team = battle.active_team();
  return team && battle.rules().teams[team].control == Control::human;
}

ComputerPhase::TurnKey ComputerPhase::key_of(const Battle& battle) {
  const Query query = battle.query();
  return {.round = battle.state().round,
          .active = query.active_team(),
          .deciding = query.deciding_team(),
          .unit = battle.state().active,
          .turns_taken = battle.state().turns_taken.size(),
          .deploying = battle.state().deploying};
}

/// What the players choose must not turn on whether the caller kept this object or made another.
void ComputerPhase::begin_turn(const TurnKey& turn) {
  observer_ = Observer(turn.deciding);
  turn_ = turn;
  asked_ = 0;
  team_uses_ = 0;
  units_have_begun_ = false;
  answers_ = 0;
  players_.clear();
  given_ = take_work();
  reported_ = {};
  *notes_ = {
      .kind = notes_->kind, .drew_lots = notes_->drew_lots, .difficulty = notes_->difficulty};
}

Meter ComputerPhase::take_work() {
  Meter fresh = std::exchange(given_, {});
  fresh.add(notes_->work.since(std::exchange(reported_, notes_->work)));
  return fresh;
}

void ComputerPhase::note_endless_questions(const Battle& battle) {
  const NodeId node = battle.state().question.node;
  const Diagnostic fault = battle.rules().error_at(
      node ? battle.rules().nodes[node].where : Location(), "this question is put without end");
  given_.add(
      {.runaways = 1, .cause = fmt::format("{}:{}: {}", fault.file, fault.line, fault.message)});
}

Command ComputerPhase::next(const Battle& battle, Explanation* explanation) {
  for (;;)
    if (std::optional<Command> command = think(battle, explanation)) return std::move(*command);
}

Sliced<Command> ComputerPhase::begin_thought(const Battle& battle) {
  const Query query = battle.query();
  const bool begins = key_of(battle) != turn_;
  if (begins) begin_turn(key_of(battle));
  const Battle& known = known_.emplace(observer_.observe(battle));
  if (begins && (stands_in_ || !is_persons_phase(query))) notes_->attacks = known.state().slot_uses;
  notes_->lots = battle.state().seed;
  if (query.has_secrets()) notes_->work.effort += trial_effort(battle.state());
  answers_ = query.question() ? answers_ + 1 : 0;
  return query.question() ? answer(known) : choose(known);
}

std::optional<Command> ComputerPhase::think(const Battle& battle, Explanation* explanation) {
  if (!thought_) thought_ = begin_thought(battle);
  notes_->explanation = explanation;
  if (!thought_.advance(slice_effort)) return std::nullopt;
  Command command = thought_.finish();
  if (command.verb == Command::Verb::end) turn_ = {};
  if (explanation != nullptr)
    for (WeighedChoice& choice : explanation->choices)
      for (Command& weighed : choice.commands)
        weighed = observer_.to_truth(battle.rules(), weighed);
  return observer_.to_truth(battle.rules(), std::move(command));
}

ComputerPlayer& ComputerPhase::player_of(const Rules& rules, PlayerId kind) {
  players_.resize(rules.registry->players().size());
  std::unique_ptr<ComputerPlayer>& player = players_[kind.index];
  if (!player) {
    player = rules.registry->players()[kind].create();
    if (auto* built_in = dynamic_cast<BuiltInPlayer*>(player.get())) built_in->share(notes_);
  }
  return *player;
}

Thought ComputerPhase::ask(const Battle& known, PlayerId kind) {
  ComputerPlayer& player = player_of(known.rules(), kind);
  if (auto* const built_in = dynamic_cast<BuiltInPlayer*>(&player))
    co_return co_await built_in->think(known, led_);
  std::optional<Command> command = player.next(known, led_);
  notes_->drew_lots |= command.has_value();
  co_return command;
}

/// The first of the kinds that are made by the same function as this one.
static PlayerId first_alike(const Rules& rules, PlayerId kind) {
  const auto& kinds = rules.registry->players();
  return PlayerId(std::ranges::find(kinds, kinds[kind].create, &PlayerKind::create) -
                  kinds.begin());
}

/// A player that gives no legal answer must not hold the battle up.
Sliced<Command> ComputerPhase::answer(const Battle& known) {
  const Query query = known.query();
  const UnitId asked = query.question().unit;
  led_.assign(query.alive(asked) ? 1 : 0, asked);
  PlayerId kind = asked ? notes_->kind_of(query.unit(asked)) : notes_->kind;
  // A program's own player may count on having a unit.
  if (!kind ||
      (led_.empty() && dynamic_cast<BuiltInPlayer*>(&player_of(known.rules(), kind)) == nullptr))
    kind = known.rules().registry->player_that(&PlayerKind::stands_in);
  const std::optional<Command> given = co_await ask(known, first_alike(known.rules(), kind));
  if (given && given->verb == Command::Verb::choose && query.check(*given)) co_return *given;
  co_return legal_answers(query).front();
}

Thought ComputerPhase::choose_for_team(const Battle& known) {
  /// An ability that costs nothing may be worth using without end.
  constexpr int most_team_uses = 32;
  const Query query = known.query();
  if (known.state().deploying || team_uses_ >= most_team_uses ||
      query.abilities_of(query.deciding_team()).empty())
    co_return std::nullopt;
  const Rules& rules = known.rules();
  const PlayerId kind =
      notes_->kind ? notes_->kind : rules.registry->player_that(&PlayerKind::stands_in);
  auto* const player = dynamic_cast<BuiltInPlayer*>(&player_of(rules, first_alike(rules, kind)));
  if (player == nullptr) co_return std::nullopt;
  std::optional<Command> use = co_await player->lead_team(known);
  if (use) ++team_uses_;
  co_return use;
}

Sliced<Command> ComputerPhase::choose(const Battle& known) {
  /// Far more than any unit has a use for, so that only a player that is stuck comes to it.
  constexpr int most_for_each_unit = 50;
  const Query query = known.query();
  const State& state = known.state();
  const TeamId team = query.deciding_team();
  std::optional<Command> command;
  if (!units_have_begun_) command = co_await choose_for_team(known);
  if (command) co_return std::move(*command);
  units_have_begun_ = true;
  if (++asked_ > most_for_each_unit * std::max(std::ssize(state.on_board), std::ptrdiff_t{1}))
    co_return Command::end();
  const auto& kinds = known.rules().registry->players();
  for (const PlayerId kind : kinds.ids()) {
    if (first_alike(known.rules(), kind) != kind) continue;
    led_.clear();
    for (const UnitId id : state.on_board) {
      const Unit& unit = state.units[id];
      const bool takes_commands = state.deploying ? unit.team == team : query.may_act(id);
      if (takes_commands && kinds[notes_->kind_of(unit)].create == kinds[kind].create)
        led_.push_back(id);
    }
    if (led_.empty()) continue;
    command = co_await ask(known, kind);
    if (command) co_return std::move(*command);
  }
  command = co_await choose_for_team(known);
  co_return command.value_or(Command::end());
}

}  // namespace gridstep
