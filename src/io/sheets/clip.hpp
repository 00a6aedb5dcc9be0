#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

/// What `cast-animation` and `release-animation` can name for any sprite, since the board does them
/// by moving the whole picture.
inline constexpr std::array<std::string_view, 7> gesture_words{"lean",  "crouch", "shake", "rise",
                                                               "lunge", "recoil", "hop"};

/// A run of a sheet's frames, with its direction and repeats unrolled.
struct Clip {
  struct Entry {
    int frame = 0;
    int millis = 0;
  };
  struct Moment {
    int frame = 0;
    std::optional<int> changes_in;  ///< Nothing if the frame stays for ever.
  };

  std::string tag;  ///< As the author typed it.
  std::vector<Entry> once{{}};
  std::vector<Entry> cycle{{}};
  bool counts_repeats = false;  ///< The author said how often it plays.
  int blow_at = 0;              ///< The milliseconds into `once` at which the blow lands.

  int length() const;
  /// It stays on its last frame.
  Moment played(std::int64_t millis) const;
  Moment looped(std::int64_t millis) const;
};

struct ClipChoice {
  const Clip* clip = nullptr;
  bool mirrored = false;
  bool has_facing = false;  ///< Its tag names the way that it faces.

  explicit operator bool() const { return clip != nullptr; }
};

/// Among a tag and its variants, such as `walk` and `Walk_Up`, the one that faces most nearly along
/// a way on the screen, where `y` runs down. A plain tag faces right, and any may be mirrored.
ClipChoice choose_clip(std::span<const Clip> clips, std::string_view tag, float x = 1, float y = 0);

/// The form in which tags are compared: in lower case, with `_` between words.
std::string tag_key(std::string_view tag);

}  // namespace gridstep
