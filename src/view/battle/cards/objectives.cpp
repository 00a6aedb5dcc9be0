// What the battle asks of the player, and how far they have got.
#include "view/battle/cards/cards.hpp"
#include "view/battle/goals.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

CardRow marked_row(Ui& ui, std::string text, bool done, bool failed) {
  return {.text = std::move(text),
          .color = done     ? "good"
                   : failed ? "bad"
                            : "text",
          .icon = card_icon(ui, done     ? "check"
                                : failed ? "cross"
                                         : "flag")};
}

/// A scenario's goals are the first team's, unless its author wrote it for people on both sides.
bool opposes_the_goals(const Rules& rules, TeamId player) {
  return player && rules.judge == Judge::first &&
         rules.teams[player].side != rules.teams[rules.first_team].side &&
         !terms_of(rules).players[player].is_person;
}

}  // namespace

CardRows objective_rows(Ui& ui, const std::vector<ObjectiveStatus>& objectives) {
  CardRows rows;
  for (const auto& [text, done, failed] : objectives)
    rows.push_back(marked_row(ui, text, done, failed));
  return rows;
}

CardRows objectives_card(Ui& ui, const Query& battle, TeamId player,
                         const std::vector<ObjectiveStatus>& objectives) {
  const Rules& rules = battle.rules();
  CardRows rows{{.text = rules.looks.name.empty() ? ui.say("objectives") : rules.looks.name,
                 .font = "caption",
                 .color = "accent",
                 .tip = battle.fill_in(rules.looks.description)}};
  if (player) add_team_stats(rows, ui, battle, player);
  for (CardRow& row : rows) row.half = false;
  for (const VarId var : rules.vars.ids()) {
    if (!is_shown(battle, var)) continue;
    rows.push_back({.text = name_of(rules.vars[var]),
                    .color = "dim",
                    .icon = icon_of(ui, rules, rules.vars[var], ""),
                    .note = std::to_string(battle.state().vars[var]),
                    .tip = battle.fill_in(rules.vars[var].looks.description)});
  }
  if (opposes_the_goals(rules, player))
    rows.push_back({.text = ui.say("objective.oppose",
                                   {{"team", name_of(ui.skin(), rules, rules.first_team)}}),
                    .color = "dim"});
  for (const TeamId team : rules.teams.ids()) {
    if (rules.judge == Judge::all && rules.teams[team].side && battle.result(team) == Outcome::lost)
      rows.push_back({.text = ui.say("out.team", {{"team", name_of(ui.skin(), rules, team)}}),
                      .color = "dim",
                      .icon = card_icon(ui, "skull")});
  }
  for (CardRow& row : objective_rows(ui, objectives)) rows.push_back(std::move(row));
  if (!rules.objectives.empty()) return rows;

  const TeamId judged = rules.judge == Judge::all && player ? player : rules.first_team;
  const Outcome outcome = battle.result(judged);
  const auto own_of = [&](std::vector<Ending> endings) {
    std::erase_if(endings, [&](const Ending& ending) {
      return ending.team && rules.teams[ending.team].side != rules.teams[judged].side;
    });
    return endings;
  };
  const std::vector<Ending> wins = own_of(rules.wins);
  const auto add_goal = [&](std::string text, bool is_met) {
    rows.push_back(marked_row(ui, std::move(text), outcome == Outcome::won && is_met,
                              outcome == Outcome::lost));
  };
  if (wins.empty()) add_goal(ui.say("objective.rout"), true);
  const std::size_t before_wins = rows.size();
  for (const Ending& win : wins) {
    if (std::string text = say_goal(ui.skin(), battle, win, Outcome::won); !text.empty())
      add_goal(std::move(text), battle.holds(win.condition));
  }
  if (!wins.empty() && rows.size() == before_wins) add_goal(ui.say("objective.win"), true);
  for (const Ending& loss : own_of(rules.losses)) {
    if (std::string text = say_goal(ui.skin(), battle, loss, Outcome::lost); !text.empty())
      rows.push_back({.text = std::move(text), .icon = card_icon(ui, "skull")});
  }
  return rows;
}

}  // namespace gridstep::view
