#include "gridstep/play/game.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "gridstep/play/script.hpp"
#include "play/computer/thinker.hpp"
#include "play/history.hpp"

namespace gridstep {

struct Game::Parts {
  explicit Parts(Battle opening)
      : history(opening), battle(std::move(opening)), terms(terms_of(battle.rules())) {
    after_running();
  }

  History history;
  Battle battle;
  Terms terms;
  int jumps = 0;
  int answers_in_a_row = 0;  ///< By the computer, whether taken or refused.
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

  bool computers_turn() const { return !running && !battle.over() && !player().is_person; }
  const Player& player() const { return terms.players[battle.query().deciding_team()]; }
  Thinker& computer() {
    thinker.play_as(player().computer,
                    difficulty_for(battle.rules(), terms, battle.query().deciding_team()));
    return thinker;
  }

  /// A computer that answers for ever, or whose every answer fails, hands its team to a person.
  void give_for_computer(const Command& command, bool at_once) {
    const TeamId team = battle.query().deciding_team();
    const Location where = battle.state().question.node
                               ? battle.rules().nodes[battle.state().question.node].where
                               : Location();
    give(command, false, at_once);
    answers_in_a_row = command.verb == Command::Verb::choose ? answers_in_a_row + 1 : 0;
    if (answers_in_a_row <= 2 * limits::answers) return;
    answers_in_a_row = 0;
    terms.players[team].is_person = true;
    ++jumps;
    faults.push_back(battle.rules().error_at(where, "the computer cannot get past this question"));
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
    const TeamId team = battle.query().deciding_team();
    Verdict verdict = at_once ? battle.apply(command, watch()) : battle.begin(command, watch());
    if (!verdict) return verdict;
    history.record(position++,
                   {.command = command, .line = std::move(line), .human = human, .team = team});
    running = true;
    clock = 0;

    after_running();
    return verdict;
  }

  Verdict give_for_person(const Command& command, bool at_once) {
    if (computers_turn()) return Refusal::not_ready;
    // What the computer does after a person's answer must be the same after an undo or a save.
    if (battle.query().question()) thinker.forget();
    answers_in_a_row = 0;
    return give(command, true, at_once);
  }

  void go_to(std::size_t wanted) {
    if (running) {
      battle.settle();
      history.settled(position, battle);
    }
    running = false;
    ++jumps;
    thinker.forget();
    position = std::min(wanted, history.records().size());
    battle = history.battle_at(position);
  }

  /// Whether the rules of undo keep a record that has been played from being taken back.
  bool is_final(std::size_t record) {
    if (terms.undo == UndoPolicy::all || terms.undo == UndoPolicy::none)
      return terms.undo == UndoPolicy::none;
    bool ended_turn = history.records()[record].ended_turn;
    if (running && record + 1 == position) {
      Battle settled = battle;
      settled.settle();
      ended_turn = settled.ended_turn();
    }
    return ended_turn || (terms.undo == UndoPolicy::fair && history.taught(record));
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
const Terms& Game::terms() const { return parts_->terms; }
void Game::set_terms(Terms terms) {
  parts_->terms = std::move(terms);
  parts_->thinker.forget();
  ++parts_->jumps;
}
void Game::set_difficulty(Difficulty difficulty) { parts_->terms.difficulty = difficulty; }
int Game::jumps() const { return parts_->jumps; }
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
    if (const std::optional<Command> command = game.computer().poll(game.battle))
      game.give_for_computer(*command, false);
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
    game.give_for_computer(game.computer().wait_for(game.battle), false);
  game.after_running();
  return true;
}

void Game::finish() {
  Parts& game = *parts_;
  if (game.running) game.battle.settle(game.watch());
  game.after_running();
  while (game.computers_turn()) game.give_for_computer(game.computer().wait_for(game.battle), true);
}

Verdict Game::can_undo() const {
  if (terms().undo == UndoPolicy::none) return Refusal::undo_banned;
  const std::optional<std::size_t> last = parts_->before_last_human();
  if (!last) return Refusal::nothing_to_undo;
  for (std::size_t record = *last; record < position(); ++record)
    if (parts_->is_final(record)) return Refusal::undo_banned;
  return {};
}

std::size_t Game::earliest_position() const {
  std::size_t earliest = position();
  while (earliest > 0 && !parts_->is_final(earliest - 1)) --earliest;
  return earliest;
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
std::span<const Record> Game::unhashed_records() const { return parts_->history.records(); }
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
