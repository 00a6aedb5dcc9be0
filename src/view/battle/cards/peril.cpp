// What a unit risks where it stands or would stand, and whom it could attack from there.
#include <algorithm>

#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// `Ogre, Raider ×2`.
std::string say_units(const Skin& skin, const Query& battle, const std::vector<UnitId>& units) {
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const UnitId unit : units) names.push_back(name_of(skin, battle, unit));
  std::string list;
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (std::find(names.begin(), name, *name) != name) continue;
    add_to_list(skin, list, say_several(skin, *name, std::ranges::count(names, *name)));
  }
  return list;
}

}  // namespace

CardRow peril_row(Ui& ui, const Query& battle, const Peril& peril) {
  const char* const open_ended = peril.most_harm > 0 ? "peril.harm_or_more" : "peril.unknown";
  const char* const counted = peril.is_limit ? "peril.harm" : open_ended;
  const char* const harm = shows_hp(battle, peril.unit) ? counted : "peril.hurt";
  std::string text = ui.say(
      peril.may_fall ? "peril.deadly" : harm,
      {{"amount", peril.most_harm}, {"stat", name_of(ui.skin(), battle.rules(), stats::hp)}});
  std::string sources = say_units(ui.skin(), battle, peril.from);
  for (const TeamId team : peril.from_teams)
    add_to_list(ui.skin(), sources, name_of(ui.skin(), battle.rules(), team));
  add_sentence(ui.skin(), text,
               ui.say(sources.empty() ? "peril.from.other" : "peril.from", {{"units", sources}}));
  return {.text = std::move(text),
          .color = peril.may_fall ? "bad" : "damage",
          .icon = card_icon(ui, peril.may_fall ? "skull" : "warning")};
}

CardRow targets_row(Ui& ui, const Query& battle, const std::vector<Cell>& cells) {
  std::vector<UnitId> units;
  units.reserve(cells.size());
  for (const Cell cell : cells) units.push_back(battle.unit_at(cell));
  return {.text = ui.say("reach.from_there", {{"units", say_units(ui.skin(), battle, units)}}),
          .color = "accent",
          .icon = card_icon(ui, "sword")};
}

}  // namespace gridstep::view
