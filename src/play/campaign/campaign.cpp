// The way from stage to stage.
#include "play/campaign/campaign.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "model/compiler.hpp"

namespace gridstep {

std::vector<std::size_t> Campaign::Stage::successors() const {
  std::vector<std::size_t> found;
  const auto add = [&](std::size_t place) {
    if (std::ranges::count(found, place) == 0) found.push_back(place);
  };
  for (const Branch& branch : branches) add(branch.to);
  for (const Alternative& option : options) add(option.to);
  return found;
}

const Campaign::Stage& Journey::stage() const { return *find_stage(*campaign, progress.stage); }

Journey Journey::back_to(std::size_t place) const {
  return {.campaign = campaign,
          .progress = earlier.at(place),
          .earlier = {earlier.begin(), earlier.begin() + static_cast<std::ptrdiff_t>(place)}};
}

bool has_deserted(const Campaign::Carry& carry, const Progress::Veteran& veteran) {
  // Progress of format 2 marks a deserter by leaving out its type.
  return veteran.deserted || (carry.roster && veteran.type.empty());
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

std::size_t place_of(const Campaign& campaign, std::string_view id) {
  return find_stage(campaign, id) - campaign.stages.data();
}

std::vector<std::size_t> stages_from(const Campaign& campaign, std::size_t start) {
  std::vector<std::size_t> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next)
    for (const std::size_t place : campaign.stages[reached[next]].successors())
      if (std::ranges::count(reached, place) == 0) reached.push_back(place);
  return reached;
}

const Campaign::Stage& nearest_battle(const Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  std::vector<std::size_t> order =
      stages_from(campaign, place_of(campaign, journey.progress.stage));
  for (auto then = journey.earlier.rbegin(); then != journey.earlier.rend(); ++then)
    order.push_back(place_of(campaign, then->stage));
  for (const std::size_t place : order)
    if (campaign.stages[place].rules) return campaign.stages[place];
  return *std::ranges::find_if(campaign.stages,
                               [](const auto& stage) { return stage.rules != nullptr; });
}

std::vector<const Campaign::Stage*> battles_to_look_in(const Journey& journey) {
  std::vector<const Campaign::Stage*> stages{&nearest_battle(journey)};
  const auto add = [&](const Campaign::Stage* stage) {
    if (stage->rules && std::ranges::count(stages, stage) == 0) stages.push_back(stage);
  };
  for (auto then = journey.earlier.rbegin(); then != journey.earlier.rend(); ++then)
    add(find_stage(*journey.campaign, then->stage));
  for (const Campaign::Stage& stage : journey.campaign->stages) add(&stage);
  return stages;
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
    carry_out(campaign, finished.query(), next);
    next.stage = campaign.stages[branch.to].id;
    ++next.battles_fought;
    return std::optional(std::move(next));
  }
  return std::optional<Progress>();
}

Progress progress_after(const Campaign& campaign, Progress progress,
                        const Campaign::Alternative& chosen) {
  for (const auto& [name, value] : chosen.vars) progress.vars[name] = value;
  progress.stage = campaign.stages[chosen.to].id;
  return progress;
}

Journey journey_after(const Journey& journey, const Campaign::Alternative& chosen) {
  Journey onward = journey;
  onward.earlier.push_back(journey.progress);
  onward.progress = progress_after(*journey.campaign, journey.progress, chosen);
  return onward;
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
