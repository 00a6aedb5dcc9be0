#include "io/campaign/playthrough.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/progress.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// A place in a campaign, whose files may have changed since that place was reached.
Result<Journey> rejoin(const LoadedCampaign& loaded, const Progress& progress,
                       std::vector<Progress> earlier) {
  if (!loaded) return loaded.diagnostics();
  const Campaign& campaign = **loaded;
  if (find_stage(campaign, progress.stage) == nullptr)
    return Diagnostic{campaign.file.string(), 0,
                      fmt::format("the campaign no longer has '{}', which the player has come to",
                                  progress.stage)};
  std::erase_if(earlier, [&](const Progress& start) {
    const Campaign::Stage* stage = find_stage(campaign, start.stage);
    return stage == nullptr || stage->is_ending();
  });
  // Format 1 kept no earlier places, but the first can always be worked out.
  if (earlier.empty() && progress.battles_fought > 0) earlier.push_back(begin_campaign(campaign));
  return Journey{.campaign = *loaded, .progress = progress, .earlier = std::move(earlier)};
}

Result<Playthrough> resume(const SavedProgress& saved, const std::string& file,
                           const LoadedCampaign& campaign, const Relocation& relocation,
                           const Registry& registry) {
  Result<Journey> journey = rejoin(campaign, saved.progress, saved.earlier);
  if (saved.battle.empty()) {
    if (!journey) return journey.diagnostics();
    return Playthrough{.journey = std::move(*journey), .is_save = true};
  }
  if (journey && !journey->stage().rules)
    journey = Diagnostic{journey->campaign->file.string(), journey->stage().line,
                         fmt::format("'{}' is no longer a battle", saved.progress.stage)};
  Result<Game> game = open_saved_game(battle_in(saved, file, registry, relocation));
  if (!game) return game.diagnostics();
  Playthrough resumed{.game = std::move(*game), .is_save = true};
  Diagnostics warnings = game.diagnostics();
  if (journey) {
    resumed.journey = std::move(*journey);
  } else {
    // The battle holds its own rules, so it outlasts a campaign that has been broken or lost.
    warnings.push_back({file, 0, "its campaign cannot be read, so this battle is played alone"});
    warnings.insert(warnings.end(), journey.diagnostics().begin(), journey.diagnostics().end());
    for (Diagnostic& warning : warnings) warning.warning = true;
  }
  return {std::move(resumed), std::move(warnings)};
}

Result<Playthrough> open_progress(const fs::path& file, const Registry& registry) {
  const Result<SavedProgress> saved = read_progress(file);
  if (!saved) return saved.diagnostics();
  const fs::path expected = resolve_path(saved->campaign, file);
  const std::optional<Relocation> relocation = trace_file(expected, file);
  if (relocation)
    return resume(*saved, file.string(), load_campaign(relocation->apply(expected), registry),
                  *relocation, registry);
  const Diagnostic lost{file.string(), 0,
                        fmt::format("its campaign is no longer at '{}'; play the campaign from "
                                    "where it is now, or put this file beside it",
                                    expected.string())};
  return resume(*saved, file.string(), lost, {}, registry);
}

}  // namespace

Result<Playthrough> open_playthrough(const fs::path& file, const Registry& registry) {
  const std::string root = root_name(file);
  if (root == "progress") return open_progress(file, registry);
  if (root == "save") {
    Result<Game> game = load_game(file, registry);
    if (!game) return game.diagnostics();
    return {Playthrough{.game = std::move(*game), .is_save = true}, game.diagnostics()};
  }
  if (root == "campaign") {
    const LoadedCampaign campaign = load_campaign(file, registry);
    if (!campaign) return campaign.diagnostics();
    return Playthrough{.journey = begin_journey(*campaign)};
  }
  const LoadedRules rules = load_scenario(file, registry);
  if (!rules) return rules.diagnostics();
  return Playthrough{.game = Game(*rules)};
}

Result<Playthrough> adopt_progress(const fs::path& file, std::shared_ptr<const Campaign> campaign,
                                   const Registry& registry) {
  const Result<SavedProgress> saved = read_progress(file);
  if (!saved) return saved.diagnostics();
  const fs::path expected = resolve_path(saved->campaign, file);
  const fs::path now = real_path(campaign->file);
  const bool fits = expected.filename() == campaign->file.filename() &&
                    find_stage(*campaign, saved->progress.stage) != nullptr;
  if (std::error_code unknown; !fits || fs::exists(expected, unknown))
    return Diagnostic{file.string(), 0, "this is the progress of another campaign"};
  return resume(*saved, file.string(), std::move(campaign),
                {expected.parent_path(), now.parent_path()}, registry);
}

Result<Journey> reload_journey(const Journey& journey, const Registry& registry) {
  return rejoin(load_campaign(journey.campaign->file, registry), journey.progress, journey.earlier);
}

std::vector<fs::path> files_of(const Campaign& campaign) {
  std::vector<fs::path> files{campaign.file};
  const auto add = [&](const fs::path& file) {
    if (!file.empty() && std::ranges::count(files, file) == 0) files.push_back(file);
  };
  add(campaign.map);
  for (const Campaign::Stage& stage : campaign.stages) {
    add(stage.picture);
    if (!stage.rules) continue;
    for (const Source& source : stage.rules->sources) add(source.path);
  }
  return files;
}

std::string playthrough_text(const Journey* journey, const Game* game, const fs::path& file) {
  const bool in_battle = game != nullptr && (journey == nullptr || journey->stage().rules);
  std::string battle = in_battle ? save_text(*game, file) : "";
  if (journey == nullptr) return battle;
  return progress_text({.campaign = store_path(journey->campaign->file, file),
                        .progress = journey->progress,
                        .earlier = journey->earlier,
                        .battle = std::move(battle)});
}

Status save_progress(const Journey& journey, const Game* game, const fs::path& file) {
  return write_save(file, playthrough_text(&journey, game, file));
}

}  // namespace gridstep
