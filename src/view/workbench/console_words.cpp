#include "view/workbench/console_words.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep::view {
namespace {

Result<Battle> placed(Battle battle, std::string_view rest) {
  const Result<Command> move = parse_command(battle.query(), "move " + std::string(rest));
  if (!move) return move.diagnostics();
  if (!battle.query().alive(move->unit)) return failure("that unit is not on the board");
  if (!battle.query().is_free(move->cell)) return failure("that cell is not free");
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
  const std::size_t start = line.find_last_of(" .(,'=") + 1;
  const std::string typed = fold(line.substr(start));
  std::set<std::string> found;
  const auto offer = [&](std::string_view name) {
    if (fold(name).starts_with(typed)) found.emplace(name);
  };
  if (start == 0) {
    for (const std::string_view verb : words(Command::Verb{})) offer(verb);
    for (const std::string_view verb :
         split_words("undo redo print expect reject odds show place set help"))
      offer(verb);
  } else {
    for (const IdKind kind : {IdKind::unit_name, IdKind::ability, IdKind::state, IdKind::stat,
                              IdKind::var, IdKind::team, IdKind::item_type, IdKind::option}) {
      for (const std::string_view name : rules.names(kind).all()) offer(name);
    }
  }
  std::vector<std::string> lines;
  lines.reserve(found.size());
  for (const std::string& word : found) lines.push_back(std::string(line.substr(0, start)) + word);
  return lines;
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
