#include "page_player.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "platform/browser.hpp"
#include "view/battle/battle_screen.hpp"

namespace gridstep {
namespace {

std::unique_ptr<view::GamePlayer> player;

void wake() { player->app().wake_in(0); }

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
  wake();
}

void edit_field(const std::string& text) {
  const auto& in_hand = player->app().ui().field_in_hand();
  if (!in_hand) return;
  in_hand->field->text = text;
  in_hand->field->caret = text.size();
  wake();
}

std::optional<browser::TextInput> text_input(view::App& app) {
  const auto& in_hand = app.ui().field_in_hand();
  if (!in_hand) return std::nullopt;
  const float to_page = app.ui().scale() / app.display().density();
  const view::Rect rect = in_hand->rect;
  return {{rect.x * to_page, rect.y * to_page, rect.w * to_page, rect.h * to_page,
           in_hand->field->text, in_hand->name, app.ui().touched()}};
}

void when_stored(std::function<void(bool)> then) {
  browser::when_stored([then = std::move(then)](bool stored) {
    then(stored);
    wake();
  });
}

void start(OpenedPlayer opened) {
  if (!opened) return browser::show_failure(to_string(opened.diagnostics()));
  player = std::move(*opened);
  player->app().handheld = true;
  player->app().ui().fonts().on_missing_character = browser::fetch_spare_fonts;
  player->shell().download = browser::download;
  player->shell().ask_for_file = browser::ask_for_file;
  player->shell().when_stored = when_stored;
}

void tick(std::int64_t clock_ms) {
  view::App& app = player->app();
  const bool full = browser::is_full_screen();
  if (std::exchange(app.hosted_full_screen, full) != full) wake();
  app.tick(clock_ms);
  browser::show_text_input(text_input(app));
  if (app.full_screen() != full) browser::ask_for_full_screen(!full);
}

void draw_on_new_canvas() {
  view::App& app = player->app();
  app.ui().textures().clear();
  if (const Status opened = app.display().reopen_window(); !opened)
    return browser::show_failure(to_string(opened.diagnostics()));
  app.ui().draw_with(app.display().renderer());
  wake();
}

std::filesystem::path latest_save() {
  if (!player) return {};
  const auto kept = player->shell().folder.entries();
  return kept.empty() ? std::filesystem::path() : kept.front().file;
}

void open_save(const std::filesystem::path& file) {
  player->open_save(file);
  wake();
}

}  // namespace

view::GamePlayer* play_in_page(const std::function<OpenedPlayer()>& open) {
  browser::listen({.start = [open] { start(open()); },
                   .frame = tick,
                   .file_given = open_save,
                   .font_arrived = take_font,
                   .field_edited = edit_field,
                   .folder_changed = wake,
                   .canvas_replaced = draw_on_new_canvas,
                   .latest_save = latest_save,
                   .locate = locate});
  return player.get();
}

}  // namespace gridstep
