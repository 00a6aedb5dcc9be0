#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/save/checksum.hpp"
#include "io/scenario/scenario.hpp"
#include "tools/lint/campaign.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep::cli {
namespace {

/// Opens each picture and sound once, however many of the files that are checked use it.
class MediaChecker {
 public:
  void check(const UsedFiles& files, Diagnostics& found) {
    for (const UsedFile& file : files) {
      if (!file.is_there()) continue;  // That has been told, if it matters.
      auto tried = tried_.find(file.path);
      if (tried == tried_.end()) tried = tried_.emplace(file.path, try_opening(file)).first;
      for (const Diagnostic& fault : tried->second.diagnostics())
        found
            .emplace_back(
                file.fault(fmt::format("'{}': {}", file.path.generic_string(), fault.message)))
            .warning = true;
    }
  }

 private:
  std::map<std::filesystem::path, Status> tried_;
};

Diagnostics check_campaign(const std::filesystem::path& file, MediaChecker& media) {
  const LoadedCampaign campaign = load_campaign(file);
  Diagnostics found = campaign.diagnostics();
  if (!campaign) return found;
  for (const Campaign::Stage& stage : (*campaign)->stages)
    if (stage.rules) std::ranges::move(advise(stage.rules), std::back_inserter(found));
  std::ranges::move(find_dead_ends(*campaign), std::back_inserter(found));
  std::ranges::move(find_lacking_types(**campaign), std::back_inserter(found));
  std::ranges::move(advise_on_branches(**campaign), std::back_inserter(found));
  media.check(used_files(**campaign), found);
  return found;
}

Diagnostics check_file(const std::filesystem::path& file, MediaChecker& media) {
  const std::string root = root_name(file);
  if (root == "testsuites") return {};
  if (is_save_root(root)) return open_playthrough(file, standard_registry()).diagnostics();
  Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();
  if (document->root.name == "campaign") return check_campaign(file, media);
  const LoadedRules rules = load_scenario_or_book(std::move(*document), file.string());
  Diagnostics found = all_advice(rules);
  if (rules) media.check(used_files(**rules), found);
  return found;
}

int check(const std::vector<std::string>& paths) {
  const auto files = xml_files(paths);
  if (!files) return report(files.diagnostics());
  std::ptrdiff_t faults = 0, warnings = 0;
  MediaChecker media;
  for (const std::filesystem::path& file : *files) {
    const Diagnostics found = check_file(file, media);
    report(found);
    faults += std::ssize(found);
    warnings += std::ranges::count_if(found, &Diagnostic::warning);
  }
  fmt::print("{} checked, {} errors, {} warnings\n", files->size(), faults - warnings, warnings);
  return faults == warnings ? succeeded : failed;
}

}  // namespace

Subcommand check_command() {
  const auto paths = std::make_shared<std::vector<std::string>>();
  return {
      "check",
      "Report every fault that can be found in files and folders",
      {{"PATH", paths.get(), "Scenarios, rule books, campaigns, saves, or folders of them", true}},
      [paths] { return check(*paths); }};
}

}  // namespace gridstep::cli
