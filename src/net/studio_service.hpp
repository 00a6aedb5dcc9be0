#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "net/game_folder.hpp"
#include "net/http.hpp"

namespace gridstep {

/// Serves the studio's page to this machine, and one folder to whoever has the token. The other
/// half is `studio/src/keeping/folder-store.ts`. These need `Authorization: Bearer TOKEN`:
///
///     GET /folder           {"path": …, "files": {PATH: VERSION}, "leftOut": {PATH: WHY}}
///     GET /folder/PATH      The file, with its version as the ETag.
///     PUT /folder/PATH      With `If-Match: "VERSION"`, or `If-None-Match: *` for a new file.
///     DELETE /folder/PATH   With `If-Match: "VERSION"`.
///     POST /folder          Gives the token. This alone takes the ticket in its place, once.
class StudioService final : public http::Service {
 public:
  /// With no folder, the page keeps its projects in the browser.
  StudioService(std::filesystem::path site, std::optional<GameFolder> folder, std::uint16_t port);

  /// The token follows the `#`, which a browser sends to nobody.
  std::string address() const;
  /// One that works only once, for a command line, which other users of the machine can read.
  std::string address_with_ticket();

  std::optional<http::Response> refusal(const http::Request& request) override;
  void answer(const http::Request& request, const http::Reply& reply) override;

 private:
  http::Response site_file(const http::Request& request) const;
  http::Response about_folder(GameFolder& folder, const http::Request& request);

  std::filesystem::path site_;
  std::optional<GameFolder> folder_;
  std::uint16_t port_;
  std::string token_;
  std::string ticket_;
};

}  // namespace gridstep
