// Taking what is carried from a finished battle. Whatever its rules have no name for is kept as it
// was, for a later one.
#include <fmt/core.h>

#include <algorithm>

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

    std::vector<std::string> ids(battle_.state().units.size());
    for (const std::string_view id : rules_.names(IdKind::unit_name).all())
      if (const UnitId unit = find_unit(battle_, id)) ids[unit.index] = fold(id);
    for (const UnitId unit : battle_.state().units.ids()) pack_unit(unit, ids[unit.index]);
  }

 private:
  void pack_unit(UnitId unit, std::string id) {
    const bool is_spawned = !rules_.placements.has(unit);
    const bool survives = battle_.unit(unit).is_living();
    if (battle_.unit(unit).away == Away::absent) return;
    if (!on_players_side(battle_, unit)) {
      const bool has_deserted =
          !is_spawned && rules_.teams[rules_.placements[unit].team].side == rules_.judged_side;
      if (has_deserted && progress_.units.contains(id)) progress_.units[id].type.clear();
      return;
    }
    if (carry_.roster && is_spawned && survives) id = id_for_recruit(unit, id);
    if (id.empty() || (carry_.roster && is_spawned && !survives)) return;

    Progress::Veteran& veteran = progress_.units[id];
    veteran.fallen = !survives && !carry_.fallen_return;
    // One that returns does so as it came, in type as in stats.
    if (carry_.roster && (survives || veteran.type.empty())) enrol(unit, veteran);
    if (carry_.items) pack_items(unit, veteran.items);
    if (!survives) return;
    for (const std::string& name : carry_.stats)
      if (const auto stat = rules_.find<StatId>(name); stat && battle_.has_stat(unit, stat))
        veteran.stats[name] = battle_.base_stat(unit, stat);
    for (const std::string& name : carry_.states)
      if (const auto family = rules_.find<StateId>(name)) pack_states(unit, family, veteran.states);
  }

  void pack_states(UnitId unit, StateId family, Progress::Values& stacks) const {
    for (const StateId state : rules_.states.ids()) {
      if (!rules_.is_within(state, family)) continue;
      const Holding* held = battle_.state().states.find(unit.index, state);
      stacks[fold(rules_.name(state))] = held != nullptr ? held->stacks : 0;
    }
  }

  void pack_items(Entity holder, std::optional<Progress::Items>& carried) const {
    Progress::Items items = carried.value_or(Progress::Items());
    std::erase_if(items, [&](const Progress::CarriedItem& brought) {
      return static_cast<bool>(rules_.find<ItemTypeId>(brought.type));
    });
    for (const ItemId item : battle_.items_of(holder)) {
      Progress::CarriedItem& packed = items.emplace_back();
      packed.type = fold(battle_.item_type(item).id);
      packed.equipped = battle_.item(item).equipped;
      for (const StatId stat : rules_.stats.ids())
        if (battle_.owns_stat(item, stat))
          packed.stats[fold(rules_.name(stat))] = battle_.stat_of(item, stat);
    }
    carried = std::move(items);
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
    if (!rules_.placements.has(unit)) {
      veteran.looks["name"] = battle_.type_of(unit).looks.name;
      return;
    }
    const Placement& placement = rules_.placements[unit];
    const Looks& looks = placement.looks;
    if (!looks.name.empty() && looks.name != placement.id) veteran.looks["name"] = looks.name;
    if (!looks.description.empty()) veteran.looks["description"] = looks.description;
    if (!looks.color.empty()) veteran.looks["color"] = looks.color;
    if (!looks.icon.empty()) veteran.looks["icon"] = from_campaign(looks.icon, placement.where);
    if (!looks.sprite.empty())
      veteran.looks["sprite"] = from_campaign(looks.sprite, placement.where);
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

  /// A spawned unit keeps its `<spawn id>`, by which a later battle can place it. If it has none,
  /// or that would be taken for another unit, it gets a number.
  std::string id_for_recruit(UnitId unit, const std::string& spawned_as) const {
    if (!spawned_as.empty() && !is_taken(spawned_as, false)) return spawned_as;
    const std::string stem = spawned_as.empty() ? fold(battle_.type_of(unit).id) : spawned_as;
    for (int number = 1;; ++number)
      if (std::string id = fmt::format("{}_{}", stem, number); !is_taken(id, true)) return id;
  }

  bool is_taken(const std::string& id, bool placements_count) const {
    const auto takes_it = [&](const Campaign::Stage& stage) {
      if (!stage.rules || stage.id == progress_.stage) return false;
      const int place = stage.rules->names(IdKind::unit_name).find(id);
      return place >= (placements_count ? 0 : std::ssize(stage.rules->placements));
    };
    return progress_.units.contains(id) || std::ranges::any_of(campaign_.stages, takes_it);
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
