#include "view/battle/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "io/xml/prose.hpp"
#include "sim/fog/memory.hpp"
#include "sim/timers.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/relevance.hpp"

namespace gridstep::view {
namespace {

/// That an item wears out by one use goes without saying.
std::vector<Payment> costs_so_far(const Query& battle, Command use) {
  std::erase_if(use.recipe, [](SpellLink link) { return !link.element; });
  std::vector<Payment> costs = battle.payments(use);
  std::erase_if(costs, [&](const Payment& cost) {
    const bool wear =
        cost.payer.item() && cost.stat == battle.rules().uses_stat && cost.amount == 1;
    return cost.amount == 0 || wear ||
           !battle.holds(battle.rules().stats[cost.stat].shown, scope_of(battle, use.caster()));
  });
  return costs;
}

/// A name as the rules give it, which is the id where the author gave none.
std::string shown_name(const std::string& name) {
  return is_id(name) && name == fold(name) ? readable(name) : name;
}

std::string say_timer(const Skin& skin, const Query& battle, const Timer* timer,
                      const std::string& kind) {
  if (timer == nullptr) return {};
  const bool opens_round = timer->due.round > 0 && timer->due.phase == 0;
  const bool in_rounds = !timer->counts && (battle.rules().turns || opens_round);
  return skin.say(kind + (in_rounds ? ".rounds" : ".turns"),
                  {{"count", turns_until(battle.state(), *timer)}});
}

void join_by(const Skin& skin, const char* phrase, std::string& first, const std::string& next) {
  if (next.empty()) return;
  first = first.empty() ? next : skin.say(phrase, {{"first", first}, {"next", next}});
}

}  // namespace

std::string name_of(const Definition& definition) {
  const std::string& name = definition.looks.name;
  return name.empty() || name == definition.id ? readable(definition.id) : name;
}

std::string name_of(const Query& battle, UnitId unit) {
  return shown_name(battle.looks_of(unit).name);
}

std::string name_of(const Skin& skin, const Rules& rules, StatId stat) {
  const std::string& given = rules.stats[stat].looks.name;
  if (!given.empty() && given != rules.name(stat)) return given;
  const std::string phrase = "stat." + fold(rules.name(stat));
  return skin.has_phrase(phrase) ? skin.say(phrase) : readable(rules.name(stat));
}

std::string name_of(const Skin& skin, const Rules& rules, EmissionId emission) {
  const Definition& definition = rules.emissions[emission];
  const std::string phrase = "emission." + fold(definition.id);
  const bool named = !definition.looks.name.empty() && definition.looks.name != definition.id;
  return !named && skin.has_phrase(phrase) ? skin.say(phrase) : name_of(definition);
}

std::string name_of(const Skin& skin, const Rules& rules, TeamId team) {
  // A skin may have its own words for these, which a translation of the rules knows nothing of.
  const bool is_usual = rules.untranslated && rules.teams[team].where.line == 0;
  const std::string name = name_of((is_usual ? *rules.untranslated : rules).teams[team]);
  if (name == "Player") return skin.say("team.player");
  return name == "Enemy" ? skin.say("team.enemy") : name;
}

std::string name_of(const Skin& skin, const Rules& rules, ItemTypeId type) {
  return type == rules.unknown_item ? skin.say("card.unknown") : name_of(rules.item_types[type]);
}

std::string name_of(const Skin& skin, const Query& battle, Entity entity) {
  const State& state = battle.state();
  if (state.units.has(entity.unit()) && battle.unit(entity.unit()).away != Away::unseen)
    return name_of(battle, entity.unit());
  if (state.items.has(entity.item()))
    return name_of(skin, battle.rules(), battle.item(entity.item()).type);
  if (entity.team()) return name_of(skin, battle.rules(), entity.team());
  return entity.cell() != nowhere ? to_string(entity.cell()) : skin.say("somebody");
}

std::string say_outcome(const Skin& skin, const Rules& rules, const Players& players,
                        Outcome outcome) {
  const bool is_clear = count_people(players) > 0 && !has_rivals(rules, players);
  if (is_clear || outcome == Outcome::draw)
    return skin.say("outcome." + std::string(word(outcome_for_people(rules, players, outcome))));
  const TeamId rival = person_against(rules, players);
  // Among three sides, the rules do not say which of the other two has won.
  if (outcome == Outcome::lost && rival && rules.sides.size() == 2)
    return skin.say("outcome.winner", {{"team", name_of(skin, rules, rival)}});
  return skin.say(outcome == Outcome::won ? "outcome.winner" : "outcome.loser",
                  {{"team", name_of(skin, rules, rules.first_team)}});
}

std::string say_outcome(const Skin& skin, const Query& battle, const Players& players) {
  const Rules& rules = battle.rules();
  if (rules.judge == Judge::first) return say_outcome(skin, rules, players, battle.state().outcome);
  if (count_people(players) > 0 && !has_rivals(rules, players))
    return skin.say("outcome." + std::string(word(outcome_for_people(battle, players))));
  std::string winners;
  for (const TeamId team : rules.teams.ids())
    if (rules.teams[team].side && battle.result(team) == Outcome::won)
      add_to_list(skin, winners, name_of(skin, rules, team));
  return winners.empty() ? skin.say("outcome.draw")
                         : skin.say("outcome.winner", {{"team", winners}});
}

std::string say_out(const Skin& skin, const Rules& rules, const Players& players, TeamId team) {
  const TeamId person = person_on(rules, players, rules.teams[team].side);
  if (person && !has_rivals(rules, players)) return skin.say("out.yours");
  return skin.say("out.team", {{"team", name_of(skin, rules, team)}});
}

std::string say_turn(const Skin& skin, const Rules& rules, const Players& players, TeamId team) {
  const std::string name = name_of(skin, rules, team);
  const bool is_person = players[team].is_person;
  if (is_person && count_people(players) == 1) return skin.say("turn.yours");
  if (!is_person && name == skin.say("team.enemy")) return skin.say("turn.enemy");
  return skin.say("turn.team", {{"team", name}});
}

std::string say_turn(const Skin& skin, const Query& battle, const Players& players, TeamId team,
                     UnitId unit) {
  if (!unit || battle.unit(unit).is_missing()) return say_turn(skin, battle.rules(), players, team);
  return skin.say("turn.unit", {{"unit", name_of(battle, unit)}});
}

std::string say_time_left(const Skin& skin, const Query& battle, const Timer& like,
                          const std::string& kind) {
  return say_timer(skin, battle, find_timer(battle.state(), like), kind);
}

std::string say_time_left(const Skin& skin, const Query& battle, CastId cast,
                          const std::string& kind) {
  return say_timer(skin, battle, find_timer(battle.state(), cast), kind);
}

std::string say_cooldown(const Skin& skin, const Query& battle, Entity caster, AbilityId ability,
                         const std::string& kind) {
  const int left = battle.cooldown(caster, ability);
  // The timer that counts may be that of another ability in its group.
  const TagId group = battle.rules().abilities[ability].cooldown_group;
  for (const AbilityId other : battle.rules().abilities.ids()) {
    if (other != ability && !(group && battle.rules().abilities[other].cooldown_group == group))
      continue;
    const Timer* const timer = find_timer(battle.state(), cooldown_timer(caster, other));
    if (timer != nullptr && turns_until(battle.state(), *timer) >= left)
      return say_timer(skin, battle, timer, kind);
  }
  return {};
}

std::string say_hp(const Skin& skin, const Query& battle, UnitId unit, int hp) {
  if (!shows_hp(battle, unit)) return {};
  return skin.say("unit.hp", {{"value", hp},
                              {"most", battle.stat(unit, stats::max_hp)},
                              {"stat", name_of(skin, battle.rules(), stats::hp)}});
}

std::string say_cell(const Skin& skin, const Query& battle, Cell cell) {
  return skin.say("cell.named",
                  {{"terrain", name_of(battle.terrain(cell))}, {"cell", to_string(cell)}});
}

std::string say_offer(const Skin& skin, const Query& battle, const Offer& offer) {
  if (!offer.choice.option) return name_of(skin, battle, offer.choice.picked);
  const std::string name = battle.offer_text(offer);
  return name == battle.rules().name(offer.choice.option) ? readable(name) : name;
}

std::string say_duration(const Skin& skin, Duration duration) {
  if (duration.formula >= 0) return skin.say("time.varies");
  if (duration.unit != Duration::Unit::millis)
    return skin.say(duration.unit == Duration::Unit::turns ? "time.turns" : "time.rounds",
                    {{"count", duration.count}});
  return skin.say("time.seconds", {{"count", fmt::format("{:g}", duration.count / 1000.0)}});
}

std::string say_refusal(const Skin& skin, const Rules& rules, const Verdict& verdict) {
  std::string phrase = "refusal." + std::string(word(verdict.refusal));
  std::replace(phrase.begin(), phrase.end(), '-', '_');
  if (verdict.lacking) {
    return skin.say(verdict.refusal == Refusal::too_dear ? phrase : "refusal.requirement.stat",
                    {{"amount", verdict.price}, {"stat", name_of(skin, rules, verdict.lacking)}});
  }
  std::string detail = verdict.detail;
  const auto is_blamed = [&](const StepRule& rule) {
    return !detail.empty() && rule.name == detail;
  };
  if (verdict.refusal == Refusal::step_rule && std::ranges::none_of(rules.step_rules, is_blamed))
    phrase += ".unnamed";
  // "Prevented by Knight" would read as if another unit were in the way.
  const auto is_named = [&](const UnitType& type) {
    return type.id == detail || type.looks.name == detail;
  };
  if (verdict.refusal == Refusal::banned) {
    if (std::ranges::any_of(rules.unit_types, is_named)) phrase += ".own";
    detail = shown_name(detail);
  }
  if (verdict.refusal == Refusal::fault) {
    const std::filesystem::path file = rules.sources[verdict.where.source].path;
    detail.replace(0, file.string().size(), file.filename().string());
  }
  return skin.say(phrase, {{"detail", detail}});
}

std::string say_cost(const Skin& skin, const Rules& rules, StatId stat, int amount) {
  return skin.say("cost", {{"amount", amount}, {"stat", name_of(skin, rules, stat)}});
}

std::string say_aim(const Skin& skin, const Query& battle, const Command& use) {
  const Ability& ability = battle.rules().abilities[use.ability];
  if (ability.charge) return skin.say("offer.hold");
  if (ability.aim == Aim::direction) return skin.say("offer.direction");
  if (ability.aim == Aim::self || use.team) return {};
  const Range range = battle.range(use);
  const int low = range.low == 0 ? range.high : range.low;
  return skin.say("offer.range", {{"range", say_span(skin, low, range.high)}});
}

std::string say_use(const Query& battle, const Command& use) {
  const ItemId lender = battle.lender(use);
  if (is_card(battle, lender)) return name_of(battle.item_type(lender));
  return name_of(battle.rules().abilities[use.ability]);
}

std::string say_asked(const Skin& skin, const Query& battle, const Players& players) {
  const Question& question = battle.question();
  const std::string team = name_of(skin, battle.rules(), battle.deciding_team());
  const bool alone = count_people(players) == 1;
  if (!question.unit)
    return alone ? skin.say("question.you") : skin.say("question.team", {{"team", team}});
  return skin.say(alone ? "question.asked" : "question.asked_of_team",
                  {{"unit", name_of(battle, question.unit)}, {"team", team}});
}

std::string say_costs(const Skin& skin, const Query& battle, const Command& use) {
  std::string list;
  for (const Payment& cost : costs_so_far(battle, use))
    add_to_list(skin, list, say_cost(skin, battle.rules(), cost.stat, cost.amount));
  return list;
}

std::string say_funds(const Skin& skin, const Query& battle, const Command& use) {
  std::string list;
  for (const auto& [payer, stat, amount] : costs_so_far(battle, use)) {
    add_to_list(skin, list,
                skin.say("cost.of", {{"amount", amount},
                                     {"have", battle.stat_of(payer, stat)},
                                     {"stat", name_of(skin, battle.rules(), stat)}}));
  }
  return list.empty() ? skin.say("cost.none") : skin.say("cost.all", {{"costs", list}});
}

std::string say_prompt(const Ui& ui, const std::string& phrase, std::string_view ability) {
  std::string own = phrase + (ui.device() == Device::mouse ? ".mouse" : ".keys");
  if (ui.touched() && ui.skin().has_phrase(phrase + ".touch")) own = phrase + ".touch";
  return ui.say(
      ui.skin().has_phrase(own) ? own : phrase,
      {{"confirm", ui.key_for("confirm")},
       {"cancel", ui.key_for("cancel")},
       {"next", ui.key_for("next")},
       {"next_action", ui.key_for("next_action")},
       {"next_item", ui.key_for(ui.device() == Device::gamepad ? "next_action" : "next_item")},
       {"end_turn", ui.key_for("end_turn")},
       {"bench", ui.key_for("next_action")},
       {"ability", ability}});
}

std::string say_span(const Skin& skin, int low, int high) {
  return low == high ? std::to_string(low) : skin.say("span", {{"low", low}, {"high", high}});
}

std::string say_odds(const Skin& skin, double odds) {
  const bool certain = odds <= 0 || odds >= 1 - 1e-9;
  const long percent = std::lround(odds * 100);
  return skin.say("percent", {{"count", certain ? percent : std::clamp(percent, 1L, 99L)}});
}

std::string say_why_over(const Battle& known) {
  const Rules& rules = known.rules();
  // To the rules, a unit that is out of sight would count as gone.
  const Memory memory(known);
  const auto holds = [&](Condition condition) {
    try {
      return !condition || memory.holds(rules.expressions[condition.index]).value_or(false);
    } catch (const Fault&) {
      return false;
    }
  };
  std::string text;
  const auto tell = [&](const std::vector<Ending>& endings, bool of_winners) {
    for (const Ending& ending : endings) {
      const TeamId team = ending.team ? ending.team : rules.first_team;
      if ((known.query().result(team) == Outcome::won) == of_winners && holds(ending.condition))
        append(text, memory.fill_in(ending.description), "\n");
    }
  };
  tell(rules.wins, true);
  tell(rules.losses, false);
  return text;
}

std::string say_fault(const Diagnostic& fault) {
  const std::string file = std::filesystem::path(fault.file).filename().generic_string();
  return fault.line > 0 ? fmt::format("{}:{}: {}", file, fault.line, fault.message) : fault.message;
}

std::string say_place(const Rules& rules, Location where) {
  if (where.line == 0) return {};
  const std::filesystem::path path = rules.sources[where.source].path;
  return fmt::format("{}:{}", path.filename().string(), where.line);
}

void add_to_list(const Skin& skin, std::string& list, const std::string& item) {
  join_by(skin, "join.list", list, item);
}

void add_sentence(const Skin& skin, std::string& text, const std::string& sentence) {
  join_by(skin, "join.sentences", text, sentence);
}

std::string say_described(const Skin& skin, const std::string& name,
                          const std::string& description) {
  if (description.empty()) return name;
  return skin.say("join.described", {{"name", name}, {"description", description}});
}

std::string say_several(const Skin& skin, const std::string& name, long long count) {
  return count > 1 ? skin.say("join.several", {{"name", name}, {"count", count}}) : name;
}

void append(std::string& list, const std::string& item, std::string_view separator) {
  if (!list.empty() && !item.empty()) list += separator;
  list += item;
}

}  // namespace gridstep::view
