#pragma once

#include <map>
#include <memory>

#include "gridstep/model/event.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// One job of a screen that shows a battle. Each is given only the parts that it needs.
class Panel {
 public:
  virtual ~Panel() = default;

  /// Gets what no widget used, front panel first. True keeps it from those behind, and from tools.
  virtual bool input(const Input& /*input*/) { return false; }
  /// Hears each event at the moment that it is shown.
  virtual void hear(const Event& /*event*/) {}
  /// The battle is another, with no events to say how: it was opened, undone, sought or replaced.
  virtual void jumped() {}
  /// In real time. `Stage::now` is the time that follows the animation speed.
  virtual void update(int /*elapsed_ms*/) {}
  /// While any panel says so, no event is shown and no news is taken.
  virtual bool holds_clock() const { return false; }

  /// The first three layers are clipped to the board.
  virtual void draw_under_units(Ui& /*ui*/) {}
  virtual void draw_units(Ui& /*ui*/) {}
  virtual void draw_over_units(Ui& /*ui*/) {}
  virtual void draw(Ui& /*ui*/) {}
};

/// How far to the front a panel lies. Those of one depth lie in the order that they were added.
enum class Depth {
  ground,
  highlights,
  figures,
  forecasts,
  effects,
  bars,
  workbench,
  story,
  console,
  dialogs,
  curtain,
  menu
};

/// From back to front.
using Panels = std::multimap<Depth, std::unique_ptr<Panel>>;

}  // namespace gridstep::view
