#include "gridstep/io/tiled.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

struct ImportOptions {
  std::string map;
  std::string out;
  bool force = false;
};

bool holds_work(const std::string& file) {
  std::error_code absent;
  if (!std::filesystem::exists(file, absent)) return false;
  const Result<std::string> text = read_file(file);
  return !text || !(text->empty() || is_unedited_import(*text));
}

int import_map(const ImportOptions& options) {
  if (!options.force && holds_work(options.out))
    return report(
        {{options.out, 0, "it already exists, and is left as it is; --force writes over it"}});
  const Result<Import> imported = import_tiled(options.map, options.out);
  report(imported.diagnostics());
  if (!imported) return failed;
  if (const Status written = write_file(options.out, imported->scenario); !written)
    return report(written.diagnostics());
  for (const std::string& note : imported->notes) fmt::print("note: {}\n", note);
  fmt::print("Wrote {}.\n", options.out);
  return succeeded;
}

}  // namespace

Subcommand import_command() {
  const auto options = std::make_shared<ImportOptions>();
  return {"import",
          "Start a scenario from a Tiled map",
          {{"MAP", &options->map, "A .tmx file", true},
           {"--out", &options->out, "The scenario to write", true},
           {"--force", &options->force, "Write over a file that has been edited"}},
          [options] { return import_map(*options); }};
}

}  // namespace gridstep::cli
