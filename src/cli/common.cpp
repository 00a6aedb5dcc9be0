#include "cli/common.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "io/save/checksum.hpp"
#include "io/skin_files.hpp"
#include "platform/files.hpp"
#ifdef GRIDSTEP_VIEW
#include "view/try_opening.hpp"
#endif

namespace gridstep::cli {
namespace {

namespace fs = std::filesystem;

Diagnostic own_dice(const std::string& save) {
  return {save, 0, "a save has its own dice, so it takes no --seed"};
}

/// None, if it is no game or does not load.
std::vector<fs::path> files_used_by(const fs::path& file) {
  const Result<Playthrough> opened = open_playthrough(file);
  return opened ? paths_of(used_files(*opened)) : std::vector<fs::path>();
}

}  // namespace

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
      // A skin is checked with its game.
      if (is_xml_name(entry->path()) && !is_skin_document(entry->path()))
        files.push_back(entry->path());
    if (error) return Diagnostic{path, 0, error.message()};
    if (files.size() == first) return Diagnostic{path, 0, "there is no .xml file in this folder"};
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

std::vector<fs::path> inputs_at_risk(const fs::path& output, const std::vector<fs::path>& given) {
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) return {};
  std::vector<fs::path> inputs = given;
  for (const fs::path& file : given)
    std::ranges::copy(files_used_by(file), std::back_inserter(inputs));
  return inputs;
}

Status try_opening([[maybe_unused]] const UsedFile& file) {
#ifdef GRIDSTEP_VIEW
  return view::try_opening(file);
#else
  return Done{};
#endif
}

void print_outcome(const Battle& battle) {
  fmt::print("outcome={} round={} hash={}\n", word(battle.state().outcome), battle.state().round,
             hash_digits(battle.hash()));
}

Result<Game> open_game(const std::string& file, Option::Seed seed) {
  if (is_save(file)) {
    if (seed) return own_dice(file);
    Result<Game> game = load_game(file);
    if (game) report(game.diagnostics());
    return game;
  }
  const LoadedRules rules = load_scenario(file);
  if (!rules) return rules.diagnostics();
  return Game(*rules, seed);
}

Result<Playthrough> open_for_script(const std::string& file, Option::Seed seed) {
  if (const std::string root = root_name(file); root != "campaign" && root != "progress") {
    Result<Game> game = open_game(file, seed);
    if (!game) return game.diagnostics();
    return {Playthrough{.game = std::move(*game)}, game.diagnostics()};
  }
  Result<Playthrough> opened = open_playthrough(file);
  if (!opened) return opened;
  report(opened.diagnostics());
  if (opened->game) {
    if (seed) return own_dice(file);
    return opened;
  }
  Result<Battle> opening = open_battle(opened->journey.value(), seed);
  if (!opening) return opening.diagnostics();
  opened->game.emplace(std::move(*opening));
  return opened;
}

Status run_script_file(Playthrough& played, const std::string& file, Option::Seed seed,
                       const std::function<void(Game&)>& watch) {
  Result<std::string> script = std::string();
  if (!file.empty()) script = read_plain_text(file == "-" ? "/dev/stdin" : file, "a script");
  if (!script) return script.diagnostics();
  const ScriptOptions options{.file = file == "-" ? "<stdin>" : file,
                              .output = [](std::string_view text) { fmt::print("{}\n", text); }};
  Game& game = played.game.value();
  if (watch) watch(game);
  if (!played.journey) return run_script(game, *script, options);
  return run_script(*played.journey, game, *script,
                    {.script = options, .seed = seed, .on_opening = watch});
}

}  // namespace gridstep::cli
