#include "tools/test_runner.hpp"

#include <bit>

#include "io/save/saved_game.hpp"

namespace gridstep {

Status TestRunner::run(const std::shared_ptr<const Rules>& rules, const ScriptTest& test) {
  Game game(rules);
  begin_game();
  return run_script(game, test.script,
                    script_options(rules->sources[test.where.source].path, test));
}

Status TestRunner::run(const std::shared_ptr<const Campaign>& campaign, const ScriptTest& test) {
  Journey journey = begin_journey(campaign);
  Result<Battle> opening = open_battle(journey);
  if (!opening) return opening.diagnostics();
  Game game(std::move(*opening));
  begin_game();
  return run_script(journey, game, test.script,
                    {.script = script_options(campaign->file.string(), test),
                     .on_opening = [this](Game&) { begin_game(); }});
}

void TestRunner::begin_game() {
  audit_ = Audit();
  changes_ = 0;
}

ScriptOptions TestRunner::script_options(std::string file, const ScriptTest& test) {
  return {.file = std::move(file),
          .first_line = test.first_line,
          .output = output,
          .after_change = [this](Game& game) { return check(game); }};
}

Status TestRunner::check(Game& game) {
  // Opening a save replays all that came before, which in a very long test would take for ever.
  constexpr unsigned always_saved = 256;
  if (must_stop && must_stop()) return failure("the test was stopped here");
  if (Status sound = audit_.check(game); !sound) return sound;
  if (++changes_ > always_saved && !std::has_single_bit(changes_)) return Done{};
  // The rules are the same in every save, and their text holds all the other tests.
  if (saved_whole_.insert(game.battle().shared_rules()).second) return Audit::check_save(game);
  return check_reopened(game, reopen_history(game));
}

}  // namespace gridstep
