#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "tools/language/problems.hpp"
#include "tools/lsp/methods.hpp"

namespace gridstep::lsp {

/// Keeps the workspace in step with an editor's buffers, and the editor's diagnostics up to date.
class OpenFiles {
 public:
  /// Any notification that is not about files is ignored.
  void hear(Service& service, std::string_view method, const Json& parameters);

 private:
  struct Checked {
    std::vector<std::filesystem::path> files;  ///< That were read for it.
    Diagnostics found;
  };

  void check_again(Service& service);
  void publish(Service& service);

  std::set<std::filesystem::path> open_;
  std::map<std::filesystem::path, Checked> checked_;
  std::map<std::filesystem::path, Json> published_;
};

/// As the Language Server Protocol has it.
Json diagnostic_json(const Problem& problem);

}  // namespace gridstep::lsp
