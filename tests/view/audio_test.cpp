#include "view/audio/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>

#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/audio/synth.hpp"
#include "view/audio/try_sound.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

Result<SoundRecipes> parse(const std::string& layers) {
  const std::string text = "<sounds><sound id='a'>\n" + layers + "</sound></sounds>";
  return parse_sound_recipes(parse_xml(text, "")->root, "s.xml");
}

int cycles(const std::vector<float>& samples, int from_ms, int to_ms) {
  int count = 0;
  for (int i = from_ms * sample_rate / 1000; i < to_ms * sample_rate / 1000; ++i)
    if (samples.at(i) < 0 && samples.at(i + 1) >= 0) ++count;
  return count;
}

/// Puts a file of tests/media in a folder.
std::string copy_sound(const Folder& folder, const std::string& name, const std::string& place) {
  const std::filesystem::path copy = folder.write(place, "");
  std::filesystem::copy_file("tests/media/" + name, copy,
                             std::filesystem::copy_options::overwrite_existing);
  return copy.string();
}

}  // namespace

TEST_CASE("notes sound at their pitch, in turn, with rests") {
  const auto samples =
      synthesise(parse(R"(<layer notes="A4 - a#5 Bb3" step="1000" length="1000"/>)")->at("a"));
  CHECK(cycles(samples, 200, 700) == 220);
  CHECK(cycles(samples, 1200, 1700) == 0);
  CHECK(std::abs(cycles(samples, 2200, 2700) - 466) <= 1);
  CHECK(std::abs(cycles(samples, 3200, 3700) - 116) <= 1);
}

TEST_CASE("a lowpass cuts what is above it") {
  const auto samples = synthesise(parse(R"(
    <layer pitch="100" length="1000" decay="0" lowpass="200"/>
    <layer pitch="5000" length="1000" decay="0" lowpass="200"/>)")
                                      ->at("a"));
  CHECK(cycles(samples, 200, 700) == 50);
}

TEST_CASE("every shipped sound peaks at its volume, is centred, and has no click at either end") {
  const auto recipes = parse_sound_recipes(read_xml("ui/sounds.xml")->root, "sounds.xml");
  REQUIRE(to_string(recipes.diagnostics()).empty());
  for (const auto& entry : *recipes) {
    INFO(entry.first);
    const std::vector<float> samples = synthesise(entry.second);
    const auto [low, high] = std::ranges::minmax(samples);
    CHECK(std::abs(std::max(-low, high) - entry.second.volume) < 0.001F);
    CHECK(std::abs(std::reduce(samples.begin(), samples.end())) / samples.size() < 0.002F);
    CHECK(samples.front() == 0);
    CHECK(std::abs(samples[samples.size() - 2]) < 0.002F);
  }
}

TEST_CASE("a fault in a sound is reported at its line") {
  const auto [layer, words] = GENERATE(table<std::string, std::string>({
      {R"(<layer pich="1"/>)", "did you mean 'pitch'"},
      {R"(<layer wave="organ"/>)", "sine, triangle"},
      {R"(<layer notes="C4 H2"/>)", "'h2'"},
      {R"(<layer notes="C"/>)", "'c'"},
      {R"(<layer notes="C4" pitch="300"/>)", "not both"},
      {R"(<layer length="20" attack="30"/>)", "longer"},
      {R"(<layer notes="C4 C4 C4 C4" step="5000"/>)", "10 seconds"},
  }));
  const std::string message = to_string(parse(layer).diagnostics());
  INFO(message);
  CHECK(message.starts_with("s.xml:2: error: "));
  CHECK(message.find(words) != std::string::npos);
}

TEST_CASE("with no audio device the game is silent and says nothing of it") {
  SDL_setenv("SDL_AUDIODRIVER", "none", 1);
  Audio audio;
  CHECK(audio.load("ui/sounds.xml"));
  audio.set_volume(0.5F);
  CHECK_FALSE(audio.play("hit"));
  CHECK(audio.take_warnings().empty());
}

TEST_CASE("sounds play by name") {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  Audio audio;
  REQUIRE(audio.load("ui/sounds.xml"));

  SECTION("but only once in a frame") {
    CHECK(audio.play("hit", 1000));
    CHECK_FALSE(audio.play(" HIT", 1001));
    CHECK(audio.play("heal", 1001));
    CHECK(audio.play("hit", 1100));
  }
  SECTION("unless the volume is 0") {
    audio.set_volume(0);
    CHECK_FALSE(audio.play("hit"));
  }
  SECTION("after a broken file was refused") {
    CHECK_FALSE(audio.load("ui/particles.xml"));
    CHECK(audio.play("hit"));
  }
  SECTION("and an unknown name is told once") {
    CHECK_FALSE(audio.play("explosoin"));
    CHECK_FALSE(audio.play("explosoin"));
    const Diagnostics warnings = audio.take_warnings();
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].message.ends_with("did you mean 'explosion'?"));
  }
  SECTION("or from a file beside the scenario") {
    using namespace std::string_literals;
    const auto folder = std::filesystem::temp_directory_path() /
                        ("gridstep-audio-" + std::to_string(SDL_GetPerformanceCounter()));
    std::filesystem::create_directory(folder);
    std::ofstream(folder / "Horn.WAV", std::ios::binary)
        << "RIFF\x64\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x40\0\0\0"s
        << std::string(64, '\x80');
    std::ofstream(folder / "broken.ogg") << "not a sound at all";
    audio.set_folder(folder);
    CHECK(audio.play("Horn.WAV"));
    CHECK_FALSE(audio.play("broken.ogg"));
    CHECK_FALSE(audio.play("missing.wav"));
    CHECK(audio.take_warnings().size() == 2);
    std::filesystem::remove_all(folder);
  }
}

TEST_CASE("a layer of music goes round between its times, and rings on into the track's start") {
  const auto tracks = parse_music(parse_xml(R"(<music><track id="a" length="4000">
    <layer notes="A4 | A3" step="1000" length="1000" delay="1000" until="3000"/>
    <layer notes="A5" step="200" length="800" delay="3800"/></track></music>)",
                                            "")
                                      ->root,
                                  "m.xml");
  const auto samples = synthesise_loop(tracks->at("a"));
  CHECK(samples.size() == 4 * sample_rate);
  CHECK(std::abs(cycles(samples, 0, 500) - 440) <= 1);
  CHECK(std::abs(cycles(samples, 1200, 1700) - 220) <= 1);
  CHECK(std::abs(cycles(samples, 2200, 2700) - 110) <= 1);
  CHECK(cycles(samples, 3200, 3700) == 0);
}

TEST_CASE("each layer of the shipped music fills its time with whole rounds of its notes") {
  const auto tracks = parse_music(read_xml("ui/music.xml")->root, "music.xml");
  REQUIRE(tracks);
  CHECK((tracks->contains("title") && tracks->contains("battle")));
  for (const auto& [id, track] : *tracks) {
    INFO(id);
    for (const SoundLayer& layer : track.layers)
      CHECK(std::lround((layer.until - layer.delay) / layer.step) % layer.notes.size() == 0);
  }
}

TEST_CASE("music has a volume of its own, and a file that is missing is told") {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  Audio audio;
  Music& music = *audio.music();
  REQUIRE(music.load("ui/music.xml"));
  audio.set_volume(0);
  while (music.play("peril", 0.5F)) SDL_Delay(10);
  CHECK(music.playing() == "peril");
  music.play("peril", 0);
  CHECK(music.playing().empty());

  CHECK(music.has("music/Theme.ogg"));
  CHECK_FALSE(music.has("horn.ogg"));
  music.play("music/missing.ogg", 1);
  CHECK(music.take_warnings().size() == 1);
}

TEST_CASE("a file of music is streamed, and waits for the one before it without blocking") {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  const Folder folder;
  const std::string first = copy_sound(folder, "long.flac", "music/first.flac");
  const std::string second = copy_sound(folder, "tone.mp3", "music/second.mp3");
  Audio audio;
  Music& music = *audio.music();
  REQUIRE(music.load("ui/music.xml"));
  CHECK_FALSE(music.play(first, 1));
  CHECK(music.playing() == first);
  CHECK(Mix_PlayingMusic() == 1);
  CHECK(Mix_Playing(-1) == 0);

  // A browser runs no fade until the player has pressed something.
  Mix_PauseMusic();
  CHECK(music.play(second, 1));
  CHECK(music.playing().empty());
  Mix_ResumeMusic();
  while (music.play(second, 1)) SDL_Delay(10);
  CHECK(music.playing() == second);

  CHECK(try_sound(first));
  CHECK(music.playing() == second);
  while (music.play("peril", 1)) SDL_Delay(10);
  CHECK(music.playing() == "peril");
  CHECK(music.take_warnings().empty());
}

TEST_CASE("an effect may be in any of the formats") {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  Audio audio;
  audio.set_folder("tests/media");
  for (const char* name : {"tone.wav", "tone.ogg", "tone.flac", "tone.mp3"})
    CHECK(audio.play(name));
}

TEST_CASE("a sound is tried with no device, as music or as an effect by its folder") {
  SDL_setenv("SDL_AUDIODRIVER", "none", 1);
  const Folder folder;
  const auto fault = [](const std::filesystem::path& path) {
    return to_string(try_sound(path).diagnostics());
  };
  CHECK(try_sound("tests/media/tone.mp3"));
  CHECK(try_sound(copy_sound(folder, "long.flac", "Music/long.flac")));
  CHECK(fault("tests/media/long.flac").find("60 seconds") != std::string::npos);
  CHECK(fault(folder.write("empty.wav", "")).find("not WAV") != std::string::npos);
  CHECK_FALSE(try_sound(folder.write("music/cut.flac", "fLaC")));
  CHECK_FALSE(try_sound(folder.write("music/cut.mp3", "ID3")));
  CHECK_FALSE(try_sound(folder.path() / "missing.ogg"));
  CHECK_FALSE(try_sound(folder.path()));

  // Music may be larger than any other file of a game.
  const std::string large = copy_sound(folder, "tone.wav", "music/large.wav");
  std::filesystem::resize_file(large, 50U << 20U);
  CHECK(try_sound(large));
  std::filesystem::resize_file(large, 201U << 20U);
  CHECK(fault(large).find("larger than 200 MiB") != std::string::npos);

  CHECK(Audio().music() == nullptr);
}
