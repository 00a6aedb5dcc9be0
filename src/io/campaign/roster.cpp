#include "io/campaign/roster.hpp"

#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/xml/xml.hpp"
#include "play/campaign/campaign.hpp"
#include "sim/items.hpp"

namespace gridstep {
namespace {

/// A unit whose id the battle uses is either placed by it, or must sit it out.
bool can_enlist(const Rules& rules, const std::string& id, const Progress::Veteran& veteran) {
  return !veteran.fallen && !veteran.deserted && rules.find<UnitTypeId>(veteran.type) &&
         !uses_id(rules, id);
}

std::string unit_element(const std::string& id, const Progress::Veteran& veteran,
                         const std::string& team) {
  std::string text = fmt::format(R"(  <unit id="{}" type="{}" team="{}")", escape_xml(id),
                                 escape_xml(veteran.type), escape_xml(team));
  for (const auto& [key, value] : veteran.looks)
    text += fmt::format(R"( {}="{}")", key, escape_xml(value));
  return text + "/>\n";
}

/// Null if there is no such holder that can give or take.
Progress::Items* items_of(Journey& journey, std::string_view holder) {
  Progress& progress = journey.progress;
  if (holder.empty()) return progress.store ? &*progress.store : nullptr;
  const auto found = progress.units.find(fold(holder));
  if (found == progress.units.end()) return nullptr;
  Progress::Veteran& veteran = found->second;
  const bool is_gone = veteran.fallen || has_deserted(journey.campaign->carry, veteran);
  return veteran.items && !is_gone ? &*veteran.items : nullptr;
}

/// As the first battle that defines the item has it; empty for none.
std::string slot_of(const Campaign& campaign, const Progress::CarriedItem& item) {
  for (const Campaign::Stage& stage : campaign.stages) {
    const ItemTypeId type = stage.rules ? stage.rules->find<ItemTypeId>(item.type) : ItemTypeId();
    if (!type) continue;
    const SlotId slot = stage.rules->item_types[type].slot;
    return slot ? fold(stage.rules->name(slot)) : "";
  }
  return {};
}

Status check_room(const Journey& journey, std::string_view id) {
  if (id.empty() || journey.stage().is_ending()) return Done{};
  const Result<Battle> opening = open_battle(journey);
  if (!opening) return opening.diagnostics();
  const Query battle = opening->query();
  const UnitId unit = find_unit(battle, id);
  if (on_players_side(battle, unit) && is_full(battle, unit))
    return failure(fmt::format("{} can hold no more", battle.name_of(unit)));
  return Done{};
}

}  // namespace

LoadedRules with_roster(const std::shared_ptr<const Rules>& rules, const Journey& journey) {
  if (!rules->deployment) return rules;
  std::multimap<int, std::string> in_order;
  for (const auto& [id, veteran] : journey.progress.units)
    if (can_enlist(*rules, id, veteran))
      in_order.emplace(veteran.joined, unit_element(id, veteran, rules->name(rules->first_team)));
  if (in_order.empty()) return rules;

  std::string book = "<rules format=\"1\">\n";
  for (const auto& entry : in_order) book += entry.second;
  std::vector<Source> sources = rules->sources;
  sources.push_back(
      {(journey.campaign->file.parent_path() / "(roster)").string(), book + "</rules>\n"});
  return load_scenario(sources, *rules->registry);
}

Result<Battle> open_battle(const Journey& journey, std::optional<std::uint64_t> seed) {
  if (journey.stage().is_ending())
    return failure(fmt::format("the campaign has ended, at '{}'", journey.progress.stage));
  const LoadedRules rules = with_roster(nearest_battle(journey).rules, journey);
  if (!rules) return rules.diagnostics();
  return opening_with(*rules, journey.progress, seed);
}

Status hand_over(Journey& journey, std::string_view from, std::size_t place, std::string_view to) {
  Progress::Items* const giver = items_of(journey, from);
  Progress::Items* const taker = items_of(journey, to);
  if (giver == nullptr || taker == nullptr)
    return failure("only the store, and survivors whose items are carried, can hand items round");
  if (place >= giver->size()) return failure("there is no such item");
  if (giver == taker) return Done{};
  if (Status room = check_room(journey, to); !room) return room;
  taker->push_back(std::move((*giver)[place]));
  taker->back().equipped = false;
  giver->erase(giver->begin() + static_cast<std::ptrdiff_t>(place));
  return Done{};
}

Status equip(Journey& journey, std::string_view unit, std::size_t place) {
  Progress::Items* const items = unit.empty() ? nullptr : items_of(journey, unit);
  if (items == nullptr || place >= items->size()) return failure("there is no such item");
  const std::string slot = slot_of(*journey.campaign, (*items)[place]);
  if (slot.empty()) return failure("that item has no slot");
  for (Progress::CarriedItem& item : *items)
    if (slot_of(*journey.campaign, item) == slot) item.equipped = false;
  (*items)[place].equipped = true;
  return Done{};
}

}  // namespace gridstep
