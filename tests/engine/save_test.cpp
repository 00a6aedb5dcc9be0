#include "gridstep/io/save.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "gridstep/testing.hpp"
#include "platform/files.hpp"
#include "support/battles.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

/// In round 1, with casts of every kind in progress.
testing::TestGame mid_battle() {
  auto game = testing::load("tests/fuzz/playground.xml");
  game.play(*read_file("tests/fuzz/scripts/casts.txt"));
  return game;
}

/// Changes the first `from` in or after the last `part`, and puts the checksum right.
std::string edited(std::string text, std::string_view from, std::string_view to,
                   std::string_view part = "<state ") {
  const std::size_t at = text.find(from, text.rfind(part));
  REQUIRE(at != std::string::npos);
  return with_checksum(text.replace(at, from.size(), to));
}

std::string messages(const Result<Game>& game) { return to_string(game.diagnostics()); }

void check_refused(const std::string& text, std::string_view cause) {
  const Result<Game> game = parse_save(text);
  INFO(messages(game) << "\nshould hold: " << cause);
  CHECK_FALSE(game);
  CHECK(messages(game).find(cause) != std::string::npos);
}

/// Saves in another process, which can write only half of it. Gives its status from `waitpid`.
int save_in_too_little_room(const Game& game, const std::filesystem::path& file, bool is_killed) {
  const rlim_t room = save_text(game).size() / 2;
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limit{room, room};
    std::signal(SIGXFSZ, is_killed ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    _exit(to_string(save_game(game, file).diagnostics()).find("cannot write") == std::string::npos);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

}  // namespace

TEST_CASE("a save holds casts in progress, dice, and what can be undone and redone") {
  auto game = mid_battle();
  game.play("end\nmove pet 2,1\nundo\nundo");
  Result<Game> loaded = parse_save(save_text(*game));
  REQUIRE(messages(loaded).empty());
  CHECK(loaded->battle().hash() == game.hash());
  for (const char* script :
       {"redo\nredo", "end\nend\nend\nend", "undo\nundo\nundo\nundo\nundo\nundo\nundo"}) {
    game.play(script);
    REQUIRE(run_script(*loaded, script));
    CHECK(loaded->battle().hash() == game.hash());
  }
  CHECK(save_text(*loaded) == save_text(*game));
}

TEST_CASE("a save opens once its files are gone, and keeps text as text") {
  std::string text, hostile = "a<b & \"c\" ]]> {0} é\t";
  {
    const Folder folder;
    folder.write(hostile + "/book.xml", *read_file("tests/cases/kit.xml"));
    text = save_text(*testing::load(folder.write(hostile + "/s.xml", R"(
      <scenario format="1" name="]]&gt; &amp;amp; &lt;/text> checksum=&quot;1&quot;"><include file="book.xml"/>
      <!-- <state after="0"/> --><map><![CDATA[..]]></map><var id="Größe" value="3"/><var id="field" value="4"/>
      <unit id="勇者" type="soldier" team="player" at="0,0"/></scenario>)")));
  }
  const Result<Game> loaded = parse_save(text);
  REQUIRE(messages(loaded).empty());
  CHECK(loaded->rules().looks.name == "]]> &amp; </text> checksum=\"1\"");
  CHECK(loaded->rules().sources[1].path.ends_with(hostile + "/book.xml"));
  CHECK(expect(loaded->query(), "勇者.hp == 20 and Größe == 3 and field == 4"));
}

TEST_CASE("a save keeps an opening that is not the scenario's") {
  const auto rules = *load_scenario("tests/fuzz/playground.xml");
  State wounded = Battle(rules).state();
  wounded.stats[stats::hp.index] = 3;
  Game game(Battle(rules, wounded));
  play_at_random(game, 10, 1);
  const Result<Game> loaded = parse_save(save_text(game));
  REQUIRE(messages(loaded).empty());
  CHECK(loaded->opening().hash() == game.opening().hash());
}

TEST_CASE("a command that is still running is saved as it will end") {
  auto game = mid_battle();
  REQUIRE(game->submit(game.command("move cy 5,0")));
  game->advance(1);
  REQUIRE_FALSE(game->idle());
  const Result<Game> loaded = parse_save(save_text(*game));
  game->finish();
  CHECK(messages(loaded).empty());
  CHECK(save_text(*loaded) == save_text(*game));
}

TEST_CASE("a save may gain a byte order mark and Windows line ends") {
  const auto game = mid_battle();
  std::string text = "\uFEFF";
  for (const char byte : save_text(*game)) text += byte == '\n' ? " \r\n" : std::string(1, byte);
  CHECK(parse_save(text)->battle().hash() == game.hash());
}

TEST_CASE("a truncated, edited or newer save is refused with the cause") {
  const std::string text = save_text(*mid_battle());
  for (std::size_t size = 0; size + 1 < text.size(); size += 397)
    check_refused(text.substr(0, size), "truncated");
  check_refused(std::string(text).replace(text.rfind("value=\"24\""), 10, "value=\"23\""),
                "edited");
  check_refused(edited(text, "format=\"2\"", "format=\"3\"", "<save "), "format 3 is newer");
  check_refused(*read_file("tests/fuzz/playground.xml"), "this is a <scenario>");
  check_refused(edited(text, "&lt;push ", "&lt;shove ", "<text>"), "cannot load the rules");
}

TEST_CASE("an impossible state is refused even with its checksum put right") {
  const std::string text = save_text(*mid_battle());
  const std::string_view edits[][3] = {
      {R"(round="1")", R"(round="0")", "no round 0"},
      {R"(phase="2")", R"(phase="3")", "no team's phase"},
      {R"(round="1")", R"(round="1" luck="2")", "unknown field 'luck'"},
      {R"(round="1")", R"(round="99999999999")", "a whole number from"},
      {R"(type="mage")", R"(type="dragon")", "not 'dragon'"},
      {R"(type="mage")", "", "lacks a type"},
      {R"(cell="0,0")", R"(cell="6,0")", "off the map"},
      {R"(cell="0,0")", R"(cell="4,0")", "shares its cell"},
      {R"(cell="0,0")", R"(cell="3,1")", "inside terrain"},
      {R"(stat="hp" value="24")", R"(stat="hp" value="-1")", "alive with no hp"},
      {R"(stat="hp" value="24")", R"(stat="hp" value="25")", "max_hp"},
      {R"(casts="1")", R"(casts="2")", "miscounts its casts"},
      {R"(stacks="1")", R"(stacks="2")", "too many stacks"},
      {R"(source="ada")", R"(source="#40")", "not there"},
      {R"(state="chanting")", R"(holder="70000" state="chanting")", "but is not there"},
      {R"(holders="2")", R"(holders="1")", "miscounts what holds it"},
      {R"(children="1")", "", "miscounts its children"},
      {R"(waits="turns")", R"(waits="time")", "waits for nothing"},
      {R"(waits="command")", R"(waits="quiet")", "does not wait for a command"},
      {R"(kind="await-command")", R"(kind="judge")", "the rest of a round"},
      {R"(kind="await-command")", R"(kind="bribe")", "not 'bribe'"},
      {R"(kind="dash" node="ability:creep/1")", R"(kind="dash" node="ability:creep/0")",
       "'dash' step"},
      {R"(kind="cast" node="ability:relay")", R"(kind="cast" node="ability:doom")", "'cast' step"},
      {R"(last="ability:creep/1")", R"(last="ability:doom/0")", "'sequence' step"},
      {R"(<scope self="ada")", "<scope", "step that does not fit"},
      {R"(<scope self="ada")", R"(<scope spell="ability:doom/0" self="ada")",
       "step that does not fit"},
      {R"(kind="wake")", R"(kind="root")", "do not fit its kind"},
      {R"(<due round="2")", R"(<due round="9")", "out of order"},
      {"<lanes>", R"(<ready><item value="#1"/></ready><lanes>)", "still running"},
      {R"(<item id="#1")", R"(<item id="#2000000000")", "from #0 to"},
  };
  for (const auto& [from, to, cause] : edits) {
    INFO(from << " to " << to);
    check_refused(edited(text, from, to), cause);
  }
  std::string opening = text;
  opening.replace(opening.find("cell=\"0,0\""), 10, "cell=\"9,9\"");
  check_refused(with_checksum(opening), "off the map");
}

TEST_CASE("a save whose commands diverge still opens, and says how far back undo reaches") {
  auto game = mid_battle();
  const Folder folder;
  // As if a rule had been mended since: the first command now spawns a tougher imp.
  const std::string text =
      edited(save_text(*game), "hp=&quot;2&quot;", "hp=&quot;5&quot;", "<text>");
  Result<Game> loaded = parse_save(text);
  REQUIRE(loaded);
  CHECK(loaded->battle().hash() == game.hash());
  CHECK(messages(loaded).find("undo reaches back 2 of 7 commands") != std::string::npos);
  game.play("undo\nundo");
  CHECK(run_script(*loaded, "undo\nundo\nreject undo"));
  CHECK(loaded->battle().hash() == game.hash());
  CHECK(messages(parse_save(save_text(*loaded))).empty());

  const std::string told = messages(replay_save(folder.write("s.xml", text)));
  INFO(told);
  CHECK(told.find("command 1, 'use ada call 1,1', gives the hash") != std::string::npos);
  CHECK(told.find("units.5.hp is 5, not 2") != std::string::npos);
}

TEST_CASE("a possible state that no command led to opens with no history") {
  const Result<Game> loaded =
      parse_save(edited(save_text(*mid_battle()), "value=\"24\"", "value=\"7\""));
  REQUIRE(loaded);
  CHECK(expect(loaded->query(), "ada.hp == 7"));
  CHECK(messages(loaded).find("undo reaches back 0 of 7") != std::string::npos);
}

TEST_CASE("what could be redone is dropped from the first command that differs") {
  auto game = mid_battle();
  game.play("undo\nundo");
  const Result<Game> loaded = parse_save(edited(save_text(*game), "rain 1,1", "rain 1,2"));
  CHECK(loaded->records().size() == 6);
  CHECK(loaded->position() == 5);
  CHECK(messages(loaded).find("1 command that could be redone") != std::string::npos);
}

TEST_CASE("being killed in mid-save, or running out of room, leaves the last good save") {
  const Folder folder;
  const auto file = folder.path() / "save.xml";
  auto game = mid_battle();
  REQUIRE(save_game(*game, file));
  const std::uint64_t saved = game.hash();
  game.play("end");

  CHECK(save_in_too_little_room(*game, file, false) == 0);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
  const int status = save_in_too_little_room(*game, file, true);
  CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  CHECK(load_game(file)->battle().hash() == saved);
}

TEST_CASE("a save of format 1 still opens, replays and plays on") {
  const std::filesystem::path fixture = "tests/fixtures/format-1.save";
  CHECK(is_save(fixture));
  CHECK(messages(replay_save(fixture)).empty());
  Result<Game> game = load_game(fixture);
  REQUIRE(messages(game).empty());
  CHECK(run_script(*game, "expect ada.busy and pet.x == 2\nredo\nexpect cy.hp == 21"));
}
