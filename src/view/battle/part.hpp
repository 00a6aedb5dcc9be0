#pragma once

#include <memory>
#include <string>

#include "view/board/panel.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// A panel that a theme can turn off by `<part id>`. It follows the battle even then, since the
/// theme may change at any time.
std::unique_ptr<Panel> as_part(const App& app, std::string id, std::unique_ptr<Panel> panel);

}  // namespace gridstep::view
