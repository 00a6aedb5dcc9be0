// The abilities and options of the shipped games that `search` never uses, playing every side.
#include <fmt/format.h>

#include <set>

#include "gridstep/model/event.hpp"
#include "platform/tasks.hpp"
#include "strength/ladder.hpp"

namespace gridstep::ladder {
namespace {

/// Each holds names such as `ability heal` and `option tank`.
struct Usage {
  std::set<std::string> at_hand;  ///< Some unit or team had it, or some question showed it.
  std::set<std::string> used;
};

std::string label(const Rules& rules, AbilityId id) { return "ability " + rules.name(id); }
std::string label(const Rules& rules, OptionId id) { return "option " + rules.name(id); }

void note_at_hand(const Query& battle, Usage& usage) {
  const auto note_abilities = [&](Entity caster) {
    for (const AbilityId ability : battle.abilities_of(caster))
      usage.at_hand.insert(label(battle.rules(), ability));
  };
  note_abilities(battle.deciding_team());
  for (const UnitId unit : battle.state().on_board)
    if (battle.may_act(unit)) note_abilities(unit);
  for (const Offer& offer : battle.question().offers)
    if (offer.choice.option) usage.at_hand.insert(label(battle.rules(), offer.choice.option));
}

void note_used(const Rules& rules, const Event& event, Usage& usage) {
  if (const auto* cast = event.as<events::CastChanged>())
    usage.used.insert(label(rules, cast->ability));
  if (const auto* cast = event.as<events::TeamCast>())
    usage.used.insert(label(rules, cast->ability));
  if (const auto* answer = event.as<events::Answered>(); answer != nullptr && answer->choice.option)
    usage.used.insert(label(rules, answer->choice.option));
}

Usage usage_in(Battle battle) {
  Usage usage;
  while (!battle.over())
    for (const Command& command : plan_phase(battle, "search")) {
      note_at_hand(battle.query(), usage);
      Events events;
      battle.apply(command, {.events = &events, .reasons = false});
      for (const Event& event : events) note_used(battle.rules(), event, usage);
    }
  return usage;
}

}  // namespace

void measure_unused(const Request& request) {
  const int battles = request.seeds.value_or(20);
  std::vector<std::string> each;
  for (const std::string& game : request.games) {
    const std::shared_ptr<const Rules> rules = shipped_game(game);
    std::vector<Usage> usages(battles);
    parallel_for(battles, worker_count(),
                 [&](int, std::int64_t at) { usages[at] = usage_in(opened(rules, 1 + at)); });
    Usage all;
    for (Usage& usage : usages) {
      all.at_hand.merge(usage.at_hand);
      all.used.merge(usage.used);
    }
    std::vector<std::string> passed_over, out_of_reach;
    const auto sort_out = [&](auto id) {
      const std::string name = label(*rules, id);
      if (!all.used.contains(name))
        (all.at_hand.contains(name) ? passed_over : out_of_reach).push_back(name);
    };
    for (const AbilityId ability : rules->abilities.ids()) sort_out(ability);
    for (const std::string_view option : rules->names(IdKind::option).all())
      sort_out(rules->find<OptionId>(option));
    fmt::print(stderr, "{}: never used: {}\n{}: never at hand: {}\n", game,
               fmt::join(passed_over, ", "), game, fmt::join(out_of_reach, ", "));
    if (!passed_over.empty())
      each.push_back(fmt::format("{}: {}", game, fmt::join(passed_over, ", ")));
  }
  row(fmt::format("abilities and options that `search` has and never uses in {} battles", battles),
      "none", each.empty() ? "none" : fmt::to_string(fmt::join(each, "; ")), each.empty());
}

}  // namespace gridstep::ladder
