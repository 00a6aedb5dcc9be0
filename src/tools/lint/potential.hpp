#pragma once

#include <filesystem>
#include <set>
#include <utility>
#include <vector>

#include "gridstep/model/rules.hpp"

namespace gridstep {

/// What can ever come about under some rules. It goes by what effects declare, and heeds no
/// condition, so it may allow what never happens but never denies what does.
class Potential {
 public:
  /// In the battle as it is laid out. `given` may come from outside its rules.
  static Potential in_play(const Rules& rules, const std::vector<AnyId>& given);
  /// With any unit type, terrain or ability that is defined, as a variant of the battle might.
  static Potential of_definitions(const Rules& rules, const std::vector<AnyId>& given);

  /// A var or stat can be set; a state given; a type, team or terrain be there; an ability be had.
  template <class Key>
  bool has(Key id) const {
    return unbounded() || found_.contains({Key::kind, id.index});
  }
  /// Some `<cards>` lists the item. It is for `has` to say whether it can come in any other way.
  bool deals(ItemTypeId item) const { return dealt_.contains(item); }
  /// A unit may become missing.
  bool may_remove_units() const { return may({May::remove_units}) || rules_.judge == Judge::all; }
  bool may(Flags<May> any) const { return may_.has_any(any); }
  /// An effect that does not say what it brings about can run.
  bool unbounded() const { return may({May::bring_any_about}); }
  /// A campaign can bring units that the scenario does not list.
  bool takes_a_roster() const { return takes_a_roster_; }
  /// That state or one under it can be given.
  bool has_within(StateId family) const;
  /// A unit, a cell or an item can bear the tag.
  bool can_bear(TagId tag) const { return unbounded() || borne_.contains(tag); }
  /// A state or an item can lend it, so that it may come and go.
  bool can_lend(TagId tag) const;
  /// A cast or an event can carry it.
  bool can_tag(TagId tag) const;
  /// Something other than a cost can alter the stat.
  bool can_raise(StatId stat) const { return has(stat) || modified_.contains(stat); }
  bool can_alter(StatId stat) const { return can_raise(stat) || paid_.contains(stat); }

 private:
  Potential(const Rules& rules, const std::vector<AnyId>& given);

  template <class Key>
  void add(Key id) {
    if (id) add(AnyId{Key::kind, id.index});
  }
  void add(AnyId id);
  void add_all(const auto& ids) {
    for (const auto id : ids) add(id);
  }
  void add_cards(const std::vector<Cards>& piles);
  void add_costs(const std::vector<Cost>& costs);
  void add_traits(const Traits& traits);
  void open_ability(const Ability& ability);
  void open(AnyId id);
  void close();

  const Rules& rules_;
  std::set<std::pair<IdKind, std::int32_t>> found_;
  std::vector<AnyId> unopened_;
  std::set<ItemTypeId> dealt_;
  std::set<TagId> borne_;
  std::set<StatId> modified_;
  std::set<StatId> paid_;
  Flags<May> may_;
  bool takes_a_roster_ = false;
};

/// Whether it is on the board when the battle opens, whatever happens.
inline bool is_always_placed(const Placement& unit) {
  return unit.at != nowhere && !unit.condition;
}

/// The states that the scenario's tests enter and the parts of spells that they reject, and what a
/// campaign in its folder or the one above carries or sets.
std::vector<AnyId> given_from_outside(const Rules& rules);
/// Adds what one campaign carries or sets, wherever it lies.
void add_given_by_campaign(const Rules& rules, const std::filesystem::path& campaign,
                           std::vector<AnyId>& given);

}  // namespace gridstep
