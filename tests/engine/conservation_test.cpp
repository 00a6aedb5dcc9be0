// Units and items are conserved from one battle to the next. Generated campaigns are played at
// random, beside a ledger that knows each unit by its `mark` stat and never by its id.
#include <fmt/core.h>

#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "gridstep/io/campaign.hpp"
#include "sim/invariants.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace gridstep {
namespace {

using ItemBag = std::multiset<std::string>;

class CampaignMaker {
 public:
  explicit CampaignMaker(std::mt19937& dice) : dice_(dice) {}

  /// Its last stage, which nothing leads to, has room for the whole roster and adds nothing to it.
  std::filesystem::path write(const Folder& folder) {
    std::filesystem::copy("tests/army/company/rules.xml", folder.path());
    std::string stages;
    for (int number = 0; number < battles; ++number) {
      folder.write(fmt::format("b{}.xml", number), scenario(battle(number)));
      stages +=
          fmt::format("<battle id='b{0}' file='b{0}.xml'><next if='true' to='b{1}'/></battle>",
                      number, number + 1);
    }
    folder.write("census.xml", scenario(deployment));
    return folder.write(
        "campaign.xml",
        fmt::format("<campaign format='1'><carry stats='mark' vars='summoned' items='true' "
                    "units='all' fallen='{}'/>{}<ending id='b{}'/><battle id='census' "
                    "file='census.xml'/><ending id='counted'/></campaign>",
                    one_in(2) ? "gone" : "return", stages, battles));
  }

 private:
  static constexpr int battles = 5;
  static constexpr const char* deployment =
      "<deploy><cell at='0,1'/><cell at='1,1'/><cell at='2,1'/></deploy>";

  bool one_in(unsigned odds) { return dice_() % odds == 0; }

  static std::string scenario(const std::string& body) {
    return "<scenario format='1'><include file='rules.xml'/><map>\n........\n........\n</map>"
           "<win if='round == 3'/>" +
           body + "</scenario>";
  }

  std::string items() {
    constexpr const char* types[] = {"gem ", "bag ", "sword ", "axe ", "vest ", "chains "};
    std::string listed;
    for (auto count = 1 + dice_() % 3; count > 0; --count) listed += types[dice_() % 6];
    return listed;
  }

  /// The same few ids turn up on both sides, and among them some that a roster would give out.
  std::string battle(int number) {
    const bool deploys = !one_in(4);
    std::string body = deploys ? deployment : "";
    body += fmt::format("<heap at='0,0' items='{}'/>", items());
    int column = 0;
    for (const char* id : {"ada", "bors", "guard", "guard_1", "scout", "imp_1"}) {
      const bool leads = column++ == 0;
      if (!leads && one_in(3)) continue;
      const bool is_ours = leads || one_in(2);
      body += fmt::format("<unit id='{}' type='soldier' team='{}' items='{}'", id,
                          is_ours ? "player" : "enemy", items());
      if (leads || !is_ours || !deploys || one_in(2)) body += fmt::format(" at='{},0'", column);
      if (!leads && one_in(3)) body += one_in(2) ? " if='true'" : " if='false'";
      body += fmt::format("><stats mark='{}' max_items='{}'/></unit>", 10 * number + column,
                          dice_() % 4);
    }
    return body;
  }

  std::mt19937& dice_;
};

class CompanyLedger {
 public:
  /// The battle has all that its units had before, and all that its newcomers bring.
  void check_opening(const Query& battle) const {
    ItemBag expected = store_;
    ItemBag found = held_by(battle, battle.rules().first_team);
    for (const UnitId unit : battle.state().units.ids()) {
      if (!is_ours(battle, unit) || battle.unit(unit).away == Away::absent) continue;
      found.merge(held_by(battle, unit));
      if (const auto known = units_.find(mark_of(battle, unit)); known != units_.end())
        expected.merge(ItemBag(known->second.items));
      else
        for (const ItemTypeId type : battle.rules().placements[unit].items)
          expected.insert(battle.rules().item_types[type].id);
    }
    CHECK(found == expected);
  }

  void note_end(const Query& battle, bool fallen_return) {
    store_ = held_by(battle, battle.rules().first_team);
    for (const UnitId unit : battle.state().units.ids()) {
      if (battle.unit(unit).away == Away::absent) continue;
      const bool is_declared = battle.rules().placements.has(unit);
      const bool was_ours =
          is_declared && battle.rules().placements[unit].team == battle.rules().first_team;
      const bool lives = battle.unit(unit).is_living() || (fallen_return && is_declared);
      if (was_ours || is_ours(battle, unit))
        units_[mark_of(battle, unit)] = {held_by(battle, unit), lives && is_ours(battle, unit)};
    }
  }

  void trade(Journey& journey, std::mt19937& dice) {
    std::vector<std::string> holders{""};
    for (const auto& entry : journey.progress.units) holders.push_back(entry.first);
    const std::string from = holders[dice() % holders.size()];
    const std::string to = holders[dice() % holders.size()];
    const Progress before = journey.progress;
    if (!hand_over(journey, from, 0, to)) return;
    const auto bag_of = [&](const std::string& id) -> ItemBag& {
      return id.empty() ? store_ : units_.at(before.units.at(id).stats.at("mark")).items;
    };
    const auto& given = from.empty() ? before.store : before.units.at(from).items;
    auto item = bag_of(from).extract(given.value().front().type);
    REQUIRE_FALSE(item.empty());
    bag_of(to).insert(std::move(item));
  }

  /// A battle that takes the whole roster has each member once, and each item once.
  void check_census(Journey journey) const {
    std::multiset<int> members;
    for (const auto& [mark, entry] : units_)
      if (entry.is_member) members.insert(mark);
    journey.progress.stage = "census";
    const Battle census = *open_battle(journey);
    std::multiset<int> found;
    for (const UnitId unit : census.state().units.ids())
      found.insert(mark_of(census.query(), unit));
    CHECK(found == members);
    check_opening(census.query());
  }

 private:
  struct Entry {
    ItemBag items;
    bool is_member = false;
  };

  static bool is_ours(const Query& battle, UnitId unit) {
    return battle.unit(unit).team == battle.rules().first_team;
  }
  static int mark_of(const Query& battle, UnitId unit) {
    return battle.base_stat(unit, battle.rules().find<StatId>("mark"));
  }
  static ItemBag held_by(const Query& battle, Entity holder) {
    ItemBag items;
    for (const ItemId item : battle.items_of(holder)) items.insert(battle.item_type(item).id);
    return items;
  }

  std::map<int, Entry> units_;
  ItemBag store_;
};

void fight_at_random(Battle& battle, std::mt19937& dice) {
  std::vector<Command> commands;
  while (!battle.over()) {
    battle.query().list_commands(commands);
    REQUIRE(battle.apply(dice() % 6 == 0 ? Command::end() : commands[dice() % commands.size()]));
  }
}

TEST_CASE("units and items are conserved from one battle to the next") {
  const unsigned seed = GENERATE(range(0U, 60U));
  CAPTURE(seed);
  std::mt19937 dice(seed);
  const Folder folder;
  const LoadedCampaign campaign = load_campaign(CampaignMaker(dice).write(folder));
  INFO(to_string(campaign.diagnostics()));
  REQUIRE(campaign);

  CompanyLedger ledger;
  for (Journey journey = begin_journey(*campaign); !journey.stage().is_ending();) {
    CAPTURE(journey.progress.stage);
    for (int trades = 0; trades < 3; ++trades) ledger.trade(journey, dice);
    Battle battle = *open_battle(journey);
    battle.settle();
    REQUIRE(find_flaw(battle.rules(), battle.state()).value_or("").empty());
    ledger.check_opening(battle.query());
    fight_at_random(battle, dice);
    ledger.note_end(battle.query(), (*campaign)->carry.fallen_return);
    journey = journey_after(journey, battle)->value();
    ledger.check_census(journey);
  }
}

}  // namespace
}  // namespace gridstep
