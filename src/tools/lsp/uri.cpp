#include "tools/lsp/uri.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/text.hpp"

namespace gridstep::lsp {

Result<std::filesystem::path> path_of_uri(std::string_view uri) {
  std::string_view rest;
  for (const std::string_view start : {"file:/", "file:///", "file://localhost/"})
    if (fold(uri.substr(0, start.size())) == start) rest = uri.substr(start.size() - 1);
  if (rest.empty() || rest.starts_with("//"))
    return failure(fmt::format("'{}' is no file on this machine", shorten(uri, 200)));
  std::string path;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    unsigned char byte = 0;
    const bool is_escape =
        rest.starts_with('%') && rest.size() > 2 &&
        std::from_chars(rest.data() + 1, rest.data() + 3, byte, 16).ptr == rest.data() + 3;
    path += is_escape ? static_cast<char>(byte) : rest.front();
    if (is_escape) rest.remove_prefix(2);
  }
  // On Windows, `/C:/game` is `C:/game`.
  const std::filesystem::path on_drive(path.substr(1));
  return on_drive.has_root_name() ? on_drive : std::filesystem::path(path);
}

std::string uri_of(const std::filesystem::path& file) {
  constexpr std::string_view plain =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
  std::string uri = file.has_root_name() ? "file:///" : "file://";
  for (const char byte : file.generic_string()) {
    if (plain.find(byte) != std::string_view::npos)
      uri += byte;
    else
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

}  // namespace gridstep::lsp
