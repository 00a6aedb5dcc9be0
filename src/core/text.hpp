#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Reading UTF-8 text as people type it.
namespace gridstep {

struct CodePoint {
  char32_t value;
  std::size_t size;  ///< In bytes.
};
/// The first character of a text that is not empty.
CodePoint first_code_point(std::string_view text);

/// Counts no-break, ideographic and zero-width spaces too, which nobody can see in an editor.
bool is_space(char32_t character);
/// A letter of any script, a digit or `_`.
bool is_id_character(char32_t character);
bool is_id(std::string_view text, bool allow_dots = false);

std::string_view trim(std::string_view text);
/// Trimmed, and in ASCII lower case: the form in which ids and keywords are compared.
std::string fold(std::string_view text);
/// Splits at spaces and at any of `separators`, and keeps no empty piece.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = "");
/// Splits at each `separator`, and keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);
/// The characters that are not spaces, each with the marks that combine with it.
std::vector<std::string_view> split_glyphs(std::string_view text);
/// At most `most` characters, ending in an ellipsis if some were cut.
std::string shorten(std::string_view text, std::size_t most);
/// A line of a file, as a message quotes it.
std::string quote_line(std::string_view line);

/// The whole text as a decimal number, or nothing.
std::optional<std::int32_t> parse_int(std::string_view text);
std::optional<std::uint64_t> parse_unsigned(std::string_view text);

/// `; did you mean 'x'?` for the candidate that `word` is a slip for, or an empty string.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);
/// The same, or failing that `; it may be a, b or c` if there are few enough to list.
std::string suggestion_or_list(std::string_view word, std::span<const std::string_view> candidates);
/// `a, b or c`.
std::string one_of(std::span<const std::string_view> words);

/// FNV-1a, which is the same on every machine, as `std::hash` is not.
std::uint64_t hash_text(std::string_view text);

}  // namespace gridstep
