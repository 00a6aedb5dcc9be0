#include "io/locale/strings.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "platform/output.hpp"
#include "platform/paths.hpp"

namespace gridstep::cli {
namespace {

struct StringsOptions {
  std::vector<std::string> files;
  std::string out;
};

int write_strings(const StringsOptions& options) {
  const std::vector<std::filesystem::path> games(options.files.begin(), options.files.end());
  if (const Status claimed = claim_output(options.out, {"a template with no translations", is_pot},
                                          inputs_at_risk(options.out, games));
      !claimed)
    return report(claimed.diagnostics());
  std::vector<PlayerText> texts;
  for (const std::filesystem::path& game : games) {
    const Result<std::vector<PlayerText>> found = gather_texts(game);
    if (!found) return report(found.diagnostics());
    texts.insert(texts.end(), found->begin(), found->end());
  }
  if (const Status written =
          write_file(options.out, pot_text(texts, folder_holding(games.front())));
      !written)
    return report(written.diagnostics());
  fmt::print("Wrote {}.\n", options.out);
  return succeeded;
}

}  // namespace

Subcommand strings_command() {
  const auto options = std::make_shared<StringsOptions>();
  return {"strings",
          "Gather every text that players see, for translators",
          {{"FILE", &options->files, "A scenario or a campaign, or several of one folder", true},
           {"--out", &options->out, "The .pot file to write", true}},
          [options] { return write_strings(*options); }};
}

}  // namespace gridstep::cli
