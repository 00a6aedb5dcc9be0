#pragma once

#include <vector>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// What comes before `battle-start`: who joins, who is deployed, and which way each faces.

struct Muster {
  static constexpr std::string_view name = "muster";
  bool operator()(Context& battle) const;
  static bool is_sound(const StepSite& site) { return site.cast == nullptr; }
};

/// `deploy` and `bench` run before this one, and `end` takes it away.
struct AwaitDeployment {
  static constexpr std::string_view name = "await-deployment";
  bool is_over = false;  ///< It is the second of two, which begins the battle.

  bool operator()(Context& battle) const;
  static bool is_sound(const StepSite& site) {
    return site.cast == nullptr && site.rules.deployment;
  }
  void fields(auto& visit) { visit("is_over", is_over); }
};

/// Whether the player may deploy or bench the unit.
bool is_reservist(const Query& battle, UnitId unit);
/// Any command while units are being deployed.
Refusal check_deployment(const Query& battle, const Command& command);
void list_deployments(const Query& battle, std::vector<Command>& found);
/// Carries out a `deploy` or a `bench`.
void redeploy(Context& battle, const Command& command);
/// Turns a unit that has just come toward the cell that its author gave, or the nearest enemy seen.
void face_first_way(Context& battle, UnitId unit);

}  // namespace gridstep
