#include <algorithm>

#include "view/kit/fitting.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

void Ui::solid_panel(Rect rect, std::optional<Color> edge) {
  panel(rect, edge);
  if (rect.contains(pointer_)) tip_.clear();
  hotspot({.rect = rect, .focusable = false});
}

void Ui::scroll_area(Rect rect, int& scroll, int most) {
  most = std::max(0, most);
  scroll = std::clamp(scroll, 0, most);
  const auto on_input = [&scroll, most](const Input& input) {
    if (input.kind != Input::Kind::wheel) return false;
    scroll = std::clamp(scroll - static_cast<int>(input.delta.y), 0, most);
    return true;
  };
  hotspot({.rect = rect, .on_input = on_input, .focusable = false});
}

void Ui::scroll_bar(Rect track, int first, int shown, int count) {
  if (count <= shown) return;
  const float each = track.h / static_cast<float>(count);
  fill(track, color("trough"), 2);
  fill({track.x, track.y + each * static_cast<float>(first), track.w,
        each * static_cast<float>(shown)},
       color("dim"), 2);
}

std::string Ui::key_for(std::string_view action) const {
  const auto labels = skin().bindings().labels(action, device_);
  return labels.empty() || touched_ ? std::string() : labels.front();
}

std::string Ui::tip_for(const std::string& action) const {
  const std::string key = key_for(action);
  const std::string name = say("action." + action);
  return key.empty() ? name : say("with_key", {{"action", name}, {"key", key}});
}

void Ui::key_cap(Rect& row, std::string_view action) {
  const std::string key = key_for(action);
  if (key.empty() || !skin().shows("key_caps")) return;
  const Frame* const picture = skin().frame("key");
  const TextStyle style{.font = "key",
                        .color = picture != nullptr && picture->ink ? picture->ink : color("dim"),
                        .align = Align::centre};
  const float height = line_height(style) + 3;
  const float width = std::max(height, text_width(key, style) + 8);
  const Rect cap = row.cut_right(width, 6).centred(width, height);
  const float radius = device_ == Device::gamepad ? height / 2 : std::min(4.F, size("radius"));
  if (!frame("key", cap)) fill(cap, color("trough"), radius);
  label(cap, key, style);
}

void Ui::button(Rect rect, Button button) {
  const auto press = [this, enabled = button.enabled, on_press = std::move(button.on_press)] {
    on_feedback(enabled ? "select" : "refuse");
    if (enabled && on_press) on_press();
  };
  const bool in_hand = hotspot({.rect = rect,
                                .name = button.label.empty() ? button.action : button.label,
                                .on_press = press,
                                .focusable = button.focusable,
                                .action = button.action,
                                .topic = button.topic});
  const Color ink = button_face(rect, {.in_hand = in_hand,
                                       .pressed = held(rect),
                                       .enabled = button.enabled,
                                       .selected = button.selected,
                                       .primary = button.primary});
  if (in_hand && !button.tip.empty()) {
    tip_ = button.tip;
    tip_anchor_ = rect;
  }

  const Color tint = Color{}.faded(button.enabled ? 1 : 0.35F);
  const float side = std::min(rect.h - 10, size("icon"));
  const Sprite& sign = sprites().named("icons/" + button.icon);
  if (button.label.empty()) {
    icon(sign, rect.centred(side, side), {.tint = tint}, ink);
    return;
  }
  Rect row = rect.inset(size("padding"), 0);
  if (!button.icon.empty())
    icon(sign, row.cut_left(side, 8).centred(side, side), {.tint = tint}, ink);
  if (button.picture)
    sprites().draw(button.picture, row.cut_left(side + 6, 6).centred(side + 6, side + 6),
                   {.tint = tint, .team = button.team});
  if (!button.action.empty()) key_cap(row, button.action);
  if (!button.detail.empty()) {
    const TextStyle style{
        .font = "small", .color = button.primary ? ink : dimmed(ink), .align = Align::right};
    draw_fitted(*this, row.cut_right(std::min(text_width(button.detail, style), row.w / 2), 8),
                button.detail, style);
  }
  const bool alone =
      button.icon.empty() && !button.picture && button.action.empty() && button.detail.empty();
  draw_fitted(*this, row, button.label,
              {.font = "strong", .color = ink, .align = alone ? Align::centre : Align::left});
}

float Ui::menu_height(std::size_t items) const {
  return static_cast<float>(items) * (size("row") + size("gap")) - size("gap");
}

void Ui::menu(Rect rect, std::vector<Button> items, int& scroll) {
  const float step = size("row") + size("gap");
  const int count = static_cast<int>(items.size());
  const int shown = std::max(1, static_cast<int>((rect.h + size("gap") + 1) / step));
  if (focus_ != nullptr && device_ != Device::mouse) {
    const int row = focus_->index - static_cast<int>(focusable_.size());
    if (row >= 0 && row < count) scroll = std::clamp(scroll, row - shown + 1, row);
  }
  scroll_area(rect, scroll, count - shown);

  rect.h = std::min(rect.h, menu_height(shown));
  if (count > shown) scroll_bar(rect.cut_right(4, 6), scroll, shown, count);
  const Clip clipped(*this, rect);
  Rect row{rect.x, rect.y - step * static_cast<float>(scroll), rect.w, size("row")};
  for (Button& item : items) {
    button(row, std::move(item));
    row.y += step;
  }
}

void Ui::slider(Rect rect, const Slider& slider) {
  Rect row = rect.inset(size("padding"), 0);
  const Rect name = slider.label.empty() ? Rect{} : row.cut_left(row.w * 0.42F, 10);
  const Rect shown = slider.shown.empty() ? Rect{} : row.cut_right(58, 12);
  const Rect track = row.centred(row.w - 16, 6);
  const float span = slider.most - slider.least;

  const auto on_input = [this, slider, track, span](const Input& input) {
    float value = slider.value + input.direction().x * slider.step;
    if (input.device == Device::mouse) {
      const bool clicks = input.clicked(MouseButton::left);
      if (!grabbed_ || (!clicks && input.kind != Input::Kind::move)) return false;
      Rect& held = grabbed_->track;
      if (clicks) held = {.x = track.x * scale(), .w = track.w * scale()};
      if (held.w <= 0 || (clicks && input.at.x < track.x - 16)) return true;
      value = slider.least + span * (input.at.x * scale() - held.x) / held.w;
    } else if (input.direction().x == 0) {
      return false;
    }
    value = slider.least + std::round((value - slider.least) / slider.step) * slider.step;
    slider.on_change(std::clamp(value, slider.least, slider.most));
    return true;
  };
  const Color ink = button_face(
      rect, {hotspot({.rect = rect, .name = slider.label, .on_input = on_input, .slides = true})});
  draw_fitted(*this, name, slider.label, {.font = "strong", .color = ink});
  draw_fitted(*this, shown, slider.shown, {.color = dimmed(ink), .align = Align::right});
  const float share = span > 0 ? std::clamp((slider.value - slider.least) / span, 0.F, 1.F) : 0;
  bar(track, share, color("accent"));
  fill(Rect::around({track.x + track.w * share, track.centre().y}, 16, 16), ink,
       std::min(8.F, 2 * size("radius")));
}

void Ui::toggle(Rect rect, const std::string& name, bool& value) {
  const auto flip = [this, &value] {
    on_feedback("select");
    value = !value;
  };
  Rect row = rect.inset(size("padding"), 0);
  const Color ink = button_face(rect, {hotspot({rect, name, flip})});
  const Rect pill = row.cut_right(40, 10).centred(40, 20);
  const float radius = std::min(10.F, 2 * size("radius"));
  fill(pill, color(value ? "accent" : "trough"), radius);
  fill(Rect::around({value ? pill.right() - 10 : pill.x + 10, pill.centre().y}, 14, 14),
       color(value ? "panel" : "text"), 0.7F * radius);
  label(row.cut_right(58, 6), say(value ? "on" : "off"),
        {.color = dimmed(ink), .align = Align::right});
  draw_fitted(*this, row, name, {.font = "strong", .color = ink});
}

void Ui::tooltip(Rect rect, std::string_view text) {
  if (device_ != Device::mouse || !rect.intersection(clip()).contains(pointer_)) return;
  tip_ = text;
  tip_anchor_ = rect;
}

void Ui::draw_tooltip() {
  if (tip_.empty()) return;
  TextStyle style{.font = "small"};
  const float padding = size("padding");
  const float width = std::min(size("tooltip.width"), text_width(tip_, style));
  Rect box = Rect::around(tip_anchor_.centre(), width + 2 * padding,
                          text_height(tip_, width, style) + padding);
  const bool above = tip_anchor_.centre().y > bounds().centre().y;
  box.y = above ? tip_anchor_.y - box.h - 6 : tip_anchor_.bottom() + 6;
  box = box.kept_in(bounds().inset(4));
  style.color = tip_box(box);
  paragraph({box.x + padding, box.y + padding / 2, width, box.h}, tip_, style);
}

}  // namespace gridstep::view
