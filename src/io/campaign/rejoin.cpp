#include "io/campaign/rejoin.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "platform/paths.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {
namespace {

using Stage = Campaign::Stage;

/// In its author's words, so that progress is known for its own in any language.
std::string written_name(const Campaign& campaign) {
  const auto is_translated = [](const Stage& stage) {
    return stage.rules && stage.rules->untranslated;
  };
  if (std::ranges::none_of(campaign.stages, is_translated)) return campaign.name;
  const Result<XmlDocument> document = read_xml(campaign.file);
  if (!document) return campaign.name;
  const std::string_view name = trim(document->root.get("name"));
  return name.empty() ? campaign.file.stem().string() : std::string(name);
}

StageClues clues_to(const Stage& stage) {
  const std::filesystem::path file = stage.rules ? stage.rules->sources.front().path : "";
  return {.file = file.filename().string(), .name = stage.name};
}

/// The stage with that id; or, if it has been given another, the only one with its file or name.
const Stage* recognise(const Campaign& campaign, const SavedProgress& saved,
                       const std::string& id) {
  if (const Stage* same = find_stage(campaign, id)) return same;
  const auto known = saved.clues.find(id);
  if (known == saved.clues.end()) return nullptr;
  for (const auto clue : {&StageClues::file, &StageClues::name}) {
    const std::string& wanted = known->second.*clue;
    const auto fits = [&](const Stage& stage) {
      return clues_to(stage).*clue == wanted && !saved.clues.contains(stage.id);
    };
    if (!wanted.empty() && std::ranges::count_if(campaign.stages, fits) == 1)
      return &*std::ranges::find_if(campaign.stages, fits);
  }
  return nullptr;
}

const Stage* only_way_on(const Campaign& campaign, const SavedProgress& saved) {
  if (saved.earlier.empty())
    return saved.progress.battles_fought == 0 ? &campaign.stages[campaign.first] : nullptr;
  const Stage* before = recognise(campaign, saved, saved.earlier.back().stage);
  if (before == nullptr) return nullptr;
  std::vector<std::size_t> ways = before->successors();
  std::erase_if(ways, [&](std::size_t way) { return campaign.stages[way].is_ending(); });
  return ways.size() == 1 ? &campaign.stages[ways.front()] : nullptr;
}

}  // namespace

SavedProgress as_saved(const Journey& journey) {
  const Campaign& campaign = *journey.campaign;
  SavedProgress saved{.game_id = campaign.id,
                      .title = written_name(campaign),
                      .progress = journey.progress,
                      .earlier = journey.earlier};
  saved.clues[journey.progress.stage] = clues_to(journey.stage());
  for (const Progress& start : journey.earlier)
    saved.clues[start.stage] = clues_to(*find_stage(campaign, start.stage));
  return saved;
}

bool is_progress_of(const Campaign& campaign, const SavedProgress& saved,
                    const std::filesystem::path& file) {
  if (!saved.game_id.empty() && !campaign.id.empty()) return saved.game_id == campaign.id;
  const auto is_known = [&](const Progress& start) {
    return recognise(campaign, saved, start.stage) != nullptr;
  };
  const auto known = std::ranges::count_if(saved.earlier, is_known) + is_known(saved.progress);
  if (2 * known <= std::ssize(saved.earlier)) return false;  // Under half of the player's way.
  const std::filesystem::path expected = resolve_path(saved.campaign, file);
  if (std::error_code unknown; std::filesystem::exists(expected, unknown))
    return real_path(expected) == real_path(campaign.file);
  return saved.title.empty() || saved.title == written_name(campaign);
}

Rejoined rejoin(std::shared_ptr<const Campaign> campaign, const SavedProgress& saved) {
  Rejoined found{{.campaign = std::move(campaign), .progress = saved.progress}};
  Journey& journey = found.journey;
  const Campaign& now = *journey.campaign;
  for (const Progress& start : saved.earlier)
    if (const Stage* stage = recognise(now, saved, start.stage); stage && !stage->is_ending())
      journey.earlier.emplace_back(start).stage = stage->id;
  // Format 1 kept no earlier places, but the first can always be worked out.
  if (journey.earlier.empty() && saved.progress.battles_fought > 0)
    journey.earlier.push_back(begin_campaign(now));

  const Stage* stage = recognise(now, saved, saved.progress.stage);
  if (stage == nullptr) {
    stage = only_way_on(now, saved);
    found.place = stage != nullptr ? Rejoined::Place::in_its_way : Rejoined::Place::earlier;
  }
  if (stage != nullptr)
    journey.progress.stage = stage->id;
  else if (journey.earlier.empty())
    journey.progress = begin_campaign(now);
  else
    journey = journey.back_to(journey.earlier.size() - 1);
  return found;
}

}  // namespace gridstep
