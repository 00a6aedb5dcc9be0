// An exported game's program in a browser, which calls it for each frame.
#include <fmt/core.h>

#include <exception>

#include "core/text.hpp"
#include "platform/browser.hpp"
#include "view/battle/battle_screen.hpp"
#include "view/shell/player.hpp"

namespace gridstep {

const char* package_data = "";

namespace {

std::unique_ptr<view::GamePlayer> player;

/// A widget by its label, or the cell `X,Y` of a battle that is ready for a command.
std::optional<view::Point> place_of(const std::string& name) {
  if (const auto widget = player->app().ui().find(name)) return widget->centre();
  auto* const screen = dynamic_cast<view::BattleScreen*>(player->app().top());
  const std::vector<std::string_view> parts = split(name, ',');
  if (screen == nullptr || !screen->playback().ready() || parts.size() != 2) return std::nullopt;
  const Cell cell(parse_int(parts[0]).value_or(-1), parse_int(parts[1]).value_or(-1));
  if (!screen->board().rules().grid.contains(cell)) return std::nullopt;
  return screen->board().camera().ground(cell);
}

std::string locate(const std::string& name) {
  const std::optional<view::Point> place = player ? place_of(name) : std::nullopt;
  if (!place) return "";
  const view::Point in_page =
      *place * (player->app().ui().scale() / player->app().display().density());
  return fmt::format("{} {}", in_page.x, in_page.y);
}

void take_font(const std::filesystem::path& file) {
  player->app().ui().fonts().add_spare(file);
  player->app().ui().textures().clear();
  player->app().wake_in(0);
}

void start() {
  auto opened = view::GamePlayer::open(view::Display::open_window(1280, 720), "/data");
  if (!opened) return browser::show_failure(to_string(opened.diagnostics()));
  player = std::move(*opened);
  player->app().handheld = true;
  player->app().ui().fonts().on_missing_character = browser::fetch_spare_fonts;
  player->shell().download = browser::download;
  player->shell().ask_for_file = browser::ask_for_file;
}

void tick(std::int64_t clock_ms) {
  try {
    if (player) player->app().tick(clock_ms);
  } catch (const std::exception& error) {
    browser::show_failure(error.what());
  }
}

void open_save(const std::filesystem::path& file) {
  player->open_save(file);
  player->app().wake_in(0);
}

}  // namespace
}  // namespace gridstep

int main() {
  using namespace gridstep;
  browser::listen(
      {.frame = tick, .file_given = open_save, .font_arrived = take_font, .locate = locate});
  start();
}
