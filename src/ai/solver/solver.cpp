#include "gridstep/ai/solver.hpp"

#include <algorithm>

#include "ai/solver/exploration.hpp"
#include "gridstep/play/script.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {
namespace {

using Commands = std::vector<Command>;

/// Plays a line, and shows each command with the battle that it is given in.
void for_each_in(Battle battle, const Commands& line, auto&& visit) {
  for (const Command& command : line) {
    visit(battle, command);
    battle.apply(command);
  }
}

class Solver {
 public:
  Solver(const Battle& battle, int last_round)
      : puzzle_(battle.rules()), start_(battle), root_(battle), last_round_(last_round) {
    puzzle_.answer(root_, last_round, opening_);
    solution_.ruled_out = std::min(root_.state().round - 1, last_round);
  }

  Solution solve(Effort budget) {
    if (root_.over() || root_.state().round > last_round_) {
      solution_.answer = Solution::Answer::impossible;
      if (puzzle_.is_won(root_) && root_.state().round <= last_round_) accept({});
      return solution_;
    }
    play_as_tactician(budget / 16);
    const int last = solution_.round > 0 ? solution_.round - 1 : last_round_;
    for (int round = root_.state().round; round <= last && budget > 0; ++round) {
      // Each search takes in the earlier ones, so the later ones must not be left with nothing.
      Exploration exploration(puzzle_, root_, round);
      const std::optional<Commands> line =
          exploration.run(budget / std::min(last - round + 1, 3) + 1);
      budget -= exploration.effort();
      solution_.positions += exploration.positions();
      if (line) {
        accept(*line);
        break;
      }
      if (!exploration.searched_out()) {
        round += (last - round) / 4;
        continue;
      }
      if (!exploration.outlasted()) round = last;
      if (puzzle_.listed_all()) solution_.ruled_out = round;
    }
    if (solution_.ruled_out >= last_round_) solution_.answer = Solution::Answer::impossible;
    return solution_;
  }

 private:
  /// If that wins, only sooner wins need be looked for.
  void play_as_tactician(Effort budget) {
    Battle battle = root_;
    Commands line;
    while (!battle.over() && battle.state().round <= last_round_ && budget > 0) {
      ComputerPhase phase(battle.rules().find<PlayerId>("tactician"));
      phase.play(battle, {}, [&](const Command& command) { line.push_back(command); });
      budget -= 1 + phase.notes().effort + puzzle_.answer(battle, last_round_, line);
    }
    if (puzzle_.is_won(battle) && battle.state().round <= last_round_) accept(line);
  }

  /// Gives the solver's own commands, and lets the computer answer. Says in which round they win.
  std::optional<int> play(const Commands& own, Commands& line) const {
    Battle battle = root_;
    line.clear();
    for (const Command& command : own) {
      if (battle.over() || battle.state().round > last_round_) break;
      if (!battle.apply(line.emplace_back(command))) return std::nullopt;
      puzzle_.answer(battle, last_round_, line);
    }
    if (!puzzle_.is_won(battle)) return std::nullopt;
    return battle.state().round;
  }

  /// Drops the commands that the win does not need, and writes the rest down.
  void accept(Commands line) {
    constexpr std::size_t longest_trimmed = 100;
    Commands own;
    for_each_in(root_, line, [&](const Battle& battle, const Command& command) {
      if (puzzle_.has_say(battle)) own.push_back(command);
    });
    solution_.round = play(own, line).value_or(0);
    for (std::size_t at = own.size() <= longest_trimmed ? own.size() : 0; at-- > 0;) {
      Commands fewer = own, shorter;
      fewer.erase(fewer.begin() + at);
      if (const std::optional<int> round = play(fewer, shorter); round && *round <= solution_.round)
        own = std::move(fewer), line = std::move(shorter), solution_.round = *round;
    }
    line.insert(line.begin(), opening_.begin(), opening_.end());
    solution_.answer = Solution::Answer::solved;
    solution_.script.clear();
    for_each_in(start_, line, [&](const Battle& battle, const Command& command) {
      if (battle.rules().teams[battle.query().active_team()].control == Control::human)
        solution_.script.push_back(to_string(battle.query(), command));
    });
  }

  Puzzle puzzle_;
  const Battle& start_;
  Battle root_;  ///< Where the solver first has a say.
  Commands opening_;
  int last_round_;
  Solution solution_;
};

}  // namespace

Solution solve(const Battle& battle, int last_round, std::int64_t budget) {
  return Solver(battle, std::min(last_round, battle.rules().max_rounds)).solve(budget);
}

}  // namespace gridstep::ai
