#include "io/locale/po_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "core/text.hpp"
#include "io/locale/po_syntax.hpp"
#include "io/xml/prose.hpp"
#include "model/lexer.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_po_warnings = 100;

std::string_view header_field(std::string_view header, std::string_view key) {
  for (const std::string_view line : split_lines(header))
    if (const std::size_t colon = line.find(':');
        colon != std::string_view::npos && fold(line.substr(0, colon)) == key)
      return trim(line.substr(colon + 1));
  return {};
}

/// The charset that a header names, unless it reads as UTF-8. A template says `CHARSET`.
std::string_view foreign_charset(std::string_view header) {
  const std::string_view type = header_field(header, "content-type");
  const std::size_t sign = type.find('=');
  if (sign == std::string_view::npos) return {};
  const std::string_view name = trim(type.substr(sign + 1));
  for (const std::string_view known : {"utf-8", "utf8", "ascii", "us-ascii", "charset"})
    if (fold(name) == known) return {};
  return name;
}

std::string objection_to_characters(std::string_view text) {
  while (!text.empty()) {
    const auto [character, size] = first_code_point(text);
    if (size == 1 && static_cast<unsigned char>(text.front()) >= 0x80) return "it is not in UTF-8";
    if (character < ' ' && character != '\n' && character != '\t')
      return "it holds a control character";
    text.remove_prefix(size);
  }
  return {};
}

/// Spaces and letter case mean nothing in a slot, but for the spaces that part two words.
std::string slot_key(std::string_view slot) {
  std::string key;
  for (const std::string_view word : split_words(slot.substr(1, slot.size() - 2))) {
    const bool parts_words = !key.empty() && is_id_character(first_code_point(word).value) &&
                             is_id_character(static_cast<unsigned char>(key.back()));
    key += (parts_words ? " " : "") + fold(word);
  }
  return key;
}

std::set<std::string> slots_only_in(std::string_view text, std::string_view other) {
  std::set<std::string> keys;
  for (const std::string_view slot : slots_in(text)) keys.insert(slot_key(slot));
  for (const std::string_view slot : slots_in(other)) keys.erase(slot_key(slot));
  return keys;
}

std::string objection_to_slots(std::string_view text, std::string_view form, bool may_drop_count) {
  const std::set<std::string> added = slots_only_in(form, text);
  const std::set<std::string> lost = slots_only_in(text, form);
  if (!added.empty() && !lost.empty())
    return fmt::format("it has {{{}}} in place of {{{}}}", shorten(*added.begin(), 40),
                       *lost.begin());
  if (!added.empty())
    return fmt::format("it has {{{}}}, which the original has not", shorten(*added.begin(), 40));
  // A phrase names its count, but which slot of an author's text is one depends on the rules.
  const bool lost_count =
      lost.size() == 1 && (lost.contains("count") || !slots_only_in(text, "").contains("count"));
  if (lost.empty() || (may_drop_count && lost_count)) return {};
  return fmt::format("it leaves out {{{}}}", *lost.begin());
}

class PoFileReader {
 public:
  PoFileReader(std::string_view text, const std::string& file)
      : file_(file), lines_(split_lines(text)) {
    entries_ = parse_po_entries(text, file, po_.warnings);
  }

  PoFile read() {
    const auto header = std::ranges::find_if(
        entries_, [](const PoEntry& entry) { return entry.id.empty() && entry.context.empty(); });
    if (header != entries_.end()) header_ = *header;
    const std::string_view fields = header_.strings.front();
    if (const std::string_view charset = foreign_charset(fields); !charset.empty()) {
      po_ = {};
      warn(line_of("charset="),
           fmt::format("its charset is {}, so it is not used; save it as UTF-8",
                       shorten(charset, 20)));
      return std::move(po_);
    }
    if (const std::string_view name = header_field(fields, "x-language-name");
        objection_to_characters(name).empty())
      po_.language_name = name;
    for (PoEntry& entry : entries_)
      if (!entry.fuzzy && !entry.id.empty()) add(entry);
    std::ranges::stable_sort(po_.warnings, {}, &Diagnostic::line);
    if (po_.warnings.size() > most_po_warnings) po_.warnings.resize(most_po_warnings);
    return std::move(po_);
  }

 private:
  void warn(int line, std::string message) {
    po_.warnings.push_back({file_, line, std::move(message), true, quote_line(lines_[line - 1])});
  }

  /// Where the header says something, or else where it begins.
  int line_of(std::string_view words) const {
    for (int line = header_.line; line <= std::ssize(lines_) && !lines_[line - 1].empty(); ++line)
      if (lines_[line - 1].find(words) != std::string_view::npos) return line;
    return header_.line;
  }

  /// It is read when a plural first needs it, since a file without any need not have one.
  const Result<PluralRule>& plural_rule() {
    if (rule_) return *rule_;
    const std::string_view field = header_field(header_.strings.front(), "plural-forms");
    const Result<PluralRule>& rule =
        rule_.emplace(field.empty() ? failure("the header has none") : PluralRule::parse(field));
    if (!rule)
      warn(line_of("Plural-Forms"),
           fmt::format("Plural-Forms cannot be read, so no plural is used: {}",
                       rule.diagnostics().front().message));
    return rule;
  }

  void add(PoEntry& entry) {
    Message message{.file = file_, .line = entry.line};
    for (std::string& form : entry.strings) {
      std::erase(form, '\r');
      message.forms.emplace_back(trim(form));
    }
    if (std::ranges::all_of(message.forms, &std::string::empty)) return;
    if (entry.plural_id && !plural_rule()) return;
    if (entry.plural_id) message.rule = *plural_rule();
    const std::string& text = entry.plural_id ? *entry.plural_id : entry.id;
    if (const std::string fault = objection_to(message, text, entry.plural_id.has_value());
        !fault.empty())
      return warn(entry.line, "this translation is not used: " + fault);
    const auto [first, is_new] = po_.messages.try_emplace({entry.context, text}, message);
    if (!is_new)
      warn(entry.line, fmt::format("this translation is not used: line {} has one of the same text",
                                   first->second.line));
  }

  static std::string objection_to(const Message& message, std::string_view text, bool is_plural) {
    if (is_plural && message.forms.size() != message.rule.forms())
      return fmt::format("Plural-Forms asks for {} forms, and it has {}", message.rule.forms(),
                         message.forms.size());
    for (std::size_t form = 0; form < message.forms.size(); ++form) {
      const std::string& words = message.forms[form];
      if (words.empty()) return fmt::format("msgstr[{}] is empty", form);
      std::string fault = objection_to_characters(words);
      if (fault.empty())
        fault = objection_to_slots(text, words, is_plural && message.rule.is_rare(form));
      if (!fault.empty()) return is_plural ? fmt::format("in msgstr[{}], {}", form, fault) : fault;
    }
    return {};
  }

  const std::string& file_;
  std::vector<std::string_view> lines_;
  PoFile po_;
  std::vector<PoEntry> entries_;
  PoEntry header_{.strings = {""}, .line = 1};
  std::optional<Result<PluralRule>> rule_;
};

}  // namespace

// Reading an element makes one line of its text, which must not change a key.
std::string Message::words() const { return is_plural() ? as_one_line(common_form()) : forms[0]; }

std::vector<std::string_view> slots_in(std::string_view text) {
  std::vector<std::string_view> slots;
  while (!text.empty()) {
    const std::string_view piece = first_piece_of_template(text);
    if (piece.size() > 1 && piece.ends_with('}')) slots.push_back(piece);
    text.remove_prefix(piece.size());
  }
  return slots;
}

PoFile parse_po(std::string_view bytes, const std::string& file) {
  const std::optional<std::string> text = decode_text(bytes);
  // What is no translation at all may be any file of the author's, and is not to be quoted.
  if (!text || (!trim(*text).empty() && text->find("msgid") == std::string::npos))
    return {.warnings = {{file, 1, "this is not the text of a .po file, so it is not used", true}}};
  return PoFileReader(*text, file).read();
}

PoFile read_po(const std::filesystem::path& file) {
  const Result<std::string> bytes = read_file(file);
  if (bytes) return parse_po(*bytes, file.string());
  PoFile unread{.warnings = bytes.diagnostics()};
  for (Diagnostic& fault : unread.warnings) fault.warning = true;
  return unread;
}

}  // namespace gridstep
