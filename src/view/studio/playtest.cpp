#include "view/studio/playtest.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/test_capture.hpp"
#include "view/studio/script_player.hpp"

namespace gridstep::view {
namespace {

HostScreen* battle_on(const App& app) { return dynamic_cast<HostScreen*>(app.top()); }

bool is_automatic(const UserFolder::Entry& entry) {
  return entry.shelf != UserFolder::Shelf::saves;
}

}  // namespace

Playtest::Playtest(GamePlayer& player) : app_(player.app()), shell_(player.shell()) {
  app_.exported = false;
  app_.settings.author = true;
  // The studio has F8 and F9 for itself, and the browser F5.
  app_.settings.rebindings = {{.action = "load", .keys = "Ctrl+O"},
                              {.action = "reveal", .keys = "Shift+F8"},
                              {.action = "save", .keys = "Ctrl+S"}};
  resume();
}

void Playtest::resume() {
  const std::vector<UserFolder::Entry> kept = shell_.folder.entries();
  const auto latest = std::ranges::find_if(kept, is_automatic);
  if (latest == kept.end()) return restart();
  shell_.open_file(latest->file);
  // A save holds the rules that it was played by.
  shell_.wants_reload = true;
  app_.wake_in(0);
}

void Playtest::restart(std::string_view script) {
  for (const UserFolder::Entry& entry : shell_.folder.entries())
    if (is_automatic(entry)) static_cast<void>(UserFolder::remove(entry));
  shell_.wants_reload = false;
  Result<Playthrough> opened = shell_.read(shell_.only_game);
  const bool plays_script = opened && opened->game && !script.empty();
  shell_.open(std::move(opened), shell_.only_game);
  app_.frame(0);
  if (plays_script) play_script(app_, *battle_on(app_), script);
  app_.wake_in(0);
}

void Playtest::follow_files() {
  constexpr std::size_t title_and_story = 2;
  shell_.wants_reload = true;
  // Only a battle reloads itself.
  if (battle_on(app_) == nullptr && app_.depth() <= title_and_story) resume();
  app_.wake_in(0);
}

Result<Playtest::Test> Playtest::capture() {
  HostScreen* const screen = battle_on(app_);
  if (screen == nullptr) return failure(app_.skin().say("capture.no_battle"));
  if (!screen->playback().at_rest()) screen->host().finish();
  const Game& game = screen->host().game();
  if (std::ranges::none_of(game.records().first(game.position()), &Record::human))
    return failure(app_.skin().say("capture.no_command"));

  const auto is_taken = [&](const std::string& name) {
    return std::ranges::count(game.rules().tests, name, &ScriptTest::name) > 0;
  };
  const std::string place = shell_.place_name(nullptr, &game);
  std::string name = place;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{} ({})", place, number);

  const Result<std::string> xml = capture_test(game, name);
  if (!xml) return xml.diagnostics();
  Diagnostics warnings;
  if (!xml.diagnostics().empty()) warnings.push_back(failure(app_.skin().say("capture.differs")));
  return {Test{game.rules().sources.front().path, *xml}, warnings};
}

}  // namespace gridstep::view
