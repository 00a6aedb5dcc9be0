#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

#include "io/used_files.hpp"

namespace gridstep {

/// Finds all that `gridstep check` says. It opens a picture or a sound again only if it has
/// changed, however many files use it.
class Checker {
 public:
  /// `try_opening` reads a picture or a sound as the window would. With null, none is opened.
  explicit Checker(Status (*try_opening)(const UsedFile& file)) : try_opening_(try_opening) {}

  /// Takes a scenario, a rule book by itself, a campaign, a save, or an XML file of a skin.
  Diagnostics check(const std::filesystem::path& file);

 private:
  /// A file, or a skin's folder.
  struct Opened {
    std::uint64_t hash = 0;
    Diagnostics faults;
  };

  Diagnostics check_campaign(const std::filesystem::path& file);
  void check_media(const UsedFiles& files, Diagnostics& found);
  void check_texts(const UsedFiles& files, Diagnostics& found) const;
  void check_skin(const UsedFiles& files, Diagnostics& found);
  Diagnostics check_skin_document(const std::filesystem::path& file) const;

  Status (*try_opening_)(const UsedFile& file);
  std::map<std::filesystem::path, Opened> opened_;
};

}  // namespace gridstep
