#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/text.hpp"
#include "io/game_id.hpp"
#include "io/scenario/shipped.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

namespace fs = std::filesystem;

struct NewOptions {
  std::string file;
  std::string from;
};

/// What lies between the root's tags.
std::string_view content_of(const XmlDocument& document) {
  const std::string_view text = document.text;
  const std::size_t opened = text.find('>', text.find('<' + document.root.name)) + 1;
  return trim(text.substr(opened, text.rfind("</") - opened));
}

/// A shipped game's battle, with its rule book written in, so that all of it is there to be
/// changed.
Result<std::string> in_one_file(const fs::path& battle) {
  const Result<XmlDocument> document = read_xml(battle);
  if (!document) return document.diagnostics();
  const std::vector<std::string_view> lines = split_lines(document->text);
  std::vector<std::string> written(lines.begin(), lines.end());
  // The copy is another game.
  if (const XmlAttribute* id = document->root.attribute("id")) {
    const std::string attribute = fmt::format(R"( id="{}")", id->value);
    std::string& line = written[id->line - 1];
    line.erase(std::min(line.find(attribute), line.size()), attribute.size());
  }
  for (const XmlElement& element : document->root.children) {
    const fs::path book = battle.parent_path() / element.get("file");
    if (std::error_code unknown; element.name != "include" || !fs::exists(book, unknown)) continue;
    const Result<XmlDocument> rules = read_xml(book);
    if (!rules) return rules.diagnostics();
    written[element.line - 1] = fmt::format("  {}\n\n  <!-- The battle. -->", content_of(*rules));
  }
  return fmt::format("{}\n", trim(fmt::to_string(fmt::join(written, "\n"))));
}

Result<std::string> starting_text(const std::string& from) {
  const fs::path shipped = data_directory() / "scenarios";
  if (from.empty()) return read_file(shipped / "template.xml");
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
  const Result<std::string> text = starting_text(options.from);
  if (!text) return report(text.diagnostics());
  const std::string id = new_game_id(fs::path(options.file).stem().string());
  if (const Status written = write_file(options.file, with_game_id(*text, id)); !written)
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
