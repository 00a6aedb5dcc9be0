#include "view/shell/campaign_map.hpp"

#include <algorithm>

#include "gridstep/io/campaign.hpp"
#include "play/campaign/campaign.hpp"
#include "view/board/miniature.hpp"

namespace gridstep::view {
namespace {

using Spots = std::vector<std::optional<Point>>;

constexpr float map_shape = 4.F / 3;
constexpr float marker_radius = 15;
/// With less of the map's width than this to a stage, markers shrink and old names are left out.
constexpr float roomy_width = 55;
constexpr float name_width = 170;

/// From left to right, each stage beyond all that lead to it by a road that is not a way back.
Spots lay_out(const Campaign& campaign) {
  std::vector<std::size_t> order = stages_from(campaign, campaign.first);
  std::ranges::sort(order);
  std::vector<int> depths(campaign.stages.size());
  for (const std::size_t from : order)
    for (const std::size_t to : campaign.stages[from].successors())
      if (to > from) depths[to] = std::max(depths[to], depths[from] + 1);
  const int last = std::max(1, std::ranges::max(depths));

  constexpr float edge = 0.1F;
  constexpr float stagger = 0.07F;  // Keeps the names of neighbours apart.
  Spots spots(campaign.stages.size());
  for (const std::size_t place : order) {
    const auto shares_column = [&](std::size_t other) { return depths[other] == depths[place]; };
    const auto above = std::count_if(order.begin(), std::ranges::find(order, place), shares_column);
    const auto rows = std::ranges::count_if(order, shares_column);
    const float across = static_cast<float>(depths[place]) / static_cast<float>(last);
    const float down = static_cast<float>(above + 1) / static_cast<float>(rows + 1);
    spots[place] =
        Point{edge + across * (1 - 2 * edge), down + (depths[place] % 2 == 0 ? stagger : -stagger)};
  }
  return spots;
}

Spots spots_of(const Campaign& campaign) {
  Spots spots;
  for (const Campaign::Stage& stage : campaign.stages) {
    spots.emplace_back();
    if (stage.at)
      spots.back() =
          Point{static_cast<float>(stage.at->x), static_cast<float>(stage.at->y)} * 0.01F;
  }
  const bool any = std::ranges::any_of(spots, [](const auto& spot) { return spot.has_value(); });
  return any ? spots : lay_out(campaign);
}

void draw_dotted(Ui& ui, Point from, Point to, Color color) {
  constexpr float spacing = 11;
  const int dots = std::max(1, static_cast<int>((to - from).length() / spacing));
  for (int dot = 1; dot < dots; ++dot) {
    const Point at = mix(from, to, static_cast<float>(dot) / static_cast<float>(dots));
    ui.disc(at, 3.4F, ui.color("halo").faded(0.7F));
    ui.disc(at, 2.2F, color);
  }
}

}  // namespace

CampaignMap::CampaignMap(const Journey& journey)
    : campaign_(journey.campaign), present_(&journey.stage()), spots_(spots_of(*campaign_)) {
  for (const Progress& then : journey.earlier) way_.push_back(place_of(*campaign_, then.stage));
  way_.push_back(place_of(*campaign_, present_->id));
  std::erase_if(way_, [&](std::size_t place) { return !spots_[place]; });
}

void CampaignMap::add_preview(const Journey& journey) {
  const auto is_placed = [](const Campaign::Stage& stage) { return stage.at.has_value(); };
  if (!present_->rules || !campaign_->map.empty() ||
      std::ranges::any_of(campaign_->stages, is_placed))
    return;
  Result<Battle> opening = open_battle(journey);
  if (!opening) return;
  if (opening->rules().deployment) opening->settle();  // Or the company would be nowhere.
  preview_ = opening->as_known_to(opening->rules().first_team);
}

Rect CampaignMap::draw_preview(Ui& ui, Rect room, const Battle& opening) const {
  constexpr float lane_height = 58;
  std::ptrdiff_t lanes = 1;
  for (const std::optional<Point>& spot : spots_)
    if (spot)
      lanes = std::max(lanes, std::ranges::count_if(spots_, [&](const auto& other) {
                         return other && other->x == spot->x;
                       }));
  const float height = std::min(room.h / 2, lane_height * (static_cast<float>(lanes) + 0.8F));
  const Rect roads = room.cut_bottom(height);
  draw_map(ui, room.inset(12), opening.query());
  return roads.moved({0, -10});  // A name hangs under its marker.
}

std::vector<std::size_t> CampaignMap::landings(std::size_t from) const {
  std::vector<std::size_t> reached{from};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    if (spots_[reached[next]]) continue;
    for (const std::size_t to : campaign_->stages[reached[next]].successors())
      if (std::ranges::count(reached, to) == 0) reached.push_back(to);
  }
  std::erase_if(reached, [&](std::size_t place) { return !spots_[place]; });
  return reached;
}

std::optional<std::size_t> CampaignMap::option_to(std::size_t place) const {
  std::vector<std::size_t> leading;
  for (std::size_t option = 0; option < present_->options.size(); ++option)
    if (std::ranges::count(landings(present_->options[option].to), place) > 0)
      leading.push_back(option);
  return leading.size() == 1 ? std::optional(leading.front()) : std::nullopt;
}

Point CampaignMap::point_of(Rect room, std::size_t place) const {
  const Point share = spots_[place].value();
  return {room.x + share.x * room.w, room.y + share.y * room.h};
}

void CampaignMap::draw(Ui& ui, Rect room, std::size_t option,
                       const std::function<void(std::size_t)>& on_pick) const {
  const float width = std::min(room.w, room.h * map_shape);
  room = room.centred(width, width / map_shape);
  ui.panel(room.inset(-5));
  const std::string picture = campaign_->map.filename().generic_string();
  const std::string_view name = picture;
  ui.sprites().draw(ui.sprites().find("maps", {&name, 1}, campaign_->map.parent_path()), room,
                    {.exact = true});
  if (preview_) room = draw_preview(ui, room, *preview_);
  draw_roads(ui, room, option);
  for (std::size_t place = 0; place < spots_.size(); ++place) {
    if (!spots_[place]) continue;
    const std::optional<std::size_t> leading = option_to(place);
    draw_marker(ui, room, place, leading == option);
    if (!leading) continue;
    ui.hotspot({.rect = Rect::around(point_of(room, place), 4 * marker_radius, 4 * marker_radius),
                .name = "map." + campaign_->stages[place].id,
                .on_press = [on_pick, chosen = *leading] { on_pick(chosen); },
                .focusable = false});
  }
}

void CampaignMap::draw_roads(Ui& ui, Rect room, std::size_t option) const {
  for (std::size_t from = 0; from < spots_.size(); ++from) {
    if (!spots_[from]) continue;
    for (const std::size_t next : campaign_->stages[from].successors())
      for (const std::size_t to : landings(next))
        draw_dotted(ui, point_of(room, from), point_of(room, to), ui.color("text"));
  }
  const auto draw_road = [&](std::size_t from, std::size_t to, const char* color) {
    if (from == to) return;
    ui.line(point_of(room, from), point_of(room, to), 8, ui.color("halo"));
    ui.line(point_of(room, from), point_of(room, to), 4.5F, ui.color(color));
  };
  for (std::size_t step = 1; step < way_.size(); ++step)
    draw_road(way_[step - 1], way_[step], "accent");
  if (way_.empty() || !present_->is_choice()) return;
  for (const std::size_t to : landings(present_->options[option].to))
    draw_road(way_.back(), to, "focus");
}

void CampaignMap::draw_marker(Ui& ui, Rect room, std::size_t place, bool in_hand) const {
  const Campaign::Stage& stage = campaign_->stages[place];
  const bool is_here = &stage == present_;
  const bool is_passed = !is_here && std::ranges::count(way_, place) > 0;
  const bool is_offered = option_to(place).has_value();
  const bool is_known = is_here || is_passed || is_offered;
  const Point centre = point_of(room, place);
  const auto stages =
      std::ranges::count_if(spots_, [](const auto& spot) { return spot.has_value(); });
  const float roominess =
      std::clamp(room.w / (roomy_width * static_cast<float>(stages)), 0.6F, 1.F);
  const float radius = roominess * marker_radius *
                       (is_here || in_hand ? 1.25F
                        : is_known         ? 1
                                           : 0.8F);

  ui.disc(centre, radius + 4, ui.color("halo"));
  ui.disc(centre, radius + 2.5F,
          ui.color(in_hand                ? "focus"
                   : is_here || is_passed ? "accent"
                                          : "dim"));
  ui.disc(centre, radius, ui.color(is_here || in_hand ? "primary" : "panel"));
  const char* const kind = stage.rules ? "battle" : stage.is_choice() ? "campaign" : "flag";
  ui.icon(is_passed ? "check" : kind, Rect::around(centre, 1.35F * radius, 1.35F * radius),
          Color{}.faded(is_known ? 1 : 0.55F));
  if (!is_known) return;
  if (is_passed && roominess < 1)
    return ui.tooltip(Rect::around(centre, 2 * radius, 2 * radius), stage.name);

  const TextStyle style{
      .font = "caption", .color = ui.color(is_passed ? "dim" : "text"), .align = Align::centre};
  const float width = std::min(ui.text_width(stage.name, style) + 14, name_width);
  const Rect plate = Rect::around(centre + Point{0, radius + 16}, width, 20).kept_in(room);
  ui.fill(plate, ui.color("chip"), ui.size("radius"));
  ui.label(plate.inset(4, 0), stage.name, style);
}

}  // namespace gridstep::view
