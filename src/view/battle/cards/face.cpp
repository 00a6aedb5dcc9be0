#include "view/battle/cards/face.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/badges.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

constexpr float pill_height = 20;
constexpr float pill_icon = 15;

std::vector<CardFace::Number> card_costs(Ui& ui, const Query& battle, ItemId card) {
  const Rules& rules = battle.rules();
  const std::vector<Command> uses = uses_of_card(battle, card);
  const Scope scope = scope_of(battle, battle.item(card).holder, card);
  std::vector<CardFace::Number> costs;
  if (uses.empty()) return costs;
  for (const Cost& cost : rules.abilities[uses.front().ability].costs) {
    if (cost.stat == rules.uses_stat || !battle.holds(rules.stats[cost.stat].shown, scope))
      continue;
    costs.push_back({icon_of_stat(ui, rules, cost.stat),
                     std::to_string(battle.evaluate(cost.amount, scope)), ui.color("accent")});
  }
  return costs;
}

float pill_width(Ui& ui, const CardFace::Number& number) {
  return std::max(pill_height,
                  ui.text_width(number.text, {"strong"}) + 9 + (number.icon ? pill_icon : 0));
}

void draw_pill(Ui& ui, Rect pill, const CardFace::Number& number) {
  ui.fill(pill, ui.color("chip"), pill_height / 2);
  ui.outline(pill, number.color, 1.5F, pill_height / 2);
  pill = pill.inset(3, 0);
  if (number.icon) ui.sprites().draw(number.icon, pill.cut_left(pill_icon));
  ui.label(pill.inset(-2, 0), number.text, {"strong", Color{}, Align::centre});
}

/// Two to a row, from the foot up.
void draw_badges(Ui& ui, Rect room, std::span<const CardFace::Number> badges) {
  Rect row;
  for (std::size_t place = 0; place < badges.size(); ++place) {
    const float width = pill_width(ui, badges[place]);
    if (place % 2 == 0 || width > row.w) {
      row = room.cut_bottom(pill_height, 1);
      draw_pill(ui, row.cut_left(width), badges[place]);
    } else {
      draw_pill(ui, row.cut_right(width), badges[place]);
    }
  }
}

}  // namespace

CardFace face_of(Ui& ui, const Query& battle, CardStack stack) {
  const Rules& rules = battle.rules();
  const Item& item = battle.item(stack.card);
  const TeamId team = battle.us(scope_of(battle, item.holder));
  CardFace face{.name = name_of(ui.skin(), rules, item.type),
                .picture = icon_of_item(ui, rules, item.type),
                .team = color_of(ui, rules, team),
                .costs = card_costs(ui, battle, stack.card),
                .copies = stack.copies,
                .is_back = item.type == rules.unknown_item};
  for (const auto& [badge, value, most] : battle.badges(stack.card)) {
    face.badges.push_back(
        {icon_of(ui, rules, *badge),
         most ? ui.say("out_of", {{"value", value}, {"most", *most}}) : std::to_string(value),
         color_of(ui, *badge)});
  }
  return face;
}

void draw_card_back(Ui& ui, Rect rect, Color team) {
  const float radius = std::min(ui.size("radius"), rect.w / 6);
  const float line = std::max(1.F, rect.w / 40);
  ui.fill(rect, team.darker(0.45F), radius);
  ui.outline(rect, team.lighter(0.35F), line, radius);
  const Point middle = rect.centre();
  const auto diamond = [&](float share, Color color) {
    const Point across{rect.w * share, 0}, down{0, rect.h * share};
    ui.polygon(std::array{middle - down, middle + across, middle + down, middle - across}, color);
  };
  diamond(0.32F, team.lighter(0.2F));
  diamond(0.18F, team.darker(0.45F));
}

void draw_face(Ui& ui, Rect rect, const CardFace& face, const ButtonState& state) {
  if (face.is_back) return draw_card_back(ui, rect, face.team);
  const Color ink = ui.button_face(rect, state);
  Rect room = rect.inset(3);
  const Rect name = room.cut_bottom(std::min(room.h / 4, 22.F));
  ui.fill(room, ui.as_ground(face.team, state.enabled ? 0.55F : 0.8F), ui.size("radius") - 2);
  ui.sprites().draw(face.picture, room.inset(room.h / 14),
                    {.tint = Color{}.faded(state.enabled ? 1 : 0.4F), .team = face.team});
  draw_fitted(ui, name, face.name,
              {"caption", state.enabled ? ink : ui.dimmed(ink), Align::centre});
  draw_badges(ui, room, face.badges);
  Rect top = room.cut_top(pill_height);
  for (const CardFace::Number& cost : face.costs)
    draw_pill(ui, top.cut_left(pill_width(ui, cost), 1), cost);
  if (face.copies > 1)
    ui.label(top.inset(2, 0), ui.say("stacks", {{"count", face.copies}}),
             {"strong", Color{}, Align::right, true});
}

}  // namespace gridstep::view
