#include "io/xml/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/decimal.hpp"
#include "core/text.hpp"

namespace gridstep {
namespace {

constexpr std::size_t longest_quote = 40;

}  // namespace

const XmlAttribute* XmlFields::ask(std::string_view key) {
  asked_.push_back(key);
  return element_.attribute(key);
}

std::string_view XmlFields::text(std::string_view key) {
  const XmlAttribute* given = ask(key);
  return given != nullptr ? trim(given->value) : std::string_view();
}

int XmlFields::integer(std::string_view key, int fallback, int least, int most) {
  const XmlAttribute* given = ask(key);
  if (given == nullptr) return fallback;
  const auto value = parse_int(given->value);
  if (value && *value >= least && *value <= most) return *value;
  error(key, fmt::format("'{}' must be a whole number from {} to {}, not '{}'", key, least, most,
                         shorten(given->value, longest_quote)));
  return fallback;
}

float XmlFields::number(std::string_view key, float fallback, float least, float most) {
  return numbers(key, fallback, least, most, 1).front();
}

std::vector<float> XmlFields::numbers(std::string_view key, float fallback, float least, float most,
                                      std::size_t longest) {
  const XmlAttribute* given = ask(key);
  if (given == nullptr) return {fallback};
  const std::vector<std::string_view> words = split_words(given->value);
  std::vector<float> values;
  for (const std::string_view word : words) {
    const std::optional<double> value = parse_decimal(word);
    if (!value) continue;
    const auto narrow = static_cast<float>(std::clamp(*value, -1e30, 1e30));
    if (narrow >= least && narrow <= most) values.push_back(narrow);
  }
  if (!values.empty() && values.size() == words.size() && values.size() <= longest) return values;
  const std::string wanted = longest == 1 ? "a number" : fmt::format("up to {} numbers", longest);
  error(key, fmt::format("'{}' must be {} from {} to {}, not '{}'", key, wanted, least, most,
                         shorten(given->value, longest_quote)));
  return {fallback};
}

int XmlFields::choice(std::string_view key, std::initializer_list<std::string_view> words) {
  const XmlAttribute* given = ask(key);
  if (given == nullptr) return 0;
  const auto* found = std::ranges::find(words, fold(given->value));
  if (found != words.end()) return static_cast<int>(found - words.begin());
  error(key, fmt::format("'{}' must be {}, not '{}'", key, one_of(words),
                         shorten(given->value, longest_quote)));
  return 0;
}

void XmlFields::error(std::string_view key, std::string message) {
  const XmlAttribute* given = element_.attribute(key);
  errors_.push_back({file_, given != nullptr ? given->line : element_.line, std::move(message)});
}

void XmlFields::require(std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys)
    if (element_.attribute(key) == nullptr)
      error(key, fmt::format("<{}> needs the attribute '{}'", element_.name, key));
}

bool XmlFields::is(std::string_view name) {
  if (element_.name == name) return true;
  error({}, fmt::format("expected <{}>, not <{}>", name, element_.name));
  return false;
}

void XmlFields::refuse_the_rest() {
  for (const XmlAttribute& given : element_.attributes)
    if (std::ranges::find(asked_, given.name) == asked_.end())
      error(given.name, fmt::format("<{}> has no attribute '{}'{}", element_.name, given.name,
                                    suggestion(given.name, asked_)));
}

}  // namespace gridstep
