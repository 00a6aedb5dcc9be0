// What must hold of any rules, tried with seeded random play over every scenario that there is.
#include <fmt/core.h>
#include <array>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

void for_each_random_game(std::size_t commands, const std::function<void(Game&)>& check) {
  const auto files = scenario_files({"scenarios", "tests/cases", "tests/rules", "tests/fuzz"});
  REQUIRE(files.size() > 20);
  for (const std::filesystem::path& file : files) {
    const LoadedRules rules = load_scenario(file);
    INFO(file << "\n" << to_string(rules.diagnostics()));
    REQUIRE(rules);
    Game game(*rules);
    play_at_random(game, commands, commands);
    check(game);
  }
}

std::vector<std::string> lines_of(const Battle& battle, const Events& events) {
  std::vector<std::string> lines;
  for (const Event& event : events)
    lines.push_back(
        fmt::format("{} {}", event.time, describe(battle.rules(), battle.state(), event)));
  return lines;
}

Battle with_dice(const Battle& battle, Dice dice) {
  State state = battle.state();
  state.dice = dice;
  return {battle.shared_rules(), std::move(state)};
}

/// Any verb with any parts, some of which are not there at all.
Command wild_command(const Battle& battle, Dice& dice) {
  const Rules& rules = battle.rules();
  const auto up_to = [&](auto size) { return dice.below(static_cast<int>(size) + 2) - 1; };
  Command command;
  using Verb = Command::Verb;
  constexpr std::array verbs{Verb::move, Verb::use,    Verb::cancel, Verb::choose,
                             Verb::face, Verb::deploy, Verb::bench};
  command.verb = verbs[dice.below(verbs.size())];
  command.unit = UnitId(up_to(battle.state().units.size()));
  command.ability = AbilityId(up_to(rules.abilities.size()));
  if (dice.below(2) == 0) command.target = UnitId(up_to(battle.state().units.size()));
  if (dice.below(4) > 0) command.cell = {up_to(rules.grid.width), up_to(rules.grid.height)};
  if (dice.below(2) == 0) command.hold = dice.below(100);
  return command;
}

struct ForecastCounts {
  int certain = 0;
  int reckoned = 0;
};

void check_forecast(const Battle& battle, const Command& command, ForecastCounts& counts) {
  INFO(to_string(battle.query(), command));
  const Forecast expected = forecast(battle, command);
  // In fog, a forecast tells what would happen if all were as the side knows it.
  Battle real = battle.as_known_to(battle.query().deciding_team());
  const Battle known = real;
  Events events;
  const Verdict verdict = real.apply(command, {&events});
  if (real.state().dice.position == known.state().dice.position && verdict) {
    REQUIRE(expected.verdict);
    REQUIRE_FALSE(expected.dice);
    REQUIRE(expected.after.as_known_to({}).hash() == real.hash());
    REQUIRE((lines_of(real, expected.events) == lines_of(real, events)));
    ++counts.certain;
  }
  if (!expected.exact) return;
  counts.reckoned += expected.dice ? 1 : 0;
  for (const UnitId id : battle.state().units.ids()) {
    const int before = known.query().base_stat(id, stats::hp);
    const int hp = real.query().base_stat(id, stats::hp);
    const auto told = std::ranges::find(expected.units, id, &UnitForecast::unit);
    if (real.query().unit(id).away == Away::removed && known.query().unit(id).is_living()) {
      REQUIRE((told != expected.units.end() && told->remove_odds > 0));
      continue;
    }
    // A passenger's place is told as its carrier's.
    const bool moved =
        real.query().unit(id).cell != known.query().unit(id).cell && !real.query().carrier_of(id);
    REQUIRE((told == expected.units.end()
                 ? hp == before && !moved
                 : hp >= told->hp_low && hp <= told->hp_high && (hp > 0 || told->death_odds > 0)));
  }
}

/// The same rules with other looks, comments, layout and order of definitions.
std::string rewritten(XmlElement element, bool is_root) {
  const auto is_one_of = [](const std::string& name, std::vector<std::string> names) {
    return std::ranges::count(names, name) > 0;
  };
  const auto is_definition = [&](const XmlElement& each) {
    return is_one_of(each.name,
                     {"terrain", "unit-type", "ability", "state", "var", "form", "element"});
  };
  std::string xml = "<" + element.name;
  for (const XmlAttribute& given : element.attributes)
    if (!is_one_of(given.name, {"description", "icon", "sprite", "color", "sound"}))
      xml += fmt::format("\n{}=\"{}\"", given.name, escape_xml(given.value));
  if (is_definition(element)) xml += R"( description="Another" color="#123")";
  xml += "><!-- a comment -->" + escape_xml(element.text);
  if (is_one_of(element.name, {"ability", "on", "parallel"})) xml += "<camera/>";
  std::erase_if(element.children, [&](const XmlElement& child) {
    return is_one_of(child.name, {"say", "sound", "particles", "camera"});
  });
  if (is_root) {
    const auto rest =
        std::stable_partition(element.children.begin(), element.children.end(), is_definition);
    std::reverse(element.children.begin(), rest);
  }
  for (XmlElement& child : element.children) xml += rewritten(std::move(child), false);
  return xml + "</" + element.name + ">";
}

}  // namespace

TEST_CASE("undoing all gives the first hash, and redoing all gives the last") {
  std::size_t undone = 0;
  for_each_random_game(100, [&](Game& game) {
    if (game.rules().undo != UndoPolicy::all) return;
    undone += game.position();
    const std::uint64_t first = Game(game.opening()).battle_at(0).hash();
    const std::uint64_t last = game.battle().hash();
    while (game.undo() && game.position() > 0)
      REQUIRE(game.battle().hash() == game.records()[game.position() - 1].hash);
    REQUIRE(game.battle().hash() == first);
    while (game.redo()) REQUIRE(game.battle().hash() == game.records()[game.position() - 1].hash);
    REQUIRE(game.battle().hash() == last);
  });
  CHECK(undone > 2000);
}

TEST_CASE("a refused command changes nothing") {
  int refused = 0, voided = 0;
  for_each_random_game(20, [&](Game& game) {
    Dice dice;
    for (std::size_t position = 0; position <= game.position(); ++position) {
      const Battle before = game.battle_at(position);
      for (int tries = 0; tries < 10; ++tries) {
        Command command =
            tries < 6 ? wild_command(before, dice) : random_command(before.query(), dice);
        if (tries >= 6) command.hold = 0;
        Battle battle = before;
        Events events;
        const Verdict verdict =
            tries % 2 == 0 ? battle.apply(command, {&events}) : battle.begin(command, {&events});
        if (verdict) continue;
        ++(verdict.refusal == Refusal::let_go_early ? voided : refused);
        REQUIRE((events.empty() && battle.hash() == before.hash()));
      }
    }
  });
  CHECK(refused > 1000);
  CHECK(voided > 0);
}

TEST_CASE("any slicing of time gives the same hashes and events") {
  std::size_t commands = 0;
  for_each_random_game(50, [&](Game& game) {
    commands += game.records().size();
    Dice dice;
    Battle at_once = game.battle_at(0), sliced = at_once;
    for (const Record& record : game.records()) {
      INFO(record.line);
      Events expected, found;
      at_once.apply(record.command, {&expected});
      const Watch watch{&found, nullptr, true, false, dice.below(2) == 0};
      REQUIRE(sliced.begin(record.command, watch));
      const int longest = 1 + dice.below(400);
      for (Millis now = 0; !sliced.settled();) {
        if (dice.below(4) == 0)
          sliced.step(watch);
        else
          sliced.advance_to(now += dice.below(longest + 1), watch);
      }
      REQUIRE(sliced.hash() == record.hash);
      REQUIRE(lines_of(sliced, found) == lines_of(at_once, expected));
    }
  });
  CHECK(commands > 1000);
}

TEST_CASE("the forecast of every legal command is what happens, or spans it if dice are rolled") {
  ForecastCounts counts;
  for_each_random_game(9, [&](Game& game) {
    const Battle battle = game.battle_at(game.position() - (game.battle().over() ? 1 : 0));
    std::vector<Command> legal;
    battle.query().list_commands(legal);
    for (const Command& command : legal) check_forecast(battle, command, counts);
  });
  for_each_random_game(40, [&](Game& game) {
    for (std::size_t position = 0; position < game.position(); ++position)
      check_forecast(game.battle_at(position), game.records()[position].command, counts);
  });
  CHECK(counts.certain > 1000);
  CHECK(counts.reckoned > 10);
}

TEST_CASE("looking ahead never depends on the real dice") {
  int rolled = 0;
  for_each_random_game(12, [&](Game& game) {
    for (std::size_t position = 0; position < game.position(); ++position) {
      const Battle one = game.battle_at(position), other = with_dice(one, Dice{position + 99});
      const Command& command = game.records()[position].command;
      const Forecast expected = forecast(one, command);
      rolled += expected.dice && expected.after.hash() != one.hash() ? 1 : 0;
      REQUIRE(with_dice(expected.after, {}).hash() ==
              with_dice(forecast(other, command).after, {}).hash());
    }
    const Battle other = with_dice(game.battle(), Dice{99});
    REQUIRE(danger_zone(game.battle(), TeamId(0)) == danger_zone(other, TeamId(0)));
  });
  CHECK(rolled > 0);
}

TEST_CASE("looks, comments and the order of definitions do not change the hash") {
  for_each_random_game(80, [](Game& game) {
    std::vector<Source> sources = game.rules().sources;
    for (Source& source : sources)
      if (XmlElement root = parse_xml(source.text, source.path)->root;
          root.name == "scenario" || root.name == "rules")
        source.text = rewritten(std::move(root), true);
    const LoadedRules rules = load_scenario(sources);
    INFO(to_string(rules.diagnostics()));
    REQUIRE(rules);
    Game other(*rules, game.battle().state().seed);
    other.seek(0);
    for (const Record& record : game.records()) {
      INFO(record.line);
      REQUIRE(other.follow(*parse_command(other.query(), record.line), true));
      REQUIRE(other.battle().hash() == record.hash);
    }
  });
}
