#include "platform/browser.hpp"

#include <emscripten.h>

#include <utility>

namespace gridstep::browser {
namespace {

Listener page_listener;

// clang-format off
// SDL's sound calls the last two without declaring that it needs them.
EM_JS_DEPS(gridstep_page, "$UTF8ToString,$autoResumeAudioContext,$dynCall");
EM_JS(void, call_page, (const char* name, const char* argument), {
  Module.page[UTF8ToString(name)](UTF8ToString(argument));
});
// clang-format on

void on_frame() {
  page_listener.frame(static_cast<std::int64_t>(emscripten_get_now()));
  call_page("afterFrame", "");
}

}  // namespace

void listen(Listener listener) {
  page_listener = std::move(listener);
  emscripten_set_main_loop(on_frame, 0, false);
}

void show_failure(const std::string& message) { call_page("fail", message.c_str()); }
void download(const std::filesystem::path& file) { call_page("download", file.c_str()); }
void ask_for_file() { call_page("askForFile", ""); }
void fetch_spare_fonts() { call_page("fetchSpareFonts", ""); }

extern "C" {

EMSCRIPTEN_KEEPALIVE void gridstep_file_given(const char* file) { page_listener.file_given(file); }

EMSCRIPTEN_KEEPALIVE void gridstep_font_arrived(const char* file) {
  page_listener.font_arrived(file);
}

EMSCRIPTEN_KEEPALIVE const char* gridstep_locate(const char* name) {
  static std::string answer;
  answer = page_listener.locate(name);
  return answer.c_str();
}
}

}  // namespace gridstep::browser
