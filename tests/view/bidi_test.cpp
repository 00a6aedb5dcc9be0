#include "view/kit/bidi.hpp"

#include <string>

#include "support/catch.hpp"

using namespace gridstep::view;

namespace {

std::string drawn_order(std::string_view line) {
  std::string parts;
  for (const DirectedText& part : visual_order(line))
    parts.append(part.leftward ? "<" : ">").append(part.text).append("|");
  return parts;
}

}  // namespace

TEST_CASE("a character beyond the basic plane stays whole in either direction") {
  CHECK(drawn_order("a😀b") == ">a😀b|");
  CHECK(drawn_order("א😀ב") == "<א😀ב|");
  CHECK(drawn_order("😀 ab 𐤀𐤁") == ">😀 ab |<𐤀𐤁|");
  CHECK(drawn_order("𐤀 ab") == ">ab|<𐤀 |");
}

TEST_CASE("bytes that are no character keep their place in a line") {
  CHECK(drawn_order("a\xff\xed\xa0\x80z\xf7\xbf\xbf\xbf") ==
        ">a\xff\xed\xa0\x80z\xf7\xbf\xbf\xbf|");
}
