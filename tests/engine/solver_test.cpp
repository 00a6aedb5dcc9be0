#include <fmt/core.h>

#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "gridstep/ai/players.hpp"
#include "gridstep/ai/solver.hpp"
#include "gridstep/testing.hpp"

using namespace gridstep;

namespace {

constexpr int last_round = 2;
/// The generated rules turn on holds of whole quarters of a second, so these are on both sides of
/// each.
constexpr std::int32_t holds_tried[] = {0, 249, 250, 251, 499, 500, 501, 749, 750, 751, 3000};

std::string tiny_battle(std::uint64_t seed) {
  Dice dice{seed};
  const auto pick = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[dice.below(static_cast<int>(choices.size()))];
  };
  const char* const effects = pick(
      {R"(<damage amount="2"/>)", R"(<damage amount="1d4"/>)",
       R"(<if test="held ge {0}"><damage amount="3"/></if>)",
       R"(<if test="held gt {0} and held lt {1}"><damage amount="4"/></if>)",
       R"x(<hold for="{0}ms"/><damage amount="if(held == {1}, 5, 1)"/>)x",
       R"x(<enter state="warm" who="self" for="{0}ms"/><hold/><if test="not has(self, 'warm')"><damage amount="3"/></if>)x",
       R"(<damage amount="1 + self.moves_left"/>)", R"(<damage amount="steps_taken"/>)",
       R"(<damage amount="1"/><push bump="2"/>)",
       R"(<ask><option id="now"><damage amount="2"/></option>
         <option id="later"><wait for="1 turn"/><damage amount="4"/></option></ask>)"});
  const int first = 250 * (1 + dice.below(3)), second = 250 * (1 + dice.below(3));
  const char* const setting =
      pick({"", "", R"(<on event="moved"><set var="steps_taken" value="steps_taken + 1"/></on>)",
            R"(<on event="stopped"><set var="steps_taken" value="steps_taken + 1"/></on>)",
            R"(<turns order="self.move"/>)"});
  const char* const map = pick({"....", "....", ".x..", "..#."});
  const int range = 1 + dice.below(2), hp = 3 + dice.below(4);
  return fmt::format(R"(<scenario format="1" seed="{}">
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="move"/>
    <terrain id="thorns" glyph="x"><on event="moved"><damage amount="2"/></on></terrain>
    <map>{}</map><var id="steps_taken"/><state id="warm"/>{}
    <ability id="it" range="{}">{}</ability>
    <ability id="bite"><damage amount="2"/></ability>
    <unit-type id="hero" abilities="it"><stats hp="4" move="2"/></unit-type>
    <unit-type id="dog" abilities="bite"><stats hp="{}" move="1"/></unit-type>
    <unit id="ada" type="hero" team="player" at="0,0"/><unit id="dog" type="dog" team="enemy" at="3,0"/>
    </scenario>)",
                     seed, map, setting, range, fmt::format(fmt::runtime(effects), first, second),
                     hp);
}

/// Tries every command, with none of the solver's short cuts, and gives the soonest round of a win.
class BruteForce {
 public:
  explicit BruteForce(const Battle& battle) { explore(battle); }
  int soonest() const { return soonest_; }

 private:
  void explore(Battle battle) {
    while (!battle.over() && battle.query().deciding_team() != TeamId(0)) ai::play_phase(battle);
    if (battle.state().round > last_round || !seen_.insert(battle.hash()).second) return;
    if (battle.state().outcome == Outcome::won) soonest_ = std::min(soonest_, battle.state().round);
    std::vector<Command> commands;
    battle.query().list_commands(commands);
    for (Command& command : commands) {
      follow(battle, command);
      for (const std::int32_t hold : holds_tried) {
        command.hold = hold;
        if (command.ability) follow(battle, command);
      }
    }
  }

  void follow(Battle battle, const Command& command) {
    if (battle.apply(command)) explore(std::move(battle));
  }

  std::unordered_set<std::uint64_t> seen_;
  int soonest_ = last_round + 1;
};

}  // namespace

TEST_CASE("the solver claims nothing that brute force can refute, and finds what that finds") {
  using Answer = ai::Solution::Answer;
  std::map<Answer, int> answers;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    const std::string text = tiny_battle(seed);
    const LoadedRules rules = parse_scenario(text);
    INFO(text << to_string(rules.diagnostics()));
    REQUIRE(rules);
    Game game(*rules);
    game.finish();
    const int soonest = BruteForce(game.battle()).soonest();
    const ai::Solution solution = ai::solve(game.battle(), last_round);
    ++answers[solution.answer];
    REQUIRE(solution.ruled_out < soonest);
    if (soonest <= last_round) REQUIRE(solution.answer == Answer::solved);
    if (solution.answer != Answer::solved) continue;
    REQUIRE(solution.round <= soonest);
    std::string script;
    for (const std::string& line : solution.script) script += line + '\n';
    REQUIRE(run_script(game, script));
    REQUIRE(game.battle().state().outcome == Outcome::won);
  }
  CHECK(answers[Answer::solved] >= 20);
  CHECK(answers[Answer::impossible] >= 20);
}
