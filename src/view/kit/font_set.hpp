#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep::view {

class Typeface;
struct TextItem;

/// A theme's own faces follow these.
enum class Face { regular, bold, mono };

struct FaceFile {
  std::filesystem::path file;  ///< Empty for DejaVu.
  int pixels = 0;  ///< A pixel font is drawn unsmoothed, and only at whole multiples of this size.
};

/// The font files at hand, and which of them draws what. It needs no window.
///
/// What a face lacks comes from DejaVu, then from the game's spare fonts, and then from the shipped
/// ones. A word stays in one font if any has all of it, and so does a cluster.
class FontSet {
 public:
  /// DejaVu from `folder` if it is there, and else the system's. Any other font in it is a spare.
  explicit FontSet(const std::filesystem::path& folder);
  FontSet(const FontSet&) = delete;
  FontSet& operator=(const FontSet&) = delete;
  ~FontSet();

  /// Fails without DejaVu, and warns of a shipped spare that is no font.
  Status check() const;
  /// A game's fonts, in place of those given before: a file for each `Face`, and folders of spares.
  /// It leaves out each file that is no font, and returns a warning for it.
  Diagnostics set_faces(const std::vector<FaceFile>& faces,
                        const std::vector<std::filesystem::path>& spare_folders);
  /// One more spare, which outlasts `set_faces`.
  void add_spare(const std::filesystem::path& file);

  /// The clusters of a text that no font has, each once. Where a shipped font is not at hand, as in
  /// a browser that has not fetched it, the scripts that those fonts serve count as present.
  std::vector<std::string> missing(std::string_view text) const;

  struct Choice {
    std::string_view text;
    const Typeface* typeface;
    bool lacking = false;  ///< No font has this.
  };
  /// Cuts an item where its font changes.
  std::vector<Choice> choose(Face face, const TextItem& item) const;
  /// The theme's font for a face, or null if it gives none.
  const Typeface* own(Face face) const;

 private:
  using Typefaces = std::vector<std::unique_ptr<Typeface>>;

  /// From the most wanted to the least.
  std::vector<const Typeface*> candidates(Face face) const;

  Typefaces dejavu_;  ///< By `Face`, as is `own_`. Both have null for what they lack.
  Typefaces own_;
  Typefaces game_spares_;
  Typefaces spares_;
  Diagnostics faults_;
};

}  // namespace gridstep::view
