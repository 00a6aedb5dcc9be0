#include "gridstep/io/campaign.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/lint/campaign.hpp"

namespace gridstep {
namespace {

/// Two battles with Ada, Bo and Cy. Each part is added to the element that it is named for.
struct TwoBattles {
  std::string first;
  std::string second = "<lose if='not bo.alive'/>";
  std::string first_stage;
  std::string second_stage;
  std::string campaign;

  std::string warnings() const {
    const Folder folder;
    const auto write_battle = [&](const char* name, const std::string& more) {
      folder.write(name, R"(<scenario format="1"><terrain id="grass" glyph="."/><map>....</map>
        <unit-type id="man"><stats hp="9"/></unit-type><var id="failed" value="0"/>
        <unit id="ada" type="man" team="player" at="0,0"/><unit id="bo" type="man" team="player" at="1,0"/>
        <unit id="cy" type="man" team="player" at="2,0"/><unit id="orc" type="man" team="enemy" at="3,0"/>)" +
                             more + "</scenario>");
    };
    write_battle("one.xml", first);
    write_battle("two.xml", second);
    const LoadedCampaign loaded = load_campaign(folder.write(
        "c.xml", "<campaign format='1'>" + campaign + "<battle id='one' file='one.xml'>" +
                     first_stage + "</battle><battle id='two' file='two.xml'>" + second_stage +
                     "</battle><ending id='end'/></campaign>"));
    REQUIRE(to_string(loaded.diagnostics()).empty());
    return to_string(find_dead_ends(*loaded));
  }
};

TEST_CASE("a battle that is lost at once without a unit that may have fallen is a dead end") {
  CHECK_THAT(to_string(find_dead_ends(*load_campaign("tests/campaign-dead-end/campaign.xml"))),
             Says("campaign.xml:5: warning: a dead end: 'bo' can fall"));
  CHECK_THAT(TwoBattles{.second = "<lose if='not bo.alive and not cy.alive'/>"}.warnings(),
             Says("'bo' and 'cy' can fall"));
  CHECK_THAT(TwoBattles{.second = "<lose if=\"count('player') lt 2\"/>"}.warnings(),
             Says("'two' is lost"));
  CHECK_THAT((TwoBattles{.first = "<lose if='not bo.alive'/>",
                         .first_stage = "<next if=\"outcome == 'lost'\" to='two'/>"}
                  .warnings()),
             Says("'bo' can fall"));
}

TEST_CASE("there is no dead end where the death cannot be carried there, or a branch leads on") {
  CHECK(TwoBattles{.second = ""}.warnings().empty());
  CHECK(TwoBattles{.campaign = "<carry fallen='return'/>"}.warnings().empty());
  CHECK(TwoBattles{.first = "<lose if='not bo.alive'/>"}.warnings().empty());
  CHECK(TwoBattles{.first = "<on event='died' if='target == bo'><set var='failed' value='1'/></on>"
                            "<lose if='failed'/>"}
            .warnings()
            .empty());
  CHECK(TwoBattles{.first_stage = "<next if='not bo.alive' to='end'/>"}.warnings().empty());
  CHECK(TwoBattles{.first_stage = "<next if='bo.alive' to='two'/><next to='end'/>"}
            .warnings()
            .empty());
  CHECK(TwoBattles{.second_stage = "<next if=\"outcome == 'lost'\" to='end'/>"}.warnings().empty());
  CHECK(find_dead_ends(*load_campaign("scenarios/campaign/campaign.xml")).empty());
}

}  // namespace
}  // namespace gridstep
