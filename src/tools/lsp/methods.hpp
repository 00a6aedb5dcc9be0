#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "io/used_files.hpp"
#include "tools/check.hpp"
#include "tools/language/problems.hpp"
#include "tools/language/workspace.hpp"

// The requests that a language server answers. The studio's own are described in
// `studio/src/engine/protocol.ts`.
namespace gridstep::lsp {

using Json = nlohmann::json;

/// What a method is given besides its parameters.
struct Service {
  Workspace& workspace;
  /// Reads a picture or a sound as the window would, which this layer cannot.
  Status (*try_opening)(const UsedFile& file);
  /// Sends a notification at once, even in the middle of a request.
  std::function<void(std::string_view method, Json parameters)> notify;
  Checker checker{try_opening};
  bool takes_snippets = false;  ///< The client has said so.
};

/// A failure becomes an error with its message, and so does a parameter of the wrong type.
using Method = Result<Json> (*)(Service& service, const Json& parameters);
using Methods = std::map<std::string, Method, std::less<>>;

void add_text_methods(Methods& methods);
void add_project_methods(Methods& methods);
void add_editing_methods(Methods& methods);
void add_advice_methods(Methods& methods);

/// The studio names a file by its path from the workspace's root, or in full if it lies outside.
std::filesystem::path file_from(const Workspace& workspace, const Json& name);
std::string name_of(const Workspace& workspace, const std::filesystem::path& file);

/// The studio's `Ref`.
Json ref_json(const Workspace& workspace, const std::filesystem::path& file,
              const ElementPath& path);
Json range_json(const SourceDocument& document, Span span);
std::size_t offset_from(const SourceDocument& document, const Json& position);
Json edits_json(const SourceDocument& document, const Splices& splices);
/// The text edits for each file, by its `name_of`. The files must still be as they were before.
Json changes_json(Workspace& workspace, const Changes& changes);
/// What `check` says, but a fault in a test's script is only a warning: the game still plays.
std::vector<Problem> check_for_studio(Service& service,
                                      const std::vector<std::filesystem::path>& files);
/// Each with its range, element, cell and fixes, as the studio's `Problem` has them.
Json problems_json(Workspace& workspace, const std::vector<Problem>& problems);

}  // namespace gridstep::lsp
