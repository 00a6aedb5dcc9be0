#include <fmt/format.h>

#include <algorithm>

#include "cli/balance/run.hpp"
#include "core/text.hpp"

namespace gridstep::cli {
namespace {

using ai::Figures;

Sheet::Row row_of(std::string name, const Figures& figures,
                  std::initializer_list<Figures::Kind> kinds, const ai::Tally& tally) {
  Sheet::Row row{std::move(name), {}};
  for (const Figures::Kind kind : kinds)
    row.means.push_back(static_cast<double>(figures[kind]) / static_cast<double>(tally.battles()));
  return row;
}

std::string to_text(const Sheet& sheet) {
  constexpr int column = 9;
  std::size_t width = sheet.title.size();
  for (const Sheet::Row& row : sheet.rows) width = std::max(width, row.name.size());
  std::string text = fmt::format("\n{:{}}", sheet.title, width);
  for (const std::string_view name : sheet.columns) text += fmt::format(" {:>{}}", name, column);
  for (const Sheet::Row& row : sheet.rows) {
    text += fmt::format("\n{:{}}", row.name, width);
    for (const double mean : row.means) text += fmt::format(" {:{}.2f}", mean, column);
  }
  return text + '\n';
}

}  // namespace

Sheet unit_sheet(const BalanceRun& run) {
  const Rules& rules = *run.rules;
  Sheet sheet{"unit", {"dealt", "taken", "healed", "kills", "deaths", "uses"}, {}};
  for (const auto& [group, figures] : run.tally.units) {
    const std::string name =
        group.placement ? unit_name(rules, group.placement) : "spawned " + rules.name(group.type);
    sheet.rows.push_back(row_of(fmt::format("{}: {}", rules.name(group.team), name), figures,
                                {Figures::damage_dealt, Figures::damage_taken, Figures::healing,
                                 Figures::kills, Figures::deaths, Figures::uses},
                                run.tally));
  }
  return sheet;
}

std::string unit_name(const Rules& rules, UnitId placement) {
  const Placement& unit = rules.placements[placement];
  return is_id(unit.id) ? unit.id : fmt::format("{}#{}", rules.name(unit.type), placement.index);
}

Sheet ability_sheet(const BalanceRun& run) {
  Sheet sheet{"ability", {"uses", "dealt", "healed", "kills"}, {}};
  for (const auto& [id, figures] : run.tally.abilities)
    sheet.rows.push_back(row_of(
        id ? run.rules->name(id) : "(triggers)", figures,
        {Figures::uses, Figures::damage_dealt, Figures::healing, Figures::kills}, run.tally));
  return sheet;
}

std::string describe_setup(const BalanceRun& run) {
  const std::int64_t battles = run.tally.battles();
  std::string text = fmt::format("{} battle{}", battles, battles == 1 ? "" : "s");
  for (const ai::SeedRange range : run.tally.seeds)
    text += fmt::format(", seeds {} to {}", range.first, range.first + range.count - 1);
  for (const TeamId team : run.players.ids())
    if (run.players[team])
      text += fmt::format("; {} played by {}", run.rules->name(team),
                          run.rules->name(run.players[team]));
  return text;
}

std::string describe_outcomes(const BalanceRun& run) {
  const auto percent = [&](Outcome outcome) {
    return 100.0 * static_cast<double>(run.tally.count(outcome)) /
           static_cast<double>(run.tally.battles());
  };
  const auto [low, high] = run.tally.win_interval();
  return fmt::format(
      "{} won {:.1f}% (95% interval {:.1f}% to {:.1f}%), lost {:.1f}% and drew {:.1f}%",
      std::ranges::find(run.rules->teams, run.rules->judged_side, &Team::side)->id,
      percent(Outcome::won), 100 * low, 100 * high, percent(Outcome::lost), percent(Outcome::draw));
}

std::string describe_length(const BalanceRun& run) {
  const ai::Tally& tally = run.tally;
  return fmt::format("rounds: mean {:.1f}, shortest {}, median {}, longest {}", tally.mean_rounds(),
                     tally.rounds.begin()->first, tally.rounds_quantile(0.5),
                     tally.rounds.rbegin()->first);
}

std::string to_text(const BalanceRun& run) {
  return fmt::format("{}\n{}\n{}\n\nMeans for one battle:\n{}{}", describe_setup(run),
                     describe_outcomes(run), describe_length(run), to_text(unit_sheet(run)),
                     to_text(ability_sheet(run)));
}

}  // namespace gridstep::cli
