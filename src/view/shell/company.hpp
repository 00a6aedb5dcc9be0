#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gridstep/play/campaign.hpp"
#include "view/kit/ui.hpp"

// The player's units between two battles of a campaign.
namespace gridstep::view {

/// A unit is shown as it stands in a battle that has just opened, so that the rules give its stats.
struct Member {
  std::string id;
  std::shared_ptr<const Battle> battle;
  UnitId unit;
  bool fallen = false;
  bool in_next_battle = false;
  Progress::Values growth;  ///< What the last battle added to its carried stats.
};

/// A carried var, in a battle that shows it.
struct ShownVar {
  std::shared_ptr<const Battle> battle;
  VarId var;
};

struct Company {
  std::vector<Member> members;
  std::vector<ShownVar> vars;
  std::shared_ptr<const Battle> battle;  ///< For the store. Null if it cannot open.
};

Company company_of(const Journey& journey);

/// As against a barrel, or whatever else is only there to be guarded.
bool can_fight(const Query& battle, UnitId unit);
/// It can fight, on the player's side and under their orders.
bool is_fighter(const Query& battle, UnitId unit);
/// Whether a unit or a team has that stat, and its author shows it.
bool shows_stat(const Query& battle, Entity owner, StatId stat);
void draw_portrait(Ui& ui, Rect frame, const Query& battle, UnitId unit, bool fallen);
/// `+2` or `−1`.
std::string say_change(const Ui& ui, long long change);

}  // namespace gridstep::view
