// Reading gettext's files, and rules in their words.
#include <algorithm>
#include <memory>
#include <string>

#include "gridstep/io/campaign.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/playthrough.hpp"
#include "io/locale/language.hpp"
#include "io/locale/phrases.hpp"
#include "io/locale/po_syntax.hpp"
#include "io/locale/retelling.hpp"
#include "io/locale/strings.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

const std::string russian_header = R"po(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
)po";
const std::string spanish_header = R"(msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;\n"
)";

std::string po_entry(std::string_view context, std::string_view text, std::string_view words) {
  return '\n' + po_field("msgctxt", context) + po_field("msgid", text) + po_field("msgstr", words);
}

std::string po_words(const PoFile& po, const std::string& text) {
  const auto found = po.messages.find({"", text});
  return found == po.messages.end() ? "(none)" : found->second.common_form();
}

constexpr std::string_view quiver_battle = R"(<scenario format="1" name="The ford">
  <terrain id="tall_grass" glyph="."/><map>......</map>
  <var id="arrows" value="2"/><var id="secret" value="7"/>
  <state id="charged" name="Charge"/>
  <ability id="rush" name="Charge" range="1-9" description="{arrows} arrows, {self.hp} hp">
    <let name="left" value="arrows - 1"/>
    <set var="arrows" value="left"/>
    <damage amount="1d3"/>
    <say>I have
         {left} left.</say>
  </ability>
  <unit-type id="archer" abilities="rush"><stats hp="20" move="2" grit="1"/></unit-type>
  <unit id="ada" name="Ada" type="archer" team="player" at="0,0"/>
  <unit id="orc" type="archer" team="enemy" at="5,0" ai="idle"/>
</scenario>)";

/// That battle, in a folder with translations.
struct QuiverGame {
  Folder folder;
  std::filesystem::path file = folder.write("ford.xml", quiver_battle);

  std::shared_ptr<const Catalog> catalog(const std::string& language) const {
    return std::make_shared<const Catalog>(language, file);
  }
  std::shared_ptr<const Rules> in(const std::string& language) const {
    Registry registry = standard_registry();
    registry.translation = catalog(language);
    return *load_scenario(file, registry);
  }
};

/// A translation of all of a game, in which each text stands in brackets.
std::shared_ptr<const Catalog> bracketed(const std::filesystem::path& game, const Folder& folder) {
  const Result<std::vector<PlayerText>> texts = gather_texts(game);
  std::string po;
  for (const PlayerText& text : *texts)
    po += po_entry(text.full_context(), text.text, '[' + text.text + ']');
  folder.write("locale/xx.po", po);
  return std::make_shared<const Catalog>("xx", folder.path() / "game.xml");
}

}  // namespace

TEST_CASE("translation: files as translators' tools save them") {
  std::string text = "#, fuzzy\n" + spanish_header + R"(
# A note
#: a.xml:3
msgid ""
"Two "
"lines"
msgstr "Dos\n"
  "l\303\xadneas \"y\" \\"

#, python-brace-format, fuzzy
#| msgid "Old"
msgid "Unsure"
msgstr "Dudoso"

msgid "Blank"
msgstr " "

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Ido"

msgid "{a} hits {b}"
msgstr "A { B } le pega {a}")";
  if (GENERATE(false, true)) {
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 2)
      text.insert(at, "\r");
    text = "\uFEFF" + text;
  }
  const PoFile po = parse_po(text, "es.po");
  CHECK(to_string(po.warnings).empty());
  CHECK(po.messages.size() == 2);
  CHECK(po_words(po, "Two lines") == "Dos\nlíneas \"y\" \\");
  CHECK(po_words(po, "{a} hits {b}") == "A { B } le pega {a}");
}

TEST_CASE("translation: a bad entry is told by its line, and the others serve") {
  using Case = std::tuple<std::string, int, std::string>;
  const std::string plural = "msgid \"x\"\nmsgid_plural \"{count} {x}\"\n";
  const auto [entry, line, fault] = GENERATE_COPY(
      Case{"msgid \"x\"\nmsgstr \"y", 4, "a quote is not closed"},
      Case{"msgid \"x\"\nmsgstr \"a \"b\" c\"", 4, "follows the closing quote"},
      Case{"msgid \"x\"\nmsgstr “y”", 4, "straight double quotes"},
      Case{"msgid \"x\"\nmsgstr \"\\q\"", 4, "begins no escape"},
      Case{"msgid \"x\"\nmsgstr \"\\0\"", 4, "control character"},
      Case{"msgid \"x\"\nmsgstr \"ni\xF1o\"", 4, "not in UTF-8"},
      Case{"msgid \"x\"", 3, "no msgstr"},
      Case{"msgid \"x\"\nmsgtsr \"y\"", 4, "msgstr should come here"},
      Case{"msgid \"{hp}\"\nmsgstr \"{pv}\"", 4, "{pv} in place of {hp}"},
      Case{"msgid \"{hp}\"\nmsgstr \"{{hp}\"", 4, "leaves out {hp}"},
      Case{"msgid \"x\"\nmsgstr \"{secret}\"", 4, "{secret}, which the original has not"},
      Case{plural + "msgstr[0] \"{count} {x}\"", 5, "asks for 2 forms"},
      Case{plural + "msgstr[0] \"{x}\"\nmsgstr[1] \"\"", 5, "msgstr[1] is empty"},
      Case{plural + "msgstr[0] \"{x}\"\nmsgstr[1] \"{x}\"", 5, "msgstr[1], it leaves out {count}"},
      Case{plural + "msgstr[0] \"{count}\"\nmsgstr[1] \"{count} {x}\"", 5, "leaves out {x}"});
  const PoFile po = parse_po(spanish_header + entry + "\nmsgid \"Yes\"\nmsgstr \"Sí\"\n", "es.po");
  REQUIRE(po.warnings.size() == 1);
  CHECK_THAT(po.warnings[0].message, Says(fault));
  CHECK(po.warnings[0].line == line);
  CHECK(po.warnings[0].warning);
  CHECK(po.messages.size() == 1);
  CHECK(po_words(po, "Yes") == "Sí");
}

TEST_CASE("translation: another charset is refused by name") {
  const PoFile po = parse_po(
      "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n\n"
      "msgid \"Yes\"\nmsgstr \"S\xED\"\n",
      "es.po");
  CHECK(po.messages.empty());
  REQUIRE(po.warnings.size() == 1);
  CHECK_THAT(to_string(po.warnings), Says("es.po:3: warning: its charset is ISO-8859-1"));
}

TEST_CASE("translation: a file cut short anywhere gives no wrong text") {
  const std::string whole = russian_header + "\nmsgid \"Yes\"\nmsgstr \"Да\"\n";
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::string words = po_words(parse_po(whole.substr(0, size), "ru.po"), "Yes");
    CHECK(words == (size + 1 < whole.size() ? "(none)" : "Да"));
  }
}

TEST_CASE("translation: plural rules") {
  const auto forms = [](std::string_view header) {
    const Result<PluralRule> rule = PluralRule::parse(header);
    if (!rule) return rule.diagnostics().front().message;
    std::string digits;
    for (const int count : {0, 1, 2, 5, 11, 21, 102, -1})
      digits += std::to_string(rule->form_for(count));
    return digits;
  };
  CHECK(forms("nplurals=1; plural=0;") == "00000000");
  CHECK(forms("nplurals=2; plural=(n > 1)") == "00111110");
  CHECK(forms("nplurals=2; plural=!(n - 3 * 2 + 5);") == "01000001");
  CHECK(forms("nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
              "n%100>=11 ? 4 : 5;") == "01234451");
  CHECK(forms("nplurals=2; plural=n;") == "it gives form 2 for 2, but nplurals is 2");
  CHECK(forms("nplurals=2; plural=(n != 1;") == "it ends too soon");
  CHECK(forms("nplurals=2; plural=" + std::string(900, '(')) == "it is nested too deeply");
}

TEST_CASE("translation: languages and their codes") {
  CHECK(language_code("PT-br") == "pt_BR");
  CHECK(language_code("zh_hans") == "zh_Hans");
  CHECK(language_code("spanish").empty());
  CHECK(language_code("../es").empty());
  const std::vector<std::string> offered{"en", "es", "pt_BR", "zh_Hans", "zh_Hant"};
  const auto best = [&](const std::vector<std::string>& wanted) {
    return best_language(wanted, offered);
  };
  CHECK(best({"ja_JP", "es_MX", "en"}) == "es");
  CHECK(best({"pt_PT"}) == "pt_BR");
  CHECK(best({"zh_TW"}) == "zh_Hant");
  CHECK(best({"ja"}).empty());
  CHECK(own_name("es_MX") == "Español (MX)");
}

TEST_CASE("translation: a game's entries lie over the shipped ones, one at a time") {
  const QuiverGame game;
  game.folder.write("locale/es.po", po_entry("interface: action.undo", "Undo", "Atrás") +
                                        po_entry("interface: action.redo", "Redo", "Otra vez") +
                                        po_entry("interface: action.menu", "Menu", ""));
  game.folder.write("locale/es-mx.PO", po_entry("interface: action.undo", "Undo", "Regresar"));
  const auto catalog = game.catalog("es_MX");
  CHECK(word_phrase("action.undo", {"Undo"}, {}, catalog.get()) == "Regresar");
  CHECK(word_phrase("action.redo", {"Redo"}, {}, catalog.get()) == "Otra vez");
  CHECK(word_phrase("action.menu", {"Menu"}, {}, catalog.get()) == "Menú");
  // A theme's own wording is not replaced by the translation of the one that it replaces.
  CHECK(word_phrase("action.menu", {"Orders"}, {}, catalog.get()) == "Orders");
  CHECK(word_phrase("x", {"{count} turns", "a turn"}, 1, nullptr) == "a turn");
  CHECK(word_phrase("x", {"{count} turns", "a turn"}, 0, nullptr) == "{count} turns");
}

TEST_CASE("translation: names, with those that go by an id") {
  const QuiverGame game;
  game.folder.write("locale/es.po",
                    po_entry("scenario: name", "The ford", "El vado") +
                        po_entry("ability rush: name", "Charge", "Embestir") +
                        po_entry("state charged: name", "Charge", "Carga") +
                        po_entry("terrain tall_grass: name", "Tall grass", "Hierba") +
                        po_entry("stat grit: name", "Grit", "Temple") +
                        po_entry("unit-type archer: name", "Archer", "Arquera"));
  const Game played(game.in("es"));
  const Rules& rules = played.rules();
  CHECK(rules.looks.name == "El vado");
  CHECK(rules.abilities[rules.find<AbilityId>("rush")].looks.name == "Embestir");
  CHECK(rules.states[rules.find<StateId>("charged")].looks.name == "Carga");
  CHECK(rules.terrains[rules.find<TerrainId>("tall_grass")].looks.name == "Hierba");
  CHECK(rules.stats[rules.find<StatId>("grit")].looks.name == "Temple");
  CHECK(played.query().fill_in("{ada}, {orc}, {orc.team}") == "Ada, Arquera, Enemigo");
  CHECK(rules.sources[0].text == rules.untranslated->sources[0].text);
}

TEST_CASE("translation: an author's text agrees with its number, wherever that is put") {
  const QuiverGame game;
  game.folder.write("locale/ru.po", russian_header + R"(
msgctxt "ability rush: description"
msgid "{arrows} arrows, {self.hp} hp"
msgid_plural "{arrows} arrows, {self.hp} hp"
msgstr[0] "{self.hp} ОЗ, {arrows} стрела"
msgstr[1] "{self.hp} ОЗ, {arrows} стрелы"
msgstr[2] "{self.hp} ОЗ, {arrows} стрел"

msgctxt "ability rush > say"
msgid "I have {left} left."
msgid_plural "I have {left} left."
msgstr[0] "Осталась {left}."
msgstr[1] "Остались {left}."
msgstr[2] "Осталось  {left}."
)");
  Game played(game.in("ru"));
  std::vector<std::string> said;
  played.subscribe<events::Said>([&](const events::Said& line) { said.push_back(line.text); });
  played.finish();
  const auto described = [&] {
    const Rules& rules = played.rules();
    return played.query().fill_in(rules.abilities[rules.find<AbilityId>("rush")].looks.description);
  };
  CHECK_THAT(described(), Says("2 стрелы"));
  REQUIRE(run_script(played, "use ada rush orc\nend"));
  CHECK_THAT(described(), Says("1 стрела"));
  REQUIRE(run_script(played, "use ada rush orc"));
  CHECK(said == std::vector<std::string>{"Осталась 1.", "Осталось  0."});
}

TEST_CASE("translation: a forged plural cannot show a secret") {
  const QuiverGame game;
  game.folder.write("locale/es.po", spanish_header + R"(
msgctxt "ability rush: description"
msgid "{arrows} arrows, {self.hp} hp"
msgid_plural "{secret}"
msgstr[0] "{secret}"
msgstr[1] "{secret}"
)");
  const auto rules = game.in("es");
  CHECK(rules->abilities[rules->find<AbilityId>("rush")].looks.description ==
        "{arrows} arrows, {self.hp} hp");
}

TEST_CASE("translation: contexts outlast edits, and tell repeats apart") {
  const auto contexts = [](const std::string& lines) {
    const Folder folder;
    std::string text(quiver_battle);
    text.insert(text.rfind("</"), "<on event='battle-start'>" + lines + "</on>");
    const Result<std::vector<PlayerText>> texts = gather_texts(folder.write("a.xml", text));
    std::string found;
    for (const PlayerText& each : *texts)
      if (each.text == "Go on.") found += each.full_context() + ';';
    return found;
  };
  const std::string ada = "<say who='ada'>Go on.</say>", orc = "<say who='orc'>Go on.</say>";
  const std::string wanted =
      "on battle-start > say ada;on battle-start > say orc;on battle-start > say ada #2;";
  CHECK(contexts(ada + orc + ada) == wanted);
  CHECK(contexts("<say who='ada'>New.</say><if test='arrows'>" + ada + "</if>" + orc +
                 "<say who='ADA'>\n  Go\n  on.\n</say>") == wanted);
}

TEST_CASE("translation: no shipped battle changes its course, its save or its history") {
  for (const std::filesystem::path& file : files_under(data_directory() / "scenarios" / "games")) {
    if (!is_xml_name(file) || root_name(file) != "scenario") continue;
    INFO(file.string());
    const Folder folder;
    const auto catalog = bracketed(file, folder);
    Game plain(*load_scenario(file));
    plain.seek(0);
    for (int turn = 0; turn < 3; ++turn) static_cast<void>(plain.follow(Command::end(), true));
    if (plain.position() > 1) plain.seek(plain.position() - 1);

    const Result<Game> told = retold(plain, catalog);
    REQUIRE(told);
    CHECK(told->rules().looks.name.starts_with('['));
    CHECK(save_text(*told) == save_text(plain));
    const Result<Game> back = retold(*told, nullptr);
    CHECK(back->rules().looks.name == plain.rules().looks.name);
    CHECK(save_text(*back) == save_text(plain));
  }
}

TEST_CASE("translation: a campaign's progress holds its author's words") {
  const Folder folder;
  const auto battle = [](std::string_view more) {
    return R"(<scenario format="1"><terrain id="grass" glyph="."/><map>....</map>
      <unit-type id="man" name="Soldier"><stats hp="5"/></unit-type>
      <unit id="orc" type="man" team="enemy" at="3,0" ai="idle"/>)" +
           std::string(more) + "</scenario>";
  };
  folder.write("one.xml", battle(R"(<unit id="ada" name="Red" type="man" team="player" at="0,0"/>
      <on event="battle-start"><at x="1" y="0"><spawn type="man" team="player"/></at></on><win if="round > 1"/>)"));
  folder.write("two.xml", battle(R"(<deploy><cell at="0,0"/><cell at="1,0"/></deploy>)"));
  const auto file = folder.write("game.xml", R"(<campaign format="1"><carry units="all"/>
      <battle id="one" file="one.xml">First.</battle><battle id="two" file="two.xml"/>
      <ending id="home">Done.<scene><show name="Radio"/><say name="Radio">Over.</say></scene></ending></campaign>)");
  const auto after_one = [&](std::shared_ptr<const Catalog> catalog) {
    Registry registry = standard_registry();
    registry.translation = std::move(catalog);
    const LoadedCampaign campaign = load_campaign(file, registry);
    INFO(to_string(campaign.diagnostics()));
    REQUIRE(campaign);
    const Journey journey = begin_journey(*campaign);
    Game game(*open_battle(journey));
    game.finish();
    REQUIRE(game.play(Command::end()));
    return journey_after(journey, game.battle())->value();
  };
  const Journey told = after_one(bracketed(file, folder));
  CHECK(told.progress == after_one(nullptr).progress);
  CHECK(told.campaign->name == "[game]");
  CHECK(told.campaign->stages[0].story == "[First.]");
  CHECK(told.campaign->stages[2].name == "[Home]");
  const auto& directions = told.campaign->stages[2].scenes.at(0).directions;
  CHECK(directions.at(0).name + directions.at(1).name + directions.at(1).text ==
        "[Radio][Radio][Over.]");
  const Result<Battle> second = open_battle(told);
  std::vector<std::string> names;
  for (const Placement& unit : second->rules().placements) names.push_back(unit.looks.name);
  CHECK(names == std::vector<std::string>{"", "[Red]", "[Soldier]"});
}

TEST_CASE("translation: progress with no id is its campaign's in any language") {
  const QuiverGame game;
  const auto file = game.folder.write("tale.xml", R"(<campaign format="1" name="The tale">
      <battle id="one" file="ford.xml"/><ending id="home"/></campaign>)");
  game.folder.write("locale/es.po", po_entry("campaign: name", "The tale", "El cuento"));
  Registry spanish = standard_registry();
  spanish.translation = std::make_shared<const Catalog>("es", file);
  const LoadedCampaign campaign = load_campaign(file, spanish);
  REQUIRE(campaign);
  CHECK((*campaign)->name == "El cuento");
  const auto save = game.folder.path() / "progress.xml";
  REQUIRE(save_progress(begin_journey(*campaign), nullptr, save));
  CHECK(to_string(open_playthrough(save, standard_registry()).diagnostics()).empty());
  CHECK(to_string(open_playthrough(save, spanish).diagnostics()).empty());
}

TEST_CASE("translation: a game in its own language takes no broader one's words") {
  const Folder folder;
  const auto file = folder.write("ford.xml", R"(<scenario format="1" language="pt_BR"/>)");
  folder.write("locale/pt.po", po_entry("scenario: name", "O trem", "O comboio"));
  CHECK(Catalog("pt_BR", file).find({"scenario: name", "O trem"}) == nullptr);
  CHECK(Catalog("pt_PT", file).find({"scenario: name", "O trem"}) != nullptr);
}

TEST_CASE("translation: the shipped ones are whole") {
  const QuiverGame game;
  std::vector<PlayerText> texts = *gather_texts(game.file);
  std::erase_if(texts,
                [](const PlayerText& text) { return !text.context.starts_with("interface"); });
  REQUIRE(texts.size() > 500);
  const auto languages = translations_in(shipped_locale_folder());
  CHECK((languages.contains("es") && languages.contains("ja")));
  for (const auto& [language, file] : languages) {
    const Catalog catalog(language, {});
    CHECK(to_string(catalog.warnings()).empty());
    std::string lacking;
    for (const PlayerText& text : texts)
      if (catalog.find(text) == nullptr) lacking += text.context + '\n';
    INFO(file.string() << " lacks:\n" << lacking);
    CHECK(lacking.empty());
  }
}
