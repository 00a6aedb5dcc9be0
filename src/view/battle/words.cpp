#include "view/battle/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace gridstep::view {

std::string readable(std::string_view id) {
  std::string text(id);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '_' || c == '.'; }, ' ');
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

std::string name_of(const Definition& definition) {
  const std::string& name = definition.looks.name;
  return name.empty() || name == definition.id ? readable(definition.id) : name;
}

std::string name_of(const Query& battle, UnitId unit) {
  const std::string name = battle.looks_of(unit).name;
  return is_id(name) && name == fold(name) ? readable(name) : name;
}

std::string name_of(const Skin& skin, const Rules& rules, StatId stat) {
  const std::string phrase = "stat." + fold(rules.name(stat));
  return skin.has_phrase(phrase) ? skin.say(phrase) : readable(rules.name(stat));
}

std::string say_turn(const Skin& skin, const Rules& rules, TeamId team) {
  const Team& own = rules.teams[team];
  const auto alike = std::count_if(rules.teams.begin(), rules.teams.end(),
                                   [&](const Team& other) { return other.control == own.control; });
  if (own.control == Control::human && alike == 1) return skin.say("turn.yours");
  if (own.looks.name == "enemy") return skin.say("turn.enemy");
  return skin.say("turn.team", {{"team", name_of(own)}});
}

std::string say_turns(const Skin& skin, int turns) {
  return skin.say(turns == 1 ? "time.turn" : "time.turns", {{"count", turns}});
}

std::string say_duration(const Skin& skin, Duration duration) {
  if (duration.unit == Duration::Unit::turns) return say_turns(skin, duration.count);
  return skin.say("time.seconds", {{"count", fmt::format("{:g}", duration.count / 1000.0)}});
}

std::string say_refusal(const Skin& skin, const Rules& rules, const Verdict& verdict) {
  std::string phrase = "refusal." + std::string(word(verdict.refusal));
  std::replace(phrase.begin(), phrase.end(), '-', '_');
  if (!skin.has_phrase(phrase)) return to_string(verdict);
  std::string detail = verdict.detail;
  if (const auto stat = rules.find<StatId>(detail); stat && verdict.refusal == Refusal::too_dear) {
    detail = name_of(skin, rules, stat);
  }
  if (const auto state = rules.find<StateId>(detail); state && verdict.refusal == Refusal::banned) {
    detail = name_of(rules.states[state]);
  }
  return skin.say(phrase, {{"detail", detail}});
}

std::string say_costs(const Skin& skin, const Query& battle, Command use) {
  std::erase_if(use.recipe, [](SpellLink link) { return !link.element; });
  std::string list;
  for (const auto& [stat, amount] : battle.costs(use)) {
    if (amount == 0) continue;
    append(list,
           skin.say("cost", {{"amount", amount}, {"stat", name_of(skin, battle.rules(), stat)}}));
  }
  return list;
}

std::string say_span(const Skin& skin, int low, int high) {
  return low == high ? std::to_string(low) : skin.say("span", {{"low", low}, {"high", high}});
}

std::string say_odds(const Skin& skin, double odds) {
  const bool certain = odds <= 0 || odds >= 1 - 1e-9;
  const long percent = std::lround(odds * 100);
  return skin.say("percent", {{"count", certain ? percent : std::clamp(percent, 1L, 99L)}});
}

std::string say_place(const Rules& rules, Location where) {
  if (where.line == 0) return {};
  const std::filesystem::path path = rules.sources[where.source].path;
  return fmt::format("{}:{}", path.filename().string(), where.line);
}

void append(std::string& list, const std::string& item, std::string_view separator) {
  if (!list.empty() && !item.empty()) list += separator;
  list += item;
}

}  // namespace gridstep::view
