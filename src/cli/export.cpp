#include "tools/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/text.hpp"
#include "io/game_id.hpp"
#include "platform/paths.hpp"
#ifdef GRIDSTEP_VIEW
#include "view/kit/icon.hpp"
#endif

namespace gridstep::cli {
namespace {

struct ExportOptions {
  std::string file;
  std::string platform;
  std::string out;
  std::string root;
  std::string title;
  std::string icon;
  std::string cover;
};

Result<Bundle> bundle_for([[maybe_unused]] const std::string& platform,
                          [[maybe_unused]] const GameData& data) {
#ifdef GRIDSTEP_VIEW
  const Result<std::filesystem::path> runtime = find_runtime(platform, GRIDSTEP_VERSION);
  if (!runtime) return runtime.diagnostics();
  const Result<std::string> icon = view::icon_pixels(data.icon, windows_icon_side);
  if (!icon) return icon.diagnostics();
  if (platform == "windows") return bundle_for_windows(data, *runtime, *icon);
  return platform == "web" ? bundle_for_web(data, *runtime) : bundle_for_linux(data, *runtime);
#else
  return failure("this build has no window, and so cannot draw a game's icon");
#endif
}

void list_sources(const GameData& data) {
  const std::filesystem::path here = real_path(".");
  for (const auto& [place, source] : data.sources) {
    const bool is_near = lies_in(source, here);
    fmt::print("Took {} as {}\n", (is_near ? source.lexically_relative(here) : source).string(),
               place);
  }
}

int export_game(const ExportOptions& options) {
  constexpr std::array<std::string_view, 3> platforms{"web", "windows", "linux"};
  const std::string platform = fold(options.platform);
  if (std::ranges::count(platforms, platform) == 0) {
    report({failure(fmt::format("--for cannot be '{}'{}", options.platform,
                                suggestion_or_list(platform, platforms)))});
    return misused;
  }
  const ExportChoices choices{.files = {.file = options.file,
                                        .root = options.root,
                                        .icon = options.icon,
                                        .cover = options.cover},
                              .title = options.title,
                              .try_opening = try_opening};
  Result<GameData> data = gather_game(choices);
  report(data.diagnostics());
  if (!data) return failed;
  if (run_command_line(std::array{check_command()}, {"check", "--", options.file}) != succeeded)
    return failed;
  const Result<bool> was_named = give_game_id(options.file, data->game.title);
  if (!was_named) return report(was_named.diagnostics());
  if (*was_named) {
    fmt::print("Added an id to {}. Keep it there, since players' saves go by it.\n", options.file);
    if (data = gather_game(choices); !data) return report(data.diagnostics());
  }
  const Result<Bundle> bundle = bundle_for(platform, *data);
  if (!bundle) return report(bundle.diagnostics());
  if (const Status written = write_export(*bundle, *data, options.out); !written)
    return report(written.diagnostics());
  list_sources(*data);
  fmt::print("Exported {} for {} to {}\n", data->game.title, platform, options.out);
  return succeeded;
}

}  // namespace

Subcommand export_command() {
  const auto options = std::make_shared<ExportOptions>();
  return {"export",
          "Make a game that players can run, or a page that they can open",
          {{"FILE", &options->file, "A scenario or a campaign", true},
           {"--for", &options->platform, "web, windows or linux", true},
           {"--out", &options->out, "The folder to write, or NAME.zip for an archive", true},
           {"--root", &options->root, "The folder that files may come from, in place of FILE's"},
           {"--title", &options->title, "In place of the file's name attribute"},
           {"--icon", &options->icon, "A picture, in place of icon.svg or icon.png beside FILE"},
           {"--cover", &options->cover, "The title screen's, in place of cover.svg or cover.png"}},
          [options] { return export_game(*options); }};
}

}  // namespace gridstep::cli
