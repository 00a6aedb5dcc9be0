#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/balance/run.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

using ai::Figures;
using Json = nlohmann::ordered_json;
using Kinds = std::initializer_list<Figures::Kind>;

constexpr int format = 1;
constexpr std::size_t largest_file = std::size_t{256} << 20U;
const Kinds unit_kinds = {Figures::present,      Figures::uses,    Figures::damage_dealt,
                          Figures::damage_taken, Figures::healing, Figures::kills,
                          Figures::deaths};
const Kinds ability_kinds = {Figures::uses, Figures::damage_dealt, Figures::healing,
                             Figures::kills};
const Kinds cell_kinds = {Figures::present, Figures::damage_taken, Figures::deaths};

/// Runs can be merged only if they were of the same files.
std::string fingerprint(const BalanceRun& run) {
  std::string text;
  for (const Campaign::Stage& stage : run.campaign->stages)
    for (std::size_t at = 0; stage.rules && at < stage.rules->sources.size(); ++at)
      text += stage.rules->sources[at].text;
  if (!run.is_scenario)
    if (const Result<std::string> own = read_file(run.campaign->file)) text += *own;
  return hash_digits(hash_text(text));
}

Json with(Json row, const Figures& figures, Kinds kinds) {
  for (const Figures::Kind kind : kinds) row[std::string(Figures::names[kind])] = figures[kind];
  return row;
}

std::int64_t whole(const Json& value, std::int64_t most = std::int64_t{1} << 52U) {
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > static_cast<std::uint64_t>(most))
    throw std::invalid_argument("a count is out of range");
  return value.get<std::int64_t>();
}

/// A run that does not say is taken to have been left to chance.
std::int64_t without_chance_in(const Json& json, std::int64_t most) {
  return json.contains("without_chance") ? whole(json.at("without_chance"), most) : 0;
}

Figures figures_in(const Json& row, Kinds kinds) {
  Figures figures;
  for (const Figures::Kind kind : kinds)
    figures[kind] = whole(row.at(std::string(Figures::names[kind])));
  return figures;
}

template <class Key>
Key known(const Rules& rules, const std::string& name) {
  const Key id = rules.find<Key>(name);
  if (!id) throw std::invalid_argument("the scenario has no '" + shorten(name, 60) + "'");
  return id;
}

std::int32_t small(const Json& value) {
  if (!value.is_number_integer() || value != value.get<std::int32_t>())
    throw std::invalid_argument("a value is out of range");
  return value.get<std::int32_t>();
}

Json spreads_out(const std::map<std::string, ai::Spread>& spreads) {
  Json json = Json::object();
  for (const auto& [name, spread] : spreads)
    json[name] = {{"mean", spread.mean()},     {"deviation", spread.deviation()},
                  {"least", spread.least},     {"median", spread.quantile(0.5)},
                  {"most", spread.most},       {"sum", spread.sum},
                  {"histogram", spread.counts}};
  return json;
}

std::map<std::string, ai::Spread> spreads_in(const Json& json) {
  std::map<std::string, ai::Spread> spreads;
  for (const auto& entry : json.items()) {
    const Json& row = entry.value();
    ai::Spread spread{
        .sum = row.at("sum"), .least = small(row.at("least")), .most = small(row.at("most"))};
    for (const Json& bar : row.at("histogram")) spread.counts[small(bar.at(0))] = whole(bar.at(1));
    if (spread.count() == 0 || spread.least > spread.most)
      throw std::invalid_argument("a spread has no values");
    spreads[entry.key()] = std::move(spread);
  }
  return spreads;
}

Json options_out(const Rules& rules, const ai::Tally& tally) {
  Json rows = Json::array();
  for (const auto& [id, figures] : tally.options) {
    Json row = {{"id", rules.name(id)}, {"offered", figures.offered}, {"chosen", figures.chosen}};
    if (figures.offered > 0 && figures.chosen == 0) row["taken"] = "never";
    if (figures.offered > 0 && figures.chosen == figures.offered) row["taken"] = "always";
    rows.push_back(std::move(row));
  }
  return rows;
}

void read_options(const Json& json, const Rules& rules, ai::Tally& tally) {
  if (!json.contains("options")) {
    if (!rules.names(IdKind::option).all().empty()) tally.options_uncounted = tally.battles();
    return;
  }
  for (const Json& row : json.at("options")) {
    const std::int64_t offered = whole(row.at("offered"));
    tally.options[known<OptionId>(rules, row.at("id"))] = {offered,
                                                           whole(row.at("chosen"), offered)};
  }
  if (json.contains("options_uncounted"))
    tally.options_uncounted =
        whole(json.at("options_uncounted"), tally.battles() - (tally.options.empty() ? 0 : 1));
}

Difficulty difficulty_in(const Json& json) {
  const Words levels = words(Difficulty());
  const auto level = std::ranges::find(levels, json.value("difficulty", "normal"));
  if (level == levels.end()) throw std::invalid_argument("its difficulty is unknown");
  return static_cast<Difficulty>(level - levels.begin());
}

Json tally_out(const Rules& rules, const ai::Tally& tally) {
  const auto [low, high] = tally.win_interval();
  Json json = {{"battles", tally.battles()},
               {"won", tally.count(Outcome::won)},
               {"lost", tally.count(Outcome::lost)},
               {"draw", tally.count(Outcome::draw)},
               {"win_rate", static_cast<double>(tally.count(Outcome::won)) /
                                static_cast<double>(tally.battles())},
               {"win_rate_interval", {low, high}},
               {"without_chance", tally.without_chance},
               {"rounds", {{"mean", tally.mean_rounds()}, {"median", tally.rounds_quantile(0.5)}}}};
  for (const char* list : {"units", "abilities", "cells", "faults"}) json[list] = Json::array();
  json["options"] = options_out(rules, tally);
  if (tally.options_uncounted > 0) json["options_uncounted"] = tally.options_uncounted;
  if (!tally.measures.empty()) json["measures"] = spreads_out(tally.measures);
  for (const auto& [round, count] : tally.rounds)
    json["rounds"]["histogram"].push_back(
        {{"round", round}, {"won", count[0]}, {"lost", count[1]}, {"draw", count[2]}});
  for (const auto& [team, count] : tally.sides)
    json["sides"].push_back(
        {{"team", rules.name(team)}, {"won", count[0]}, {"lost", count[1]}, {"draw", count[2]}});
  for (const auto& [group, figures] : tally.units)
    json["units"].push_back(
        with({{"id", group.placement ? Json(unit_name(rules, group.placement)) : Json()},
              {"placement", group.placement ? Json(group.placement.index) : Json()},
              {"team", rules.name(group.team)},
              {"type", rules.name(group.type)}},
             figures, unit_kinds));
  for (const auto& [id, figures] : tally.abilities)
    json["abilities"].push_back(
        with({{"id", id ? Json(rules.name(id)) : Json()}}, figures, ability_kinds));
  for (const auto& [cell, figures] : tally.cells)
    json["cells"].push_back(with({{"x", cell.x}, {"y", cell.y}}, figures, cell_kinds));
  for (const auto& [fault, times] : tally.faults)
    json["faults"].push_back({{"fault", fault}, {"times", times}});
  return json;
}

ai::Tally tally_in(const Json& json, const Rules& rules) {
  ai::Tally tally;
  for (const Json& row : json.at("rounds").at("histogram"))
    tally.rounds[static_cast<int>(whole(row.at("round"), rules.max_rounds))] = {
        whole(row.at("won")), whole(row.at("lost")), whole(row.at("draw"))};
  for (const Json& row : json.value("sides", Json::array()))
    tally.sides[known<TeamId>(rules, row.at("team"))] = {
        whole(row.at("won")), whole(row.at("lost")), whole(row.at("draw"))};
  for (const Json& row : json.at("units")) {
    const Json& place = row.at("placement");
    const UnitId placement(place.is_null() ? -1 : whole(place, std::ssize(rules.placements)));
    if (placement && !rules.placements.has(placement))
      throw std::invalid_argument("a unit is unknown");
    tally.units[{known<TeamId>(rules, row.at("team")), placement,
                 known<UnitTypeId>(rules, row.at("type"))}] = figures_in(row, unit_kinds);
  }
  for (const Json& row : json.at("abilities"))
    tally.abilities[row.at("id").is_null() ? AbilityId() : known<AbilityId>(rules, row.at("id"))] =
        figures_in(row, ability_kinds);
  for (const Json& row : json.at("cells"))
    tally.cells[Cell(static_cast<int>(whole(row.at("x"), rules.grid.width - 1)),
                     static_cast<int>(whole(row.at("y"), rules.grid.height - 1)))] =
        figures_in(row, cell_kinds);
  for (const Json& row : json.at("faults")) tally.faults[row.at("fault")] = whole(row.at("times"));
  if (json.contains("measures")) tally.measures = spreads_in(json.at("measures"));
  tally.without_chance = without_chance_in(json, tally.battles());
  read_options(json, rules, tally);
  return tally;
}

Json point_out(const BalanceRun& run, const SweepPoint& point) {
  Json json = Json::object();
  for (const ai::RuleSetting& setting : point.settings) json["set"][setting.name] = setting.value;
  // As text, since many readers of JSON would round a large seed.
  for (const ai::SeedRange range : point.tally.runs.seeds)
    json["seeds"].push_back({{"first", std::to_string(range.first)}, {"count", range.count}});
  if (run.is_scenario) {
    json.update(tally_out(*run.campaign->stages.front().rules, point.tally.stages.at(0).battles));
    return json;
  }
  const double share =
      static_cast<double>(run.successes(point)) / static_cast<double>(point.tally.count());
  const auto [low, high] = run.is_certain(point)
                               ? std::pair(share, share)
                               : ai::share_interval(run.successes(point), point.tally.count());
  json.update({{"runs", point.tally.count()},
               {"endings", run.successes(point)},
               {"ending_rate_interval", {low, high}},
               {"without_chance", point.tally.runs.without_chance}});
  for (const auto& [place, tally] : point.tally.stages) {
    const Campaign::Stage& stage = run.campaign->stages[place];
    Json row = {{"id", stage.id},
                {"reached", tally.reached},
                {"ended", tally.ended},
                {"carried", spreads_out(tally.carried)}};
    if (tally.battles.battles() > 0) row["battle"] = tally_out(*stage.rules, tally.battles);
    json["stages"].push_back(std::move(row));
  }
  return json;
}

SweepPoint point_in(const Json& json, const BalanceRun& run) {
  SweepPoint point;
  const Json settings = json.value("set", Json::object());
  for (const auto& entry : settings.items())
    point.settings.push_back({entry.key(), small(entry.value())});
  for (const Json& range : json.at("seeds")) {
    const std::optional<std::uint64_t> first = parse_unsigned(range.at("first").get<std::string>());
    if (!first) throw std::invalid_argument("a seed is not a whole number");
    point.tally.runs.seeds.push_back({*first, whole(range.at("count"))});
  }
  std::int64_t ended = 0;
  if (run.is_scenario) {
    point.tally.stages[0].battles = tally_in(json, *run.campaign->stages.front().rules);
    ended = point.tally.stages[0].battles.battles();
  } else {
    for (const Json& row : json.at("stages")) {
      const Campaign::Stage* stage = find_stage(*run.campaign, row.at("id").get<std::string>());
      if (stage == nullptr) throw std::invalid_argument("a stage is unknown");
      StageTally& tally = point.tally.stages[stage - run.campaign->stages.data()];
      tally = {.reached = whole(row.at("reached")),
               .ended = whole(row.at("ended")),
               .carried = spreads_in(row.at("carried"))};
      if (stage->rules && row.contains("battle"))
        tally.battles = tally_in(row.at("battle"), *stage->rules);
    }
    for (const auto& entry : point.tally.stages) ended += entry.second.ended;
    point.tally.runs.without_chance = without_chance_in(json, ended);
  }
  if (ended == 0 || ended != point.tally.count())
    throw std::invalid_argument("its battles do not add up to its seeds");
  return point;
}

}  // namespace

std::string to_json(const BalanceRun& run) {
  Json json = {{"format", format},
               {run.is_scenario ? "scenario" : "campaign", run.campaign->name},
               {"fingerprint", fingerprint(run)},
               {"ai", run.players}};
  if (run.difficulty != Difficulty::normal) json["difficulty"] = word(run.difficulty);
  if (!run.partial.empty()) json["partial"] = run.partial;
  for (const ai::Measure& measure : run.measures)
    json["measured"][measure.name] = measure.expression;
  if (run.is_sweep())
    for (const SweepPoint& point : run.points) json["sweep"].push_back(point_out(run, point));
  else
    json.update(point_out(run, run.points.front()));
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<BalanceRun> read_run(const std::string& file, const BalanceRun& blank) {
  const Result<std::string> text = read_file(file, largest_file);
  if (!text) return text.diagnostics();
  try {
    const Json json = Json::parse(*text, [](int depth, Json::parse_event_t, const Json&) {
      if (depth > limits::nesting) throw std::invalid_argument("it is nested too deeply");
      return true;
    });
    if (json.at("format") != format) throw std::invalid_argument("its format is another");
    if (json.at("fingerprint") != fingerprint(blank))
      return Diagnostic{file, 0,
                        "this run was of another scenario, or of this one before a change"};
    BalanceRun run = blank;
    run.players = json.at("ai").get<std::map<std::string, std::string>>();
    run.difficulty = difficulty_in(json);
    const Json measured = json.value("measured", Json::object());
    for (const auto& entry : measured.items()) run.measures.push_back({entry.key(), entry.value()});
    for (const Json& point : json.value("sweep", Json::array({json})))
      run.points.push_back(point_in(point, run));
    if (run.points.empty()) throw std::invalid_argument("it holds no battles");
    return run;
  } catch (const std::exception& error) {
    return Diagnostic{file, 0,
                      "not what `gridstep sim --json` writes: " + shorten(error.what(), 200)};
  }
}

}  // namespace gridstep::cli
