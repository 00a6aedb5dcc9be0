#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/balance/run.hpp"
#include "core/text.hpp"

namespace gridstep::cli {
namespace {

using ai::Figures;

double ratio(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::string describe_interval(std::pair<double, double> interval) {
  return fmt::format("95% interval {:.1f}% to {:.1f}%", 100 * interval.first,
                     100 * interval.second);
}

Sheet::SheetRow row_of(std::string name, const Figures& figures,
                       std::initializer_list<Figures::Kind> kinds, const ai::Tally& tally) {
  Sheet::SheetRow row{std::move(name), {}};
  for (const Figures::Kind kind : kinds)
    row.figures.push_back(ratio(figures[kind], tally.battles()));
  return row;
}

}  // namespace

std::int64_t BalanceRun::successes(const SweepPoint& point) const {
  std::int64_t sum = 0;
  for (const auto& [place, stage] : point.tally.stages)
    sum += is_scenario                           ? stage.battles.count(Outcome::won)
           : campaign->stages[place].is_ending() ? stage.ended
                                                 : 0;
  return sum;
}

bool BalanceRun::is_certain(const SweepPoint& point) const {
  return is_scenario ? point.tally.stages.at(0).battles.is_certain()
                     : point.tally.runs.without_chance == point.tally.count();
}

std::string describe_figure(double figure) {
  return std::isnan(figure) ? "-" : fmt::format("{:.2f}", figure);
}

std::string unit_name(const Rules& rules, UnitId placement) {
  const Placement& unit = rules.placements[placement];
  return is_id(unit.id) ? unit.id : fmt::format("{}#{}", rules.name(unit.type), placement.index);
}

Sheet unit_sheet(const Rules& rules, const ai::Tally& tally) {
  Sheet sheet{.title = "unit", .columns = {"dealt", "taken", "healed", "kills", "deaths", "uses"}};
  for (const auto& [group, figures] : tally.units) {
    const std::string name =
        group.placement ? unit_name(rules, group.placement) : "spawned " + rules.name(group.type);
    sheet.rows.push_back(row_of(fmt::format("{}: {}", rules.name(group.team), name), figures,
                                {Figures::damage_dealt, Figures::damage_taken, Figures::healing,
                                 Figures::kills, Figures::deaths, Figures::uses},
                                tally));
  }
  return sheet;
}

Sheet ability_sheet(const Rules& rules, const ai::Tally& tally) {
  Sheet sheet{.title = "ability", .columns = {"uses", "dealt", "healed", "kills"}};
  for (const auto& [id, figures] : tally.abilities)
    sheet.rows.push_back(
        row_of(id ? rules.name(id) : "(triggers)", figures,
               {Figures::uses, Figures::damage_dealt, Figures::healing, Figures::kills}, tally));
  return sheet;
}

Sheet option_sheet(const Rules& rules, const ai::Tally& tally) {
  Sheet sheet{.title = "option", .columns = {"offered", "chosen", "chosen %"}};
  const std::int64_t battles = tally.battles() - tally.options_uncounted;
  for (const auto& [id, figures] : tally.options)
    sheet.rows.push_back(
        {rules.name(id),
         {ratio(figures.offered, battles), ratio(figures.chosen, battles),
          figures.offered > 0 ? 100 * ratio(figures.chosen, figures.offered) : std::nan("")}});
  return sheet;
}

Sheet side_sheet(const Rules& rules, const ai::Tally& tally) {
  Sheet sheet{.title = "side", .columns = {"won %", "lost %", "drew %"}};
  for (const auto& [team, results] : tally.sides) {
    Sheet::SheetRow& row = sheet.rows.emplace_back(Sheet::SheetRow{rules.name(team), {}});
    for (const std::int64_t count : results)
      row.figures.push_back(100 * ratio(count, tally.battles()));
  }
  return sheet;
}

Sheet spread_sheet(std::string title, const std::map<std::string, ai::Spread>& spreads) {
  Sheet sheet{.title = std::move(title),
              .columns = {"mean", "deviation", "least", "5%", "median", "95%", "most"}};
  for (const auto& [name, spread] : spreads) {
    Sheet::SheetRow& row =
        sheet.rows.emplace_back(Sheet::SheetRow{name, {spread.mean(), spread.deviation()}});
    for (const std::int32_t value : {spread.least, spread.quantile(0.05), spread.quantile(0.5),
                                     spread.quantile(0.95), spread.most})
      row.figures.push_back(value);
  }
  return sheet;
}

Sheet stage_sheet(const BalanceRun& run, const SweepPoint& point) {
  Sheet sheet{.title = "stage", .columns = {"reached %", "ended %"}};
  for (std::size_t place = 0; place < run.campaign->stages.size(); ++place) {
    const Campaign::Stage& stage = run.campaign->stages[place];
    const auto found = point.tally.stages.find(place);
    const bool reached = found != point.tally.stages.end();
    sheet.rows.push_back({(stage.rules         ? "battle "
                           : stage.is_choice() ? "choice "
                                               : "ending ") +
                              stage.id,
                          {100 * ratio(reached ? found->second.reached : 0, point.tally.count()),
                           100 * ratio(reached ? found->second.ended : 0, point.tally.count())}});
  }
  return sheet;
}

Sheet sweep_sheet(const BalanceRun& run) {
  Sheet sheet{.title = "set",
              .columns = {run.is_scenario ? "won %" : "ending %", "95% from", "95% to"}};
  if (run.is_scenario) sheet.columns.emplace_back("rounds");
  for (const ai::Measure& measure : run.measures)
    if (run.is_scenario) sheet.columns.push_back(measure.name);
  for (const SweepPoint& point : run.points) {
    const auto [low, high] = run.is_certain(point)
                                 ? std::pair(std::nan(""), std::nan(""))
                                 : ai::share_interval(run.successes(point), point.tally.count());
    std::vector<double> figures{100 * ratio(run.successes(point), point.tally.count()), 100 * low,
                                100 * high};
    if (run.is_scenario) {
      const ai::Tally& tally = point.tally.stages.at(0).battles;
      figures.push_back(tally.mean_rounds());
      for (const ai::Measure& measure : run.measures)
        figures.push_back(tally.measures.contains(measure.name)
                              ? tally.measures.at(measure.name).mean()
                              : std::nan(""));
    }
    sheet.rows.push_back({describe_settings(point), std::move(figures)});
  }
  return sheet;
}

std::string describe_settings(const SweepPoint& point) {
  std::string text;
  for (const ai::RuleSetting& setting : point.settings)
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", setting.name, setting.value);
  return text;
}

std::string describe_setup(const BalanceRun& run, const SweepPoint& point) {
  const std::int64_t count = point.tally.count();
  std::string text =
      fmt::format("{} {}{}", count, run.is_scenario ? "battle" : "run", count == 1 ? "" : "s");
  for (const ai::SeedRange range : point.tally.runs.seeds)
    text += fmt::format(", seeds {} to {}", range.first, range.first + range.count - 1);
  for (const auto& [team, kind] : run.players) text += fmt::format("; {} played by {}", team, kind);
  if (run.difficulty != Difficulty::normal)
    text += fmt::format("; difficulty {}", word(run.difficulty));
  return text;
}

std::string describe_outcomes(const Rules& rules, const ai::Tally& tally) {
  const auto percent = [&](Outcome outcome) {
    return 100 * ratio(tally.count(outcome), tally.battles());
  };
  return fmt::format("{} won {:.1f}% ({}), lost {:.1f}% and drew {:.1f}%",
                     std::ranges::find(rules.teams, rules.judged_side, &Team::side)->id,
                     percent(Outcome::won),
                     tally.is_certain() ? "nothing is left to chance, so every battle is the same"
                                        : describe_interval(tally.win_interval()),
                     percent(Outcome::lost), percent(Outcome::draw));
}

std::string describe_endings(const BalanceRun& run, const SweepPoint& point) {
  const std::int64_t endings = run.successes(point), runs = point.tally.count();
  return fmt::format("{:.1f}% came to an ending ({})", 100 * ratio(endings, runs),
                     run.is_certain(point) ? "nothing is left to chance, so every run is the same"
                                           : describe_interval(ai::share_interval(endings, runs)));
}

std::string describe_length(const ai::Tally& tally) {
  return fmt::format("rounds: mean {:.1f}, shortest {}, median {}, longest {}", tally.mean_rounds(),
                     tally.rounds.begin()->first, tally.rounds_quantile(0.5),
                     tally.rounds.rbegin()->first);
}

std::vector<std::string> remarks_on_options(const Rules& rules, const ai::Tally& tally) {
  std::vector<std::string> never, always, remarks;
  for (const auto& [id, figures] : tally.options) {
    if (figures.offered == 0) continue;
    if (figures.chosen == 0) never.push_back(rules.name(id));
    if (figures.chosen == figures.offered) always.push_back(rules.name(id));
  }
  if (!never.empty())
    remarks.push_back(fmt::format("Never taken when offered: {}.", fmt::join(never, ", ")));
  if (!always.empty())
    remarks.push_back(fmt::format("Always taken when offered: {}.", fmt::join(always, ", ")));
  if (!tally.options.empty() && tally.options_uncounted > 0)
    remarks.push_back(fmt::format("Options were counted in only {} of the {} battles.",
                                  tally.battles() - tally.options_uncounted, tally.battles()));
  return remarks;
}

}  // namespace gridstep::cli
