#include "io/campaign/campaign_elements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/text.hpp"
#include "effects/effects.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

struct CampaignTag {
  std::int32_t format = 0;
  std::string id, name, description, map, language;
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
  declare("name", campaign.name, "The name that players see.").for_players();
  declare("description", campaign.description, "What players read about it.").for_players();
  declare("map", campaign.map,
          "A picture file on which the roads are drawn, four wide to three high.")
      .for_asset(AssetKind::picture);
  declare("language", campaign.language,
          "The code of the language that it is written in, such as `pt_BR`; `en` by default.");
}

void declare(Declaration& declare, StageTag& stage) {
  declare.help = "Ends the campaign, showing its text.";
  declare.text = &stage.story;
  declare.text_is_for_players = true;
  declare("id", stage.id, "What files and scripts call it.").required();
  declare("name", stage.name, "The name that players see.").for_players();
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
  declare.text_is_for_players = true;
  declare("id", option.id, "What scripts call it.").required();
  declare("name", option.name, "The name that players see.").for_players();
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
ElementKind stage_kind(std::string_view name, Words children) {
  return ElementKind::of<T>(name, children).defining("stage").holding(TextKind::prose);
}

/// An element of a scene, as a battle declares it. No battle is running, so it is no effect, and
/// `who` is a unit's id in place of an expression.
ElementKind scene_kind(std::string_view name, Words children = {}) {
  static std::string unit_id;
  Registry looks;
  add_cutscene_effects(looks);
  ElementKind kind{name, children};
  kind.sample = looks.effect(name)->create(kind.declaration);
  kind.declaration.holds_effects = false;
  if (kind.declaration.text_template != nullptr) kind.text = TextKind::prose;
  for (Attribute& attribute : kind.declaration.attributes) {
    if (attribute.name != "who") continue;
    attribute.slot = &unit_id;
    attribute.help = "A unit of any of the battles. It is left out once that unit has fallen.";
  }
  return std::move(kind).where("who", {AttributeType::id, noun(IdKind::unit_name)});
}

std::string why_misplaced(const ElementKind& parent, std::string_view child) {
  const auto holds = [](const ElementKind& kind, std::string_view name) {
    return std::ranges::count(kind.children, name) > 0;
  };
  if (holds(parent, "scene") && holds(campaign_kind_of({.name = "scene"}), child))
    return "; put it in a <scene>";
  if (child == "scene") return "; it belongs in a <battle>, a <choice> or an <ending>";
  return suggestion(child, parent.children);
}

}  // namespace

const std::vector<ElementKind>& campaign_element_kinds() {
  using enum AttributeType;
  static const std::vector<ElementKind> kinds{
      ElementKind::of<CampaignTag>("campaign", word_list<"battle choice ending carry test">),
      stage_kind<BattleStageTag>("battle", word_list<"next scene">).where("file", {file}),
      ElementKind::of<NextTag>("next").where("to", {id, "stage"}).where("if", {condition}),
      stage_kind<ChoiceStageTag>("choice", word_list<"option scene">),
      ElementKind::of<OptionTag>("option", word_list<"set">)
          .defining("option")
          .holding(TextKind::prose)
          .where("to", {id, "stage"}),
      ElementKind::of<SettingTag>("set").where("var", {id, "var"}),
      stage_kind<StageTag>("ending", word_list<"scene">),
      scene_kind("scene", word_list<"say show hide sound">),
      scene_kind("say"),
      scene_kind("show"),
      scene_kind("hide"),
      scene_kind("sound"),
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

const ElementKind& campaign_kind_of(const XmlElement& element) {
  return *std::ranges::find(campaign_element_kinds(), element.name, &ElementKind::name);
}

XmlFields campaign_fields(const XmlElement& element, const std::string& file, Diagnostics& faults) {
  const ElementKind& kind = campaign_kind_of(element);
  XmlFields fields(element, file, faults);
  for (const Attribute& attribute : kind.declaration.attributes)
    if (attribute.is_required) fields.require({attribute.name});
  for (const XmlElement& child : element.children)
    if (std::ranges::count(kind.children, child.name) == 0)
      faults.push_back({file, child.line,
                        fmt::format("<{}> cannot hold <{}>{}", element.name, child.name,
                                    why_misplaced(kind, child.name))});
  if (kind.text == TextKind::none && !trim(element.text).empty())
    faults.push_back({file, element.line,
                      element.name == "campaign"
                          ? "text belongs inside a <battle>, a <choice> or an <ending>"
                          : fmt::format("<{}> cannot hold text", element.name)});
  return fields;
}

}  // namespace gridstep
