#include "net/studio_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <string_view>
#include <utility>

#include "platform/files.hpp"

namespace gridstep {
namespace {

using http::Code;
using http::Request;
using http::Response;

constexpr std::string_view folder_path = "/folder", files_path = "/folder/";

bool is_about_folder(const Request& request) {
  return request.path == folder_path || request.path.starts_with(files_path);
}

bool asks_for_token(const Request& request) {
  return request.method == "POST" && request.path == folder_path;
}

std::string new_secret() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

/// It takes as long however much of a guess is right.
bool bears(const Request& request, const std::string& secret) {
  const std::string given = request.header("authorization"), wanted = "Bearer " + secret;
  if (secret.empty() || given.size() != wanted.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < wanted.size(); ++at) difference |= given[at] ^ wanted[at];
  return difference == 0;
}

/// Any other name may be a stranger's site, pointed at this machine.
bool is_own_host(const std::string& host, std::uint16_t port) {
  constexpr std::uint16_t unspoken_port = 80;
  const std::string ending = port == unspoken_port ? "" : fmt::format(":{}", port);
  return host == "127.0.0.1" + ending || host == "localhost" + ending;
}

std::string media_type(const std::filesystem::path& file) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".js", "text/javascript"},
                                                        {".mjs", "text/javascript"},
                                                        {".json", "application/json"},
                                                        {".wasm", "application/wasm"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"}};
  const auto found = types.find(file.extension().string());
  return found == types.end() ? "application/octet-stream" : found->second;
}

Response failed(Code code, const Diagnostics& why) { return {code, why.front().message}; }

std::string entity_tag(std::string_view bytes) {
  return fmt::format("\"{}\"", GameFolder::version_of(bytes));
}

Response listing_of(GameFolder& folder) {
  using nlohmann::json;
  const Result<GameFolder::Listing> listing = folder.list();
  if (!listing) return failed(Code::server_error, listing.diagnostics());
  const json told{
      {"path", folder.root().string()}, {"files", listing->files}, {"leftOut", listing->left_out}};
  return {Code::ok, told.dump(-1, ' ', false, json::error_handler_t::replace), "application/json"};
}

Response file_in(const GameFolder& folder, const std::string& path) {
  const Result<std::optional<std::string>> read = folder.read(path);
  if (!read) return failed(Code::forbidden, read.diagnostics());
  const std::optional<std::string>& bytes = *read;
  if (!bytes) return {Code::not_found, "there is no such file"};
  return {Code::ok, *bytes, "application/octet-stream", {{"etag", entity_tag(*bytes)}}};
}

Response change_file(const GameFolder& folder, const std::string& path, const Request& request) {
  const bool writes = request.method == "PUT";
  if (!writes && request.method != "DELETE") return {Code::method_not_allowed};
  if (const Status kind = writes ? GameFolder::check_kind(path, request.body) : Done{}; !kind)
    return failed(Code::unsupported_type, kind.diagnostics());
  GameFolder::Version seen = request.header("if-match");
  std::erase(seen, '"');
  if (seen.empty() && !(writes && request.header("if-none-match") == "*"))
    return {Code::precondition_required, "say which version this replaces"};
  const Result<bool> done =
      writes ? folder.write(path, request.body, seen) : folder.remove(path, seen);
  if (!done) return failed(Code::forbidden, done.diagnostics());
  if (!*done) return {Code::precondition_failed, "the file has changed"};
  if (!writes) return {};
  return {.headers = {{"etag", entity_tag(request.body)}}};
}

}  // namespace

StudioService::StudioService(std::filesystem::path site, std::optional<GameFolder> folder,
                             std::uint16_t port)
    : site_(std::move(site)), folder_(std::move(folder)), port_(port), token_(new_secret()) {}

std::string StudioService::address() const {
  return fmt::format("http://127.0.0.1:{}/{}", port_, folder_ ? "#token=" + token_ : "");
}

std::string StudioService::address_with_ticket() {
  if (!folder_) return address();
  ticket_ = new_secret();
  return fmt::format("http://127.0.0.1:{}/#ticket={}", port_, ticket_);
}

std::optional<Response> StudioService::refusal(const Request& request) {
  const std::string host = request.header("host");
  if (!is_own_host(host, port_)) return Response{Code::forbidden, "this is not the studio's host"};
  if (request.headers.contains("origin") && request.header("origin") != "http://" + host)
    return Response{Code::forbidden, "only the studio's own page may ask"};
  if (!is_about_folder(request)) {
    const bool has_body =
        request.headers.contains("content-length") || request.headers.contains("transfer-encoding");
    if ((request.method == "GET" || request.method == "HEAD") && !has_body) return {};
    return Response{Code::method_not_allowed, "the page can only be read"};
  }
  if (bears(request, token_) || (asks_for_token(request) && bears(request, ticket_))) return {};
  return Response{Code::unauthorized, "open the address that `gridstep studio` printed"};
}

void StudioService::answer(const Request& request, const http::Reply& reply) {
  Response response =
      folder_ && is_about_folder(request) ? about_folder(*folder_, request) : site_file(request);
  response.headers.insert({{"cache-control", "no-store"},
                           {"content-security-policy", "frame-ancestors 'self'"},
                           {"cross-origin-resource-policy", "same-origin"},
                           {"referrer-policy", "no-referrer"},
                           {"x-content-type-options", "nosniff"}});
  reply(std::move(response));
}

Response StudioService::site_file(const Request& request) const {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  if (!path.starts_with('/') || !is_plain_path(path.substr(1))) return {Code::not_found};
  Result<std::string> bytes = read_file(site_ / path.substr(1), GameFolder::most_file_bytes);
  if (!bytes) return {Code::not_found};
  // This is how the page knows that it is not on a static host.
  if (folder_ && path == "/index.html")
    bytes->insert(std::min(bytes->find("</head>"), bytes->size()), "<meta name=\"served-folder\">");
  return {Code::ok, std::move(*bytes), media_type(path)};
}

Response StudioService::about_folder(GameFolder& folder, const Request& request) {
  if (request.path.starts_with(files_path)) {
    const std::string path = request.path.substr(files_path.size());
    return request.method == "GET" ? file_in(folder, path) : change_file(folder, path, request);
  }
  if (request.method == "GET") return listing_of(folder);
  if (!asks_for_token(request)) return {Code::method_not_allowed};
  ticket_.clear();
  return {Code::ok, token_};
}

}  // namespace gridstep
