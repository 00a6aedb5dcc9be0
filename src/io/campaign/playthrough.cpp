#include "io/campaign/playthrough.hpp"

#include <fmt/core.h>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/campaign.hpp"
#include "io/campaign/progress.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

Result<Playthrough> of_game(Result<Game> game, std::optional<Journey> journey = {}) {
  if (!game) return game.diagnostics();
  return {Playthrough{std::move(journey), std::move(*game), true}, game.diagnostics()};
}

Result<Journey> find_journey(const SavedProgress& saved, const Registry& registry) {
  const LoadedCampaign campaign = load_campaign(data_directory() / saved.campaign, registry);
  if (!campaign) return campaign.diagnostics();
  const Campaign::Stage* const stage = find_stage(**campaign, saved.progress.stage);
  if (stage == nullptr || (!stage->rules && !saved.battle.empty())) {
    return Diagnostic{(*campaign)->file.string(), 0,
                      fmt::format("the campaign no longer has '{}', which the save has come to",
                                  saved.progress.stage)};
  }
  return Journey{*campaign, saved.progress};
}

Result<Playthrough> resume(const std::string& file, const Registry& registry) {
  const Result<std::string> bytes = read_file(file, most_save_bytes);
  if (!bytes) return bytes.diagnostics();
  const Result<SavedProgress> saved = parse_progress(*bytes, file);
  if (!saved) return saved.diagnostics();
  const Result<Journey> journey = find_journey(*saved, registry);
  if (saved->battle.empty()) {
    if (!journey) return journey.diagnostics();
    return Playthrough{*journey, {}, true};
  }
  const Result<SavedGame> battle = battle_in(*saved, file, registry);
  Result<Game> game = battle ? restore(*battle) : battle.diagnostics();
  if (journey || !game)
    return of_game(std::move(game), journey ? std::optional(*journey) : std::nullopt);

  // The battle holds its own rules, so it outlasts a campaign that has been broken or moved.
  Diagnostics warnings{{file, 0, "its campaign cannot be read, so this battle is played alone"}};
  warnings.insert(warnings.end(), journey.diagnostics().begin(), journey.diagnostics().end());
  for (Diagnostic& warning : warnings) warning.warning = true;
  return {Playthrough{{}, std::move(*game), true}, std::move(warnings)};
}

}  // namespace

Result<Playthrough> open_playthrough(const fs::path& file, const Registry& registry) {
  const std::string root = root_name(file);
  if (root == "save") return of_game(load_game(file, registry));
  if (root == "progress") return resume(file.string(), registry);

  // Saves keep this path, and may be opened from any folder.
  std::error_code unknown;
  const fs::path whole = fs::absolute(file, unknown).lexically_normal();
  if (root == "campaign") {
    const LoadedCampaign campaign = load_campaign(whole, registry);
    if (!campaign) return campaign.diagnostics();
    return Playthrough{Journey{*campaign, begin_campaign(**campaign)}};
  }
  const LoadedRules rules = load_scenario(whole, registry);
  if (!rules) return rules.diagnostics();
  return Playthrough{{}, Game(*rules)};
}

std::string playthrough_text(const Journey* journey, const Game* game) {
  std::string battle = game == nullptr ? "" : save_text(*game);
  if (journey == nullptr) return battle;
  return progress_text(
      {portable_path(journey->campaign->file), journey->progress, std::move(battle)});
}

}  // namespace gridstep
