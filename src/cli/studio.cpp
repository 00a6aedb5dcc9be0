#include <fmt/core.h>

#include <cstdint>
#include <cstdio>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#ifdef GRIDSTEP_NET
#include "core/text.hpp"
#include "net/studio_service.hpp"
#include "platform/process.hpp"
#include "tools/export/export.hpp"
#endif

namespace gridstep::cli {
namespace {

struct StudioOptions {
  std::string folder;
  std::int64_t port = 0;
  bool no_open = false;
};

#ifdef GRIDSTEP_NET

/// A browser keeps what it stores by the port. A folder therefore has the same one each time if it
/// can, so that a page which outlives its server still saves its work when the next one starts.
std::uint16_t usual_port(const std::optional<GameFolder>& folder) {
  constexpr std::uint64_t first = 20'000, count = 10'000;  // Below those that systems hand out.
  return static_cast<std::uint16_t>(first +
                                    hash_text(folder ? folder->root().string() : "") % count);
}

int serve_studio(const StudioOptions& options) {
  const Result<std::filesystem::path> site = find_runtime("studio", GRIDSTEP_VERSION);
  if (!site) return report(site.diagnostics());
  std::optional<GameFolder> folder;
  if (!options.folder.empty()) {
    const Result<GameFolder::Listing> listing = folder.emplace(options.folder).list();
    if (!listing) return report(listing.diagnostics());
  }
  const auto listen = [](std::int64_t port) {
    return http::Server::listen("127.0.0.1", static_cast<std::uint16_t>(port),
                                {.body_bytes = GameFolder::most_file_bytes});
  };
  auto server = listen(options.port != 0 ? options.port : usual_port(folder));
  if (!server && options.port == 0) {
    if (!folder)
      fmt::print("Port {} is in use. The projects that the browser keeps for it are not shown.\n",
                 usual_port(folder));
    server = listen(0);
  }
  if (!server) return report(server.diagnostics());

  catch_interrupts();
  const std::string where = folder ? folder->root().string() : "the browser";
  StudioService service(*site, std::move(folder), (*server)->port());
  fmt::print("The studio is at {}\nIt keeps your work in {}. Press Ctrl-C to stop.\n",
             service.address(), where);
  if (!options.no_open && !open_in_browser(service.address_with_ticket()))
    fmt::print("No browser could be started, so open that address yourself.\n");
  std::fflush(stdout);
  (*server)->run(service, [] { return !interrupted(); });
  return succeeded;
}

#else

int serve_studio(const StudioOptions& /*options*/) {
  return report(
      {failure("this build cannot serve the studio. Run './dev studio' in a checkout, or install a "
               "package")});
}

#endif

}  // namespace

Subcommand studio_command() {
  const auto options = std::make_shared<StudioOptions>();
  const Option::Count port{&options->port, 0, std::numeric_limits<std::uint16_t>::max()};
  return {"studio",
          "Make a game in the browser",
          {{"DIR", &options->folder, "The game's folder; with none, the browser keeps your games"},
           {"--port", port, "The port to listen on, in place of a free one"},
           {"--no-open", &options->no_open, "Only print the address"}},
          [options] { return serve_studio(*options); }};
}

}  // namespace gridstep::cli
