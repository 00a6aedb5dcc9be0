// What a side has never seen changes nothing that it is told, and nothing that is done for it.
#include <fmt/format.h>

#include "gridstep/ai/players.hpp"
#include "gridstep/play/forecast.hpp"
#include "support/catch.hpp"
#include "support/fog_twins.hpp"

using namespace gridstep;

namespace {

/// All that the first team can learn of a battle, as text in which units go by their names.
class Testimony {
 public:
  explicit Testimony(const Battle& battle) : battle_(battle), query_(battle.query()) {}
  const std::vector<std::string>& lines() const { return lines_; }

  void add_events(const Battle& named, const Events& events) {
    for (const Event& event : events)
      if (const std::optional<Event> seen =
              event.as_known_to(battle_.rules(), battle_.rules().judged_side)) {
        lines_.push_back(describe(named.rules(), named.state(), *seen));
        for (const Reason& reason : seen->why) lines_.push_back(reason.text);
      }
  }

  /// The legal commands, with the forecasts of so many.
  void add_commands(std::uint64_t seed, int forecasts) {
    std::vector<Command> legal;
    query_.list_commands(legal);
    for (const Command& command : legal) lines_.push_back(to_string(query_, command));
    Dice dice{seed};
    for (int count = 0; count < forecasts; ++count) add_forecast(random_command(query_, dice));
  }

  void add_refusals() {
    std::vector<std::string> aims{"lurker0"};
    for (int index = 0; index < battle_.rules().grid.area(); ++index)
      aims.push_back(to_string(battle_.rules().grid.cell(index)));
    for (const std::string& aim : aims)
      for (const std::string order : {"move ada ", "use ada sting ", "use ada leap ",
                                      "use player smite ", "deploy ada ", "choose "})
        add_refusal(order + aim);
    for (const std::string line :
         {"move lurker0 0,0", "use lurker0 rest", "cancel lurker0", "face lurker0 0,0"})
      add_refusal(line);
  }

  void add_foresight() {
    const TeamId team = battle_.rules().first_team;
    const Danger danger = danger_to(battle_, team);
    for (const Cell cell : danger.certain) lines_.push_back("certain " + to_string(cell));
    for (const Cell cell : danger.possible) lines_.push_back("possible " + to_string(cell));
    for (const Peril& peril : perils_to(battle_, team)) {
      lines_.push_back(fmt::format("{} may lose {}", name(peril.unit), peril.most_harm));
      for (const UnitId enemy : peril.from) lines_.push_back("to " + name(enemy));
    }
    for (const UnitId unit : loss_on_ending(battle_, team).units)
      lines_.push_back(name(unit) + " falls");
    for (const Announcement& one : announcements(battle_))
      lines_.push_back(
          fmt::format("{} in {} on {} cells", name(one.caster), one.turns, one.cells.size()));
    for (const ComingTurn& turn : coming_turns(battle_, 6))
      lines_.push_back(
          fmt::format("round {}: {} {}", turn.round, turn.team.index, name(turn.unit)));
  }

  void add_computer(bool with_hint) {
    for (const std::string_view player : {"tactician", "guard", "random"})
      lines_.push_back(fmt::format(
          "{}: {}", player,
          to_string(query_, ai::suggest(battle_, battle_.rules().find<PlayerId>(player)))));
    const PlayerId hinter = battle_.rules().find<PlayerId>("search");
    if (with_hint) lines_.push_back("hint: " + to_string(query_, ai::suggest(battle_, hinter)));
  }

 private:
  std::string name(UnitId unit) const {
    return unit ? unit_label(battle_.rules(), battle_.state(), unit) : "";
  }

  void add_refusal(const std::string& line) {
    const Result<Command> command = parse_command(query_, line);
    lines_.push_back(
        line + ": " +
        (command ? to_string(query_.check(*command)) : to_string(command.diagnostics())));
  }

  void add_forecast(const Command& command) {
    const Forecast found = forecast(battle_, command);
    lines_.push_back(fmt::format("{}: {} {:.9f} {}", to_string(query_, command),
                                 to_string(found.verdict), found.question_odds,
                                 found.no_effect.has_value()));
    CHECK((found.endings.empty() || !battle_.rules().fog));
    for (const UnitForecast& fate : found.units)
      lines_.push_back(fmt::format("{} {}-{} {:.9f} {}", name(fate.unit), fate.hp_low, fate.hp_high,
                                   fate.death_odds, to_string(fate.to)));
    add_events(found.after, found.events);
  }

  const Battle& battle_;
  Query query_;
  std::vector<std::string> lines_;
};

void require_same(std::vector<std::string> first, std::vector<std::string> second) {
  for (std::vector<std::string>* lines : {&first, &second})
    for (std::string& line : *lines) line = without_unit_numbers(std::move(line));
  const auto [one, other] = std::ranges::mismatch(first, second);
  REQUIRE((one == first.end() ? "nothing more" : *one) ==
          (other == second.end() ? "nothing more" : *other));
}

/// Gives how many moments were compared.
int compare_twins(std::uint64_t seed) {
  constexpr int most_commands = 12, commands_between_hints = 6;
  FogTwins twins(seed);
  std::string script;
  int given = 0;
  for (; given < most_commands && twins.are_alike(); ++given) {
    CAPTURE(seed, script, show(twins.worlds[0].game.query()), show(twins.worlds[1].game.query()));
    const auto told_in = [&](const FogTwins::World& world) {
      Testimony told(world.game.battle());
      told.add_events(world.game.battle(), world.events);
      told.add_commands(seed + given, 4);
      told.add_refusals();
      told.add_foresight();
      told.add_computer(given % commands_between_hints == commands_between_hints - 1);
      return told.lines();
    };
    require_same(told_in(twins.worlds[0]), told_in(twins.worlds[1]));
    script += twins.play_on() + "; ";
  }
  return given;
}

}  // namespace

TEST_CASE("moving, adding or changing what a side has never seen changes nothing for it") {
  int compared = 0;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) compared += compare_twins(seed);
  CHECK(compared > 60);
}

TEST_CASE("the same of fog, over many more battles", "[.long]") {
  const int seed = GENERATE(range(17, 400));
  compare_twins(seed);
}
