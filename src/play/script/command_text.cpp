// Commands as scripts write them.
#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "play/script/command_words.hpp"

namespace gridstep {
namespace {

using Verb = Command::Verb;

std::vector<std::string> tokens_of(std::string_view line) {
  std::vector<std::string> tokens;
  for (const std::string_view token : split_command(line)) {
    tokens.emplace_back();
    for (const std::string_view word : split_words(token)) tokens.back() += word;
  }
  return tokens;
}

/// Before an id, it says that a team is meant, though a unit has that id too.
constexpr std::string_view team_prefix = "team=";

struct Malformed {
  std::string message;
};

class CommandReader {
 public:
  CommandReader(const Query& battle, std::string_view line)
      : battle_(battle), tokens_(tokens_of(line)) {}

  Command read() {
    Command command;
    command.verb = verb();
    if (command.verb == Verb::choose)
      read_answer(command);
    else if (command.verb == Verb::use)
      read_caster(command);
    else if (command.verb != Verb::end)
      command.unit = unit();
    if (command.verb == Verb::move) read_way(command);
    if (command.verb == Verb::use) read_cast(command);
    if (command.verb == Verb::face || command.verb == Verb::deploy) command.cell = cell();
    if (command.verb == Verb::enter || command.verb == Verb::exit)
      command.state = id<StateId>("a state");
    if (more())
      throw Malformed{
          fmt::format("unexpected '{}' after the command", shorten(tokens_[next_], 60))};
    return command;
  }

 private:
  bool more() const { return next_ < tokens_.size(); }
  bool cell_is_next() const { return more() && tokens_[next_].find(',') != std::string::npos; }
  bool option_is_next() const { return more() && tokens_[next_].find('=') != std::string::npos; }
  const std::string& take(std::string_view wanted) {
    if (!more()) throw Malformed{fmt::format("expected {} at the end of the line", wanted)};
    return tokens_[next_++];
  }

  Verb verb() {
    const std::string word = fold(take("a command"));
    const Words verbs = words(Verb{});
    if (const auto found = std::ranges::find(verbs, word); found != verbs.end())
      return static_cast<Verb>(found - verbs.begin());
    std::vector<std::string_view> known{"undo", "redo", "expect", "reject", "print", "show"};
    known.insert(known.end(), verbs.begin(), verbs.end());
    throw Malformed{
        fmt::format("unknown command '{}'{}", shorten(word, 60), suggestion_or_list(word, known))};
  }

  template <class Key>
  Key id(std::string_view wanted) {
    const std::string& name = take(wanted);
    const Key found = battle_.rules().find<Key>(name);
    if (!found) throw Malformed{unknown_name(battle_.rules(), Key::kind, name)};
    return found;
  }

  Cell cell() {
    const std::string& text = take("a cell, such as 3,4,");
    const std::optional<Cell> found = parse_cell(text);
    if (!found)
      throw Malformed{fmt::format("expected a cell, such as 3,4, not '{}'", shorten(text, 60))};
    return *found;
  }

  /// One that is not in the battle gets the next id, which the rules refuse.
  UnitId unit() {
    const UnitId found =
        cell_is_next() ? battle_.unit_at(cell()) : battle_.enlisted(id<UnitNameId>("a unit"));
    return found ? found : UnitId(std::ssize(battle_.state().units));
  }

  void read_caster(Command& use) {
    const Rules& rules = battle_.rules();
    const std::string word = more() ? tokens_[next_] : "";
    if (fold(word).starts_with(team_prefix)) {
      tokens_[next_].erase(0, team_prefix.size());
      use.team = id<TeamId>("a team");
    } else if (rules.find<TeamId>(word) && !rules.find<UnitNameId>(word)) {
      use.team = id<TeamId>("a team");
    } else {
      use.unit = unit();
    }
  }

  ItemChoice item(const std::string& text) const {
    if (const std::optional<std::int32_t> position = parse_int(text)) {
      if (*position < 1) throw Malformed{"an item's position counts from 1"};
      return {{}, static_cast<std::int16_t>(std::min(*position, limits::items + 1))};
    }
    const auto type = battle_.rules().find<ItemTypeId>(text);
    if (!type || type == battle_.rules().unknown_item)
      throw Malformed{unknown_name(battle_.rules(), IdKind::item_type, text)};
    return {type};
  }

  /// Where a word could be an option, a unit or an item, the open question decides. A number is a
  /// place among items or passengers.
  void read_answer(Command& answer) {
    if (cell_is_next()) {
      answer.cell = cell();
      return;
    }
    const Rules& rules = battle_.rules();
    const std::string word = take("an answer");
    if (fold(word) == "none") return;
    const std::vector<Offer>& offers = battle_.question().offers;
    const Entity sample = offers.empty() ? Entity() : offers.front().choice.picked;
    const auto option = rules.find<OptionId>(word);
    const bool is_unit = static_cast<bool>(rules.find<UnitNameId>(word));
    const bool is_item = rules.find<ItemTypeId>(word) || parse_int(word);
    if (is_item && (sample.item() || (!option && !is_unit))) {
      answer.item = item(word);
    } else if (is_unit && (sample || !option)) {
      --next_;
      answer.target = unit();
    } else if (option) {
      answer.option = option;
    } else {
      std::vector<std::string_view> known{"none"};
      for (const IdKind kind : {IdKind::option, IdKind::unit_name, IdKind::item_type})
        for (const std::string_view name : rules.names(kind).all()) known.push_back(name);
      throw Malformed{
          fmt::format("unknown answer '{}'{}", shorten(word, 60), suggestion(word, known))};
    }
  }

  void read_way(Command& move) {
    move.cell = cell();
    if (!more() || fold(tokens_[next_]) != "via") return;
    ++next_;
    do move.via.push_back(cell());
    while (more());
  }

  void read_cast(Command& use) {
    use.ability = id<AbilityId>("an ability");
    if (more() && !option_is_next()) {
      if (cell_is_next())
        use.cell = cell();
      else
        use.target = unit();
    }
    while (option_is_next()) read_option(use);
  }

  void read_option(Command& use) {
    const std::string& option = take("an option");
    const std::string key = fold(option.substr(0, option.find('=')));
    std::string value = option.substr(option.find('=') + 1);
    if ((key == "hold" && use.hold) || (key == "spell" && !use.recipe.empty()) ||
        (key == "item" && use.item))
      throw Malformed{fmt::format("'{}' is given twice", key)};
    if (key == "hold") {
      if (more() && !option_is_next()) value += take("a unit of time");
      const std::optional<Duration> time = parse_duration(value);
      if (!time || time->unit != Duration::Unit::millis)
        throw Malformed{fmt::format("'hold' must be real time, such as 700ms or 1.5s, not '{}'",
                                    shorten(value, 60))};
      use.hold = time->count;
    } else if (key == "item") {
      use.item = item(value);
    } else if (key == "spell") {
      Result<Recipe> recipe = parse_recipe(battle_.rules(), value);
      if (!recipe) throw Malformed{recipe.diagnostics().front().message};
      use.recipe = std::move(*recipe);
    } else {
      throw Malformed{
          fmt::format("unknown option '{}'; it may be hold, spell or item", shorten(key, 60))};
    }
  }

  const Query& battle_;
  std::vector<std::string> tokens_;
  std::size_t next_ = 0;
};

/// Empty, if it has none.
std::string id_of(const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  if (rules.placements.has(unit)) return rules.placements[unit].id;
  for (const UnitNameId name : rules.spawn_names)
    if (battle.enlisted(name) == unit) return rules.name(name);
  return {};
}

std::string name_or_cell(const Query& battle, UnitId unit) {
  if (!battle.state().units.has(unit)) return to_string(Cell(-1, -1));
  const std::string id = id_of(battle, unit);
  return id.empty() ? to_string(battle.unit(unit).cell) : id;
}

std::string caster_text(const Query& battle, const Command& command) {
  if (!command.team) return name_or_cell(battle, command.unit);
  const std::string& id = battle.rules().name(command.team);
  return battle.rules().find<UnitNameId>(id) ? std::string(team_prefix) + id : id;
}

std::string item_text(const Rules& rules, ItemChoice item) {
  return item.type ? rules.name(item.type) : std::to_string(item.position);
}

std::string answer_text(const Query& battle, const Command& answer) {
  if (answer.option) return battle.rules().name(answer.option);
  if (answer.item) return item_text(battle.rules(), answer.item);
  if (!answer.target) return answer.cell == nowhere ? "none" : to_string(answer.cell);
  if (!battle.state().units.has(answer.target)) return name_or_cell(battle, answer.target);
  if (std::string id = id_of(battle, answer.target); !id.empty() && fold(id) != "none") return id;
  const UnitId carrier = battle.carrier_of(answer.target);
  if (!carrier) return to_string(battle.unit(answer.target).cell);
  const std::vector<UnitId> aboard = battle.passengers_of(carrier);
  return std::to_string(std::ranges::find(aboard, answer.target) - aboard.begin() + 1);
}

}  // namespace

Result<Command> parse_command(const Query& battle, std::string_view line) {
  try {
    return CommandReader(battle, line).read();
  } catch (const Malformed& fault) {
    return failure(fault.message);
  }
}

std::string to_string(const Query& battle, const Command& command) {
  const Rules& rules = battle.rules();
  std::string line(word(command.verb));
  if (command.verb == Verb::end) return line;
  if (command.verb == Verb::choose) return line + " " + answer_text(battle, command);
  line += " " + caster_text(battle, command);
  if (command.verb == Verb::enter || command.verb == Verb::exit)
    line += " " + rules.name(command.state);
  if (command.verb == Verb::move) {
    line += " " + to_string(command.cell) + (command.via.empty() ? "" : " via");
    for (const Cell cell : command.via) line += " " + to_string(cell);
  }
  if (command.verb == Verb::face || command.verb == Verb::deploy)
    line += " " + to_string(command.cell);
  if (command.verb != Verb::use) return line;
  line += " " + rules.name(command.ability);
  if (command.target)
    line += " " + name_or_cell(battle, command.target);
  else if (command.cell != nowhere)
    line += " " + to_string(command.cell);
  if (command.item) line += " item=" + item_text(rules, command.item);
  if (command.hold) line += fmt::format(" hold={}ms", *command.hold);
  if (!command.recipe.empty()) line += " spell=" + to_string(rules, command.recipe);
  return line;
}

}  // namespace gridstep
