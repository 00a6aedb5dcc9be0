#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"
#include "gridstep/play/match.hpp"

// What a seat is told, as JSON. Whoever has the scenario and this text can show, animate and
// forecast the battle. `docs/matches.md` gives the format.
namespace gridstep {

std::string to_json(const Observation& observation);
std::string to_json(const News& news);

/// Each refuses a text that does not fit the rules, with the cause.
Result<Observation> parse_observation(std::string_view json, std::shared_ptr<const Rules> rules);
Result<News> parse_news(std::string_view json, std::shared_ptr<const Rules> rules);

}  // namespace gridstep
