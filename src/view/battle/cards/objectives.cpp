// What the battle asks of the player, and how far they have got.
#include "view/battle/cards/cards.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// One that only asks for something to be kept up is done when the battle is won.
CardRow objective_row(Ui& ui, const Query& battle, const Objective& objective) {
  const Outcome outcome = battle.state().outcome;
  const bool done = objective.done ? battle.holds(objective.done) : outcome == Outcome::won;
  const bool failed = !done && outcome == Outcome::lost;
  return {.text = objective.text,
          .color = done     ? "good"
                   : failed ? "bad"
                            : "text",
          .icon = card_icon(ui, done     ? "check"
                                : failed ? "cross"
                                         : "flag")};
}

}  // namespace

CardRows objectives_card(Ui& ui, const Query& battle) {
  const Rules& rules = battle.rules();
  CardRows rows{{.text = rules.looks.name.empty() ? ui.say("objectives") : rules.looks.name,
                 .font = "caption",
                 .color = "accent",
                 .tip = rules.looks.description}};
  for (const Objective& objective : rules.objectives) {
    if (battle.holds(objective.shown)) rows.push_back(objective_row(ui, battle, objective));
  }
  if (!rules.objectives.empty()) return rows;

  const auto add = [&](const Ending& ending, const char* phrase, const char* picture) {
    const std::string text = ending.condition ? rules.expressions[ending.condition.index].text : "";
    rows.push_back({.text = ending.description.empty() ? ui.say(phrase, {{"condition", text}})
                                                       : ending.description,
                    .icon = card_icon(ui, picture)});
  };
  if (rules.wins.empty())
    rows.push_back({.text = ui.say("objective.rout"), .icon = card_icon(ui, "flag")});
  for (const Ending& win : rules.wins) add(win, "objective.win", "flag");
  for (const Ending& loss : rules.losses) add(loss, "objective.lose", "skull");
  return rows;
}

}  // namespace gridstep::view
