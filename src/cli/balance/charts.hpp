#pragma once

#include <string>
#include <string_view>

#include "cli/balance/run.hpp"

// The report's pictures, as inline SVG.
namespace gridstep::cli {

std::string outcome_chart(const ai::Tally& tally);
std::string length_chart(const ai::Tally& tally);
/// The rates of a `sweep_sheet`, each with its interval.
std::string rate_chart(const Sheet& sweep);
std::string heat_map(const Rules& rules, const ai::Tally& tally, ai::Figures::Kind kind,
                     std::string_view title);

}  // namespace gridstep::cli
