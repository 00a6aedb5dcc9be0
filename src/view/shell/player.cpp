#include "view/shell/player.hpp"

#include "gridstep/io/save.hpp"
#include "platform/paths.hpp"
#include "view/shell/former_saves.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {

Result<std::unique_ptr<GamePlayer>> GamePlayer::open(Result<std::unique_ptr<Display>> display,
                                                     const std::filesystem::path& data) {
  fix_data_directory(data);
  Result<ExportedGame> game = read_exported_game(data);
  if (!game) return game.diagnostics();
  const Result<std::filesystem::path> home = user_directory();
  if (!home) return home.diagnostics();
  // No title has a dot in the name of its folder.
  const UserFolder saves(*home / "games" / ("id." + game->id));
  const Status brought = bring_saves_over(UserFolder(*home / "games" / game->former_name), saves,
                                          data / game->file, standard_registry());
  Result<std::unique_ptr<GamePlayer>> player = open(std::move(display), *game, saves);
  if (player) (*player)->shell_.problems.report("bring_over", brought.diagnostics());
  return player;
}

Result<std::unique_ptr<GamePlayer>> GamePlayer::open(Result<std::unique_ptr<Display>> display,
                                                     ExportedGame game, const UserFolder& saves) {
  Result<std::unique_ptr<App>> opened = App::open(std::move(display), data_directory() / "ui");
  if (!opened) return opened.diagnostics();
  return std::unique_ptr<GamePlayer>(new GamePlayer(std::move(*opened), std::move(game), saves));
}

GamePlayer::GamePlayer(std::unique_ptr<App> opened, ExportedGame game, const UserFolder& saves)
    : app_(std::move(opened)),
      game_(std::move(game)),
      shell_(*app_, saves, data_directory() / "scenarios", standard_registry()) {
  shell_.only_game = data_directory() / game_.file;
  app_->exported = true;
  if (!game_.cover.empty()) shell_.cover = {.file = (data_directory() / game_.cover).string()};
  app_->display().brand(game_.title, data_directory() / game_.icon);
  app_->on_drop = [this](const std::filesystem::path& file) { open_save(file); };
  app_->wear_skin_of(shell_.only_game);
  app_->replace(make_game_title(shell_, game_));
}

void GamePlayer::open_save(const std::filesystem::path& file) {
  if (is_save(file)) return shell_.open_file(file);
  shell_.open(Diagnostic{file.filename().string(), 0, app_->ui().say("saves.not_a_save")}, file);
}

}  // namespace gridstep::view
