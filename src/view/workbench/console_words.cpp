#include "view/workbench/console_words.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "sim/battle_editor.hpp"
#include "tools/language/phrase_reader.hpp"

namespace gridstep::view {
namespace {

Result<Battle> placed(Battle battle, std::string_view rest) {
  const Result<Command> move = parse_command(battle.query(), "move " + std::string(rest));
  if (!move) return move.diagnostics();
  if (!battle.query().alive(move->unit)) return failure("that unit is not on the board");
  const Query query = battle.query();
  if (query.unit(move->unit).cell == move->cell || !query.fits(move->unit, move->cell))
    return failure(query.footprint(move->unit).is_large() ? "it has no room there"
                                                          : "that cell is not free");
  BattleEditor(battle).place(move->unit, move->cell);
  return battle;
}

Result<Battle> with_stat(Battle battle, const std::vector<std::string_view>& words) {
  if (words.size() != 4) return failure("write it as: set UNIT STAT NUMBER");
  const Result<Command> who = parse_command(battle.query(), "cancel " + std::string(words[1]));
  if (!who) return who.diagnostics();
  if (!battle.query().alive(who->unit)) return failure("that unit is not on the board");
  const auto stat = battle.rules().find<StatId>(words[2]);
  if (!stat) {
    return failure(fmt::format("there is no stat '{}'{}", words[2],
                               suggestion(words[2], battle.rules().names(IdKind::stat).all())));
  }
  const std::optional<std::int32_t> value = parse_int(words[3]);
  if (!value) return failure(fmt::format("'{}' is not a whole number", words[3]));
  const bool vital = stat == stats::hp || stat == stats::max_hp;
  if (vital && *value < 1) return failure("a living unit has at least 1 hp");

  BattleEditor editor(battle);
  editor.set_stat(who->unit, stat, *value);
  // No stat is left above its cap: the cap makes way, or takes the stat down with it.
  const Query query = battle.query();
  for (const StatId each : query.rules().stats.ids()) {
    const StatId cap = query.rules().stats[each].cap;
    if (!cap || !query.has_stat(who->unit, cap)) continue;
    if (query.base_stat(who->unit, each) <= query.base_stat(who->unit, cap)) continue;
    if (each == stat) editor.set_stat(who->unit, cap, *value);
    if (cap == stat) editor.set_stat(who->unit, each, *value);
  }
  return battle;
}

}  // namespace

std::vector<std::string> completions(const Rules& rules, std::string_view line) {
  constexpr ScriptVerb own[] = {{"place", "unit"}, {"set", "unit stat"}, {"help"}};
  const Completions found = complete_script_line(rules, line, own);
  const std::string before(line.substr(0, found.word.begin)),
      typed = fold(line.substr(before.size()));
  std::set<std::string> lines;
  for (const Completion& each : found.offers)
    if (fold(each.label).starts_with(typed)) lines.insert(before + each.label);
  return {lines.begin(), lines.end()};
}

std::optional<Result<Battle>> edited_by(const Battle& battle, std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  const std::string verb = words.empty() ? "" : fold(words.front());
  if (verb != "place" && verb != "set") return std::nullopt;
  if (!battle.settled()) return failure("wait until the command has run");
  return verb == "place" ? placed(battle, trim(line).substr(verb.size()))
                         : with_stat(battle, words);
}

}  // namespace gridstep::view
