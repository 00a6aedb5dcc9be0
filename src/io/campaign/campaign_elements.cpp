#include "io/campaign/campaign_elements.hpp"

#include <cstdint>
#include <string>

#include "model/words.hpp"

namespace gridstep {
namespace {

struct CampaignTag {
  std::int32_t format = 0;
  std::string id, name, description, map;
};
struct StageTag {
  std::string id, name, at, picture, story;
};
struct BattleStageTag : StageTag {
  std::string file;
};
struct ChoiceStageTag : StageTag {};
struct NextTag {
  std::string to, condition;
};
struct OptionTag {
  std::string id, name, to, description;
};
struct SettingTag {
  std::string var;
  std::int32_t value = 0;
};
struct CarryTag {
  std::string stats, vars, states, team_stats;
  bool items = false;
  std::uint8_t units = 0, fallen = 0;
};
struct CampaignTestTag {
  std::string name, script;
};

void declare(Declaration& declare, CampaignTag& campaign) {
  declare.help = "The root of a campaign. Play begins at its first battle or choice.";
  declare("format", campaign.format, "The version of this language: 1.")
      .required()
      .between(1, newest_format);
  declare("id", campaign.id, "Tells this game's saves from any other's. Never change it.");
  declare("name", campaign.name, "The name that players see.");
  declare("description", campaign.description, "What players read about it.");
  declare("map", campaign.map,
          "A picture file on which the roads are drawn, four wide to three high.")
      .for_asset(AssetKind::picture);
}

void declare(Declaration& declare, StageTag& stage) {
  declare.help = "Ends the campaign, showing its text.";
  declare.text = &stage.story;
  declare("id", stage.id, "What files and scripts call it.").required();
  declare("name", stage.name, "The name that players see.");
  declare("at", stage.at,
          "Its place on the campaign's map, in hundredths from the top left, as in `40,55`.");
  declare("picture", stage.picture, "A picture file that fills the screen in the map's place.")
      .for_asset(AssetKind::picture);
}

void declare(Declaration& declaration, BattleStageTag& battle) {
  declare(declaration, static_cast<StageTag&>(battle));
  declaration.help =
      "A battle. Its text is shown before it, and a win leads to the next stage in the file.";
  declaration("file", battle.file, "Its scenario, looked for beside the campaign.").required();
}

void declare(Declaration& declaration, ChoiceStageTag& choice) {
  declare(declaration, static_cast<StageTag&>(choice));
  declaration.help = "Shows its text, and lets the player choose one of its options.";
}

void declare(Declaration& declare, NextTag& next) {
  declare.help = "A way on from a finished battle. The first whose condition holds is taken.";
  declare("to", next.to, "The stage that it leads to.").required();
  declare("if", next.condition, "When, as in `outcome == 'lost'`; by default, on a win.")
      .without_dice();
}

void declare(Declaration& declare, OptionTag& option) {
  declare.help = "One answer to a choice. Its text says what it means.";
  declare.text = &option.description;
  declare("id", option.id, "What scripts call it.").required();
  declare("name", option.name, "The name that players see.");
  declare("to", option.to, "The stage that it leads to; by default, the next in the file.");
}

void declare(Declaration& declare, SettingTag& setting) {
  declare.help = "Gives a var a value, in every later battle that declares it.";
  declare("var", setting.var, "The var.").required();
  declare("value", setting.value, "A whole number.").required();
}

void declare(Declaration& declare, CarryTag& carry) {
  declare.help = "What passes from one battle to the next, on the player's side.";
  declare("stats", carry.stats,
          "The stats that survivors keep. Wounds heal unless `hp` is listed.");
  declare("vars", carry.vars, "The vars that keep their values.");
  declare("states", carry.states, "The states that survivors stay in.");
  declare("team-stats", carry.team_stats, "The stats that the first team keeps.");
  declare("items", carry.items, "Units and the team's store keep their items.");
  declare.add("units", Attribute::WordSlot{word_list<"declared all">, &carry.units, false},
              "With `all`, survivors that a battle does not declare join its reserve.");
  declare.add("fallen", Attribute::WordSlot{word_list<"gone return">, &carry.fallen, false},
              "Whether a unit that died is `gone` from later battles, or may `return`.");
}

void declare(Declaration& declare, CampaignTestTag& test) {
  declare.help = "A script, which `gridstep test` runs from the campaign's start.";
  declare.text = &test.script;
  declare("name", test.name, "What it shows.").required();
}

template <class T>
ElementKind stage_kind(std::string_view name, Words children = {}) {
  return ElementKind::of<T>(name, children).defining("stage").holding(TextKind::prose);
}

}  // namespace

const std::vector<ElementKind>& campaign_element_kinds() {
  using enum AttributeType;
  static const std::vector<ElementKind> kinds{
      ElementKind::of<CampaignTag>("campaign", word_list<"battle choice ending carry test">),
      stage_kind<BattleStageTag>("battle", word_list<"next">).where("file", {file}),
      ElementKind::of<NextTag>("next").where("to", {id, "stage"}).where("if", {condition}),
      stage_kind<ChoiceStageTag>("choice", word_list<"option">),
      ElementKind::of<OptionTag>("option", word_list<"set">)
          .defining("option")
          .holding(TextKind::prose)
          .where("to", {id, "stage"}),
      ElementKind::of<SettingTag>("set").where("var", {id, "var"}),
      stage_kind<StageTag>("ending"),
      ElementKind::of<CarryTag>("carry")
          .sole()
          .where("stats", {id, "stat", true})
          .where("vars", {id, "var", true})
          .where("states", {id, "state", true})
          .where("team-stats", {id, "stat", true}),
      ElementKind::of<CampaignTestTag>("test").holding(TextKind::script),
  };
  return kinds;
}

}  // namespace gridstep
