// What is coming: the cells that announced casts will strike, and the harm that each unit risks.
#include <algorithm>
#include <map>

#include "view/battle/playback.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/selection.hpp"
#include "view/board/badges.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Threats : public Panel {
 public:
  Threats(const Board& board, const Playback& playback, const Selection& selection)
      : board_(board), playback_(playback), selection_(selection) {}

  void draw_under_units(Ui& ui) override {
    for (const Announcement& cast : selection_.outlook().announced) {
      std::vector<Cell> cells = cast.cells;
      std::sort(cells.begin(), cells.end());
      draw_hatched_area(ui, board_.camera(), cells, color_of(ui, cast));
    }
    const UnitId hovered = playback_.query().unit_at(selection_.cursor());
    const Outlook& outlook = selection_.outlook();
    const Peril* const peril = outlook.peril_of(
        outlook.peril_of(hovered) != nullptr ? hovered : selection_.choosing().unit());
    if (peril != nullptr) draw_lines(ui, *peril);
  }

  void draw_over_units(Ui& ui) override {
    const Query battle = foreseen();
    std::map<UnitId, int> damage;
    for (const Announcement& cast : selection_.outlook().announced) {
      for (const auto& [unit, amount] : cast.damage) damage[unit] += amount;
      if (battle.state().units.has(cast.caster)) draw_aim(ui, cast);
    }
    for (const auto& [unit, amount] : damage) {
      if (is_on_board(unit) && selection_.outlook().peril_of(unit) == nullptr)
        draw_harm(ui, unit, amount, amount >= battle.stat(unit, stats::hp));
    }
    for (const Peril& peril : selection_.outlook().perils)
      if (is_on_board(peril.unit))
        draw_harm(ui, peril.unit, peril.most_harm, peril.may_fall, peril.is_limit);
  }

 private:
  /// The battle that the announcements and the perils are about.
  const Battle& foreseen_battle() const {
    const auto& forecast = selection_.outlook().forecast;
    return forecast ? forecast->after : playback_.battle();
  }
  Query foreseen() const { return foreseen_battle().query(); }
  bool is_on_board(UnitId unit) const {
    return foreseen().state().units.has(unit) && foreseen().alive(unit);
  }

  void draw_aim(Ui& ui, const Announcement& cast) const {
    const Camera& camera = board_.camera();
    const Point from = camera.square(foreseen().footprint(cast.caster)).centre();
    const Point to = camera.to_screen(centre_of(cast.cells));
    if (cast.cells.empty() || (to - from).length() < camera.cell_size() / 2) return;
    const Point ahead = (to - from).unit() * camera.cell_size();
    if ((to - from).length() < camera.cell_size() * 1.6F) {
      draw_arrow(ui, from + ahead * 0.36F, from + ahead * 0.72F, camera.cell_size() / 13,
                 color_of(ui, cast));
    } else {
      draw_dots(ui, from + ahead * 0.3F, to, camera.cell_size() / 2, color_of(ui, cast));
    }
  }

  /// From each enemy that could hurt it. They lie on the ground, so as to hide no unit.
  void draw_lines(Ui& ui, const Peril& peril) const {
    if (!is_on_board(peril.unit)) return;
    const Camera& camera = board_.camera();
    const Color color = ui.color("threat");
    const Point to = camera.ground(foreseen().footprint(peril.unit));
    for (const UnitId enemy : peril.from) {
      if (enemy == peril.unit || !is_on_board(enemy)) continue;
      const Point from = camera.ground(foreseen().footprint(enemy));
      const Point ahead = (to - from).unit() * camera.cell_size();

      draw_arrow(ui, from + ahead * 0.3F, to - ahead * 0.38F,
                 std::max(2.F, camera.cell_size() / 22), color.lighter(0.15F));
    }
  }

  /// A red tag at the end of its health bar, where it hides the least of the figure.
  void draw_harm(Ui& ui, UnitId unit, int amount, bool deadly, bool is_limit = true) const {
    const Footprint cells = foreseen().footprint(unit);
    if (!board_.camera().sees(cells) || (amount <= 0 && !deadly && is_limit)) return;
    const Rect square = board_.camera().square(cells);
    const std::optional<int> counted_loss = shown_loss(foreseen_battle(), unit, amount);
    const char* const open_ended = amount > 0 ? "loss.or_more" : "loss.unknown";
    const char* const counted = is_limit ? "loss" : open_ended;
    const char* const phrase = counted_loss ? counted : "loss.hidden";
    const std::string text = deadly ? "" : ui.say(phrase, {{"amount", counted_loss.value_or(0)}});
    const TextStyle style{.font = "caption",
                          .align = Align::centre,
                          .zoom = std::clamp(board_.camera().cell_size() / 64, 0.72F, 1.1F)};
    const float height = ui.line_height(style) + 1;
    const float width =
        std::max(height, ui.text_width(text, style) + height / 3 + (deadly ? height : 0));
    Rect tag{square.right() - width, square.bottom() - height, width, height};
    // A badge that replaces hp lies along the foot, and has no bar to spare.
    if (hp_badge(foreseen(), unit)) tag.y -= height + 2;
    ui.fill(tag.inset(-1.5F), ui.color("halo"), 6);
    ui.fill(tag, ui.color(deadly ? "peril.deadly" : "peril"), 5);
    if (deadly) ui.icon("skull", tag.centred(height + 3, height + 3));
    ui.label(tag, text, style);
  }

  Point centre_of(const std::vector<Cell>& cells) const {
    Point sum;
    for (const Cell cell : cells)
      sum = sum + board_.camera().place(cell) * (1 / static_cast<float>(cells.size()));
    return sum;
  }

  Color color_of(const Ui& ui, const Announcement& cast) const {
    const Query battle = foreseen();
    const TeamId player = playback_.player();
    const bool own = player && (cast.team || battle.state().units.has(cast.caster)) &&
                     battle.side_behind(cast.party()) == battle.side_behind(player);
    return ui.color(own ? "channel" : "threat");
  }

  const Board& board_;
  const Playback& playback_;
  const Selection& selection_;
};

}  // namespace

std::unique_ptr<Panel> make_threats(const Board& board, const Playback& playback,
                                    const Selection& selection) {
  return std::make_unique<Threats>(board, playback, selection);
}

}  // namespace gridstep::view
