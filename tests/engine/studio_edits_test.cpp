// The studio's edits of elements.
#include <algorithm>
#include <random>
#include <set>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/game.hpp"
#include "io/xml/xml.hpp"
#include "model/literals.hpp"
#include "support/edited_project.hpp"
#include "tools/language/grammar.hpp"
#include "tools/lsp/server.hpp"

namespace gridstep::editing {
namespace {

/// What edits make of the lines inside a rule book's root. `edits` is given the project.
std::string book_after(const std::string& lines, auto edits) {
  const std::string open = "<rules format=\"1\">\n", close = "</rules>";
  EditedProject project(open + lines + close);
  project.edit(edits(project));
  const std::string text = project.bytes();
  return text.substr(open.size(), text.size() - open.size() - close.size());
}

TEST_CASE("an attribute is changed by the smallest splice") {
  EditedProject project(
      "<rules format='1'>\n  <Var ID='a'  value = '12'\n       name='A &amp; B'/>\n</rules>");
  const Ref var = project.at({0});
  project.edit(SetAttribute{var, "name", "A & B"});
  CHECK(project.last.changes.empty());
  project.edit(SetAttribute{var, "value", "99"}, SetAttribute{var, "value", "13"});
  REQUIRE(project.last.changes[project.path()].size() == 1);
  CHECK(project.last.changes[project.path()][0].text == "3");
  project.edit(SetAttribute{var, "shown", "a > 1 and has(u, 'x')"}, SetAttribute{var, "name", {}},
               SetAttribute{var, "id", {}});
  CHECK_THAT(project.bytes(),
             Says("<Var value = '13'\n       shown='a > 1 and has(u, &apos;x&apos;)'/>"));
}

TEST_CASE("what an encoding cannot hold is written as a reference") {
  EditedProject project(
      "<?xml version='1.0' encoding='ISO-8859-1'?><campaign "
      "name='\xE9'><ending><![CDATA[a]]></ending></campaign>");
  project.edit(SetAttribute{project.at(), "name", "éü一"}, SetText{project.at({0}), "a一]]>"});
  CHECK_THAT(project.bytes(), Says("name='\xE9\xFC&#19968;'"));
  CHECK(parse_xml(project.bytes(), "")->root.children[0].text == "a一]]>");
}

TEST_CASE("a text keeps its layout, and the comments and children in it") {
  const auto with_text = [](const std::string& lines, const std::string& text,
                            const ElementPath& path = {0}) {
    return book_after(lines, [&](EditedProject& project) {
      return SetText{project.at(path), text};
    });
  };
  CHECK(with_text("  <test/>\n", "end") == "  <test>\n    end\n  </test>\n");
  CHECK(with_text("  <on><say/></on>\n", "a < b", {0, 0}) == "  <on><say>a &lt; b</say></on>\n");
  CHECK(with_text("  <test>end</test>\n", "end\nundo") ==
        "  <test>\n    end\n    undo\n  </test>\n");
  CHECK(with_text("  <test>\n   a\n   <!-- why -->\n   b\n  </test>\n", "a\n\nb\nc") ==
        "  <test>\n   a\n   <!-- why -->\n   b\n   c\n  </test>\n");
  CHECK(with_text("  <test>\n    a\n  </test>\n", "") == "  <test>\n  </test>\n");

  EditedProject project("<campaign>\r\n\t<choice>\r\n\t\t<option/>\r\n\t</choice>\r\n</campaign>");
  project.edit(SetText{project.at({0}), "Which\n\nway?"});
  CHECK_THAT(project.bytes(), Says("<choice>\r\n\t\tWhich\r\n\r\n\t\tway?\r\n\t\t<option/>\r\n"));
}

TEST_CASE("new elements follow the file's indents, line ends and quotes") {
  const std::string before =
      "<rules format='1'>\r\n\t<ability id='a' /> <!-- A. -->\r\n\r\n\t<test/>\r\n</rules>";
  EditedProject project(before);
  project.edit(Create{project.at({0}), {"if", {}, {}, {{"damage"}}}},
               Create{project.at(), {"ability"}});
  CHECK(project.bytes() ==
        "<rules format='1'>\r\n\t<ability id='a'>\r\n\t\t<if test='true'>\r\n\t\t\t<damage "
        "amount='1'/>\r\n"
        "\t\t</if>\r\n\t</ability> <!-- A. -->\r\n\t<ability "
        "id='new_ability'/>\r\n\r\n\t<test/>\r\n</rules>");
  CHECK(project.last.element.value().path == ElementPath{1});
  project.edit(Remove{project.at({1})}, Remove{project.at({0, 0})});
  CHECK(project.bytes() == std::string(before).erase(before.find(" />"), 1));
}

TEST_CASE("a removed element takes its line, and leaves the comments") {
  const auto without = [](const std::string& lines, int index) {
    return book_after(lines, [&](EditedProject& project) { return Remove{project.at({index})}; });
  };
  CHECK(without("  <!-- a -->\n  <fog/>\n  <turns/>\n", 0) == "  <!-- a -->\n  <turns/>\n");
  CHECK(without("  <fog/> <!-- a -->\n", 0) == "  <!-- a -->\n");
  CHECK(without("  <fog/> <turns/>\n", 1) == "  <fog/>\n");
  CHECK(without("  <fog/>\n\n  <turns/>\n\n  <facing/>\n", 1) == "  <fog/>\n\n  <facing/>\n");
  CHECK(without("  <fog/>\n\n  <turns/>\n", 1) == "  <fog/>\n");
  CHECK(without("  <fog/>\n\n  <turns/>\n", 0) == "  <turns/>\n");
}

TEST_CASE("a moved element is indented anew, and takes its comments") {
  EditedProject project(R"(<rules>
  <on>
    <!-- Twice. -->
    <repeat>
      <heal/>
    </repeat> <!-- Done. -->
    <if>
      <else/>
    </if>
  </on>
</rules>)");
  const std::string before = project.bytes();
  project.edit(Move{project.at({0, 0}), project.at({0, 1}), 1});
  CHECK(project.bytes() == R"(<rules>
  <on>
    <if>
      <!-- Twice. -->
      <repeat>
        <heal/>
      </repeat> <!-- Done. -->
      <else/>
    </if>
  </on>
</rules>)");
  CHECK(project.last.element.value().path == ElementPath{0, 0, 0});
  project.edit(Move{project.at({0, 0, 0}), project.at({0}), 0});
  CHECK(project.bytes() == before);
}

TEST_CASE("an edit that cannot be done says why, and its batch changes nothing") {
  EditedProject project;
  project.start("skirmish");
  project.edit(Create{project.at(), {"on", {}, {}, {{"if", {}, {}, {{"else"}}}}}});
  const Ref on = project.the("on"), ada = project.the("ada");
  const Ref test{on.file, {on.path[0], 0}};
  const Ref shipped{project.workspace.files_of(project.path())[1], {0}};
  const DocumentPointer before = project.document();
  const auto refusal = [&](const Edit& edit) {
    return project.attempt({SetAttribute{ada, "name", "Eve"}, edit});
  };
  CHECK_THAT(refusal(Remove{project.at({99})}), Says("no longer there"));
  CHECK_THAT(refusal(Remove{project.at()}), Says("a whole file"));
  CHECK_THAT(refusal(Remove{shipped}), Says("terrain.xml comes with Gridstep"));
  CHECK_THAT(refusal(Remove{project.at({0}, "gone.xml")}), Says("gone.xml cannot be read"));
  CHECK_THAT(refusal(Move{on, test, 0}), Says("into itself"));
  CHECK_THAT(refusal(Move{test, ada, 0}), Says("'if' cannot go inside 'unit'"));
  CHECK_THAT(refusal(Create{on, {"heal"}, 5}), Says("no longer there"));
  CHECK_THAT(refusal(Create{on, {"else"}}), Says("'else' cannot go inside 'on'"));
  CHECK_THAT(refusal(Create{test, {"else"}}), Says("only one 'else'"));
  CHECK_THAT(refusal(Duplicate{project.the("map")}), Says("only one 'map'"));
  CHECK_THAT(refusal(SetAttribute{ada, "a=\"\" b", "1"}), Says("'unit' has no"));
  CHECK_THAT(refusal(SetText{ada, "Hello"}), Says("holds no text"));
  CHECK_THAT(refusal(Create{ada, {"stats", {{"mana points", "1"}}}}), Says("is no id"));
  CHECK_THAT(refusal(Insert{project.at(), "<test>"}), Says("cannot be added"));
  CHECK(project.document() == before);

  project.write("battle.xml", "<scenario>\n<unit id=\"a/>\n</scenario>");
  CHECK_THAT(project.attempt({Remove{project.at({0})}}),
             Says("mend the text of battle.xml at line 3"));
}

TEST_CASE("an id is made from a name in any script, and is free") {
  EditedProject project;
  project.start("template");
  const auto id_of = [&](const std::string& element, const std::string& name) {
    project.edit(Create{project.at(), {element, {{"name", name}}}});
    return std::string(project.element(project.last.element.value()).get("id"));
  };
  CHECK(id_of("unit-type", "King's  Guard!") == "kings_guard");
  CHECK(id_of("unit-type", "KNIGHT") == "knight_2");
  CHECK(id_of("unit-type", "Knight") == "knight_3");
  CHECK(id_of("ability", "火の玉") == "火の玉");
  CHECK(id_of("ability", "3 wishes") == "ability_3_wishes");
  CHECK(id_of("state", "<&>") == "new_state");
  CHECK(id_of("unit", "Self") == "self_2");
  CHECK(id_of("var", "Ada") == "ada_2");
  CHECK(id_of("unit", "Player") == "player_2");
  CHECK(id_of("item", "None") == "none_2");
  CHECK(id_of("event", "Died") == "died_2");
  CHECK(id_of("team", "End") == "end_2");
  CHECK(project.errors().empty());
}

TEST_CASE("the first team of an author's own joins the two that a game has anyway") {
  for (const std::string id : {"wolves", "player", "enemy"}) {
    EditedProject project;
    project.start("template");
    project.edit(Create{project.at(), {"team", {{"id", id}}}});
    CHECK(project.element(project.last.element.value()).get("id") == id);
    const auto rules = *load_scenario(project.path());
    CHECK(rules->teams.size() == (id == "wolves" ? 3 : 2));
    CHECK(rules->teams.front().id == "player");
    CHECK(rules->teams.front().control == Control::human);
    CHECK(rules->teams.back().control == Control::ai);
  }
}

/// Creates each child that an element may hold, and each of theirs, in a game that then loads.
void create_all_in(EditedProject& project, const Ref& parent, const std::string& root,
                   std::set<std::string_view>& made, int depth) {
  const Grammar& grammar = Grammar::of_root(root);
  const std::string holder = project.element(parent).name;
  for (const ElementKind* kind : grammar.children_of(*grammar.find(holder))) {
    const bool is_new = !made.contains(kind->name);
    if (!is_new && depth > 1) continue;
    INFO(kind->name << " in " << holder);
    const std::string before = project.bytes(project.edited);
    NewElement element{std::string(kind->name)};
    if (kind->name == "include") element.attributes = {{"file", "rules/terrain.xml"}};
    if (kind->name == "battle") element.attributes = {{"file", "battle.xml"}};
    // Some effects have a place in only one sort of tree, which the loader names.
    if (project.attempt({Create{parent, element}}).empty()) {
      if (const std::string errors = project.errors(project.edited); errors.empty()) {
        made.insert(kind->name);
        const Ref place = project.last.element.value();
        if (is_new) create_all_in(project, place, root, made, depth + 1);
      } else if (kind->effect == nullptr) {
        CHECK(errors.empty());
      }
    }
    project.write(project.edited, before);
  }
}

TEST_CASE("every element of the language can be created with values that load") {
  EditedProject project(R"(<scenario format="1">
  <var id="gold"/>
  <terrain id="plain" glyph="p"/>
  <map>pppp</map>
  <unit-type id="pawn"/>
  <unit id="a" type="pawn" team="player" at="0,0"/>
  <unit id="b" type="pawn" team="enemy" at="1,0"/>
</scenario>)");
  std::set<std::string_view> made{"scenario", "rules", "map"};
  create_all_in(project, project.at(), "scenario", made, 0);
  for (const ElementKind& kind : Grammar::of_root("scenario").kinds()) {
    INFO(kind.name);
    CHECK(made.contains(kind.name));
  }

  project.edited = "campaign.xml";
  project.write(
      project.edited,
      "<campaign format='1'><battle id='a' file='battle.xml'/><ending id='z'/></campaign>");
  made = {"campaign"};
  create_all_in(project, project.at({}, project.edited), "campaign", made, 0);
  CHECK(made.size() == Grammar::of_root("campaign").kinds().size());
}

TEST_CASE("a new ending or trigger leaves the battle open") {
  EditedProject project;
  project.start("template");
  project.edit(Create{project.at(), {"win"}}, Create{project.at(), {"lose"}},
               Create{project.at(), {"on", {}, {}, {{"spawn"}, {"set"}, {"change-team"}}}});
  CHECK(Game(*load_scenario(project.path())).battle().state().outcome == Outcome::playing);
}

TEST_CASE("a removed definition leaves the lists that named it, in each file that shares it") {
  EditedProject project(R"(<scenario><include file="book.xml"/>
  <unit id="a" items="gem, key GEM"/>
  <heap items="gem"/>
</scenario>)");
  project.write("book.xml",
                "<rules><item id='gem'/><unit-type id='t' items='gem' tags='gem'/></rules>");
  project.write("second.xml",
                "<scenario><include file='book.xml'/><team items='key gem'/></scenario>");
  project.write("apart.xml", "<scenario><team items='gem'/></scenario>");
  project.edit(Remove{project.the("gem", "book.xml")});
  CHECK(project.bytes() ==
        "<scenario><include file=\"book.xml\"/>\n  <unit id=\"a\" items=\"key\"/>\n</scenario>");
  CHECK(project.bytes("book.xml") == "<rules><unit-type id='t' tags='gem'/></rules>");
  CHECK_THAT(project.bytes("second.xml"), Says("items='key'"));
  CHECK_THAT(project.bytes("apart.xml"), Says("items='gem'"));
}

TEST_CASE("a duplicate has its own id, name, glyph and cell, and keeps its picture") {
  EditedProject project;
  project.start("skirmish");
  project.edit(Duplicate{project.the("ada")});
  CHECK_THAT(project.bytes(),
             Says(R"(<unit id="ada_2" name="Ada 2" type="knight" team="player" at="3,3"/>)"));
  project.edit(Duplicate{{project.workspace.files_of(project.path())[1], {0}}});
  CHECK_THAT(
      project.bytes(),
      Says(
          R"(<terrain id="grass_2" glyph="g" name="Grass 2" description="Open ground." sprite="grass"/>)"));
  CHECK(project.errors().empty());
}

TEST_CASE("a table's cells change in place, and its columns stay in line") {
  const auto file = [](const std::string& columns, const std::string& rows) {
    return "<rules>\r\n\t<table id='t'" + columns + ">\r\n" + rows + "\t</table>\r\n</rules>";
  };
  const std::string first = "\t\tfoot   55    5 <!-- weak -->\r\n", gap = "\r\n";
  EditedProject project(file(" columns='a, b'", first + gap + "\t\ttank   75   55\r\n"));
  const auto set = [&](std::vector<std::string> columns,
                       std::vector<std::vector<std::string>> rows) {
    project.edit(SetTable{project.at({0}), std::move(columns), std::move(rows)});
    return project.bytes();
  };
  CHECK(set({"a", "b"}, {{"foot", "55", "5"}, {"tank", "105", "-"}, {"plane", "1", "20"}}) ==
        file(" columns='a, b'", first + gap + "\t\ttank  105    -\r\n\t\tplane   1   20\r\n"));
  CHECK(set({"a", "b"}, {{"foot", "55", "5"}, {"plane", "1", "20"}}) ==
        file(" columns='a, b'", first + gap + "\t\tplane   1   20\r\n"));
  CHECK(set({"a", "b", "c"}, {{"foot", "55", "5", "10"}, {"plane", "1", "20", "-"}}) ==
        file(" columns='a, b, c'",
             "\t\tfoot   55    5   10 <!-- weak -->\r\n\r\n\t\tplane   1   20    -\r\n"));
  CHECK(set({}, {{"foot", "55"}, {"plane", "1"}}) ==
        file("", "\t\tfoot   55 <!-- weak -->\r\n\r\n\t\tplane   1\r\n"));
  CHECK(set({}, {{"plane", "1"}}) == file("", "\t\t <!-- weak -->\r\n\r\n\t\tplane   1\r\n"));
  CHECK_THAT(project.attempt({SetTable{project.at({0}), {}, {{"a b", "1"}}}}), Says("one id"));
  CHECK_THAT(project.attempt({SetTable{project.at(), {}, {}}}), Says("not a table"));

  project.write("battle.xml", file("", "a 1 # first\r\nb 2 # second\r\n"));
  CHECK(set({}, {{"b", "30"}}) == file("", " # first\r\nb 30 # second\r\n"));

  project.write("battle.xml", file("", "\t\t1  -\r\n\t\t2  -\r\n"));
  CHECK(set({}, {{"knight", "5"}, {"imp", "105"}}) ==
        file("", "\t\tknight    5\r\n\t\timp     105\r\n"));
}

TEST_CASE("a table holds what it was given, however it was written") {
  const std::string was =
      GENERATE("<table id='t'/>", "<table id='t'>a 1</table>",
               "<table id='t' columns=' x;y '>a;1;2\nb,3,4\n\nc\t5\t6</table>",
               "<table id='t'><![CDATA[\n a 1\n]]><!-- x\n y --> b 2 3\n c\n</table>");
  EditedProject project("<rules>" + was + "</rules>");
  std::mt19937 random(7);
  for (int round = 0; round < 40; ++round) {
    SetTable wanted{project.at({0})};
    const auto cell = [&] {
      return std::string(1 + random() % 3, static_cast<char>('1' + random() % 2));
    };
    wanted.columns.resize(random() % 4);
    std::ranges::generate(wanted.columns, cell);
    wanted.rows.resize(random() % 5, std::vector<std::string>(2 + random() % 3));
    for (std::vector<std::string>& row : wanted.rows) std::ranges::generate(row, cell);
    project.edit(wanted);
    INFO(project.bytes());
    const DocumentPointer document = project.document();
    std::vector<std::vector<std::string>> rows;
    for (const auto& row : table_rows(document->root().children[0]))
      rows.emplace_back(row.begin(), row.end());
    REQUIRE(rows == wanted.rows);
    REQUIRE(std::ranges::equal(split_table_row(document->root().children[0].get("columns")),
                               wanted.columns));
    REQUIRE(document->comments().size() == (was.find("<!--") == std::string::npos ? 0U : 1U));
  }
}

TEST_CASE("a renamed id changes wherever it is used") {
  EditedProject project;
  project.start("template");
  project.edit(SetAttribute{project.the("snag"), "name", "Snarl"},
               Rename{project.the("snag"), "snarl"});
  CHECK(project.bytes().find("snag") == std::string::npos);
  CHECK(project.errors().empty());
  CHECK_THAT(project.attempt({Rename{project.the("snarl"), "ada"}}), Says("ada"));
}

TEST_CASE("the studio's edits are asked for and answered in JSON") {
  const Folder folder;
  folder.write("a.xml", "<scenario>\n<terrain id='t' glyph='t'/><map>..</map></scenario>");
  std::string answer;
  lsp::Server server(
      folder.path(), [&](const std::string& sent) { answer = sent; }, nullptr);
  const auto ask = [&](const std::string& method, const std::string& parameters) {
    server.receive(R"({"jsonrpc":"2.0","id":1,"method":")" + method + R"(","params":{)" +
                   parameters + "}}");
    return answer;
  };
  ask("initialize", R"("capabilities":{})");
  const auto edit = [&](const std::string& one) {
    return ask("gridstep/edit", R"("file":"a.xml","edits":[{)" + one + "}]");
  };
  CHECK_THAT(
      edit(R"("op":"paint","layer":"terrain","cells":[[1,0],[65537,0]],"value":"t")"),
      Says(
          R"({"a.xml":[{"newText":"t","range":{"end":{"character":34,"line":1},"start":{"character":33,"line":1}}}]})"));
  CHECK_THAT(edit(R"("op":"create","parent":{"file":"a.xml","path":[]},"element":{"name":"var"})"),
             Says(R"("element":{"file":"a.xml","path":[2]})"));
  CHECK_THAT(edit(R"("op":"paint","layer":"height","cells":[],"value":1.5)"),
             Says("A height is a whole number"));
  CHECK_THAT(edit(R"("op":"sing")"), Says("There is no edit 'sing'."));
  CHECK_THAT(ask("gridstep/shape",
                 R"("file":"a.xml","tool":"fill","layer":"height","from":[0,0],"to":[0,0])"),
             Says("[[0,0],[1,0]]"));
  CHECK_THAT(ask("gridstep/newId", R"("file":"a.xml")"), Says(R"("newText":" id=\"a #)"));
}

}  // namespace
}  // namespace gridstep::editing
