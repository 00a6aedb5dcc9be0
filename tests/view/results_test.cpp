#include <algorithm>
#include <map>
#include <string>

#include "gridstep/io/campaign.hpp"
#include "support/catch.hpp"
#include "view/shell/earnings.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// Ada's only weapon breaks at its first use, and it costs her a point of `move`.
std::filesystem::path write_cellar(const Folder& folder) {
  folder.write("cellar.xml", R"(<scenario format="1">
    <terrain id="grass" glyph="."/><map>....</map>
    <ability id="burst" aim="self">
      <cost stat="uses" of="item" amount="1"/>
      <set stat="move" value="2"/><set stat="xp" value="1"/>
      <damage who="cask" amount="1"/><damage who="rat" amount="1"/>
    </ability>
    <item id="bomb" abilities="burst"><stats uses="1"/></item>
    <unit-type id="thing"/>
    <unit id="ada" type="thing" team="player" at="0,0" items="bomb"><stats move="3" xp="0"/></unit>
    <unit id="cask" type="thing" team="player" at="1,0"/>
    <unit id="rat" type="thing" team="enemy" at="3,0"/></scenario>)");
  return folder.write("campaign.xml", R"(<campaign format="1"><carry stats="move xp" items="true"/>
    <battle id="one" file="cellar.xml"/><battle id="two" file="cellar.xml"/><ending id="home"/>
    </campaign>)");
}

TEST_CASE("a barrel is not among the fallen, and a disarmed unit is still of the company") {
  const Folder home, game;
  ShellDriver window(home.path());
  window.drop(write_cellar(game));
  window.click("To battle");
  window.give({"use ada burst"});
  const auto& texts = window.ui().texts();
  const auto row = std::ranges::find(texts, "Fallen on your side");
  REQUIRE(row != texts.end());
  CHECK(row[1] == "0");
  window.click("Continue");
  window.click("Company");
  CHECK(window.shows("Xp  +1"));
}

TEST_CASE("the results colour a loss otherwise than a gain") {
  const Folder folder;
  Driver window;
  const Journey journey = begin_journey(*load_campaign(write_cellar(folder)));
  Game game(*open_battle(journey));
  REQUIRE(run_script(game, "use ada burst"));
  const Earnings earnings{window.ui(), journey.campaign->carry, game.opening().query(),
                          game.query()};
  std::map<std::string, std::string> colors;
  for (const Change& change : earnings.of_unit(UnitId(0))) colors[change.text] = change.color;
  CHECK(colors == std::map<std::string, std::string>{{"Move 3 → 2", "warning"},
                                                     {"No longer has Bomb", "warning"},
                                                     {"Xp 0 → 1", "good"}});
}

}  // namespace
}  // namespace gridstep::view
