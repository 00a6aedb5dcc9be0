#include "io/sheets/clip.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/text.hpp"

namespace gridstep {
namespace {

struct FacingWords {
  float x, y;
  std::string_view words;
};
constexpr FacingWords facing_words[] = {
    {1, 0, "right east e side"},
    {-1, 0, "left west w"},
    {0, -1, "up north n back"},
    {0, 1, "down south s front"},
    {1, -1, "upright rightup northeast ne backright"},
    {-1, -1, "upleft leftup northwest nw backleft"},
    {1, 1, "downright rightdown southeast se frontright"},
    {-1, 1, "downleft leftdown southwest sw frontleft"},
};

/// `ending` follows a tag's name. Initials need a gap before them, so that `dies` faces no way.
const FacingWords* facing_named(std::string ending) {
  if (ending.size() <= 2 && ending != "up" && !ending.starts_with('_')) return nullptr;
  std::erase(ending, '_');
  for (const FacingWords& facing : facing_words)
    if (std::ranges::count(split_words(facing.words), ending) > 0) return &facing;
  return nullptr;
}

int length_of(const std::vector<Clip::Entry>& entries) {
  int total = 0;
  for (const Clip::Entry& entry : entries) total += entry.millis;
  return total;
}

Clip::Moment moment_in(const std::vector<Clip::Entry>& entries, std::int64_t millis) {
  if (entries.size() == 1) return {entries.front().frame};
  for (const Clip::Entry& entry : entries) {
    if (millis < entry.millis) return {entry.frame, static_cast<int>(entry.millis - millis)};
    millis -= entry.millis;
  }
  return {entries.back().frame};
}

}  // namespace

int Clip::length() const { return length_of(once); }

Clip::Moment Clip::played(std::int64_t millis) const { return moment_in(once, millis); }

Clip::Moment Clip::looped(std::int64_t millis) const {
  return moment_in(cycle, millis % std::max(1, length_of(cycle)));
}

std::string tag_key(std::string_view tag) {
  const std::string folded = fold(tag);
  std::string key;
  for (const std::string_view word : split_words(folded, "_-./:"))
    key.append(key.empty() ? "" : "_").append(word);
  return key;
}

ClipChoice choose_clip(std::span<const Clip> clips, std::string_view tag, float x, float y) {
  // In radians. They only settle ties: as drawn before mirrored, and a variant before a plain tag.
  constexpr float mirror_cost = 0.002F, plain_cost = 0.004F;
  if (clips.empty()) return {};
  const std::string wanted = tag_key(tag);
  ClipChoice best;
  float least = std::numeric_limits<float>::max();
  for (const Clip& clip : clips) {
    const std::string key = tag_key(clip.tag);
    if (wanted.empty() || !key.starts_with(wanted)) continue;
    const bool plain = key == wanted;
    const FacingWords* facing = plain ? facing_words : facing_named(key.substr(wanted.size()));
    if (facing == nullptr) continue;
    for (const bool mirrored : {false, true}) {
      const float across = mirrored ? -facing->x : facing->x;
      const float cost =
          std::abs(std::atan2(across * y - facing->y * x, across * x + facing->y * y)) +
          (mirrored ? mirror_cost : 0) + (plain ? plain_cost : 0);
      if (cost >= least) continue;
      least = cost;
      best = {&clip, mirrored, !plain};
    }
  }
  return best;
}

}  // namespace gridstep
