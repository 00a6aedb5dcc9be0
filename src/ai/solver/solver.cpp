#include "gridstep/ai/solver.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "ai/solver/exploration.hpp"
#include "ai/solver/stand_in.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/script.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {
namespace {

using Commands = std::vector<Command>;
using GoOn = std::function<bool(const SolverProgress&)>;

/// The tactician's try gets this part of the budget, and so does trimming an answer.
constexpr int parts_of_budget = 16;
/// What is left of the budget is split among at most so many rounds. Each search takes in the
/// earlier ones, so the later ones must not be left with nothing.
constexpr int rounds_sharing = 3;
/// After a search that could not finish, this part of the rounds that remain is skipped.
constexpr int parts_of_rounds = 4;

/// Plays a line, and shows each command with the battle that it is given in.
void for_each_in(Battle battle, const Commands& line, auto&& visit) {
  for (const Command& command : line) {
    visit(battle, command);
    battle.apply(command);
  }
}

class Solver {
 public:
  Solver(const Battle& battle, int last_round, Effort budget, const GoOn& go_on)
      : puzzle_(battle, budget,
                [this, &go_on] {
                  return !go_on || go_on({round_, puzzle_.spent()});
                }),
        start_(battle),
        root_(battle),
        last_round_(last_round),
        round_(battle.state().round) {}

  Solution solve() {
    solution_.ruled_out = round_ - 1;
    if (puzzle_.play_on(root_, last_round_, opening_)) search();
    if (solution_.answer != Solution::Answer::solved && solution_.ruled_out >= last_round_)
      solution_.answer = Solution::Answer::impossible;
    return with_faults();
  }

  Solution solve_as(PlayerId kind) {
    solution_.ruled_out = round_ - 1;
    if (puzzle_.play_on(root_, last_round_, opening_))
      if (std::optional<Commands> line = win_of(kind)) accept(std::move(*line));
    return with_faults();
  }

 private:
  Solution with_faults() {
    for (Diagnostic& fault : puzzle_.faults()) solution_.faults.push_back(std::move(fault));
    return solution_;
  }

  void search() {
    solution_.ruled_out = std::min(root_.state().round - 1, last_round_);
    if (puzzle_.is_won(root_) && root_.state().round <= last_round_) return accept({});
    if (root_.over()) solution_.ruled_out = last_round_;
    if (solution_.ruled_out >= last_round_) return;

    play_as_tactician();
    const int last = solution_.round > 0 ? solution_.round - 1 : last_round_;
    for (round_ = root_.state().round; round_ <= last && !puzzle_.must_stop(); ++round_) {
      Exploration exploration(puzzle_, root_, round_);
      const Effort left = puzzle_.budget() - puzzle_.spent();
      const std::optional<Commands> line =
          exploration.run(left / std::min(last - round_ + 1, rounds_sharing) + 1);
      solution_.positions += exploration.positions();
      if (line) return accept(*line);
      if (!exploration.searched_out())
        round_ += (last - round_) / parts_of_rounds;
      else if (!exploration.outlasted())
        round_ = last;
      if (exploration.proves_no_win()) solution_.ruled_out = round_;
    }
  }

  /// Does something on a small part of the budget.
  void briefly(auto&& work) {
    const Effort whole = puzzle_.budget();
    puzzle_.set_budget(std::min(whole, puzzle_.spent() + whole / parts_of_budget));
    work();
    puzzle_.set_budget(whole);
  }

  /// What a computer player does in the solver's place, if that wins in time.
  std::optional<Commands> win_of(PlayerId kind) {
    Battle battle = root_;
    Commands line;
    const bool sound = puzzle_.play_on(battle, last_round_, line, kind);
    if (sound && puzzle_.is_won(battle) && battle.state().round <= last_round_) return line;
    return std::nullopt;
  }

  /// If that wins, only sooner wins need be looked for.
  void play_as_tactician() {
    std::optional<Commands> line;
    briefly([&] { line = win_of(root_.rules().registry->player_that(&PlayerKind::stands_in)); });
    if (line) accept(std::move(*line));
  }

  /// Gives the solver's own commands, and lets the computer reply. Says whether they win in time.
  bool wins(const Commands& own, Commands& line, int by_round) {
    Puzzle apart(root_, puzzle_.budget() - puzzle_.spent(), [] { return true; });
    Battle battle = root_;
    bool sound = true;
    for (const Command& command : own)
      if (sound && !battle.over() && battle.state().round <= by_round)
        sound =
            apart.give(battle, line.emplace_back(command)) && apart.play_on(battle, by_round, line);
    puzzle_.spend(apart.spent());
    return sound && puzzle_.is_won(battle) && battle.state().round <= by_round;
  }

  /// Drops the commands that the win does not need.
  void trim(Commands& line) {
    Commands own;
    Battle last = root_;
    for (const Command& command : line) {
      if (puzzle_.has_say(last)) own.push_back(command);
      last.apply(command);
    }
    for (std::size_t at = own.size(); at-- > 0 && !puzzle_.must_stop();) {
      Commands fewer = own, shorter;
      fewer.erase(fewer.begin() + at);
      if (!wins(fewer, shorter, last.state().round)) continue;
      own = std::move(fewer);
      line = std::move(shorter);
    }
  }

  /// Writes a line down as a script, and takes it only if running that script wins.
  void accept(Commands line) {
    briefly([&] { trim(line); });
    line.insert(line.begin(), opening_.begin(), opening_.end());
    std::vector<std::string> script;
    std::string text;
    for_each_in(start_, line, [&](const Battle& battle, const Command& command) {
      if (battle.rules().teams[battle.query().deciding_team()].control == Control::human)
        text += script.emplace_back(to_string(battle.query(), command)) + '\n';
    });
    Game game(start_);
    const Status run = run_script(game, text);
    if (!run) solution_.faults = run.diagnostics();
    if (!run || !puzzle_.is_won(game.battle())) return;
    solution_.answer = Solution::Answer::solved;
    solution_.script = std::move(script);
    solution_.round = game.battle().state().round;
  }

  Puzzle puzzle_;
  const Battle& start_;
  Battle root_;  ///< Where the solver first has a say.
  Commands opening_;
  int last_round_;
  int round_;
  Solution solution_;
};

}  // namespace

Solution solve(const Battle& battle, int last_round, std::int64_t budget, const GoOn& go_on) {
  // Every script fails that begins after a fault.
  if (!battle.faults().empty()) return {.faults = battle.faults()};
  return Solver(battle, std::min(last_round, battle.rules().max_rounds), budget, go_on).solve();
}

Solution solve_as(PlayerId kind, const Battle& battle, std::int64_t budget) {
  if (!battle.faults().empty()) return {.faults = battle.faults()};
  const GoOn to_the_end;
  return Solver(battle, battle.rules().max_rounds, budget, to_the_end).solve_as(kind);
}

}  // namespace gridstep::ai
