#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/event.hpp"

// Dialogue as its author wrote it, in a battle or in a campaign. See `docs/dialogue.md`.
namespace gridstep {

/// The expression that is the portrait itself, and so needs no tag or file.
inline constexpr std::string_view plain_expression = "idle";

/// One element of a scene.
struct StageDirection {
  enum class Kind : std::uint8_t { say, show, hide, sound };

  Kind kind{};
  std::string who;
  std::string name;
  std::string portrait;
  std::string expression;
  Wing side{};
  std::string text;  ///< The line, or the sound's name.
  std::string condition;
  Location where;
};

struct Cutscene {
  std::string backdrop;
  bool mirror = false;
  std::string condition;
  std::vector<StageDirection> directions;
  Location where;
  bool is_staged = true;  ///< False for a `<say>` that stands in no `<scene>`.
};

}  // namespace gridstep
