#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"
#include "gridstep/play/game.hpp"

namespace gridstep {

/// Reads a line such as `use ada strike orc`. Whether it is legal is not asked.
Result<Command> parse_command(const Query& battle, std::string_view line);
/// The line that gives this command in this battle. A unit with no id is given by its cell.
std::string to_string(const Query& battle, const Command& command);

/// Reads a recipe such as `dir/ball/fire+area/burst/ice`.
Result<Recipe> parse_recipe(const Rules& rules, std::string_view text);
std::string to_string(const Rules& rules, const Recipe& recipe);

/// An expression's value as `print` writes it.
Result<std::string> print(const Query& battle, std::string_view expression);
/// Fails unless the expression is true, showing the values of its parts.
Status expect(const Query& battle, std::string_view expression);
/// The map and the units as text.
std::string show(const Query& battle);

struct ScriptOptions {
  std::string file;  ///< For messages.
  int first_line = 1;
  /// Takes what `print` and `show` write, without its last line end.
  std::function<void(std::string_view)> output;
  /// Called after each line that changed the game. A failure fails the script at that line.
  std::function<Status(Game&)> after_change;
};

/// Runs a script until its end or its first failure.
Status run_script(Game& game, std::string_view script, const ScriptOptions& options = {});

}  // namespace gridstep
