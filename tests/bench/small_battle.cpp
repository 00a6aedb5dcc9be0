#include "small_battle.hpp"

#include <fmt/format.h>

#include <regex>
#include <span>
#include <utility>
#include <vector>

#include "gridstep/core/dice.hpp"

namespace {

// In these, [LOW-HIGH] is drawn anew for each battle, and in an ability for each unit.
constexpr const char* ground = R"(
  <terrain id="grass" glyph="."/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <terrain id="water" glyph="~" blocks="walk"/>
  <terrain id="forest" glyph="T" cost="2"><modifier stat="damage_taken" add="-[1-2]"/></terrain>
  <terrain id="fire" glyph="f"><on event="moved"><damage amount="[1-3]"/></on></terrain>
  <terrain id="pit" glyph="O" blocks="walk"><on event="moved"><damage amount="99"/></on></terrain>
  <terrain id="shrine" glyph="S"/>
  <state id="poisoned"><on event="turn-start"><damage amount="[1-3]"/></on></state>
  <state id="mending"><on event="turn-start"><heal amount="[1-2]"/></on></state>
  <state id="blessed"><modifier stat="damage_dealt" add="[2-4]"/></state>
  <state id="armoured"><modifier stat="damage_taken" add="-[1-3]"/></state>
  <state id="exposed"><modifier stat="damage_taken" percent="100"/></state>
  <state id="stunned"><forbid action="move"/><forbid action="use"/></state>
  <var id="seized"/>
  <ability id="seize" aim="self" requires="terrain(self.x, self.y) == 'shrine'">
    <set var="seized" value="1"/>
  </ability>)";
constexpr std::string_view glyphs = "................#~TTfO";
constexpr const char* first_states[] = {"", "", "", "", "", "poisoned", "mending", "armoured"};

// Each unit has one of the first, and may have one of the second. They follow `<ability id`.
constexpr const char* attacks[] = {
    R"x(><damage amount="[3-6]"/>)x",
    R"x(><damage amount="[1-3] + 1d4"/>)x",
    R"x(><if test="chance([60-95])"><damage amount="[4-7]"/></if>)x",
    R"x(range="2-[2-4]"><damage amount="[2-5]"/>)x",
    R"x(><damage amount="[2-4]"/><heal who="self" amount="[1-2]"/>)x",
    R"x(><damage amount="[1-3]"/><push distance="[1-2]" bump="[1-3]"/>)x",
    R"x(aim="direction"><projectile><damage amount="[2-4]"/></projectile>)x",
    R"x(aim="cell" range="1-[2-3]"><targets shape="area" radius="1"><damage amount="[2-4]"/></targets>)x"};
constexpr const char* tricks[] = {
    R"x(range="[1-3]"><damage amount="1"/><enter state="poisoned" for="3 turns"/>)x",
    R"x(cooldown="2 turns"><damage amount="[1-2]"/><enter state="stunned" until="turn-end"/>)x",
    R"x(range="3" actions="[0-1]" cooldown="2 turns"><enter state="exposed" for="2 turns"/>)x",
    R"x(aim="ally" range="0-3" actions="[0-1]" cooldown="2 turns"><enter state="blessed" for="2 turns"/>)x",
    R"x(aim="ally" range="0-2"><heal amount="[3-5]"/>)x",
    R"x(aim="cell" range="[2-3]" actions="0" cooldown="3 turns"><teleport/>)x",
    R"x(range="2-4"><push distance="-2" bump="[1-2]"/>)x",
    R"x(range="[2-3]" cast-time="1 turn"><damage amount="[6-9]"/>)x",
    R"x(aim="self"><targets shape="area" radius="1" affects="others"><damage amount="[3-5]"/></targets>)x"};

class BattleWriter {
 public:
  explicit BattleWriter(std::uint64_t seed) : seed_(seed), dice_{seed} {}

  std::string write() {
    width_ = between(5, 7);
    const int height = between(3, 4);
    for (int at = 0; at < width_ * height; ++at)
      cells_ += glyphs[dice_.below(static_cast<int>(glyphs.size()))];
    taken_.resize(cells_.size());
    const bool to_seize = dice_.below(5) == 0, to_slay_one = !to_seize && dice_.below(4) == 0;
    if (to_seize) cells_[take_cell(width_ - 2)] = 'S';
    std::string body = drawn(ground);
    for (int unit = between(1, 3); unit > 0; --unit)
      body += write_unit("player", unit, 0, to_seize);
    for (int unit = between(1, 3); unit > 0; --unit)
      body += write_unit("enemy", unit, width_ - 2, false);
    if (to_seize) body += R"(<win if="seized"/>)";
    if (to_slay_one) body += R"(<win if="not enemy_1.alive"/>)";
    body += "\n<map>\n";
    for (int y = 0; y < height; ++y)
      body += cells_.substr(static_cast<std::size_t>(y) * width_, width_) + '\n';
    return fmt::format("<scenario format=\"1\" seed=\"{}\" max-rounds=\"20\">{}</map></scenario>\n",
                       seed_, body);
  }

 private:
  int between(int low, int high) { return low + dice_.below(high - low + 1); }
  const char* pick(std::span<const char* const> choices) {
    return choices[dice_.below(static_cast<int>(choices.size()))];
  }

  std::string drawn(std::string text) {
    static const std::regex range(R"(\[(\d+)-(\d+)\])");
    for (std::smatch found; std::regex_search(text, found, range);)
      text.replace(found.position(), found.length(),
                   std::to_string(between(std::stoi(found[1]), std::stoi(found[2]))));
    return text;
  }

  /// A free cell in one of two columns, which it clears.
  int take_cell(int first_column) {
    for (;;) {
      const int row = dice_.below(static_cast<int>(cells_.size()) / width_);
      const int at = row * width_ + first_column + dice_.below(2);
      if (std::exchange(taken_[at], 1) != 0) continue;
      cells_[at] = '.';
      return at;
    }
  }

  std::string write_unit(std::string_view team, int number, int first_column, bool seizes) {
    const std::string id = fmt::format("{}_{}", team, number);
    std::string text = fmt::format("\n<ability id=\"{}_attack\" {}</ability>", id, pick(attacks));
    std::string abilities = id + "_attack" + (seizes ? " seize" : "");
    if (dice_.below(3) > 0) {
      text += fmt::format("\n<ability id=\"{}_trick\" {}</ability>", id, pick(tricks));
      abilities += ' ' + id + "_trick";
    }
    const int at = take_cell(first_column);
    text += fmt::format(R"(
<unit-type id="{0}_type" abilities="{1}"><stats hp="[5-11]" move="[2-4]"/></unit-type>
<unit id="{0}" type="{0}_type" team="{2}" at="{3},{4}" states="{5}"/>)",
                        id, abilities, team, at % width_, at / width_, pick(first_states));
    return drawn(text);
  }

  std::uint64_t seed_;
  gridstep::Dice dice_;
  int width_ = 0;
  std::string cells_;
  std::vector<char> taken_;
};

}  // namespace

std::string small_battle(std::uint64_t seed) { return BattleWriter(seed).write(); }
