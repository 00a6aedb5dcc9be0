#pragma once

#include <span>
#include <string>
#include <vector>

#include "gridstep/ai/batch.hpp"
#include "gridstep/core/result.hpp"

// What `gridstep sim` finds, and the forms in which it is written.
namespace gridstep::cli {

struct BalanceRun {
  std::shared_ptr<const Rules> rules;
  Table<TeamId, PlayerId> players;  ///< As `--ai` gave them.
  ai::Tally tally;
};

std::string to_text(const BalanceRun& run);
std::string to_html(const BalanceRun& run);
std::string to_json(const BalanceRun& run);
/// Reads what `to_json` wrote of these same rules.
Result<BalanceRun> read_run(const std::string& file, std::shared_ptr<const Rules> rules);

/// Figures with a row for each unit or ability, as means over the battles.
struct Sheet {
  struct Row {
    std::string name;
    std::vector<double> means;
  };
  std::string title;
  std::vector<std::string_view> columns;
  std::vector<Row> rows;
};
/// A placed unit's id, or else its type and number.
std::string unit_name(const Rules& rules, UnitId placement);
Sheet unit_sheet(const BalanceRun& run);
Sheet ability_sheet(const BalanceRun& run);

/// Such as `200 battles, seeds 1 to 200; enemy played by search`.
std::string describe_setup(const BalanceRun& run);
/// Such as `player won 54.0% (95% interval 47.1% to 60.8%), lost 46.0% and drew 0.0%`.
std::string describe_outcomes(const BalanceRun& run);
std::string describe_length(const BalanceRun& run);

}  // namespace gridstep::cli
