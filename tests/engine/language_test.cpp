// The language service's answers about a place in a text. A `|` in a file marks the cursor.
#include <algorithm>
#include <map>
#include <set>

#include "gridstep/io/campaign.hpp"
#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/phrase_reader.hpp"
#include "tools/language/problems.hpp"
#include "tools/language/rename.hpp"
#include "tools/language/trying.hpp"

using namespace gridstep;

namespace {

std::string authored_battle(const std::string& extra) {
  return R"(<scenario format="1">
<terrain id="grass" glyph="."/><var id="gold"/><state id="wet"/>
<ability id="strike" description="Hits *hard*."><damage amount="self.attack"/></ability>
<unit-type id="knight" abilities="strike"><stats hp="9" move="2" attack="1"/></unit-type>
<unit id="ada" type="knight" team="player" at="0,0"/><unit id="orc" type="knight" team="enemy" at="1,0"/>
<map>....</map>
)" + extra +
         "\n</scenario>\n";
}

/// An editor whose files are all unsaved.
struct Authoring {
  Folder folder;
  Workspace workspace{folder.path()};
  Checker checker{nullptr};
  std::string file = "battle.xml";
  std::size_t cursor = 0;

  Authoring() = default;
  explicit Authoring(const std::string& extra) { type(file, authored_battle(extra)); }

  void type(const std::string& name, std::string text) {
    if (const std::size_t mark = text.find('|'); mark != std::string::npos) {
      text.erase(cursor = mark, 1);
      file = name;
    }
    workspace.set_unsaved(name, std::make_shared<SourceDocument>(SourceDocument::from_text(text)));
  }
  std::string text(const std::string& name) { return (*workspace.document(name))->text(); }
  bool has(const std::string& part, const std::string& name = "battle.xml") {
    UNSCOPED_INFO(text(name));
    return text(name).find(part) != std::string::npos;
  }
  std::vector<Problem> problems() {
    return locate(workspace, check_files(workspace, checker, {file}));
  }
  std::set<std::string> offers() {
    std::set<std::string> labels;
    for (const Completion& offer : complete_at(workspace, file, cursor).offers)
      labels.insert(offer.label);
    return labels;
  }
  /// Gives the reason if it is refused.
  std::string rename(std::string_view id) {
    const Result<Changes> changes = rename_at(workspace, file, cursor, id);
    if (!changes) return changes.diagnostics().front().message;
    for (const auto& [path, splices] : *changes)
      type(path.string(), spliced(text(path.string()), splices));
    return "";
  }
};

}  // namespace

TEST_CASE("language: a workspace sees every write, and loaders see what is unsaved") {
  Authoring editor;
  for (const char* id : {"a", "b"}) {
    editor.folder.write("book.xml",
                        std::string("<rules format=\"1\"><var id=\"") + id + "\"/></rules>");
    CHECK(editor.has(std::string("\"") + id + "\"", "book.xml"));
  }
  editor.type("new.xml", R"(<rules format="1"><var id="fresh"/></rules>)");
  editor.type("battle.xml", authored_battle(R"(<include file="new.xml"/><win if="fresh"/>)"));
  editor.type(
      "all.xml",
      R"(<campaign format="1"><battle id="a" file="battle.xml"/><ending id="z"/></campaign>)");
  CHECK(load_campaign(editor.folder.path() / "all.xml"));
  editor.workspace.set_unsaved("new.xml", nullptr);
  CHECK(!load_campaign(editor.folder.path() / "all.xml"));
}

TEST_CASE("language: a problem is placed on its word, and a slip has a fix") {
  const auto [extra, word, fixed] = GENERATE(table<std::string, std::string, std::string>({
      {R"(<unit id="knigt" type="|knigt" team="enemy" at="2,0"/>)", "knigt",
       R"(id="knigt" type="knight")"},
      {R"(<unit id="imp" type="knight" team="enemy" at="|9,9"/>)", "9,9", ""},
      {R"(<ability id="x"><|grop></grop></ability>)", "grop", "<group></group>"},
      {"<ability id=\"x\"\r\n  |rnage=\"2\"/>", "rnage", "range=\"2\""},
      {R"(<ability id="x" aim="|enmy"/>)", "enmy", "aim=\"enemy\""},
      {R"(<win if="1 &lt; 2 and ada.|Atack"/>)", "Atack", "ada.attack"},
      {R"x(<win if="(1) + (2 *|)"/>)x", ")", ""},
      {R"x(<win if="stacks(ada, '|wett')"/>)x", "wett", "'wet'"},
      {R"(<ability id="x" description="Gives {|glod}."/>)", "glod", "{gold}"},
      {"<test>\n end\n use ada |strke orc\n</test>", "strke", "ada strike orc"},
      {R"(<win if="1 |< 2"/>)", "<", ""},
  }));
  INFO(extra);
  Authoring editor(extra);
  std::vector<Problem> problems = editor.problems();
  std::erase_if(problems, [](const Problem& each) { return each.diagnostic.line < 7; });
  const Problem& problem = problems.at(0);
  CHECK(problem.span == Span{editor.cursor, editor.cursor + word.size()});
  REQUIRE(problem.fix.has_value() == !fixed.empty());
  if (problem.fix) CHECK_THAT(spliced(editor.text(editor.file), problem.fix->splices), Says(fixed));
}

TEST_CASE("language: a problem knows its cell, and an attribute that is missing") {
  Authoring editor;
  editor.type("battle.xml",
              "<scenario format=\"1\"><terrain id=\"a\" glyph=\"t\"/>\n"
              "<map>\n t t t\n\n t t |T\n</map>\n<win/></scenario>");
  const std::vector<Problem> problems = editor.problems();
  REQUIRE(problems.size() == 2);
  CHECK(problems[0].span.begin == editor.cursor);
  CHECK(problems[0].cell == Cell(2, 1));
  CHECK(problems[1].element == ElementPath{2});
  CHECK(problems[1].attribute == "if");
}

TEST_CASE("language: a rule book is judged within the scenarios that include it") {
  Authoring editor;
  editor.type("book.xml", R"(|<rules format="1"><lose if="gold lt 0 or silver"/></rules>)");
  CHECK(editor.problems().at(0).diagnostic.warning);
  editor.type("battle.xml", authored_battle(R"(<include file="book.xml"/>)"));
  const Problem problem = editor.problems().at(0);
  CHECK(!problem.diagnostic.warning);
  CHECK(problem.document->text(problem.span) == "silver");
}

TEST_CASE("language: completion offers what fits, in text that is half typed") {
  const auto [extra, offered, withheld] = GENERATE(table<std::string, std::string, std::string>({
      {"<|", "ability", "map"},
      {"  <ability id=\"x\">\n    <da|", "damage", "terrain"},
      {"<unit id=\"x\" |", "type", "id"},
      {"<unit id=\"x\" type=\"kn|", "knight", "strike"},
      {"<unit-type id=\"x\" abilities=\"strike |\"/>", "strike", "knight"},
      {"<unit-type id=\"x\"><stats hp=\"1\" |/></unit-type>", "attack", "radius"},
      {"<unit-type id=\"x\" sprite=\"|\"/>", "goblin", "grass"},
      {"<include file=\"|\"/>", "rules/core.xml", "battle.xml"},
      {"<ability id=\"x\" aim=\"|\"/>", "direction", "ada"},
      {"<win if=\"nonsense and |\"/>", "gold", "chance"},
      {"<win if=\"ada.|\"/>", "attack", "terrain"},
      {"<win if=\"ada.cell.|\"/>", "terrain", "alive"},
      {"<win if=\"any(foe: f|\"/>", "foe", "to"},
      {"<win if=\"has(ada, '|\"/>", "wet", "strike"},
      {"<win if=\"'|' == ada.type\"/>", "knight", "grass"},
      {"<win if=\"1\" description=\"Get {go|\"/>", "gold", "attack"},
      {"<on event=\"hit\"><let name=\"a\" value=\"1\"/><heal amount=\"|\"/><let name=\"b\" "
       "value=\"1\"/></on>",
       "a", "b"},
      {"<win if=\"any(c in |\"/>", "passengers", "gold"},
      {"<win if=\"any(c in cells: c.|\"/>", "owner", "alive"},
      {"<win if=\"first(c in line(ada, orc): 1).|\"/>", "terrain", "alive"},
      {"<pile id=\"deck\"/><win if=\"any(i in pile(ada, '|\"/>", "deck", "knight"},
      {"<table id=\"harm\">1 2</table><win if=\"ha|\"/>", "harm", "knight"},
      {"<table id=\"harm\" columns=\"grass |\"/>", "knight", "gold"},
      {"<table id=\"harm\">\nkn| 2</table>", "knight", "strike"},
      {"<on event=\"hit\"><spawn type=\"{target.|\"/></on>", "type", "knight"},
      {"<on event=\"hit\"><spawn type=\"{'|'}\"/></on>", "knight", "grass"},
      {"<test>\nuse |\n</test>", "player", "strike"},
      {"<test>\n|\n</test>", "expect", "next"},
      {"<test>\nreject use ada |\n</test>", "strike", "orc"},
      {"<test>\nodds 5% use ada strike orc then orc.|\n</test>", "hp", "orc"},
  }));
  INFO(extra);
  const std::set<std::string> offers = Authoring(extra).offers();
  CHECK(offers.contains(offered));
  CHECK(!offers.contains(withheld));
}

TEST_CASE("language: every command is completed, and nothing in a comment") {
  const std::set<std::string> verbs = Authoring("<test>|</test>").offers();
  for (const std::string_view verb : words(Command::Verb{}))
    CHECK(verbs.contains(std::string(verb)));
  CHECK(Authoring("<!-- <| -->").offers().empty());
  CHECK(Authoring("<test>end # |</test>").offers().empty());
}

TEST_CASE("language: hover and definition find what a word names") {
  Authoring editor("<test>use ada str|ike orc</test>");
  CHECK(hover_at(editor.workspace, editor.file, editor.cursor).value().markdown ==
        "ability strike\n\nHits \\*hard\\*.");
  CHECK(definitions_at(editor.workspace, editor.file, editor.cursor).at(0).span.begin ==
        editor.text(editor.file).find("strike"));
}

TEST_CASE("language: a form's value is completed and checked in UTF-16 units") {
  Authoring editor("");
  const auto tried =
      try_value(editor.workspace, editor.checker,
                {editor.file, editor.file, {3}, "description", "😀 < {glod} {go", 15});
  REQUIRE(tried);
  CHECK(tried->from == 13);
  CHECK(tried->completions.at(0).label == "gold");
  CHECK(tried->faults.at(0).span == Span{6, 10});
  CHECK(editor.text(editor.file) == authored_battle(""));
}

TEST_CASE("language: a rename reaches every use, and nothing else of that spelling") {
  const auto [extra, after] = GENERATE(table<std::string, std::string>({
      {R"(<var id="|attack"/><win if="oops + ATTACK + ada.attack" description="attack {attack}"/>)",
       R"(<var id="z"/><win if="oops + z + ada.attack" description="attack {z}"/>)"},
      {R"(<terrain id="|knight"/><win if="ada.type == 'knight' or ada.cell.terrain == 'knight'"/>)",
       R"(ada.type == 'knight' or ada.cell.terrain == 'z')"},
      {R"x(<formula id="f" args="|gold" value="gold + 1"/><win if="f(gold)"/>)x",
       R"x(args="z" value="z + 1"/><win if="f(gold)"/>)x"},
      {R"(<item id="x"><stats |mana="1" max_mana="2"/></item><win if="ada.max_mana"/>)",
       R"(<stats z="1" max_z="2"/></item><win if="ada.max_z"/>)"},
      {R"x(<state id="a.b"/><state id="ab"/><win if="has(ada, '|a') or has(ada, 'a.b')"/>)x",
       R"x(<state id="z.b"/><state id="ab"/><win if="has(ada, 'z') or has(ada, 'z.b')"/>)x"},
      {R"x(<ability id="|x"/><item id="i" tags="x"/><win if="tagged('x') or has(ada, 'x')"/>)x",
       R"x(tags="x"/><win if="tagged('z') or has(ada, 'x')"/>)x"},
      {R"x(<table id="t" columns="Ent, 2">ent 1 2</table><unit-type id="|ent"/><win if="t('ent', 2)"/>)x",
       R"x(columns="z, 2">z 1 2</table><unit-type id="z"/><win if="t('z', 2)"/>)x"},
      {R"x(<table id="|abs">1 2</table><win if="abs(1)"/>)x", R"x(<win if="z(1)"/>)x"},
      {R"x(<pile id="|p"/><team id="t"><cards pile="p"/></team><win if="any(p in pile(t, 'p'): p.pile == 'p')"/>)x",
       R"x(pile="z"/></team><win if="any(p in pile(t, 'z'): p.pile == 'z')"/>)x"},
      {R"x(<win if="any(|c in cells: c.x) + sum(c in items(ada): c.attack)"/>)x",
       R"x(any(z in cells: z.x) + sum(c in items(ada): c.attack))x"},
      {R"x(<team id="player"/><team id="enemy"/><team id="|t"/><test>use t strike orc</test>)x",
       "use z strike"},
      {R"x(<unit-type id="|ent"/><on event="hit"><spawn type="{if(gold, 'ent', 'knight')}"/></on>)x",
       "{if(gold, 'z', 'knight')}"},
      {R"(<unit-type id="|ent"/><item id="ent" like="ent"/>)", R"(<item id="ent" like="z"/>)"},
      {R"(<unit-type id="|ent"/><item id="ent"/><on event="hit"><spawn type="{item.type}"/></on>)",
       R"(<unit-type id="z"/><item id="z"/>)"},
      {R"(<unit-type id="|goblin"/><unit-type id="archer" extends="goblin"/>)",
       R"(<unit-type id="z" sprite="goblin"/><unit-type id="archer" sprite="archer" extends="z"/>)"},
  }));
  Authoring editor(extra);
  REQUIRE(editor.rename("z").empty());
  CHECK(editor.has(after));
}

TEST_CASE("language: a rename that would change the game is refused") {
  const auto [extra, id, why] = GENERATE(table<std::string, std::string, std::string>({
      {R"(<var id="|n"/>)", "Gold", "taken"},
      {R"(<var id="|n"/>)", "round", "reserved"},
      {R"(<var id="|self"/>)", "round", "reserved"},
      {R"(<var id="|n"/>)", "a\"b", "no id"},
      {R"(<var id="|n"/>)", "ada", "already called"},
      {R"x(<var id="|n"/><win if="any(u: n)"/>)x", "u", "taken"},
      {R"x(<formula id="|f" value="1"/><win if="abs(1)"/>)x", "abs", "taken"},
      {R"(<win if="ada.|hp"/>)", "life", "built in"},
      {R"(<win if="ada.|attack"/>)", "uses", "built in"},
      {R"(<win if="phase == '|enemy'"/>)", "foe", "built in"},
      {R"(<item id="x"><stats mana="1" |max_mana="2"/></item>)", "limit", "partner"},
      {R"x(<ability id="|wet"/><win if="tagged('wet')"/>)x", "soak", "means both"},
      {R"(<include file="rules/terrain.xml"/><win if="ada.cell.terrain == '|forest'"/>)", "z",
       "shipped"},
  }));
  CHECK_THAT(Authoring(extra).rename(id), Says(why));
}

TEST_CASE("language: a rename follows books and campaigns, and no further") {
  Authoring editor;
  const std::string shares = R"(<include file="book.xml"/>)";
  editor.type("book.xml", R"(<rules format="1"><lose if="|gold lt 0"/></rules>)");
  editor.type("battle.xml", authored_battle(shares));
  editor.type("second.xml", authored_battle(shares));
  editor.type("apart.xml", authored_battle(""));
  editor.type("all.xml",
              R"(<campaign format="1"><carry vars="gold"/><battle id="a" file="battle.xml"/>
    <battle id="b" file="second.xml"/><ending id="z"/></campaign>)");
  REQUIRE(editor.rename("coin").empty());
  CHECK(editor.has("coin", "second.xml"));
  CHECK(editor.has("coin", "all.xml"));
  CHECK(editor.has("gold", "apart.xml"));

  editor.file = "battle.xml";
  for (const auto& [id, is_carried] : std::map<std::string, bool>{{"ada", true}, {"orc", false}}) {
    editor.cursor = editor.text(editor.file).find(id);
    REQUIRE(editor.rename(id + "2").empty());
    CHECK(editor.has(id + "2", "second.xml") == is_carried);
  }
}

TEST_CASE("language: a console's line is completed, with its own commands too") {
  const LoadedRules rules = parse_scenario(authored_battle(""), "battle.xml");
  constexpr ScriptVerb own[] = {{"set", "unit stat"}};
  const Completions found = complete_script_line(**rules, "set ada at", own);
  CHECK(found.word == Span{8, 10});
  CHECK(std::ranges::count(found.offers, "attack", &Completion::label) == 1);
}
