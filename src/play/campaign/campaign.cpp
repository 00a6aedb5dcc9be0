// The way from stage to stage.
#include "play/campaign/campaign.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "model/compiler.hpp"

namespace gridstep {

const Campaign::Stage& Journey::stage() const { return *find_stage(*campaign, progress.stage); }

Journey Journey::back_to(std::size_t place) const {
  return {.campaign = campaign,
          .progress = earlier.at(place),
          .earlier = {earlier.begin(), earlier.begin() + static_cast<std::ptrdiff_t>(place)}};
}

Progress begin_campaign(const Campaign& campaign) { return {campaign.stages[campaign.first].id}; }

Journey begin_journey(std::shared_ptr<const Campaign> campaign) {
  Progress start = begin_campaign(*campaign);
  return {std::move(campaign), std::move(start)};
}

const Campaign::Stage* find_stage(const Campaign& campaign, std::string_view id) {
  const auto found = std::ranges::find(campaign.stages, fold(id), &Campaign::Stage::id);
  return found == campaign.stages.end() ? nullptr : &*found;
}

Result<Expression> compile_branch(const Campaign& campaign, const Campaign::Branch& branch,
                                  const Rules& rules) {
  auto compiled = compile(rules, branch.condition, {CompileOptions::Wanted::condition});
  Diagnostics placed = compiled.diagnostics();
  for (Diagnostic& fault : placed) {
    fault.file = campaign.file.string();
    fault.line = branch.line;
  }
  if (!compiled) return placed;
  return {std::move(*compiled), std::move(placed)};
}

Result<bool> branch_holds(const Campaign& campaign, const Campaign::Branch& branch,
                          const Battle& finished) {
  const auto condition = compile_branch(campaign, branch, finished.rules());
  if (!condition) return condition.diagnostics();
  try {
    return Query(finished.rules(), finished.state(), true).evaluate(*condition) != 0;
  } catch (const Fault& fault) {
    return Diagnostic{campaign.file.string(), branch.line, fault.message};
  }
}

Result<std::optional<Progress>> progress_after(const Campaign& campaign, const Progress& progress,
                                               const Battle& finished) {
  for (const Campaign::Branch& branch : find_stage(campaign, progress.stage)->branches) {
    const Result<bool> holds = branch_holds(campaign, branch, finished);
    if (!holds) return holds.diagnostics();
    if (!*holds) continue;
    Progress next = progress;
    next.stage = campaign.stages[branch.to].id;
    ++next.battles_fought;
    carry_out(campaign.carry, finished.query(), next);
    return std::optional(std::move(next));
  }
  return std::optional<Progress>();
}

Result<std::optional<Journey>> journey_after(const Journey& journey, const Battle& finished) {
  if (!finished.over()) return std::optional<Journey>();
  Result<std::optional<Progress>> next =
      progress_after(*journey.campaign, journey.progress, finished);
  if (!next) return next.diagnostics();
  if (!*next) return std::optional<Journey>();
  Journey onward = journey;
  onward.earlier.push_back(journey.progress);
  onward.progress = std::move(**next);
  return std::optional(std::move(onward));
}

}  // namespace gridstep
