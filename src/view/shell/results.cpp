// After a battle of a campaign: what happened, what was earned, and where the way leads.
#include <algorithm>

#include "play/campaign/campaign.hpp"
#include "play/match/objectives.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/words.hpp"
#include "view/shell/company.hpp"
#include "view/shell/earnings.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

constexpr float earned_height = 58;
constexpr float headline_height = 52;

/// What one unit earned, or the whole company if there is no unit.
struct Earned {
  UnitId unit;
  Changes changes;
};

CardRows tally(Ui& ui, const Query& before, const Query& after) {
  int beaten = 0;
  int fallen = 0;
  for (const UnitId unit : after.state().units.ids()) {
    const bool is_declared = before.state().units.has(unit);
    const bool was_dead = is_declared && before.unit(unit).is_dead();
    if (was_dead || !after.unit(unit).is_dead() || !after.side_of(unit)) continue;
    if (!on_players_side(after, unit))
      ++beaten;
    else if (can_fight(after, unit) || (is_declared && can_fight(before, unit)))
      ++fallen;
  }
  const auto row = [&](const char* phrase, const char* icon, int count) {
    return CardRow{
        .text = ui.say(phrase), .icon = card_icon(ui, icon), .note = std::to_string(count)};
  };
  return {row("results.rounds", "clock", after.state().round),
          row("results.beaten", "sword", beaten), row("results.fallen", "skull", fallen)};
}

/// Where each change goes, as words are wrapped, from the top left of a room of that width.
std::vector<Rect> wrap_changes(Ui& ui, const Changes& changes, float width) {
  constexpr float gap = 16;
  std::vector<Rect> places;
  Rect next{0, 0, 0, ui.line_height({"small"})};
  for (const Change& change : changes) {
    next.w = std::min(ui.text_width(change.text, {"small"}) + 1, width);
    if (next.x + next.w > width) {
      next.x = 0;
      next.y += next.h;
    }
    places.push_back(next);
    next.x += next.w + gap;
  }
  return places;
}

void draw_changes(Ui& ui, Rect room, const Changes& changes) {
  const std::vector<Rect> places = wrap_changes(ui, changes, room.w);
  const float height = places.back().y + places.back().h;
  const float top = room.y + std::max(0.F, (room.h - height) / 2);
  std::string all;
  for (std::size_t at = 0; at < changes.size(); ++at) {
    const Rect place = places[at];
    append(all, changes[at].text, "\n");
    if (place.y + place.h <= room.h)
      ui.label({room.x + place.x, top + place.y, place.w, place.h}, changes[at].text,
               {"small", ui.color(changes[at].color)});
  }
  if (height > room.h) ui.tooltip(room, all);
}

class Results : public Page {
 public:
  Results(Shell& shell, const Game& game, Journey onward)
      : Page(shell.app),
        shell_(shell),
        opening_(game.opening()),
        finished_(game.battle()),
        onward_(std::move(onward)) {}

  void input(const Input& input) override {
    first_ += static_cast<int>(input.direction().y);
    if (input.pressed("confirm")) shell_.arrive_at(onward_);
    Page::input(input);
  }

  void draw(Ui& ui) override {
    ui.begin_pointer_only();  // Each button has its key, and up and down scroll.
    const Query battle = finished_.query();
    const std::vector<Earned> lines = earned(ui);
    const CardRows objectives =
        objectives_card(ui, battle, battle.rules().first_team, ObjectiveJudge().judge(finished_));
    const CardRows counts = tally(ui, opening_.query(), battle);
    const float side = ui.size("results.side");
    const float height =
        std::max(card_height(ui, side, objectives) + card_height(ui, side, counts) + 12,
                 static_cast<float>(lines.size()) * earned_height);
    Rect room = draw_box(ui, ui.size("page.width"), headline_height + height + ui.size("row") + 22);
    draw_headline(ui, room.cut_top(headline_height, 10));
    draw_buttons(ui, room.cut_bottom(ui.size("row"), 10));
    Rect cards = room.cut_left(side, 16);
    draw_card(ui, cards, objectives);
    draw_card(ui, cards, counts);

    const int count = static_cast<int>(lines.size());
    const int shown = static_cast<int>((room.h + 1) / earned_height);
    ui.scroll_area(room, first_, count - shown);
    ui.scroll_bar(room.cut_right(4, 6), first_, shown, count);
    for (int place = first_; place < std::min(count, first_ + shown); ++place)
      draw_line(ui, room.cut_top(earned_height - 6, 6), lines[place]);
  }

 private:
  void draw_headline(Ui& ui, Rect row) const {
    const Outcome outcome = finished_.state().outcome;
    const TextStyle style{"title", ui.color(outcome == Outcome::won ? "accent" : "bad")};
    row.cut_left(ui.label(row, ui.say("outcome." + std::string(word(outcome))), style), 24);
    const std::string why = say_why_over(finished_);
    ui.paragraph(row.centred(row.w, std::min(row.h, ui.text_height(why, row.w))), why);
  }

  void draw_buttons(Ui& ui, Rect row) {
    ui.button(row.cut_left(ui.size("results.side"), 16), {.label = ui.say("outcome.look"),
                                                          .on_press = [this] { app_.pop(); },
                                                          .icon = "area",
                                                          .action = "cancel"});
    ui.button(row, {.label = ui.say("outcome.continue"),
                    .on_press = [this] { shell_.arrive_at(onward_); },
                    .icon = "play",
                    .action = "confirm",
                    .detail = onward_.stage().name,
                    .primary = true});
  }

  std::vector<Earned> earned(const Ui& ui) const {
    const Earnings earnings{.ui = ui,
                            .carry = onward_.campaign->carry,
                            .before = opening_.query(),
                            .after = finished_.query()};
    std::vector<Earned> lines;
    if (Changes changes = earnings.of_company(); !changes.empty())
      lines.push_back({{}, std::move(changes)});
    for (const UnitId unit : finished_.state().units.ids()) {
      const Unit& now = finished_.state().units[unit];
      const bool is_declared = opening_.state().units.has(unit);
      const bool is_kept = is_declared ? now.is_living() || !earnings.before.unit(unit).is_dead()
                                       : now.is_living() && earnings.carry.roster;
      const bool is_ours =
          is_fighter(earnings.after, unit) || (is_declared && is_fighter(earnings.before, unit));
      if (is_kept && is_ours && !now.is_missing()) lines.push_back({unit, earnings.of_unit(unit)});
    }
    return lines;
  }

  void draw_line(Ui& ui, Rect row, const Earned& line) const {
    const Query battle = finished_.query();
    const bool fell = line.unit && battle.unit(line.unit).is_dead();
    ui.fill(row, ui.color("button").faded(0.5F), ui.size("radius"));
    const Rect frame = row.cut_left(row.h, 10);
    if (line.unit)
      draw_portrait(ui, frame, battle, line.unit, fell);
    else
      ui.icon("store", frame.inset(10));
    ui.label(row.cut_left(row.w * 0.22F, 8),
             line.unit ? name_of(battle, line.unit) : ui.say("roster.heading"), {"strong"});
    draw_changes(ui, row.centred(row.w - 8, row.h), line.changes);
  }

  Shell& shell_;
  Battle opening_;
  Battle finished_;
  Journey onward_;
  int first_ = 0;
};

}  // namespace

ScreenPointer make_results_screen(Shell& shell, const Game& game, Journey onward) {
  return std::make_unique<Results>(shell, game, std::move(onward));
}

}  // namespace gridstep::view
