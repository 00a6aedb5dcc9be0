#pragma once

#include <string>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "io/xml/prose.hpp"
#include "view/battle/players.hpp"
#include "view/kit/ui.hpp"

// The things of a battle, in the words of `ui/text.xml`.
namespace gridstep::view {

/// The author's name for it, or else its id made readable.
std::string name_of(const Definition& definition);
std::string name_of(const Query& battle, UnitId unit);
std::string name_of(const Skin& skin, const Rules& rules, StatId stat);
std::string name_of(const Skin& skin, const Rules& rules, EmissionId emission);
std::string name_of(const Skin& skin, const Rules& rules, TeamId team);
std::string name_of(const Skin& skin, const Rules& rules, ItemTypeId type);
/// It may be one that this battle has yet to make.
std::string name_of(const Skin& skin, const Query& battle, Entity entity);

/// `Victory` or `Defeat` as it is for the people who play; or who won, if that would be unclear.
std::string say_outcome(const Skin& skin, const Rules& rules, const Players& players,
                        Outcome outcome);
/// The same for a battle that is over, however it is judged.
std::string say_outcome(const Skin& skin, const Query& battle, const Players& players);
/// That a team's side is out, while others play on.
std::string say_out(const Skin& skin, const Rules& rules, const Players& players, TeamId team);
/// `Your turn`, or the team's own name where that would be unclear.
std::string say_turn(const Skin& skin, const Rules& rules, const Players& players, TeamId team);
/// The same, or `Ada to move` if there is a unit.
std::string say_turn(const Skin& skin, const Query& battle, const Players& players, TeamId team,
                     UnitId unit);
/// The phrase `kind.turns` or `kind.rounds`, for what is left on such a timer; empty if none is
/// set.
std::string say_time_left(const Skin& skin, const Query& battle, const Timer& like,
                          const std::string& kind = "time");
/// The same, until a cast next does something.
std::string say_time_left(const Skin& skin, const Query& battle, CastId cast,
                          const std::string& kind = "time");
/// The same, until a unit or a team can use an ability again.
std::string say_cooldown(const Skin& skin, const Query& battle, Entity caster, AbilityId ability,
                         const std::string& kind = "time");
/// `12/20 HP`, under the game's own name for hp; empty if that is not shown.
std::string say_hp(const Skin& skin, const Query& battle, UnitId unit, int hp);
/// `Town at 3,2`.
std::string say_cell(const Skin& skin, const Query& battle, Cell cell);
/// The name that an answer to the open question is shown by.
std::string say_offer(const Skin& skin, const Query& battle, const Offer& offer);
std::string say_duration(const Skin& skin, Duration duration);
std::string say_refusal(const Skin& skin, const Rules& rules, const Verdict& verdict);
std::string say_cost(const Skin& skin, const Rules& rules, StatId stat, int amount);
/// `Range 1–2`, or how else it is aimed.
std::string say_aim(const Skin& skin, const Query& battle, const Command& use);
/// The name of the card that it plays, or else of its ability.
std::string say_use(const Query& battle, const Command& use);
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

// Each language has its own way to set whole things side by side.
void add_to_list(const Skin& skin, std::string& list, const std::string& item);
void add_sentence(const Skin& skin, std::string& text, const std::string& sentence);
/// `Poison: Deals 1 each turn.`, or only the name.
std::string say_described(const Skin& skin, const std::string& name,
                          const std::string& description);
/// `Poison ×2`, or only the name.
std::string say_several(const Skin& skin, const std::string& name, long long count);

/// For separators that belong to no language, such as a new line.
void append(std::string& list, const std::string& item, std::string_view separator = ", ");

}  // namespace gridstep::view
