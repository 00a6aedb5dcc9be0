// How text is shaped, given its fonts and broken into lines. None of it needs a window.
#include <SDL_surface.h>

#include <set>
#include <span>

#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/kit/fonts.hpp"
#include "view/kit/segments.hpp"
#include "view/kit/typeface.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

using TextLines = std::vector<std::string>;

const std::filesystem::path system_fonts = "/usr/share/fonts/truetype";
const auto hindi_fonts = system_fonts / "lohit-devanagari";
const auto urdu_fonts = system_fonts / "fonts-nafees";
const auto mono_font = system_fonts / "dejavu/DejaVuSansMono.ttf";
constexpr Font large_font{Face::regular, 100};

/// Each piece, after the name of its font.
TextLines fonts_chosen(const FontSet& fonts, const TextItem& item) {
  TextLines pieces;
  for (const auto& choice : fonts.choose(Face::regular, item))
    pieces.push_back(choice.typeface->file().stem().string() + ':' + std::string(choice.text));
  return pieces;
}

std::set<std::uint32_t> opacities_of(const Owned<SDL_Surface>& surface) {
  std::set<std::uint32_t> found;
  const auto* const pixels = static_cast<const std::uint32_t*>(surface->pixels);
  for (const std::uint32_t pixel : std::span(pixels, surface->w * surface->h))
    found.insert(pixel >> 24U);
  return found;
}

}  // namespace

TEST_CASE("typesetting: each run has its script, and signs go with their letters") {
  TextLines runs;
  for (const auto& [text, script] : script_runs("1. Ada: किताब, 2 火"))
    runs.push_back(std::string(script) + ':' + std::string(text));
  CHECK(runs == TextLines{"Latn:1. Ada: ", "Deva:किताब, 2 ", "Hani:火"});
}

TEST_CASE("typesetting: English is kerned, and Devanagari forms its conjuncts") {
  Fonts fonts("");
  REQUIRE(fonts.set_faces({}, {hindi_fonts}).empty());
  const auto width = [&](const char* text) { return fonts.width(large_font, text); };
  CHECK(width("To") < width("T") + width("o") - 10);
  // One glyph stands for these two letters and the virama between them.
  CHECK(width("क्ष") < width("क") + width("ष") / 2);
}

TEST_CASE("typesetting: a word keeps one font") {
  FontSet fonts("");
  REQUIRE(fonts.set_faces({{mono_font}}, {urdu_fonts}).empty());
  // DejaVu's mono lacks only the third letter of the word.
  CHECK(fonts_chosen(fonts, {"a Maẞe b", "Latn"}) ==
        TextLines{"DejaVuSansMono:a ", "DejaVuSans:Maẞe", "DejaVuSansMono: b"});
  REQUIRE(fonts.set_faces({}, {urdu_fonts}).empty());
  // DejaVu has all of the first word, and only the middle of the second.
  CHECK(fonts_chosen(fonts, {"بات ہے", "Arab", true}) ==
        TextLines{"NafeesWeb:بات", "DejaVuSans: ", "NafeesWeb:ہے"});
}

TEST_CASE("typesetting: lines break where Unicode allows") {
  Fonts fonts("");
  const auto wrap = [&](const char* text, const char* as_wide_as, int most_lines = 9) {
    return fonts.wrap(large_font, text, fonts.width(large_font, as_wide_as), most_lines);
  };
  CHECK(wrap("敵を選ぶ。次へ", "敵を選ぶ") == TextLines{"敵を選", "ぶ。次へ"});
  CHECK(wrap("選ぶ「敵」", "選ぶ「敵") == TextLines{"選ぶ", "「敵」"});
  CHECK(wrap("go 10\u00a0km", "go 10 k") == TextLines{"go", "10\u00a0km"});
  CHECK(wrap("far-off  land", "far-of") == TextLines{"far-", "off", "land"});
  CHECK(wrap("Dampf\u00adschiff", "Dampfsch") == TextLines{"Dampf\u00ad-", "schiff"});
  CHECK(wrap("one\n\ntwo", "three") == TextLines{"one", "", "two"});
  CHECK(wrap("a b", "") == TextLines{"a", "b"});
  CHECK(wrap("one\ntwo", "three four", 1) == TextLines{"one…"});
}

TEST_CASE("typesetting: neither a break nor an ellipsis splits a cluster") {
  Fonts fonts("");
  REQUIRE(fonts.set_faces({}, {hindi_fonts}).empty());
  const std::string cluster = GENERATE("स्त्री", "e\u0301\u0323", "👨\u200d👩\u200d👧");
  const std::string word = cluster + cluster + cluster;
  const std::set<std::string> whole{cluster, cluster + cluster, word};
  for (int width = 0; width < fonts.width({}, word); ++width) {
    for (const std::string& line : fonts.wrap({}, word, width, 9)) CHECK(whole.contains(line));
    const std::string cut = fonts.wrap({}, word, width, 1).at(0);
    CHECK(whole.contains(cut.substr(0, cut.rfind("…"))));
  }
}

TEST_CASE("typesetting: a game's fonts can change, and a file that is no font is left out") {
  const Folder folder;
  const std::string good = *read_file(mono_font);
  const std::string bytes =
      GENERATE_COPY(std::string(), std::string("<html>"), "wOF2" + good, good.substr(0, 2000));
  folder.write("bad.ttf", bytes);
  folder.write("good.TTF", good);
  Fonts fonts("");
  const int usual = fonts.width({}, "will");
  CHECK_FALSE(Fonts::try_file(folder.path() / "bad.ttf"));

  const Diagnostics warnings = fonts.set_faces({{folder.path() / "bad.ttf"}}, {folder.path()});
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].warning);
  CHECK(warnings[0].file.ends_with("bad.ttf"));
  CHECK(fonts.width({}, "will") == usual);

  CHECK(fonts.set_faces({{folder.path() / "good.TTF"}}, {}).empty());
  folder.write("good.TTF", "");
  CHECK(fonts.width({}, "will") == fonts.width({Face::mono}, "will"));
  CHECK(fonts.width({}, "will") > usual);
}

TEST_CASE("typesetting: a pixel font is unsmoothed, at whole multiples of its size") {
  Fonts fonts("");
  REQUIRE(fonts.set_faces({{mono_font, 8}}, {}).empty());
  const auto width = [&](int size) { return fonts.width({Face::regular, size}, "Swarm"); };
  CHECK(width(3) == width(8));
  CHECK(width(12) == width(8));
  CHECK(width(13) == width(16));
  CHECK(width(16) > width(8));
  CHECK(fonts.line_height({Face::regular, 13}) >= 16);
  CHECK(opacities_of(fonts.render({}, "Swarm")) == std::set<std::uint32_t>{0, 255});
  CHECK(opacities_of(fonts.render({Face::bold}, "Swarm")).size() > 2);
}

TEST_CASE("typesetting: it names each character that no font has") {
  Fonts fonts("");
  const char* const text = "Ada\n\u2068火\u2069\u00a0한 कि 한";
  CHECK(fonts.missing(text) == TextLines{"한", "कि"});
  REQUIRE(fonts.set_faces({}, {hindi_fonts}).empty());
  CHECK(fonts.missing(text) == TextLines{"한"});
}

TEST_CASE("typesetting: a game's font serves from a sub-folder, as it comes out of an archive") {
  const Folder folder;
  std::filesystem::copy(hindi_fonts, folder.path() / "static",
                        std::filesystem::copy_options::recursive);
  Fonts fonts("");
  REQUIRE(fonts.set_faces({}, {folder.path()}).empty());
  CHECK(fonts.missing("कि").empty());
}
