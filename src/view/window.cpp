#include "gridstep/view/window.hpp"

#include "platform/paths.hpp"
#include "view/host/host_screen.hpp"
#include "view/shell/shell.hpp"

namespace gridstep {

Status open_window(const std::optional<std::filesystem::path>& file, const Registry& registry,
                   std::optional<Difficulty> difficulty) {
  // A file's faults come first, since they can be told without a display.
  Result<Playthrough> wanted = file ? open_playthrough(*file, registry) : Playthrough();
  if (!wanted) return wanted.diagnostics();
  auto opened = view::App::open(view::Display::open_window(1280, 720), data_directory() / "ui");
  if (!opened) return opened.diagnostics();
  const auto place = user_directory();
  if (!place) return place.diagnostics();

  view::App& app = **opened;
  view::Shell shell(app, view::UserFolder(*place), data_directory() / "scenarios", registry);
  if (difficulty) {
    app.settings.difficulty = *difficulty;
    if (std::optional<Game>& game = wanted->game) game->set_difficulty(*difficulty);
  }
  if (file) shell.open_directly(std::move(wanted), *file);
  app.run();
  return Done{};
}

Status render_png(Game game, const std::filesystem::path& file, int width, int height,
                  const std::filesystem::path& campaign) {
  auto opened =
      view::App::open(view::Display::open_headless(width, height), data_directory() / "ui");
  if (!opened) return opened.diagnostics();

  view::App& app = **opened;
  app.wear_skin_of(campaign.empty() ? std::filesystem::path(game.rules().sources.front().path)
                                    : campaign);
  app.ui().translate(game.rules().registry->translation);
  game.finish();
  app.push(std::make_unique<view::HostScreen>(app, std::move(game)));
  app.frame(0);
  const Status saved = app.display().save_png(file);
  return saved ? Status(Done{}, app.skin_warnings()) : saved;
}

}  // namespace gridstep
