#include "tools/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/save/checksum.hpp"
#include "io/scenario/scenario.hpp"
#include "io/sheets/sheet.hpp"
#include "io/skin_files.hpp"
#include "platform/files.hpp"
#include "tools/lint/campaign.hpp"
#include "tools/lint/lint.hpp"
#include "tools/lint/translations.hpp"

namespace gridstep {

Diagnostics Checker::check(const std::filesystem::path& file) {
  const std::string root = root_name(file);
  if (root == "testsuites") return {};
  if (is_skin_document(file) && is_file(file)) return check_skin_document(file);
  if (is_save_root(root)) return open_playthrough(file, standard_registry()).diagnostics();
  Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();
  if (document->root.name == "campaign") return check_campaign(file);
  const LoadedRules rules = load_scenario_or_book(std::move(*document), file.string());
  Diagnostics found = all_advice(rules);
  if (rules) check_media(used_files(**rules), found);
  return found;
}

Diagnostics Checker::check_campaign(const std::filesystem::path& file) {
  const LoadedCampaign campaign = load_campaign(file);
  Diagnostics found = campaign.diagnostics();
  if (!campaign) return found;
  for (const Campaign::Stage& stage : (*campaign)->stages)
    if (stage.rules) std::ranges::move(advise(stage.rules), std::back_inserter(found));
  std::ranges::move(find_dead_ends(*campaign), std::back_inserter(found));
  std::ranges::move(find_lacking_types(**campaign), std::back_inserter(found));
  std::ranges::move(advise_on_branches(**campaign), std::back_inserter(found));
  std::ranges::move(advise_on_scenes(**campaign), std::back_inserter(found));
  check_media(used_files(**campaign), found);
  return found;
}

Diagnostics Checker::check_skin_document(const std::filesystem::path& file) const {
  if (try_opening_ == nullptr) return {};
  const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  Diagnostics found = try_opening_({folder, UsedFile::Kind::skin}).diagnostics();
  std::erase_if(found,
                [&](const Diagnostic& each) { return each.file != folder / file.filename(); });
  return found;
}

void Checker::check_skin(const UsedFiles& files, Diagnostics& found) {
  const std::filesystem::path &game = files.front().path, folder = skin_folder(game);
  if (std::error_code absent; !std::filesystem::is_directory(folder, absent)) return;
  std::uint64_t hash = hash_text(to_string(misnamed_in_skin(folder)));
  for (const UsedFile& file : skin_files(game)) {
    const Result<std::string> bytes = read_file(file.path);
    hash += hash_text(file.path.string() + (bytes ? *bytes : ""));
  }
  Opened& opened = opened_[folder];
  if (opened.hash != hash)
    opened = {hash, try_opening_({folder, UsedFile::Kind::skin}).diagnostics()};
  // A sheet's faults have been told already.
  std::ranges::copy_if(opened.faults, std::back_inserter(found),
                       [](const Diagnostic& each) { return !is_sheet(each.file); });
  std::ranges::move(misnamed_sprites(folder, files), std::back_inserter(found));
}

void Checker::check_texts(const UsedFiles& files, Diagnostics& found) const {
  const std::filesystem::path& game = files.front().path;
  std::ranges::move(check_translations(game), std::back_inserter(found));
  // Gathering a game's texts takes two more loads, and every font has ASCII.
  const auto goes_beyond_ascii = [](const UsedFile& file) {
    if (file.kind != UsedFile::Kind::document) return file.kind == UsedFile::Kind::translation;
    const Result<std::string> bytes = read_file(file.path);
    return bytes &&
           (bytes->find("&#") != std::string::npos || bytes->find("\\u") != std::string::npos ||
            std::ranges::any_of(*bytes, [](char byte) { return (byte & 0x80) != 0; }));
  };
  if (try_opening_ != nullptr && std::ranges::any_of(files, goes_beyond_ascii))
    std::ranges::copy(try_opening_({game, UsedFile::Kind::texts}).diagnostics(),
                      std::back_inserter(found));
}

void Checker::check_media(const UsedFiles& files, Diagnostics& found) {
  std::ranges::move(sheet_faults(files), std::back_inserter(found));
  check_texts(files, found);
  if (try_opening_ == nullptr) return;
  check_skin(files, found);
  const std::filesystem::path skin = skin_folder(files.front().path);
  for (const UsedFile& file : files) {
    // The skin has tried its own, but for the sounds.
    const bool is_skins =
        lies_in(file.named_in, skin) || (file.optional && lies_in(file.path, skin));
    if (!skin.empty() && is_skins && file.kind != UsedFile::Kind::sound) continue;
    // One that is missing has been told of, if it matters.
    if (file.kind == UsedFile::Kind::document || !file.is_there()) continue;
    if (file.kind == UsedFile::Kind::picture && is_sheet(file.path)) continue;
    const Result<std::string> bytes = read_file(file.path);
    const std::uint64_t hash = bytes ? hash_text(*bytes) : 0;
    Opened& opened = opened_[file.path];
    if (!bytes || opened.hash != hash) opened = {hash, try_opening_(file).diagnostics()};
    for (const Diagnostic& fault : opened.faults) {
      const std::string message =
          fmt::format("'{}': {}", file.path.generic_string(), fault.message);
      found.emplace_back(file.fault(message)).warning = true;
    }
  }
}

}  // namespace gridstep
