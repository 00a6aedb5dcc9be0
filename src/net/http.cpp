#include "net/http.hpp"

#include <fmt/core.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <charconv>
#include <exception>
#include <string_view>
#include <utility>

#include "core/text.hpp"

namespace gridstep::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace wire = beast::http;
using asio::ip::tcp;
using beast::error_code;

/// Nothing if an escape is broken.
std::optional<std::string> decoded_path(std::string_view target) {
  target = target.substr(0, target.find('?'));
  std::string path;
  for (std::size_t at = 0; at < target.size(); ++at) {
    auto byte = static_cast<unsigned char>(target[at]);
    if (byte == '%') {
      const std::string_view digits = target.substr(at + 1, 2);
      const char* const end = digits.data() + digits.size();
      if (digits.size() < 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) return {};
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

/// One client's requests, in turn. It lives for as long as an operation or a `Reply` holds it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, Service& service, const Limits& limits, int& count)
      : stream_(std::move(socket)), service_(service), limits_(limits), count_(count) {
    ++count_;
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { --count_; }

  void read_head() {
    response_ = {};
    request_ = {};
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(limits_.head_bytes);
    parser_->body_limit(limits_.body_bytes);
    stream_.expires_after(limits_.head_time);
    wire::async_read_header(stream_, buffer_, *parser_, then(&Connection::read_body));
  }

 private:
  using Parser = wire::request_parser<wire::string_body>;
  using Step = void (Connection::*)();

  /// What follows an operation: the next step, or the end of the connection.
  std::function<void(error_code, std::size_t)> then(Step next) {
    return [self = shared_from_this(), next](error_code error, std::size_t) {
      try {
        if (error) return self->fail(error);
        std::invoke(next, *self);
      } catch (const std::exception& thrown) {
        self->send({Code::server_error, thrown.what()});
      }
    };
  }

  void read_body() {
    const Parser::value_type& head = parser_->get();
    std::optional<std::string> path = decoded_path(head.target());
    if (!path) return send({Code::bad_request, "the path has a broken escape"});
    request_ = {.method = head.method_string(), .path = std::move(*path)};
    for (const auto& field : head) {
      const auto [entry, is_new] = request_.headers.emplace(fold(field.name_string()), "");
      entry->second.append(is_new ? "" : ", ").append(field.value());
    }
    if (std::optional<Response> refusal = service_.refusal(request_))
      return send(std::move(*refusal));
    stream_.expires_after(limits_.body_time);
    wire::async_read(stream_, buffer_, *parser_, then(&Connection::answer));
  }

  void answer() {
    request_.body = std::move(parser_->get().body());
    service_.answer(request_, [self = shared_from_this()](Response response) {
      self->send(std::move(response));
    });
  }

  /// A client that is merely slow, or has gone, is told nothing.
  void fail(error_code error) {
    const bool is_misread = error.category() == error_code(wire::error::bad_method).category();
    if (!is_misread || error == wire::error::end_of_stream) return;
    if (error == wire::error::body_limit) return send({Code::too_large, "the body is too large"});
    const bool is_long = error == wire::error::header_limit;
    send({is_long ? Code::headers_too_large : Code::bad_request, error.message()});
  }

  void send(Response response) {
    const bool stays_open = parser_->is_done() && parser_->keep_alive();
    response_.result(static_cast<unsigned>(response.code));
    response_.set(wire::field::content_type, response.type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(stays_open);
    response_.content_length(response.body.size());
    if (request_.method != "HEAD") response_.body() = std::move(response.body);
    stream_.expires_after(limits_.body_time);
    wire::async_write(stream_, response_,
                      then(stays_open ? &Connection::read_head : &Connection::hang_up));
  }

  /// To close with bytes unread would reset the connection, and the client might lose the answer.
  void hang_up() {
    error_code gone;
    stream_.socket().shutdown(tcp::socket::shutdown_send, gone);
    stream_.expires_after(limits_.head_time);
    drain();
  }

  void drain() {
    constexpr std::size_t block_bytes = 64 << 10;
    stream_.async_read_some(buffer_.prepare(block_bytes), then(&Connection::drain));
  }

  beast::tcp_stream stream_;
  Service& service_;
  const Limits& limits_;
  int& count_;
  beast::flat_buffer buffer_;
  std::unique_ptr<Parser> parser_;
  Request request_;
  wire::response<wire::string_body> response_;
};

class Listener final : public Server {
 public:
  Listener(const tcp::endpoint& where, const Limits& limits)
      : limits_(limits), acceptor_(context_, where) {}

  std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }

  void run(Service& service, const std::function<bool()>& go_on) override {
    constexpr std::chrono::milliseconds tick{100};
    const auto busy = asio::make_work_guard(context_);
    while (go_on()) {
      if (!is_accepting_) accept(service);
      context_.run_for(tick);
    }
  }

 private:
  /// After a failure, such as having no descriptors left, it rests until the next tick.
  void accept(Service& service) {
    is_accepting_ = true;
    acceptor_.async_accept([this, &service](error_code error, tcp::socket socket) {
      is_accepting_ = false;
      if (error) return;
      socket.set_option(tcp::no_delay(true), error);
      if (connections_ < limits_.connections)
        std::make_shared<Connection>(std::move(socket), service, limits_, connections_)
            ->read_head();
      accept(service);
    });
  }

  Limits limits_;
  int connections_ = 0;
  bool is_accepting_ = false;
  asio::io_context context_{1};
  tcp::acceptor acceptor_;
};

}  // namespace

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

Result<std::unique_ptr<Server>> Server::listen(const std::string& address, std::uint16_t port,
                                               const Limits& limits) {
  try {
    const tcp::endpoint where(asio::ip::make_address(address), port);
    return std::unique_ptr<Server>(std::make_unique<Listener>(where, limits));
  } catch (const boost::system::system_error& error) {
    return failure(fmt::format("cannot listen on port {}: {}", port, error.code().message()));
  }
}

}  // namespace gridstep::http
