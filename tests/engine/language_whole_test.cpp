// The language service, on the shipped games.
#include <fmt/format.h>

#include <random>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/language/file_words.hpp"
#include "tools/language/problems.hpp"
#include "tools/language/rename.hpp"
#include "tools/lsp/server.hpp"

using namespace gridstep;

namespace {

/// Without the audits of `gridstep test`, which would take most of the time.
void play_own_tests(Workspace& workspace, const std::filesystem::path& file) {
  if (workspace.root_of(file) == "campaign") {
    const LoadedCampaign campaign = load_campaign(file);
    REQUIRE(to_string(campaign.diagnostics()).empty());
    for (const ScriptTest& test : (*campaign)->tests) {
      Journey journey = begin_journey(*campaign);
      Game game(*open_battle(journey));
      CHECK(to_string(run_script(journey, game, test.script, {}).diagnostics()).empty());
    }
  } else if (workspace.root_of(file) == "scenario") {
    const LoadedRules rules = load_scenario(file);
    REQUIRE(to_string(rules.diagnostics()).empty());
    for (const ScriptTest& test : (*rules)->tests) {
      Game game(*rules);
      CHECK(to_string(run_script(game, test.script).diagnostics()).empty());
    }
  }
}

/// Renames, one after another, every `step`th name that a game brings into being.
void rename_own_names(const std::string& game, int step) {
  INFO(game);
  Workspace workspace(data_directory() / "scenarios" / game);
  std::set<std::pair<std::string_view, std::string>> seen;
  int renamed = 0, refused = 0;
  for (const std::filesystem::path& file : workspace.files()) {
    const auto words_now = [&] {
      const Sketch sketch = sketches_around(workspace, file).front();
      return read_words(sketch, *sketch.find(file)).words;
    };
    std::vector<Word> words = words_now();
    for (std::size_t at = 0; at < words.size(); ++at) {
      const Word word = words[at];
      if (word.role == Word::Role::use || word.text.ends_with("_2nd") ||
          !seen.emplace(word.kinds.at(0), word.text).second || seen.size() % step != 0)
        continue;
      const Result<Changes> changes =
          rename_at(workspace, file, word.span.begin, word.text + "_2nd");
      if (!changes) {
        using Catch::Matchers::Matches;
        CHECK_THAT(to_string(changes.diagnostics()), Matches(".*(built in|shipped|means both).*"));
        ++refused;
        continue;
      }
      ++renamed;
      for (const auto& [path, splices] : *changes)
        workspace.set_unsaved(
            path, std::make_shared<SourceDocument>((*workspace.document(path))->spliced(splices)));
      words = words_now();
    }
  }
  CHECK(renamed > 2 * refused);
  for (const std::filesystem::path& file : workspace.files()) play_own_tests(workspace, file);
}

std::string as_json_string(std::string_view text) {
  std::string json;
  for (const char byte : text)
    json += byte == '"' || byte == '\\' || (byte >= 0 && byte < ' ')
                ? fmt::format("\\u{:04x}", int{byte})
                : std::string{byte};
  return '"' + json + '"';
}

}  // namespace

TEST_CASE("language: a shipped game passes its tests with its ids renamed") {
  for (const char* game : {"marches", "squad", "swarm", "terraces", "throne"})
    rename_own_names(std::string("games/") + game, 1);
  for (const char* game : {"convoy", "ramparts", "sigils"})
    rename_own_names(std::string("games/") + game, 5);
  rename_own_names("campaign", 16);
}

TEST_CASE("language: every word of the shipped scenarios is known") {
  Workspace workspace(data_directory() / "scenarios");
  for (const std::filesystem::path& file : workspace.files()) {
    if (workspace.root_of(file) != "scenario") continue;
    const Sketch sketch = sketches_of(workspace, file).front();
    std::string unknown;
    for (const Sketch::File& each : sketch.files)
      for (const Word& word : read_words(sketch, each).words)
        if (!word.is_known && word.kinds.empty()) unknown += word.text + ' ';
    INFO(file);
    CHECK(unknown.empty());
  }
}

TEST_CASE("language: no prefix or mutation of a shipped file upsets any request") {
  Workspace shipped(data_directory() / "scenarios");
  std::mt19937 random(23);
  int answers = 0, asked = 0;
  const Folder folder;
  lsp::Server server(
      folder.path(),
      [&](const std::string& message) {
        answers += message.find(R"("id":7)") != std::string::npos;
        // Those are the codes for a fault in the server, or in how it was asked.
        CHECK_THAT(message, !Says("\"code\":-326") && !Says("window/logMessage"));
      },
      nullptr);
  for (const std::filesystem::path& file : shipped.files()) {
    std::string text = (*shipped.document(file))->text();
    std::erase_if(text, [](char byte) { return (byte & 0x80) != 0; });
    std::size_t cursor = 0;
    for (int edits = 0; edits < 4; ++edits) {
      constexpr std::string_view signs = "<>/\"'={}().,:&# \n\r_1";
      cursor = random() % text.size();
      text.replace(cursor, random() % 4, 1, signs[random() % signs.size()]);
    }
    if (random() % 2 == 0) text.resize(cursor);
    const auto [line, character] = SourceDocument::from_text(text).position_of(cursor);
    const std::string place = fmt::format(R"({{"line":{},"character":{}}})", line, character);
    const std::string parameters = fmt::format(
        R"({{"textDocument":{{"uri":"file://{0}/a.xml","text":{1}}},"position":{2},"newName":"z",
            "range":{{"start":{2},"end":{2}}},"file":"a.xml","files":["a.xml"],
            "element":{{"file":"a.xml","path":[{3}]}},"value":"{{self.","cursor":6}})",
        folder.path().string(), as_json_string(text), place, random() % 20);
    INFO(text);
    server.receive(fmt::format(R"({{"method":"textDocument/didOpen","params":{}}})", parameters));
    for (const std::string_view method : split_words(
             "textDocument/completion textDocument/hover textDocument/definition "
             "textDocument/references textDocument/prepareRename textDocument/rename "
             "textDocument/documentSymbol textDocument/codeAction gridstep/model gridstep/check "
             "gridstep/files gridstep/try")) {
      server.receive(fmt::format(R"({{"id":7,"method":"{}","params":{}}})", method, parameters));
      ++asked;
    }
  }
  CHECK(answers == asked);
}
