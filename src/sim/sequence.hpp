#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Runs an element's effects in order. Each is looked at only when its turn comes, since whom it
/// acts on depends on what came before.
struct Sequence {
  static constexpr std::string_view name = "sequence";
  NodeId last;

  bool operator()(Context& battle);
  bool is_sound(const StepSite& site) const {
    return site.is_in_cast() && (!last || site.rules.nodes[last].parent == site.step.node);
  }
  void fields(auto& visit) { visit("last", last); }
};

/// The step that runs an effect, which counts against the command's budget.
Step effect_step(Context& battle, NodeId effect, const Scope& scope);

/// Adds what a node such as `<let>` keeps to the running step's locals.
void bind_node(Context& battle, NodeId binder);

/// Brings the running step's scope up to date, if `parent` is an ability or a trigger itself.
void refresh_under(Context& battle, NodeId parent);

}  // namespace gridstep
