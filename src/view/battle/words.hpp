#pragma once

#include <string>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "view/battle/players.hpp"
#include "view/kit/ui.hpp"

// The things of a battle, in the words of `ui/text.xml`.
namespace gridstep::view {

/// An id made fit to show: `tall_grass` becomes `Tall grass`.
std::string readable(std::string_view id);
/// The author's name for it, or else its id made readable.
std::string name_of(const Definition& definition);
std::string name_of(const Query& battle, UnitId unit);
std::string name_of(const Skin& skin, const Rules& rules, StatId stat);
std::string name_of(const Skin& skin, const Rules& rules, EmissionId emission);
/// It may be one that this battle has yet to make.
std::string name_of(const Skin& skin, const Query& battle, Entity entity);

/// `Victory` or `Defeat` as it is for the people who play; or who won, if that would be unclear.
std::string say_outcome(const Skin& skin, const Rules& rules, const Players& players,
                        Outcome outcome);
/// `Your turn`, or the team's own name where that would be unclear.
std::string say_turn(const Skin& skin, const Rules& rules, const Players& players, TeamId team);
/// The same, or `Ada's turn` if there is a unit.
std::string say_turn(const Skin& skin, const Query& battle, const Players& players, TeamId team,
                     UnitId unit);
std::string say_turns(const Skin& skin, int turns);
std::string say_duration(const Skin& skin, Duration duration);
std::string say_refusal(const Skin& skin, const Rules& rules, const Verdict& verdict);
std::string say_cost(const Skin& skin, const Rules& rules, StatId stat, int amount);
/// `Range 1–2`, or how else it is aimed.
std::string say_aim(const Skin& skin, const Query& battle, const Command& use);
/// Who has to answer the open question.
std::string say_asked(const Skin& skin, const Query& battle, const Players& players);
/// `2 mana, 1 hp`, or an empty string. An unfinished link costs nothing.
std::string say_costs(const Skin& skin, const Query& battle, const Command& use);
/// `Costs 4 of 9 Mana`, or that it is free.
std::string say_funds(const Skin& skin, const Query& battle, const Command& use);
/// Advice for the device in use, with its keys filled in.
std::string say_prompt(const Ui& ui, const std::string& phrase, std::string_view ability = {});
/// What the author says of each way of winning or losing that has come about.
std::string say_why_over(const Battle& known);
/// `3` or `2–4`.
std::string say_span(const Skin& skin, int low, int high);
/// Never 0% or 100% for what is not certain.
std::string say_odds(const Skin& skin, double odds);
/// `file.xml:12: what went wrong`.
std::string say_fault(const Diagnostic& fault);
/// `file.xml:12`.
std::string say_place(const Rules& rules, Location where);

/// Adds to a list that is set off by commas.
void append(std::string& list, const std::string& item, std::string_view separator = ", ");

}  // namespace gridstep::view
