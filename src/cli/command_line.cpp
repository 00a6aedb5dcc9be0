#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>

#include "core/text.hpp"

namespace gridstep::cli {
namespace {

/// Numbers are read here, since CLI11 would take `010` as 8 and `-1` as a seed.
struct OptionAdder {
  CLI::App& app;
  std::string name;
  std::string help;

  CLI::Option* operator()(bool* target) const { return app.add_flag(name, *target, help); }
  CLI::Option* operator()(std::string* target) const { return app.add_option(name, *target, help); }
  CLI::Option* operator()(std::vector<std::string>* target) const {
    CLI::Option* option = app.add_option(name, *target, help);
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

  CLI::Option* number(std::uint64_t least, std::uint64_t most,
                      const std::function<void(std::uint64_t)>& take) const {
    const auto read = [option = name, least, most, take](const std::string& text) {
      const std::optional<std::uint64_t> value = parse_unsigned(trim(text));
      if (!value || *value < least || *value > most)
        throw CLI::ValidationError(fmt::format("{} must be a whole number from {} to {}, not '{}'",
                                               option, least, most, text));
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
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? succeeded : misused;
  }
  return std::ranges::find(subcommands, app.get_subcommands().front()->get_name(),
                           &Subcommand::name)
      ->run();
}

}  // namespace gridstep::cli
