#include "io/locale/language.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "io/skin_files.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

using Synonym = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto own_names = std::to_array<Synonym>({
    {"af", "Afrikaans"}, {"ar", "العربية"}, {"be", "Беларуская"}, {"bg", "Български"},
    {"bn", "বাংলা"}, {"ca", "Català"}, {"cs", "Čeština"}, {"cy", "Cymraeg"}, {"da", "Dansk"},
    {"de", "Deutsch"}, {"el", "Ελληνικά"}, {"en", "English"}, {"eo", "Esperanto"},
    {"es", "Español"}, {"es_419", "Español (Latinoamérica)"}, {"et", "Eesti"}, {"eu", "Euskara"},
    {"fa", "فارسی"}, {"fi", "Suomi"}, {"fil", "Filipino"}, {"fr", "Français"}, {"ga", "Gaeilge"},
    {"gl", "Galego"}, {"he", "עברית"}, {"hi", "हिन्दी"}, {"hr", "Hrvatski"}, {"hu", "Magyar"},
    {"id", "Bahasa Indonesia"}, {"is", "Íslenska"}, {"it", "Italiano"}, {"ja", "日本語"},
    {"ko", "한국어"}, {"lt", "Lietuvių"}, {"lv", "Latviešu"}, {"mr", "मराठी"},
    {"ms", "Bahasa Melayu"}, {"nb", "Norsk bokmål"}, {"nl", "Nederlands"}, {"no", "Norsk"},
    {"pl", "Polski"}, {"pt", "Português"}, {"pt_BR", "Português (Brasil)"}, {"ro", "Română"},
    {"ru", "Русский"}, {"sk", "Slovenčina"}, {"sl", "Slovenščina"}, {"sr", "Српски"},
    {"sr_Latn", "Srpski"}, {"sv", "Svenska"}, {"sw", "Kiswahili"}, {"ta", "தமிழ்"}, {"th", "ไทย"},
    {"tr", "Türkçe"}, {"uk", "Українська"}, {"ur", "اردو"}, {"vi", "Tiếng Việt"}, {"zh", "中文"},
    {"zh_CN", "简体中文"}, {"zh_Hans", "简体中文"}, {"zh_Hant", "繁體中文"}, {"zh_TW", "繁體中文"}});

/// Systems name Chinese by its region, and translators' tools often by its script.
constexpr auto same_script = std::to_array<Synonym>({
    {"zh_CN", "zh_Hans"}, {"zh_SG", "zh_Hans"}, {"zh_SG", "zh_CN"}, {"zh_Hans", "zh_CN"},
    {"zh_TW", "zh_Hant"}, {"zh_HK", "zh_Hant"}, {"zh_HK", "zh_TW"}, {"zh_Hant", "zh_TW"}});
// clang-format on

/// In whichever letter case it has there; empty if there is none, or it holds no `.po` file.
std::filesystem::path locale_folder_in(const std::filesystem::path& folder) {
  for (const char* name : {"locale", "Locale", "LOCALE"})
    if (!po_files_in(folder / name).empty()) return (folder / name).lexically_normal();
  return {};
}

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

}  // namespace

std::string language_code(std::string_view text) {
  const std::string folded = fold(text);
  std::string code;
  for (const std::string_view given : split_words(folded, "_-@")) {
    std::string part(given == "latin" ? "latn" : given);
    const bool is_word = std::ranges::all_of(part, is_small_letter);
    if (part.size() < 2 || part.size() > (code.empty() ? 3U : 8U)) return {};
    if (!is_word && (code.empty() || !parse_unsigned(part))) return {};
    // A region is in capitals, and a script begins with one.
    const std::size_t capitals = part.size() == 2 ? 2 : part.size() == 4 ? 1 : 0;
    for (std::size_t at = 0; is_word && !code.empty() && at < capitals; ++at) part[at] -= 'a' - 'A';
    code += (code.empty() ? "" : "_") + part;
  }
  return code;
}

std::string objection_to_language(std::string_view text) {
  return "'" + shorten(text, 40) +
         "' is not a language's code, such as es or pt_BR, so it is not used";
}

std::vector<std::string> with_fallbacks(std::string_view language) {
  std::vector<std::string> codes{std::string(language)};
  for (std::size_t cut = 0; (cut = language.rfind('_')) != std::string_view::npos;)
    codes.emplace_back(language = language.substr(0, cut));
  return codes;
}

std::string best_language(std::span<const std::string> wanted,
                          std::span<const std::string> offered) {
  const auto is_offered = [&](std::string_view code) {
    return std::ranges::count(offered, code) > 0;
  };
  for (const std::string& language : wanted) {
    const std::vector<std::string> codes = with_fallbacks(language_code(language));
    for (const std::string& code : codes) {
      if (is_offered(code)) return code;
      for (const auto& [one, other] : same_script)
        if (one == code && is_offered(other)) return std::string(other);
    }
    for (const std::string& other : offered)
      if (with_fallbacks(other).back() == codes.back()) return other;
  }
  return {};
}

std::string own_name(std::string_view language) {
  for (const std::string& code : with_fallbacks(language)) {
    const auto known = std::ranges::find(own_names, code, &Synonym::first);
    if (known == own_names.end()) continue;
    std::string name(known->second);
    if (code != language) name.append(" (").append(language.substr(code.size() + 1)).append(")");
    return name;
  }
  return {};
}

std::string written_language(const std::filesystem::path& game) {
  const Result<XmlDocument> document = read_xml(game);
  std::string code = document ? language_code(document->root.get("language")) : "";
  if (!code.empty()) return code;
  const std::filesystem::path lender =
      game.empty() ? game : lending_campaign(game, locale_folder_in);
  return lender.empty() ? std::string(default_language) : written_language(lender);
}

std::filesystem::path locale_folder(const std::filesystem::path& game) {
  const std::filesystem::path lender = lending_campaign(game, locale_folder_in);
  const std::filesystem::path home = (lender.empty() ? game : lender).parent_path();
  const std::filesystem::path found = locale_folder_in(home);
  return found.empty() ? home / "locale" : found;
}

UsedFiles locale_files(const std::filesystem::path& game) {
  UsedFiles files;
  const auto add = [&](const std::filesystem::path& file, UsedFile::Kind kind) {
    files.push_back({.path = file, .kind = kind, .named_in = game.string(), .optional = true});
  };
  add(lending_campaign(game, locale_folder_in), UsedFile::Kind::document);
  if (files.back().path.empty()) files.clear();
  for (const auto& [language, file] : translations_in(locale_folder(game)))
    add(file, UsedFile::Kind::translation);
  return files;
}

std::filesystem::path shipped_locale_folder() { return data_directory() / "ui" / "locale"; }

std::vector<std::filesystem::path> po_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files = files_under(folder);
  std::erase_if(files, [&](const std::filesystem::path& file) {
    return file.parent_path() != folder || fold(file.extension().string()) != ".po";
  });
  return files;
}

std::map<std::string, std::filesystem::path> translations_in(const std::filesystem::path& folder) {
  std::map<std::string, std::filesystem::path> files;
  for (const std::filesystem::path& file : po_files_in(folder))
    if (std::string code = language_code(file.stem().string()); !code.empty())
      files.emplace(std::move(code), file);
  return files;
}

}  // namespace gridstep
