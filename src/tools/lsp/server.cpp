// JSON-RPC, and the protocol's beginning and end.
#include "tools/lsp/server.hpp"

#include <fmt/core.h>

#include <exception>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "tools/lsp/methods.hpp"
#include "tools/lsp/open_files.hpp"
#include "tools/lsp/uri.hpp"

namespace gridstep::lsp {
namespace {

enum class RpcError : int {
  parse = -32700,
  invalid_request = -32600,
  no_such_method = -32601,
  invalid_parameters = -32602,
  internal = -32603,
  request_failed = -32803,
};

constexpr std::string_view server_capabilities = R"({
  "textDocumentSync": {"openClose": true, "change": 2, "save": true},
  "completionProvider": {"triggerCharacters": ["<", "\"", "'", ".", "{", "(", "/", "="]},
  "hoverProvider": true,
  "definitionProvider": true,
  "referencesProvider": true,
  "renameProvider": {"prepareProvider": true},
  "documentSymbolProvider": true,
  "codeActionProvider": {"codeActionKinds": ["quickfix"]}
})";

/// Discarded if it is not JSON, or is nested so deep that copying it would overflow the stack.
Json parse_rpc_message(std::string_view text) {
  bool is_too_deep = false;
  const auto watch = [&](int depth, Json::parse_event_t, const Json&) {
    is_too_deep |= depth > 4 * limits::nesting;
    return !is_too_deep;
  };
  Json message = Json::parse(text, watch, false);
  return is_too_deep ? Json(Json::value_t::discarded) : std::move(message);
}

/// One line for each error, with the file's own name and no path.
std::string refusal_text(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& each : diagnostics) {
    if (each.warning) continue;
    if (!text.empty()) text += '\n';
    const std::string file = std::filesystem::path(each.file).filename().string();
    if (!file.empty())
      text += each.line > 0 ? fmt::format("{}:{}: ", file, each.line) : file + ": ";
    text += each.message;
  }
  return text;
}

}  // namespace

struct Server::Parts {
  /// All that depends on the root.
  struct Project {
    Project(const std::filesystem::path& root, Parts& parts)
        : workspace(root),
          service{workspace, parts.try_opening, [&parts](std::string_view method, Json parameters) {
                    parts.write({{"method", method}, {"params", std::move(parameters)}});
                  }} {}

    Workspace workspace;
    Service service;
    OpenFiles open_files;
  };

  std::function<void(const std::string&)> send;
  Status (*try_opening)(const UsedFile& file) = nullptr;
  Methods methods;
  std::unique_ptr<Project> project;
  bool is_shut_down = false;
  std::optional<int> exit_status;

  void write(Json message) const {
    message["jsonrpc"] = "2.0";
    send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  void answer(const Json& id, Json result) const {
    Json message{{"id", id}};
    message["result"] = std::move(result);
    write(std::move(message));
  }
  void refuse(const Json& id, RpcError code, const std::string& why) const {
    write({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", why}}}});
  }

  Json initialize(const Json& parameters) {
    using Pointer = Json::json_pointer;
    for (const Pointer& root : {Pointer("/rootUri"), Pointer("/workspaceFolders/0/uri")}) {
      if (!parameters.contains(root) || !parameters.at(root).is_string()) continue;
      if (const auto folder = path_of_uri(parameters.at(root).get<std::string>()))
        project = std::make_unique<Project>(*folder, *this);
      break;
    }
    const Pointer snippets("/capabilities/textDocument/completion/completionItem/snippetSupport");
    project->service.takes_snippets =
        parameters.contains(snippets) && parameters.at(snippets) == true;
    return {{"capabilities", Json::parse(server_capabilities)},
            {"serverInfo", {{"name", "gridstep"}}}};
  }

  void request(const Json& id, const std::string& method, const Json& parameters) {
    if (is_shut_down) return refuse(id, RpcError::invalid_request, "the server has been shut down");
    if (method == "initialize") return answer(id, initialize(parameters));
    if (method == "shutdown") {
      is_shut_down = true;
      return answer(id, nullptr);
    }
    const auto found = methods.find(method);
    if (found == methods.end())
      return refuse(id, RpcError::no_such_method,
                    fmt::format("unknown method '{}'", shorten(method, 100)));
    Result<Json> result = found->second(project->service, parameters);
    if (!result) return refuse(id, RpcError::request_failed, refusal_text(result.diagnostics()));
    answer(id, std::move(*result));
  }

  void hear(const std::string& method, const Json& parameters) {
    if (method == "exit")
      exit_status = is_shut_down ? 0 : 1;
    else if (!is_shut_down)
      project->open_files.hear(project->service, method, parameters);
  }

  /// A notification has no answer, so its fault goes to the client's log.
  void fail(const Json& id, RpcError code, const std::string& why) const {
    if (!id.is_null()) return refuse(id, code, why);
    project->service.notify("window/logMessage", {{"type", 1}, {"message", why}});
  }
};

Server::Server(const std::filesystem::path& root, std::function<void(const std::string&)> send,
               Status (*try_opening)(const UsedFile& file))
    : parts_(std::make_unique<Parts>(Parts{std::move(send), try_opening})) {
  parts_->project = std::make_unique<Parts::Project>(root, *parts_);
  add_text_methods(parts_->methods);
  add_project_methods(parts_->methods);
  add_editing_methods(parts_->methods);
  add_advice_methods(parts_->methods);
}

Server::~Server() = default;

void Server::receive(std::string_view text) {
  Json message = parse_rpc_message(text);
  if (message.is_discarded())
    return parts_->refuse(nullptr, RpcError::parse, "this message is not JSON, or has no length");
  if (!message.is_object())
    return parts_->refuse(nullptr, RpcError::invalid_request, "a message must be an object");
  if (message.contains("result") || message.contains("error")) return;
  const Json &id = message["id"], &method = message["method"], &parameters = message["params"];
  if (!method.is_string())
    return parts_->refuse(id, RpcError::invalid_request, "a message needs a 'method'");
  try {
    if (id.is_null())
      parts_->hear(method.get<std::string>(), parameters);
    else
      parts_->request(id, method.get<std::string>(), parameters);
  } catch (const Json::exception& error) {
    parts_->fail(id, RpcError::invalid_parameters, error.what());
  } catch (const std::exception& error) {
    parts_->fail(id, RpcError::internal, error.what());
  }
}

std::optional<int> Server::exit_status() const { return parts_->exit_status; }

}  // namespace gridstep::lsp
