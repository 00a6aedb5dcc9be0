#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ai/balance/settings.hpp"
#include "cli/balance/campaign_batch.hpp"
#include "gridstep/core/result.hpp"

// What `gridstep sim` finds, and the forms in which it is written.
namespace gridstep::cli {

/// What came of one choice among the values of `--set`. A scenario is a campaign of one stage.
struct SweepPoint {
  std::vector<ai::RuleSetting> settings;
  CampaignTally tally;
};

struct BalanceRun {
  std::shared_ptr<const Campaign> campaign;
  bool is_scenario = true;
  std::map<std::string, std::string> players;  ///< As `--ai` gave them.
  Difficulty difficulty = Difficulty::normal;
  std::vector<ai::Measure> measures;
  std::vector<SweepPoint> points;  ///< In order of their settings. Without `--set`, there is one.
  std::string partial;             ///< Why it stopped early, if it did.

  bool is_sweep() const { return !points.front().settings.empty(); }
  /// The battles that were won, or the runs that came to an ending.
  std::int64_t successes(const SweepPoint& point) const;
  /// Every seed gives the same battle or run, so there is no interval to give.
  bool is_certain(const SweepPoint& point) const;
};

std::string to_text(const BalanceRun& run);
std::string to_html(const BalanceRun& run);
std::string to_json(const BalanceRun& run);
/// Reads what `to_json` wrote of the same files as `blank` has.
Result<BalanceRun> read_run(const std::string& file, const BalanceRun& blank);

/// A table of figures. One that does not apply is NaN.
struct Sheet {
  struct SheetRow {
    std::string name;
    std::vector<double> figures;
  };
  std::string title;
  std::vector<std::string> columns;
  std::vector<SheetRow> rows;
};
std::string describe_figure(double figure);
/// A placed unit's id, or else its type and number.
std::string unit_name(const Rules& rules, UnitId placement);
// These three hold means over the battles.
Sheet unit_sheet(const Rules& rules, const ai::Tally& tally);
Sheet ability_sheet(const Rules& rules, const ai::Tally& tally);
Sheet option_sheet(const Rules& rules, const ai::Tally& tally);
/// How each side fared, in percent. It has no rows unless every side is judged.
Sheet side_sheet(const Rules& rules, const ai::Tally& tally);
Sheet spread_sheet(std::string title, const std::map<std::string, ai::Spread>& spreads);
/// Where a campaign's runs came to, in percent.
Sheet stage_sheet(const BalanceRun& run, const SweepPoint& point);
/// A row for each point: its win rate with the interval, and the means of its measures.
Sheet sweep_sheet(const BalanceRun& run);

/// Such as `knight.hp=20, gold=5`.
std::string describe_settings(const SweepPoint& point);
/// Such as `200 battles, seeds 1 to 200; enemy played by search`.
std::string describe_setup(const BalanceRun& run, const SweepPoint& point);
/// Such as `player won 54.0% (95% interval 47.1% to 60.8%), lost 46.0% and drew 0.0%`.
std::string describe_outcomes(const Rules& rules, const ai::Tally& tally);
std::string describe_endings(const BalanceRun& run, const SweepPoint& point);
std::string describe_length(const ai::Tally& tally);
/// A sentence for the options that were never taken when offered, and one for those that always
/// were, where there are any.
std::vector<std::string> remarks_on_options(const Rules& rules, const ai::Tally& tally);

}  // namespace gridstep::cli
