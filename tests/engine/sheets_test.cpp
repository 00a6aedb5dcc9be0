// Reading sprite sheets, and choosing their clips.
#include <fmt/format.h>

#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "io/sheets/sheet.hpp"
#include "io/used_files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/check.hpp"
#include "tools/export/stray_paths.hpp"

using namespace gridstep;

namespace {

/// A sheet's reader looks at nothing of a picture but its size.
std::string gif_header(int width, int height) {
  return fmt::format("GIF89a{:c}{:c}{:c}{:c}", width % 256, width / 256, height % 256,
                     height / 256);
}

/// Four frames of 16 by 24, which last 10, 20, 30 and 40 milliseconds. `meta` starts on line 6.
std::string aseprite_json(const std::string& meta, bool hash = false) {
  std::vector<std::string> frames;
  frames.reserve(4);
  for (int frame = 0; frame < 4; ++frame)
    frames.push_back(fmt::format(
        R"({}{{"frame": {{"x": {}, "y": 0, "w": 16, "h": 24}}, "duration": {}}})",
        hash ? fmt::format("\"hero {}\": ", 11 - frame) : "", 16 * frame, 10 * (frame + 1)));
  return fmt::format("{{\"frames\": {}\r\n{}{},\r\n\"meta\": {{\"image\": \"hero.gif\"{}{}}}}}",
                     hash ? '{' : '[', fmt::join(frames, ",\r\n"), hash ? '}' : ']',
                     meta.empty() ? "" : ", ", meta);
}

struct SheetFolder : Folder {
  SheetFolder() { write("hero.gif", gif_header(64, 24)); }

  Sheet good(const std::string& name, const std::string& text) const {
    const Result<Sheet> sheet = read_sheet(write(name, text));
    INFO(to_string(sheet.diagnostics()));
    REQUIRE(sheet);
    return *sheet;
  }
  Clip tagged(const std::string& more) const {
    return good("hero.json",
                aseprite_json(R"("frameTags": [{"name": "a", "from": 1, "to": 3, )" + more + "}]"))
        .clips.at(0);
  }
  /// As `LINE: MESSAGE`.
  std::string fault(const std::string& name, const std::string& text) const {
    const Result<Sheet> sheet = read_sheet(write(name, text));
    REQUIRE_FALSE(sheet);
    const Diagnostic& first = sheet.diagnostics().front();
    CHECK(first.file.ends_with(name));
    return fmt::format("{}: {}", first.line, first.message);
  }
};

std::string order_of(const std::vector<Clip::Entry>& entries) {
  std::string order;
  for (const Clip::Entry& entry : entries) order += std::to_string(entry.frame);
  return order;
}

}  // namespace

TEST_CASE("sheets: both of Aseprite's layouts keep their frames' order and durations") {
  const SheetFolder folder;
  const Sheet sheet =
      folder.good("hero.JSON", "\xEF\xBB\xBF" + aseprite_json("", GENERATE(true, false)));
  CHECK(sheet.frames.at(3).source.x == 48);
  CHECK(sheet.span == 16);
  CHECK(sheet.foot(0).y == 24);
  const Clip& clip = sheet.usual();
  CHECK(clip.length() == 100);
  CHECK(clip.looped(129).frame == 1);
  CHECK(clip.looped(129).changes_in == 1);
  CHECK(clip.played(129).frame == 3);
  CHECK_FALSE(clip.played(129).changes_in);
}

TEST_CASE("sheets: directions and repeats unroll as Aseprite plays them") {
  const auto [given, once, cycle] = GENERATE(table<std::string, std::string, std::string>({
      {R"("direction": "forward")", "123", "123"},
      {R"("direction": "reverse", "repeat": "2")", "321321", "321"},
      {R"("direction": "pingpong")", "12321", "1232"},
      {R"("direction": "pingpong", "repeat": "1")", "123", "1232"},
      {R"("direction": "pingpong_reverse", "repeat": 3)", "3212321", "3212"},
  }));
  const Clip clip = SheetFolder().tagged(given);
  CHECK(order_of(clip.once) == once);
  CHECK(order_of(clip.cycle) == cycle);
}

TEST_CASE("sheets: the blow is marked by a tag, user data or a .sheet, or else is in the middle") {
  const SheetFolder folder;
  const std::string tags = R"("frameTags": [{"name": "Attack", "from": 0, "to": 3})";
  const auto blow_in = [&](const std::string& meta) {
    const Sheet sheet = folder.good("hero.json", aseprite_json(meta));
    REQUIRE(sheet.clips.size() == 1);
    return sheet.clips[0].blow_at;
  };
  CHECK(blow_in(tags + R"(, {"name": "Blow", "from": 3, "to": 3}])") == 60);
  CHECK(blow_in(tags + R"(], "layers": [{"cels": [{"frame": 1, "data": "blow"}]}])") == 10);
  CHECK(blow_in(tags + "]") == 30);
  CHECK(
      folder.good("more.sheet", "<sheet picture='hero.json'><tag name='attack' blow='1'/></sheet>")
          .clips.at(0)
          .blow_at == 0);
  CHECK(folder.tagged(R"("data": "too slow? ; Blow = 3")").blow_at == 50);
}

TEST_CASE("sheets: slices give the anchor and the scale, and user data the team colours") {
  const Sheet sheet = SheetFolder().good("hero.json", aseprite_json(R"("slices": [
    {"name": "Cell", "data": "team-colors=#f00 #800000ff",
     "keys": [{"frame": 0, "bounds": {"x": 4, "y": 14, "w": 8, "h": 8}}]},
    {"name": "feet", "keys": [
      {"frame": 0, "bounds": {"x": 2, "y": 10, "w": 9, "h": 9}, "pivot": {"x": 3, "y": 9}},
      {"frame": 2, "bounds": {"x": 4, "y": 10, "w": 9, "h": 9}, "pivot": {"x": 3, "y": 9}}]}])"));
  CHECK(sheet.span == 8);
  CHECK(sheet.foot(1).x == 5);
  CHECK(sheet.foot(1).y == 19);
  CHECK(sheet.foot(3).x == 7);
  CHECK(sheet.team_colors == std::vector<std::uint32_t>{0xff0000, 0x800000});
}

TEST_CASE("sheets: a grid is cut by a count or a size, and its rows are tags") {
  const SheetFolder folder;
  const std::string cut =
      GENERATE("frames='4x2'", "frame-size='16 × 12'", "FRAME-SIZE='16X12' frames='7'");
  const Sheet sheet = folder.good("hero.sheet", "<sheet picture='hero.gif' " + cut + R"( pace='50'
      anchor='8, 10' scale='2'><tag name='idle' row='1' frames='2'/>
      <tag name='walk' row='2' from='2' to='3' pace='7' direction='Ping-Pong'/></sheet>)");
  CHECK(sheet.frames.at(5).source.x == 16);
  CHECK(sheet.frames.at(5).source.y == 12);
  CHECK(sheet.span == 8);
  CHECK(sheet.foot(2).y == 10);
  CHECK(order_of(sheet.usual().cycle) == "01");
  CHECK(sheet.usual().length() == 100);
  CHECK(order_of(sheet.clips.at(1).once) == "565");
  CHECK(sheet.clips.at(1).length() == 21);

  folder.write("gaps.png", gif_header(52, 18));
  const Sheet spaced = folder.good("gaps.sheet", "<sheet frame-size='16' margin='1' spacing='1'/>");
  CHECK(spaced.frames.at(2).source.x == 35);
  folder.write("tall.svg", "<?xml version='1.0'?><svg width='2in' viewBox='0 0 20 45'/>");
  CHECK(folder.good("tall.sheet", "<sheet picture='tall.svg'/>").height == 45);
}

TEST_CASE("sheets: the artist's own folders are neither followed nor exported") {
  const SheetFolder folder;
  const std::string plain = aseprite_json("");
  std::string text = plain;
  text.insert(text.find("hero.gif"), GENERATE(R"(C:\\Art\\secret\\)", "/art/secret/", ""));
  CHECK(folder.good("hero.json", text).picture == folder.path() / "hero.gif");
  blank_artists_folders(text, folder.path() / "hero.json");
  CHECK(text == plain);
}

TEST_CASE("sheets: a fault is told with its line") {
  const SheetFolder folder;
  const auto json = [&](const std::string& meta) {
    return folder.fault("hero.json", aseprite_json(meta));
  };
  CHECK(json("oops").starts_with("6: this is not well-formed JSON"));
  CHECK(json(R"("size": {"w": 32, "h": 12})")
            .starts_with("6: the sheet is for a picture of 32 by 12"));
  CHECK(json("\"frameTags\": [\n{\"name\": \"a\", \"from\": 2, \"to\": 4}]")
            .starts_with("7: the tag 'a' runs from frame 3 to 5, but the sheet has 4"));
  CHECK(folder.fault("map.json", "[1, 2]").starts_with("1: this is no sprite sheet"));
  const auto grid = [&](const std::string& rest) {
    return folder.fault("hero.sheet", "<sheet picture='hero.gif'\n" + rest);
  };
  for (const std::string cut : {"frames='5'", "frame-size='16'", "frame-size='99'", "frames='65'"})
    CHECK(grid(cut + "/>") == "2: 'hero.gif' is 64 by 24, which does not divide into these frames");
  CHECK(grid("frame='4'/>").ends_with("did you mean 'frames'?"));
  CHECK(grid("scale='1,5'/>").starts_with("2: 'scale' must be"));
  CHECK(grid("frames='4'>\n<tag name='a' row='2'/></sheet>") ==
        "3: 'row' must be a whole number from 1 to 1");
  folder.write("hero.gif", gif_header(40, 24));
  CHECK(json("") == "4: frame 3 lies outside 'hero.gif', which is 40 by 24");
}

TEST_CASE("sheets: the variant that faces most nearly the right way is chosen") {
  const auto chosen = [](std::vector<std::string> tags, float x, float y) {
    std::vector<Clip> clips;
    clips.reserve(tags.size());
    for (std::string& tag : tags) clips.push_back({.tag = std::move(tag)});
    const ClipChoice choice = choose_clip(clips, "walk", x, y);
    return !choice ? "none" : choice.clip->tag + (choice.mirrored ? " mirrored" : "");
  };
  CHECK(chosen({"WALK"}, 1, 0) == "WALK");
  CHECK(chosen({"walk", "walk_up"}, -0.1F, 1) == "walk mirrored");
  CHECK(chosen({"walk", "Walk Left"}, -1, 0) == "Walk Left");
  CHECK(chosen({"walk-left", "walkUp"}, 1, 0) == "walk-left mirrored");
  CHECK(chosen({"walk_right", "walkUp"}, -0.5F, -0.87F) == "walkUp");
  CHECK(chosen({"walk_SE", "walk_up_right"}, -2, -1) == "walk_up_right mirrored");
  CHECK(chosen({"walks", "walk_fast", "sleepwalk"}, 0, 1) == "none");
}

TEST_CASE("sheets: a game uses a sheet's picture, and check tells of a tag that no sprite has") {
  const SheetFolder folder;
  folder.write("hero.json",
               aseprite_json(R"("frameTags": [{"name": "Cast_Up", "from": 0, "to": 1}])"));
  folder.write("hero.sheet", "<sheet picture='hero.json' scale='2'/>");
  folder.write("moss.gif", gif_header(8, 8));
  folder.write("moss-prop.sheet", "<sheet picture='tree.gif'/>");
  folder.write("tree.gif", gif_header(8, 16));
  const auto file = folder.write("a.xml", R"(<scenario format="1">
    <terrain id="moss" glyph="." sprite="moss.gif"/><map>..</map>
    <ability id="zap" cast-animation="CAST" release-animation="swing"><damage amount="1"/></ability>
    <unit-type id="man" sprite="hero.sheet" abilities="zap"/>
    <unit id="ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="1,0"/></scenario>)");
  const auto paths = paths_of(used_files(**load_scenario(file)));
  for (const char* name : {"hero.json", "hero.gif", "tree.gif"})
    CHECK(std::ranges::count(paths, folder.path() / name) == 1);
  const Diagnostics told = Checker(nullptr).check(file);
  REQUIRE(told.size() == 1);
  CHECK(told[0].line == 3);
  CHECK(told[0].message.starts_with("no sprite has the tag 'swing'"));
}
