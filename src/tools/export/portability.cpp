#include "tools/export/portability.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "core/text.hpp"

namespace gridstep {
namespace {

constexpr std::string_view forbidden_characters = "\\:*?\"<>|";

/// Windows takes these for devices, with any extension.
bool is_device(std::string_view name) {
  constexpr std::array devices{"con", "prn", "aux", "nul"};
  constexpr std::array numbers{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
  const std::string stem = fold(name.substr(0, name.find('.')));
  if (stem.starts_with("com") || stem.starts_with("lpt"))
    return std::ranges::count(numbers, stem.substr(3)) > 0;
  return std::ranges::count(devices, stem) > 0;
}

std::optional<std::string> forbidden_part(std::string_view name) {
  if (const std::size_t at = name.find_first_of(forbidden_characters); at != std::string_view::npos)
    return fmt::format("'{}' in a name", name[at]);
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; }))
    return "a control character in a name";
  if (name.ends_with('.') || name.ends_with(' ')) return "a dot or a space at the end of a name";
  if (is_device(name)) return fmt::format("the name '{}'", name);
  return std::nullopt;
}

/// For the letters of Europe's Latin, Greek and Cyrillic alphabets.
char32_t lower_case(char32_t letter) {
  const auto within = [&](char32_t first, char32_t last) {
    return letter >= first && letter <= last;
  };
  if (within(U'A', U'Z') || within(U'À', U'Ö') || within(U'Ø', U'Þ') || within(U'Α', U'Ω') ||
      within(U'А', U'Я'))
    return letter + 0x20;
  if (within(U'Ѐ', U'Џ')) return letter + 0x50;
  // Here each capital stands just before its small letter.
  if (within(U'Ā', U'į') || within(U'Ŋ', U'ŷ')) return letter | 1U;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return letter + letter % 2;
  return letter;
}

std::u32string caseless(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    letters += lower_case(next.value);
    text.remove_prefix(next.size);
  }
  return letters;
}

}  // namespace

std::string portable_name(std::string_view title) {
  constexpr std::size_t most_characters = 50;
  std::string shortened = shorten(title, most_characters), name;
  std::ranges::replace_if(
      shortened, [](unsigned char byte) { return byte < ' '; }, ' ');
  for (const std::string_view word :
       split_words(shortened, std::string(forbidden_characters) + "/."))
    name.append(name.empty() ? "" : " ").append(word);
  if (name.empty()) return "game";
  return is_device(name) || fold(name) == "data" || fold(name) == "licences" ? name + " game"
                                                                             : name;
}

Status check_names(const Bundle& bundle) {
  std::set<std::string_view> paths;  // Of folders too.
  for (const auto& file : bundle) {
    const std::string_view place = file.first;
    for (std::size_t end = 0; (end = place.find('/', end + 1)) != std::string_view::npos;)
      paths.insert(place.substr(0, end));
    paths.insert(place);
  }
  Diagnostics faults;
  std::map<std::u32string, std::string_view> spellings;
  for (const std::string_view path : paths) {
    if (const auto part = forbidden_part(path.substr(path.rfind('/') + 1)))
      faults.push_back(failure(fmt::format("rename '{}': Windows forbids {}", path, *part)));
    if (const auto [other, is_new] = spellings.emplace(caseless(path), path); !is_new)
      faults.push_back(failure(fmt::format(
          "'{}' and '{}' differ only in case, so Windows takes them for one; rename one",
          other->second, path)));
  }
  if (!faults.empty()) return faults;
  return Done{};
}

Status check_itch_limits(const Bundle& page) {
  constexpr std::size_t megabyte = 1'000'000;
  constexpr std::size_t most_files = 1000, longest_path = 240, most_each = 200, most_in_all = 500;
  Diagnostics faults;
  const auto limit = [&](std::string_view what, std::size_t has, std::size_t most,
                         std::string_view unit) {
    if (has > most)
      faults.push_back(failure(
          fmt::format("{} has {} {}, and itch.io takes at most {}", what, has, unit, most)));
  };
  const auto megabytes = [](std::size_t bytes) { return (bytes + megabyte - 1) / megabyte; };
  std::size_t total = 0;
  for (const auto& [place, file] : page) {
    limit(fmt::format("the path '{}'", place), caseless(place).size(), longest_path, "characters");
    limit(fmt::format("'{}'", place), megabytes(file.bytes.size()), most_each, "MB");
    total += file.bytes.size();
  }
  limit("the export", page.size(), most_files, "files");
  limit("the export", megabytes(total), most_in_all, "MB");
  if (!faults.empty()) return faults;
  return Done{};
}

}  // namespace gridstep
