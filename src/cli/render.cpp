#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/view/window.hpp"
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
#endif

int render([[maybe_unused]] const RenderOptions& options) {
#ifdef GRIDSTEP_VIEW
  Result<Playthrough> played = open_for_script(options.file, options.seed);
  if (!played) return report(played.diagnostics());
  Game& game = played->game.value();

  Status status = claim_picture(options.out, {options.file, options.script});
  if (status) status = run_script_file(*played, options.script, options.seed);
  if (status)
    status = render_png(std::move(game), options.out, static_cast<int>(options.width),
                        static_cast<int>(options.height));
  return status ? succeeded : report(status.diagnostics());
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
           {"--width", Option::Count{&options->width, 320, 7680}, "In pixels"},
           {"--height", Option::Count{&options->height, 200, 4320}, "In pixels"}},
          [options] { return render(*options); }};
}

}  // namespace gridstep::cli
