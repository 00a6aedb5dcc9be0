#include "view/shell/former_saves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/campaign/rejoin.hpp"
#include "io/save/checksum.hpp"
#include "io/save/saved_game.hpp"
#include "platform/files.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

bool is_save_of(const fs::path& game_file, const LoadedCampaign& campaign, const fs::path& save,
                const Registry& registry) {
  if (const Result<SavedProgress> progress = read_progress(save))
    return campaign && is_progress_of(**campaign, *progress, save);
  const Result<SavedGame> battle = read_saved_game(save, registry);
  return battle && fs::path(battle->rules->sources.front().path).filename() == game_file.filename();
}

Status copy_with_its_time(const fs::path& from, const fs::path& to) {
  const Result<std::string> bytes = read_file(from, most_save_bytes);
  Status written = bytes ? UserFolder::write(to, *bytes) : bytes.diagnostics();
  std::error_code unknown;
  if (written) fs::last_write_time(to, fs::last_write_time(from, unknown), unknown);
  return written;
}

}  // namespace

Status bring_saves_over(const UserFolder& former, const UserFolder& own, const fs::path& game_file,
                        const Registry& registry) {
  std::error_code unknown;
  if (fs::exists(former.settings_file(), unknown) && !fs::exists(own.settings_file(), unknown))
    if (Status copied = copy_with_its_time(former.settings_file(), own.settings_file()); !copied)
      return copied;

  // Without this list, a save that the player has since deleted would come back.
  const fs::path list = own.root() / "brought-over.txt";
  const Result<std::string> listed = read_file(list);
  std::string seen = listed ? *listed : "";
  const auto mark_of = [&](const UserFolder::Entry& entry) {
    return fmt::format("{:016x}", hash_text(fmt::format("{} {}", entry.file.filename().string(),
                                                        fs::file_size(entry.file, unknown))));
  };
  std::vector<UserFolder::Entry> waiting = former.entries();
  std::erase_if(waiting, [&](const UserFolder::Entry& entry) {
    return seen.find(mark_of(entry)) != std::string::npos;
  });
  if (waiting.empty()) return Done{};

  const LoadedCampaign campaign = load_campaign(game_file, registry);
  for (const UserFolder::Entry& entry : waiting) {
    if (!is_save_of(game_file, campaign, entry.file, registry)) continue;
    // The mark is its stamp, so two windows that do this at once write the same file.
    const fs::path place = own.place(entry.shelf, entry.title, game_file, mark_of(entry));
    if (Status copied = copy_with_its_time(entry.file, place); !copied) return copied;
    if (Status noted = UserFolder::write(list, seen += mark_of(entry) + '\n'); !noted) return noted;
  }
  return Done{};
}

}  // namespace gridstep::view
