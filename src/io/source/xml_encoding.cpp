#include "io/source/xml_encoding.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "platform/encoding.hpp"

namespace gridstep {
namespace {

constexpr std::string_view utf8_bom = "\uFEFF";

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (next.size == 1 && next.value >= 0x80) return false;
    text.remove_prefix(next.size);
  }
  return true;
}

}  // namespace

XmlEncoding XmlEncoding::of_bytes(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF")) return {Form::utf16_big, true};
  if (bytes.starts_with("\xFF\xFE")) return {Form::utf16_little, true};
  if (bytes.starts_with('\0')) return {Form::utf16_big, false};
  if (bytes.size() > 1 && bytes[1] == '\0') return {Form::utf16_little, false};
  const bool marked = bytes.starts_with(utf8_bom);
  const Form declared = declared_in(bytes.substr(marked ? utf8_bom.size() : 0)).form;
  const bool is_narrow = declared == Form::latin1 || declared == Form::ascii;
  return {is_narrow ? declared : Form::utf8, marked};
}

XmlEncoding XmlEncoding::declared_in(std::string_view text) {
  if (!text.starts_with("<?xml")) return {};
  const auto words = split_words(text.substr(0, text.find('>')), "=\"'?");
  const auto key = std::ranges::find(words, "encoding");
  if (words.end() - key < 2) return {};
  const std::string name = fold(key[1]);
  if (name == "us-ascii") return {Form::ascii, false};
  if (name == "iso-8859-1") return {Form::latin1, false};
  if (name == "utf-16" || name == "utf-16le") return {Form::utf16_little, true};
  if (name == "utf-16be") return {Form::utf16_big, true};
  return {};
}

std::optional<std::string> XmlEncoding::decode(std::string_view bytes) const {
  std::optional<std::string> text = decode_text(bytes);
  if (!text) return std::nullopt;
  if (form != Form::latin1) return is_utf8(*text) ? text : std::nullopt;
  std::string widened;
  for (const char byte : *text) append_code_point(widened, static_cast<unsigned char>(byte));
  return widened;
}

bool XmlEncoding::can_hold(char32_t character) const {
  return form == Form::ascii ? character < 0x80 : form != Form::latin1 || character < 0x100;
}

std::string XmlEncoding::encode(std::string_view text) const {
  const bool is_wide = form == Form::utf16_little || form == Form::utf16_big;
  std::string bytes(has_bom && !is_wide ? utf8_bom : "");
  if (form == Form::utf8) return bytes.append(text);
  const auto add = [&](char32_t unit) {
    if (form == Form::utf16_big) bytes += static_cast<char>(unit >> 8U);
    bytes += static_cast<char>(unit);
    if (form == Form::utf16_little) bytes += static_cast<char>(unit >> 8U);
  };
  if (has_bom && is_wide) add(0xFEFF);
  while (!text.empty()) {
    const auto [character, size] = first_code_point(text);
    if (character > 0xFFFF) add(0xD800 + ((character - 0x10000) >> 10U));
    add(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
    text.remove_prefix(size);
  }
  return bytes;
}

void append_code_point(std::string& text, char32_t character) {
  constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  int following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(leads[following] | character >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80 | (character >> (6 * following) & 0x3FU));
}

}  // namespace gridstep
