#include "gridstep/view/window.hpp"

#include "gridstep/io/scenario.hpp"
#include "io/files.hpp"
#include "view/battle/battle_screen.hpp"

namespace gridstep {

Status open_window(const std::optional<std::filesystem::path>& file, const Registry& registry) {
  const auto rules =
      load_scenario(file.value_or(data_directory() / "scenarios/skirmish.xml"), registry);
  if (!rules) return rules.diagnostics();
  auto opened = view::App::open(view::Display::open_window(1280, 720), data_directory() / "ui");
  if (!opened) return opened.diagnostics();

  view::App& app = **opened;
  app.push(std::make_unique<view::BattleScreen>(app, Game(*rules)));
  app.run();
  return Done{};
}

Status render_png(Game game, const std::filesystem::path& file, int width, int height) {
  auto opened =
      view::App::open(view::Display::open_headless(width, height), data_directory() / "ui");
  if (!opened) return opened.diagnostics();

  view::App& app = **opened;
  game.finish();
  app.push(std::make_unique<view::BattleScreen>(app, std::move(game)));
  app.frame(0);
  return app.display().save_png(file);
}

}  // namespace gridstep
