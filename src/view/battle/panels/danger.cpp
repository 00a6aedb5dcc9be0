// Where the enemy could strike: all of it on a key, or the unit that is pointed at or pinned.
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

/// Both are in reading order, and so is the result.
std::vector<Cell> without(const std::vector<Cell>& cells, const std::vector<Cell>& others) {
  std::vector<Cell> left;
  std::ranges::set_difference(cells, others, std::back_inserter(left));
  return left;
}

void merge_into(std::vector<Cell>& cells, const std::vector<Cell>& more) {
  std::ranges::copy(without(more, cells), std::back_inserter(cells));
  std::ranges::sort(cells);
}

class DangerPanel : public Panel {
 public:
  DangerPanel(App& app, const Board& board, const Playback& playback, Selection& selection,
              Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "danger",
                   .icon = "danger",
                   .run = [this] { toggle(); },
                   .active = [this] { return shows_all_; },
                   .on_bar = true});
  }

  bool input(const Input& input) override {
    const bool clicked = input.clicked(MouseButton::left);
    if (!playback_.ready() || (!clicked && !input.pressed("confirm"))) return false;
    if (clicked) selection_.point_at(board_.camera().cell_at(input.at));
    selection_.look_ahead();
    const UnitId enemy = enemy_pointed_at();
    if (enemy) pin(enemy);
    return static_cast<bool>(enemy);
  }

  void draw_under_units(Ui& ui) override {
    if (!playback_.ready()) return;
    std::erase_if(pinned_, [&](UnitId unit) { return !is_enemy(unit); });
    Danger kept = shows_all_ ? zone_of({}) : Danger{};
    for (const UnitId enemy : pinned_) {
      merge_into(kept.certain, zone_of(enemy).certain);
      merge_into(kept.possible, zone_of(enemy).possible);
    }
    draw_certain(ui, kept.certain, ui.color("danger"));
    draw_possible(ui, without(kept.possible, kept.certain));
    if (const UnitId enemy = enemy_pointed_at()) {
      draw_certain(ui, zone_of(enemy).certain, ui.color("danger"));
      draw_possible(ui, zone_of(enemy).possible);
    }
  }

  void draw_over_units(Ui& ui) override {
    if (!playback_.ready()) return;
    for (const UnitId enemy : pinned_) {
      Rect square = board_.camera().square(playback_.query().footprint(enemy));
      const float side = std::clamp(square.w * 0.3F, 12.F, 22.F);
      ui.icon("pin", square.cut_top(side).cut_right(side));
    }
  }

 private:
  TeamId team() const { return playback_.query().deciding_team(); }

  bool is_enemy(UnitId unit) const {
    const Query battle = playback_.query();
    return battle.state().units.has(unit) && battle.alive(unit) && battle.side_of(unit) &&
           battle.side_of(unit) != battle.rules().teams[team()].side;
  }

  /// Unless confirming there would be an order.
  UnitId enemy_pointed_at() const {
    const Choosing& choosing = selection_.choosing();
    const bool browsing = choosing.at<ChooseUnit>() || choosing.at<ChooseAction>();
    const UnitId unit = playback_.query().unit_at(selection_.cursor());
    const Reply& proposal = selection_.outlook().proposal;
    if (!browsing || playback_.asked() || proposal.command ||
        proposal.verdict.refusal == Refusal::fault)
      return {};
    return is_enemy(unit) ? unit : UnitId();
  }

  void pin(UnitId enemy) {
    const bool was_pinned = pinned_.erase(enemy) > 0;
    app_.play_sound(was_pinned ? "cancel" : "select");
    if (was_pinned) return;
    pinned_.insert(enemy);
    const char* const phrase = is_empty(zone_of(enemy)) ? "danger.harmless" : "danger.pinned";
    hud_.toast(app_.skin().say(phrase, {{"unit", name_of(playback_.query(), enemy)}}));
  }

  void toggle() {
    shows_all_ = !shows_all_;
    if (!shows_all_ || !playback_.ready()) return;
    const Skin& skin = app_.skin();
    const Danger& zone = zone_of({});
    if (!zone.possible.empty()) hud_.toast(skin.say("danger.legend"));
    if (!zone.complete) hud_.toast(skin.say("danger.partial"), "warning");
    if (is_empty(zone))
      hud_.toast(skin.say(board_.has_fog() ? "danger.none_seen" : "danger.none"), "good");
  }

  static bool is_empty(const Danger& zone) {
    return zone.complete && zone.certain.empty() && zone.possible.empty();
  }

  /// For nobody, that of all the enemy.
  const Danger& zone_of(UnitId enemy) {
    if (std::exchange(revision_, playback_.revision()) != playback_.revision()) zones_.clear();
    const auto [place, is_new] = zones_.try_emplace(enemy);
    Danger& zone = place->second;
    if (!is_new) return zone;
    zone = enemy ? danger_from(playback_.battle(), team(), enemy)
                 : danger_to(playback_.battle(), team());
    const auto solid = [&](Cell cell) { return playback_.query().blocks(cell, Terrain::move); };
    std::erase_if(zone.certain, solid);
    std::erase_if(zone.possible, solid);
    return zone;
  }

  /// Red over a blue tile would make grey, so a tile gets a sign in place of the tint.
  void draw_certain(Ui& ui, const std::vector<Cell>& cells, Color color) const {
    const Camera& camera = board_.camera();
    const std::vector<Cell> tinted = without(cells, selection_.outlook().destinations);
    draw_area(ui, camera, tinted, color.faded(0.34F), color.faded(0));
    draw_area(ui, camera, cells, color.faded(0), color.lighter(0.15F));
    const float side = camera.cell_size() * 0.36F;
    for (const Cell cell : without(cells, tinted))
      if (camera.sees(cell)) ui.icon("danger", Rect::around(camera.ground(cell), side, side));
  }

  void draw_possible(Ui& ui, const std::vector<Cell>& cells) const {
    const Camera& camera = board_.camera();
    for (const Cell cell : cells) {
      if (!camera.sees(cell)) continue;
      std::vector<Point> corners = camera.outline(cell);
      for (Point& corner : corners) corner = mix(corner, camera.ground(cell), 0.12F);
      for (std::size_t place = 0; place < corners.size(); ++place)
        draw_dots(ui, corners[place], corners[(place + 1) % corners.size()], 0,
                  ui.color("danger").lighter(0.3F));
    }
  }

  App& app_;
  const Board& board_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  bool shows_all_ = false;
  std::set<UnitId> pinned_;
  int revision_ = -1;  ///< That `zones_` are of.
  std::map<UnitId, Danger> zones_;
};

}  // namespace

std::unique_ptr<Panel> make_danger(App& app, const Board& board, const Playback& playback,
                                   Selection& selection, Hud& hud) {
  return std::make_unique<DangerPanel>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
