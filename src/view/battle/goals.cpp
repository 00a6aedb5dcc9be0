#include "view/battle/goals.hpp"

#include <optional>
#include <string_view>

#include "core/text.hpp"
#include "play/clauses.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// What stands between the two, or an empty string.
std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  if (text.size() < before.size() + after.size() || !text.starts_with(before) ||
      !text.ends_with(after))
    return {};
  return text.substr(before.size(), text.size() - before.size() - after.size());
}

/// `kind` begins the ids of the phrases.
std::string say_clause(const Skin& skin, const Query& battle, std::string_view clause,
                       const std::string& kind) {
  const Rules& rules = battle.rules();
  const std::string words = spelled_out(clause);
  const auto name = rules.find<UnitNameId>(between(words, "not ", " . alive"));
  if (const UnitId unit(name.index); rules.placements.has(unit))
    return skin.say(kind + ".unit", {{"unit", name_of(battle, unit)}});
  if (const auto team = rules.find<TeamId>(between(words, "count ( ", " ) == 0")))
    return skin.say(kind + ".team", {{"team", name_of(skin, rules, team)}});

  const std::optional<Threshold> threshold = threshold_in(clause);
  const std::optional<int> bound = threshold ? parse_int(threshold->bound) : std::nullopt;
  if (!threshold || !bound || fold(threshold->subject) != threshold->name) return {};
  const long long least = *bound + (threshold->is_strict ? 1LL : 0LL);
  if (const auto var = rules.find<VarId>(threshold->name)) {
    return is_shown(battle, var)
               ? skin.say(kind + ".var", {{"var", name_of(rules.vars[var])}, {"value", least}})
               : "";
  }
  return threshold->name == "round" ? skin.say(kind + ".round", {{"round", least}}) : "";
}

}  // namespace

std::string say_goal(const Skin& skin, const Query& battle, const Ending& ending, Outcome outcome) {
  if (!ending.description.empty() || !ending.condition) return battle.fill_in(ending.description);
  const Rules& rules = battle.rules();
  const bool wins = outcome == Outcome::won;
  // A player must bring about every part of a win, and prevent every way of losing.
  std::string text;
  for (const std::string_view clause :
       clauses_of(rules, rules.expressions[ending.condition.index].text, wins ? "and" : "or")) {
    const std::string part =
        say_clause(skin, battle, clause, wins ? "objective.win" : "objective.lose");
    if (part.empty() && wins) return {};
    add_sentence(skin, text, part);
  }
  return text;
}

}  // namespace gridstep::view
