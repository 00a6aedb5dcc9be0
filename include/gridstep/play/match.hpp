#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/game.hpp"

// Whatever plays for somebody holds a seat at a match. It observes the battle as its side knows it,
// hears the events that its side saw, and gives the commands of its own teams. See
// `docs/matches.md`.
namespace gridstep {

/// An `<objective>` that is on show, judged by what the side last knew.
struct ObjectiveStatus {
  std::string text;
  bool done = false;
  bool failed = false;
  void fields(auto& visit) { visit("text", text), visit("done", done), visit("failed", failed); }
};

/// All that a seat may know at one moment.
///
/// Spawned units and all items are numbered in the order that this seat came to know of them, so
/// their ids mean nothing to another seat or to the `Game`. They hold until the news says `jumped`;
/// but that of a card in a face-down pile, or in another side's secret one, holds only here.
struct Observation {
  /// It has no seed. While `to_move` holds it is sound, and can be asked, listed and forecast.
  Battle battle;
  TeamId viewer;         ///< Whose side's knowledge this is; nothing if nothing is hidden.
  TeamId deciding;       ///< Who gives the next command; nothing before the start or at the end.
  bool to_move = false;  ///< This seat may give it.
  Table<TeamId, Player> players;
  std::vector<TeamId> own_teams;  ///< Those whose commands this seat gives.
  std::vector<bool>
      watched;  ///< For each cell in reading order; empty if there is no fog or no viewer.
  std::vector<ObjectiveStatus> objectives;
  Refusal undo = Refusal::nothing_to_undo;
  Refusal redo = Refusal::nothing_to_redo;
  std::size_t chapter = 0;  ///< How many of `Match::chapters` have been played.
};

/// What a seat saw of the opening, or of one command and any hidden ones that came straight after.
struct News {
  /// In order. Their times count from the first, and leave out the time that hidden things took.
  Events events;
  Observation after;
  bool jumped = false;  ///< No events lead to it: the game was undone, redone or moved.
};

/// One command in a match's history. With fog or secrets, other sides' commands belong to the
/// chapter before them, or to the opening, since even their number could tell of what is hidden.
struct Chapter {
  TeamId team;
  std::string line;  ///< As a script would give it.
  bool by_person = false;
  bool opens_turn = false;  ///< It is the first of a phase or a turn.
  Refusal go_back{};        ///< Why play cannot go on from just before it.
};

/// One seat's hold on a match. Nothing here waits.
class Match {
 public:
  virtual ~Match() = default;

  /// The battle as of the last news that was taken.
  virtual const Observation& observe() const = 0;
  /// Gives nothing while others think, or while this seat is to move. Asking is also what lets the
  /// computer think, so go on asking until `observe().to_move`, or the battle is over.
  virtual std::optional<News> next_news() = 0;

  /// What comes of each of these is told by later news. A `joined` command is undone together with
  /// the one before it, as an attack is with the walk that leads up to it.
  virtual Verdict submit(const Command& command, bool joined = false) = 0;
  virtual Verdict undo() = 0;
  virtual Verdict redo() = 0;

  /// Those that have been played, and then those that can be redone.
  virtual std::vector<Chapter> chapters() const = 0;
  /// A seat that can only watch, from after so many chapters, with one news for each that follows.
  /// Given nothing, it starts before the opening, and that is its first news.
  virtual std::unique_ptr<Match> review(std::optional<std::size_t> chapters) const = 0;
  /// Lets play go on from after so many chapters, if the rules of undo allow it.
  virtual Verdict go_to(std::size_t chapters) = 0;
};

struct Seat {
  std::vector<TeamId> teams;  ///< Those of the people at this seat, or at this one screen.
  /// Whose side's knowledge it has. It gives commands only for teams of that side. With nothing
  /// here it sees everything, and may give any command, as an author's tools do.
  TeamId eyes;
};

/// Takes a seat at a game in this process, which must outlast it. A game can have many.
std::unique_ptr<Match> sit_at(Game& game, Seat seat);
/// The same for somebody who comes back: the seat starts after so many of the game's records, or
/// before the opening if given nothing, and its first news tells what it has missed.
std::unique_ptr<Match> sit_at(Game& game, Seat seat, std::optional<std::size_t> position);

/// The board as it stands part of the way through some news, for drawing and nothing else. Places,
/// hp, stats, states, marks, vars, the ground, passengers, piles and results follow the events; the
/// rest waits for the end.
class Picture {
 public:
  Picture(const Battle& before, const Battle& after);

  void show(const Event& event);
  const Battle& battle() const;

 private:
  State state_;
  mutable Battle battle_;
  mutable bool stale_ = true;
};

}  // namespace gridstep
