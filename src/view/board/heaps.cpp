// Items that lie on the ground.
#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Heaps : public Panel {
 public:
  explicit Heaps(const Board& board) : board_(board) {}

  /// In the middle of a free cell, and at the foot of whoever stands on it.
  void draw_over_units(Ui& ui) override {
    const Query battle = board_.query();
    Entity last;
    for (const ItemId held : battle.state().inventory) {
      const Entity holder = battle.item(held).holder;
      const Cell cell = holder.cell();
      if (std::exchange(last, holder) == holder || cell == nowhere) continue;
      if (board_.camera().sees(cell)) draw_heap(ui, cell, shown_items(battle, cell));
    }
  }

 private:
  void draw_heap(Ui& ui, Cell cell, const std::vector<ItemId>& items) const {
    if (items.empty()) return;
    const Query battle = board_.query();
    const float size = board_.camera().cell_size();
    const bool covered = static_cast<bool>(battle.unit_at(cell));
    const Point at =
        board_.camera().ground(cell) + (covered ? Point{0.33F, 0.16F} * size : Point{});
    const float side = size * (covered ? 0.28F : 0.46F);
    ui.disc(at, side * 0.66F, ui.color("chip").faded(covered ? 1 : 0.55F));
    ui.sprites().draw(icon_of_item(ui, battle.rules(), battle.item(items.front()).type),
                      Rect::around(at, side, side));
    if (items.size() < 2 || covered) return;
    draw_chip(ui, at + Point{0.55F, 0.5F} * side,
              {.text = std::to_string(items.size()), .color = ui.color("accent")});
  }

  const Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_heaps(const Board& board) { return std::make_unique<Heaps>(board); }

}  // namespace gridstep::view
