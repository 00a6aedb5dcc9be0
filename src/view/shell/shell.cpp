#include "view/shell/shell.hpp"

#include "view/kit/bidi.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;
using Shelf = UserFolder::Shelf;

constexpr std::size_t title_depth = 1;

fs::path slot_of(const UserFolder& folder, Shelf shelf, const Journey* journey, const Game* game) {
  if (journey != nullptr)
    return folder.slot(shelf, journey->campaign->file, journey->campaign->name);
  return folder.slot(shelf, game->rules().sources.front().path, title_of(game->rules()));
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
  const Result<Settings> settings = folder.read_settings();
  if (settings) app.settings = *settings;
  kept_settings_ = app.settings;
  problems.report("read_settings", settings.diagnostics());
  ui_files_.watch({app.ui_folder()});
  app.overlay = this;
  app.on_drop = [this](const fs::path& file) { open_directly(open_playthrough(file, registry)); };
  app.push(make_title_screen(*this));
}

Shell::~Shell() {
  app.overlay = nullptr;
  app.on_drop = {};
}

void Shell::open(Result<Playthrough> opened) {
  if (!opened) return problems.report("open", opened.diagnostics());
  problems.forget("open");
  app.set_opened_by_author(false);
  app.pop_to(title_depth);
  problems.report("opened", opened.diagnostics());
  if (opened->game) {
    app.push(make_play_screen(*this, std::move(*opened->game), std::move(opened->journey)));
  } else if (opened->is_save) {
    app.push(make_story_screen(*this, std::move(*opened->journey)));
  } else {
    // The campaign's one autosave must not be lost to a fresh start that nobody asked for.
    std::error_code unknown;
    const fs::path kept = slot_of(folder, Shelf::autosaves, &*opened->journey, nullptr);
    if (!fs::exists(kept, unknown)) adopt_stranded_progress(*opened->journey);
    app.push(fs::exists(kept, unknown) ? make_resume_screen(*this, *opened->journey, kept)
                                       : make_story_screen(*this, *opened->journey));
  }
}

void Shell::open_directly(Result<Playthrough> opened) {
  const bool by_author = opened && !opened->is_save;
  open(std::move(opened));
  if (by_author) app.set_opened_by_author(true);
}

void Shell::arrive_at(Journey journey) {
  autosave(&journey, nullptr);
  app.pop_to(title_depth);
  app.push(make_story_screen(*this, std::move(journey)));
}

void Shell::autosave(const Journey* journey, const Game* game) {
  const bool finished = journey != nullptr ? journey->stage().is_ending()
                                           : game->battle().state().outcome == Outcome::won;
  const fs::path file =
      slot_of(folder, finished ? Shelf::finished : Shelf::autosaves, journey, game);
  const Status written = UserFolder::write(file, playthrough_text(journey, game, file));
  problems.report("autosave", written.diagnostics());
  if (std::error_code kept; written && finished)
    fs::remove(slot_of(folder, Shelf::autosaves, journey, game), kept);
}

/// A campaign whose folder has been moved has another slot, and its autosave is in the old one.
void Shell::adopt_stranded_progress(const Journey& afresh) {
  for (const UserFolder::Entry& entry : folder.entries()) {
    if (entry.shelf != Shelf::autosaves) continue;
    const Result<Playthrough> adopted = adopt_progress(entry.file, afresh.campaign, registry);
    if (!adopted) continue;
    const fs::path slot = slot_of(folder, Shelf::autosaves, &afresh, nullptr);
    const Game* const game = adopted->game ? &*adopted->game : nullptr;
    const Status written =
        UserFolder::write(slot, playthrough_text(&*adopted->journey, game, slot));
    return problems.report("autosave",
                           (written ? UserFolder::remove(entry) : written).diagnostics());
  }
}

bool Shell::save(const Journey* journey, const Game* game) {
  const std::string title =
      game == nullptr ? journey->stage().name
                      : app.ui().say("save.title", {{"battle", title_of(game->rules())},
                                                    {"round", game->battle().state().round}});
  const fs::path file = folder.unused("saves", without_direction_marks(title));
  const Status written = UserFolder::write(file, playthrough_text(journey, game, file));
  problems.report("save", written.diagnostics());
  return static_cast<bool>(written);
}

void Shell::draw_cover(Ui& ui) const {
  ui.sprites().draw(cover ? cover : ui.sprites().named("title"), ui.bounds(), {.cover = true});
}

bool Shell::look_for_changes() {
  const bool ui_changed = ui_files_.look();
  return rule_files.look() || ui_changed;
}

void Shell::update() {
  if (ui_files_.take_change()) problems.report("reload_ui", app.reload_ui().diagnostics());
  if (std::exchange(kept_settings_, app.settings) != app.settings)
    problems.report("write_settings", folder.write_settings(app.settings).diagnostics());
}

}  // namespace gridstep::view
