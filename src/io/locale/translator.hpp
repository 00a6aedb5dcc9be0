#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/locale/catalog.hpp"
#include "io/scenario/elements.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {

/// Puts a catalog's words in place of the author's, in a file's elements before they are read. It
/// goes by their declarations, so neither a new element nor what shows a text need know of it.
class Translator {
 public:
  /// `original` is the same scenario in its author's words, or null for a campaign's own file.
  Translator(const Catalog& catalog, std::vector<ElementKind> kinds, const Rules* original);

  void translate(XmlElement& root, const std::string& file);
  /// Gives each thing in the loaded rules that would go by its id the translation of that.
  void finish(Rules& rules);

 private:
  void translate(XmlElement& element, const ElementKind& kind, const std::string& within);
  void translate_attribute(XmlElement& element, const ElementKind& kind, const Attribute& attribute,
                           const std::string& context);
  std::string default_name(const XmlElement& element, const ElementKind& kind) const;
  void name_after_id(std::string_view element, std::string_view id, Location where, Looks& looks);
  /// Leaves `words` as they are if the text has no translation.
  void look_up(PlayerText text, std::string& words);
  std::string count_slot(std::string_view text) const;

  const Catalog& catalog_;
  std::vector<ElementKind> kinds_;
  const Rules* original_;
  std::map<std::string, ValueType, std::less<>> slot_types_;  ///< Of those that effects show.
  std::string file_;
  const XmlElement* root_ = nullptr;
  std::map<std::pair<std::string, std::string>, int> repeats_;  ///< In this file.
};

}  // namespace gridstep
