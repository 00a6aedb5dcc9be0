#include "tools/soak.hpp"

#include <algorithm>

#include "gridstep/io/audit.hpp"
#include "gridstep/play/script.hpp"

namespace gridstep {
namespace {

using Script = std::vector<std::string>;

constexpr std::size_t longest_script = 400;
/// An audit, an undo or a redo costs several commands, and a command costs more the more that
/// waits. Past this many lanes they would keep a soak from coming to the limit that casts which
/// multiply will soon meet. No shipped battle has a tenth as many.
constexpr int most_lanes_audited = 500;

bool is_crowded(const Game& game) {
  return game.battle().state().lanes.count() > most_lanes_audited;
}

template <class T>
const T& any_of(const std::vector<T>& among, Dice& dice) {
  return among[dice.below(static_cast<int>(among.size()))];
}

/// A fresh battle, and the lines that it has taken.
class Trial {
 public:
  explicit Trial(const std::shared_ptr<const Rules>& rules, std::int64_t save_every = 1)
      : game_(rules), audit_(save_every) {
    note(run_script(game_, ""));
    if (passing()) note(audit_.check(game_));
    commands_ = std::ssize(game_.records());
  }

  const Game& game() const { return game_; }
  bool passing() const { return faults_.empty(); }
  const Diagnostics& faults() const { return faults_; }
  const Script& taken() const { return taken_; }
  std::int64_t commands() const { return commands_; }
  /// It failed by passing a limit on work, which is too slow to do again and again.
  bool ran_away() const { return ran_away_ || game_.battle().ran_away() || is_crowded(game_); }

  /// A line that the rules refuse is passed over, unless it is for a fault.
  void offer(const std::string& line) {
    const std::size_t position = game_.position();
    const bool travels = line == "undo" || line == "redo";
    const Verdict verdict = !travels ? play(line) : line == "undo" ? game_.undo() : game_.redo();
    if (!verdict && verdict.refusal != Refusal::fault) return;
    taken_.push_back(line);
    ran_away_ = verdict.ran_away;
    if (!verdict) return note(failure("'" + line + "' is refused: " + to_string(verdict)));
    if (!travels) commands_ += static_cast<std::int64_t>(game_.position() - position);
    note(run_script(game_, ""));
    if (passing() && !is_crowded(game_)) note(audit_.check(game_));
  }

  void finish() {
    if (passing()) note(Audit::check_save(game_));
  }

 private:
  Verdict play(const std::string& line) {
    const Result<Command> command = parse_command(game_.query(), line);
    return command ? game_.play(*command) : Refusal::unknown;
  }
  void note(const Status& status) { faults_ = status.diagnostics(); }

  Game game_;
  Audit audit_;
  Script taken_;
  Diagnostics faults_;
  std::int64_t commands_ = 0;
  bool ran_away_ = false;
};

std::string random_line(const Game& game, Dice& dice) {
  constexpr int one_in = 40;
  if (game.can_redo() && dice.below(3) == 0) return "redo";
  if (game.can_undo() && !is_crowded(game) && dice.below(one_in) == 0) return "undo";
  return to_string(game.query(), random_command(game.query(), dice));
}

/// Leaves out ever shorter runs of lines, for as long as what is left still fails.
void shrink(const std::shared_ptr<const Rules>& rules, SoakReport& report, const auto& may_go_on) {
  for (std::size_t run = report.script.size() / 2; run > 0;) {
    const std::size_t before = report.script.size();
    for (std::size_t first = 0; first < report.script.size();) {
      if (!may_go_on(report)) return;
      Trial trial(rules);
      for (std::size_t at = 0; at < report.script.size() && trial.passing(); ++at)
        if (at < first || at >= first + run) trial.offer(report.script[at]);
      trial.finish();
      if (trial.passing()) {
        ++first;
        if (run > 2) first += run - 1;
      } else {
        report.script = trial.taken();
        report.faults = trial.faults();
        if (trial.ran_away()) return;
      }
    }
    if (report.script.size() == before) run = run == 3 ? 2 : run / 2;
  }
}

}  // namespace

Command random_command(const Query& battle, Dice& dice) {
  using Verb = Command::Verb;
  std::vector<Command> legal;
  battle.list_commands(legal);
  if (legal.empty()) return Command::end();
  if (battle.question()) return any_of(legal, dice);
  std::vector<Verb> verbs{Verb::use,  Verb::use,  Verb::use,    Verb::use, Verb::move,
                          Verb::move, Verb::move, Verb::cancel, Verb::end};
  if (battle.rules().facing) verbs.push_back(Verb::face);
  if (battle.state().deploying) verbs = {Verb::deploy, Verb::deploy, Verb::bench, Verb::end};
  Verb verb = any_of(verbs, dice);
  while (std::ranges::count(legal, verb, &Command::verb) == 0) verb = any_of(verbs, dice);
  std::erase_if(legal, [&](const Command& command) { return command.verb != verb; });
  if (verb != Verb::use) return any_of(legal, dice);

  // An ability that is aimed at cells would crowd out the rest.
  std::vector<AbilityId> abilities;
  for (const Command& use : legal)
    if (std::ranges::count(abilities, use.ability) == 0) abilities.push_back(use.ability);
  const AbilityId id = any_of(abilities, dice);
  std::erase_if(legal, [&](const Command& use) { return use.ability != id; });
  Command use = any_of(legal, dice);
  const Ability& ability = battle.rules().abilities[id];
  while (std::ssize(use.recipe) < ability.composer.links && dice.below(2) == 0)
    use.recipe.push_back(any_of(legal, dice).recipe.front());
  constexpr int longest_hold = 2000;
  if (ability.charge && dice.below(2) == 0) use.hold = dice.below(longest_hold);
  return use;
}

SoakReport soak(const std::shared_ptr<const Rules>& rules, std::int64_t commands,
                std::uint64_t seed, std::int64_t save_every,
                const std::function<bool(const SoakReport&)>& keep_going) {
  const auto may_go_on = [&](const SoakReport& so_far) {
    return !keep_going || keep_going(so_far);
  };
  SoakReport report;
  Dice dice{seed};
  while (report.commands < commands && may_go_on(report)) {
    Trial trial(rules, save_every);
    while (trial.passing() && !trial.game().battle().over() &&
           trial.taken().size() < longest_script && report.commands + trial.commands() < commands &&
           may_go_on({report.commands + trial.commands(), report.battles}))
      trial.offer(random_line(trial.game(), dice));
    if (report.battles % save_every == 0) trial.finish();
    report.commands += trial.commands();
    ++report.battles;
    if (!trial.passing()) {
      report.faults = trial.faults();
      report.script = trial.taken();
      if (!trial.ran_away()) shrink(rules, report, may_go_on);
    }
    // With nothing to choose, every battle would be the same.
    if (!trial.passing() || trial.taken().empty()) break;
  }
  return report;
}

}  // namespace gridstep
