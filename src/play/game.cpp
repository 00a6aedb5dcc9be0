#include "gridstep/play/game.hpp"

#include <algorithm>

#include "gridstep/play/script.hpp"
#include "play/computer/thinker.hpp"
#include "play/history.hpp"

namespace gridstep {

struct Game::Parts {
  explicit Parts(Battle opening) : history(opening), battle(std::move(opening)) { after_running(); }

  History history;
  Battle battle;
  std::size_t position = 0;
  bool running = true;  ///< The battle has not settled since it opened, or since the last command.
  Millis clock = 0;
  Thinker thinker;
  Diagnostics faults;
  std::vector<std::function<void(const Event&)>> listeners;
  Events events;
  bool traced = false;

  Watch watch(bool stop_at_cues = false) {
    const bool heard = !listeners.empty();
    return {heard ? &events : nullptr, nullptr, true, heard && traced, stop_at_cues};
  }

  bool computers_turn() const {
    return !running && !battle.over() &&
           battle.rules().teams[battle.query().deciding_team()].control == Control::ai;
  }

  void after_running() {
    if (running && battle.settled()) {
      running = false;
      history.settled(position, battle);
      if (battle.ended_turn()) thinker.forget();
      faults.insert(faults.end(), battle.faults().begin(), battle.faults().end());
    }
    for (const Event& event : std::exchange(events, {}))
      for (const auto& listener : listeners) listener(event);
  }

  /// `at_once` saves the trial run that leaving a command to run in time needs.
  Verdict give(const Command& command, bool human, bool at_once) {
    if (Verdict verdict = battle.query().check(command); !verdict) return verdict;
    std::string line = to_string(battle.query(), command);
    Verdict verdict = at_once ? battle.apply(command, watch()) : battle.begin(command, watch());
    if (!verdict) return verdict;
    history.record(position++, {command, std::move(line), 0, human});
    running = true;
    clock = 0;

    after_running();
    return verdict;
  }

  Verdict give_for_person(const Command& command, bool at_once) {
    if (computers_turn()) return Refusal::not_ready;
    // What the computer does after a person's answer must be the same after an undo or a save.
    if (battle.query().question()) thinker.forget();
    return give(command, true, at_once);
  }

  void go_to(std::size_t wanted) {
    if (running) {
      battle.settle();
      history.settled(position, battle);
    }
    running = false;
    thinker.forget();
    position = std::min(wanted, history.records().size());
    battle = history.battle_at(position);
  }

  /// How many records come before the last human command that was played, if there is one.
  std::optional<std::size_t> before_last_human() const {
    for (std::size_t at = position; at-- > 0;)
      if (history.records()[at].human) return at;
    return std::nullopt;
  }
};

Game::Game(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed)
    : Game(Battle(std::move(rules), seed)) {}
Game::Game(Battle opening) : parts_(std::make_unique<Parts>(std::move(opening))) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

const Battle& Game::battle() const { return parts_->battle; }
bool Game::idle() const { return !parts_->running && !parts_->computers_turn(); }

Verdict Game::play(const Command& command) {
  finish();
  Verdict verdict = parts_->give_for_person(command, true);
  finish();
  return verdict;
}

Verdict Game::submit(const Command& command) { return parts_->give_for_person(command, false); }

Verdict Game::follow(const Command& command, bool human) {
  parts_->battle.settle(parts_->watch());
  parts_->after_running();
  parts_->thinker.forget();
  return parts_->give(command, human, true);
}

void Game::advance(Millis elapsed, bool stop_at_cues) {
  Parts& game = *parts_;
  if (game.computers_turn()) {
    if (const std::optional<Command> command = game.thinker.poll(game.battle))
      game.give(*command, false, false);
  } else if (game.running) {
    game.clock = std::max(game.clock, game.battle.state().now) + elapsed;
    game.battle.advance_to(game.clock, game.watch(stop_at_cues));
    game.after_running();
  }
}

bool Game::step() {
  Parts& game = *parts_;
  if (idle()) return false;
  if (game.running)
    game.battle.step(game.watch());
  else
    game.give(game.thinker.wait_for(game.battle), false, false);
  game.after_running();
  return true;
}

void Game::finish() {
  Parts& game = *parts_;
  if (game.running) game.battle.settle(game.watch());
  game.after_running();
  while (game.computers_turn()) game.give(game.thinker.wait_for(game.battle), false, true);
}

Verdict Game::can_undo() const {
  if (rules().undo == UndoPolicy::none) return Refusal::undo_banned;
  const std::optional<std::size_t> last = parts_->before_last_human();
  if (!last) return Refusal::nothing_to_undo;
  if (rules().undo == UndoPolicy::all) return {};
  const auto is_final = [&](bool ended_turn, bool taught) {
    return ended_turn || (taught && rules().undo == UndoPolicy::fair);
  };
  for (const Record& record :
       std::span(parts_->history.records()).subspan(*last, position() - *last))
    if (is_final(record.ended_turn, record.taught)) return Refusal::undo_banned;
  if (!parts_->running) return {};
  Battle settled = battle();
  settled.settle();
  return is_final(settled.ended_turn(), settled.taught()) ? Refusal::undo_banned : Refusal::none;
}

Verdict Game::can_redo() const {
  return position() < parts_->history.records().size() ? Refusal::none : Refusal::nothing_to_redo;
}

Verdict Game::undo() {
  Verdict verdict = can_undo();
  if (!verdict) return verdict;
  do {
    seek(parts_->before_last_human().value_or(0));
  } while (parts_->history.records()[position()].joined && can_undo());
  return verdict;
}

Verdict Game::redo() {
  Verdict verdict = can_redo();
  if (!verdict) return verdict;
  const std::span<const Record> all = parts_->history.records();
  const auto begins_step = [](const Record& record) { return record.human && !record.joined; };
  seek(std::ranges::find_if(all.subspan(position() + 1), begins_step) - all.begin());
  return verdict;
}

void Game::join_last() {
  if (position() > 0) parts_->history.join(position() - 1);
}

std::span<const Record> Game::records() const {
  Parts& game = *parts_;
  const std::size_t count = game.history.records().size();
  if (game.running && game.position > 0)
    game.history.hash_up_to(game.position - 1, nullptr);
  else
    game.history.hash_up_to(count, game.position == count ? &game.battle : nullptr);
  return game.history.records();
}
std::size_t Game::position() const { return parts_->position; }
const Battle& Game::opening() const { return parts_->history.opening(); }
Battle Game::battle_at(std::size_t position) const { return parts_->history.battle_at(position); }
void Game::seek(std::size_t position) { parts_->go_to(position); }

Diagnostics Game::take_faults() { return std::exchange(parts_->faults, {}); }
void Game::subscribe_all(std::function<void(const Event&)> listener) {
  parts_->listeners.push_back(std::move(listener));
}
void Game::trace_steps(bool on) { parts_->traced = on; }

}  // namespace gridstep
