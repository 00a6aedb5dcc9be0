// Files as their authors wrote them: what is read from them, and what edits leave of them.
#include <algorithm>
#include <functional>
#include <numeric>
#include <random>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/source/splices.hpp"
#include "io/xml/xml.hpp"
#include "support/edited_project.hpp"

namespace gridstep {
namespace {

std::string with_each(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
    text.replace(at, old.size(), fresh);
  return text;
}

std::string as_utf16(const std::string& text, bool is_big) {
  std::string bytes;
  const std::u8string wide(text.begin(), text.end());
  for (const char16_t unit : u'\uFEFF' + std::filesystem::path(wide).u16string()) {
    const char high = static_cast<char>(unit >> 8U), low = static_cast<char>(unit);
    bytes += is_big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

std::string with_single_quotes(const std::string& text) {
  const SourceDocument document = SourceDocument::from_text(text);
  Splices splices;
  const auto visit = [&](const SourceElement& element, const auto& again) -> void {
    for (const SourceAttribute& given : element.attributes)
      splices.push_back(
          {{given.value_span.begin - 1, given.whole.end},
           "'" + with_each(std::string(document.text(given.value_span)), "'", "&apos;") + "'"});
    for (const SourceElement& child : element.children) again(child, again);
  };
  visit(document.root(), visit);
  return spliced(text, splices);
}

/// A file as different editors would save it.
std::vector<std::string> ways_to_save(const std::string& text) {
  const std::string wide = with_each(text, "UTF-8", "UTF-16");
  return {text,
          with_each(text, "\n", "\r\n"),
          "\xEF\xBB\xBF" + with_each(text, "  ", "\t"),
          as_utf16(with_each(wide, "\n", "\r\n"), false),
          as_utf16(wide, true),
          with_single_quotes(with_each(text, ">\n", ">\r\n"))};
}

std::vector<std::filesystem::path> shipped_xml_files() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("scenarios"))
    if (is_xml_name(entry.path())) files.push_back(entry.path());
  std::ranges::sort(files);
  REQUIRE(files.size() > 40);
  return files;
}

std::string filled_lines(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    if (!trim(line).empty()) lines.append(trim(line)).append("\n");
  return lines;
}

std::string account_of(const XmlElement& element, bool with_lines) {
  const auto line = [&](int number) { return with_lines ? "@" + std::to_string(number) : ""; };
  std::string account = "<" + element.name + line(element.line);
  for (const XmlAttribute& given : element.attributes)
    account += " " + given.name + line(given.line) + "=[" + given.value + "]";
  account += " " + filled_lines(element.text);
  for (const XmlElement& child : element.children) account += account_of(child, with_lines);
  return account + ">";
}

/// What `parse_xml` should make of it, going by its spans where it has them.
XmlElement strict_twin(const SourceDocument& document, const SourceElement& element) {
  const auto line = [&](Span span) { return document.position_of(span.begin).line + 1; };
  XmlElement twin{.name = fold(document.text(element.name_span)),
                  .line = line(element.whole),
                  .text = element.text.value};
  for (const SourceAttribute& given : element.attributes)
    twin.attributes.push_back(
        {fold(document.text(given.name_span)), given.text.value, line(given.whole)});
  for (const SourceElement& child : element.children)
    twin.children.push_back(strict_twin(document, child));
  return twin;
}

void check_agreement(const std::string& bytes) {
  const Result<XmlDocument> strict = parse_xml(bytes, "a.xml");
  REQUIRE(to_string(strict.diagnostics()).empty());
  const SourceDocument document = *SourceDocument::from_bytes(bytes, "a.xml");
  CHECK((document.bytes() == bytes));
  CHECK(account_of(strict_twin(document, document.root()), true) == account_of(strict->root, true));
  CHECK(account_of(parse_xml(SourceDocument::from_text(document.text()).bytes(), "")->root, true) ==
        account_of(strict->root, true));
}

std::string outline_of(const SourceElement& element) {
  std::string outline = element.name;
  for (const SourceAttribute& given : element.attributes)
    outline += " " + given.name + "=" + given.text.value;
  for (const SourceElement& child : element.children) outline += "(" + outline_of(child) + ")";
  return outline;
}

bool spans_nest(const SourceElement& element) {
  std::size_t at = element.start_tag.end;
  for (const SourceElement& child : element.children) {
    if (child.whole.begin < at || !spans_nest(child)) return false;
    at = child.whole.end;
  }
  return at <= element.whole.end && std::ranges::is_sorted(element.text.offsets) &&
         element.text.offsets.size() == element.text.value.size() + 1;
}

TEST_CASE("a source document agrees with the strict reader on every shipped file") {
  for (const std::filesystem::path& file : shipped_xml_files()) {
    INFO(file);
    for (const std::string& bytes : ways_to_save(*read_file(file))) check_agreement(bytes);
  }
}

TEST_CASE("a source document agrees with the strict reader on the odd corners of XML") {
  for (const std::string text : {
           "<A B = 'x\"&amp;&#233;&#x1F600;' c=\"1\n\t2\"\n/>",
           "<a>1<![CDATA[<b>&amp;]]]]><![CDATA[>]]>2<!-- <c> --> <!---->3<!--\n-->4<b\n/>5</a >",
           "<!DOCTYPE a SYSTEM 'a[b'><?p <x> ?><a><?q > ?>t</a>",
           "<a b='=' c='x=' d=\"/>\">\rone\r\ntwo\n<a><a/></a></a><!-- after -->",
           "<?xml version='1.0' encoding='iso-8859-1'?><a b='\xE9'>\xFF&#x4E00;</a>",
           "<?xml version='1.0' encoding='US-ASCII'?><a b='&#233;'/>",
       }) {
    INFO(text);
    check_agreement(text);
  }
  CHECK_THAT(to_string(SourceDocument::from_bytes("<a>\n\xE9</a>", "a.xml").diagnostics()),
             Says("a.xml:2: error: this is not UTF-8"));
}

TEST_CASE("a source document keeps what follows a slip") {
  const auto around = [](const std::string& slip) {
    return outline_of(
        SourceDocument::from_text("<s>\n  " + slip + "\n  <z y=\"1\"></z>\n</s>").root());
  };
  CHECK(around("<") == "s()(z y=1)");
  CHECK(around("<z") == "s(z)(z y=1)");
  CHECK(around("<a b") == "s(a b=)(z y=1)");
  CHECK(around("<a b=\"c") == "s(a b=c)(z y=1)");
  CHECK(around("<a b=\"c/>") == "s(a b=c)(z y=1)");
  CHECK(around("<a b=\"c d=\"e\"/>") == "s(a b=c d=e)(z y=1)");
  CHECK(around("<a if=\"b < c\"/>") == "s(a if=b < c)(z y=1)");
  CHECK(around("<a>\n    <b/>") == "s(a(b))(z y=1)");
  CHECK(around("<a>\n    <a>\n    <b/>\n  </a>") == "s(a(a)(b))(z y=1)");
  CHECK(around("<a></b></a></") == "s(a)(z y=1)");
  CHECK(around("<!-- a") == "s(z y=1)");
  CHECK(around("<![CDATA[") == "s(z y=1)");
}

TEST_CASE("a source document is made of any text, however deep or damaged") {
  std::string deep;
  for (int level = 0; level < 20'000; ++level) deep += "<a>";
  const SourceDocument nested = SourceDocument::from_text(deep + with_each(deep, "<", "</"));
  CHECK(nested.path_at(deep.size()).size() == limits::nesting - 1);

  std::mt19937 dice(1);
  const std::string whole = *read_file("scenarios/template.xml");
  for (int round = 0; round < 300; ++round) {
    std::string text = whole;
    for (int slip = 0; slip < 8; ++slip) {
      text.erase(dice() % text.size(), dice() % 9);
      text.insert(dice() % text.size(), 1, "<>\"'/&!-\r\n"[dice() % 10]);
    }
    INFO(text);
    REQUIRE(spans_nest(SourceDocument::from_text(text).root()));
  }
}

TEST_CASE("a source document counts places as editors do") {
  const SourceDocument document = SourceDocument::from_text("<a>\r\né😀<b/>\rx&lt;<!--c-->y</a>");
  const std::size_t b = document.root().children[0].whole.begin;
  CHECK((document.position_of(b) == TextPosition{1, 3}));
  CHECK(document.offset_of({1, 3}) == b);
  CHECK((document.position_of(b - 4) == TextPosition{1, 1}));
  CHECK((document.position_of(b + 6) == TextPosition{2, 1}));
  CHECK(document.offset_of({0, 99}) == 3);
  CHECK(document.offset_of({9, 0}) == document.text().size());
  CHECK(document.path_at(b + 1) == ElementPath{0});
  const SourceText& text = document.root().text;
  CHECK(document.text(text.span_of(text.value.find('x'), text.value.find('y'))) == "x&lt;");
  CHECK(document.is_in_comment(document.text().find("c--")));
  CHECK(!document.is_in_comment(document.text().find('y')));
}

TEST_CASE("splices made one after another combine into one list") {
  std::mt19937 dice(2);
  for (int round = 0; round < 500; ++round) {
    const std::string first = "abcabc abc aabbcc";
    std::string text = first;
    Splices all;
    for (int step = 0; step < 4; ++step) {
      Splices more;
      for (std::size_t at = dice() % 6; at <= text.size(); at += dice() % 7 + 1) {
        const std::size_t end = std::min<std::size_t>(text.size(), at + dice() % 3);
        more.push_back({{at, end}, std::string(dice() % 3, "abc"[dice() % 3])});
        at = end;
      }
      text = spliced(text, more);
      all = combined(first, all, more, text);
      REQUIRE(spliced(first, all) == text);
    }
  }
}

/// Makes an edit at random, and does the same by hand to a tree of plain values.
editing::Edit random_edit(std::mt19937& dice, const std::filesystem::path& file, XmlElement& root) {
  using namespace editing;
  Ref ref{file, {}};
  XmlElement *parent = nullptr, *element = &root;
  do {
    ref.path.push_back(static_cast<int>(dice() % element->children.size()));
    parent = std::exchange(element, &element->children[ref.path.back()]);
  } while (!element->children.empty() && dice() % 2 == 0);
  const std::string words =
      std::vector<std::string>{"a < b & \"c\"", "it's ]]> é😀", "one\ntwo"}[dice() % 3];
  std::vector<XmlElement>& siblings = parent->children;
  const auto own = siblings.begin() + ref.path.back();
  const Ref above{file, {ref.path.begin(), ref.path.end() - 1}};
  const bool is_plain = element->name != "else" && siblings.back().name != "else";

  if (!trim(element->text).empty() && element->name != "map" && element->name != "heights") {
    element->text = words;
    return SetText{ref, words};
  }
  if (const int to = static_cast<int>(dice() % siblings.size()); is_plain && dice() % 3 == 0) {
    const XmlElement moved = *element;
    siblings.erase(own);
    siblings.insert(siblings.begin() + to, moved);
    return Move{ref, above, to > ref.path.back() ? to + 1 : to};
  }
  if (element->attribute("id") == nullptr && siblings.size() > 1 && dice() % 3 == 0) {
    siblings.erase(own);
    return Remove{ref};
  }
  if (element->attributes.empty()) return SetAttribute{ref, "none", std::nullopt};
  const auto given = element->attributes.begin() + dice() % element->attributes.size();
  const std::string name = given->name;
  if (name == "glyph") return SetAttribute{ref, name, given->value};
  if (dice() % 3 == 0) {
    element->attributes.erase(given);
    return SetAttribute{ref, name, std::nullopt};
  }
  given->value += words;
  return SetAttribute{ref, name, given->value};
}

bool has_lone_line_feed(const SourceDocument& document) {
  return std::ranges::count(document.text(), '\n') > std::ranges::count(document.text(), '\r');
}

std::multiset<std::string> comments_in(const SourceDocument& document) {
  std::multiset<std::string> comments;
  for (const Span span : document.comments()) comments.insert(filled_lines(document.text(span)));
  return comments;
}

TEST_CASE("random edits of every shipped file change what they should, and can be reversed") {
  std::mt19937 dice(3);
  EditedProject project;
  for (const std::filesystem::path& file : shipped_xml_files()) {
    if (file.parent_path().filename() == "ui") continue;  // A skin has no forms.
    std::vector<std::string> ways = ways_to_save(*read_file(file));
    for (const std::string& bytes : {ways[0], ways[1 + dice() % (ways.size() - 1)]}) {
      INFO(file << ", saved with " << bytes.size() << " bytes");
      project.write("battle.xml", bytes);
      const DocumentPointer before = project.document();
      XmlElement wanted = parse_xml(bytes, "")->root;
      std::vector<editing::Edit> edits;
      bool removes = false;
      while (edits.size() < 5) {
        edits.push_back(random_edit(dice, project.path(), wanted));
        removes |= std::holds_alternative<editing::Remove>(edits.back());
      }
      REQUIRE(project.attempt(edits).empty());
      REQUIRE(account_of(parse_xml(project.bytes(), "")->root, false) == account_of(wanted, false));
      const DocumentPointer after = project.document();
      if (!removes) CHECK((comments_in(*after) == comments_in(*before)));
      CHECK(has_lone_line_feed(*after) == has_lone_line_feed(*before));
      CHECK((after->spliced(before->reversal(project.last.changes[project.path()])).bytes() ==
             bytes));
    }
  }
}

TEST_CASE("a painted cell is one character, in every shipped map") {
  std::mt19937 dice(4);
  int maps = 0;
  for (const std::filesystem::path& file : shipped_xml_files()) {
    const XmlElement root = read_xml(file)->root;
    if (root.child("map") == nullptr) continue;
    ++maps;
    EditedProject project;
    for (const std::filesystem::path& beside : xml_files_in(file.parent_path()))
      project.write(beside.filename().string(), *read_file(beside));
    project.edited = file.filename().string();
    const auto rules = *load_scenario(project.path(project.edited));
    std::vector<TerrainId> drawn;
    for (const TerrainId id : rules->terrains.ids())
      if (rules->terrains[id].glyph.size() == 1) drawn.push_back(id);
    for (const std::string& bytes : ways_to_save(*read_file(file))) {
      INFO(file << ", saved with " << bytes.size() << " bytes");
      const int index = static_cast<int>(dice() % rules->map.size());
      const TerrainId other =
          *std::ranges::find_if(drawn, [&](TerrainId id) { return id != rules->map[index]; });
      project.write(project.edited, bytes);
      project.edit(editing::Paint{{}, {rules->grid.cell(index)}, rules->name(other)});
      const std::string painted = project.bytes(project.edited);
      REQUIRE(painted.size() == bytes.size());
      CHECK(std::inner_product(bytes.begin(), bytes.end(), painted.begin(), 0, std::plus(),
                               std::not_equal_to()) == 1);
      project.edit(editing::Paint{{}, {rules->grid.cell(index)}, rules->name(rules->map[index])});
      CHECK((project.bytes(project.edited) == bytes));
    }
  }
  CHECK(maps > 25);
}

}  // namespace
}  // namespace gridstep
