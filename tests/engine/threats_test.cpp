// The red tags against brute force, and what they say of the things that they leave out.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "gridstep/ai/players.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/testing.hpp"
#include "play/trial/odds/every_roll.hpp"
#include "sim/board/reach.hpp"
#include "support/battles.hpp"

using namespace gridstep;

namespace {

constexpr TeamId threatened(0);

/// Two people at a small board. The enemy's abilities are `a` and `b`.
testing::TestGame threat_board(const std::string& map, const std::string& rest) {
  return testing::parse(fmt::format(R"(<scenario format="1" max-rounds="9">
    <team id="player" control="human"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/><map>{}</map>
    <state id="poison"><on event="turn-start"><damage amount="2"/></on></state>
    <state id="bare"><modifier stat="damage_taken" add="2"/></state>
    <state id="angry"><modifier stat="damage_dealt" add="3"/></state>
    <state id="raw" max-stacks="5"><modifier stat="damage_taken" add="1"/></state>
    <state id="braced"><modifier stat="damage_dealt" add="6"/><forbid action="move"/></state>
    <state id="warded"><modifier stat="damage_taken" add="-1"/>
      <on event="damaged"><exit who="self" state="warded"/></on></state><var id="v"/>
    <unit-type id="post"><stats hp="40" move="0"/></unit-type>{}</scenario>)",
                                    map, rest));
}

std::string generated_threat(Dice& dice, bool has_second_enemy) {
  const auto any = [&](std::initializer_list<const char*> choices) {
    return std::string(choices.begin()[dice.below(static_cast<int>(choices.size()))]);
  };
  const auto attack = [&] {
    return any({"", "", "range='2' ", "range='2-3' "}) +
           any({">", ">", "cooldown='1 turn'>", "actions='0' cooldown='1 turn'>", "actions='2'>",
                "><cost stat='mana' amount='1'/>", "cast-time='1 round'>", "cast-time='1 turn'>"}) +
           any({"<damage amount='3'/>", "<damage amount='1d3'/>",
                "<if test='chance(30)'><damage amount='5'/></if>",
                "<damage amount='2'/><enter state='poison'/>",
                "<damage amount='1'/><enter state='bare'/>", "<damage amount='2'/><push/>",
                "<damage amount='4'/><set who='self' stat='actions_left' value='0'/>",
                "<damage amount='4'/><end-turn/>", "<damage amount='1 + 2 * self.y'/>",
                "<damage amount='if(target.hp lt target.max_hp, 7, 1)'/>",
                "<damage amount='if(distance(foe, target) == distance(pal, target), 6, 1)'/>",
                "<damage amount='1 + v'/>", "<damage amount='1'/><enter state='raw'/>",
                "<damage amount='1 + self.move - self.moves_left'/>", "<push/>",
                "<if test='1d4 == 2'><damage amount='5'/></if>",
                "<targets shape='area' affects='enemies'><damage amount='2'/></targets>"});
  };
  const std::string first = attack();
  const std::string second =
      dice.below(2) == 0
          ? attack()
          : any({"aim='self'><enter state='angry'/>",
                 "aim='self' actions='0' cooldown='1 turn'><set stat='move' value='3'/>",
                 "aim='cell' range='2' cooldown='1 turn'><teleport/>",
                 "aim='direction' actions='0' cooldown='1 turn'><dash distance='2'/>",
                 "aim='self'><set stat='mana' value='2'/>", "aim='self'><enter state='braced'/>",
                 "aim='cell' range='2'><if test='1d6 == 2'><damage amount='9'/></if>",
                 "aim='cell' range='2' cast-time='1 round'><damage amount='6'/>"});
  const std::string habit =
      any({"", "", "<forbid action='move' if='self.actions_left == 0'/>", "<step through='true'/>",
           "<on event='moved'><set var='v' value='4'/></on>",
           ("<on event='stopped'><set stat='actions_left' value='self.actions_left - 1'/>"
            "<set stat='moves_left' value='self.move'/></on>"
            "<forbid action='move' if='self.actions_left == 0'/>")});
  // Two enemies get less to spend, or there would be too many sequences to try.
  const int actions = 1 + dice.below(has_second_enemy ? 2 : 3);
  const int moves = has_second_enemy ? 1 : 1 + dice.below(2), orc_x = 2 + dice.below(3);
  const int ada_x = dice.below(2), bea_x = 1 + dice.below(2);
  const std::string states = any({"", "", "poison", "warded"}), bea_hp = any({"3", "40"});
  return fmt::format(
      "<ability id='a' {}</ability><ability id='b' {}</ability>"
      "<unit-type id='orc' abilities='a b'><stats actions='{}' move='{}' mana='1'/>{}</unit-type>"
      "<unit id='ada' type='post' team='player' at='{},0' states='{}'/>"
      "<unit id='bea' type='post' team='player' at='{},1'><stats hp='{}'/></unit>"
      "<unit id='foe' type='orc' team='enemy' at='{},0'/>"
      "<unit id='pal' type='orc' team='enemy' at='3,1' if='{}'><stats actions='1'/></unit>",
      first, second, actions, moves, habit, ada_x, states, bea_x, bea_hp, orc_x, has_second_enemy);
}

/// Gives the enemy every legal command with every roll, until the player's next phase.
class EveryEnemyPhase final : Roller {
 public:
  explicit EveryEnemyPhase(const Battle& battle) : start_(battle) {
    try_command(battle, Command::end());
  }
  int most_harm(UnitId unit) const { return most_[unit.index]; }

 private:
  int below(int count) override { return rolls_->choose(count); }
  bool chance(int) override { return rolls_->choose(2) == 1; }

  void try_command(const Battle& battle, const Command& command) {
    Odometer rolls;
    do {
      Battle after = battle;
      rolls_ = &rolls;
      if (after.apply(command, {.dice = this}) && seen_.insert(after.hash()).second) go_on(after);
    } while (rolls.turn());
  }

  void go_on(const Battle& battle) {
    if (battle.over() || battle.query().active_team() == threatened) {
      for (const UnitId unit : {UnitId(0), UnitId(1)})
        most_[unit.index] =
            std::max(most_[unit.index], start_.query().base_stat(unit, stats::hp) -
                                            battle.query().base_stat(unit, stats::hp));
      return;
    }
    std::vector<Command> commands;
    battle.query().list_commands(commands);
    for (const Command& command : commands) try_command(battle, command);
  }

  const Battle& start_;
  Odometer* rolls_ = nullptr;
  std::set<std::uint64_t> seen_;
  int most_[2] = {};
};

Peril peril_in(const Battle& battle, UnitId unit) {
  const std::vector<Peril> perils = perils_to(battle, threatened);
  const auto found = std::ranges::find(perils, unit, &Peril::unit);
  return found == perils.end() ? Peril() : *found;
}

}  // namespace

TEST_CASE("one enemy's tag is the most that any sequence of its commands can do") {
  int harmed = 0, limits = 0;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    Dice dice{seed};
    const std::string rest = generated_threat(dice, false);
    const std::string map = dice.below(2) == 0 ? ".....\n....." : ".....\n#...#";
    CAPTURE(seed, map, rest);
    const auto game = threat_board(map, rest);
    const EveryEnemyPhase truth(game->battle());
    for (const UnitId unit : {UnitId(0), UnitId(1)}) {
      CAPTURE(unit.index);
      const Peril peril = peril_in(game->battle(), unit);
      CHECK(peril.most_harm <= truth.most_harm(unit));
      if (peril.is_limit) CHECK(peril.most_harm == truth.most_harm(unit));
      harmed += peril.most_harm > 0 ? 1 : 0;
      limits += peril.most_harm > 0 && peril.is_limit ? 1 : 0;
    }
  }
  CHECK(harmed > 200);
  CHECK(limits > harmed / 3);
}

TEST_CASE("two enemies together can do no more than a tag that is a limit") {
  int limits = 0;
  for (std::uint64_t seed = 1; seed <= 500; ++seed) {
    Dice dice{seed};
    const std::string rest = generated_threat(dice, true);
    CAPTURE(seed, rest);
    const auto game = threat_board(".....\n#...#", rest);
    std::vector<Peril> perils = perils_to(game->battle(), threatened);
    std::erase_if(perils, [](const Peril& peril) { return !peril.is_limit || peril.may_fall; });
    if (perils.empty()) continue;
    const EveryEnemyPhase truth(game->battle());
    for (const Peril& peril : perils) CHECK(truth.most_harm(peril.unit) <= peril.most_harm);
    ++limits;
  }
  CHECK(limits > 10);
}

TEST_CASE("a tag has the true figure, or says that it is no limit") {
  const auto tag = [](const std::string& name) {
    const auto game = testing::load("tests/faults/threats/" + name + ".xml");
    const Peril peril = peril_in(game->battle(), UnitId(0));
    return fmt::format("{}{}", peril.most_harm, peril.is_limit ? "" : "+");
  };
  for (const char* name : {"brace", "dice"}) CHECK(tag(name) == "9");
  CHECK(tag("stacks") == "16+");
  CHECK(tag("shove") == "0+");
  for (const char* name : {"wounded", "pincer", "plate", "charge", "grenade", "trample"}) {
    CAPTURE(name);
    CHECK(tag(name).ends_with('+'));
  }
}

TEST_CASE("a plain battle has plain tags, and none on those who are out of reach") {
  auto game = testing::load("scenarios/skirmish.xml");
  game.play("move ada 6,4");
  const std::vector<Peril> perils = perils_to(game->battle(), threatened);
  REQUIRE(perils.size() == 1);
  CHECK((perils[0].most_harm > 0 && !perils[0].may_fall && perils[0].is_limit));
}

TEST_CASE("a tag is no limit where enemies can help each other, or fog may hide one") {
  const auto tag = [](const std::string& blow, const std::string& others) {
    const auto game = threat_board(".......", "<ability id='a'>" + blow + R"(</ability>
        <unit-type id="orc" abilities="a"><stats move="1"/></unit-type>
        <unit id="ada" type="post" team="player" at="2,0"/><unit id="u1" type="orc" team="enemy" at="1,0"/>)" +
                                                  others);
    const Peril peril = peril_in(game->battle(), UnitId(0));
    return fmt::format("{}{}", peril.most_harm, peril.is_limit ? "" : "+");
  };
  const std::string plain = "<damage amount='3'/>", shove = plain + "<push/>";
  const std::string beyond = "<unit id='u2' type='orc' team='enemy' at='5,0'/>";
  CHECK(tag(shove, "") == "3");
  CHECK(tag(plain, beyond) == "3");
  CHECK(tag(shove, beyond) == "3+");
  CHECK(tag(plain, "<unit id='u3' type='orc' team='enemy' at='0,0'/>") == "3+");
  CHECK(tag(plain, "<fog range='3'/>") == "3+");
}

TEST_CASE("a slow spell is danger only if it lands before the next turn") {
  const auto zone = [](const std::string& time) {
    const auto game = threat_board(".......", "<ability id='a' aim='cell' range='2' cast-time='" +
                                                  time + R"('><damage amount="5"/></ability>
      <unit-type id="orc" abilities="a"><stats move="0"/></unit-type>
      <unit id="u4" type="post" team="player" at="0,0"/><unit id="u5" type="orc" team="enemy" at="6,0"/>)");
    return danger_zone(game->battle(), threatened);
  };
  CHECK(std::ranges::count(zone("1 round"), Cell{4, 0}) == 1);
  CHECK(zone("2 rounds").empty());
}

TEST_CASE("in Terraces a flare that is begun and released in time counts") {
  const auto game = testing::parse(R"(<scenario format="1">
    <include file="scenarios/games/terraces/rules.xml"/>
    <team id="player" control="human"/><team id="enemy" control="human"/><map>.....</map>
    <unit id="u6" type="archer" team="player" at="0,0"/><unit id="u7" type="mage" team="enemy" at="4,0">
    <stats move="0" speed="10"/></unit></scenario>)");
  CHECK(peril_in(game->battle(), UnitId(0)).most_harm == 10);
}

TEST_CASE("in Squad a shot that ends the turn counts once") {
  const auto game = testing::parse(R"(<scenario format="1">
    <include file="scenarios/games/squad/rules.xml"/>
    <team id="player" control="human"/><team id="enemy" control="human"/><map>.....</map>
    <unit id="u8" type="trooper" team="player" at="0,0"/><unit id="u9" type="trooper" team="enemy" at="4,0"/>
    </scenario>)");
  const Peril peril = peril_in(game->battle(), UnitId(0));
  CHECK((peril.most_harm == 5 && !peril.may_fall));
}

TEST_CASE("the computer fears an enemy that can pass through its friends") {
  auto game = testing::load("tests/faults/computer/slips_past.xml");
  game.play("end");
  CHECK(game->query().unit(game->query().named("k")).cell.x > 5);
}

TEST_CASE("reach can leave a unit out, start from several cells, and end on a friend's") {
  const auto game = threat_board(".......", R"(<unit id="u10" type="post" team="player" at="0,0"/>
    <unit id="u11" type="post" team="player" at="1,0"/><unit id="u12" type="post" team="enemy" at="2,0"/>)");
  const auto columns = [&](const ReachOptions& options) {
    std::string found;
    for (const Destination& to : reach(game->query(), UnitId(0), options))
      found += std::to_string(to.cell.x);
    return found;
  };
  const Cell starts[] = {{0, 0}, {6, 0}};
  CHECK(columns({.moves = 3}) == "0");
  CHECK(columns({.moves = 3, .friends_make_way = true}) == "01");
  CHECK(columns({.moves = 3, .absent = UnitId(2)}) == "023");
  CHECK(columns({.moves = 1, .starts = starts}) == "065");
}

TEST_CASE("a turn whose order has yet to be rolled is not known") {
  const auto known = [](const Battle& battle) {
    std::string found;
    for (const ComingTurn& turn : coming_turns(battle, 6)) found += turn.is_known ? '!' : '?';
    return found;
  };
  CHECK(known(testing::load("tests/faults/looks/unrolled_order.xml")->battle()) == "!!????");
  const auto idle_dice = threat_board("..", R"(<turns order="self.x"/>
    <on event="round-start"><targets shape="all"><set stat="luck" value="1d20"/></targets></on>
    <unit id="u13" type="post" team="player" at="0,0"/><unit id="u14" type="post" team="enemy" at="1,0"/>)");
  CHECK(known(idle_dice->battle()) == "!!!!!!");
}
