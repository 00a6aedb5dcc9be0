#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/used_files.hpp"

namespace gridstep::lsp {

/// The language service, spoken to in the Language Server Protocol's messages, without their
/// headers.
class Server {
 public:
  /// `root` is the workspace's until `initialize` names another.
  Server(const std::filesystem::path& root, std::function<void(const std::string&)> send,
         Status (*try_opening)(const UsedFile& file));
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Answers one message. It never throws.
  void receive(std::string_view text);
  /// The status to end with, once the client has said `exit`.
  std::optional<int> exit_status() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace gridstep::lsp
