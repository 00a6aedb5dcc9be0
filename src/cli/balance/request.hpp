#pragma once

#include <string>
#include <vector>

#include "cli/balance/run.hpp"

// Reading what `gridstep sim` is asked for.
namespace gridstep::cli {

/// A run of a scenario or a campaign, with nothing played yet.
Result<BalanceRun> open_run(const std::string& file);

/// Each fills in its part of a run from the values of `--ai`, `--measure` or `--set`.
Status read_players(const std::vector<std::string>& given, BalanceRun& run);
Status read_measures(const std::vector<std::string>& given, BalanceRun& run);
Status read_sweep(const std::vector<std::string>& given, BalanceRun& run);

/// A copy in which each setting is made in every battle that has that name. It fails if none has.
Result<std::shared_ptr<const Campaign>> with_settings(const Campaign& campaign,
                                                      const std::vector<ai::RuleSetting>& settings);

}  // namespace gridstep::cli
