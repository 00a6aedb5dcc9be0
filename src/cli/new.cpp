#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/text.hpp"
#include "io/game_id.hpp"
#include "io/scenario/shipped.hpp"
#include "io/source/source_document.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

namespace fs = std::filesystem;

struct NewOptions {
  std::string file;
  std::string from;
};

Result<SourceDocument> read_source(const fs::path& file) {
  if (const Result<XmlDocument> checked = read_xml(file); !checked) return checked.diagnostics();
  const Result<std::string> bytes = read_file(file);
  return bytes ? SourceDocument::from_bytes(*bytes, file.string()) : bytes.diagnostics();
}

/// A shipped game's battle, with its rule book written in, so that all of it is there to be
/// changed.
Result<SourceDocument> in_one_file(const fs::path& battle) {
  Result<SourceDocument> document = read_source(battle);
  if (!document) return document;
  Splices splices;
  for (const SourceElement& element : document->root().children) {
    const fs::path book = battle.parent_path() / element.get("file");
    if (std::error_code unknown; element.name != "include" || !fs::exists(book, unknown)) continue;
    Result<SourceDocument> rules = read_source(book);
    if (!rules) return rules;
    const Span content{rules->root().start_tag.end, rules->root().end_tag.begin};
    splices.push_back(
        {element.whole, fmt::format("{}\n\n  <!-- The battle. -->", trim(rules->text(content)))});
  }
  return document->spliced(splices);
}

Result<SourceDocument> starting_text(const std::string& from) {
  const fs::path shipped = data_directory() / "scenarios";
  if (from.empty()) return read_source(shipped / "template.xml");
  std::vector<std::string> names;
  for (const fs::path& battle : shipped_games(shipped))
    if (names.emplace_back(battle.parent_path().filename().string()) == fold(trim(from)))
      return in_one_file(battle);
  return failure(fmt::format("there is no game '{}'; there are {}", shorten(from, 40),
                             fmt::join(names, ", ")));
}

int start_scenario(const NewOptions& options) {
  // Any scenario that is there is somebody's work.
  constexpr OutputKind nothing{"empty", [](std::string_view) { return false; }};
  if (const Status claimed = claim_output(options.file, nothing); !claimed)
    return report(claimed.diagnostics());
  const Result<SourceDocument> text = starting_text(options.from);
  if (!text) return report(text.diagnostics());
  const std::string id = new_game_id(fs::path(options.file).stem().string());
  if (const Status written =
          write_file(options.file, text->spliced(set_game_id(*text, id)).bytes());
      !written)
    return report(written.diagnostics());
  fmt::print("Wrote {0}. Try it:\n  gridstep play {0}\n  gridstep test {0}\n", options.file);
  return succeeded;
}

}  // namespace

Subcommand new_command() {
  const auto options = std::make_shared<NewOptions>();
  return {"new",
          "Start a scenario from a template, or from a shipped game",
          {{"FILE", &options->file, "The scenario to write", true},
           {"--from", &options->from, "The name of a folder in scenarios/games"}},
          [options] { return start_scenario(*options); }};
}

}  // namespace gridstep::cli
