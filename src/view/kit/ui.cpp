// How inputs find their widget. The widgets themselves are in widgets.cpp and text_field.cpp.
#include "view/kit/ui.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridstep::view {
namespace {

using Kind = Input::Kind;

}  // namespace

std::string Ui::say(std::string_view id, std::initializer_list<Blank> slots) const {
  const std::string for_fingers = touched_ ? std::string(id) + ".touch" : "";
  return Painter::say(touched_ && skin().has_phrase(for_fingers) ? for_fingers : id, slots);
}

int& Ui::kept_scroll(const std::string& key) {
  return scrolls_.try_emplace(key, earlier_scrolls_[key]).first->second;
}

void Ui::forget_widgets() {
  hotspots_.clear();
  visible_.clear();
  focusable_.clear();
  dialog_ = focus_ = nullptr;
  caret_.reset();
  field_in_hand_.reset();
  tip_.clear();
}

void Ui::begin_modal(Focus& focus) {
  forget_widgets();
  begin_focus(focus);
}

bool Ui::hotspot(Hotspot spot) {
  const bool takes_focus = spot.focusable && focus_ != nullptr;
  const bool in_hand = takes_focus ? focus_->index == static_cast<int>(focusable_.size())
                                   : device_ == Device::mouse && spot.rect.contains(pointer_) &&
                                         clip().contains(pointer_);
  // What is scrolled out of sight keeps its place for the keys, but cannot be clicked.
  if (takes_focus) focusable_.push_back(hotspots_.size());
  visible_.push_back(spot.rect.intersection(clip()));
  hotspots_.push_back(std::move(spot));
  return in_hand;
}

void Ui::end_frame() {
  if (focus_ != nullptr && !focusable_.empty()) {
    focus_->index = std::clamp(focus_->index, 0, static_cast<int>(focusable_.size()) - 1);
  }
  // A swap moves no value, so the widgets' references to them hold until the next frame.
  earlier_scrolls_.swap(scrolls_);
  scrolls_.clear();
  draw_tooltip();
  Painter::end_frame();
}

Ui::Hotspot* Ui::focused() {
  if (focus_ == nullptr || static_cast<std::size_t>(focus_->index) >= focusable_.size()) {
    return nullptr;
  }
  return &hotspots_[focusable_[focus_->index]];
}

const Ui::Hotspot* Ui::topmost_at(Point at) const {
  for (std::size_t place = hotspots_.size(); place-- > 0;) {
    if (visible_[place].contains(at)) return &hotspots_[place];
  }
  return nullptr;
}

Surface Ui::under_pointer() const {
  const Hotspot* const spot = topmost_at(pointer_);
  if (spot == nullptr) return Surface::screen;
  return spot->slides ? Surface::slider : Surface::widget;
}

PressTarget Ui::target_of(const Input& input, int topic) const {
  const Hotspot* spot = input.device == Device::mouse ? topmost_at(input.at) : nullptr;
  for (const Hotspot& other : hotspots_) {
    if (!input.action.empty() && other.action == input.action) spot = &other;
  }
  if (spot == nullptr) return {.dialog = dialog_, .topic = topic};
  return {.dialog = dialog_, .widget = spot->name, .topic = spot->topic};
}

std::optional<Rect> Ui::find(std::string_view name) const {
  for (const Hotspot& spot : hotspots_) {
    if (spot.name == name) return spot.rect;
  }
  return std::nullopt;
}

bool Ui::handle(const Input& input) {
  if (input.kind == Kind::drop || input.kind == Kind::blur) return false;
  if (input.kind != Kind::release && input.kind != Kind::compose) {
    device_ = input.device;
    touched_ = input.touch;
  }
  return input.device == Device::mouse ? handle_pointer(input) : handle_key(input);
}

bool Ui::handle_pointer(const Input& input) {
  pointer_ = input.at;
  const bool left = input.button == MouseButton::left;
  const std::optional<Grab> grabbed = grabbed_;
  if (input.kind == Kind::unclick && left) grabbed_.reset();

  bool covered = false;
  for (std::size_t place = hotspots_.size(); place-- > 0;) {
    const Hotspot& spot = hotspots_[place];
    if (grabbed ? !grabbed->holds(spot) : !visible_[place].contains(pointer_)) continue;
    const bool topmost = !std::exchange(covered, true);
    // Only the wheel goes through to what is beneath, such as a button's list.
    if (!topmost && input.kind != Kind::wheel) break;

    const auto order = std::find(focusable_.begin(), focusable_.end(), place);
    if (order != focusable_.end() && focus_ != nullptr && input.kind != Kind::wheel) {
      focus_->index = static_cast<int>(order - focusable_.begin());
    }
    if (input.clicked(MouseButton::left)) grabbed_ = {.rect = spot.rect, .name = spot.name};
    if (spot.on_input && spot.on_input(input)) return true;
    if (input.clicked(MouseButton::left) && spot.on_press) {
      spot.on_press();
      return true;
    }
  }
  // The screen hears of every move, release and right click, so that it never loses track.
  return covered && (input.clicked(MouseButton::left) || input.kind == Kind::wheel);
}

bool Ui::handle_key(const Input& input) {
  const Hotspot* const spot = focused();
  if (spot == nullptr) return false;
  if (spot->on_input && spot->on_input(input)) return true;
  if (input.pressed("confirm") && spot->on_press) {
    spot->on_press();
    return true;
  }
  const int count = static_cast<int>(focusable_.size());
  if (input.repeats("next") || input.repeats("previous")) {
    focus_->index = (focus_->index + (input.action == "next" ? 1 : count - 1)) % count;
  } else if (input.direction() != Point{}) {
    move_focus(input.direction());
  } else {
    return false;
  }
  on_feedback("click");
  return true;
}

/// To the nearest widget that way, or with none, round to the furthest the other way.
void Ui::move_focus(Point direction) {
  const Rect from = focused()->rect;
  const int start = focus_->index;
  const int count = static_cast<int>(focusable_.size());
  const bool vertical = direction.x == 0;
  float best = std::numeric_limits<float>::max();
  for (int order = 0; order < count; ++order) {
    const Rect to = hotspots_[focusable_[order]].rect;
    const float ahead = dot(to.centre() - from.centre(), direction);
    if (std::abs(ahead) < (vertical ? from.h + to.h : from.w + to.w) / 2 - 1) continue;
    // Of the rows that a list has scrolled out of sight, only the next and its ends are reached.
    const bool wraps = ahead < 0;
    const bool reachable = wraps ? order == 0 || order == count - 1 : std::abs(order - start) == 1;
    if (visible_[focusable_[order]].h <= 0 && !reachable) continue;

    const float aside = vertical ? std::max({0.F, to.x - from.right(), from.x - to.right()})
                                 : std::max({0.F, to.y - from.bottom(), from.y - to.bottom()});
    constexpr float wrap_cost = 1e5;
    const float cost = ahead + 20 * aside + (wraps ? wrap_cost : 0) - (reachable ? 1.F : 0.F) +
                       (to.centre() - from.centre()).length() / 100;
    if (cost >= best) continue;
    best = cost;
    focus_->index = order;
  }
}

}  // namespace gridstep::view
