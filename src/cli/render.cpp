#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/view/window.hpp"
#include "platform/output.hpp"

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

int render([[maybe_unused]] const RenderOptions& options) {
#ifdef GRIDSTEP_VIEW
  constexpr OutputKind picture_kind{
      "a PNG picture", [](std::string_view old) { return old.starts_with("\x89PNG\r\n"); }};
  Result<Playthrough> played = open_for_script(options.file, options.seed);
  if (!played) return report(played.diagnostics());
  Game& game = played->game.value();

  Status status = claim_output(options.out, picture_kind,
                               inputs_at_risk(options.out, {options.file, options.script}));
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
