// Choosing a language, and changing it in the middle of a game.
#include "io/locale/catalog.hpp"
#include "io/locale/language.hpp"
#include "io/locale/po_file.hpp"
#include "support/catch.hpp"
#include "view/shell/screens.hpp"
#include "view/shell_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

constexpr std::string_view duel_in_english = R"(<scenario format="1" name="The duel">
  <terrain id="grass" glyph="."/><map>......</map>
  <ability id="jab" range="1-9"><damage amount="1d3"/></ability>
  <unit-type id="man" abilities="jab"><stats hp="50" move="2"/></unit-type>
  <unit id="ada" name="Red" type="man" team="player" at="0,0"/>
  <unit id="orc" type="man" team="enemy" at="5,0" ai="idle"/>
  <on event="battle-start"><say who="ada">Stand back.</say></on>
</scenario>)";

constexpr std::string_view duel_in_spanish = R"(
msgctxt "scenario: name"
msgid "The duel"
msgstr "El duelo"

msgctxt "unit ada: name"
msgid "Red"
msgstr "Roja"

msgctxt "ability jab: name"
msgid "Jab"
msgstr "Estocada"

msgctxt "on battle-start > say ada"
msgid "Stand back."
msgstr "Apártate."
)";

struct DuelWindow : ShellDriver {
  explicit DuelWindow(const Folder& home, std::vector<std::string> system = {})
      : ShellDriver(home.path()) {
    content.write("campaign/duel.xml", duel_in_english);
    content.write("campaign/locale/es.po", duel_in_spanish);
    shell.languages.preferred = std::move(system);
  }
  void begin() {
    shell.open_file(file("duel.xml"));
    settle();
  }
  void choose_language(const std::string& name) {
    app().push(make_settings_screen(app()));
    wait(0);
    click(ui().say("settings.language"));
    click(name);
    key(SDLK_ESCAPE);
    settle();
  }
};

}  // namespace

TEST_CASE("translated: a game starts in the system's language only if it has it") {
  const Folder home;
  DuelWindow window(home, {"ja_JP", "es_MX"});
  CHECK(window.shows("Settings"));
  window.begin();
  CHECK(window.shows("Apártate."));
  window.app().pop_to(1);
  window.wait(0);
  CHECK(window.shows("Settings"));
}

TEST_CASE("translated: a change in mid-battle keeps the battle and its history") {
  const Folder home;
  DuelWindow window(home);
  window.begin();
  REQUIRE(window.shows("Stand back."));
  window.choose_language("Español");
  CHECK(window.shows("Apártate."));
  window.key(SDLK_RETURN);
  window.settle();
  const std::uint64_t opening = window.hash();
  window.give({"use ada jab orc"});
  const std::uint64_t struck = window.hash();
  CHECK(window.shows("Roja usa Estocada"));

  window.choose_language("日本語");
  CHECK(window.shows("RedはJabを使った"));
  window.choose_language("English");
  CHECK(window.shows("Red uses Jab"));
  CHECK(window.hash() == struck);
  REQUIRE(window.playback().undo());
  window.settle();
  CHECK(window.hash() == opening);
}

TEST_CASE("translated: the choice is kept, and a save opens in another language") {
  const Folder home;
  DuelWindow window(home);
  window.begin();
  window.key(SDLK_RETURN);
  window.give({"use ada jab orc"});
  const std::uint64_t struck = window.hash();
  window.app().pop_to(1);
  window.choose_language("Español");
  CHECK(window.shell.folder.read_settings()->language == "es");
  window.click("Continuar");
  window.settle();
  CHECK(window.hash() == struck);
  CHECK(window.shows("Roja usa Estocada"));
  CHECK(window.playback().undo());
}

TEST_CASE("translated: live reload follows a .po file, and plays on past a bad entry") {
  const Folder home;
  DuelWindow window(home, {"es"});
  window.begin();
  window.key(SDLK_RETURN);
  window.give({"use ada jab orc"});
  window.edit("locale/es.po", "Roja", "Pelirroja");
  window.settle();
  CHECK(window.shows("Pelirroja usa Estocada"));
  window.edit("locale/es.po", "Estocada", "{secret}");
  window.settle();
  CHECK(window.shows("Pelirroja usa Jab"));
  CHECK(window.shows("es.po:12"));
}

TEST_CASE("translated: an export offers its own languages, and its title follows") {
  const Folder home;
  DuelWindow window(home, {"ja"});
  window.app().exported = true;
  window.shell.only_game = window.file("duel.xml");
  window.app().wear_skin_of(window.shell.only_game);
  window.app().replace(make_game_title(window.shell, described_in_place(window.shell.only_game)));
  window.wait(0);
  CHECK(window.shows("The duel"));
  CHECK(window.app().languages ==
        std::map<std::string, std::string>{{"en", "English"}, {"es", "Español"}});
  window.choose_language("Español");
  CHECK(window.shows("El duelo"));
  CHECK(window.shows("Jugar"));
}

TEST_CASE("translated: a game written in Spanish has a Spanish interface") {
  const Folder home;
  DuelWindow window(home, {"de"});
  window.edit("duel.xml", "name=", "language='es' name=");
  window.begin();
  CHECK(window.app().translation()->language() == "es");
  CHECK(window.ui().say("time.turns", {{"count", 1}}) == "1 turno");
}

TEST_CASE("translated: a campaign's story follows") {
  const Folder home;
  DuelWindow window(home, {"es"});
  window.content.write("campaign/locale/es.po",
                       "msgctxt \"battle ford\"\nmsgid \"A wolf holds the crossing.\"\n"
                       "msgstr \"Un lobo guarda el vado.\"\n");
  window.shell.open_file(window.file("campaign.xml"));
  window.settle();
  CHECK(window.shows("Un lobo guarda el vado."));
  CHECK(window.shows("A la batalla"));
  window.app().settings.language = "en";
  window.wait(0);
  window.settle();
  CHECK(window.shows("A wolf holds the crossing."));
}

TEST_CASE("translated: the shipped fonts have all that the shipped translations use") {
  Driver window;
  for (const auto& [language, file] : translations_in(shipped_locale_folder()))
    for (const auto& [key, message] : read_po(file).messages)
      for (const std::string& form : message.forms)
        CHECK(window.ui().fonts().missing(form).empty());
}
