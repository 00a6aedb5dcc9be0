// The engine's only source that includes nlohmann/json, which is slow to compile.
#include "io/tiled/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace gridstep::tiled {
namespace {

/// Hears the parser's events. They come with no place, so it looks at how far the stream is read.
class JsonBuilder {
  using Kind = JsonValue::Kind;

 public:
  explicit JsonBuilder(const std::string& text) : text_(text), stream_(text) {}

  Result<JsonValue> build(const std::string& file) {
    open_.push_back({{.kind = Kind::object}});
    if (!nlohmann::json::sax_parse(stream_, this)) return Diagnostic{file, line(), refusal_};
    std::vector<JsonValue>& roots = open_.back().value.children;
    return roots.empty() ? JsonValue() : std::move(roots.front());
  }

  bool null() { return open_.back().value.kind != Kind::array || add(Kind::string, "null"); }
  bool boolean(bool value) { return add(Kind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return number(Kind::integer, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return number(Kind::integer, std::to_string(value)); }
  /// JSON makes no difference between `16` and `16.0`.
  bool number_float(double value, const std::string&) {
    if (value == std::floor(value) && std::abs(value) < 1e15)
      return number_integer(std::llround(value));
    return number(Kind::fraction, fmt::format("{}", value));
  }
  bool string(const std::string& value) { return add(Kind::string, value); }
  bool binary(const nlohmann::json::binary_t&) { return false; }
  bool start_object(std::size_t) { return start(Kind::object); }
  bool start_array(std::size_t) { return start(Kind::array); }
  bool end_object() { return finish(); }
  bool end_array() { return finish(); }

  bool key(const std::string& name) {
    open_.back().key = fold(name);
    return open_.back().keys.insert(name).second ||
           refuse(fmt::format("'{}' is given twice", shorten(name, 40)));
  }

  /// The library's words start with a place, and may quote the file after a semicolon.
  bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) {
    std::string_view words = error.what();
    const std::size_t dash = words.find(" - ");
    words.remove_prefix(dash != std::string_view::npos ? dash + 3 : words.find(' ') + 1);
    return refuse("this is not well-formed JSON: " +
                  shorten(words.substr(0, words.find("; last read")), 100));
  }

 private:
  struct Open {
    JsonValue value;
    std::string key;  ///< Of the member that comes next.
    std::set<std::string> keys;
    int text_line = 0;  ///< On which the value's text ends so far.
  };

  std::size_t bytes_read() {
    return static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  }

  /// The last byte does not count, since the parser reads one past a number.
  int line() {
    for (const std::size_t read = bytes_read(); counted_ + 1 < read; ++counted_)
      if (text_[counted_] == '\n') ++line_;
    return line_;
  }

  bool refuse(std::string why) {
    refusal_ = std::move(why);
    return false;
  }

  bool add(Kind kind, std::string text) {
    open_.back().value.children.push_back({kind, line(), open_.back().key, std::move(text)});
    return true;
  }

  bool number(Kind kind, std::string text) {
    Open& holder = open_.back();
    if (holder.value.kind != Kind::array) return add(kind, std::move(text));
    if (!holder.value.text.empty()) holder.value.text += ',';
    for (const int now = line(); holder.text_line < now; ++holder.text_line)
      holder.value.text += '\n';
    holder.value.text += text;
    return true;
  }

  /// A group of layers takes two levels, where in XML it takes one.
  bool start(Kind kind) {
    constexpr int deepest = 2 * limits::nesting;
    if (std::ssize(open_) > deepest)
      return refuse(fmt::format("the nesting is over the limit of {}", deepest));
    open_.push_back({.value = {kind, line(), open_.back().key}, .text_line = line()});
    open_.back().value.start = bytes_read() - 1;
    return true;
  }

  bool finish() {
    JsonValue value = std::move(open_.back().value);
    value.end = bytes_read();
    open_.pop_back();
    open_.back().value.children.push_back(std::move(value));
    return true;
  }

  const std::string& text_;
  std::istringstream stream_;
  std::vector<Open> open_;  ///< The first holds the root.
  std::size_t counted_ = 0;
  int line_ = 1;
  std::string refusal_;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &JsonValue::key);
  return found == children.end() ? nullptr : &*found;
}

std::string_view JsonValue::get(std::string_view name) const {
  const JsonValue* member = find(name);
  return member != nullptr ? std::string_view(member->text) : std::string_view();
}

Result<JsonValue> parse_json(const std::string& text, const std::string& file) {
  return JsonBuilder(text).build(file);
}

}  // namespace gridstep::tiled
