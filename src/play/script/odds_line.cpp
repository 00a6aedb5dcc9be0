#include "play/script/odds_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"
#include "model/compiler.hpp"

namespace gridstep {
namespace {

/// Sums of many chances are good to about this many digits of a percentage.
constexpr std::size_t most_decimals = 10;
constexpr double reckoning_error = 1e-12;

struct Percentage {
  double value = 0;
  int decimals = 0;
};

struct OddsLine {
  Percentage figure;
  Command command;
  std::string_view condition;
};

Result<Percentage> parse_percentage(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  const std::string digits = std::string(text.substr(0, point)) + std::string(decimals);
  if (decimals.size() > most_decimals)
    return failure(fmt::format("odds are reckoned to at most {} decimals", most_decimals));
  const bool plain = digits.find_first_not_of("0123456789") == std::string::npos;
  const std::optional<std::uint64_t> whole = plain ? parse_unsigned(digits) : std::nullopt;
  if (!whole)
    return failure(fmt::format("'{}%' is not a percentage such as 82.3%", shorten(text, 40)));
  const double value = static_cast<double>(*whole) / std::pow(10, decimals.size());
  if (value > 100) return failure(fmt::format("no chance is as high as {}%", shorten(text, 40)));
  return Percentage{value, static_cast<int>(decimals.size())};
}

/// A unit or an ability may be called `then` too, so this takes the first reading that has no
/// fault.
Result<OddsLine> parse_odds(const Query& battle, std::string_view rest) {
  const Diagnostic malformed =
      failure("'odds' is written as in: odds 82.3% use ada strike orc then not orc.alive");
  const std::size_t sign = rest.find('%');
  if (sign == std::string_view::npos) return malformed;
  const Result<Percentage> figure = parse_percentage(trim(rest.substr(0, sign)));
  if (!figure) return figure.diagnostics();
  rest = trim(rest.substr(sign + 1));

  Diagnostics faults{malformed};
  for (const std::string_view word : split_words(rest, "(")) {
    if (fold(word) != "then") continue;
    const auto at = static_cast<std::size_t>(word.data() - rest.data());
    const std::string_view condition = trim(rest.substr(at + word.size()));
    const Result<Command> command = parse_command(battle, trim(rest.substr(0, at)));
    const Result<Expression> test =
        compile(battle.rules(), condition, {.wanted = CompileOptions::Wanted::condition});
    faults = command ? test.diagnostics() : command.diagnostics();
    if (!command || !test) continue;
    constexpr Command::Verb taken[] = {Command::Verb::move, Command::Verb::use,
                                       Command::Verb::choose};
    if (std::ranges::count(taken, command->verb) == 0)
      return failure("'odds' takes a move, use or choose");
    return {{.figure = *figure, .command = *command, .condition = condition}, std::move(faults)};
  }
  return faults;
}

}  // namespace

Status check_odds(const Battle& battle, std::string_view rest) {
  const Result<OddsLine> line = parse_odds(battle.query(), rest);
  if (!line) return line.diagnostics();
  const Result<double> odds = odds_after(battle, line->command, line->condition);
  if (!odds) return odds.diagnostics();
  const auto [expected, decimals] = line->figure;
  const double half_a_digit = std::pow(10, -decimals) / 2;
  if (std::abs(*odds * 100 - expected) <= half_a_digit + reckoning_error) return Done{};
  constexpr int further_decimals = 2;
  return failure(fmt::format("expected odds of {:.{}f}% that {}, but they are {:.{}f}%", expected,
                             decimals, shorten(line->condition, 100), *odds * 100,
                             decimals + further_decimals));
}

Diagnostics faults_in_odds(const Query& battle, std::string_view rest) {
  return parse_odds(battle, rest).diagnostics();
}

}  // namespace gridstep
