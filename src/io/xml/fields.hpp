#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "io/xml/xml.hpp"

namespace gridstep {

/// Reads one element's attributes as checked values. A bad one is reported, and gives the fallback.
class XmlFields {
 public:
  XmlFields(const XmlElement& element, const std::string& file, Diagnostics& errors)
      : element_(element), file_(file), errors_(errors) {}

  std::string_view text(std::string_view key);
  int integer(std::string_view key, int fallback, int least, int most);
  float number(std::string_view key, float fallback, float least, float most);
  /// From one number to `longest` of them, split by spaces.
  std::vector<float> numbers(std::string_view key, float fallback, float least, float most,
                             std::size_t longest = 16);
  /// The place of the attribute's value among `words`. The first is the default.
  int choice(std::string_view key, std::initializer_list<std::string_view> words);
  /// `true` or `yes`, as against `false`, `no` or nothing.
  bool flag(std::string_view key) { return choice(key, {"false", "true", "no", "yes"}) % 2 == 1; }

  /// Reports at the attribute's line, or at the element's if it has no such attribute.
  void error(std::string_view key, std::string message);
  void require(std::initializer_list<std::string_view> keys);
  /// Reports it if the element has another name.
  bool is(std::string_view name);
  /// Reports every attribute that nothing has asked for.
  void refuse_the_rest();

 private:
  const XmlAttribute* ask(std::string_view key);

  const XmlElement& element_;
  const std::string& file_;
  Diagnostics& errors_;
  std::vector<std::string_view> asked_;
};

}  // namespace gridstep
