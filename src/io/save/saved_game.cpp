// The layout of a save file, written and read.
#include "io/save/saved_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/progress.hpp"
#include "io/save/checksum.hpp"
#include "io/save/saved_files.hpp"
#include "io/save/state_xml.hpp"
#include "platform/files.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr int save_format = 2;

/// How many commands came before the present phase.
std::size_t start_of_phase(const Game& game) {
  std::size_t at = game.position();
  while (at > 0 && game.records()[at - 1].command.verb != Command::Verb::end) --at;
  return at;
}

Result<SavedGame::Entry> read_entry(const XmlElement& element, const std::string& file) {
  SavedGame::Entry entry{.command = std::string(trim(element.text)),
                         .human = element.get("by") != "computer",
                         .joined = element.get("joined") == "true",
                         .line = element.line};
  const std::string_view digits = element.get("hash");
  std::from_chars(digits.data(), digits.data() + digits.size(), entry.hash, 16);
  if (hash_digits(entry.hash) != digits)
    return Diagnostic{file, element.line, "'hash' must be sixteen hexadecimal digits"};
  return entry;
}

Status read_snapshots(const XmlElement& root, SavedGame& saved) {
  for (const XmlElement& element : root.children) {
    if (element.name != "state") continue;
    const std::optional<std::uint64_t> after = parse_unsigned(element.get("after", "0"));
    const bool first = saved.snapshots.empty();
    if (!after || *after > (first ? 0 : saved.entries.size()) ||
        (!first && *after < saved.snapshots.back().after))
      return Diagnostic{saved.file, element.line,
                        "'after' must count the commands that come before this state"};
    Result<State> state = read_state(*saved.rules, element, saved.file);
    if (!state) return state.diagnostics();
    saved.snapshots.push_back({static_cast<std::size_t>(*after), std::move(*state), element.line});
  }
  if (saved.snapshots.size() < 2 || saved.snapshots.size() > 3)
    return Diagnostic{saved.file, root.line, "a save must hold two or three <state>s"};
  return Done{};
}

void write_terms(std::string& out, const Rules& rules, const Terms& terms) {
  out += fmt::format("  <undo policy=\"{}\"/>\n", word(terms.undo));
  const Terms usual = terms_of(rules);
  if (terms.difficulty != usual.difficulty)
    out += fmt::format("  <difficulty level=\"{}\"/>\n", word(terms.difficulty));
  for (const TeamId team : rules.teams.ids()) {
    const Player& player = terms.players[team];
    if (player == usual.players[team]) continue;
    out += fmt::format("  <seat team=\"{}\" by=\"{}\"{}/>\n", escape_xml(rules.name(team)),
                       player.is_person ? "person" : "computer",
                       player.computer
                           ? fmt::format(R"( kind="{}")", escape_xml(rules.name(player.computer)))
                           : "");
  }
}

Result<Terms> read_terms(const XmlElement& root, const Rules& rules, const std::string& file) {
  Terms terms = terms_of(rules);
  if (const XmlElement* undo = root.child("undo")) {
    const Words policies = words(UndoPolicy());
    const auto policy = std::ranges::find(policies, undo->get("policy"));
    if (policy == policies.end()) return Diagnostic{file, undo->line, "there is no such undo"};
    terms.undo = static_cast<UndoPolicy>(policy - policies.begin());
  } else if (const auto scenario = parse_xml(rules.sources.front().text, file)) {
    // In format 1 undo was unlimited, even in fog, unless the scenario said otherwise.
    if (scenario->root.attribute("undo") == nullptr) terms.undo = UndoPolicy::all;
  }
  if (const XmlElement* difficulty = root.child("difficulty")) {
    const Words levels = words(Difficulty());
    const auto level = std::ranges::find(levels, difficulty->get("level"));
    if (level == levels.end())
      return Diagnostic{file, difficulty->line, "there is no such level of difficulty"};
    terms.difficulty = static_cast<Difficulty>(level - levels.begin());
  }
  for (const XmlElement& seat : root.children) {
    if (seat.name != "seat") continue;
    const auto team = rules.find<TeamId>(seat.get("team"));
    const auto kind = rules.find<PlayerId>(seat.get("kind"));
    if (!team || (!kind && seat.attribute("kind") != nullptr))
      return Diagnostic{file, seat.line, "this program has no such team or computer player"};
    terms.players[team] = {.is_person = seat.get("by") == "person", .computer = kind};
  }
  return terms;
}

void write_history(std::string& out, const Game& game) {
  const Rules& rules = game.rules();
  const std::size_t position = game.position();
  write_terms(out, rules, game.terms());
  const Battle present = game.battle().settled() ? game.battle() : game.battle_at(position);
  const Battle& opening = game.opening();
  write_state(out, rules, (is_unstarted(opening.state()) ? opening : game.battle_at(0)).state(), 0);
  if (const std::size_t phase = start_of_phase(game); phase > 0 && phase < position)
    write_state(out, rules, game.battle_at(phase).state(), phase);
  write_state(out, rules, present.state(), position);

  std::size_t count = 0;
  for (const Record& record : game.records())
    out += fmt::format("  <command hash=\"{}\"{}{}>{}</command>\n",
                       hash_digits(++count == position ? present.hash() : record.hash),
                       record.human ? "" : " by=\"computer\"",
                       record.joined ? " joined=\"true\"" : "", escape_xml(record.line));
}

Result<SavedGame> read_history(const XmlElement& root, std::shared_ptr<const Rules> rules,
                               const std::string& file) {
  Result<Terms> terms = read_terms(root, *rules, file);
  if (!terms) return terms.diagnostics();
  SavedGame saved{file, std::move(rules), std::move(*terms)};
  constexpr std::array others{"state", "file", "undo", "difficulty", "seat"};
  for (const XmlElement& element : root.children) {
    if (element.name == "command") {
      Result<SavedGame::Entry> entry = read_entry(element, file);
      if (!entry) return entry.diagnostics();
      saved.entries.push_back(std::move(*entry));
    } else if (std::ranges::count(others, element.name) == 0) {
      return Diagnostic{file, element.line,
                        fmt::format("a save holds no <{}>", shorten(element.name, 60))};
    }
  }
  if (const Status read = read_snapshots(root, saved); !read) return read.diagnostics();
  return saved;
}

}  // namespace

std::string save_text(const Game& game) { return save_text(game, {}); }

std::string save_text(const Game& game, const fs::path& file) {
  std::string out = fmt::format("<save format=\"{}\" checksum=\"\">\n", save_format);
  write_sources(out, game.rules().sources, file);
  write_history(out, game);
  out += "</save>\n";
  return with_checksum(std::move(out));
}

Result<SavedGame> parse_saved_game(std::string_view text, const std::string& file,
                                   const Registry& registry, const Relocation& relocation) {
  const Result<XmlDocument> document = parse_checksummed(text, file, "save", save_format);
  if (!document) return document.diagnostics();
  const LoadedRules rules = load_scenario(read_sources(document->root, file, relocation), registry);
  if (rules) return read_history(document->root, *rules, file);
  Diagnostics faults = rules.diagnostics();
  faults.insert(faults.begin(),
                {file, document->root.line, "this program cannot load the rules in this save"});
  return faults;
}

Result<Game> reopen_history(const Game& game) {
  std::string text = "<save>\n";
  write_history(text, game);
  const Result<XmlDocument> document = parse_xml(text + "</save>\n", {});
  if (!document) return document.diagnostics();
  const Result<SavedGame> saved = read_history(document->root, game.battle().shared_rules(), {});
  return saved ? restore(*saved) : saved.diagnostics();
}

Result<SavedGame> read_saved_game(const fs::path& file, const Registry& registry) {
  const Result<std::string> bytes = read_file(file, most_save_bytes);
  if (!bytes) return bytes.diagnostics();
  if (first_element(*bytes) == "progress") {
    const Result<SavedProgress> progress = parse_progress(*bytes, file.string());
    return progress ? battle_in(*progress, file.string(), registry) : progress.diagnostics();
  }
  return parse_saved_game(*bytes, file.string(), registry);
}

}  // namespace gridstep
