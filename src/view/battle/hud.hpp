#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "view/battle/layout.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// Something that the player can do at any time: by its key, from the menu, and perhaps from the
/// top bar. Its name is the phrase `action.ACTION`.
struct Tool {
  /// The menu lists them in this order.
  enum class Group { shell, game, way_out, battle, author };

  std::string action;
  std::string icon;
  std::function<void()> run;
  std::function<bool()> enabled = [] { return true; };
  /// False for one that means nothing in this battle.
  std::function<bool()> offered = [] { return true; };
  std::function<bool()> active = [] { return false; };
  bool on_bar = false;
  Group group = Group::battle;
};

struct Toast {
  std::string text;
  std::string color;
  std::int64_t until = 0;  ///< On the application's clock.
};

/// Where a battle that is over leads.
struct WayOn {
  std::function<void()> go;
  const char* phrase = "outcome.continue";
  bool tells_outcome = false;  ///< It has been opened unasked, so the battle need not tell it too.
};

/// What lies round the board: the layout, the tools and the messages. It knows of no battle.
class Hud {
 public:
  explicit Hud(App& app) : app_(app) {}

  /// Lays the screen out anew, as each frame must, with the parts that the battle calls for.
  void lay_out(Layout::Extras extras);
  const Layout& layout() const { return layout_; }
  /// What is left of the sidebar in this frame. A panel cuts off the room that it takes.
  Rect& sidebar_room() { return layout_.sidebar; }
  Rect& team_bar_room() { return layout_.team_bar; }
  void make_room_for_inspector(bool wanted) { has_inspector_ = wanted; }

  const std::vector<Tool>& tools() const { return tools_; }
  /// Null unless it is on offer.
  const Tool* tool(std::string_view action) const;
  /// It is not offered while the theme turns off the part that is named as its action.
  void add_tool(Tool tool);
  const WayOn& way_on() const { return way_on_; }
  void offer_way_on(WayOn way) { way_on_ = std::move(way); }

  /// While there is one, the top bar says it in place of its own advice.
  const std::string& prompt() const { return prompt_; }
  void advise(std::string text) { prompt_ = std::move(text); }
  /// A track's id or a file; empty for silence.
  const std::string& music() const { return music_; }
  void set_music(std::string track) { music_ = std::move(track); }

  const std::vector<Toast>& toasts() const { return toasts_; }
  void toast(std::string text, std::string color = "text");
  void withdraw_toast(std::string_view text);
  void clear_toasts() { toasts_.clear(); }
  void drop_old_toasts();

 private:
  App& app_;
  Layout layout_;
  bool has_inspector_ = false;
  std::vector<Tool> tools_;
  WayOn way_on_;
  std::string prompt_;
  std::string music_;
  std::vector<Toast> toasts_;
};

}  // namespace gridstep::view
