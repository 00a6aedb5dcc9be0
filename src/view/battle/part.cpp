#include "view/battle/part.hpp"

#include <utility>

namespace gridstep::view {
namespace {

class OptionalPanel : public Panel {
 public:
  OptionalPanel(const App& app, std::string id, std::unique_ptr<Panel> panel)
      : app_(app), id_(std::move(id)), panel_(std::move(panel)) {}

  void hear(const Event& event) override { panel_->hear(event); }
  void jumped() override { panel_->jumped(); }
  void update(int elapsed_ms) override { panel_->update(elapsed_ms); }

  bool input(const Input& input) override { return shown() && panel_->input(input); }
  bool holds_clock() const override { return shown() && panel_->holds_clock(); }
  void draw_under_units(Ui& ui) override { draw_layer(&Panel::draw_under_units, ui); }
  void draw_units(Ui& ui) override { draw_layer(&Panel::draw_units, ui); }
  void draw_over_units(Ui& ui) override { draw_layer(&Panel::draw_over_units, ui); }
  void draw(Ui& ui) override { draw_layer(&Panel::draw, ui); }

 private:
  bool shown() const { return app_.skin().shows(id_); }
  void draw_layer(void (Panel::*layer)(Ui&), Ui& ui) {
    if (shown()) (*panel_.*layer)(ui);
  }

  const App& app_;
  std::string id_;
  std::unique_ptr<Panel> panel_;
};

}  // namespace

std::unique_ptr<Panel> as_part(const App& app, std::string id, std::unique_ptr<Panel> panel) {
  return std::make_unique<OptionalPanel>(app, std::move(id), std::move(panel));
}

}  // namespace gridstep::view
