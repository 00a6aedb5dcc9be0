#include <fmt/core.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/save.hpp"

namespace gridstep::cli {
namespace {

int replay(const std::string& file) {
  const Result<Game> game = replay_save(file);
  if (!game) return report(game.diagnostics());
  fmt::print("{} commands replayed, and every hash matches\n", game->records().size());
  print_outcome(game->battle());
  return succeeded;
}

}  // namespace

Subcommand replay_command() {
  const auto file = std::make_shared<std::string>();
  return {"replay",
          "Run a save's commands again, and name the first whose hash differs",
          {{"SAVE", file.get(), "A save", true}},
          [file] { return replay(*file); }};
}

}  // namespace gridstep::cli
