#include "tools/editing/starters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/game_id.hpp"
#include "io/scenario/shipped.hpp"
#include "io/source/values.hpp"
#include "io/used_files.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep::editing {
namespace {

namespace fs = std::filesystem;

fs::path shipped_scenarios() { return (data_directory() / "scenarios").lexically_normal(); }

Result<UsedFiles> files_used_by(const Starter& starter) {
  if (starter.file == starter.battle) {
    const LoadedRules rules = load_scenario(starter.file);
    return rules ? Result(used_files(**rules)) : rules.diagnostics();
  }
  const LoadedCampaign campaign = load_campaign(starter.file);
  return campaign ? Result(used_files(**campaign)) : campaign.diagnostics();
}

/// A shipped file may reach the shipped rule books by a path that leads out of its folder.
Splices includes_from_anywhere(const SourceDocument& document, const fs::path& file) {
  Splices splices;
  for (const SourceElement& child : document.root().children) {
    const fs::path book = (file.parent_path() / child.get("file")).lexically_normal();
    if (child.name == "include" && !lies_in(book, file.parent_path()))
      for (Splice& splice :
           set_attribute(document, child, "file",
                         book.lexically_relative(shipped_scenarios()).generic_string()))
        splices.push_back(std::move(splice));
  }
  return splices;
}

}  // namespace

std::vector<Starter> starters() {
  const fs::path folder = shipped_scenarios();
  std::vector<Starter> all{{"template", "A small battle",
                            "A knight, two goblins and a field to paint. The best place to begin.",
                            folder / "template.xml", folder / "template.xml"}};
  const auto add = [&](const fs::path& id, const fs::path& file) {
    const Result<XmlDocument> document = read_xml(file);
    if (!document) return;
    const XmlElement& root = document->root;
    const XmlElement* battle = root.child("battle");
    all.push_back({id.string(), std::string(root.get("name")), std::string(root.get("description")),
                   file, battle == nullptr ? file : file.parent_path() / battle->get("file")});
  };
  for (const fs::path& battle : shipped_games(folder)) add(battle.parent_path().filename(), battle);
  add("skirmish", folder / "skirmish.xml");
  add("campaign", folder / "campaign" / "campaign.xml");
  return all;
}

Result<NewGame> start(std::string_view id) {
  const std::vector<Starter> all = starters();
  const auto starter = std::ranges::find(all, id, &Starter::id);
  if (starter == all.end())
    return failure(fmt::format("There is no game '{}' to start from.", shorten(id, 60)));
  const Result<UsedFiles> used = files_used_by(*starter);
  if (!used) return used.diagnostics();
  NewGame game;
  for (const UsedFile& each : *used) {
    const fs::path file = each.path.lexically_normal();
    const fs::path folder = starter->file.parent_path();
    if (!each.is_there() || !lies_in(file, folder) || lies_in(file, shipped_scenarios() / "rules"))
      continue;
    fs::path name = file.lexically_relative(folder);
    if (each.kind != UsedFile::Kind::document) {
      game.copies.emplace(name, file);
      continue;
    }
    const Result<std::string> bytes = read_file(file);
    Result<SourceDocument> document =
        bytes ? SourceDocument::from_bytes(*bytes, file.string()) : bytes.diagnostics();
    if (!document) return document.diagnostics();
    SourceDocument copy = document->spliced(includes_from_anywhere(*document, file));
    if (file == starter->file) {
      copy = copy.spliced(set_game_id(copy, new_game_id(copy.root().get("name"))));
      if (copy.root().name == "scenario") name = "battle.xml";
    }
    game.texts.emplace(name, copy.text());
  }
  return game;
}

}  // namespace gridstep::editing
