#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "gridstep/core/result.hpp"

// An asynchronous HTTP/1.1 server on one thread. It knows nothing of what it serves.
namespace gridstep::http {

enum class Code : std::uint16_t {
  ok = 200,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  precondition_failed = 412,
  too_large = 413,
  unsupported_type = 415,
  precondition_required = 428,
  headers_too_large = 431,
  server_error = 500,
};

/// By their names, in lower case. The values of one that is repeated are joined by commas.
using Headers = std::map<std::string, std::string>;

struct Request {
  std::string method;
  std::string path;  ///< Decoded, and without the query.
  Headers headers;
  std::string body;

  /// Empty if there is none.
  std::string header(const std::string& name) const;
};

struct Response {
  Code code = Code::ok;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
  Headers headers;
};

/// Call it once, on the server's thread. A long poll keeps it until there is something to say.
using Reply = std::function<void(Response)>;

class Service {
 public:
  virtual ~Service() = default;
  /// Sees each request before its body is read, so that a stranger cannot make the server hold one.
  virtual std::optional<Response> refusal(const Request& request) = 0;
  virtual void answer(const Request& request, const Reply& reply) = 0;
};

struct Limits {
  int connections = 256;
  std::uint32_t head_bytes = 64 << 10;  ///< Every server on a host is sent the others' cookies.
  std::size_t body_bytes = 1 << 20;
  std::chrono::seconds head_time{10};  ///< Counted from the end of the request before.
  std::chrono::seconds body_time{60};  ///< To send a body, or to take an answer.
};

class Server {
 public:
  /// Port 0 is any that is free.
  static Result<std::unique_ptr<Server>> listen(const std::string& address, std::uint16_t port,
                                                const Limits& limits);
  virtual ~Server() = default;

  virtual std::uint16_t port() const = 0;
  /// Serves until `go_on`, which is asked about ten times a second, says false. Call it only once.
  virtual void run(Service& service, const std::function<bool()>& go_on) = 0;
};

}  // namespace gridstep::http
