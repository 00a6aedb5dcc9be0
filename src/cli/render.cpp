#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/view/window.hpp"
#include "io/campaign/playthrough.hpp"
#include "io/locale/catalog.hpp"
#include "io/locale/language.hpp"
#include "io/locale/retelling.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"
#ifdef GRIDSTEP_VIEW
#include "view/kit/png_mark.hpp"
#endif

namespace gridstep::cli {
namespace {

struct RenderOptions {
  std::string file;
  std::string script;
  std::string out;
  std::string language;
  Option::Seed seed;
  std::int64_t width = 1280;
  std::int64_t height = 720;
};

#ifdef GRIDSTEP_VIEW
/// Any picture but one of its own may be some game's art.
Status claim_picture(const std::string& out, const std::vector<std::filesystem::path>& given) {
  constexpr OutputKind picture_kind{
      "a PNG picture", [](std::string_view old) { return old.starts_with("\x89PNG\r\n"); }};
  if (Status claimed = claim_output(out, picture_kind, inputs_at_risk(out, given)); !claimed)
    return claimed;
  std::error_code no_file;
  const std::uintmax_t size = std::filesystem::file_size(out, no_file);
  if (no_file || size == 0) return Done{};
  if (const Result<std::string> old = read_file(out, size); old && view::has_mark(*old))
    return Done{};
  return Diagnostic{out, 0,
                    "this picture does not have render's mark, so it is left as it is; if you no "
                    "longer want it, delete it first"};
}

/// The game in a language, or else in the one that it is written in, as the window would show it.
Result<Game> in_language(const Playthrough& played, const std::string& asked) {
  const Game& game = played.game.value();
  const std::filesystem::path file = file_of(played.journey ? &*played.journey : nullptr, &game);
  const std::string written = written_language(file);
  const std::string language = asked.empty() ? written : language_code(asked);
  if (language.empty()) return failure(objection_to_language(asked));
  const auto catalog = std::make_shared<const Catalog>(language, file);
  if (catalog->is_idle() && language != written && language != default_language)
    return failure("there is no " + (locale_folder(file) / (language + ".po")).string());
  report(catalog->warnings());
  return retold(game, catalog);
}
#endif

int render([[maybe_unused]] const RenderOptions& options) {
#ifdef GRIDSTEP_VIEW
  Result<Playthrough> played = open_for_script(options.file, options.seed);
  if (!played) return report(played.diagnostics());

  Status status = claim_picture(options.out, {options.file, options.script});
  if (status) status = run_script_file(*played, options.script, options.seed);
  if (!status) return report(status.diagnostics());
  played->game->finish();
  Result<Game> game = in_language(*played, options.language);
  if (!game) return report(game.diagnostics());
  status = render_png(std::move(*game), options.out, static_cast<int>(options.width),
                      static_cast<int>(options.height),
                      played->journey ? played->journey->campaign->file : std::filesystem::path());
  report(status.diagnostics());
  return status ? succeeded : failed;
#else
  return report({failure("this build has no window, and so cannot draw one")});
#endif
}

}  // namespace

Subcommand render_command() {
  const auto options = std::make_shared<RenderOptions>();
  return {"render",
          "Write a picture of the game's screen, with no display",
          {{"FILE", &options->file, "A scenario, a campaign or a save", true},
           {"--out", &options->out, "The PNG file to write", true},
           {"--script", &options->script, "Commands to play first, or - for standard input"},
           {"--seed", &options->seed, "In place of the scenario's"},
           {"--language", &options->language, "A code such as es; by default, the game's own"},
           {"--width", Option::Count{&options->width, 320, 7680}, "In pixels"},
           {"--height", Option::Count{&options->height, 200, 4320}, "In pixels"}},
          [options] { return render(*options); }};
}

}  // namespace gridstep::cli
