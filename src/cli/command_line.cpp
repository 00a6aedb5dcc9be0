#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>

#include "core/decimal.hpp"
#include "core/text.hpp"

namespace gridstep::cli {
namespace {

/// CLI11 splits an argument such as `[wip]` as a list, takes the next argument for `--save=`, and
/// heeds `--` only in some places. So those that it must leave alone begin with this, which no real
/// argument can hold.
constexpr char shield = '\0';

std::vector<std::string> shielded(const std::vector<std::string>& arguments) {
  std::vector<std::string> safe;
  bool options_are_over = false;
  for (const std::string& argument : arguments) {
    if (options_are_over || argument.starts_with('[') || argument.empty())
      safe.push_back(shield + argument);
    else if (argument == "--")
      options_are_over = true;
    else if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
      safe.push_back(argument + shield);
    else
      safe.push_back(argument);
  }
  return safe;
}

std::string unshielded(std::string text) {
  std::erase(text, shield);
  return text;
}

/// Seconds, or a number and `s`, `m` or `h`, as `timeout` takes them.
Option::Duration parse_duration(std::string_view text) {
  constexpr double most_seconds = 1e9;  // The clock counts some 290 years.
  const int unit = text.ends_with('h') ? 3600 : text.ends_with('m') ? 60 : 1;
  if (unit > 1 || text.ends_with('s')) text.remove_suffix(1);
  const double seconds = parse_decimal(text).value_or(0) * unit;
  if (!(seconds > 0 && seconds <= most_seconds)) return {};
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

/// Numbers are read here, since CLI11 would take `010` as 8 and `-1` as a seed.
struct OptionAdder {
  CLI::App& app;
  std::string name;
  std::string help;

  CLI::Option* operator()(bool* target) const { return app.add_flag(name, *target, help); }
  CLI::Option* operator()(std::string* target) const {
    return app.add_option(name, *target, help)->transform(checked_text());
  }
  CLI::Option* operator()(std::vector<std::string>* target) const {
    CLI::Option* option = app.add_option(name, *target, help)->transform(checked_text());
    return name.starts_with('-') ? option->allow_extra_args(false) : option;
  }
  CLI::Option* operator()(Option::Count count) const {
    return number(count.least, count.most, [count](std::uint64_t value) {
      *count.target = static_cast<std::int64_t>(value);
    });
  }
  CLI::Option* operator()(Option::Seed* target) const {
    return number(0, UINT64_MAX, [target](std::uint64_t value) { *target = value; });
  }
  CLI::Option* operator()(Option::Duration* target) const {
    const auto read = [option = name, target](const std::string& text) {
      *target = parse_duration(trim(text));
      if (!*target)
        throw CLI::ValidationError(
            fmt::format("{} must be a time above 0, such as 30, 0.5, 5m or 2h, not '{}'", option,
                        unshielded(text)));
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("SECONDS");
  }
  CLI::Option* operator()(Option::Level* target) const {
    const auto read = [option = name, target](const std::string& text) {
      const auto levels = words(Difficulty());
      const auto level = std::ranges::find(levels, fold(text));
      if (level == levels.end())
        throw CLI::ValidationError(
            fmt::format("{} must be easy, normal or hard, not '{}'", option, unshielded(text)));
      *target = static_cast<Difficulty>(level - levels.begin());
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("LEVEL");
  }

  /// A value that was forgotten, or an unset variable of the shell's, must not pass for a name.
  static std::function<std::string(std::string)> checked_text() {
    return [](const std::string& given) {
      if (given.starts_with("--") || given == "-h")
        throw CLI::ValidationError(
            fmt::format("it needs a value, and '{0}' looks like an option; write ./{0} for a file",
                        unshielded(given)));
      std::string text = unshielded(given);
      if (text.empty()) throw CLI::ValidationError("it needs a value, and this one is empty");
      return text;
    };
  }

  CLI::Option* number(std::uint64_t least, std::uint64_t most,
                      const std::function<void(std::uint64_t)>& take) const {
    const auto read = [option = name, least, most, take](const std::string& text) {
      const std::optional<std::uint64_t> value = parse_unsigned(trim(text));
      if (!value || *value < least || *value > most)
        throw CLI::ValidationError(fmt::format("{} must be a whole number from {} to {}, not '{}'",
                                               option, least, most, unshielded(text)));
      take(*value);
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
  }
};

bool looks_like_file(const std::string& argument) {
  std::error_code unknown;
  return argument.find_first_of("./") != std::string::npos ||
         std::filesystem::exists(argument, unknown);
}

}  // namespace

int run_command_line(std::span<const Subcommand> subcommands, std::vector<std::string> arguments) {
  CLI::App app("Gridstep, a turn-based tactics engine. With no subcommand, it plays.", "gridstep");
  app.set_version_flag("--version", "gridstep " GRIDSTEP_VERSION);
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // `/games/ford.xml` is a path there too.
  std::vector<std::string_view> names;
  for (const Subcommand& subcommand : subcommands) {
    names.push_back(subcommand.name);
    CLI::App* own = app.add_subcommand(std::string(subcommand.name), std::string(subcommand.help));
    for (const Option& option : subcommand.options)
      std::visit(OptionAdder{*own, std::string(option.name), std::string(option.help)},
                 option.target)
          ->required(option.required);
  }

  const std::string first = arguments.empty() ? "" : arguments.front();
  if (std::ranges::count(names, first) == 0 && first != "-h" && first != "--help" &&
      first != "--version") {
    if (!first.empty() && !first.starts_with('-') && !looks_like_file(first)) {
      fmt::print(stderr,
                 "error: unknown subcommand '{}'{}\nRun with --help for more information.\n", first,
                 suggestion(first, names));
      return misused;
    }
    arguments.emplace(arguments.begin(), names.front());
  }
  try {
    std::vector<std::string> last_first = shielded(arguments);
    std::ranges::reverse(last_first);
    app.parse(last_first);
  } catch (const CLI::ExtrasError&) {
    fmt::print(stderr, "error: unexpected '{}'\nRun with --help for more information.\n",
               unshielded(fmt::format("{}", fmt::join(app.remaining(true), " "))));
    return misused;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? succeeded : misused;
  }
  return std::ranges::find(subcommands, app.get_subcommands().front()->get_name(),
                           &Subcommand::name)
      ->run();
}

}  // namespace gridstep::cli
