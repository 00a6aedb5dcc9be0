#include "view/shell/shell.hpp"

#include <algorithm>

#include "io/campaign/rejoin.hpp"
#include "platform/paths.hpp"
#include "view/kit/bidi.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;
using Shelf = UserFolder::Shelf;

constexpr std::size_t title_depth = 1;

template <class Value>
const Value* if_any(const std::optional<Value>& value) {
  return value ? &*value : nullptr;
}

}  // namespace

std::string title_of(const Rules& rules) {
  if (!rules.looks.name.empty()) return rules.looks.name;
  return fs::path(rules.sources.front().path).stem().string();
}

Shell::Shell(App& application, UserFolder user_folder, fs::path shipped, Registry known)
    : app(application),
      folder(std::move(user_folder)),
      scenarios(std::move(shipped)),
      registry(std::move(known)) {
  std::vector<fs::path> shared{folder.settings_file()};
  for (const Shelf shelf : UserFolder::shelves) shared.push_back(folder.folder_of(shelf));
  user_files_.watch(std::move(shared));
  const Result<Settings> settings = folder.read_settings();
  if (settings) app.settings = *settings;
  shared_settings_ = seen_settings_ = app.settings;
  problems.report("read_settings", settings.diagnostics());
  ui_files_.watch({app.ui_folder()});
  app.overlay = this;
  app.on_drop = [this](const fs::path& file) { open_directly(read(file), file); };
  app.push(make_title_screen(*this));
}

Shell::~Shell() {
  app.overlay = nullptr;
  app.on_drop = {};
}

Result<Playthrough> Shell::read(const fs::path& file) const {
  return only_game.empty() ? open_playthrough(file, registry)
                           : open_save_of(only_game, file, registry);
}

void Shell::open(Result<Playthrough> opened, const fs::path& file) {
  if (!opened) return problems.report("open", opened.diagnostics());
  problems.forget("open");
  app.set_opened_by_author(false);
  app.pop_to(title_depth);
  problems.report("opened", opened.diagnostics());
  autosaver_.begin_run();
  if (opened->is_save) go_on_from(*opened, file, opened.diagnostics().empty());

  if (opened->game) {
    app.push(make_play_screen(*this, std::move(*opened->game), std::move(opened->journey)));
  } else if (!opened->is_save && !progress_in(*opened->journey->campaign).empty()) {
    app.push(make_resume_screen(*this, std::move(*opened->journey)));
  } else {
    app.push(make_story_screen(*this, std::move(*opened->journey)));
  }
}

/// Makes a save that was just opened the one that Continue opens.
void Shell::go_on_from(const Playthrough& save, const fs::path& file, bool opened_whole) {
  const Journey* const journey = if_any(save.journey);
  const Game* const game = if_any(save.game);
  if (is_finished(journey, game)) return;
  const std::vector<UserFolder::Entry> kept = folder.entries();
  const auto entry = std::ranges::find(
      kept, real_path(file), [](const UserFolder::Entry& each) { return real_path(each.file); });
  // One that has lost something, or was left by a game in another place, stays as it is.
  const bool replaces = entry != kept.end() && entry->shelf == Shelf::autosaves && opened_whole &&
                        entry->is_of(file_of(journey, game));
  if (!opened_whole && entry != kept.end() && entry->shelf == Shelf::autosaves) return;
  if (replaces) autosaver_.take_over(entry->file, milestone_of(journey, game));
  if (autosave(journey, game) && entry != kept.end() && !replaces)
    autosaver_.mark_as_copy_of(entry->file);
}

void Shell::open_directly(Result<Playthrough> opened, const fs::path& file) {
  const bool by_author = opened && !opened->is_save;
  open(std::move(opened), file);
  if (by_author) app.set_opened_by_author(true);
}

fs::path Shell::progress_in(const Campaign& campaign) const {
  for (const UserFolder::Entry& entry : folder.entries()) {
    if (entry.shelf == Shelf::saves) continue;
    const Result<SavedProgress> saved = read_progress(entry.file);
    if (!saved || !is_progress_of(campaign, *saved, entry.file)) continue;
    // Before format 3, progress had its campaign's name only in that of its file.
    const bool named_alike = !saved->title.empty() || !only_game.empty() ||
                             entry.title == UserFolder::as_title(campaign.name);
    if (named_alike || entry.is_of(campaign.file))
      return entry.shelf == Shelf::autosaves ? entry.file : fs::path();
  }
  return {};
}

void Shell::continue_latest() {
  const std::vector<UserFolder::Entry> kept = folder.entries();
  if (const UserFolder::Entry* latest = UserFolder::to_continue(kept)) open_file(latest->file);
}

void Shell::arrive_at(Journey journey, bool opens_company) {
  autosave(&journey, nullptr);
  app.pop_to(title_depth);
  app.push(make_story_screen(*this, std::move(journey), opens_company));
}

std::string Shell::place_name(const Journey* journey, const Game* game) const {
  if (game == nullptr) return journey->stage().name;
  return without_direction_marks(
      app.ui().say("save.title",
                   {{"battle", title_of(game->rules())}, {"round", game->battle().state().round}}));
}

bool Shell::autosave(const Journey* journey, const Game* game) {
  const std::string title = !is_finished(journey, game) ? place_name(journey, game)
                            : journey != nullptr        ? journey->campaign->name
                                                        : title_of(game->rules());
  const Status written = autosaver_.write(journey, game, title);
  problems.report("autosave", written.diagnostics());
  return static_cast<bool>(written);
}

bool Shell::save(const Journey* journey, const Game* game) {
  const fs::path file =
      folder.fresh(Shelf::saves, place_name(journey, game), file_of(journey, game));
  const Status written = UserFolder::write(file, playthrough_text(journey, game, file));
  problems.report("save", written.diagnostics());
  return static_cast<bool>(written);
}

void Shell::draw_cover(Ui& ui) const {
  ui.sprites().draw(cover ? cover : ui.sprites().named("title"), ui.bounds(), {.cover = true});
}

bool Shell::look_for_changes() {
  const bool ui_changed = ui_files_.look();
  const bool user_changed = user_files_.look();
  return rule_files.look() || ui_changed || user_changed;
}

void Shell::update() {
  if (ui_files_.take_change()) problems.report("reload_ui", app.reload_ui().diagnostics());
  const bool changed_outside = user_files_.take_change();
  if (changed_outside) ++folder_revision;
  if (changed_outside || seen_settings_ != app.settings) share_settings();
}

void Shell::share_settings() {
  Result<Settings> shared = folder.share_settings(shared_settings_, app.settings);
  problems.report("write_settings", shared.diagnostics());
  if (shared) {
    shared->full_screen = app.settings.full_screen;  // Each window has its own.
    shared_settings_ = app.settings = *shared;
  }
  seen_settings_ = app.settings;
}

}  // namespace gridstep::view
