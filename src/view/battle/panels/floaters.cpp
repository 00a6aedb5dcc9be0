// Numbers and words that float up from units, and the names of those who lie fallen.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "view/battle/hud.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/badges.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_floaters = 200;
constexpr float over_cast_bar = 0.55F;  ///< In cells.

struct Floater {
  std::string text;
  Color color;
  std::string_view font;
  Point place;
  TimeSpan time;
};

bool has_hp_badges(const Rules& rules) {
  const auto has_one = [](const auto& kind) {
    return std::ranges::count(kind.traits.badges, Badge::Replaces::hp, &Badge::replaces) > 0;
  };
  return std::ranges::any_of(rules.unit_types, has_one) ||
         std::ranges::any_of(rules.states, has_one) ||
         std::ranges::any_of(rules.item_types, has_one);
}

class Floaters : public Panel {
 public:
  Floaters(App& app, const Board& board, const Selection& selection, const Hud& hud)
      : app_(app), board_(board), selection_(selection), hud_(hud) {}

  void jumped() override {
    counts_badges_ = has_hp_badges(board_.rules());
    badges_ = read_badges();
    floaters_.clear();
  }

  void hear(const Event& event) override {
    const Skin& skin = app_.skin();
    const Rules& rules = board_.rules();
    const bool badge_changed = follow_badges();
    if (is_machinery(rules, event) || is_unshown(board_.query(), event)) return;
    const auto is_counted = [&](UnitId unit) {
      return !badges_.contains(unit) && shows_hp(board_.query(), unit);
    };
    if (const auto* blow = event.as<events::Damaged>()) {
      if (blow->amount == 0) return add(blow->unit, skin.say("float.blocked"), "dim");
      if (badge_changed && badges_.contains(blow->unit)) return;
      if (!is_counted(blow->unit))
        return add(blow->unit, skin.say("float.hurt"), "damage", "heading");
      add(blow->unit, skin.say("loss", {{"amount", blow->amount}}), "damage", "number");
    } else if (const auto* healed = event.as<events::Healed>()) {
      if (badge_changed && badges_.contains(healed->unit)) return;
      if (!is_counted(healed->unit))
        return add(healed->unit, skin.say("float.healed"), "good", "heading");
      add(healed->unit, skin.say("gain", {{"amount", healed->amount}}), "good", "number");
    } else if (const auto* triggered = event.as<events::Triggered>()) {
      if (is_reaction(board_.query(), *triggered))
        add(triggered->self, name_of(rules.states[triggered->state]), "warning", "strong");
    } else if (const auto* popup = event.as<events::PoppedUp>()) {
      pop_up(*popup);
    } else if (const auto* moved = event.as<events::ItemMoved>()) {
      if (moved->from == moved->to) return;
      const std::string item = name_of(skin, rules, moved->type);
      if (moved->to.unit())
        add(moved->to.unit(), skin.say("float.gets", {{"item", item}}), "accent");
      if (!moved->to) add(moved->from.unit(), skin.say("float.loses", {{"item", item}}), "dim");
    } else if (const auto* own = event.as<events::TeamCast>()) {
      const std::string name =
          own->card ? name_of(skin, rules, own->card) : name_of(rules.abilities[own->ability]);
      add_at(place_or_middle(own->aim) - Point{0, over_cast_bar}, name, skin.color("accent"),
             "heading");
    } else if (const auto* changed = event.as<events::TypeChanged>()) {
      add(changed->unit, name_of(rules.unit_types[changed->to]), "accent", "strong");
    } else if (const auto* entered = event.as<events::StateEntered>()) {
      add(entered->unit, name_of(rules.states[entered->state]), "channel");
    } else if (const auto* cast = event.as<events::CastChanged>()) {
      if (cast->stage == Happening::cast_interrupted && board_.query().alive(cast->unit))
        add(cast->unit, skin.say("float.interrupted"), "warning");
      if (cast->stage == Happening::cast_started && cast->unit != selection_.choosing().unit()) {
        add(cast->unit, name_of(rules.abilities[cast->ability]), "text", "caption", over_cast_bar);
      }
    }
  }

  void update(int /*elapsed_ms*/) override {
    std::erase_if(floaters_,
                  [&](const Floater& old) { return !old.time.running(board_.stage().now()); });
    if (!floaters_.empty()) app_.wake_in(0);
  }

  void draw_over_units(Ui& ui) override {
    name_the_fallen(ui);
    const Millis now = board_.stage().now();
    for (const Floater& floater : floaters_) {
      if (now < floater.time.start || !board_.camera().sees(floater.place)) continue;
      const float share = floater.time.share(now);
      const Point from = board_.camera().to_screen(floater.place - Point{0, 0.2F});
      const TextStyle style{floater.font, floater.color.faded(4 * (1 - share)), Align::centre,
                            true};
      const Rect box = Rect::around(from - Point{0, ui.size("floater.rise") * share},
                                    ui.text_width(floater.text, style) + 4, ui.line_height(style));
      ui.label(box.kept_in(ui.clip()), floater.text, style);
    }
  }

 private:
  std::map<UnitId, int> read_badges() const {
    std::map<UnitId, int> readings;
    if (!counts_badges_) return readings;
    for (const UnitId unit : board_.battle().state().on_board)
      if (const auto badge = hp_badge(board_.query(), unit)) readings[unit] = badge->value;
    return readings;
  }

  /// Floats the change in each badge that replaces hp, and says whether there was any.
  bool follow_badges() {
    const std::map<UnitId, int> before = std::exchange(badges_, read_badges());
    bool changed = false;
    for (const auto& [unit, value] : badges_) {
      const auto old = before.find(unit);
      if (old == before.end() || old->second == value) continue;
      const bool lost = value < old->second;
      add(unit,
          app_.skin().say(lost ? "loss" : "gain", {{"amount", std::abs(value - old->second)}}),
          lost ? "damage" : "good", "number");
      changed = true;
    }
    return changed;
  }

  Point place_or_middle(Cell cell) const {
    const Camera& camera = board_.camera();
    return cell != nowhere ? camera.place(cell) : camera.to_place(hud_.layout().board.centre());
  }

  /// A mark that counts down where its maker fell stands for that unit.
  void name_the_fallen(Ui& ui) const {
    const Query battle = board_.query();
    for (const UnitId unit : battle.state().units.ids()) {
      const Cell cell = battle.unit(unit).cell;
      if (!battle.unit(unit).is_dead() || !battle.rules().grid.contains(cell) ||
          battle.unit_at(cell) || !board_.camera().sees(cell))
        continue;
      const auto stands_for_it = [&](const Holding& mark) {
        return mark.source == unit && battle.turns_left(cell, mark.state) &&
               is_shown(battle, battle.rules().states[mark.state], {});
      };
      if (std::ranges::none_of(battle.state().marks.of(battle.rules().grid.index(cell)),
                               stands_for_it))
        continue;
      const Rect square = board_.camera().square(cell);
      draw_chip(ui, {square.centre().x, square.bottom() - 6},
                {.text = name_of(battle, unit),
                 .color = ui.as_ink(color_of(ui, battle.rules(), battle.unit(unit).team), 0.5F),
                 .font = "key"});
    }
  }

  void pop_up(const events::PoppedUp& popup) {
    const auto& actors = board_.stage().actors();
    add_at(actors.has(popup.unit) ? actors[popup.unit].to : place_or_middle(popup.cell), popup.text,
           parse_color(popup.color).value_or(app_.skin().color("text")), "heading");
  }

  void add(UnitId unit, std::string text, std::string_view color, std::string_view font = "caption",
           float lift = 0) {
    if (!board_.stage().actors().has(unit)) return;
    add_at(board_.stage().actors()[unit].to - Point{0, lift}, std::move(text),
           app_.skin().color(color), font);
  }

  /// One that would cover another on the same cell waits for it to rise.
  void add_at(Point place, std::string text, Color color, std::string_view font) {
    if (floaters_.size() >= most_floaters) return;
    TimeSpan time{board_.stage().now(), static_cast<Millis>(app_.skin().size("floater_ms"))};
    const Millis latest = time.end() + time.takes;
    for (const Floater& other : floaters_) {
      if (other.place == place)
        time.start = std::max(time.start, other.time.start + time.takes * 3 / 10);
    }
    if (time.start < latest) floaters_.push_back({std::move(text), color, font, place, time});
  }

  App& app_;
  const Board& board_;
  const Selection& selection_;
  const Hud& hud_;
  std::vector<Floater> floaters_;
  bool counts_badges_ = false;
  std::map<UnitId, int> badges_;  ///< Those that replace hp, as of the last event.
};

}  // namespace

std::unique_ptr<Panel> make_floaters(App& app, const Board& board, const Selection& selection,
                                     const Hud& hud) {
  return std::make_unique<Floaters>(app, board, selection, hud);
}

}  // namespace gridstep::view
