#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <ostream>
#include <stdexcept>
#include <string>

#include "gridstep/io/audit.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"

/// For testing rules, and steps of your own, with Catch2 2 or 3. A failure shows the board.
///
///     auto game = gridstep::testing::load("overwatch.xml");
///     game.play("move ada 3,4");
///     CHECK_THAT(game, Holds("not ada.alive"));
///     game.undo();
///     CHECK_THAT(game, Holds("ada.hp == 6"));
namespace gridstep::testing {

/// A game that is played by script, and audited after every command. What goes wrong is thrown,
/// which fails the test.
class TestGame {
 public:
  explicit TestGame(const LoadedRules& rules) : game_(or_throw(rules)) { play(""); }

  void play(std::string_view script) {
    const auto check = [this](Game& changed) {
      const Status status = audit_.check(changed);
      return status ? Audit::check_save(changed) : status;
    };
    if (const Status status = run_script(game_, script, {"script", 1, {}, check}); !status)
      throw std::runtime_error(to_string(status.diagnostics()) + "\n" + show(game_.query()));
  }
  void undo() { play("undo"); }
  void redo() { play("redo"); }

  /// A line as the command that it is now.
  Command command(std::string_view line) const {
    return or_throw(parse_command(game_.query(), line));
  }
  /// An expression's value, as `print` writes it.
  std::string value(std::string_view expression) const {
    return or_throw(print(game_.query(), expression));
  }
  std::uint64_t hash() const { return game_.battle().hash(); }

  Game& operator*() { return game_; }
  const Game& operator*() const { return game_; }
  Game* operator->() { return &game_; }
  const Game* operator->() const { return &game_; }

  friend std::ostream& operator<<(std::ostream& out, const TestGame& game) {
    return out << show(game->query()) << '\n';
  }

 private:
  template <class T>
  static T or_throw(const Result<T>& result) {
    if (!result) throw std::runtime_error(to_string(result.diagnostics()));
    return *result;
  }

  Game game_;
  Audit audit_;
};

inline TestGame load(const std::filesystem::path& file,
                     const Registry& registry = standard_registry()) {
  return TestGame(load_scenario(file, registry));
}

/// A scenario that is written in the test.
inline TestGame parse(std::string_view text, const Registry& registry = standard_registry()) {
  return TestGame(parse_scenario(text, "scenario.xml", registry));
}

#ifdef TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED
using GameMatcher = Catch::MatcherBase<TestGame>;
#else
using GameMatcher = Catch::Matchers::MatcherBase<TestGame>;
#endif

/// Matches a game in which an expression is true.
class Holds : public GameMatcher {
 public:
  explicit Holds(std::string expression) : expression_(std::move(expression)) {}

  bool match(const TestGame& game) const override {
    game.value(expression_);  // A slip in the expression must not pass under `!Holds`.
    const Status status = expect(game->query(), expression_);
    failure_ = status ? "" : status.diagnostics().front().message;
    return static_cast<bool>(status);
  }
  std::string describe() const override {
    return failure_.empty() ? "holds " + expression_ : failure_;
  }

 private:
  std::string expression_;
  mutable std::string failure_;
};

/// Matches a game that would refuse a command: for any reason, or for the one given.
class Refuses : public GameMatcher {
 public:
  explicit Refuses(std::string line, Refusal why = Refusal::none)
      : line_(std::move(line)), why_(why) {}

  bool match(const TestGame& game) const override {
    verdict_ = Battle(game->battle()).apply(game.command(line_));
    return !verdict_ && (why_ == Refusal::none || why_ == verdict_.refusal);
  }
  std::string describe() const override {
    return "refuses '" + line_ + "'" +
           (why_ == Refusal::none ? "" : " as " + std::string(word(why_))) + "; it is " +
           (verdict_ ? "allowed" : "refused: " + to_string(verdict_));
  }

 private:
  std::string line_;
  Refusal why_;
  mutable Verdict verdict_;
};

}  // namespace gridstep::testing
