// The chosen unit's actions, or else the units to choose from; and undo, redo and end turn.
#include <algorithm>

#include "view/battle/art.hpp"
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

struct Entry {
  std::string name;
  std::string detail;
  std::string tip;
  std::string key;  ///< The action whose key picks it.
  Sprite icon;
  SpriteStyle icon_style;
  int cooldown = 0;
  bool enabled = true;
  bool selected = false;
  std::function<void()> on_press;
};

class ActionBar : public Panel {
 public:
  using Panel::Panel;

  void draw(Ui& ui) override {
    const Rect bar = session_.layout.action_bar;
    ui.solid_panel(bar);
    // While a command plays, the bar stays as it was rather than flicker.
    if (session_.at_rest() || !session_.human_phase() || entries_.empty()) {
      entries_ = session_.choosing.unit() ? actions(ui) : roster(ui);
    }
    draw_entries(ui, bar.inset(ui.size("gap")));
    draw_turn_buttons(ui);
  }

  void jumped() override { entries_.clear(); }

 private:
  std::vector<Entry> roster(Ui& ui) const {
    const Query battle = session_.query();
    std::vector<Entry> entries;
    for (const Outlook::Readiness& left : session_.outlook.readiness) {
      const char* const phrase = left.moves ? (left.acts ? "left.both" : "left.move")
                                            : (left.acts ? "left.action" : "left.nothing");
      entries.push_back(
          {.name = name_of(battle, left.unit),
           .detail = ui.say(phrase),
           .icon = sprite_of(ui, battle, left.unit),
           .icon_style = {.team = color_of(ui, battle.rules(), battle.unit(left.unit).team)},
           .enabled = left.moves || left.acts,
           .on_press = [this, cell = battle.unit(left.unit).cell] {
             session_.answer(cell);
             session_.camera.reveal(cell);
           }});
    }
    return entries;
  }

  std::vector<Entry> actions(Ui& ui) const {
    const UnitId unit = session_.choosing.unit();
    std::vector<Entry> entries{entry(ui, {Command::move(unit, nowhere), ui.say("action.move"),
                                          ui.sprites().named("icons/move")})};
    entries.front().key = "move";
    for (const Offer& offer : session_.offers()) {
      std::string key = "ability_" + std::to_string(entries.size());
      entries.emplace_back(entry(ui, offer)).key = std::move(key);
    }
    return entries;
  }

  Entry entry(Ui& ui, const Offer& offer) const {
    const Query battle = session_.query();
    const Command& action = offer.action;
    const Command& draft = session_.choosing.draft();
    const Verdict verdict = check_action(battle, action);
    Entry entry{.name = offer.name,
                .icon = offer.icon,
                .enabled = static_cast<bool>(verdict),
                .selected = draft.verb == action.verb && draft.ability == action.ability &&
                            (action.recipe.empty() || action.recipe == draft.recipe),
                .on_press = [this, action] { session_.answer(action); }};
    if (action.verb == Command::Verb::move) {
      entry.detail = ui.say("offer.moves", {{"count", battle.moves_left(action.unit)}});
      entry.enabled &= battle.moves_left(action.unit) > 0;
    } else if (action.ability) {
      const Ability& ability = battle.rules().abilities[action.ability];
      const Range range = battle.range(action.unit, action.ability);
      entry.tip = ability.looks.description;
      entry.cooldown = battle.cooldown(action.unit, action.ability);
      entry.detail = say_costs(ui.skin(), battle, action);
      if (ability.actions == 0) append(entry.detail, ui.say("offer.free"));
      if (ability.charge) append(entry.detail, ui.say("offer.hold"));
      if (entry.detail.empty() && ability.aim != Aim::self && ability.aim != Aim::direction) {
        entry.detail =
            ui.say("offer.range",
                   {{"range", range.low == 0 ? std::to_string(range.high)
                                             : say_span(ui.skin(), range.low, range.high)}});
      }
    }
    if (!verdict) entry.detail = say_refusal(ui.skin(), battle.rules(), verdict);
    return entry;
  }

  void draw_entries(Ui& ui, Rect room) {
    if (entries_.empty()) return;
    const float gap = ui.size("gap");
    const int count = static_cast<int>(entries_.size());
    int shown = count;
    if (static_cast<float>(count) * (room.h + gap) > room.w + gap) {
      const Rect left = room.cut_left(26, gap);
      const Rect right = room.cut_right(26, gap);
      shown = std::max(1, static_cast<int>((room.w + gap) / (room.h + gap)));
      ui.button(
          left,
          {.on_press = [this, shown] { first_ -= shown; }, .icon = "left", .enabled = first_ > 0});
      ui.button(right, {.on_press = [this, shown] { first_ += shown; },
                        .icon = "right",
                        .enabled = first_ + shown < count});
    }
    const auto selected = std::find_if(entries_.begin(), entries_.end(),
                                       [](const Entry& one) { return one.selected; });
    if (const int place = static_cast<int>(selected - entries_.begin());
        place < count && ui.device() != Device::mouse) {
      first_ = std::clamp(first_, place - shown + 1, place);
    }
    first_ = std::clamp(first_, 0, count - shown);

    const float width =
        std::min(ui.size("action.width"), (room.w + gap) / static_cast<float>(shown) - gap);
    for (int place = first_; place < first_ + shown; ++place) {
      draw_entry(ui, room.cut_left(width, gap), entries_[place]);
    }
  }

  static void draw_entry(Ui& ui, Rect rect, const Entry& entry) {
    const bool hovered = ui.hotspot({rect, entry.name, entry.on_press});
    const float radius = ui.size("radius");
    const Color face = ui.color(entry.selected ? "selected" : "button");
    ui.fill(rect, face.lighter(hovered ? 0.1F : 0).faded(entry.enabled ? 1 : 0.45F), radius);
    if (entry.selected) ui.outline(rect, ui.color("accent"), 2, radius);
    std::string tip = entry.name;
    append(tip, entry.detail, " · ");
    append(tip, entry.tip, "\n");
    ui.tooltip(rect, tip);

    // A narrow entry has its name under its icon, and leaves the rest to its tooltip.
    const bool wide = rect.w >= ui.size("action.narrowest");
    Rect text = rect.inset(wide ? 7 : 3, 4);
    const float side = wide ? 38 : text.h - 18;
    const Rect icon = (wide ? text.cut_left(side, 7) : text.cut_top(side)).centred(side, side);
    SpriteStyle style = entry.icon_style;
    style.tint = Color{}.faded(entry.enabled ? 1 : 0.35F);
    ui.sprites().draw(entry.icon, icon, style);
    if (entry.cooldown > 0) {
      ui.label(icon.inset(-8), std::to_string(entry.cooldown),
               {"heading", ui.color("warning"), Align::centre, true});
    }
    const Color ink = ui.color(entry.enabled ? "text" : "dim");
    if (wide) {
      const bool fits = ui.text_width(entry.name, {"strong"}) <= text.w;
      ui.label(text.cut_top(text.h * 0.55F).moved({0, 3}), entry.name,
               {fits ? "strong" : "caption", ink});
      ui.label(text.moved({0, -2}), entry.detail,
               {"tiny", ui.color(entry.enabled ? "dim" : "warning")});
    } else {
      ui.label(text, entry.name, {"key", ink, Align::centre});
    }
    Rect corner{rect.x, rect.y + 2, 21, 18};
    ui.key_cap(corner, entry.key);
  }

  void draw_turn_buttons(Ui& ui) const {
    Rect room = session_.layout.turn_buttons;
    ui.solid_panel(room);
    room = room.inset(ui.size("gap"));
    for (const char* action : {"undo", "redo"}) {
      const Tool& tool = *session_.tool(action);
      const Rect rect = room.cut_left(42, ui.size("gap"));
      ui.button(rect, {.on_press = tool.run,
                       .icon = tool.icon,
                       .action = action,
                       .tip = ui.tip_for(action),
                       .enabled = tool.enabled()});
    }
    const Tool& end = *session_.tool("end_turn");
    const auto& units = session_.outlook.readiness;
    const bool all_acted =
        session_.ready() &&
        std::none_of(units.begin(), units.end(), [](const auto& left) { return left.acts; });
    ui.button(room, {.label = ui.say("action.end_turn"),
                     .on_press = end.run,
                     .action = end.action,
                     .enabled = end.enabled(),
                     .selected = all_acted,
                     .primary = true});
  }

  std::vector<Entry> entries_;
  int first_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_action_bar(Session& session) {
  return std::make_unique<ActionBar>(session);
}

}  // namespace gridstep::view
