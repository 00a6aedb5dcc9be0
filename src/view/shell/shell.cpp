#include "view/shell/shell.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/campaign/rejoin.hpp"
#include "io/skin_files.hpp"
#include "platform/files.hpp"
#include "view/host/fresh_seed.hpp"
#include "view/kit/bidi.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;
using Shelf = UserFolder::Shelf;

template <class Value>
const Value* if_any(const std::optional<Value>& value) {
  return value ? &*value : nullptr;
}

}  // namespace

ExportedGame described_in_place(const fs::path& file) {
  ExportedGame game{.file = fs::absolute(file).string(), .icon = "ui/sprites/logo.svg"};
  if (const Result<XmlDocument> document = read_xml(file)) {
    game.title = trim(document->root.get("name"));
    game.description = trim(document->root.get("description"));
    game.id = fold(trim(document->root.get("id")));
  }
  if (game.title.empty()) game.title = file.stem().string();
  game.id = fmt::format("{:016x}", hash_text(game.id.empty() ? game.title : game.id));
  for (const std::string format : {".png", ".svg"}) {
    const fs::path folder = fs::path(game.file).parent_path();
    if (const fs::path icon = folder / ("icon" + format); is_file(icon)) game.icon = icon.string();
    if (const fs::path cover = folder / ("cover" + format); is_file(cover))
      game.cover = cover.string();
  }
  return game;
}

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
  follow_skin();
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
  const fs::path game =
      only_game.empty() ? file_of(if_any(opened->journey), if_any(opened->game)) : only_game;
  const bool from_its_title = !entered_.empty() && real_path(entered_) == real_path(game);
  if (!from_its_title || opened->is_save) app.set_opened_by_author(false);
  app.pop_to(from_its_title ? title_depth_ : 1);
  if (!from_its_title && enter(game, 1) && !opened->is_save) return;
  problems.report("opened", opened.diagnostics());
  if (auto translated =
          languages.adopt(opened->journey ? &*opened->journey : nullptr, if_any(opened->game)))
    opened->game = std::move(translated);
  if (opened->game && !opened->is_save) opened->game = new_game(opened->game->opening());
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

Game Shell::new_game(Battle opening) const {
  Game game(with_fresh_seed(std::move(opening)));
  game.set_difficulty(app.settings.difficulty);
  return game;
}

/// `depth` is how many screens there will be under it.
bool Shell::enter(const fs::path& game, std::size_t depth) {
  app.wear_skin_of(game);
  if (!only_game.empty()) return false;
  const bool has_title = app.skin().title().has_value();
  entered_ = has_title ? game : fs::path();
  title_depth_ = has_title ? depth + 1 : 1;
  const ExportedGame described = has_title ? described_in_place(game) : ExportedGame();
  cover = {.file = described.cover};
  if (has_title) app.push(make_game_title(*this, described));
  return has_title;
}

void Shell::follow_skin() {
  if (!entered_.empty() && app.game().empty()) enter({}, 0);
  const bool reloaded = std::exchange(watched_ui_revision_, app.ui_revision()) != app.ui_revision();
  if (std::exchange(watched_game_, app.game()) == app.game() && !reloaded) return;
  std::vector<fs::path> files = paths_of(skin_files(app.game()));
  files.insert(files.end(), {app.ui_folder(), app.own_ui_folder()});
  ui_files_.watch(std::move(files));
  // Export has told the author, and a player can do nothing about it.
  if (!app.exported) problems.report("skin", app.skin_warnings());
}

std::vector<UserFolder::Entry> Shell::saves_for_title() const {
  std::vector<UserFolder::Entry> kept = folder.entries();
  if (!entered_.empty())
    std::erase_if(kept, [&](const UserFolder::Entry& each) { return !each.is_of(entered_); });
  return kept;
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
  const std::vector<UserFolder::Entry> kept = saves_for_title();
  if (const UserFolder::Entry* latest = UserFolder::to_continue(kept)) open_file(latest->file);
}

void Shell::arrive_at(Journey journey, bool opens_company) {
  autosave(&journey, nullptr);
  app.pop_to(title_depth_);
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
  const std::optional<TitleScreen>& title = ui.skin().title();
  Sprite picture = title && !title->picture.empty() ? ui.sprites().own(title->picture) : cover;
  if (picture && !picture.sheet) picture = ui.sprites().own(picture.file);
  if (!picture) picture = ui.sprites().named("title");
  ui.sprites().draw(ui.playing(picture), ui.bounds(), {.cover = true});
}

bool Shell::look_for_changes() {
  const bool ui_changed = ui_files_.look();
  const bool user_changed = user_files_.look();
  const bool words_changed = languages.look_for_changes();
  return rule_files.look() || ui_changed || user_changed || words_changed;
}

void Shell::update() {
  if (ui_files_.take_change()) problems.report("reload_ui", app.reload_ui().diagnostics());
  follow_skin();
  const bool changed_outside = user_files_.take_change();
  if (changed_outside) ++folder_revision;
  if (changed_outside || seen_settings_ != app.settings) share_settings();
  languages.update();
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
