// Before the battle: choosing who fights, and placing them by click, drag, keys or gamepad.
#include <algorithm>

#include "play/anchors.hpp"
#include "sim/muster.hpp"
#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/figure.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

/// A press that goes no further than this is a click.
constexpr float least_drag = 10;

class DeploymentPanel : public Panel {
 public:
  DeploymentPanel(App& app, Board& board, Playback& playback, Selection& selection, const Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  void jumped() override { take({}); }

  void update(int /*elapsed_ms*/) override {
    if (in_hand_ && !playback_.battle().state().deploying) take({});
  }

  bool input(const Input& input) override {
    if (!playback_.deploying()) return false;
    if (input.device == Device::mouse) return follow_pointer(input);
    if (input.pressed("confirm") && selection_.cursor() != nowhere) {
      confirm(selection_.cursor());
    } else if (input.pressed("confirm") || input.repeats("next") || input.repeats("previous")) {
      cycle(input.action == "previous" ? -1 : 1);
    } else if (input.pressed("next_action")) {
      toggle(in_hand_ ? in_hand_ : movable_at(selection_.cursor()));
    } else if (input.pressed("cancel") && in_hand_) {
      take({});
    } else {
      return false;
    }
    return true;
  }

  void draw_under_units(Ui& ui) override {
    if (!playback_.battle().state().deploying) return;
    draw_tiles(ui, board_.camera(), playback_.rules().deployment->cells, ui.color("walk"));
    if (!playback_.query().alive(in_hand_)) return;
    const Color color = ui.color("accent");
    draw_tile(ui, board_.camera(), playback_.query().footprint(in_hand_), color.faded(0.35F),
              color);
  }

  void draw_over_units(Ui& ui) override {
    if (!in_hand_ || !playback_.deploying()) return;
    const Query battle = playback_.query();
    const Command deploy = deployment_over(battle, in_hand_, selection_.cursor());
    if (!battle.check(deploy)) return;
    if (const Footprint cells = battle.footprint(in_hand_, deploy.cell); cells.is_large())
      draw_brackets(ui, board_.camera(), cells, ui.color("focus"));
    if (!dragging_) draw_ghost(ui, board_.camera(), battle, in_hand_, deploy.cell, 0.6F, false);
  }

  void draw(Ui& ui) override {
    if (!playback_.battle().state().deploying) return;
    const float gap = ui.size("gap");
    Rect room = hud_.layout().action_bar.inset(gap);
    draw_count(ui, room.cut_right(ui.size("deployment.count"), gap));
    const std::vector<UnitId> units = army();
    std::vector<BarEntry> entries;
    entries.reserve(units.size());
    for (const UnitId unit : units) entries.push_back(entry(ui, unit));
    const std::optional<int> hovered = bar_.draw(ui, room, entries);
    selection_.feature(hovered ? units[*hovered] : in_hand_);
    const float side = board_.camera().cell_size();
    if (dragging_) draw_dragged(ui, Rect::around(ui.pointer(), side, side));
  }

 private:
  std::vector<UnitId> army() const {
    std::vector<UnitId> units;
    for (const UnitId unit : playback_.battle().state().units.ids())
      if (is_reservist(playback_.query(), unit)) units.push_back(unit);
    return units;
  }

  UnitId movable_at(Cell cell) const {
    const UnitId unit = playback_.query().unit_at(cell);
    return unit && is_reservist(playback_.query(), unit) ? unit : UnitId();
  }

  void take(UnitId unit) {
    in_hand_ = unit;
    pressed_at_.reset();
    dragging_ = false;
    selection_.feature(unit);
    if (unit) app_.play_sound("select");
  }

  void give(const Command& command) {
    if (!selection_.submit(command)) return;
    playback_.skip_animation();
    app_.play_sound("step");
    take({});
  }

  void confirm(Cell cell) {
    if (!in_hand_) return take(movable_at(cell));
    const Query battle = playback_.query();
    const Command deploy = deployment_over(battle, in_hand_, cell);
    if (battle.alive(in_hand_) && deploy.cell == battle.unit(in_hand_).cell) return take({});
    give(deploy);
  }

  /// Sends a unit to the reserve, or from there to the first free cell.
  void toggle(UnitId unit) {
    if (!unit) return;
    const Query battle = playback_.query();
    if (battle.alive(unit)) return give(Command::bench(unit));
    const std::vector<Cell>& cells = playback_.rules().deployment->cells;
    const auto free =
        std::ranges::find_if(cells, [&](Cell cell) { return battle.fits(unit, cell); });
    if (free == cells.end()) return selection_.refuse(Refusal::too_many_deployed);
    give(Command::deploy(unit, *free));
  }

  void cycle(int way) {
    const std::vector<UnitId> units = army();
    if (units.empty()) return;
    const auto count = std::ssize(units);
    const auto place = std::ranges::find(units, in_hand_) - units.begin();
    take(units[place == count ? 0 : (place + count + way) % count]);
    const Query battle = playback_.query();
    selection_.point_at(battle.alive(in_hand_) ? battle.unit(in_hand_).cell
                                               : playback_.rules().deployment->cells.front());
    board_.camera().reveal(selection_.cursor());
  }

  bool follow_pointer(const Input& input) {
    const bool on_board = hud_.layout().board.contains(input.at);
    const Cell cell = board_.camera().cell_at(input.at);
    if (input.kind == Input::Kind::move) {
      dragging_ |= pressed_at_ && (input.at - *pressed_at_).length() > least_drag;
    } else if (input.kind == Input::Kind::unclick && input.button == MouseButton::left) {
      pressed_at_.reset();
      if (std::exchange(dragging_, false)) drop(input.at);
    } else if (input.clicked(MouseButton::right) && (in_hand_ || movable_at(cell))) {
      in_hand_ ? take({}) : toggle(movable_at(cell));
      return true;
    } else if (input.clicked(MouseButton::left) && on_board && (in_hand_ || movable_at(cell))) {
      const bool was_empty = !in_hand_;
      if (cell == nowhere)
        take({});
      else
        confirm(cell);
      if (was_empty) pressed_at_ = input.at;
      return true;
    }
    return false;
  }

  void drop(Point at) {
    const Cell cell = board_.camera().cell_at(at);
    if (hud_.layout().action_bar.contains(at) && playback_.query().alive(in_hand_))
      give(Command::bench(in_hand_));
    else if (cell != nowhere && movable_at(cell) != in_hand_)
      give(deployment_over(playback_.query(), in_hand_, cell));
    take({});
  }

  BarEntry entry(Ui& ui, UnitId unit) {
    const Query battle = playback_.query();
    const bool fights = battle.alive(unit);
    const bool required =
        std::ranges::count(battle.rules().deployment->required, UnitNameId(unit.index)) > 0;
    const auto press = [this, unit] {
      take(unit);
      pressed_at_ = app_.ui().pointer();
    };
    return {.name = name_of(battle, unit),
            .detail = ui.say(required ? "deploy.required"
                             : fights ? "deploy.fights"
                                      : "deploy.reserve"),
            .icon = sprite_of(ui, battle, unit),
            .icon_style = {.tint = fights ? Color{} : ui.color("spent"),
                           .team = color_of(ui, battle.rules(), battle.unit(unit).team)},
            .selected = unit == in_hand_,
            .badge = required ? "lock"
                     : fights ? "check"
                              : "",
            .on_press = press};
  }

  /// How many fight, or with a unit in hand, the button that changes that.
  void draw_count(Ui& ui, Rect box) {
    const Query battle = playback_.query();
    if (in_hand_) {
      return ui.button(box,
                       {.label = ui.say(battle.alive(in_hand_) ? "deploy.bench" : "deploy.add"),
                        .on_press = [this] { toggle(in_hand_); },
                        .action = "next_action"});
    }
    const auto count =
        std::ranges::count_if(army(), [&](UnitId unit) { return battle.alive(unit); });
    ui.label(box.cut_top(box.h * 0.62F),
             ui.say("out_of", {{"value", count}, {"most", battle.rules().deployment->most}}),
             {"heading", ui.color("accent"), Align::centre});
    ui.label(box.moved({0, -4}), ui.say("deploy.count"), {"tiny", ui.color("dim"), Align::centre});
  }

  void draw_dragged(Ui& ui, Rect box) const {
    const Query battle = playback_.query();
    ui.sprites().place(sprite_of(ui, battle, in_hand_), box,
                       {.tint = Color{}.faded(0.9F),
                        .team = color_of(ui, battle.rules(), battle.unit(in_hand_).team)});
  }

  App& app_;
  Board& board_;
  Playback& playback_;
  Selection& selection_;
  const Hud& hud_;
  Bar bar_;
  UnitId in_hand_;
  std::optional<Point> pressed_at_;  ///< While the button that took it up is still down.
  bool dragging_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_deployment(App& app, Board& board, Playback& playback,
                                       Selection& selection, const Hud& hud) {
  return std::make_unique<DeploymentPanel>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
