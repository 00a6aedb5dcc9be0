#include "cli/common.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {

namespace fs = std::filesystem;

int report(const Diagnostics& diagnostics) {
  std::fflush(stdout);
  for (const Diagnostic& diagnostic : diagnostics)
    fmt::print(stderr, "{}\n", to_string(diagnostic));
  return failed;
}

Result<std::vector<fs::path>> xml_files(const std::vector<std::string>& paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
      files.emplace_back(path);
      continue;
    }
    const std::size_t first = files.size();
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error))
      if (is_xml_name(entry->path())) files.push_back(entry->path());
    if (error) return Diagnostic{path, 0, error.message()};
    if (files.size() == first) return Diagnostic{path, 0, "there is no .xml file in this folder"};
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

void print_outcome(const Battle& battle) {
  fmt::print("outcome={} round={} hash={}\n", word(battle.state().outcome), battle.state().round,
             hash_digits(battle.hash()));
}

Result<Game> open_game(const std::string& file, Option::Seed seed) {
  if (is_save(file)) {
    if (seed) return Diagnostic{file, 0, "a save has its own dice, so it takes no --seed"};
    Result<Game> game = load_game(file);
    if (game) report(game.diagnostics());
    return game;
  }
  const LoadedRules rules = load_scenario(file);
  if (!rules) return rules.diagnostics();
  return Game(*rules, seed);
}

Status run_script_file(Game& game, const std::string& file) {
  Result<std::string> script = std::string();
  if (!file.empty()) script = read_stream(file == "-" ? "/dev/stdin" : file);
  if (!script) return script.diagnostics();
  const auto write = [](std::string_view text) { fmt::print("{}\n", text); };
  return run_script(game, *script, {file == "-" ? "<stdin>" : file, 1, write});
}

}  // namespace gridstep::cli
