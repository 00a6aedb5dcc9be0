// A game's own `ui/` folder.

#include "io/skin_files.hpp"
#include "support/catch.hpp"
#include "view/audio/recipes.hpp"
#include "view/particles/looks.hpp"
#include "view/shell_driver.hpp"
#include "view/skin_faults.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

namespace fs = std::filesystem;

constexpr Color skin_pink{255, 0, 170};

/// A bitmap of 5 by 5, whose outer ring of pixels is red, whose next is green, and whose middle is
/// blue.
void write_rings(const fs::path& file) {
  const Owned<SDL_Surface> picture = make_surface(5, 5);
  SDL_Rect ring{0, 0, 5, 5};
  for (const Uint32 color : {0xffff0000U, 0xff00ff00U, 0xff0000ffU}) {
    SDL_FillRect(picture.get(), &ring, color);
    ring = {ring.x + 1, ring.y + 1, ring.w - 2, ring.h - 2};
  }
  fs::create_directories(file.parent_path());
  SDL_SaveBMP(picture.get(), file.c_str());
}

struct SkinnedWindow : ShellDriver {
  explicit SkinnedWindow(const Folder& home) : ShellDriver(home.path()) {}

  void put(const std::string& name, const std::string& text) {
    content.write("campaign/ui/" + name, text);
  }
  void theme(const std::string& elements) { put("theme.xml", "<theme>" + elements + "</theme>"); }
  void notice() {
    shell.look_for_changes(), shell.look_for_changes();
    wait(0);
  }
  bool is_pink() { return ui().color("accent") == skin_pink; }
};

const std::string pink_accent = "<color id='accent' value='#f0a'/>";

}  // namespace

TEST_CASE("a skin changes the keys that it gives, and no others") {
  const Folder own;
  own.write("theme.xml",
            "\xEF\xBB\xBF<Theme>\r\n<COLOR Id=' Accent' value='#f0a'/>\r\n"
            "<font id='heading' size='31'/></Theme>");
  own.write("layout.xml", "<layout><size id='radius' value='0'/></layout>");
  own.write("text.xml", "<text><phrase id='action.undo'>Rewind</phrase></text>");
  own.write("keys.xml", "<keys><bind action='hint' keys='Q'/></keys>");
  const Skin shipped = *Skin::load(data_directory() / "ui");
  const Result<Skin> skin = Skin::load(data_directory() / "ui", own.path());
  REQUIRE(to_string(faults_of(skin)).empty());
  CHECK(skin->color("accent") == skin_pink);
  CHECK(skin->color("panel") == shipped.color("panel"));
  CHECK(skin->font("heading").size == 31);
  CHECK(skin->font("heading").face == Face::bold);
  CHECK(skin->size("radius") == 0);
  CHECK(skin->say("action.undo") == "Rewind");
  CHECK(skin->say("action.redo") == shipped.say("action.redo"));
  CHECK(skin->bindings().labels("hint", Device::keyboard) == std::vector<std::string>{"Q"});
  CHECK(skin->bindings().labels("hint", Device::gamepad) == std::vector<std::string>{"RS"});
  CHECK(skin->bindings().labels("danger", Device::keyboard).empty());
}

TEST_CASE("a fault in a skin is a warning with its line, and costs only that key") {
  const auto [file, element, words] = GENERATE(table<std::string, std::string, std::string>({
      {"theme", "<color id='pannel' value='#fff'/>", "did you mean 'panel'"},
      {"theme", "<colour id='panel' value='#fff'/>", "did you mean 'color'"},
      {"theme", "<color id='panel' value='beige'/>", "not a colour"},
      {"theme", "<face id='regular' file='broken.png'/>", "font"},
      {"theme", "<font id='body' face='blod'/>", "did you mean 'bold'"},
      {"theme", "<frame id='panel' picture='Rings.bmp'/>", "did you mean 'rings.bmp'"},
      {"theme", "<frame id='panel' picture='broken.png'/>", "cannot read this as a picture"},
      {"theme", "<frame id='panel' picture='rings.bmp' border='3'/>", "no middle"},
      {"theme", "<cursor picture='rings.bmp' hot-spot='5,0'/>", "from 0,0 to 4,4"},
      {"theme", "<title music='batle'/>", "did you mean 'battle'"},
      {"theme", "<credits><line phrase='credits.art'/></credits>", "no phrase"},
      {"theme", "<part id='hints' shown='false'/>", "did you mean 'hint'"},
      {"layout", "<size id='sidebar.width' value='2000'/>", "does not fit"},
      {"text", "<phrase id='title.window'>{batle}</phrase>", "did you mean 'battle'"},
      {"keys", "<bind action='hnit' keys='J'/>", "did you mean 'hint'"},
      {"sounds", "<sound id='click' file='none.wav'/>", "there is no file"},
      {"music", "<track id='title' file='rings.bmp'/>", "folder called 'music'"},
      {"particles", "<look id='fire' color='red'/>", "#rgb"},
  }));
  const Folder own;
  write_rings(own.path() / "rings.bmp");
  own.write("broken.png", "\x89PNG");
  own.write("theme.xml", "<theme>" + pink_accent + "</theme>");
  own.write(file + ".xml", "<" + file + ">\n" + element + (file == "theme" ? pink_accent : "") +
                               "</" + file + ">");
  const Skin shipped = *Skin::load(data_directory() / "ui");
  const Result<Skin> skin = Skin::load(data_directory() / "ui", own.path());
  const Diagnostics faults = faults_of(skin);
  INFO(element << "\n" << to_string(faults));
  REQUIRE(faults.size() == 1);
  CHECK(to_string(faults).find(file + ".xml:2: warning: ") != std::string::npos);
  CHECK(faults.front().message.find(words) != std::string::npos);
  CHECK(skin->color("accent") == skin_pink);
  CHECK(skin->color("panel") == shipped.color("panel"));
  CHECK(skin->size("sidebar.width") == shipped.size("sidebar.width"));
  CHECK(skin->frame("panel") == nullptr);
}

TEST_CASE("a skin replaces and adds sounds and particles one at a time") {
  const Folder own;
  const fs::path shipped = data_directory() / "ui";
  const auto sounds = load_sound_recipes(
      shipped / "sounds.xml",
      own.write("sounds.xml",
                "<sounds><sound id='click' volume='1'><layer/></sound><sound id='moo'><layer/>"
                "</sound><sound id='select' volume='9'/></sounds>"));
  CHECK(sounds->at("click").volume == 1);
  CHECK(sounds->contains("moo"));
  CHECK_FALSE(sounds->at("select").layers.empty());

  const auto looks = load_particle_looks(
      shipped / "particles.xml",
      own.write("particles.xml",
                "<particles><look id='default'><emitter count='77' next='default'/></look>"
                "</particles>"));
  REQUIRE(looks.diagnostics().empty());
  const Emitter& emitter = looks->emitters.at(looks->find("default")->first_emitter);
  CHECK(emitter.count == 77);
  CHECK(&looks->looks.at(emitter.next) != looks->find("default"));
}

TEST_CASE("a game beside the shipped ui does not take it twice") {
  CHECK(skin_folder(data_directory() / "battle.xml").empty());
  CHECK(skin_files(data_directory() / "battle.xml").empty());
}

TEST_CASE("a skin is worn from when it appears until its game is left, and by its saves") {
  const Folder home;
  SkinnedWindow window(home);
  window.drop(window.file("campaign.xml"));
  window.key(SDLK_RETURN);
  window.settle();
  REQUIRE(window.in_battle());
  const std::uint64_t hash = window.hash();
  CHECK_FALSE(window.is_pink());

  window.theme(pink_accent + "<color id='pannel' value='#fff'/>");
  write_rings(window.file("ui/sprites/icons/undo.bmp"));
  window.notice();
  CHECK(window.is_pink());
  CHECK(window.shows("theme.xml:1: there is no color 'pannel'"));
  CHECK(window.ui().sprites().named("icons/undo").file.ends_with("undo.bmp"));
  CHECK(window.hash() == hash);

  window.app().pop_to(1);
  window.wait(0);
  CHECK_FALSE(window.is_pink());
  CHECK_FALSE(window.shows("pannel"));
  CHECK(window.ui().sprites().named("icons/undo").file.ends_with("undo.svg"));

  window.drop(window.file("ford.xml"));
  window.key(SDLK_F5);
  window.app().pop_to(1);
  window.wait(0);
  window.shell.open_file(window.shell.folder.entries().at(0).file);
  window.wait(0);
  CHECK(window.in_battle());
  CHECK(window.is_pink());
}

TEST_CASE("a part that is turned off has no button, key or menu entry") {
  const Folder home;
  SkinnedWindow window(home);
  window.drop(window.file("ford.xml"));
  window.settle();
  REQUIRE(window.ui().find("log"));

  window.theme("<part id='log' shown='false'/>");
  window.notice();
  CHECK_FALSE(window.ui().find("log"));
  CHECK(window.ui().find("hint"));
  CHECK(window.ui().key_for("log").empty());
  CHECK(std::ranges::count(window.ui().skin().bindings().actions(), "log") == 0);
  window.key(SDLK_F10);
  CHECK(window.ui().find(window.ui().say("action.settings")));
  CHECK_FALSE(window.ui().find(window.ui().say("action.log")));
}

TEST_CASE("a game with a title screen opens there, and is left through it") {
  const Folder home;
  SkinnedWindow window(home);
  window.put("text.xml", "<text><phrase id='credits.art'>Drawn in the snow</phrase></text>");
  window.theme(pink_accent +
               "<title menu='right'/><credits><line phrase='credits.art'/></credits>");
  window.drop(window.file("ford.xml"));
  REQUIRE_FALSE(window.in_battle());
  CHECK(window.place_of("Credits").x > window.ui().bounds().centre().x);
  window.click("Credits");
  CHECK(window.shows("Drawn in the snow"));
  window.key(SDLK_ESCAPE);

  window.click(window.ui().say("title.play"));
  CHECK(window.in_battle());
  CHECK(window.app().authoring());
  window.app().pop();
  window.wait(0);
  CHECK(window.is_pink());
  window.click(window.ui().say("title.quit"));
  CHECK(window.app().depth() == 1);
  CHECK_FALSE(window.is_pink());

  window.drop(window.file("ford.xml"));
  CHECK(window.ui().find("Credits"));
}

TEST_CASE("a frame's pixels are all of one whole size, whatever the window's") {
  const auto [scale, block] = GENERATE(table<float, int>({{0.8F, 2}, {1.F, 2}, {1.37F, 3}}));
  const Folder own;
  write_rings(own.path() / "rings.bmp");
  own.write("theme.xml",
            "<theme><frame id='panel' picture='rings.bmp' border='2' scale='2'/></theme>");
  Driver window;
  Ui& ui = window.ui();
  ui.set_skin(*Skin::load(data_directory() / "ui", own.path()));
  ui.begin_frame(window.app().display().pixel_size(), scale);
  ui.panel({0, 0, 101, 60});
  window.app().display().present();

  const int width = ui.pixels(101);
  for (int x = 0; x < width; ++x) {
    const int ring = std::min(std::min(x, width - 1 - x) / block, 2);
    CHECK(window.app().display().pixel(x, 20).rgb() == 0xff0000U >> (8 * ring));
  }
}
