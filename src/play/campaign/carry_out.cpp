// Taking what is carried from a finished battle. Whatever its rules have no name for is kept as it
// was, for a later one.
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "platform/paths.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {
namespace {

class Packer {
 public:
  Packer(const Campaign& campaign, const Query& battle, Progress& progress)
      : campaign_(campaign),
        carry_(campaign.carry),
        battle_(battle),
        rules_(battle.rules()),
        progress_(progress) {}

  void pack() {
    for (const std::string& name : carry_.vars)
      if (const auto var = rules_.find<VarId>(name))
        progress_.vars[name] = battle_.state().vars[var];
    const TeamId team = rules_.first_team;
    for (const std::string& name : carry_.team_stats)
      if (const auto stat = rules_.find<StatId>(name); stat && battle_.owns_stat(team, stat))
        progress_.team_stats[name] = battle_.stat_of(team, stat);
    if (carry_.items) pack_items(team, progress_.store);
    if (carry_.items) pack_piles(team, progress_.team_piles);

    std::vector<std::string> ids(battle_.state().units.size());
    for (const std::string_view id : rules_.names(IdKind::unit_name).all())
      if (const UnitId unit = find_unit(battle_, id)) ids[unit.index] = fold(id);
    for (const UnitId unit : battle_.state().units.ids()) {
      const std::string& id = ids[unit.index];
      if (battle_.unit(unit).away == Away::absent)
        pack_absentee(unit, id);
      else if (battle_.unit(unit).away == Away::removed)
        drop(unit, id);
      else if (began_on_players_side(battle_, unit))
        pack_unit(unit, progress_.units[id]);
      else if (on_players_side(battle_, unit))
        pack_recruit(unit, id);
    }
  }

 private:
  /// It stays as it was, but for any of its items that the store holds, as it may in a saved
  /// battle.
  void pack_absentee(UnitId unit, const std::string& id) {
    const auto known = progress_.units.find(id);
    if (began_on_players_side(battle_, unit) && known != progress_.units.end() &&
        known->second.items)
      pack_items(unit, known->second.items);
  }

  /// The company forgets a removed unit of its own, with all that it had.
  void drop(UnitId unit, const std::string& id) {
    if (began_on_players_side(battle_, unit)) progress_.units.erase(id);
  }

  /// A unit that was spawned or won over is new to the company, whatever its id.
  void pack_recruit(UnitId unit, const std::string& known_as) {
    const bool survives = battle_.unit(unit).is_living();
    if (carry_.roster && !survives && !rules_.placements.has(unit)) return;
    const std::string id = id_for_recruit(unit, known_as);
    if (id.empty()) {
      if (carry_.items && survives) leave_gains_in_store(unit);
      return;
    }
    progress_.units.erase(id);
    pack_unit(unit, progress_.units[id]);
  }

  void pack_unit(UnitId unit, Progress::Veteran& veteran) {
    const bool survives = battle_.unit(unit).is_living();
    veteran.fallen = !survives && !carry_.fallen_return;
    veteran.deserted = !on_players_side(battle_, unit);
    // One that returns does so as it came, in type as in stats.
    if (carry_.roster && (survives || veteran.type.empty())) enrol(unit, veteran);
    if (carry_.items) pack_items(unit, veteran.items);
    if (carry_.items) pack_piles(unit, veteran.piles);
    if (!survives) return pack_stats_brought(unit, veteran.stats);
    for (const std::string& name : carry_.stats)
      if (const auto stat = rules_.find<StatId>(name); stat && battle_.has_stat(unit, stat))
        veteran.stats[name] = battle_.base_stat(unit, stat);
    for (const std::string& name : carry_.states)
      if (const auto family = rules_.find<StateId>(name)) pack_states(unit, family, veteran.states);
  }

  /// One that falls in its first battle has brought the stats that its `<unit>` gave it.
  void pack_stats_brought(UnitId unit, Progress::Values& values) const {
    if (!rules_.placements.has(unit)) return;
    for (const auto& [stat, value] : rules_.placements[unit].stats)
      if (std::string name = fold(rules_.name(stat)); std::ranges::count(carry_.stats, name) > 0)
        values.emplace(std::move(name), value);
  }

  void pack_states(UnitId unit, StateId family, Progress::Values& stacks) const {
    for (const StateId state : rules_.states.ids()) {
      if (!rules_.is_within(state, family)) continue;
      const Holding* held = battle_.state().states.find(unit.index, state);
      stacks[fold(rules_.name(state))] = held != nullptr ? held->stacks : 0;
    }
  }

  void pack_items(Entity holder, std::optional<Progress::Items>& carried) const {
    carried = repacked(carried.value_or(Progress::Items()), battle_.items_of(holder));
  }

  void pack_piles(Entity holder, Progress::Piles& piles) const {
    for (const PileId pile : rules_.piles.ids()) {
      Progress::Items& cards = piles[fold(rules_.name(pile))];
      cards = repacked(std::move(cards), battle_.items_of(holder, pile));
    }
  }

  /// Of those that were brought, the ones that had to be put away; and then those that are held.
  Progress::Items repacked(Progress::Items items, std::span<const ItemId> held) const {
    std::erase_if(items, [&](const Progress::CarriedItem& brought) {
      return static_cast<bool>(rules_.find<ItemTypeId>(brought.type));
    });
    for (const ItemId item : held) items.push_back(packed(item));
    return items;
  }

  Progress::CarriedItem packed(ItemId item) const {
    Progress::CarriedItem carried{.type = fold(battle_.item_type(item).id),
                                  .equipped = battle_.item(item).equipped};
    for (const StatId stat : rules_.stats.ids())
      if (battle_.owns_stat(item, stat))
        carried.stats[fold(rules_.name(stat))] = battle_.stat_of(item, stat);
    return carried;
  }

  /// A survivor that is not kept takes away only the items that it came with.
  void leave_gains_in_store(UnitId unit) {
    std::vector<ItemTypeId> own = starting_items(battle_, unit);
    Progress::Items store = progress_.store.value_or(Progress::Items());
    for (const ItemId item : battle_.items_of(unit)) {
      if (const auto found = std::ranges::find(own, battle_.item(item).type); found != own.end())
        own.erase(found);
      else
        store.emplace_back(packed(item)).equipped = false;
    }
    progress_.store = std::move(store);
  }

  void enrol(UnitId unit, Progress::Veteran& veteran) const {
    if (veteran.joined == 0) {
      const auto latest = std::ranges::max_element(
          progress_.units, {}, [](const auto& entry) { return entry.second.joined; });
      veteran.joined = latest->second.joined + 1;
    }
    // A battle that lacks its type has had to put another in its place.
    if (veteran.type.empty() || rules_.find<UnitTypeId>(veteran.type))
      veteran.type = fold(battle_.type_of(unit).id);
    // Progress holds the author's words, so that it opens in any language.
    const Rules& written = rules_.untranslated ? *rules_.untranslated : rules_;
    if (!rules_.placements.has(unit)) {
      veteran.looks["name"] = written.unit_types[battle_.unit(unit).type].looks.name;
      return;
    }
    const Placement& placement = written.placements[unit];
    const Looks& looks = placement.looks;
    if (!looks.name.empty() && looks.name != placement.id) veteran.looks["name"] = looks.name;
    if (!looks.description.empty()) veteran.looks["description"] = looks.description;
    if (!looks.color.empty()) veteran.looks["color"] = looks.color;
    if (!looks.icon.empty()) veteran.looks["icon"] = from_campaign(looks.icon, placement.where);
    if (!looks.sprite.empty())
      veteran.looks["sprite"] = from_campaign(looks.sprite, placement.where);
    if (!looks.portrait.empty())
      veteran.looks["portrait"] = from_campaign(looks.portrait, placement.where);
  }

  /// A picture as a file beside the campaign would name it.
  std::string from_campaign(const std::string& picture, Location named_at) const {
    const bool is_shipped = picture.find('.') == std::string::npos;
    if (is_shipped) return picture;
    const std::filesystem::path file = rules_.sources[named_at.source].path;
    return real_path(file.parent_path() / picture)
        .lexically_relative(real_path(campaign_.file).parent_path())
        .generic_string();
  }

  /// A recruit keeps its id, by which a later battle can place it. If it has none, or that would be
  /// taken for another unit, a roster gives it a number. Without one it is not kept, and has no id.
  std::string id_for_recruit(UnitId unit, const std::string& known_as) const {
    const bool is_spawned_again =
        carry_.roster && !rules_.placements.has(unit) && is_spawned_elsewhere(known_as);
    if (!known_as.empty() && !is_taken(known_as, unit) && !is_spawned_again) return known_as;
    if (!carry_.roster) return {};
    const std::string stem = known_as.empty() ? fold(battle_.type_of(unit).id) : known_as;
    for (int number = 1;; ++number)
      if (std::string id = fmt::format("{}_{}", stem, number); is_unused(id)) return id;
  }

  /// A deserter's id is free for a recruit of its type, so that one who is won back is known by it
  /// again. So is that of the fallen, where the recruit could not be kept under another.
  bool is_taken(const std::string& id, UnitId recruit) const {
    const auto known = progress_.units.find(id);
    if (known == progress_.units.end()) return false;
    const Progress::Veteran& holder = known->second;
    if (!has_deserted(carry_, holder)) return carry_.roster || !holder.fallen;
    return carry_.roster && fold(holder.type) != fold(battle_.type_of(recruit).id);
  }

  bool is_spawned_elsewhere(const std::string& id) const {
    return any_other_battle([&](const Rules& rules) {
      return rules.names(IdKind::unit_name).find(id) >= std::ssize(rules.placements);
    });
  }

  bool is_unused(const std::string& id) const {
    const UnitId namesake = find_unit(battle_, id);
    return !progress_.units.contains(id) && !on_players_side(battle_, namesake) &&
           !began_on_players_side(battle_, namesake) &&
           !any_other_battle([&](const Rules& rules) { return uses_id(rules, id); });
  }

  template <class Test>
  bool any_other_battle(const Test& holds) const {
    return std::ranges::any_of(campaign_.stages, [&](const Campaign::Stage& stage) {
      return stage.rules && stage.id != progress_.stage && holds(*stage.rules);
    });
  }

  const Campaign& campaign_;
  const Campaign::Carry& carry_;
  const Query& battle_;
  const Rules& rules_;
  Progress& progress_;
};

}  // namespace

void carry_out(const Campaign& campaign, const Query& battle, Progress& progress) {
  Packer(campaign, battle, progress).pack();
}

}  // namespace gridstep
