#include "play/retrace.hpp"

#include "gridstep/play/script.hpp"

namespace gridstep {
namespace {

/// By its line, since the ids in a command belong to the rules that it was given under.
Status give_again(Game& game, const Record& record) {
  const Result<Command> command = parse_command(game.query(), record.line);
  if (!command) return command.diagnostics();
  const Verdict verdict = game.follow(*command, record.human);
  if (!verdict) return failure(to_string(verdict));
  if (record.joined) game.join_last();
  return Done{};
}

/// Gives records until one of a person's is refused.
std::optional<Retraced::Stop> give_all(Game& game, std::span<const Record> records) {
  std::size_t by_people = 0;
  for (const Record& record : records) {
    if (record.human) {
      ++by_people;
      game.finish();
      if (const Status given = give_again(game, record); !given)
        return Retraced::Stop{by_people, record.line, given.diagnostics().front().message};
    } else if (!game.idle() && !give_again(game, record)) {
      game.finish();
    }
  }
  return std::nullopt;
}

}  // namespace

Retraced retrace(Game fresh, std::span<const Record> records, std::size_t played) {
  Game game = std::move(fresh);
  game.seek(0);
  std::optional<Retraced::Stop> stop = give_all(game, records.first(played));
  if (!stop) {
    const std::size_t position = game.position();
    give_all(game, records.subspan(played));
    game.seek(position);
  }
  return {std::move(game), std::move(stop)};
}

}  // namespace gridstep
