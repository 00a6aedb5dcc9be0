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

/// An equipped item is starred.
std::string items_text(const Query& battle, Entity holder) {
  std::vector<std::string> names;
  for (const ItemId item : battle.items_of(holder))
    names.push_back(battle.item_type(item).id + (battle.is_equipped(item) ? "*" : ""));
  return names.empty() ? "" : fmt::format(" holds {}", fmt::join(names, ", "));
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
  for (const Holding& held : battle.states_of(id))
    line += " " + rules.name(held.state) + (held.stacks > 1 ? fmt::format("*{}", held.stacks) : "");
  for (const CastId cast : battle.casts_of(id))
    line += " casting " + rules.name(battle.state().casts[cast].ability);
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
  std::string text = fmt::format("round {}, {}", state.round,
                                 battle.active_team() && state.outcome == Outcome::playing
                                     ? rules.name(battle.active_team()) + "'s phase"
                                     : std::string(word(state.outcome)));
  for (int index = 0; index < rules.grid.area(); ++index) {
    const Tile& tile = state.tiles[index];
    const std::string& glyph = rules.terrains[tile.terrain].glyph;
    text += index % rules.grid.width == 0 ? '\n' : ' ';
    if (index % rules.grid.width == 0 && is_indented(rules.grid, index / rules.grid.width))
      text += ' ';
    text += tile.unit ? std::string(1, mark_of(tile.unit.index)) : (glyph.empty() ? "?" : glyph);
  }
  for (const UnitId id : state.units.ids())
    if (battle.alive(id)) text += "\n" + unit_line(battle, id);
  for (const Holding& mark : state.marks)
    text +=
        fmt::format("\n{} on {}", rules.name(mark.state), to_string(rules.grid.cell(mark.holder)));
  Entity last;
  for (const ItemId item : state.inventory)
    if (const Entity holder = state.items[item].holder;
        !holder.unit() && std::exchange(last, holder) != holder)
      text += "\n" + label(rules, state, holder) + items_text(battle, holder);
  return text + question_lines(battle);
}

}  // namespace gridstep
