#pragma once

#include <memory>
#include <vector>

#include "gridstep/model/event.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

class Session;

/// One job of the battle screen. `panels.cpp` lists them all, from back to front.
class Panel {
 public:
  explicit Panel(Session& session) : session_(session) {}
  virtual ~Panel() = default;

  /// Gets what no widget used, front panel first. True keeps it from those behind, and from tools.
  virtual bool input(const Input& /*input*/) { return false; }
  /// Hears each event at the moment that it is shown.
  virtual void hear(const Event& /*event*/) {}
  /// The battle is another, with no events to say how: it was opened, undone, sought or replaced.
  virtual void jumped() {}
  /// In real time. `Stage::now` is the time that follows the animation speed.
  virtual void update(int /*elapsed_ms*/) {}
  /// While any panel says so, no time passes in the battle and no event is shown.
  virtual bool holds_clock() const { return false; }

  /// The first three layers are clipped to the board.
  virtual void draw_under_units(Ui& /*ui*/) {}
  virtual void draw_units(Ui& /*ui*/) {}
  virtual void draw_over_units(Ui& /*ui*/) {}
  virtual void draw(Ui& /*ui*/) {}

 protected:
  Session& session_;
};

using Panels = std::vector<std::unique_ptr<Panel>>;
Panels make_panels(Session& session);

}  // namespace gridstep::view
