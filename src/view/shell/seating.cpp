// Who plays a battle: for each team, a person or the computer.
#include <algorithm>
#include <utility>
#include <vector>

#include "view/battle/players.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/host/fresh_seed.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

std::vector<TeamId> teams_with_turns(const Rules& rules) {
  std::vector<TeamId> teams;
  for (const TeamId team : rules.teams.ids())
    if (rules.teams[team].control != Control::none) teams.push_back(team);
  return teams;
}

class Seating : public Page {
 public:
  Seating(App& app, Battle opening, Terms terms, std::function<void(Game)> begin)
      : Page(app),
        opening_(std::move(opening)),
        terms_(std::move(terms)),
        begin_(std::move(begin)),
        teams_(teams_with_turns(opening_.rules())) {}

  void draw(Ui& ui) override {
    constexpr float space = 14;
    const float row = ui.size("row");
    const float note_height = 2 * ui.line_height();
    Rect room =
        draw_frame(ui, ui.size("seating.width"),
                   frame_height + ui.menu_height(teams_.size()) + note_height + row + 2 * space,
                   ui.say("seating.heading", {{"battle", title_of(opening_.rules())}}));
    draw_back_button(ui, room);
    // First, so that the focus starts on it.
    ui.button(room.cut_bottom(row, space), {.label = ui.say("seating.begin"),
                                            .on_press = [this] { begin(); },
                                            .icon = "play",
                                            .primary = true});
    ui.paragraph(room.cut_bottom(note_height, space), ui.say(note()), {"body", ui.color("dim")});
    const float gap = ui.size("gap");
    const float each = (room.h + gap) / static_cast<float>(teams_.size()) - gap;
    for (const TeamId team : teams_) draw_team(ui, room.cut_top(each, gap), team);
  }

 private:
  const char* note() const {
    if (count_people(terms_.players) == 0) return "seating.nobody";
    if (!has_rivals(opening_.rules(), terms_.players)) return "seating.one_side";
    return opening_.query().has_secrets() ? "seating.curtain" : "seating.rivals";
  }

  void draw_team(Ui& ui, Rect row, TeamId team) {
    const Rules& rules = opening_.rules();
    const float width = row.w * 0.28F;
    Rect name = row.cut_left(row.w - 2 * width - ui.size("gap"));
    draw_emblem(ui, rules, team, name.cut_left(30, 6).centre(), 10);
    const std::string text = name_of(ui.skin(), rules, team);
    ui.label(name, text, ui.fitted(text, name.w - 6, {"strong"}));
    for (const bool is_person : {true, false}) {
      const bool is_chosen = terms_.players[team].is_person == is_person;
      ui.button(
          row.cut_left(width, ui.size("gap")),
          {.label = ui.say(is_person ? "seating.person" : "seating.computer"),
           .on_press = [this, team, is_person] { terms_.players[team].is_person = is_person; },
           .icon = is_chosen ? "check" : "",
           .selected = is_chosen});
    }
  }

  void begin() {
    Game game(with_fresh_seed(opening_));
    game.set_terms(terms_);
    app_.pop();
    begin_(std::move(game));
  }

  Battle opening_;
  Terms terms_;
  std::function<void(Game)> begin_;
  std::vector<TeamId> teams_;
};

}  // namespace

bool has_two_teams(const Rules& rules) { return teams_with_turns(rules).size() > 1; }

ScreenPointer make_seating_screen(App& app, Battle opening, Terms terms,
                                  std::function<void(Game)> begin) {
  return std::make_unique<Seating>(app, std::move(opening), std::move(terms), std::move(begin));
}

ScreenPointer make_two_player_screen(Shell& shell, const std::shared_ptr<const Rules>& rules) {
  Terms terms = terms_of(*rules);
  terms.difficulty = shell.app.settings.difficulty;
  // The second person takes the first team that stands against the first, or else an ally.
  const std::vector<TeamId> teams = teams_with_turns(*rules);
  const auto is_rival = [&](TeamId team) {
    return rules->teams[team].side != rules->teams[teams.front()].side;
  };
  const auto rival = std::ranges::find_if(teams, is_rival);
  if (count_people(terms.players) < 2 && teams.size() > 1) {
    terms.players[teams.front()].is_person = true;
    terms.players[rival != teams.end() ? *rival : teams[1]].is_person = true;
  }
  return make_seating_screen(shell.app, Battle(rules), std::move(terms), [&shell](Game game) {
    shell.app.set_opened_by_author(false);
    shell.begin_run();
    shell.app.push(make_play_screen(shell, std::move(game)));
  });
}

}  // namespace gridstep::view
