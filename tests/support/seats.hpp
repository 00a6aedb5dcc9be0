#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/io/json.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"

/// The seat of one team, by its id.
inline std::unique_ptr<gridstep::Match> seat_of(gridstep::Game& game, std::string_view team) {
  const auto id = game.rules().find<gridstep::TeamId>(team);
  return sit_at(game, {.teams = {id}, .eyes = id});
}

/// Lets the computer finish, and takes all the news that there is.
inline std::vector<gridstep::News> all_news(gridstep::Game& game, gridstep::Match& seat) {
  game.finish();
  std::vector<gridstep::News> found;
  while (auto news = seat.next_news()) found.push_back(std::move(*news));
  return found;
}

/// The same, as the bytes that would be sent.
inline std::string news_bytes(gridstep::Game& game, gridstep::Match& seat) {
  std::string bytes;
  for (const gridstep::News& news : all_news(game, seat)) bytes += to_json(news) + '\n';
  return bytes;
}

inline gridstep::Verdict submit_line(gridstep::Match& seat, std::string_view line) {
  const auto command = parse_command(seat.observe().battle.query(), line);
  if (!command) throw std::runtime_error(to_string(command.diagnostics()));
  return seat.submit(*command);
}

/// A game with one seat at it, which has heard the opening.
struct SeatedGame {
  explicit SeatedGame(const gridstep::LoadedRules& rules, std::string_view team = "player")
      : game(rules ? *rules : throw std::runtime_error(to_string(rules.diagnostics()))),
        seat(seat_of(game, team)),
        bytes(news_bytes(game, *seat)) {}

  SeatedGame& give(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
      if (const auto verdict = submit_line(*seat, line); !verdict)
        throw std::runtime_error(std::string(line) + ": " + to_string(verdict));
      bytes += news_bytes(game, *seat);
    }
    return *this;
  }
  gridstep::Query known() const { return seat->observe().battle.query(); }

  gridstep::Game game;
  std::unique_ptr<gridstep::Match> seat;
  std::string bytes;  ///< All that the seat has been sent.
};
