#include "io/locale/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/locale/phrases.hpp"
#include "io/locale/po_syntax.hpp"
#include "io/scenario/scenario.hpp"
#include "io/skin_files.hpp"
#include "platform/encoding.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// The shipped phrases, with the game's own in their place.
std::vector<PlayerText> interface_texts(const fs::path& game) {
  std::vector<PlayerText> texts;
  for (const fs::path& folder : {data_directory() / "ui", skin_folder(game)}) {
    if (folder.empty()) continue;
    const fs::path file = folder / "text.xml";
    const Result<XmlDocument> document = read_xml(file);
    if (!document) continue;
    for (const XmlElement& element : document->root.children) {
      if (element.name != "phrase") continue;
      const Phrase phrase = read_phrase(element);
      const std::string context = phrase_context(fold(element.get("id")));
      std::erase_if(texts, [&](const PlayerText& under) { return under.context == context; });
      texts.push_back({.context = context,
                       .text = phrase.text,
                       .one = phrase.one,
                       .comment = phrase.one.empty()
                                      ? "A phrase of the interface."
                                      : "A phrase of the interface.\nIts forms go by {count}.",
                       .file = file.string(),
                       .line = element.line});
    }
  }
  return texts;
}

/// Some stats and emissions that have no name go by a phrase, and not by their ids.
bool yields_to_phrase(const PlayerText& text, const std::set<std::string>& phrases) {
  const std::vector<std::string_view> words = split_words(text.context, ":");
  return words.size() == 3 && (words[0] == "stat" || words[0] == "emission") &&
         text.is_made_from_id &&
         phrases.contains(phrase_context(fmt::format("{}.{}", words[0], words[1])));
}

std::string pot_reference(const PlayerText& text, const fs::path& folder) {
  const fs::path file = real_path(text.file), data = real_path(data_directory());
  const bool is_shipped = !lies_in(file, folder) && lies_in(file, data);
  std::string name = file.lexically_relative(is_shipped ? data : folder).generic_string();
  std::ranges::replace(name, '\n', ' ');
  return fmt::format("#: {}:{}\n", name, std::max(text.line, 1));
}

/// Translators' tools can guard slots that are plain words.
bool has_plain_slots(std::string_view text) {
  const std::vector<std::string_view> slots = slots_in(text);
  const auto is_plain = [](std::string_view slot) {
    return slot.size() > 2 && slot.find_first_not_of("{abcdefghijklmnopqrstuvwxyz_}") == slot.npos;
  };
  return !slots.empty() && std::ranges::all_of(slots, is_plain) &&
         std::ranges::count(text, '{') + std::ranges::count(text, '}') == 2 * std::ssize(slots);
}

std::string pot_entry(const PlayerText& text, const std::set<std::string>& references) {
  std::string entry = "\n";
  for (const std::string_view line : split_lines(text.comment))
    entry += fmt::format("#. {}\n", line);
  if (!slots_in(text.text).empty()) entry += "#. Keep each {…} as it is, in any order.\n";
  for (const std::string& reference : references) entry += reference;
  if (has_plain_slots(text.text)) entry += "#, python-brace-format\n";
  entry += po_field("msgctxt", text.full_context());
  if (text.one.empty()) return entry + po_field("msgid", text.text) + "msgstr \"\"\n";
  return entry + po_field("msgid", text.one) + po_field("msgid_plural", text.text) +
         "msgstr[0] \"\"\nmsgstr[1] \"\"\n";
}

}  // namespace

Result<std::vector<PlayerText>> gather_texts(const fs::path& game, const Registry& registry) {
  Result<XmlDocument> document = read_xml(game);
  if (!document) return document.diagnostics();
  std::vector<PlayerText> texts;
  Registry listening = registry;
  listening.translation =
      std::make_shared<const Catalog>([&](const PlayerText& text) { texts.push_back(text); });
  const Diagnostics faults =
      document->root.name == "campaign"
          ? load_campaign(game, listening).diagnostics()
          : load_scenario_or_book(std::move(*document), game.string(), listening).diagnostics();
  if (!std::ranges::all_of(faults, &Diagnostic::warning)) return faults;

  const std::vector<PlayerText> phrases = interface_texts(game);
  std::set<std::string> contexts;
  for (const PlayerText& phrase : phrases) contexts.insert(phrase.context);
  std::erase_if(texts, [&](const PlayerText& text) {
    return text.file.empty() || yields_to_phrase(text, contexts);
  });
  texts.insert(texts.end(), phrases.begin(), phrases.end());
  std::erase_if(texts, [](const PlayerText& text) { return text.text.empty(); });
  return texts;
}

std::string pot_text(std::span<const PlayerText> texts, const fs::path& folder) {
  using Key = std::pair<std::string, std::string>;
  std::vector<std::pair<const PlayerText*, std::set<std::string>>> entries;
  std::map<Key, std::size_t> places;
  for (const PlayerText& text : texts) {
    const auto [place, is_new] =
        places.try_emplace({text.full_context(), text.text}, entries.size());
    if (is_new) entries.push_back({&text, {}});
    entries[place->second].second.insert(pot_reference(text, folder));
  }
  // It has no date, so that it changes only when a text does.
  std::string pot =
      "#, fuzzy\nmsgid \"\"\n" + po_field("msgstr",
                                          "Project-Id-Version: PACKAGE VERSION\n"
                                          "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
                                          "Last-Translator: FULL NAME <EMAIL@ADDRESS>\n"
                                          "Language-Team: LANGUAGE <LL@li.org>\n"
                                          "Language: \n"
                                          "MIME-Version: 1.0\n"
                                          "Content-Type: text/plain; charset=UTF-8\n"
                                          "Content-Transfer-Encoding: 8bit\n"
                                          "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n");
  for (const auto& [text, references] : entries) pot += pot_entry(*text, references);
  return pot;
}

bool is_pot(std::string_view bytes) {
  const std::optional<std::string> text = decode_text(bytes);
  if (!text) return false;
  Diagnostics damage;
  const std::vector<PoEntry> entries = parse_po_entries(*text, {}, damage);
  const auto is_blank = [](const PoEntry& entry) {
    return entry.id.empty() || std::ranges::all_of(entry.strings, &std::string::empty);
  };
  return damage.empty() && !entries.empty() && std::ranges::all_of(entries, is_blank) &&
         text->find("\n#~") == std::string::npos;
}

}  // namespace gridstep
