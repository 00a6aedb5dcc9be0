#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/core/result.hpp"
#include "io/locale/po_file.hpp"

namespace gridstep {

/// A text that players read, as its author wrote it.
struct PlayerText {
  std::string context;  ///< Tells it from the same words elsewhere.
  std::string text;
  int repeat = 0;       ///< How often its file has had both of those before.
  std::string one;      ///< Its singular, if it shows a number.
  std::string comment;  ///< For the translator.
  std::string file;
  int line = 0;
  bool is_made_from_id = false;

  /// As a `.po` file has it.
  std::string full_context() const;
};

/// One language's translations: a game's own over the shipped ones, an entry at a time.
class Catalog {
 public:
  /// `game` is the file of a scenario or a campaign, or empty for the interface alone.
  Catalog(std::string language, const std::filesystem::path& game);
  /// One that translates nothing, and tells of each text that it is asked for.
  explicit Catalog(std::function<void(const PlayerText&)> listener)
      : listener_(std::move(listener)) {}

  const std::string& language() const { return language_; }
  /// Nothing would come of asking it.
  bool is_idle() const { return files_.empty() && !listener_; }
  bool is_listening() const { return static_cast<bool>(listener_); }
  /// Null if the text is not translated.
  const Message* find(const PlayerText& text) const;
  const std::shared_ptr<const PluralTexts>& plurals() const { return plurals_; }
  Diagnostics warnings() const;

 private:
  std::string language_;
  std::vector<PoFile> files_;  ///< The first to have a text gives it.
  std::shared_ptr<const PluralTexts> plurals_;
  std::function<void(const PlayerText&)> listener_;
};

}  // namespace gridstep
