// Where turns go by unit: who acts next, as things stand or after the command in hand.
#include <algorithm>
#include <cmath>

#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

/// As many as a wide window has room for.
constexpr int turns_shown = 20;
constexpr float glide_ms = 70;
constexpr float round_gap = 22;

/// One turn on the strip.
struct TurnTile {
  ComingTurn turn;
  int repeat = 0;  ///< How many of that unit's turns come before it.
  std::string name;
  Sprite picture;
  int shift = 0;  ///< The places that the command in hand would gain it on the others.
  float goal = 0;
  float x = 0;

  bool is(const TurnTile& other) const {
    return turn.unit == other.turn.unit && repeat == other.repeat;
  }
};
using TurnTiles = std::vector<TurnTile>;

auto find_tile(const TurnTiles& tiles, const TurnTile& wanted) {
  return std::ranges::find_if(tiles, [&](const TurnTile& tile) { return tile.is(wanted); });
}

TurnTiles tiles_of(Ui& ui, const Query& battle, const std::vector<ComingTurn>& turns) {
  TurnTiles tiles;
  for (const ComingTurn& turn : turns) {
    // A unit that has yet to be summoned, or that fog hides, has no face to show.
    if (!battle.state().units.has(turn.unit) || battle.unit(turn.unit).is_missing()) continue;
    const auto same = [&](const TurnTile& tile) { return tile.turn.unit == turn.unit; };
    tiles.push_back({.turn = turn,
                     .repeat = static_cast<int>(std::ranges::count_if(tiles, same)),
                     .name = name_of(battle, turn.unit),
                     .picture = portrait_of(ui, battle, turn.unit)});
  }
  return tiles;
}

/// Those that only close up behind a death are not counted as having moved.
void note_shifts(TurnTiles& after, TurnTiles before, const Query& battle) {
  std::erase_if(before, [&](const TurnTile& tile) { return !battle.alive(tile.turn.unit); });
  for (auto tile = after.begin(); tile != after.end(); ++tile) {
    const auto old = find_tile(before, *tile);
    const auto shift = (old - before.cbegin()) - (tile - after.begin());
    tile->shift =
        old == before.cend() ? std::max(0, static_cast<int>(shift)) : static_cast<int>(shift);
  }
  // A turn that jumps four places moves four others by one, and only the jump is news.
  int longest = 0;
  for (const TurnTile& tile : after) longest = std::max(longest, std::abs(tile.shift));
  for (TurnTile& tile : after)
    if (std::abs(tile.shift) < longest) tile.shift = 0;
}

class TurnStrip : public Panel {
 public:
  TurnStrip(App& app, Board& board, const Playback& playback, const Selection& selection,
            const Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  void jumped() override {
    tiles_.clear();
    stale_ = true;
  }

  void hear(const Event& event) override {
    stale_ |= event.as<events::PhaseStarted>() != nullptr || event.as<events::Died>() != nullptr ||
              event.as<events::Removed>() != nullptr;
  }

  void update(int elapsed_ms) override {
    const bool still = app_.settings.reduced_motion;
    const float kept = still ? 0 : std::exp(-static_cast<float>(elapsed_ms) / glide_ms);
    for (TurnTile& tile : tiles_) {
      tile.x = std::lerp(tile.goal, tile.x, kept);
      if (std::abs(tile.x - tile.goal) < 0.5F) tile.x = tile.goal;
    }
  }

  void draw(Ui& ui) override {
    if (!playback_.rules().turns) return;
    look_ahead(ui);
    Rect row = hud_.layout().turn_strip;
    ui.solid_panel(row);
    if (foreseen_) ui.outline(row, ui.color("accent").faded(0.6F), 1, ui.size("radius"));
    row = row.inset(ui.size("gap"), 4);
    const std::string heading = ui.say(foreseen_ ? "strip.then" : "strip.order");
    const Rect label = row.cut_left(ui.size("turn_strip.label"), 4);
    const TextStyle style{"caption", ui.color(foreseen_ ? "accent" : "dim"), Align::centre};
    ui.paragraph(label.centred(label.w, std::min(label.h, ui.text_height(heading, label.w, style))),
                 heading, style);
    for (std::size_t place = 0; place < tiles_.size(); ++place) {
      const TurnTile& tile = tiles_[place];
      if (tile.x != tile.goal) app_.wake_in(0);
      const Rect box{row.x + tile.x, row.y, row.h, row.h};
      if (box.right() > row.right()) continue;
      if (place > 0 && tiles_[place - 1].turn.round != tile.turn.round)
        draw_round(ui, box, tile.turn.round);
      draw_turn_tile(ui, box, tile, place == 0 && tile.turn.unit == playback_.unit_in_turn());
    }
  }

 private:
  void look_ahead(Ui& ui) {
    if (playback_.at_rest())
      stale_ |= std::exchange(revision_, playback_.revision()) != playback_.revision();
    const bool pointed_anew =
        std::exchange(edition_, selection_.outlook().edition()) != selection_.outlook().edition();
    if (!stale_ && !pointed_anew) return;
    const Battle& known = playback_.upcoming().battle;
    if (std::exchange(stale_, false))
      present_ = tiles_of(ui, known.query(), coming_turns(known, turns_shown));
    TurnTiles tiles = selection_.outlook().forecast
                          ? foresee(ui, selection_.outlook().forecast->after)
                          : present_;
    const auto same = [](const TurnTile& a, const TurnTile& b) {
      return a.turn == b.turn || (!a.turn.is_known && !b.turn.is_known);
    };
    const auto [own, usual] = std::ranges::mismatch(tiles, present_, same);
    foreseen_ = own != tiles.end() && usual != present_.end();
    lay_out(tiles);
    tiles_ = std::move(tiles);
  }

  TurnTiles foresee(Ui& ui, const Battle& after) const {
    if (after.over() || present_.empty()) return present_;
    std::vector<ComingTurn> turns = coming_turns(after, turns_shown);
    if (after.ended_turn()) turns.insert(turns.begin(), present_.front().turn);
    TurnTiles tiles = tiles_of(ui, after.query(), turns);
    note_shifts(tiles, present_, after.query());
    return tiles;
  }

  /// Each glides from where that turn was.
  void lay_out(TurnTiles& tiles) const {
    const float step = hud_.layout().turn_strip.h - 4;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
      TurnTile& tile = tiles[place];
      if (place > 0) {
        const TurnTile& last = tiles[place - 1];
        tile.goal = last.goal + step + (last.turn.round != tile.turn.round ? round_gap : 0);
      }
      const auto old = find_tile(tiles_, tile);
      const bool has_passed = old == tiles_.begin() && place > 0;
      tile.x = old == tiles_.end() || has_passed ? tile.goal : old->x;
    }
  }

  static void draw_round(Ui& ui, Rect first, int round) {
    Rect gap{first.x - round_gap - 4, first.y, round_gap + 4, first.h};
    ui.tooltip(gap, ui.say("round", {{"round", round}}));
    const std::string number = std::to_string(round);
    ui.label(gap, number, ui.fitted(number, gap.w, {"key", ui.color("dim"), Align::centre}));
    for (const Rect part : {gap.cut_top(11), gap.cut_bottom(11)})
      ui.fill(part.centred(2, part.h), ui.color("edge"));
  }

  void draw_turn_tile(Ui& ui, Rect box, const TurnTile& tile, bool acting) {
    if (!tile.turn.is_known) {
      ui.outline(box, ui.color("edge"), 2, ui.size("radius"));
      ui.label(box, "?", {"key", ui.color("dim"), Align::centre});
      return ui.tooltip(box, ui.say("strip.unknown"));
    }
    const UnitId unit = tile.turn.unit;
    const Query battle = playback_.query();
    const Cell cell =
        battle.state().units.has(unit) && battle.alive(unit) ? battle.unit(unit).cell : nowhere;
    const auto go_there = [this, cell] {
      if (cell != nowhere) board_.camera().look_at(board_.camera().place(cell));
    };
    const bool hovered =
        ui.hotspot({.rect = box, .name = "turn of " + tile.name, .on_press = go_there});
    const bool pointed_at = hovered || battle.unit_at(selection_.cursor()) == unit;
    const Color color = color_of(ui, playback_.rules(), tile.turn.team);
    const float radius = ui.size("radius");
    ui.fill(box, ui.as_ground(color, acting ? 0.25F : 0.6F), radius);
    ui.sprites().draw(tile.picture, box.inset(1), {.team = color});
    ui.outline(box,
               acting       ? ui.color("accent")
               : pointed_at ? ui.color("focus")
                            : color,
               2, radius);
    draw_emblem(ui, playback_.rules(), tile.turn.team, {box.x + 6, box.bottom() - 6}, 4);
    if (tile.shift != 0) {
      const Rect sign{box.right() - 15, box.y - 2, 17, 17};
      ui.disc(sign.centre(), 9, ui.color("chip"));
      ui.icon(tile.shift > 0 ? "left" : "right", sign.inset(2),
              ui.color(tile.shift > 0 ? "good" : "warning"));
    }
    ui.tooltip(box, tile.name);
    if (!hovered || cell == nowhere) return;
    const Canvas::Clip clip(ui, hud_.layout().board);
    draw_brackets(ui, board_.camera(), battle.footprint(unit), ui.color("focus"));
  }

  App& app_;
  Board& board_;
  const Playback& playback_;
  const Selection& selection_;
  const Hud& hud_;
  TurnTiles present_;
  TurnTiles tiles_;
  bool foreseen_ = false;  ///< The command in hand would change the order.
  bool stale_ = true;
  int revision_ = -1;
  int edition_ = -1;
};

}  // namespace

std::unique_ptr<Panel> make_turn_strip(App& app, Board& board, const Playback& playback,
                                       const Selection& selection, const Hud& hud) {
  return std::make_unique<TurnStrip>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
