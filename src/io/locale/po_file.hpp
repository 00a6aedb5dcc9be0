#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/core/result.hpp"
#include "model/plurals.hpp"

namespace gridstep {

/// The translation of one text.
struct Message {
  std::vector<std::string> forms;  ///< One, or one for each of the rule's.
  PluralRule rule;
  std::string file;
  int line = 0;

  /// What stands for it in the rules. That of a plural is its key among the `PluralTexts`.
  std::string words() const;
  const std::string& common_form() const { return forms[is_plural() ? rule.common_form() : 0]; }
  const std::string& form_for(std::int64_t count) const {
    return forms[is_plural() ? rule.form_for(count) : 0];
  }
  bool is_plural() const { return forms.size() > 1; }
};

/// What can be used of one of gettext's `.po` files. Each message has the slots of its text and no
/// others, so it shows nothing that the text would not.
struct PoFile {
  /// By context and text. The text of a plural is its `msgid_plural`.
  std::map<std::pair<std::string, std::string>, Message> messages;
  std::string language_name;  ///< From the header `X-Language-Name`.
  Diagnostics warnings;       ///< One for each thing that was left out for being wrong.
};

PoFile parse_po(std::string_view bytes, const std::string& file);
PoFile read_po(const std::filesystem::path& file);

/// Each `{…}` of a text, in order and with its braces.
std::vector<std::string_view> slots_in(std::string_view text);

}  // namespace gridstep
