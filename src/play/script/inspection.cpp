// What scripts can ask of a battle: `print`, `expect` and `show`.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "model/compiler.hpp"
#include "sim/machine.hpp"

namespace gridstep {
namespace {

struct Value {
  std::int32_t number;
  std::string text;
};

Result<Value> value_of(const Query& battle, std::string_view text,
                       const CompileOptions& options = {}) {
  const Result<Expression> expression = compile(battle.rules(), text, options);
  if (!expression) return expression.diagnostics();
  try {
    const std::int32_t number = Query(battle.rules(), battle.state(), true).evaluate(*expression);
    return Value{number, value_text(battle, expression->type, number)};
  } catch (const Fault& fault) {
    return failure(fault.message);
  }
}

/// Digits and then letters tell units apart on the map.
char mark_of(std::size_t number) {
  constexpr std::string_view marks =
      "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  return number < marks.size() ? marks[number] : '@';
}

/// Staggered rows are shown half a cell to the right.
bool is_indented(const Grid& grid, int row) {
  return grid.tiling == (row % 2 == 1 ? Tiling::odd_rows : Tiling::even_rows);
}

/// Its ordinary items, and then each of its piles from the top. An equipped item is starred.
std::string items_text(const Query& battle, Entity holder) {
  std::vector<std::string> lists;
  const auto list = [&](std::string_view heading, PileId pile) {
    std::vector<std::string> names;
    for (const ItemId item : battle.items_of(holder, pile))
      names.push_back(battle.item_type(item).id + (battle.is_equipped(item) ? "*" : ""));
    if (!names.empty()) lists.push_back(fmt::format(" {} {}", heading, fmt::join(names, ", ")));
  };
  list("holds", {});
  for (const PileId pile : battle.rules().piles.ids()) list(battle.rules().name(pile) + ":", pile);
  return fmt::format("{}", fmt::join(lists, ";"));
}

std::string moment_text(const Query& battle) {
  const State& state = battle.state();
  if (state.deploying) return "deploying";
  if (!battle.active_team() || state.outcome != Outcome::playing)
    return std::string(word(state.outcome));
  return state.active ? unit_label(battle.rules(), state, state.active) + "'s turn"
                      : battle.rules().name(battle.active_team()) + "'s phase";
}

/// The map, with each unit's mark on its cell. A column that is half a cell lower takes a line of
/// its own.
std::string map_lines(const Query& battle) {
  const Grid& grid = battle.rules().grid;
  const int halves = grid.staggers_columns() ? 2 : 1;
  std::string text;
  for (int line = 0; line < grid.height * halves; ++line) {
    text += is_indented(grid, line) ? "\n " : "\n";
    for (int x = 0; x < grid.width; ++x) {
      const Cell cell(x, line / halves);
      const bool is_lower = (x % 2 == 1) == (grid.tiling == Tiling::odd_columns);
      const std::string& glyph = battle.terrain(cell).glyph;
      if (x > 0) text += ' ';
      if (halves == 2 && is_lower != (line % 2 == 1))
        text += ' ';
      else if (const UnitId unit = battle.unit_at(cell))
        text += mark_of(unit.index);
      else
        text += glyph.empty() ? "?" : glyph;
    }
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text;
}

/// What the map's glyphs cannot show: marks, edges, owners and the stats that cells remember.
std::string ground_lines(const Query& battle) {
  const Rules& rules = battle.rules();
  const State& state = battle.state();
  std::string text;
  for (const Holding& mark : state.marks)
    text +=
        fmt::format("\n{} on {}", rules.name(mark.state), to_string(rules.grid.cell(mark.holder)));
  for (int number = 0; number < std::ssize(state.edges); ++number) {
    if (!state.edges[number]) continue;
    const Border between = rules.grid.border(number);
    text += fmt::format("\n{} between {} and {}", rules.name(state.edges[number]),
                        to_string(between.a), to_string(between.b));
  }
  for (const CellOwner& owned : state.owners)
    text += fmt::format("\n{} is owned by {}", to_string(owned.cell), rules.name(owned.team));
  for (const CellStat& own : state.cell_stats)
    text += fmt::format("\n{} has {} {}", to_string(own.cell), rules.name(own.stat), own.value);
  return text;
}

std::string question_lines(const Query& battle) {
  const Question& question = battle.question();
  if (!question) return {};
  std::string text = fmt::format(
      "\n{} is asked: {}",
      label(battle.rules(), battle.state(), question.unit ? Entity(question.unit) : question.team),
      battle.question_text());
  std::vector<Command> answers;
  battle.list_commands(answers);
  for (const Command& answer : answers) text += "\n  " + to_string(battle, answer);
  return text;
}

std::string unit_line(const Query& battle, UnitId id) {
  const Rules& rules = battle.rules();
  const Unit& unit = battle.unit(id);
  std::string line = fmt::format("{} {} ({}, {}) at {} hp {}/{}", mark_of(id.index),
                                 unit_label(rules, battle.state(), id), rules.name(unit.type),
                                 rules.name(unit.team), to_string(unit.cell),
                                 battle.stat(id, stats::hp), battle.stat(id, stats::max_hp));
  if (const Footprint cells = battle.footprint(id); cells.is_large())
    line += fmt::format(" size {}x{}", cells.size.columns, cells.size.rows);
  if (rules.uses.heights) line += fmt::format(" height {}", battle.height(unit.cell));
  if (rules.facing)
    line += " facing " + to_string(rules.grid.shifted(unit.cell, battle.facing(id)));
  for (const Holding& held : battle.states_of(id))
    line += " " + rules.name(held.state) + (held.stacks > 1 ? fmt::format("*{}", held.stacks) : "");
  for (const CastId cast : battle.casts_of(id))
    line += " casting " + rules.name(battle.state().casts[cast].ability);
  std::vector<std::string> aboard;
  for (const UnitId passenger : battle.passengers_of(id))
    aboard.push_back(unit_label(rules, battle.state(), passenger));
  if (!aboard.empty()) line += fmt::format(" carries {}", fmt::join(aboard, ", "));
  return line + items_text(battle, id);
}

}  // namespace

Result<std::string> print(const Query& battle, std::string_view expression) {
  const Result<Value> value = value_of(battle, expression);
  if (!value) return value.diagnostics();
  return value->text;
}

Status expect(const Query& battle, std::string_view expression) {
  std::vector<std::string_view> parts;
  const Result<Value> whole =
      value_of(battle, expression, {CompileOptions::Wanted::condition, false, &parts});
  if (!whole) return whole.diagnostics();
  if (whole->number != 0) return Done{};
  constexpr std::size_t most_shown = 24;
  std::vector<std::string> values;
  for (const std::string_view part : parts) {
    if (values.size() == most_shown) break;
    const Result<Value> value = value_of(battle, part);
    std::string shown = fmt::format("{} = {}", part, value ? value->text : "?");
    if (std::ranges::count(values, shown) == 0) values.push_back(std::move(shown));
  }
  return failure(fmt::format("expected {}{}{}", shorten(trim(expression), 300),
                             values.empty() ? "" : ", but ", fmt::join(values, ", ")));
}

std::string show(const Query& battle) {
  const Rules& rules = battle.rules();
  const State& state = battle.state();
  std::string text = fmt::format("round {}, {}", state.round, moment_text(battle));
  text += map_lines(battle);
  for (const UnitId id : state.units.ids())
    if (battle.alive(id)) text += "\n" + unit_line(battle, id);
  text += ground_lines(battle);
  Entity last;
  for (const ItemId item : state.inventory)
    if (const Entity holder = state.items[item].holder;
        !holder.unit() && std::exchange(last, holder) != holder)
      text += "\n" + label(rules, state, holder) + items_text(battle, holder);
  for (const SideResult& result : state.results)
    text += fmt::format("\nside {}: {}", rules.name(result.side), word(result.outcome));
  return text + question_lines(battle);
}

}  // namespace gridstep
