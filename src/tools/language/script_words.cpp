// The words of a line of a script.
#include <algorithm>
#include <cstdint>

#include "core/text.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
#include "play/script/command_words.hpp"
#include "tools/language/phrase_reader.hpp"

namespace gridstep {
namespace {

constexpr ScriptVerb battle_verbs[] = {
    {"move", "unit", "`move UNIT X,Y` walks there."},
    {"use", "caster ability unit",
     "`use UNIT ABILITY TARGET` aims at a unit or a cell. A team may stand in the unit's place."},
    {"end", "", "Ends the phase or the turn."},
    {"choose", "answer", "`choose ANSWER` answers the open question."},
    {"cancel", "unit", "`cancel UNIT` ends its cast."},
    {"enter", "unit state", "`enter UNIT STATE` puts it in that state."},
    {"exit", "unit state", "`exit UNIT STATE` takes it out of that state."},
    {"face", "unit", "`face UNIT X,Y` turns it toward that cell."},
    {"deploy", "unit", "`deploy UNIT X,Y` places it before the battle."},
    {"bench", "unit", "`bench UNIT` puts it back in reserve."},
    {"undo", "", "Takes back the last command."},
    {"redo", "", "Gives again the command that was taken back."},
    {"seat", "team",
     "`seat TEAM person` lets the script give that team's commands, and `seat TEAM computer` hands "
     "it to the computer."},
    {"expect", "", "`expect EXPR` fails unless that holds."},
    {"reject", "", "`reject COMMAND` fails unless the rules refuse it."},
    {"odds", "", "`odds 75% COMMAND then EXPR` fails unless that is its chance."},
    {"print", "", "`print EXPR` writes its value."},
    {"show", "", "Writes the map and the units."},
};
constexpr ScriptVerb campaign_verbs[] = {
    {"next", "way", "Goes on after a battle, or `next OPTION` at a choice."},
    {"back", "stage", "`back BATTLE` goes back to the start of that battle."},
};

class ScriptWords {
 public:
  ScriptWords(PhraseReader& reader, std::span<const ScriptVerb> more)
      : reader_(reader), verbs_(std::begin(battle_verbs), std::end(battle_verbs)) {
    if (!reader.campaign_names.empty())
      verbs_.insert(verbs_.end(), std::begin(campaign_verbs), std::end(campaign_verbs));
    verbs_.insert(verbs_.end(), more.begin(), more.end());
  }

  void read(std::string_view line) {
    line = line.substr(0, line.find('#'));
    ScriptVerb verb = take_verb(line);
    if (verb.word == "reject") verb = take_verb(line);
    if (verb.word == "odds") verb = take_odds(line);
    if (verb.word == "expect" || verb.word == "print")
      reader_.read_expression(line);
    else
      read_arguments(verb, split_command(line));
  }

 private:
  ScriptVerb take_verb(std::string_view& line) {
    line = trim(line);
    std::size_t size = 0;
    while (size < line.size() && is_id_character(first_code_point(line.substr(size)).value))
      size += first_code_point(line.substr(size)).size;
    const std::string_view piece = line.substr(0, size);
    line.remove_prefix(size);
    if (piece.empty()) return {};
    if (reader_.is_at_cursor(piece))
      for (const auto& [word, arguments, help] : verbs_)
        reader_.offer({std::string(word), Completion::Sort::keyword, {}, std::string(help)});
    Word& word = reader_.add(piece);
    const auto found = std::ranges::find(verbs_, fold(piece), &ScriptVerb::word);
    if (found == verbs_.end()) return {};
    word.is_known = true;
    word.help = found->help;
    return *found;
  }

  /// Reads the condition, and leaves the command's arguments.
  ScriptVerb take_odds(std::string_view& line) {
    const std::size_t sign = line.find('%');
    if (sign == std::string_view::npos) return {};
    line.remove_prefix(sign + 1);
    for (const std::string_view word : split_words(line, "(")) {
      if (fold(word) != "then") continue;
      const auto at = static_cast<std::size_t>(word.data() - line.data());
      reader_.read_expression(line.substr(at + word.size()));
      line = line.substr(0, at);
      break;
    }
    return take_verb(line);
  }

  void read_arguments(const ScriptVerb& verb, const std::vector<std::string_view>& given) {
    const std::vector<std::string_view> kinds = split_words(verb.arguments);
    for (std::size_t at = 0; at < given.size(); ++at) {
      const std::string_view piece = given[at];
      if (piece.find('=') != std::string_view::npos) {
        if (verb.word == "use") read_option(piece);
      } else if (is_id(piece, true)) {
        PhraseReader::Expected expected = expected_as(at < kinds.size() ? kinds[at] : "", piece);
        if (verb.word == "use" && at >= 2) expected.words = word_list<"item= spell= hold=">;
        if (verb.word == "move" && at == 2) expected.words = word_list<"via">;
        if (verb.word == "seat" && at == 1) expected.words = word_list<"person computer">;
        if (verb.word == "seat" && at == 2) expected.kinds = {noun(IdKind::player)};
        reader_.read_name(piece, expected);
      }
    }
  }

  PhraseReader::Expected expected_as(std::string_view kind, std::string_view piece) const {
    if (kind == "way") return {{word_kinds::way, word_kinds::stage}};
    if (kind == "caster") return {{noun(IdKind::unit_name), noun(IdKind::team)}};
    if (kind != "answer") return {{kind}};
    // Only the open question could tell an option from a unit or an item of the same name.
    const std::string_view option = noun(IdKind::option);
    if (reader_.has_name(option, piece)) return {{option}};
    return {{option, noun(IdKind::unit_name), noun(IdKind::item_type)}, word_list<"none">};
  }

  void read_option(std::string_view option) {
    const std::size_t sign = option.find('=');
    const std::string_view key = option.substr(0, sign), value = trim(option.substr(sign + 1));
    reader_.read_name(key, {.words = word_list<"item spell hold">});
    if (fold(key) == "spell") reader_.read_recipe(value);
    if (fold(key) == "item" && is_id(value)) reader_.read_name(value, {{noun(IdKind::item_type)}});
  }

  PhraseReader& reader_;
  std::vector<ScriptVerb> verbs_;
};

}  // namespace

void PhraseReader::read_script_line(std::string_view line, std::span<const ScriptVerb> more_verbs) {
  ScriptWords(*this, more_verbs).read(line);
}

Completions complete_script_line(const Rules& rules, std::string_view line,
                                 std::span<const ScriptVerb> more_verbs) {
  SourceText text{std::string(line).append(cursor_mark), {0}, {}};
  for (std::uint32_t end = 1; end <= text.value.size(); ++end) {
    text.offsets.push_back(end);
    text.ends.push_back(end);
  }
  PhraseReader reader(rules, line.size());
  reader.setting.text = &text;
  reader.read_script_line(text.value, more_verbs);
  return reader.completions;
}

}  // namespace gridstep
