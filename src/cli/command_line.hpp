#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gridstep/play/difficulty.hpp"

// Subcommands declare their options here, so that only one file pays for compiling CLI11.
namespace gridstep::cli {

constexpr int succeeded = 0, failed = 1, misused = 2;

struct Option {
  struct Count {
    std::int64_t* target;
    std::int64_t least;
    std::int64_t most;
  };
  using Seed = std::optional<std::uint64_t>;
  using Duration = std::optional<std::chrono::milliseconds>;
  using Level = std::optional<Difficulty>;

  std::string_view name;  ///< `--name`, or `NAME` for one that is given by its place.
  std::variant<bool*, std::string*, std::vector<std::string>*, Count, Seed*, Duration*, Level*>
      target;
  std::string_view help;
  bool required = false;
};

struct Subcommand {
  std::string_view name;
  std::string_view help;
  std::vector<Option> options;
  std::function<int()> run;  ///< Gives the exit status, and owns what the options point to.
};

/// Runs the subcommand that the arguments name; or the first, if they name none.
int run_command_line(std::span<const Subcommand> subcommands, std::vector<std::string> arguments);

}  // namespace gridstep::cli
