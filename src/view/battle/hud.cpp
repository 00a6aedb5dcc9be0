#include "view/battle/hud.hpp"

#include <algorithm>

namespace gridstep::view {
namespace {

constexpr std::size_t most_toasts = 3;

}  // namespace

void Hud::lay_out(Layout::Extras extras) {
  // Once there, its room stays, so that the board does not shift between a finger and a mouse.
  extras.back_button = app_.ui().touched() || layout_.back_button.w > 0;
  extras.inspector = has_inspector_;
  extras.turn_strip &= app_.skin().shows("turn_strip");
  layout_ = Layout(app_.ui(), extras);
}

void Hud::add_tool(Tool tool) {
  tool.offered = [&app = app_, part = tool.action, offered = std::move(tool.offered)] {
    return app.skin().shows(part) && offered();
  };
  tools_.push_back(std::move(tool));
}

const Tool* Hud::tool(std::string_view action) const {
  const auto found = std::find_if(tools_.begin(), tools_.end(),
                                  [&](const Tool& other) { return other.action == action; });
  if (found == tools_.end() || (found->group == Tool::Group::author && !app_.authoring()))
    return nullptr;
  return found->offered() ? &*found : nullptr;
}

void Hud::toast(std::string text, std::string color) {
  withdraw_toast(text);
  if (toasts_.size() >= most_toasts) toasts_.erase(toasts_.begin());
  constexpr std::int64_t ms_per_letter = 35;
  const std::int64_t lasts = static_cast<std::int64_t>(app_.skin().size("toast_ms")) +
                             ms_per_letter * std::min<std::int64_t>(std::ssize(text), 200);
  toasts_.push_back({std::move(text), std::move(color), app_.now() + lasts});
}

void Hud::withdraw_toast(std::string_view text) {
  std::erase_if(toasts_, [&](const Toast& old) { return old.text == text; });
}

void Hud::drop_old_toasts() {
  std::erase_if(toasts_, [&](const Toast& old) { return old.until <= app_.now(); });
}

}  // namespace gridstep::view
