// Seats where there are piles and secrets: what they are told, and what may be taken back.
#include <fmt/format.h>

#include <algorithm>

#include "gridstep/io/save.hpp"
#include "gridstep/testing.hpp"
#include "play/retrace.hpp"
#include "support/catch.hpp"
#include "support/seats.hpp"

namespace gridstep {
namespace {

/// What two battles may differ in.
struct CardTable {
  std::string own_deck = "spark bolt bolt wolf";
  std::string deck = "bolt wolf spark";
  std::string hand = "spark wolf";
  std::string orc = "";
  std::string orc_states = "";
  std::string team_stats = "gold='1'";
  std::string fog = "";

  LoadedRules rules() const {
    return parse_scenario(fmt::format(R"xml(<scenario format="1">
    <terrain id="grass" glyph="."/><map>.......</map>{6}
    <pile id="deck" secret="true" face-down="true"/><pile id="hand" secret="true" lends="true"/>
    <pile id="spent"/>
    <stat id="guard" secret="true"/><var id="vault" value="1" secret="true"/>
    <state id="wary" secret="true">
      <on event="damaged"><wait for="300ms"/><set stat="guard" who="self" value="self.guard + 1"/>
        <targets shape="area" around="self"><set stat="guard" who="self" value="self.guard"/></targets></on>
    </state>
    <team id="player" control="human" abilities="study mix recall steal search hone cut">
      <cards pile="deck" items="{0}"/><cards pile="hand" items="spark spark"/>
    </team>
    <team id="enemy" control="human" abilities="study mix recall bury plan">
      <stats {5}/><cards pile="deck" items="{1}"/><cards pile="hand" items="{2}"/>
    </team>
    <ability id="zap"><damage amount="item.power"/><pass pile="spent"/></ability>
    <ability id="study" aim="self"><draw from="deck" to="hand"/></ability>
    <ability id="mix" aim="self"><shuffle pile="deck"/></ability>
    <ability id="recall" aim="self"><items pile="spent"><pass pile="hand"/></items></ability>
    <ability id="bury" aim="self"><items pile="hand" priority="ask"><pass pile="deck"/></items></ability>
    <ability id="search" aim="self"><items pile="deck" priority="ask"><pass pile="hand"/></items></ability>
    <ability id="hone" aim="self"><items pile="deck"><set stat="power" of="item" value="item.power + 1"/></items></ability>
    <ability id="cut" aim="self"><items pile="deck" max="1"><pass pile="deck"/></items></ability>
    <ability id="steal" aim="self">
      <items of="enemy" pile="hand" priority="ask"><pass to="us" pile="spent"/></items>
    </ability>
    <ability id="plan" aim="self">
      <ask>
        <option id="high"><set stat="guard" of="us" value="1"/><set var="vault" value="5"/></option>
        <option id="low"><set stat="guard" of="orc" value="2"/></option>
      </ask>
    </ability>
    <ability id="strike" range="9"><damage amount="1"/><wait for="100ms"/><damage amount="1"/>
      <detail text="{{target.guard}} and {{vault}}"/></ability>
    <item id="spark" abilities="zap"><stats power="1"/></item>
    <item id="bolt" abilities="zap"><stats power="4"/></item><item id="wolf"/>
    <unit-type id="man" abilities="strike"><stats hp="20" move="4"/></unit-type>
    <unit id="ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="4,0" states="{4}"><stats {3}/></unit>
    <objective text="{{vault}} and {{orc.guard}}" done="orc.guard gt 0 or vault gt 1"/>
    </scenario>)xml",
                                      own_deck, deck, hand, orc, orc_states, team_stats, fog));
  }
};

/// All that the player's seat is sent while a script is played.
std::string bytes_to_player(const CardTable& table, const std::vector<std::string>& script) {
  SeatedGame seated(table.rules());
  for (const std::string& line : script) {
    REQUIRE(to_string(run_script(seated.game, line).diagnostics()).empty());
    for (const News& news : all_news(seated.game, *seated.seat)) {
      seated.bytes += to_json(news) + '\n';
      REQUIRE(to_string(parse_news(to_json(news), news.after.battle.shared_rules()).diagnostics())
                  .empty());
    }
  }
  for (const Chapter& chapter : seated.seat->chapters()) seated.bytes += chapter.line + '\n';
  return seated.bytes;
}

std::string cards_text(const Query& battle, std::string_view team, std::string_view pile) {
  const Rules& rules = battle.rules();
  std::vector<std::string> names;
  for (const ItemId card : battle.items_of(rules.find<TeamId>(team), rules.find<PileId>(pile)))
    names.push_back(battle.item(card).type == rules.unknown_item ? "?" : battle.item_type(card).id);
  return fmt::format("{}", fmt::join(names, " "));
}

const std::string fog_of_three = "<fog range='3'/>";

}  // namespace

TEST_CASE("a seat holds stand-ins for another's secret cards, and its own deck sorted") {
  const SeatedGame seated(CardTable().rules());
  CHECK(cards_text(seated.known(), "player", "deck") == "bolt bolt spark wolf");
  CHECK(cards_text(seated.known(), "player", "hand") == "spark spark");
  CHECK(cards_text(seated.known(), "enemy", "deck") == "? ? ?");
  CHECK(cards_text(seated.known(), "enemy", "hand") == "? ?");
  CHECK(seated.seat->observe().watched.empty());
}

TEST_CASE("two battles that differ only in a secret send a seat the same bytes") {
  const std::vector<std::string> script{"move ada 2,0",    "use ada strike orc",
                                        "use player hone", "use player cut",
                                        "use player mix",  "end",
                                        "use enemy study", "use enemy zap ada item=spark",
                                        "use enemy mix",   "use enemy recall",
                                        "use enemy bury",  "choose 1",
                                        "use enemy plan",  "choose high",
                                        "move orc 6,0",    "end",
                                        "move ada 4,0",    "use player search",
                                        "choose 2",        "use player steal"};
  for (const std::string& fog : {std::string(), fog_of_three}) {
    CAPTURE(fog);
    const std::string plain = bytes_to_player({.fog = fog}, script);
    CHECK(bytes_to_player({.own_deck = "wolf bolt spark bolt", .fog = fog}, script) == plain);
    CHECK(bytes_to_player({.deck = "wolf wolf wolf", .fog = fog}, script) == plain);
    CHECK(bytes_to_player({.hand = "bolt spark", .fog = fog}, script) == plain);
    CHECK(bytes_to_player({.deck = "spark bolt bolt", .hand = "wolf wolf", .fog = fog}, script) ==
          plain);
    CHECK(bytes_to_player({.orc = "guard='7'", .fog = fog}, script) == plain);
    CHECK(bytes_to_player({.orc_states = "wary", .fog = fog}, script) == plain);
    CHECK(bytes_to_player({.team_stats = "gold='1' guard='3'", .fog = fog}, script) == plain);

    std::vector<std::string> other = script;
    *std::ranges::find(other, "choose 1") = "choose 3";
    *std::ranges::find(other, "choose high") = "choose low";
    CHECK(bytes_to_player({.fog = fog}, other) == plain);
    CHECK(bytes_to_player({.team_stats = "gold='2'", .fog = fog}, script) != plain);
    CHECK(bytes_to_player({.hand = "spark wolf wolf", .fog = fog}, script) != plain);
  }
}

TEST_CASE("a card cannot be followed through a secret pile by its number") {
  // The spark that is played second is the one that was taken back, or else another.
  const std::vector<std::string> script{"end", "use enemy zap ada item=spark", "use enemy recall",
                                        "use enemy zap ada item=spark"};
  CHECK(bytes_to_player({.hand = "spark wolf"}, script) ==
        bytes_to_player({.hand = "spark spark"}, script));
}

TEST_CASE("numbers that cards have lost are used again") {
  SeatedGame seated(CardTable{.orc = "hp='999'"}.rules());
  const auto numbers_after = [&](int rounds) {
    for (int round = 0; round < rounds; ++round) {
      REQUIRE(run_script(seated.game, "end\nuse enemy zap ada item=spark\nuse enemy recall\nend"));
      all_news(seated.game, *seated.seat);
    }
    return seated.known().state().items.size();
  };
  CHECK(numbers_after(2) == 12);
  CHECK(numbers_after(10) == 12);
}

TEST_CASE("other sides know which team is being asked, and no more") {
  SeatedGame seated(CardTable().rules());
  seated.give({"end"});
  REQUIRE(run_script(seated.game, "use enemy plan"));
  const std::string bytes = news_bytes(seated.game, *seated.seat);
  CHECK(seated.seat->observe().deciding == seated.game.rules().find<TeamId>("enemy"));
  CHECK_FALSE(seated.known().question());
  CHECK_THAT(bytes, !Says("high"));
}

TEST_CASE("a seat picks one of another's secret cards by its place") {
  SeatedGame seated(CardTable().rules());
  seated.give({"use player steal"});
  std::vector<Command> answers;
  seated.known().list_commands(answers);
  REQUIRE(answers.size() == 2);
  CHECK(to_string(seated.known(), answers[1]) == "choose 2");
  seated.give({"choose 2"});
  CHECK(cards_text(seated.known(), "player", "spent") == "wolf");
  CHECK(seated.seat->observe().undo == Refusal::undo_banned);
}

TEST_CASE("a picture follows cards from pile to pile") {
  SeatedGame seated(CardTable().rules());
  for (const char* line : {"use player study", "use player zap orc item=spark", "end",
                           "use enemy study", "use enemy zap ada item=bolt", "use enemy recall"}) {
    CAPTURE(line);
    const Battle before = seated.seat->observe().battle;
    REQUIRE(run_script(seated.game, line));
    const std::vector<News> news = all_news(seated.game, *seated.seat);
    REQUIRE(news.size() == 1);
    Picture picture(before, news[0].after.battle);
    for (const Event& event : news[0].events) picture.show(event);
    for (const char* team : {"player", "enemy"})
      for (const char* pile : {"deck", "hand", "spent"})
        CHECK(cards_text(picture.battle().query(), team, pile) ==
              cards_text(seated.known(), team, pile));
  }
}

TEST_CASE("a draw from a face-down pile is final, though it could only be that card") {
  testing::TestGame game(CardTable{.own_deck = "bolt bolt"}.rules());
  game.play(R"(
    use player zap orc item=spark
    use player recall
    use player search
    choose bolt
    undo
    undo
    undo
    undo
    use player study
    reject undo)");
  CHECK(game.value("count(c in pile(player, 'hand'): c.type == 'bolt')") == "1");
}

TEST_CASE("a secret state that shows nothing does not keep a blow from being taken back") {
  testing::TestGame game(CardTable{.orc_states = "wary"}.rules());
  game.play("use ada strike orc\nexpect orc.guard == 2\nundo");
  CHECK(game.value("orc.hp") == "20");
}

TEST_CASE("a reload gives the commands of teams again, under rules with other ids") {
  testing::TestGame game(CardTable().rules());
  game.play("use player search\nchoose bolt\nuse player zap orc item=bolt");
  const Retraced again =
      retrace(Game(*CardTable{.own_deck = "wolf bolt"}.rules()), game->records(), 3);
  CHECK_FALSE(again.stop);
  CHECK(expect(again.game.query(), "orc.hp == 16"));
  CHECK(cards_text(again.game.query(), "player", "deck") == "wolf");
}

TEST_CASE("a save holds every secret, and the commands of teams") {
  testing::TestGame game(CardTable{.orc = "guard='7'"}.rules());
  game.play("use player mix\nuse player study\nend\nuse enemy bury\nchoose wolf\nuse enemy plan");
  Result<Game> opened = parse_save(save_text(*game));
  REQUIRE(to_string(opened.diagnostics()).empty());
  CHECK(opened->battle().hash() == game.hash());
  CHECK(opened->records()[3].line == "use enemy bury");
  CHECK(cards_text(opened->query(), "enemy", "deck") == "bolt wolf spark wolf");
  CHECK(run_script(*opened, "choose high\nexpect vault == 5 and orc.guard == 7"));
}

}  // namespace gridstep
