#include "model/literals.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"

namespace gridstep {
namespace {

constexpr std::string_view digits = "0123456789";

/// A decimal number times ten to the `shift`, if that is whole.
std::optional<std::int32_t> parse_shifted(std::string_view number, std::size_t shift) {
  const std::size_t point = std::min(number.find('.'), number.size());
  std::string fraction(number.substr(std::min(point + 1, number.size())));
  if (number.find_first_of(digits) == std::string_view::npos ||
      fraction.find_first_not_of('0', shift) != std::string::npos)
    return std::nullopt;
  fraction.resize(shift, '0');
  return parse_int("0" + std::string(number.substr(0, point)) + fraction);
}

}  // namespace

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = fold(text);
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no") return false;
  return std::nullopt;
}

std::optional<Duration> parse_duration(std::string_view text) {
  text = trim(text);
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
  const std::string unit = fold(text.substr(number.size()));
  const std::optional<std::int32_t> count = parse_shifted(number, unit == "s" ? 3 : 0);
  if (!count) return std::nullopt;
  if (unit == "s" || unit == "ms" || (unit.empty() && *count == 0))
    return Duration{*count, Duration::Unit::millis};
  if ((unit == "turn" || unit == "turns") && *count <= limits::turns)
    return Duration{*count, Duration::Unit::turns};
  if ((unit == "round" || unit == "rounds") && *count <= limits::turns)
    return Duration{std::max(*count, 1), Duration::Unit::rounds};
  return std::nullopt;
}

std::optional<Range> parse_range(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const auto low = ends.size() == 1 ? 0 : parse_int(trim(ends.front())),
             high = parse_int(trim(ends.back()));
  if (ends.size() > 2 || !low || !high || *low > *high) return std::nullopt;
  return Range{*low, *high};
}

std::optional<Cell> parse_cell(std::string_view text) {
  constexpr std::int32_t far = 9999;
  const std::vector<std::string_view> parts = split(text, ',');
  const auto x = parse_int(trim(parts.front())), y = parse_int(trim(parts.back()));
  if (parts.size() != 2 || !x || !y) return std::nullopt;
  return Cell(std::clamp(*x, -far, far), std::clamp(*y, -far, far));
}

std::optional<Extent> parse_extent(std::string_view text) {
  std::string plain = fold(text);
  constexpr std::string_view times = "×";
  if (const std::size_t at = plain.find(times); at != std::string::npos)
    plain.replace(at, times.size(), "x");
  const std::vector<std::string_view> parts = split(plain, 'x');
  const auto columns = parse_int(trim(parts.front())), rows = parse_int(trim(parts.back()));
  const auto is_side = [](std::optional<std::int32_t> side) {
    return side && *side >= 1 && *side <= limits::unit_side;
  };
  if (parts.size() > 2 || !is_side(columns) || !is_side(rows)) return std::nullopt;
  return Extent{static_cast<std::int16_t>(*columns), static_cast<std::int16_t>(*rows)};
}

std::optional<Border> parse_border(std::string_view text) {
  const std::vector<std::string_view> numbers = split_words(text, ",;");
  if (numbers.size() != 4) return std::nullopt;
  const auto cell_at = [&](std::size_t first) {
    return parse_cell(std::string(numbers[first]) + "," + std::string(numbers[first + 1]));
  };
  const std::optional<Cell> a = cell_at(0), b = cell_at(2);
  return a && b ? std::optional(Border{*a, *b}) : std::nullopt;
}

bool is_color(std::string_view text) {
  return (text.size() == 4 || text.size() == 7) && text.front() == '#' &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

std::vector<std::string_view> split_list(std::string_view text) { return split_words(text, ","); }

std::vector<std::string_view> split_table_row(std::string_view line) {
  return split_words(line.substr(0, line.find('#')), ",;");
}

}  // namespace gridstep
