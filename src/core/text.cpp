#include "core/text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <numeric>

namespace gridstep {
namespace {

bool within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

bool combines(char32_t character) {
  return within(character, 0x300, 0x36F) || within(character, 0x3099, 0x309A) ||
         within(character, 0xFE00, 0xFE0F);
}

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return {0xFFFD, 1};
  char32_t value = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return {0xFFFD, 1};
    value = value << 6U | (byte & 0x3FU);
  }
  return {value, size};
}

bool is_space(char32_t character) {
  return character == ' ' || within(character, '\t', '\r') || character == 0xA0 ||
         within(character, 0x2000, 0x200B) || character == 0x202F || character == 0x3000 ||
         character == 0xFEFF;
}

bool is_id_character(char32_t character) {
  if (character < 0x80)
    return within(character | 0x20U, 'a', 'z') || within(character, '0', '9') || character == '_';
  const bool symbol = character < 0xC0 || character == 0xD7 || character == 0xF7 ||
                      within(character, 0x2000, 0x2BFF) || within(character, 0x3000, 0x3003) ||
                      within(character, 0xFF01, 0xFF0F) || character == 0xFFFD;
  return !symbol && !is_space(character);
}

bool is_id(std::string_view text, bool allow_dots) {
  if (allow_dots)
    return is_id(text.substr(0, text.find('.'))) &&
           std::ranges::all_of(split(text, '.'), [](std::string_view part) {
             return !part.empty() && is_id(std::string("_").append(part));
           });
  if (text.empty() || within(text.front(), '0', '9')) return false;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (!is_id_character(next.value)) return false;
    text.remove_prefix(next.size);
  }
  return true;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(first_code_point(text).value))
    text.remove_prefix(first_code_point(text).size);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (text[last] & 0xC0) == 0x80) --last;
    if (!is_space(first_code_point(text.substr(last)).value)) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string fold(std::string_view text) {
  std::string folded(trim(text));
  for (char& letter : folded)
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  return folded;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const CodePoint next = first_code_point(text.substr(at));
    if (is_space(next.value) || separators.find(text[at]) != std::string_view::npos) {
      if (at > start) words.push_back(text.substr(start, at - start));
      start = at + next.size;
    }
    at += next.size;
  }
  if (start < text.size()) words.push_back(text.substr(start));
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  lines.push_back(text);
  return lines;
}

std::vector<std::string_view> split_glyphs(std::string_view text) {
  std::vector<std::string_view> glyphs;
  for (std::string_view word : split_words(text)) {
    while (!word.empty()) {
      std::size_t size = first_code_point(word).size;
      while (size < word.size() && combines(first_code_point(word.substr(size)).value))
        size += first_code_point(word.substr(size)).size;
      glyphs.push_back(word.substr(0, size));
      word.remove_prefix(size);
    }
  }
  return glyphs;
}

std::string shorten(std::string_view text, std::size_t most) {
  std::size_t end = 0;
  for (; end < text.size() && most > 0; --most) end += first_code_point(text.substr(end)).size;
  return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string quote_line(std::string_view line) { return shorten(trim(line), 160); }

std::optional<std::int32_t> parse_int(std::string_view text) {
  return parse_number<std::int32_t>(text);
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  return parse_number<std::uint64_t>(text);
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t longest_word = 64;
  const std::string folded = fold(word);
  if (folded.size() > longest_word) return {};
  std::string_view best;
  std::size_t least = std::min<std::size_t>((folded.size() + 3) / 4, 3) + 1;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() >= folded.size() + least || folded.size() >= candidate.size() + least)
      continue;
    const std::size_t slips = edit_distance(folded, fold(candidate));
    if (slips < least && slips < folded.size()) {
      least = slips;
      best = candidate;
    }
  }
  return best.empty() ? "" : "; did you mean '" + std::string(best) + "'?";
}

std::string suggestion_or_list(std::string_view word,
                               std::span<const std::string_view> candidates) {
  constexpr std::size_t most_listed = 12;
  std::string hint = suggestion(word, candidates);
  if (!hint.empty() || candidates.empty() || candidates.size() > most_listed) return hint;
  return "; it may be " + one_of(candidates);
}

std::string one_of(std::span<const std::string_view> words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace gridstep
