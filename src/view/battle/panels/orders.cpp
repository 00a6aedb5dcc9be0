// Turns the pointer, keys and gamepad into answers for the choosing steps.
#include <algorithm>

#include "view/battle/bar.hpp"
#include "view/battle/session.hpp"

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
  explicit Orders(Session& session) : Panel(session) {
    session.add_tool({"undo", "undo", [&session] { session.undo(); },
                      [&session] { return static_cast<bool>(session.game().can_undo()); }});
    session.add_tool({"redo", "redo", [&session] { session.redo(); },
                      [&session] { return static_cast<bool>(session.game().can_redo()); }});
  }

  bool input(const Input& input) override {
    if (input.device == Device::mouse) {
      if (input.kind != Kind::move && !input.clicked(MouseButton::left)) return false;
      const bool covered = session_.app().ui().pointer_on_widget();
      session_.point_at(covered ? nowhere : session_.camera().cell_at(input.at));
      if (input.kind != Kind::click || !session_.layout().board.contains(input.at)) return false;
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
    } else if (input.action == "move" && session_.choosing().unit()) {
      session_.answer(Command::move(session_.choosing().unit(), nowhere));
    } else if (input.action == "face" && session_.choosing().unit() && session_.rules().facing) {
      session_.answer(Command::face(session_.choosing().unit(), nowhere));
    } else if (const auto place = place_of_action(input.action)) {
      pick_offer(*place, input);
    }
    return false;
  }

 private:
  void set_waypoint() {
    if (session_.cursor() != nowhere) session_.answer(Waypoint{session_.cursor()});
  }

  void confirm(const Input& press) {
    if (!session_.at_rest() && !session_.human_phase()) return session_.hurry();
    session_.skip_animation();
    const bool aimless = session_.choosing().at<ChooseTarget>() &&
                         !needs_aim(session_.rules(), session_.choosing().draft());
    if (session_.cursor() == nowhere && !aimless) {
      if (press.device != Device::mouse) cycle(1);
      return;
    }
    session_.confirm(session_.cursor(), press);
  }

  void go_back(const Input& input) {
    if (session_.can_go_back()) {
      session_.go_back();
    } else if (const Tool* menu = session_.tool("menu");
               menu != nullptr && input.device == Device::keyboard) {
      menu->run();
    }
  }

  void point_at(Cell cell) {
    session_.point_at(cell);
    session_.camera().reveal(cell);
  }

  void move_cursor(Point way) {
    const Query battle = session_.query();
    if (session_.cursor() == nowhere) {
      const auto& own = session_.outlook().readiness;
      const UnitId unit = session_.choosing().unit() ? session_.choosing().unit()
                          : own.empty()              ? UnitId()
                                                     : own.front().unit;
      return point_at(unit ? battle.unit(unit).cell : Cell(0, 0));
    }
    const Cell next = session_.camera().projection().next_to(session_.cursor(), way);
    if (next != nowhere) point_at(next);
  }

  /// The targets to step through: the cells with somebody on them, if there are any.
  std::vector<Cell> likely_targets() {
    session_.look_ahead();
    std::vector<Cell> cells = session_.outlook().targets;
    const Query battle = session_.query();
    const AbilityId ability = session_.choosing().draft().ability;
    if (!ability || battle.rules().abilities[ability].aim != Aim::cell) return cells;
    std::erase_if(cells, [&](Cell cell) {
      return !battle.enemies(session_.choosing().unit(), battle.unit_at(cell));
    });
    return cells.empty() ? session_.outlook().targets : cells;
  }

  /// Through the targets while aiming, and otherwise through the units with something left to do.
  void cycle(int way) {
    session_.skip_animation();
    session_.look_ahead();
    if (session_.asked() || session_.choosing().at<ChooseTarget>()) {
      const auto cells = likely_targets();
      const auto current = std::find(cells.begin(), cells.end(), session_.cursor()) - cells.begin();
      if (!cells.empty()) point_at(cells[next_in_ring(current, cells.size(), way)]);
      return;
    }
    auto units = session_.outlook().readiness;
    const UnitId chosen = session_.choosing().unit();
    std::erase_if(units,
                  [&](const auto& one) { return !one.moves && !one.acts && one.unit != chosen; });
    if (units.empty()) return;
    const auto current = std::find_if(units.begin(), units.end(),
                                      [&](const auto& one) { return one.unit == chosen; });
    const UnitId unit = units[next_in_ring(current - units.begin(), units.size(), way)].unit;
    session_.select(unit);
    session_.app().play_sound("select");
    point_at(session_.query().unit(unit).cell);
  }

  /// Moving, and then each action that can be used with each item that lends it, in a ring.
  void cycle_action(int way) {
    session_.skip_animation();
    if (session_.asked() || !session_.choosing().unit()) return cycle(1);
    const Query battle = session_.query();
    std::vector<Command> actions{Command::move(session_.choosing().unit(), nowhere)};
    for (const NamedAction& offer : session_.offers()) {
      if (check_action(battle, offer.action)) actions.push_back(offer.action);
      for (const Command& other : ways_to_use(battle, offer.action)) {
        if (battle.lender(other) != battle.lender(offer.action) && check_action(battle, other))
          actions.push_back(other);
      }
    }
    const Command& draft = session_.choosing().draft();
    // An item may be named or only be the usual one.
    const auto current = std::ranges::find_if(actions, [&](const Command& action) {
      return action == draft ||
             (action.ability && action.ability == draft.ability && action.recipe == draft.recipe &&
              battle.lender(action) == battle.lender(draft));
    });
    choose(actions[next_in_ring(current - actions.begin(), actions.size(), way)]);
  }

  /// The key of the action that is already chosen confirms it.
  void pick_offer(std::size_t number, const Input& press) {
    session_.skip_animation();
    const auto offers = session_.offers();
    if (number >= offers.size()) return;
    if (offers[number].action == session_.choosing().draft()) return confirm(press);
    choose(offers[number].action);
  }

  void choose(const Command& action) {
    session_.answer(action);
    if (!session_.choosing().at<ChooseTarget>()) return;
    const auto cells = likely_targets();
    const auto& all = session_.outlook().targets;
    const bool on_own_cell = session_.cursor() == session_.query().unit(action.unit).cell;
    if (!cells.empty() &&
        (on_own_cell || !std::binary_search(all.begin(), all.end(), session_.cursor()))) {
      point_at(cells.front());
    }
  }
};

}  // namespace

std::unique_ptr<Panel> make_orders(Session& session) { return std::make_unique<Orders>(session); }

}  // namespace gridstep::view
