#include "io/campaign/playthrough.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/rejoin.hpp"
#include "io/save/checksum.hpp"
#include "io/used_files.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

std::string stage_is_gone(const Progress& progress) {
  return fmt::format("the campaign no longer has '{}', which the player has come to",
                     progress.stage);
}

Diagnostic of_another(const SavedProgress& saved, const std::string& file) {
  const std::string name = saved.title.empty() ? "" : fmt::format(", '{}'", saved.title);
  return {file, 0, "this is the progress of another campaign" + name};
}

/// The battle holds its own rules, so it outlasts a campaign that has been broken or lost.
Result<Playthrough> resume_alone(const SavedProgress& saved, const std::string& file,
                                 const Diagnostics& causes, const Relocation& relocation,
                                 const Registry& registry) {
  if (saved.battle.empty()) return causes;
  Result<Game> game = open_saved_game(battle_in(saved, file, registry, relocation));
  if (!game) return game.diagnostics();
  Diagnostics warnings = game.diagnostics();
  warnings.push_back({file, 0, "its campaign cannot be read, so this battle is played alone"});
  warnings.insert(warnings.end(), causes.begin(), causes.end());
  for (Diagnostic& warning : warnings) warning.warning = true;
  return {Playthrough{.game = std::move(*game), .is_save = true}, std::move(warnings)};
}

Result<Playthrough> resume(const SavedProgress& saved, const std::string& file,
                           const LoadedCampaign& campaign, const Relocation& relocation,
                           const Registry& registry) {
  if (!campaign) return resume_alone(saved, file, campaign.diagnostics(), relocation, registry);
  if (const std::string& id = (*campaign)->id;
      !id.empty() && !saved.game_id.empty() && id != saved.game_id)
    return resume_alone(saved, file, {of_another(saved, file)}, relocation, registry);

  const Rejoined found = rejoin(*campaign, saved);
  const Campaign::Stage& stage = found.journey.stage();
  Playthrough resumed{.journey = found.journey, .is_save = true};
  Diagnostics warnings;
  const auto warn = [&](const std::string& cause) {
    warnings.push_back(
        {file, 0, fmt::format("{}, so play goes on from '{}'", cause, stage.name), true});
  };
  // With no id to go by, a campaign that has been renamed cannot be told from another in its place.
  if ((saved.game_id.empty() || (*campaign)->id.empty()) && !saved.title.empty() &&
      saved.title != as_saved(found.journey).title)
    warnings.push_back(
        {file, 0, fmt::format("it was saved in a campaign called '{}'", saved.title), true});
  if (found.place != Rejoined::Place::same) warn(stage_is_gone(saved.progress));
  if (!saved.battle.empty() && found.place != Rejoined::Place::earlier) {
    if (stage.rules) {
      Result<Game> game = open_saved_game(battle_in(saved, file, registry, relocation));
      if (!game) return game.diagnostics();
      warnings.insert(warnings.end(), game.diagnostics().begin(), game.diagnostics().end());
      resumed.game = std::move(*game);
    } else if (found.place == Rejoined::Place::same) {
      warn(fmt::format("'{}' is no longer a battle", saved.progress.stage));
    }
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
  if (!is_progress_of(*campaign, *saved, file)) return of_another(*saved, file.string());
  return resume(*saved, file.string(), std::move(campaign),
                {expected.parent_path(), now.parent_path()}, registry);
}

Result<Playthrough> open_save_of(const fs::path& game, const fs::path& file,
                                 const Registry& registry) {
  if (root_name(file) == "progress" && root_name(game) == "campaign") {
    const LoadedCampaign campaign = load_campaign(game, registry);
    return campaign ? adopt_progress(file, *campaign, registry) : campaign.diagnostics();
  }
  Result<Playthrough> opened = open_playthrough(file, registry);
  if (!opened || opened->journey || !opened->is_save) return opened;
  const fs::path before = file_of(nullptr, &opened->game.value());
  const Result<std::string> text = read_file(file, most_save_bytes);
  if (std::error_code unknown; fs::exists(before, unknown) || !text) return opened;
  Result<Game> moved = open_saved_game(parse_saved_game(
      *text, file.string(), registry, {before.parent_path(), real_path(game).parent_path()}));
  if (!moved) return opened;
  return {Playthrough{.game = std::move(*moved), .is_save = true}, moved.diagnostics()};
}

Result<Journey> reload_journey(const Journey& journey, const Registry& registry) {
  const LoadedCampaign campaign = load_campaign(journey.campaign->file, registry);
  if (!campaign) return campaign.diagnostics();
  Rejoined found = rejoin(*campaign, as_saved(journey));
  if (found.place == Rejoined::Place::same) return std::move(found.journey);
  return Diagnostic{journey.campaign->file.string(), 0, stage_is_gone(journey.progress)};
}

fs::path file_of(const Journey* journey, const Game* game) {
  return journey != nullptr ? journey->campaign->file
                            : fs::path(game->rules().sources.front().path);
}

bool is_finished(const Journey* journey, const Game* game) {
  return journey != nullptr ? journey->stage().is_ending() : milestone_of(nullptr, game).won;
}

Milestone milestone_of(const Journey* journey, const Game* game) {
  const std::size_t stages = journey != nullptr ? journey->earlier.size() : 0;
  if (game == nullptr) return {stages};
  const auto ends_turn = [](const Record& record) {
    return record.command.verb == Command::Verb::end;
  };
  // A win over a friend, or by the computer, is not the win that the scenario asks for.
  const bool is_as_written =
      std::ranges::equal(game->terms().players, terms_of(game->rules()).players, {},
                         &Player::is_person, &Player::is_person);
  return {.stages = stages,
          .won = is_as_written && game->battle().state().outcome == Outcome::won,
          .turns = std::ranges::count_if(game->records(), ends_turn),
          .begun = !game->records().empty()};
}

std::vector<fs::path> files_of(const Campaign& campaign) { return paths_of(used_files(campaign)); }

std::string playthrough_text(const Journey* journey, const Game* game, const fs::path& file) {
  const bool in_battle = game != nullptr && (journey == nullptr || journey->stage().rules);
  std::string battle = in_battle ? save_text(*game, file) : "";
  if (journey == nullptr) return battle;
  SavedProgress saved = as_saved(*journey);
  saved.campaign = store_path(journey->campaign->file, file);
  saved.battle = std::move(battle);
  return progress_text(saved);
}

Status save_progress(const Journey& journey, const Game* game, const fs::path& file) {
  return write_save(file, playthrough_text(&journey, game, file));
}

}  // namespace gridstep
