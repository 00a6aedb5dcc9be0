// The studio's program, as a worker runs it: the language service, with no window.
#include <emscripten.h>

#include <filesystem>
#include <string>

#include "tools/lsp/server.hpp"
#include "view/try_opening.hpp"

namespace gridstep {

const char* package_data = "/data";

namespace {

// clang-format off
EM_JS_DEPS(gridstep_service, "$UTF8ToString");
EM_JS(void, send_to_page, (const char* text), { Module.onMessage(UTF8ToString(text)); });
// clang-format on

}  // namespace

/// Whatever the service sends goes at once to `Module.onMessage`.
extern "C" EMSCRIPTEN_KEEPALIVE void gridstep_receive(const char* message) {
  static lsp::Server server(
      "/project", [](const std::string& text) { send_to_page(text.c_str()); }, view::try_opening);
  std::filesystem::current_path("/project");
  server.receive(message);
}

}  // namespace gridstep
