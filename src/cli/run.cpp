#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/save.hpp"
#include "io/campaign/playthrough.hpp"
#include "io/save/checksum.hpp"
#include "io/save/saved_game.hpp"
#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"

namespace gridstep::cli {
namespace {

struct RunOptions {
  std::string file;
  std::string script;
  std::string save;
  Option::Seed seed;
  Option::Level difficulty;
  bool events = false;
  bool trace = false;
};

constexpr OutputKind battle_kind{"a saved battle",
                                 [](std::string_view old) { return first_element(old) == "save"; }};
constexpr OutputKind progress_kind{
    "a saved campaign", [](std::string_view old) { return is_save_root(first_element(old)); }};

void print_events(Game& game, const RunOptions& options) {
  game.trace_steps(options.trace);
  if (!options.events && !options.trace) return;
  game.subscribe_all([&](const Event& event) {
    if (options.events || event.as<events::StepRan>() != nullptr)
      fmt::print("{}\n", describe(game.rules(), game.battle().state(), event));
  });
}

Milestone reached_in(const Playthrough& played) {
  return milestone_of(played.journey ? &*played.journey : nullptr,
                      played.game ? &*played.game : nullptr);
}

/// Copies a save that is about to be replaced by one that does not go on from it.
Status keep_a_copy(const std::filesystem::path& file, std::string_view replacement) {
  std::error_code unknown;
  if (is_stream(file) || !is_regular_file(file, unknown)) return Done{};
  const Result<std::string> old = read_file(file, most_save_bytes);
  if (!old || old->empty() || *old == replacement) return Done{};
  if (const auto held = open_playthrough(file);
      held && held.diagnostics().empty() && reached_in(*held) == Milestone())
    return Done{};
  std::filesystem::path copy = real_path(file);
  for (int number = 1; exists(copy, unknown); ++number)
    copy =
        real_path(file).replace_extension(fmt::format("{}{}", number, file.extension().string()));
  Status written = write_file(copy, *old);
  if (written)
    fmt::print(stderr, "{}: this run does not go on from what was here, so that is kept as {}\n",
               file.string(), copy.filename().string());
  return written;
}

/// `from` is how far the run began, if what it began from opened whole.
Status save_run(const Playthrough& played, std::optional<Milestone> from,
                const RunOptions& options) {
  const std::string text = playthrough_text(played.journey ? &*played.journey : nullptr,
                                            &played.game.value(), options.save);
  std::error_code unknown;
  const bool goes_on = std::filesystem::equivalent(options.file, options.save, unknown) && from &&
                       reached_in(played) >= *from;
  const Status kept = goes_on ? Status(Done{}) : keep_a_copy(options.save, text);
  return kept ? write_save(options.save, text) : kept;
}

int run(const RunOptions& options) {
  Result<Playthrough> played = open_for_script(options.file, options.seed);
  if (!played) return report(played.diagnostics());
  const std::optional<Journey>& journey = played->journey;
  Game& game = played->game.value();
  if (options.difficulty) game.set_difficulty(*options.difficulty);
  const bool saves = !options.save.empty();
  const auto from =
      played.diagnostics().empty() ? std::optional(reached_in(*played)) : std::nullopt;

  Status status = Done{};
  // FILE is not listed, since it may be replaced if it is a save, and is of another kind if not.
  std::vector<std::filesystem::path> inputs = paths_of(used_files(*played));
  inputs.emplace_back(options.script);
  if (saves) status = claim_output(options.save, journey ? progress_kind : battle_kind, inputs);
  if (status)
    status = run_script_file(*played, options.script, options.seed,
                             [&](Game& opened) { print_events(opened, options); });
  if (status && saves) status = save_run(*played, from, options);
  if (!status) return report(status.diagnostics());
  if (journey && !journey->stage().rules)
    fmt::print("{}={}\n", journey->stage().is_choice() ? "choice" : "ending", journey->stage().id);
  print_outcome(game.battle());
  return succeeded;
}

}  // namespace

Subcommand run_command() {
  const auto options = std::make_shared<RunOptions>();
  return {"run",
          "Play a script without a window",
          {{"FILE", &options->file, "A scenario, a campaign or a save", true},
           {"--script", &options->script, "A file of commands, or - for standard input"},
           {"--seed", &options->seed, "In place of the scenario's"},
           {"--difficulty", &options->difficulty,
            "easy, normal or hard; by default a save's own, or else normal"},
           {"--save", &options->save, "Where to save the game once the script has run"},
           {"--events", &options->events, "Print each event"},
           {"--trace", &options->trace, "Print each step as it runs"}},
          [options] { return run(*options); }};
}

}  // namespace gridstep::cli
