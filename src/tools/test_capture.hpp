#pragma once

#include <string>
#include <string_view>

#include "gridstep/play/game.hpp"

namespace gridstep {

/// A person's commands so far as a `<test>` element, which expects all that they have changed.
///
/// A test starts a fresh battle in which the computer thinks for itself, so this plays it that way
/// and it always passes. It comes with a warning if that leads elsewhere than the game has come.
Result<std::string> capture_test(const Game& game, std::string_view name);

/// A test's script with the `expect`s at its end replaced by those that now hold. It fails if an
/// earlier line does.
Result<std::string> renew_test(const std::shared_ptr<const Rules>& rules, std::string_view script);

}  // namespace gridstep
