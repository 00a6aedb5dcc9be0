// Dead ends are found by trial: some units are struck down as early as the rules let play go on,
// and each battle that could follow is opened without them.
#include "tools/lint/campaign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "play/campaign/campaign.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep {
namespace {

using UnitIds = std::set<std::string>;

UnitIds fallen_in(const Progress& progress) {
  UnitIds ids;
  for (const auto& [id, veteran] : progress.units)
    if (veteran.fallen) ids.insert(id);
  return ids;
}

Progress with_none_fallen(Progress progress) {
  for (auto& entry : progress.units) entry.second.fallen = false;
  return progress;
}

/// The battle when it first waits for a choice that could change its outcome.
std::optional<Battle> open_for_trial(const Journey& journey) {
  Result<Battle> battle = open_battle(journey);
  if (!battle) return std::nullopt;
  battle->settle();
  if (battle->state().deploying) battle->apply(Command::end());
  return std::move(*battle);
}

/// Gives the first answer to each question. Says whether they came to an end.
bool pass_questions(Battle& battle) {
  constexpr int most_answers = 100;  // A shop may ask for ever.
  std::vector<Command> answers;
  for (int given = 0; given < most_answers && battle.query().question(); ++given) {
    battle.query().list_commands(answers);
    battle.apply(battle.query().question().optional ? Command::choose() : answers.front());
  }
  return !battle.query().question();
}

/// The battle once a unit has died, and every trigger has heard of it.
Battle with_death_of(Battle battle, UnitId unit) {
  BattleEditor(battle).queue_deadly_blow(unit);
  battle.settle();
  return battle;
}

UnitIds named_in(std::string_view expression, const UnitIds& ids) {
  UnitIds named;
  for (const std::string_view word : split_words(expression, ".,:()+-*/%<>=!"))
    if (ids.contains(fold(word))) named.insert(fold(word));
  return named;
}

class DeadEndSearch {
 public:
  explicit DeadEndSearch(std::shared_ptr<const Campaign> campaign)
      : campaign_(std::move(campaign)) {}

  /// Follows every way through the campaign on which these units fall.
  void try_losing(const UnitIds& doomed) {
    arrivals_.clear();
    arrive(campaign_->first, begin_campaign(*campaign_));
    // Each fight may add arrivals.
    std::size_t next = 0;
    while (next < arrivals_.size()) fight(Arrival(arrivals_[next++]), doomed);
  }

  Diagnostics warnings() const {
    Diagnostics found;
    for (const Arrival& dead_end : dead_ends_) {
      const auto makes_it_needless = [&](const Arrival& other) {
        return other != dead_end && other.first == dead_end.first &&
               std::ranges::includes(dead_end.second, other.second);
      };
      if (std::ranges::any_of(dead_ends_, makes_it_needless)) continue;
      const auto& [place, ids] = dead_end;
      const Campaign::Stage& stage = campaign_->stages[place];
      found.push_back(
          {.file = campaign_->file.string(),
           .line = stage.line,
           .message = fmt::format(
               "a dead end: '{}' can fall in an earlier battle, and then '{}' is lost before its "
               "first command; make that death lose the earlier battle, add a <next> for it, or "
               "use fallen=\"return\"",
               fmt::join(ids, "' and '"), stage.id),
           .warning = true});
    }
    return found;
  }

 private:
  using Arrival = std::pair<std::size_t, UnitIds>;  ///< A stage, and who has fallen before it.

  struct TrialOpening {
    Progress progress;
    std::optional<Battle> battle;
  };

  void arrive(std::size_t place, Progress progress) {
    // Many branches could part the doomed in more ways than could be tried.
    const std::size_t most_arrivals = 8 * campaign_->stages.size();
    const Arrival arrival(place, fallen_in(progress));
    if (campaign_->stages[place].is_ending() || arrivals_.size() >= most_arrivals ||
        std::ranges::count(arrivals_, arrival) > 0)
      return;
    arrivals_.push_back(arrival);
    progress.stage = campaign_->stages[place].id;
    for (const Campaign::Alternative& option : campaign_->stages[place].options)
      arrive(option.to, progress_after(*campaign_, progress, option));
    if (campaign_->stages[place].rules && !openings_.contains(arrival))
      openings_.emplace(arrival, TrialOpening{progress, open_for_trial({campaign_, progress})});
  }

  void fight(const Arrival& arrival, const UnitIds& doomed) {
    if (campaign_->stages[arrival.first].is_choice()) return;
    const auto& [progress, opening] = openings_.at(arrival);
    if (!opening) return;
    if (opening->over()) {
      if (go_on(progress, *opening)) return;
      const std::optional<Battle> whole = open_for_trial({campaign_, with_none_fallen(progress)});
      if (whole && !whole->over()) dead_ends_.insert(arrival);
      return;
    }
    Battle battle = *opening;
    if (!pass_questions(battle)) return;
    // They may also live through this battle, to fall in one that only the living come to.
    go_on_somehow(progress, battle, doomed);
    for (const std::string& id : doomed) {
      const UnitId unit = battle.query().named(id);
      if (battle.over() || !on_players_side(battle.query(), unit) || !battle.query().alive(unit))
        continue;
      Battle bereaved = with_death_of(battle, unit);
      if (!pass_questions(bereaved)) continue;
      if (bereaved.over())
        go_on(progress, bereaved);
      else
        battle = std::move(bereaved);
    }
    go_on_somehow(progress, battle, doomed);
  }

  /// Says whether a finished battle leads anywhere.
  bool go_on(const Progress& progress, const Battle& battle) {
    const Result<std::optional<Progress>> next = progress_after(*campaign_, progress, battle);
    if (!next || !*next) return false;
    arrive(place_of(*campaign_, (*next)->stage), **next);
    return true;
  }

  /// The rest of the battle may go any way, so only a branch that names the doomed is judged.
  void go_on_somehow(const Progress& progress, Battle battle, const UnitIds& doomed) {
    BattleEditor(battle).set_outcome(Outcome::won);
    Progress next = progress;
    carry_out(*campaign_, battle.query(), next);
    for (const Campaign::Branch& branch : find_stage(*campaign_, progress.stage)->branches) {
      if (named_in(branch.condition, doomed).empty()) {
        arrive(branch.to, next);
      } else if (const Result<bool> holds = branch_holds(*campaign_, branch, battle);
                 holds && *holds) {
        return arrive(branch.to, next);
      }
    }
  }

  std::shared_ptr<const Campaign> campaign_;
  std::vector<Arrival> arrivals_;
  std::map<Arrival, TrialOpening> openings_;
  std::set<Arrival> dead_ends_;
};

UnitIds players_units(const Rules& rules) {
  UnitIds ids;
  for (const Placement& unit : rules.placements)
    if (rules.teams[unit.team].side == rules.judged_side) ids.insert(fold(unit.id));
  return ids;
}

}  // namespace

Diagnostics find_dead_ends(const std::shared_ptr<const Campaign>& campaign) {
  if (campaign->carry.fallen_return) return {};
  // Each unit alone, all of one battle's units, and those that one <lose> names.
  std::set<UnitIds> groups;
  for (const Campaign::Stage& stage : campaign->stages) {
    if (!stage.rules) continue;
    const UnitIds company = players_units(*stage.rules);
    groups.insert(company);
    for (const std::string& id : company) groups.insert({id});
    for (const Ending& loss : stage.rules->losses)
      if (loss.condition)
        groups.insert(named_in(stage.rules->expressions[loss.condition.index].text, company));
  }
  DeadEndSearch search(campaign);
  for (const UnitIds& doomed : groups) search.try_losing(doomed);
  return search.warnings();
}

Diagnostics find_lacking_types(const Campaign& campaign) {
  Diagnostics found;
  std::set<std::string> unit_types;
  std::set<std::string> item_types;
  for (const Campaign::Stage& stage : campaign.stages) {
    if (!stage.rules) continue;
    const Rules& rules = *stage.rules;
    const auto warn_unless_defined = [&](IdKind kind, const std::string& id, const char* result) {
      if (rules.names(kind).find(id) < 0)
        found.push_back(
            {.file = campaign.file.string(),
             .line = stage.line,
             .message = fmt::format("'{}' does not define '{}', so such {}", stage.id, id, result),
             .warning = true});
    };
    if (campaign.carry.roster && rules.deployment)
      for (const std::string& id : unit_types)
        warn_unless_defined(IdKind::unit_type, id, "a unit of the roster sits it out");
    if (campaign.carry.items)
      for (const std::string& id : item_types)
        warn_unless_defined(IdKind::item_type, id, "an item is put away until a later battle");

    for (const ItemTypeId item : rules.teams[rules.first_team].items)
      item_types.insert(fold(rules.name(item)));
    for (const Placement& unit : rules.placements) {
      if (rules.teams[unit.team].side != rules.judged_side) continue;
      unit_types.insert(fold(rules.name(unit.type)));
      for (const auto* items : {&unit.items, &rules.unit_types[unit.type].items})
        for (const ItemTypeId item : *items) item_types.insert(fold(rules.name(item)));
    }
  }
  return found;
}

}  // namespace gridstep
