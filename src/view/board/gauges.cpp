#include "view/board/gauges.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "view/board/art.hpp"
#include "view/board/badges.hpp"

namespace gridstep::view {
namespace {

constexpr int most_notches = 12;
/// A large unit's gauges are this much larger than others'.
constexpr float large_gauges = 1.2F;

/// A unit's hp, or the badge in its place.
struct Health {
  int value = 0;
  std::optional<int> most;  ///< Without one there is no bar.
  float drained = 0;        ///< Above `value`, while what was just lost drains away.
  int low = 0;              ///< After the command in hand.
  int high = 0;
  Color color;
};

class Gauges {
 public:
  Gauges(Ui& ui, const Board& board, UnitId unit, std::vector<PlacedPlate>& plates)
      : ui_(ui),
        plates_(plates),
        board_(board),
        battle_(board.query()),
        unit_(unit),
        actor_(board.stage().actors()[unit]),
        box_(board.camera().square(actor_.place, actor_.size)),
        size_(board.camera().cell_size() * (actor_.footprint().is_large() ? large_gauges : 1)),
        detailed_(board.camera().cell_size() >= smallest_detailed_cell),
        has_emblem_(ui.skin().shows("badges")),
        radius_(detailed_ ? std::clamp(size_ * 0.15F, 7.5F, 12.F) : size_ * 0.16F) {
    if (actor_.footprint().is_large()) box_ = box_.inset(size_ / 12, size_ / 20);
    emblem_ = {box_.x + radius_ + 1.5F, box_.bottom() - radius_ - 1};
  }

  void draw(const UnitForecast* fate) {
    const float height = std::clamp(size_ * 0.13F, 4.F, 10.F);
    Rect room = has_emblem_ ? Rect{emblem_.x + radius_ - 2, box_.y,
                                   box_.w - size_ * 0.04F - 2 * radius_, box_.h - size_ * 0.03F}
                            : box_.inset(size_ / 8, 0);
    std::vector<BadgeReading> readings = battle_.badges(unit_);
    const auto is_for_hp = [](const BadgeReading& reading) {
      return reading.badge->replaces == Badge::Replaces::hp;
    };
    const auto stand_in = std::ranges::find_if(readings, is_for_hp);
    const bool replaced = stand_in != readings.end();
    if (replaced && !stand_in->most) {
      draw_count(*stand_in, room);
    } else if (const auto health = replaced ? health_by(*stand_in, fate) : health_by_hp(fate)) {
      const Rect trough = room.cut_bottom(height);
      draw_bar(*health, trough);
      if (has_emblem_) draw_number(health->value, trough);
    } else if (has_emblem_ && !is_scenery()) {
      draw_emblem(ui_, battle_.rules(), actor_.team, emblem_, radius_ * 0.7F);
    }
    std::erase_if(readings, is_for_hp);
    draw_others(readings, room);
    add_passengers();
  }

 private:
  Color team_color() const { return color_of(ui_, battle_.rules(), actor_.team); }
  int most_hp() const { return std::max({1, actor_.hp, battle_.stat(unit_, stats::max_hp)}); }
  bool is_scenery() const {
    return most_hp() == 1 && battle_.rules().teams[actor_.team].control == Control::none;
  }

  std::optional<Health> health_by_hp(const UnitForecast* fate) const {
    const Condition shown = battle_.rules().stats[stats::hp].shown;
    if (is_scenery() || !battle_.holds(shown, {.self = unit_, .focus = actor_.cell})) return {};
    return Health{.value = actor_.hp,
                  .most = most_hp(),
                  .drained = actor_.drained_hp,
                  .low = fate != nullptr ? fate->hp_low : actor_.hp,
                  .high = fate != nullptr ? fate->hp_high : actor_.hp,
                  .color = team_color().lighter(0.25F)};
  }

  std::optional<Health> health_by(const BadgeReading& reading, const UnitForecast* fate) const {
    const int most = std::max({1, reading.value, reading.most.value_or(0)});
    const float draining = (actor_.drained_hp - static_cast<float>(actor_.hp)) *
                           static_cast<float>(most) / static_cast<float>(most_hp());
    const std::optional<BadgeChange> change = fate != nullptr ? fate->badge : std::nullopt;
    return Health{.value = reading.value,
                  .most = most,
                  .drained = static_cast<float>(reading.value) + draining,
                  .low = change ? change->low : reading.value,
                  .high = change ? change->high : reading.value,
                  .color = parse_color(reading.badge->color).value_or(team_color().lighter(0.25F))};
  }

  void draw_bar(const Health& health, Rect trough) const {
    const int most = health.most.value_or(1);
    const auto full = static_cast<float>(most);
    const Rect bar = trough.inset(detailed_ ? 1.5F : 1);
    const auto draw_part = [&](float from, float to, Color color) {
      const float each = bar.w / full;
      from = std::max(0.F, from);
      ui_.fill({bar.x + from * each, bar.y, (std::min(to, full) - from) * each, bar.h}, color);
    };
    const auto value = static_cast<float>(health.value);
    const auto low = static_cast<float>(health.low), high = static_cast<float>(health.high);
    ui_.fill(trough, ui_.color("health.trough"), std::min(2.F, ui_.size("radius")));
    draw_part(0, full, ui_.color("health.empty"));
    draw_part(value, health.drained, ui_.color("focus"));
    draw_part(0, value, health.color);
    draw_part(low, value, ui_.color("accent").darker(0.35F));
    draw_part(high, value, ui_.color("accent").lighter(0.4F));
    draw_part(value, high, ui_.color("good"));
    for (int notch = 1; detailed_ && most <= most_notches && notch < most; ++notch) {
      const float x = bar.x + bar.w * static_cast<float>(notch) / full;
      ui_.fill({x, bar.y, ui_.units(std::max(1, ui_.pixels(1))), bar.h},
               ui_.color("health.trough"));
    }
  }

  void draw_number(int value, Rect trough) const {
    draw_emblem(ui_, battle_.rules(), actor_.team, emblem_, radius_);
    if (!detailed_) return;
    const std::string number = std::to_string(value);
    // The team's shape has room for three digits, so more are written along the bar.
    if (number.size() > 3) {
      const Rect along = trough.inset(2, 0);
      const TextStyle style = ui_.fitted(number, along.w, {"caption", {}, Align::centre, true});
      if (ui_.text_width(number, style) <= along.w) ui_.label(along, number, style);
      return;
    }
    ui_.label(
        Rect::around(emblem_, 4 * radius_, radius_), number,
        {.font = "caption",
         .align = Align::centre,
         .zoom = radius_ / (number.size() > 1 ? 10.5F : 9) * (number.size() > 2 ? 0.75F : 1)});
  }

  /// A number with no bar, as a stack's head count is, on a plate beside the team's shape.
  void draw_count(const BadgeReading& reading, Rect& room) const {
    const float radius = radius_ * 0.62F;
    const Point emblem{box_.x + radius + 3, emblem_.y};
    if (detailed_) {
      Plate plate = plate_of(ui_, battle_.rules(), reading);
      plate.color = parse_color(reading.badge->color).value_or(team_color().lighter(0.45F));
      const float height = 2 * radius_;
      const Rect box{emblem.x + radius, emblem.y - radius_, plate_width(ui_, plate, height),
                     height};
      draw_plate(ui_, box, plate);
      room.h = box.y - room.y;
    }
    if (has_emblem_) draw_emblem(ui_, battle_.rules(), actor_.team, emblem, radius);
  }

  /// Bars lie on the health bar. Plates go up the right side, and then start another column.
  void draw_others(const std::vector<BadgeReading>& readings, Rect room) {
    for (const BadgeReading& reading : readings)
      if (reading.most)
        draw_badge_bar(ui_, battle_.rules(), reading, room, board_.camera().cell_size());
    const float height = plate_height(size_);
    Point corner{box_.right() - 1, room.bottom()};
    float widest = 0;
    for (const BadgeReading& reading : readings) {
      if (reading.most || !detailed_) continue;
      if (widest > 0 && corner.y - height < box_.y - height / 3)
        corner = {corner.x - std::exchange(widest, 0.F), room.bottom()};
      Plate plate = plate_of(ui_, battle_.rules(), reading);
      const float width = plate_width(ui_, plate, height);
      corner.y -= height;
      plates_.push_back({{corner.x - width, corner.y, width, height}, std::move(plate)});
      widest = std::max(widest, width);
    }
  }

  /// Over the team's shape: the first of them, and how many there are if it is not alone.
  void add_passengers() {
    const std::vector<UnitId> aboard = battle_.passengers_of(unit_);
    if (aboard.empty() || !detailed_) return;
    Plate plate{sprite_of(ui_, battle_, aboard.front()),
                aboard.size() > 1 ? std::to_string(aboard.size()) : "", Color{},
                color_of(ui_, battle_.rules(), battle_.unit(aboard.front()).team)};
    const float height = plate_height(size_) * 1.35F;
    const Rect box{box_.x + 1, emblem_.y - radius_ - height - 1, plate_width(ui_, plate, height),
                   height};
    plates_.push_back({box, std::move(plate)});
  }

  Ui& ui_;
  std::vector<PlacedPlate>& plates_;
  const Board& board_;
  Query battle_;
  UnitId unit_;
  const Actor& actor_;
  Rect box_;
  float size_;  ///< Of the cell for which they are scaled.
  bool detailed_;
  bool has_emblem_;
  float radius_;  ///< Of the team's shape,
  Point emblem_;  ///< and its middle.
};

}  // namespace

void draw_gauges(Ui& ui, const Board& board, UnitId unit, const UnitForecast* fate,
                 std::vector<PlacedPlate>& plates) {
  Gauges(ui, board, unit, plates).draw(fate);
}

}  // namespace gridstep::view
