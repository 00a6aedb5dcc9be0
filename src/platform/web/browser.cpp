#include "platform/browser.hpp"

#include <emscripten.h>

#include <deque>
#include <exception>
#include <utility>

namespace gridstep::browser {
namespace {

Listener page_listener;
/// The page answers these in the order in which they were asked.
std::deque<std::function<void(bool)>> waiting_for_storage;

// clang-format off
// SDL's sound calls the last two without declaring that it needs them.
EM_JS_DEPS(gridstep_page, "$UTF8ToString,$autoResumeAudioContext,$dynCall");
EM_JS(bool, call_page, (const char* name, const char* argument), {
  return Module.page[UTF8ToString(name)](UTF8ToString(argument)) === true;
});
// These two are in ports/web/text_input.js.
EM_JS(void, show_input, (float x, float y, float width, float height, const char* text, const char* name, bool touched), {
  Module.showTextInput([x, y, width, height], UTF8ToString(text), UTF8ToString(name), Boolean(touched));
});
EM_JS(void, hide_input, (), { Module.hideTextInput(); });
// clang-format on

/// An exception that reached the page would have lost its message.
void guarded(const auto& call) {
  try {
    call();
  } catch (const std::exception& error) {
    show_failure(error.what());
  }
}

/// The text lasts until the next answer.
const char* answer_with(const auto& call) {
  static std::string answer;
  answer.clear();
  guarded([&] { answer = call(); });
  return answer.c_str();
}

void on_frame() {
  if (!call_page("beforeFrame", "")) return emscripten_cancel_main_loop();
  guarded([] { page_listener.frame(static_cast<std::int64_t>(emscripten_get_now())); });
  call_page("afterFrame", "");
}

}  // namespace

void listen(Listener listener) {
  page_listener = std::move(listener);
  emscripten_set_main_loop(on_frame, 0, false);
  guarded(page_listener.start);
}

void show_failure(const std::string& message) { call_page("fail", message.c_str()); }

void when_stored(std::function<void(bool)> then) {
  waiting_for_storage.push_back(std::move(then));
  call_page("whenStored", "");
}

void download(const std::filesystem::path& file) { call_page("download", file.c_str()); }
void ask_for_file() { call_page("askForFile", ""); }
void fetch_spare_fonts() { call_page("fetchSpareFonts", ""); }

void show_text_input(const std::optional<TextInput>& field) {
  static std::optional<TextInput> shown;
  if (std::exchange(shown, field) == field) return;
  if (!field) return hide_input();
  show_input(field->x, field->y, field->width, field->height, field->text.c_str(),
             field->name.c_str(), field->touched);
}

bool is_full_screen() { return call_page("isFullScreen", ""); }
void ask_for_full_screen(bool full) { call_page(full ? "enterFullScreen" : "exitFullScreen", ""); }

extern "C" {

EMSCRIPTEN_KEEPALIVE void gridstep_file_given(const char* file) {
  guarded([&] { page_listener.file_given(file); });
}

EMSCRIPTEN_KEEPALIVE void gridstep_font_arrived(const char* file) {
  guarded([&] { page_listener.font_arrived(file); });
}

EMSCRIPTEN_KEEPALIVE void gridstep_field_edited(const char* text) {
  guarded([&] { page_listener.field_edited(text); });
}

EMSCRIPTEN_KEEPALIVE void gridstep_stored(bool stored) {
  const std::function<void(bool)> then = std::move(waiting_for_storage.front());
  waiting_for_storage.pop_front();
  guarded([&] { then(stored); });
}

EMSCRIPTEN_KEEPALIVE void gridstep_folder_changed() { guarded(page_listener.folder_changed); }
EMSCRIPTEN_KEEPALIVE void gridstep_canvas_replaced() { guarded(page_listener.canvas_replaced); }

EMSCRIPTEN_KEEPALIVE const char* gridstep_latest_save() {
  return answer_with([] { return page_listener.latest_save().string(); });
}

EMSCRIPTEN_KEEPALIVE const char* gridstep_locate(const char* name) {
  return answer_with([&] { return page_listener.locate(name); });
}
}

}  // namespace gridstep::browser
