// The size of each pile, beside the team's bar, and a dialog that lays one out.
#include <algorithm>
#include <cmath>

#include "view/battle/cards/cards.hpp"
#include "view/battle/cards/face.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_pile_columns = 4;
constexpr float pile_heading = 15;
constexpr float least_pile_row = 24;
constexpr float most_pile_row = 40;
constexpr float holder_width = 20;

struct PileOf {
  Entity holder;
  PileId pile;
  bool operator==(const PileOf&) const = default;
};

class PileList : public Panel {
 public:
  PileList(const Playback& playback, const Selection& selection, Hud& hud)
      : playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "piles",
                   .icon = "pile",
                   .run = [this] { open({}); },
                   .offered = [this] { return !playback_.rules().piles.empty(); },
                   .on_bar = true});
  }

  bool holds_clock() const override { return open_; }
  void jumped() override { open_ = false; }

  bool input(const Input& input) override {
    if (!open_) return false;
    if (input.cancels() || input.pressed("piles")) open_ = false;
    card_row_ += static_cast<int>(input.direction("pan_").y);
    return true;
  }

  void draw(Ui& ui) override {
    if (open_) draw_dialog(ui);
  }

  /// It cuts its room off the team's bar.
  void draw_sizes(Ui& ui) {
    const Query battle = known();
    const std::size_t columns = std::min(battle.rules().piles.size(), most_pile_columns);
    if (columns == 0 || hud_.team_bar_room().h <= 0) return;
    const float gap = ui.size("gap"), width = ui.size("pile.width");
    Rect box = hud_.team_bar_room().cut_right(
        holder_width + static_cast<float>(columns) * width + 2 * gap, gap);
    ui.solid_panel(box);
    box = box.inset(gap);
    std::vector<Entity> rows = holders(selection_.choosing().unit());
    const float room = box.h - pile_heading;
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(room / least_pile_row)));
    if (rows.empty()) return;
    const float height = std::min(most_pile_row, room / static_cast<float>(rows.size()));
    Rect signs = box.cut_left(holder_width).moved({-2, pile_heading});
    for (const Entity holder : rows) draw_holder(ui, signs.cut_top(height), holder);
    for (const PileId pile : IdRange<PileId>{columns}) {
      Rect column = box.cut_left(width);
      draw_fitted(ui, column.cut_top(pile_heading), name_of(battle.rules().piles[pile]),
                  {"tiny", ui.color("dim"), Align::centre});
      for (const Entity holder : rows)
        draw_size(ui, column.cut_top(height).inset(2), {holder, pile});
    }
  }

 private:
  /// Cards change their numbers while news plays out.
  Query known() const { return playback_.observation().battle.query(); }

  /// The player's team, the unit if it has cards, and the other teams that have any.
  std::vector<Entity> holders(UnitId unit) const {
    const Query battle = known();
    const TeamId own = playback_.team_on_show();
    std::vector<Entity> found;
    const auto add = [&](Entity holder) {
      if (holds_cards(battle, holder)) found.push_back(holder);
    };
    add(own);
    if (battle.state().units.has(unit)) add(unit);
    for (const TeamId team : battle.rules().teams.ids())
      if (team != own) add(team);
    if (found.empty() && own) found.emplace_back(own);
    return found;
  }

  std::vector<PileOf> all_piles() const {
    const Query battle = known();
    std::vector<Entity> all = holders({});
    for (const UnitId unit : battle.state().on_board)
      if (holds_cards(battle, unit)) all.emplace_back(unit);
    std::vector<PileOf> piles;
    for (const Entity holder : all)
      for (const PileId pile : battle.rules().piles.ids()) piles.push_back({holder, pile});
    return piles;
  }

  std::string title_of(const Ui& ui, PileOf of) const {
    return ui.say("pile.of", {{"holder", name_of(ui.skin(), known(), of.holder)},
                              {"pile", name_of(known().rules().piles[of.pile])}});
  }

  Color color_of_holder(const Ui& ui, Entity holder) const {
    return color_of(ui, known().rules(),
                    holder.team() ? holder.team() : known().unit(holder.unit()).team);
  }

  bool is_secret(PileOf of) const {
    const Query battle = known();
    const auto cards = battle.items_of(of.holder, of.pile);
    return !cards.empty() && battle.item(cards.front()).type == battle.rules().unknown_item;
  }

  void open(PileOf first) {
    const std::vector<PileOf> piles = all_piles();
    const auto found = std::ranges::find(piles, first);
    focus_.index = found == piles.end() ? 0 : static_cast<int>(found - piles.begin());
    menu_row_ = focus_.index;
    open_ = !piles.empty();
  }

  void draw_holder(Ui& ui, Rect box, Entity holder) const {
    ui.tooltip(box, name_of(ui.skin(), known(), holder));
    if (holder.team()) return draw_emblem(ui, known().rules(), holder.team(), box.centre(), 6);
    ui.sprites().draw(sprite_of(ui, known(), holder.unit()), box,
                      in_colours(ui, known(), holder.unit()));
  }

  void draw_size(Ui& ui, Rect box, PileOf of) {
    const std::string title = title_of(ui, of);
    const bool hovered =
        ui.hotspot({.rect = box, .name = title, .on_press = [this, of] { open(of); }});
    const Color ink = ui.button_face(box, {.in_hand = hovered});
    ui.tooltip(box, title);
    const auto size = std::ssize(known().items_of(of.holder, of.pile));
    if (size > 0 && (is_secret(of) || known().rules().piles[of.pile].face_down)) {
      const float height = std::min(box.h - 6, 22.F);
      draw_card_back(ui, box.cut_left(22).moved({3, 0}).centred(height * 0.72F, height),
                     color_of_holder(ui, of.holder));
    }
    draw_fitted(ui, box, std::to_string(size), {"strong", ink, Align::centre});
  }

  void draw_dialog(Ui& ui) {
    const std::vector<PileOf> piles = all_piles();
    if (piles.empty()) return;
    ui.veil();
    ui.begin_modal(focus_);
    Rect box = ui.bounds().centred(std::min(ui.size("page.width"), ui.bounds().w - 24),
                                   std::min(ui.size("page.height"), ui.bounds().h - 24));
    ui.panel(box);
    box = box.inset(18);
    Rect side = box.cut_left(ui.size("menu.column"), 18);
    ui.button(side.cut_bottom(ui.size("row"), 10), {.label = ui.say("action.cancel"),
                                                    .on_press = [this] { open_ = false; },
                                                    .action = "cancel",
                                                    .focusable = false});
    std::vector<Button> buttons;
    buttons.reserve(piles.size());
    for (const PileOf of : piles)
      buttons.push_back({.label = title_of(ui, of),
                         .detail = std::to_string(known().items_of(of.holder, of.pile).size())});
    ui.menu(side, std::move(buttons), menu_row_);

    const PileOf of = piles[std::min<std::size_t>(focus_.index, piles.size() - 1)];
    if (std::exchange(laid_out_, of) != of) card_row_ = 0;
    ui.label(box.cut_top(28), title_of(ui, of), {"heading", ui.color("accent")});
    const std::string about = say_pile(ui, of);
    ui.paragraph(box.cut_top(ui.text_height(about, box.w), 12), about, {"body", ui.color("dim")});
    draw_cards_of(ui, box, of);
  }

  std::string say_pile(const Ui& ui, PileOf of) const {
    const Pile& pile = known().rules().piles[of.pile];
    std::string text = known().fill_in(pile.looks.description);
    const char* const phrase = known().items_of(of.holder, of.pile).empty() ? "pile.empty"
                               : is_secret(of)                              ? "pile.secret"
                               : pile.face_down                             ? "pile.face_down"
                                                                            : "pile.in_order";
    add_sentence(ui.skin(), text, ui.say(phrase));
    return text;
  }

  /// Where the order is known it matters, so only a face-down pile is gathered into stacks.
  void draw_cards_of(Ui& ui, Rect room, PileOf of) {
    const Query battle = known();
    std::vector<CardStack> cards;
    if (battle.rules().piles[of.pile].face_down && !is_secret(of)) {
      cards = stacks_in(battle, of.holder, of.pile);
    } else {
      for (const ItemId card : battle.items_of(of.holder, of.pile)) cards.push_back({card});
    }
    const float gap = ui.size("gap"), width = ui.size("card.width"),
                height = ui.size("hand.height");
    const int across = std::max(1, static_cast<int>(room.w / (width + gap)));
    const int down = std::max(1, static_cast<int>((room.h + gap) / (height + gap)));
    const int count = static_cast<int>(cards.size()), rows = (count + across - 1) / across;
    ui.scroll_area(room, card_row_, rows - down);
    ui.scroll_bar(Rect(room).cut_right(4), card_row_, down, rows);
    Rect row;
    for (int place = card_row_ * across; place < std::min(count, (card_row_ + down) * across);
         ++place) {
      if (place % across == 0) row = room.cut_top(height, gap);
      const Rect rect = row.cut_left(width, gap);
      draw_face(ui, rect, face_of(ui, battle, cards[place]), {});
      if (!is_secret(of)) ui.tooltip(rect, say_item(ui.skin(), battle, cards[place].card));
    }
  }

  const Playback& playback_;
  const Selection& selection_;
  Hud& hud_;
  bool open_ = false;
  Focus focus_;
  PileOf laid_out_;
  int menu_row_ = 0;
  int card_row_ = 0;
};

/// The sizes lie among the bars, and the dialog in front of them all.
class PileSizes : public Panel {
 public:
  explicit PileSizes(PileList& list) : list_(list) {}
  void draw(Ui& ui) override { list_.draw_sizes(ui); }

 private:
  PileList& list_;
};

}  // namespace

std::pair<std::unique_ptr<Panel>, std::unique_ptr<Panel>> make_pile_sizes_and_list(
    const Playback& playback, const Selection& selection, Hud& hud) {
  auto list = std::make_unique<PileList>(playback, selection, hud);
  auto sizes = std::make_unique<PileSizes>(*list);
  return {std::move(sizes), std::move(list)};
}

}  // namespace gridstep::view
