#include "gridstep/play/script.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "model/compiler.hpp"
#include "play/script/odds_line.hpp"
#include "play/script/script_check.hpp"
#include "play/script/script_line.hpp"
#include "play/script/seat_line.hpp"

namespace gridstep {
namespace {

struct ScriptLine {
  std::string_view whole;
  std::string keyword;
  std::string_view rest;

  explicit ScriptLine(std::string_view text) : whole(trim(text.substr(0, text.find('#')))) {
    std::size_t size = 0;
    while (size < whole.size() && is_id_character(first_code_point(whole.substr(size)).value))
      size += first_code_point(whole.substr(size)).size;
    keyword = fold(whole.substr(0, size));
    rest = trim(whole.substr(size));
  }
  bool is(std::string_view bare_word) const { return keyword == bare_word && rest.empty(); }
};

Result<Command> command_of(const Query& battle, const ScriptLine& line) {
  const std::string& word = line.keyword;
  if (word == "expect" || word == "print" || word == "reject" || word == "odds" || word == "seat" ||
      line.is("show"))
    return failure(fmt::format("the rules never refuse '{}': 'reject' takes a command", word));
  if (word == "undo" || word == "redo" || word == "show")
    return failure(fmt::format("unexpected '{}' after '{}'", shorten(line.rest, 60), word));
  return parse_command(battle, line.whole);
}

Diagnostics faults_in(const Query& battle, const ScriptLine& line) {
  using Wanted = CompileOptions::Wanted;
  if (line.keyword == "expect" || line.keyword == "print")
    return compile(battle.rules(), line.rest,
                   {line.keyword == "print" ? Wanted::anything : Wanted::condition})
        .diagnostics();
  if (line.keyword == "odds") return faults_in_odds(battle, line.rest);
  if (line.keyword == "seat") return faults_in_seat(battle.rules(), line.rest);
  const ScriptLine given = line.keyword == "reject" ? ScriptLine(line.rest) : line;
  if (line.whole.empty() || line.is("show") || given.is("undo") || given.is("redo")) return {};
  return command_of(battle, given).diagnostics();
}

bool is_utf8(std::string_view text) {
  for (CodePoint next{}; !text.empty(); text.remove_prefix(next.size))
    if (next = first_code_point(text); next.value == 0xFFFD) return false;
  return true;
}

class Runner {
 public:
  Runner(Game& game, const ScriptOptions& options) : game_(game), options_(options) {}

  Status run(const ScriptLine& line) {
    if (line.keyword == "expect") return expect(game_.query(), line.rest);
    if (line.keyword == "odds") return check_odds(game_.battle(), line.rest);
    if (line.keyword == "reject") return reject(ScriptLine(line.rest));
    if (line.keyword == "print") return write(print(game_.query(), line.rest));
    if (line.keyword == "seat") return seat(line);
    if (line.is("show")) return write(show(game_.query()));
    if (line.is("undo")) return changed(line, game_.undo());
    if (line.is("redo")) return changed(line, game_.redo());
    const Result<Command> command = command_of(game_.query(), line);
    if (!command) return command.diagnostics();
    return changed(line, game_.play(*command));
  }

 private:
  Status write(const Result<std::string>& text) const {
    if (!text) return text.diagnostics();
    if (options_.output) options_.output(*text);
    return Done{};
  }

  Status seat(const ScriptLine& line) {
    const Status seated = change_seat(game_, line.rest);
    return seated ? changed(line, {}) : seated;
  }

  Status reject(const ScriptLine& line) const {
    Verdict verdict = line.is("undo") ? game_.can_undo() : game_.can_redo();
    if (!line.is("undo") && !line.is("redo")) {
      const Result<Command> command = command_of(game_.query(), line);
      if (!command) return command.diagnostics();
      verdict = Battle(game_.battle()).apply_or_spoil(*command);
    }
    if (verdict)
      return failure(fmt::format("expected '{}' to be refused, but the rules allow it",
                                 shorten(line.whole, 100)));
    return Done{};
  }

  Status changed(const ScriptLine& line, const Verdict& verdict) {
    if (!verdict)
      return failure(
          fmt::format("'{}' is refused: {}", shorten(line.whole, 100), to_string(verdict)));
    game_.finish();
    if (Diagnostics faults = game_.take_faults(); !faults.empty()) {
      faults.push_back(failure("a rule met a fault during this command"));
      return faults;
    }
    return options_.after_change ? options_.after_change(game_) : Done{};
  }

  Game& game_;
  const ScriptOptions& options_;
};

}  // namespace

Diagnostics check_tests(const Rules& rules) {
  constexpr std::size_t most_told = 50;
  State empty_board;
  empty_board.tiles.resize(rules.grid.area());
  empty_board.spawned.resize(rules.names(IdKind::unit_name).all().size());
  const Query battle(rules, empty_board);
  Diagnostics faults;
  for (const ScriptTest& test : rules.tests) {
    int line = test.first_line;
    for (const std::string_view text : split_lines(test.script)) {
      for (const Diagnostic& fault : faults_in(battle, ScriptLine(text)))
        faults.push_back({rules.sources[test.where.source].path, line, fault.message, fault.warning,
                          quote_line(text)});
      if (faults.size() >= most_told) return faults;
      ++line;
    }
  }
  return faults;
}

Status run_script_line(Game& game, std::string_view text, const ScriptOptions& options) {
  const ScriptLine line(text);
  if (line.whole.empty()) return Done{};
  if (!is_utf8(line.whole)) return failure("this line is not UTF-8; save the script as UTF-8");
  return Runner(game, options).run(line);
}

Status run_script(Game& game, std::string_view script, const ScriptOptions& options) {
  if (script.find('\0') != std::string_view::npos)
    return Diagnostic{options.file, options.first_line,
                      "this is UTF-16, or not text at all; save the script as UTF-8"};
  game.finish();
  if (Diagnostics faults = game.take_faults(); !faults.empty()) return faults;
  int number = options.first_line - 1;
  for (const std::string_view text : split_lines(script)) {
    ++number;
    const Status status = run_script_line(game, text, options);
    if (status) continue;
    Diagnostics faults = status.diagnostics();
    for (Diagnostic& fault : faults)
      if (fault.file.empty())
        fault = {options.file, number, fault.message, fault.warning, quote_line(text)};
    return faults;
  }
  return Done{};
}

}  // namespace gridstep
