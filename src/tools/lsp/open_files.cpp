#include "tools/lsp/open_files.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include "tools/lsp/uri.hpp"

namespace gridstep::lsp {
namespace {

namespace fs = std::filesystem;

/// Each change is to the text as the one before it left it.
SourceDocument after_content_changes(SourceDocument document, const Json& changes) {
  for (const Json& change : changes) {
    std::string text = change.at("text").get<std::string>();
    if (const auto range = change.find("range"); range != change.end() && !range->is_null()) {
      const std::size_t begin = offset_from(document, range->at("start"));
      const std::size_t end = std::max(begin, offset_from(document, range->at("end")));
      text = spliced(document.text(), {{{begin, end}, text}});
    }
    document = SourceDocument::from_text(std::move(text));
  }
  return document;
}

}  // namespace

void OpenFiles::hear(Service& service, std::string_view method, const Json& parameters) {
  if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
    checked_.clear();
    return check_again(service);
  }
  const bool opens = method == "textDocument/didOpen", closes = method == "textDocument/didClose";
  if (!opens && !closes && method != "textDocument/didChange") return;
  const Json& about = parameters.at("textDocument");
  const Result<fs::path> named = path_of_uri(about.at("uri").get<std::string>());
  if (!named) return;
  Workspace& workspace = service.workspace;
  const fs::path file = workspace.path_of(*named);

  DocumentPointer now;
  if (opens) {
    now = std::make_shared<const SourceDocument>(
        SourceDocument::from_text(about.at("text").get<std::string>()));
  } else if (!closes) {
    const Result<DocumentPointer> before = workspace.document(file);
    now = std::make_shared<const SourceDocument>(after_content_changes(
        before ? **before : SourceDocument(), parameters.at("contentChanges")));
  }
  workspace.set_unsaved(file, now);
  if (closes)
    open_.erase(file);
  else
    open_.insert(file);

  // A file that was missing, or of another kind, may now be of use to any of the others.
  std::erase_if(checked_, [&](const auto& entry) {
    const auto& [files, found] = entry.second;
    return std::ranges::count(files, file) > 0 || !std::ranges::all_of(found, &Diagnostic::warning);
  });
  check_again(service);
}

/// An editor sends all its XML files. Those that are not Gridstep's are left alone.
void OpenFiles::check_again(Service& service) {
  Workspace& workspace = service.workspace;
  std::set<fs::path> games;
  for (const fs::path& file : open_) {
    const std::string root = workspace.root_of(file);
    std::vector<fs::path> users;
    if (root == "rules") users = workspace.users_of(file);
    std::erase_if(users,
                  [&](const fs::path& user) { return workspace.root_of(user) != "scenario"; });
    games.insert(users.begin(), users.end());
    if (!root.empty() && users.empty()) games.insert(file);
  }
  std::erase_if(checked_, [&](const auto& entry) { return !games.contains(entry.first); });
  for (const fs::path& game : games)
    if (!checked_.contains(game))
      checked_[game] = {workspace.files_of(game), check_files(workspace, service.checker, {game})};
  publish(service);
}

void OpenFiles::publish(Service& service) {
  Diagnostics all;
  std::set<std::tuple<std::string, int, std::string>> told;
  for (const auto& [game, checked] : checked_)
    for (const Diagnostic& each : checked.found)
      if (told.emplace(each.file, each.line, each.message).second) all.push_back(each);

  std::map<fs::path, Json> now;
  for (const fs::path& file : open_) now[file] = Json::array();
  for (const auto& [file, before] : published_)
    if (!before.empty()) now[file] = Json::array();
  for (const Problem& problem : locate(service.workspace, all))
    now[problem.file].push_back(diagnostic_json(problem));
  // An editor moves its marks as the text changes, so only an empty list is not worth repeating.
  for (const auto& [file, diagnostics] : now)
    if (!diagnostics.empty() || published_[file] != diagnostics)
      service.notify("textDocument/publishDiagnostics",
                     {{"uri", uri_of(file)}, {"diagnostics", diagnostics}});
  published_ = std::move(now);
}

Json diagnostic_json(const Problem& problem) {
  constexpr int error = 1, warning = 2;
  return {{"range", range_json(*problem.document, problem.span)},
          {"severity", problem.diagnostic.warning ? warning : error},
          {"source", "gridstep"},
          {"message", problem.diagnostic.message}};
}

}  // namespace gridstep::lsp
