#pragma once

#include <filesystem>
#include <string_view>

#include "gridstep/io/campaign.hpp"

namespace gridstep {

/// The condition of a branch that gives none.
constexpr std::string_view on_a_win = "outcome == 'won'";

/// As much of a campaign as can be read, with its errors beside it: for an editor to show, and not
/// to be played. A battle that did not load has no rules, and a way that leads nowhere leads to one
/// past the last stage. It fails only if the file is not XML.
Result<Campaign> read_campaign_draft(const std::filesystem::path& file,
                                     const Registry& registry = standard_registry());

}  // namespace gridstep
