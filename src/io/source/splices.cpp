#include "io/source/splices.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace gridstep {
namespace {

bool is_boundary(std::string_view text, std::size_t at) {
  if (at == 0 || at == text.size()) return true;
  return (text[at] & 0xC0) != 0x80 && text.substr(at - 1, 2) != "\r\n";
}

std::ptrdiff_t growth_of(const Splice& splice) {
  return std::ssize(splice.text) - static_cast<std::ptrdiff_t>(splice.span.size());
}

}  // namespace

SharedEnds shared_ends(std::string_view a, std::string_view b) {
  std::size_t front = std::ranges::mismatch(a, b).in1 - a.begin();
  while (!is_boundary(a, front) || !is_boundary(b, front)) --front;
  a.remove_prefix(front);
  b.remove_prefix(front);
  std::size_t back = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  while (!is_boundary(a, a.size() - back) || !is_boundary(b, b.size() - back)) --back;
  return {front, back};
}

Splices combined(std::string_view before, const Splices& first, const Splices& second,
                 std::string_view after) {
  // What either has touched, in the text that lay between them.
  struct Touched {
    Span span;
    std::ptrdiff_t first_growth, second_growth;
  };
  std::vector<Touched> touched;
  std::ptrdiff_t grown = 0;
  for (const Splice& splice : first) {
    const std::size_t begin = splice.span.begin + grown;
    touched.push_back({{begin, begin + splice.text.size()}, growth_of(splice), 0});
    grown += growth_of(splice);
  }
  for (const Splice& splice : second) touched.push_back({splice.span, 0, growth_of(splice)});
  std::ranges::sort(touched, {}, &Touched::span);

  Splices both;
  std::ptrdiff_t by_first = 0;
  std::ptrdiff_t by_second = 0;
  for (auto next = touched.begin(); next != touched.end();) {
    const std::size_t old_begin = next->span.begin - by_first;
    const std::size_t new_begin = next->span.begin + by_second;
    std::size_t end = next->span.begin;
    for (; next != touched.end() && next->span.begin <= end; ++next) {
      end = std::max(end, next->span.end);
      by_first += next->first_growth;
      by_second += next->second_growth;
    }
    const std::string_view was = before.substr(old_begin, end - by_first - old_begin);
    const std::string_view is = after.substr(new_begin, end + by_second - new_begin);
    if (was == is) continue;
    const auto [front, back] = shared_ends(was, is);
    both.push_back({{old_begin + front, old_begin + was.size() - back},
                    std::string(is.substr(front, is.size() - front - back))});
  }
  return both;
}

std::optional<std::size_t> followed(std::size_t offset, const Splices& splices) {
  std::ptrdiff_t grown = 0;
  for (const Splice& splice : splices) {
    if (splice.span.begin > offset) break;
    if (splice.span.end > offset) return std::nullopt;
    grown += growth_of(splice);
  }
  return offset + grown;
}

}  // namespace gridstep
