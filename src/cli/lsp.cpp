// Carries the Language Server Protocol's messages over standard input and output.
#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/lsp/server.hpp"

namespace gridstep::cli {
namespace {

/// The next message, or nothing at the end of the input. One whose length cannot be read comes out
/// empty, for the server to refuse. Its body is then passed over with the next one's headers.
std::optional<std::string> read_lsp_message(std::istream& input) {
  constexpr std::string_view header = "content-length:";
  constexpr std::uint64_t longest = 8 * limits::file_bytes;
  std::optional<std::uint64_t> length;
  bool has_headers = false;
  for (std::string line; std::getline(input, line);) {
    line = fold(line);
    if (line.empty() && has_headers) break;
    has_headers |= !line.empty();
    if (const std::size_t at = line.rfind(header); at != std::string::npos)
      length = parse_unsigned(trim(std::string_view(line).substr(at + header.size())));
  }
  std::string body(length && *length <= longest ? static_cast<std::size_t>(*length) : 0, '\0');
  if (!input.read(body.data(), static_cast<std::streamsize>(body.size()))) return std::nullopt;
  return body;
}

void write_lsp_message(const std::string& body) {
  fmt::print("Content-Length: {}\r\n\r\n{}", body.size(), body);
  std::fflush(stdout);
}

int serve_lsp() {
  lsp::Server server(std::filesystem::current_path(), write_lsp_message, try_opening);
  while (!server.exit_status()) {
    const std::optional<std::string> message = read_lsp_message(std::cin);
    if (!message) break;
    server.receive(*message);
  }
  return server.exit_status().value_or(failed);
}

}  // namespace

Subcommand lsp_command() {
  const auto stdio = std::make_shared<bool>();
  return {"lsp",
          "Serve an editor, by the Language Server Protocol",
          {{"--stdio", stdio.get(), "Use standard input and output, as it always does"}},
          [stdio] { return serve_lsp(); }};
}

}  // namespace gridstep::cli
