#include "gridstep/io/tiled.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"

namespace gridstep::cli {
namespace {

struct ImportOptions {
  std::string map;
  std::string out;
  std::string project;
  bool force = false;
};

bool is_scenario(std::string_view text) {
  const Result<XmlDocument> document = parse_xml(text, "");
  // One that has been edited until it is broken is still a scenario.
  return document ? document->root.name == "scenario"
                  : text.find("<scenario") != std::string_view::npos;
}

int import_map(const ImportOptions& options) {
  if (const Status claimed =
          claim_output(options.out, {"a scenario", is_scenario}, {options.map, options.project});
      !claimed)
    return report(claimed.diagnostics());
  if (const Result<std::string> old = read_file(options.out);
      old && !options.force && is_scenario(*old) && !is_unedited_import(*old))
    return report(
        {{options.out, 0, "it already exists, and is left as it is; --force writes over it"}});
  const Result<Import> imported = import_tiled(options.map, options.out, options.project);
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
          {{"MAP", &options->map, "A Tiled map, in XML (.tmx) or JSON (.tmj)", true},
           {"--out", &options->out, "The scenario to write", true},
           {"--project", &options->project, "The .tiled-project that has the defaults of classes"},
           {"--force", &options->force, "Write over a scenario that has been edited"}},
          [options] { return import_map(*options); }};
}

}  // namespace gridstep::cli
