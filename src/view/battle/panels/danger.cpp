// Where the enemy could strike: all of it on a key, or the unit that is pointed at or pinned.
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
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
  explicit DangerPanel(Session& session) : Panel(session) {
    session.add_tool({.action = "danger",
                      .icon = "danger",
                      .run = [this] { toggle(); },
                      .active = [this] { return shows_all_; },
                      .on_bar = true});
  }

  bool input(const Input& input) override {
    const bool clicked = input.clicked(MouseButton::left);
    if (!session_.ready() || (!clicked && !input.pressed("confirm"))) return false;
    if (clicked) session_.point_at(session_.camera().cell_at(input.at));
    session_.look_ahead();
    const UnitId enemy = enemy_pointed_at();
    if (enemy) pin(enemy);
    return static_cast<bool>(enemy);
  }

  void draw_under_units(Ui& ui) override {
    if (!session_.ready()) return;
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
    if (!session_.ready()) return;
    for (const UnitId enemy : pinned_) {
      Rect square = session_.camera().square(session_.query().unit(enemy).cell);
      const float side = std::clamp(square.w * 0.3F, 12.F, 22.F);
      ui.icon("pin", square.cut_top(side).cut_right(side));
    }
  }

 private:
  TeamId team() const { return session_.query().deciding_team(); }

  bool is_enemy(UnitId unit) const {
    const Query battle = session_.query();
    return battle.state().units.has(unit) && battle.alive(unit) && battle.side_of(unit) &&
           battle.side_of(unit) != battle.rules().teams[team()].side;
  }

  /// Unless confirming there would be an order.
  UnitId enemy_pointed_at() const {
    const Choosing& choosing = session_.choosing();
    const bool browsing = choosing.at<ChooseUnit>() || choosing.at<ChooseAction>();
    const UnitId unit = session_.query().unit_at(session_.cursor());
    const Reply& proposal = session_.outlook().proposal;
    if (!browsing || session_.asked() || proposal.command ||
        proposal.verdict.refusal == Refusal::fault)
      return {};
    return is_enemy(unit) ? unit : UnitId();
  }

  void pin(UnitId enemy) {
    const bool was_pinned = pinned_.erase(enemy) > 0;
    session_.app().play_sound(was_pinned ? "cancel" : "select");
    if (was_pinned) return;
    pinned_.insert(enemy);
    const char* const phrase = is_empty(zone_of(enemy)) ? "danger.harmless" : "danger.pinned";
    session_.toast(session_.skin().say(phrase, {{"unit", name_of(session_.query(), enemy)}}));
  }

  void toggle() {
    shows_all_ = !shows_all_;
    if (!shows_all_ || !session_.ready()) return;
    const Skin& skin = session_.skin();
    const Danger& zone = zone_of({});
    if (!zone.possible.empty()) session_.toast(skin.say("danger.legend"));
    if (!zone.complete) session_.toast(skin.say("danger.partial"), "warning");
    if (is_empty(zone))
      session_.toast(skin.say(session_.viewer() ? "danger.none_seen" : "danger.none"), "good");
  }

  static bool is_empty(const Danger& zone) {
    return zone.complete && zone.certain.empty() && zone.possible.empty();
  }

  /// For nobody, that of all the enemy.
  const Danger& zone_of(UnitId enemy) {
    if (std::exchange(revision_, session_.revision()) != session_.revision()) zones_.clear();
    const auto [place, is_new] = zones_.try_emplace(enemy);
    Danger& zone = place->second;
    if (!is_new) return zone;
    zone = enemy ? danger_from(session_.battle(), team(), enemy)
                 : danger_to(session_.battle(), team());
    const auto solid = [&](Cell cell) { return session_.query().blocks(cell, Terrain::move); };
    std::erase_if(zone.certain, solid);
    std::erase_if(zone.possible, solid);
    return zone;
  }

  /// Red over a blue tile would make grey, so a tile gets a sign in place of the tint.
  void draw_certain(Ui& ui, const std::vector<Cell>& cells, Color color) const {
    const Camera& camera = session_.camera();
    const std::vector<Cell> tinted = without(cells, session_.outlook().destinations);
    draw_area(ui, camera, tinted, color.faded(0.34F), color.faded(0));
    draw_area(ui, camera, cells, color.faded(0), color.lighter(0.15F));
    const float side = camera.cell_size() * 0.36F;
    for (const Cell cell : without(cells, tinted))
      if (camera.sees(cell)) ui.icon("danger", Rect::around(camera.ground(cell), side, side));
  }

  void draw_possible(Ui& ui, const std::vector<Cell>& cells) const {
    const Camera& camera = session_.camera();
    for (const Cell cell : cells) {
      if (!camera.sees(cell)) continue;
      std::vector<Point> corners = camera.outline(cell);
      for (Point& corner : corners) corner = mix(corner, camera.ground(cell), 0.12F);
      for (std::size_t place = 0; place < corners.size(); ++place)
        draw_dots(ui, corners[place], corners[(place + 1) % corners.size()], 0,
                  ui.color("danger").lighter(0.3F));
    }
  }

  bool shows_all_ = false;
  std::set<UnitId> pinned_;
  int revision_ = -1;  ///< That `zones_` are of.
  std::map<UnitId, Danger> zones_;
};

}  // namespace

std::unique_ptr<Panel> make_danger(Session& session) {
  return std::make_unique<DangerPanel>(session);
}

}  // namespace gridstep::view
