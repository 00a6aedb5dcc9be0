#include "tools/test_capture.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {
namespace {

using Lines = std::vector<std::string>;

void expect_of_unit(const Query& before, const Query& now, std::string_view id, Lines& lines) {
  const Rules& rules = now.rules();
  const UnitId unit = now.named(id);
  if (!unit && before.named(id)) lines.push_back(fmt::format("expect not {}", id));
  if (!unit) return;
  if (now.unit(unit).is_dead()) return lines.push_back(fmt::format("expect not {}.alive", id));
  if (!now.alive(unit))
    return lines.push_back(
        fmt::format("expect {0}.alive and not {0}.placed{1}", id,
                    now.carrier_of(unit) ? fmt::format(" and {}.carrier", id) : ""));

  const bool is_new = before.named(id) != unit;
  const Cell cell = now.unit(unit).cell;
  if (is_new || cell != before.unit(unit).cell)
    lines.push_back(fmt::format("expect {0}.x == {1} and {0}.y == {2}", id, cell.x, cell.y));
  for (const StatId stat : rules.stats_by_name) {
    if (rules.stats[stat].is_modifier_only) continue;
    if (stat == stats::hp || (!is_new && now.stat(unit, stat) != before.stat(unit, stat)))
      lines.push_back(
          fmt::format("expect {}.{} == {}", id, rules.name(stat), now.stat(unit, stat)));
  }
  for (const Holding& held : now.states_of(unit))
    lines.push_back(fmt::format("expect has({}, '{}')", id, rules.name(held.state)));
}

std::string cell_text(Cell cell) { return fmt::format("cell({}, {})", cell.x, cell.y); }

/// Of a team or a cell.
void expect_stats(const Query& before, const Query& now, Entity owner, std::string_view text,
                  Lines& lines) {
  for (const StatId stat : now.rules().stats_by_name)
    if (const std::int32_t value = now.stat_of(owner, stat); value != before.stat_of(owner, stat))
      lines.push_back(fmt::format("expect {}.{} == {}", text, now.rules().name(stat), value));
}

void expect_of_team(const Query& before, const Query& now, TeamId team, Lines& lines) {
  const Rules& rules = now.rules();
  // A unit or a var may hide a team's id.
  const std::string text = fmt::format("team('{}')", rules.name(team));
  if (rules.judge == Judge::all && rules.teams[team].side)
    lines.push_back(fmt::format("expect result({}) == '{}'", text, word(now.result(team))));
  expect_stats(before, now, team, text, lines);
  for (const PileId pile : rules.piles.ids())
    if (const std::size_t size = now.items_of(team, pile).size();
        size != before.items_of(team, pile).size())
      lines.push_back(fmt::format("expect count(card in pile({}, '{}'): true) == {}", text,
                                  rules.name(pile), size));
}

void expect_of_ground(const Query& before, const Query& now, Lines& lines) {
  const Rules& rules = now.rules();
  const auto expect_name = [&](const std::string& text, auto id) {
    lines.push_back(id ? fmt::format("expect {} == '{}'", text, rules.name(id))
                       : fmt::format("expect not {}", text));
  };
  const bool has_own_stats = !now.state().cell_stats.empty() || !before.state().cell_stats.empty();
  for (int index = 0; index < rules.grid.area(); ++index) {
    const Cell cell = rules.grid.cell(index);
    if (const TerrainId terrain = now.tile(cell).terrain; terrain != rules.map[index])
      expect_name(fmt::format("terrain({}, {})", cell.x, cell.y), terrain);
    if (now.owner(cell) != before.owner(cell))
      expect_name(cell_text(cell) + ".owner", now.owner(cell));
    if (has_own_stats) expect_stats(before, now, cell, cell_text(cell), lines);
  }
  for (int index = 0; index < std::ssize(now.state().edges); ++index)
    if (const TerrainId edge = now.state().edges[index]; edge != before.state().edges[index]) {
      const Border between = rules.grid.border(index);
      expect_name(fmt::format("edge({}, {})", cell_text(between.a), cell_text(between.b)), edge);
    }
}

void expect_changes(const Query& before, const Query& now, Lines& lines) {
  const Rules& rules = now.rules();
  const State& state = now.state();
  lines.push_back(
      fmt::format("expect outcome == '{}' and round == {}", word(state.outcome), state.round));
  for (const std::string_view id : rules.names(IdKind::unit_name).all())
    expect_of_unit(before, now, id, lines);
  for (const TeamId team : rules.teams.ids()) expect_of_team(before, now, team, lines);
  for (const VarId var : rules.vars.ids())
    if (state.vars[var] != before.state().vars[var])
      lines.push_back(fmt::format("expect {} == {}", rules.name(var), state.vars[var]));
  for (const Holding& mark : state.marks) {
    const Cell cell = rules.grid.cell(mark.holder);
    lines.push_back(
        fmt::format("expect marked({}, {}, '{}')", cell.x, cell.y, rules.name(mark.state)));
  }
  expect_of_ground(before, now, lines);
}

}  // namespace

Result<std::string> capture_test(const Game& game, std::string_view name) {
  Game fresh(game.battle().shared_rules());
  fresh.finish();
  if (Diagnostics faults = fresh.take_faults(); !faults.empty()) return faults;
  Lines lines;
  for (const Record& record : game.records().first(game.position())) {
    if (!record.human) continue;
    const std::size_t position = fresh.position();
    if (!run_script(fresh, record.line)) {
      fresh.seek(position);
      break;
    }
    lines.push_back(record.line);
  }
  expect_changes(fresh.opening().query(), fresh.query(), lines);

  std::string test = fmt::format("<test name=\"{}\">\n", escape_xml(name));
  // A script is made of ids, numbers and signs, none of which needs escaping in content.
  for (const std::string& line : lines) test += "  " + line + "\n";
  test += "</test>\n";
  Diagnostics warnings;
  if (fresh.battle().hash() != game.battle().hash())
    warnings.push_back({{}, 0, "from a fresh start, these commands lead to another battle", true});
  return {std::move(test), std::move(warnings)};
}

Result<std::string> renew_test(const std::shared_ptr<const Rules>& rules, std::string_view script) {
  Lines lines;
  for (const std::string_view line : split_lines(trim(script))) lines.emplace_back(trim(line));
  while (!lines.empty() && (lines.back().empty() || fold(lines.back()).starts_with("expect ")))
    lines.pop_back();
  Game fresh(rules);
  fresh.finish();
  if (const Status played = run_script(fresh, fmt::to_string(fmt::join(lines, "\n"))); !played)
    return played.diagnostics();
  expect_changes(fresh.opening().query(), fresh.query(), lines);
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace gridstep
