#include "play/script/seat_line.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

struct SeatLine {
  TeamId team;
  Player player;
};

Result<SeatLine> read_seat_line(const Rules& rules, std::string_view arguments) {
  const std::vector<std::string_view> given = split_words(arguments);
  const std::string who = given.size() > 1 ? fold(given[1]) : "";
  if (!(who == "person" && given.size() == 2) && !(who == "computer" && given.size() <= 3))
    return failure("expected 'seat TEAM person' or 'seat TEAM computer [KIND]'");
  const auto team = rules.find<TeamId>(given[0]);
  if (!team) return failure(unknown_name(rules, IdKind::team, given[0]));
  if (rules.teams[team].control == Control::none)
    return failure(fmt::format("team '{}' has no phase to play", rules.name(team)));
  if (given.size() == 2) return SeatLine{team, {.is_person = who == "person"}};
  const auto kind = rules.find<PlayerId>(given[2]);
  if (!kind) return failure(unknown_name(rules, IdKind::player, given[2]));
  return SeatLine{team, {.computer = kind}};
}

}  // namespace

Diagnostics faults_in_seat(const Rules& rules, std::string_view arguments) {
  return read_seat_line(rules, arguments).diagnostics();
}

Status change_seat(Game& game, std::string_view arguments) {
  const Result<SeatLine> line = read_seat_line(game.rules(), arguments);
  if (!line) return line.diagnostics();
  // A computer team that moves first has done so before a script's first line.
  const std::span<const Record> played = game.unhashed_records().first(game.position());
  if (line->player.is_person && std::ranges::none_of(played, &Record::human) &&
      std::ranges::count(played, line->team, &Record::team) > 0)
    game.seek(0);
  Terms terms = game.terms();
  terms.players[line->team] = line->player;
  game.set_terms(std::move(terms));
  return Done{};
}

}  // namespace gridstep
