#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

struct SpokenLine {
  std::string speaker;  ///< Empty for narration.
  std::string text;
};
using Transcript = std::vector<SpokenLine>;

SpokenLine as_spoken(const Query& battle, const events::Said& said);

/// The history of the dialogue, to be read back. It opens at its end.
std::unique_ptr<Screen> make_history_page(App& app, Transcript lines);

/// The height to give a paragraph that must not be cut, and that is clipped in its stead.
inline constexpr float unbounded_height = 1e6F;

}  // namespace gridstep::view
