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
std::string fingerprint(const Rules& rules) {
  std::string text;
  for (const Source& source : rules.sources) text += source.text;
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

ai::Tally tally_in(const Json& json, const Rules& rules) {
  ai::Tally tally;
  std::int64_t seeds = 0;
  for (const Json& range : json.at("seeds")) {
    const std::optional<std::uint64_t> first = parse_unsigned(range.at("first").get<std::string>());
    if (!first) throw std::invalid_argument("a seed is not a whole number");
    seeds += tally.seeds.emplace_back(ai::SeedRange{*first, whole(range.at("count"))}).count;
  }
  for (const Json& row : json.at("rounds").at("histogram"))
    tally.rounds[static_cast<int>(whole(row.at("round"), rules.max_rounds))] = {
        whole(row.at("won")), whole(row.at("lost")), whole(row.at("draw"))};
  if (seeds == 0 || seeds != tally.battles())
    throw std::invalid_argument("its battles do not add up to its seeds");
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
  return tally;
}

}  // namespace

std::string to_json(const BalanceRun& run) {
  const Rules& rules = *run.rules;
  const ai::Tally& tally = run.tally;
  const auto [low, high] = tally.win_interval();
  Json json = {{"format", format},
               {"scenario", rules.looks.name},
               {"fingerprint", fingerprint(rules)},
               {"ai", Json::object()},
               {"battles", tally.battles()},
               {"won", tally.count(Outcome::won)},
               {"lost", tally.count(Outcome::lost)},
               {"draw", tally.count(Outcome::draw)},
               {"win_rate", static_cast<double>(tally.count(Outcome::won)) /
                                static_cast<double>(tally.battles())},
               {"win_rate_interval", {low, high}},
               {"rounds", {{"mean", tally.mean_rounds()}, {"median", tally.rounds_quantile(0.5)}}}};
  for (const char* list : {"seeds", "units", "abilities", "cells", "faults"})
    json[list] = Json::array();
  for (const TeamId team : run.players.ids())
    if (run.players[team]) json["ai"][rules.name(team)] = rules.name(run.players[team]);
  // As text, since many readers of JSON would round a large seed.
  for (const ai::SeedRange range : tally.seeds)
    json["seeds"].push_back({{"first", std::to_string(range.first)}, {"count", range.count}});
  for (const auto& [round, count] : tally.rounds)
    json["rounds"]["histogram"].push_back(
        {{"round", round}, {"won", count[0]}, {"lost", count[1]}, {"draw", count[2]}});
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
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<BalanceRun> read_run(const std::string& file, std::shared_ptr<const Rules> rules) {
  const Result<std::string> text = read_file(file, largest_file);
  if (!text) return text.diagnostics();
  try {
    const Json json = Json::parse(*text, [](int depth, Json::parse_event_t, const Json&) {
      if (depth > limits::nesting) throw std::invalid_argument("it is nested too deeply");
      return true;
    });
    if (json.at("format") != format) throw std::invalid_argument("its format is another");
    if (json.at("fingerprint") != fingerprint(*rules))
      return Diagnostic{file, 0,
                        "this run was of another scenario, or of this one before a change"};
    BalanceRun run{std::move(rules), {}, {}};
    run.tally = tally_in(json, *run.rules);
    run.players.resize(run.rules->teams.size());
    for (const auto& entry : json.at("ai").items())
      run.players[known<TeamId>(*run.rules, entry.key())] =
          known<PlayerId>(*run.rules, entry.value());
    return run;
  } catch (const std::exception& error) {
    return Diagnostic{file, 0,
                      "not what `gridstep sim --json` writes: " + shorten(error.what(), 200)};
  }
}

}  // namespace gridstep::cli
