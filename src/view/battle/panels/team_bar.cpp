// What the team does itself: its purse, its own abilities and its hand of cards.
#include <algorithm>

#include "play/obstacles.hpp"
#include "view/battle/answers.hpp"
#include "view/battle/bar.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/cards/face.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/offers.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

/// The most of the bar that abilities take from a hand.
constexpr float abilities_share = 0.4F;

struct HandCard {
  ItemId card;
  CardFace face;
  Command command;  ///< That plays it, or that answers with it.
  std::string key;
  std::string obstacle;  ///< Why it cannot be played, if that is so.
  bool enabled = false;
  bool selected = false;
};

class TeamBar : public Panel {
 public:
  TeamBar(App& app, const Playback& playback, Selection& selection, Hud& hud)
      : app_(app), playback_(playback), selection_(selection), hud_(hud) {}

  void jumped() override {
    abilities_.clear();
    hand_.clear();
    featuring_ = proposing_ = is_read_ = false;
  }

  void update(int /*elapsed_ms*/) override {
    if (std::exchange(proposing_, false)) selection_.propose({});
    const std::vector<Command> answers = card_answers();
    in_hand_ = answers.empty() ? 0 : std::min(in_hand_, answers.size() - 1);
    if (answers.empty()) return;
    selection_.propose(answers[in_hand_]);
    proposing_ = true;
  }

  /// Only while the hand answers a question. Otherwise its keys are those of any action.
  bool input(const Input& input) override {
    const std::vector<Command> answers = card_answers();
    if (answers.empty()) return false;
    if (input.device == Device::mouse) return input.clicked(MouseButton::left);
    const int way = static_cast<int>(input.direction().x) + (input.repeats("next") ? 1 : 0) -
                    (input.repeats("previous") ? 1 : 0);
    const std::size_t numbered = place_of_action(input.action).value_or(answers.size());
    if (way != 0) {
      in_hand_ = (in_hand_ + answers.size() + way) % answers.size();
      app_.play_sound("click");
    } else if (input.pressed("confirm")) {
      selection_.submit(answers[std::min(in_hand_, answers.size() - 1)]);
    } else if (input.pressed(input.action) && numbered < answers.size()) {
      selection_.submit(answers[numbered]);
    } else {
      return input.direction() != Point{};
    }
    return true;
  }

  void draw(Ui& ui) override {
    Rect room = hud_.team_bar_room();
    if (room.h <= 0 || !playback_.team_on_show()) return;
    ui.solid_panel(room);
    const float gap = ui.size("gap");
    room = room.inset(gap);
    // While a command plays, the bar stays as it was rather than flicker.
    const bool is_playing = !playback_.at_rest() && playback_.own_phase() && !playback_.reviewing();
    if (!std::exchange(is_read_, true) || !is_playing) read(ui);
    draw_purse(ui, room);
    if (!has_hands(playback_.rules())) {
      bar_.draw(ui, room, abilities_);
      return;
    }
    const float wanted = static_cast<float>(abilities_.size()) * (ui.size("card.ability") + gap);
    if (wanted > 0)
      bar_.draw(ui, room.cut_left(std::min(wanted - gap, room.w * abilities_share), 2 * gap),
                abilities_);
    draw_hand(ui, room);
  }

 private:
  /// One for each card of the hand that is offered, if the question is answered there.
  std::vector<Command> card_answers() const {
    std::vector<Command> answers;
    if (!playback_.asked()) return answers;
    for (const ItemId card : offered_cards(app_.skin(), playback_.query()))
      answers.push_back(playback_.query().command_for({{}, card}));
    return answers;
  }

  void read(Ui& ui) {
    const Query battle = playback_.observation().battle.query();
    const bool is_open = playback_.ready() && !playback_.asked() && !playback_.deploying();
    const std::vector<ItemId> offered =
        playback_.asked() ? offered_cards(ui.skin(), battle) : std::vector<ItemId>();
    UnitId unit = is_open ? selection_.choosing().unit() : UnitId();
    if (!offered.empty()) unit = battle.item(offered.front()).holder.unit();
    std::size_t place = offers_of_unit(app_, battle, unit, true).size();
    abilities_.clear();
    hand_.clear();
    for (const NamedAction& offer : offers_of_team(app_, battle, playback_.team_on_show(), unit)) {
      BarEntry entry =
          bar_entry(app_, battle, offer, is_open ? check_action(battle, offer.action) : Verdict());
      if (is_open && entry.enabled && !has_aim(offer.action))
        entry.enabled = false, entry.detail = ui.say("offer.no_target");
      // A command names a card by its type, which means the one in the earliest pile.
      const bool is_named = !offer.stack.card || battle.lender(offer.action) == offer.stack.card;
      entry.enabled &= is_open && is_named;
      // A cell's menu or the composer has the number keys while it is open.
      if (is_open && !selection_.choosing().at<ChooseUse>() && !selection_.composing())
        entry.key = numbered_action(place++);
      const Command& draft = selection_.choosing().draft();
      entry.selected = is_open && is_same_action(battle, draft, offer.action);
      if (!offer.stack.card) {
        entry.on_press = [this, action = offer.action] { selection_.press(action); };
        abilities_.push_back(std::move(entry));
        continue;
      }
      const bool is_aimed = is_open && draft.ability && battle.lender(draft) == offer.stack.card;
      hand_.push_back({.card = offer.stack.card,
                       .face = face_of(ui, battle, offer.stack),
                       .command = is_aimed ? draft : offer.action,
                       .key = entry.key,
                       .obstacle = is_open && !entry.enabled ? entry.detail : "",
                       .enabled = entry.enabled,
                       .selected = is_aimed});
    }
    offer_cards(battle, offered);
  }

  void offer_cards(const Query& battle, const std::vector<ItemId>& offered) {
    for (std::size_t place = 0; place < offered.size(); ++place) {
      const Item& answer = battle.item(offered[place]);
      for (HandCard& held : hand_) {
        const Item& item = battle.item(held.card);
        if (item.type != answer.type || item.place() != answer.place()) continue;
        held.command = battle.command_for({{}, offered[place]});
        held.key = numbered_action(place);
        held.enabled = true;
        held.selected = place == in_hand_;
      }
    }
  }

  bool has_aim(const Command& action) const {
    const auto is_it = [&](const Command& other) {
      return other.ability == action.ability &&
             playback_.query().lender(other) == playback_.query().lender(action);
    };
    return !action.team || std::ranges::any_of(selection_.outlook().team_actions, is_it);
  }

  /// The stats that the team pays with, one above another while there is room.
  void draw_purse(Ui& ui, Rect& room) const {
    const Query battle = playback_.query();
    const Rules& rules = battle.rules();
    const TeamId team = playback_.team_on_show();
    const Scope scope = scope_of(battle, team);
    constexpr float least_height = 40;
    Rect column;
    for (const StatId stat : rules.stats.ids()) {
      if (!battle.owns_stat(team, stat) || !is_currency(rules, stat) ||
          !battle.holds(rules.stats[stat].shown, scope))
        continue;
      if (column.h < least_height) column = room.cut_left(ui.size("purse.width"), ui.size("gap"));
      Rect box = column.cut_top(std::min(column.h, 1.25F * least_height));
      const std::string name = name_of(ui.skin(), rules, stat);
      const std::string about = battle.fill_in(rules.stats[stat].looks.description, scope);
      ui.tooltip(box, say_described(ui.skin(), name, about));
      draw_fitted(ui, box.cut_bottom(16), name, {"tiny", ui.color("dim"), Align::centre});
      draw_amount(ui, box, stat);
    }
  }

  void draw_amount(Ui& ui, Rect box, StatId stat) const {
    const Query battle = playback_.query();
    const TeamId team = playback_.team_on_show();
    const StatId cap = battle.rules().stats[stat].cap;
    const int value = battle.stat_of(team, stat);
    const std::string text =
        cap && battle.owns_stat(team, cap)
            ? ui.say("out_of", {{"value", value}, {"most", battle.stat_of(team, cap)}})
            : std::to_string(value);
    const Sprite icon = icon_of_stat(ui, battle.rules(), stat);
    const float side = icon ? 22 : 0;
    const TextStyle style = fitted_to(ui, box.inset(side / 2, 0), text, {"heading"});
    box = box.centred(std::min(box.w, side + ui.text_width(text, style) + 3), box.h);
    ui.sprites().draw(icon, box.cut_left(side, 1));
    ui.label(box, text, style);
  }

  void draw_hand(Ui& ui, Rect room) {
    if (std::exchange(featuring_, false)) selection_.feature({});
    if (hand_.empty())
      return draw_fitted(ui, room, ui.say("hand.empty"), {"small", ui.color("faint")});
    const auto selected = std::ranges::find(hand_, true, &HandCard::selected) - hand_.begin();
    const Pager::Page page =
        pager_.turn(ui, room, static_cast<int>(hand_.size()), static_cast<int>(selected),
                    ui.size("card.least"), ui.size("card.width"));
    for (int place = page.first; place < page.end; ++place)
      draw_held(ui, room.cut_left(page.width, ui.size("gap")), hand_[place]);
  }

  void draw_held(Ui& ui, Rect rect, const HandCard& held) {
    const auto follow = [this, command = held.command](const Input& input) {
      const std::vector<Command> answers = card_answers();
      const auto found = std::ranges::find(answers, command);
      if (input.kind == Input::Kind::move && found != answers.end())
        in_hand_ = found - answers.begin();
      return false;
    };
    const bool hovered = ui.hotspot({.rect = rect,
                                     .name = held.face.name,
                                     .on_press = [this, held] { play(held); },
                                     .on_input = follow,
                                     .topic = playback_.topic()});
    draw_face(ui, rect, held.face,
              {.in_hand = hovered, .enabled = held.enabled, .selected = held.selected});
    Rect corner{rect.centre().x - 4, rect.y - 7, 17, 18};
    ui.key_cap(corner, held.key);
    ui.tooltip(rect, held.obstacle);
    if (!playback_.at_rest() || !(hovered || (held.selected && playback_.asked()))) return;
    selection_.feature(held.card);
    featuring_ = true;
  }

  void play(const HandCard& held) {
    if (held.command.verb == Command::Verb::choose) {
      app_.play_sound("select");
      selection_.submit(held.command);
    } else if (playback_.asked()) {
      selection_.refuse(Refusal::question_open);
    } else {
      selection_.press(held.command);
    }
  }

  App& app_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  std::vector<BarEntry> abilities_;
  std::vector<HandCard> hand_;
  Bar bar_;
  Pager pager_;
  std::size_t in_hand_ = 0;  ///< Among the cards that would answer the question.
  bool is_read_ = false;     ///< Since the last jump.
  bool featuring_ = false;
  bool proposing_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_team_bar(App& app, const Playback& playback, Selection& selection,
                                     Hud& hud) {
  return std::make_unique<TeamBar>(app, playback, selection, hud);
}

}  // namespace gridstep::view
