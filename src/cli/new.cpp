#include <fmt/format.h>

#include <algorithm>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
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

Result<fs::path> starting_file(const std::string& from) {
  const fs::path shipped = data_directory() / "scenarios";
  if (from.empty()) return shipped / "template.xml";
  std::vector<std::string> names;
  for (const fs::path& battle : shipped_games(shipped))
    if (names.emplace_back(battle.parent_path().filename().string()) == fold(trim(from)))
      return battle;
  return failure(fmt::format("there is no game '{}'; there are {}", shorten(from, 40),
                             fmt::join(names, ", ")));
}

/// Copies the pictures, skin and translations that lie beside a shipped battle, over nothing.
Status copy_companions(const fs::path& battle, const fs::path& folder, bool has_neighbours) {
  const LoadedRules rules = load_scenario(battle);
  if (!rules) return rules.diagnostics();
  bool left_out = false;
  for (const UsedFile& file : used_files(**rules)) {
    if (!file.is_there() || !lies_in(file.path, battle.parent_path()) ||
        std::ranges::count((*rules)->sources, file.path.generic_string(), &Source::path) > 0)
      continue;
    const fs::path name = file.path.lexically_relative(battle.parent_path());
    // These two would apply to every other game in the folder.
    const bool is_shared = lies_in(name, "ui") || lies_in(name, "locale");
    left_out |= is_shared && has_neighbours;
    std::error_code unknown;
    if ((is_shared && has_neighbours) || fs::exists(folder / name, unknown)) continue;
    fs::create_directories((folder / name).parent_path(), unknown);
    const Result<std::string> bytes = read_file(file.path);
    if (Status copied = bytes ? write_file(folder / name, *bytes) : bytes.diagnostics(); !copied)
      return copied;
  }
  if (left_out)
    fmt::print(
        "Left out its skin and translations, which would change the other games in this folder. "
        "Start it in a folder of its own to have them.\n");
  return Done{};
}

int start_scenario(const NewOptions& options) {
  // Any scenario that is there is somebody's work.
  constexpr OutputKind nothing{"empty", [](std::string_view) { return false; }};
  if (const Status claimed = claim_output(options.file, nothing); !claimed)
    return report(claimed.diagnostics());
  const Result<fs::path> battle = starting_file(options.from);
  const Result<SourceDocument> text = battle ? in_one_file(*battle) : battle.diagnostics();
  if (!text) return report(text.diagnostics());
  if (const fs::path folder = folder_holding(options.file); !options.from.empty())
    if (const Status copied = copy_companions(*battle, folder, !xml_files_in(folder).empty());
        !copied)
      return report(copied.diagnostics());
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
