// Turns the pointer, keys and gamepad into answers for the choosing steps.
#include <algorithm>

#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

using Kind = Input::Kind;

/// The place `way` steps on from `current` in a ring of `count`, where `count` stands for none.
std::size_t next_in_ring(std::size_t current, std::size_t count, int way) {
  if (current == count) return way > 0 ? 0 : count - 1;
  return (current + count + way) % count;
}

class Orders : public Panel {
 public:
  Orders(App& app, Board& board, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({"undo", "undo", [this] { selection_.undo(); },
                   [this] { return playback_.upcoming().undo == Refusal::none; }});
    hud_.add_tool({"redo", "redo", [this] { selection_.redo(); },
                   [this] { return playback_.upcoming().redo == Refusal::none; }});
  }

  bool input(const Input& input) override {
    if (input.device == Device::mouse) {
      if (input.kind != Kind::move && !input.clicked(MouseButton::left)) return false;
      const bool covered = app_.ui().pointer_on_widget();
      selection_.point_at(covered ? nowhere : board_.camera().cell_at(input.at));
      if (input.kind != Kind::click || !hud_.layout().board.contains(input.at)) return false;
      input.shift ? set_waypoint() : confirm(input);
      return false;
    }
    if (input.kind != Kind::press) return false;
    if (input.direction() != Point{}) {
      move_cursor(input.direction());
    } else if (input.repeat) {
      return false;
    } else if (input.action == "confirm") {
      confirm(input);
    } else if (input.action == "waypoint") {
      set_waypoint();
    } else if (input.action == "cancel") {
      go_back(input);
    } else if (input.action == "next" || input.action == "previous") {
      cycle(input.action == "next" ? 1 : -1);
    } else if (input.action == "next_action" || input.action == "previous_action") {
      cycle_action(input.action == "next_action" ? 1 : -1);
    } else if (input.action == "move" && selection_.choosing().unit()) {
      selection_.answer(Command::move(selection_.choosing().unit(), nowhere));
    } else if (input.action == "face" && selection_.choosing().unit() && playback_.rules().facing) {
      selection_.answer(Command::face(selection_.choosing().unit(), nowhere));
    } else if (const auto place = place_of_action(input.action)) {
      pick_offer(*place, input);
    }
    return false;
  }

 private:
  void set_waypoint() {
    if (selection_.cursor() != nowhere) selection_.answer(Waypoint{selection_.cursor()});
  }

  void confirm(const Input& press) {
    if (!playback_.at_rest() && !playback_.own_phase()) return playback_.hurry();
    playback_.skip_animation();
    const bool aimless = selection_.choosing().at<ChooseTarget>() &&
                         !needs_aim(playback_.rules(), selection_.choosing().draft());
    if (selection_.cursor() == nowhere && !aimless) {
      if (press.device != Device::mouse) cycle(1);
      return;
    }
    selection_.confirm(selection_.cursor(), press);
  }

  void go_back(const Input& input) {
    if (selection_.can_go_back()) {
      selection_.go_back();
    } else if (const Tool* menu = hud_.tool("menu");
               menu != nullptr && input.device == Device::keyboard) {
      menu->run();
    }
  }

  void point_at(Cell cell) {
    selection_.point_at(cell);
    board_.camera().reveal(cell);
  }

  void move_cursor(Point way) {
    const Query battle = playback_.query();
    if (selection_.cursor() == nowhere) {
      const auto& own = selection_.outlook().readiness;
      const UnitId unit = selection_.choosing().unit() ? selection_.choosing().unit()
                          : own.empty()                ? UnitId()
                                                       : own.front().unit;
      return point_at(unit ? battle.unit(unit).cell : Cell(0, 0));
    }
    const Cell next = board_.camera().projection().next_to(selection_.cursor(), way);
    if (next != nowhere) point_at(next);
  }

  /// The targets to step through: the cells with somebody on them, if there are any.
  std::vector<Cell> likely_targets() {
    selection_.look_ahead();
    std::vector<Cell> cells = selection_.outlook().targets;
    const Query battle = playback_.query();
    const AbilityId ability = selection_.choosing().draft().ability;
    if (!ability || battle.rules().abilities[ability].aim != Aim::cell) return cells;
    std::erase_if(cells, [&](Cell cell) {
      const UnitId there = battle.unit_at(cell);
      return !there ||
             !battle.affects(Affects::enemies, selection_.choosing().draft().caster(), there);
    });
    return cells.empty() ? selection_.outlook().targets : cells;
  }

  /// Through the targets while aiming, and otherwise through the units with something left to do.
  void cycle(int way) {
    playback_.skip_animation();
    selection_.look_ahead();
    if (playback_.asked() || selection_.choosing().at<ChooseTarget>()) {
      const auto cells = likely_targets();
      const auto current =
          std::find(cells.begin(), cells.end(), selection_.cursor()) - cells.begin();
      if (!cells.empty()) point_at(cells[next_in_ring(current, cells.size(), way)]);
      return;
    }
    auto units = selection_.outlook().readiness;
    const UnitId chosen = selection_.choosing().unit();
    std::erase_if(units,
                  [&](const auto& one) { return !one.moves && !one.acts && one.unit != chosen; });
    if (units.empty()) return;
    const auto current = std::find_if(units.begin(), units.end(),
                                      [&](const auto& one) { return one.unit == chosen; });
    const UnitId unit = units[next_in_ring(current - units.begin(), units.size(), way)].unit;
    selection_.select(unit);
    app_.play_sound("select");
    point_at(playback_.query().unit(unit).cell);
  }

  /// Moving, each action that can be used with each item that lends it, and then the team's, in a
  /// ring.
  void cycle_action(int way) {
    playback_.skip_animation();
    if (playback_.asked()) return cycle(1);
    const Query battle = playback_.query();
    std::vector<Command> actions;
    if (const UnitId unit = selection_.choosing().unit())
      actions.push_back(Command::move(unit, nowhere));
    for (const NamedAction& offer : selection_.offers()) {
      if (check_action(battle, offer.action)) actions.push_back(offer.action);
      for (const Command& other : variants_of(battle, offer.action)) {
        if (!is_same_action(battle, other, offer.action) && check_action(battle, other))
          actions.push_back(other);
      }
    }
    if (actions.empty()) return cycle(1);
    const auto current = std::ranges::find_if(actions, [&](const Command& action) {
      return is_same_action(battle, action, selection_.choosing().draft());
    });
    choose(actions[next_in_ring(current - actions.begin(), actions.size(), way)]);
  }

  /// The key of the action that is already chosen confirms it.
  void pick_offer(std::size_t number, const Input& press) {
    playback_.skip_animation();
    const auto offers = selection_.offers();
    if (number >= offers.size() || playback_.asked()) return;
    const Command& action = offers[number].action;
    if (action == selection_.choosing().draft()) return confirm(press);
    if (action.team && action.ability && !needs_aim(playback_.rules(), action))
      return selection_.press(action, press);
    choose(action);
  }

  void choose(const Command& action) {
    selection_.answer(action);
    if (!selection_.choosing().at<ChooseTarget>()) return;
    const auto cells = likely_targets();
    const Query battle = playback_.query();
    const bool on_own_cell = action.unit && battle.unit_at(selection_.cursor()) == action.unit;
    if (!cells.empty() &&
        (on_own_cell || !selection_.outlook().is_target(battle, selection_.cursor())))
      point_at(cells.front());
  }

  App& app_;
  Board& board_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
};

}  // namespace

std::unique_ptr<Panel> make_orders(App& app, Board& board, Playback& playback, Selection& selection,
                                   Hud& hud) {
  return std::make_unique<Orders>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
