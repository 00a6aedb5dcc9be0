// Stepping through the items that lend the chosen ability, or the abilities of the chosen card.
// They take the action bar's place.
#include <algorithm>

#include "view/battle/bar.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class Lenders : public Panel {
 public:
  Lenders(const Playback& playback, Selection& selection, const Hud& hud)
      : playback_(playback), selection_(selection), hud_(hud) {}

  bool input(const Input& input) override {
    if (!input.pressed("next_item") || !playback_.ready()) return false;
    const Outlook& outlook = selection_.outlook();
    const Command& draft = selection_.choosing().draft();
    const Command use = !draft.ability && outlook.proposal.command ? outlook.foreseen() : draft;
    const std::vector<Command> ways = variants_of(playback_.query(), use);
    const std::size_t now = place_of(ways, use);
    for (std::size_t step = 1; step < ways.size(); ++step) {
      const Command& next = ways[(now + step) % ways.size()];
      if (!check_action(playback_.query(), next)) continue;
      selection_.answer(next);
      break;
    }
    return true;
  }

  /// The pointer leaves its target on the way to the bar, and the forecast must not go with it.
  void update(int /*elapsed_ms*/) override {
    if (std::exchange(proposing_, false) && !selection_.charge()) selection_.propose({});
    if (!selection_.choosing_lender() || selection_.charge()) {
      aim_ = nowhere;
      return;
    }
    selection_.look_ahead();
    const std::vector<Cell>& targets = selection_.outlook().targets;
    const auto is_target = [&](Cell cell) {
      return selection_.outlook().is_target(playback_.query(), cell);
    };
    if (is_target(selection_.cursor())) aim_ = selection_.cursor();
    if (selection_.cursor() != nowhere || targets.empty()) return;
    const Cell aim = is_target(aim_) ? aim_ : targets.front();
    selection_.propose(selection_.choosing().foresee(playback_.battle(), aim).command);
    proposing_ = true;
  }

  void draw(Ui& ui) override {
    if (!selection_.choosing_lender()) return;
    Rect room = hud_.layout().action_bar.inset(ui.size("gap"));
    ui.button(room.cut_left(34, 10), {.on_press = [this] { selection_.answer(GoBack{}); },
                                      .icon = "left",
                                      .action = "cancel",
                                      .tip = ui.tip_for("cancel")});
    const Command& draft = selection_.choosing().draft();
    const std::vector<Command> ways = variants_of(playback_.query(), draft);
    std::vector<BarEntry> entries;
    entries.reserve(ways.size());
    for (const Command& way : ways) entries.push_back(entry(ui, way));
    const std::size_t now = place_of(ways, draft);
    entries[now].selected = true;
    entries[(now + 1) % ways.size()].key = "next_item";
    bar_.draw(ui, room, entries);
  }

 private:
  std::size_t place_of(const std::vector<Command>& ways, const Command& use) const {
    const Query battle = playback_.query();
    const auto same = [&](const Command& way) {
      return way.ability == use.ability && battle.lender(way) == battle.lender(use);
    };
    const auto found = std::ranges::find_if(ways, same);
    return found == ways.end() ? 0 : found - ways.begin();
  }

  BarEntry entry(Ui& ui, const Command& use) const {
    const Query battle = playback_.query();
    const Verdict verdict = check_action(battle, use);
    BarEntry entry{.name = ui.say("item.none"),
                   .icon = icon_of(ui, battle.rules(), use.ability),
                   .enabled = static_cast<bool>(verdict),
                   .on_press = [this, use] { selection_.answer(use); }};
    if (const ItemId item = battle.lender(use); is_card(battle, item)) {
      entry.name = name_of(battle.rules().abilities[use.ability]);
      entry.detail = say_costs(ui.skin(), battle, use);
    } else if (item) {
      entry.name = name_of(battle.item_type(item));
      entry.detail = say_uses(ui.skin(), battle, item);
      entry.tip = say_item(ui.skin(), battle, item);
      entry.icon = icon_of_item(ui, battle.rules(), battle.item(item).type);
    }
    append(entry.detail, say_aim(ui.skin(), battle, use), " · ");
    if (!verdict) entry.detail = say_refusal(ui.skin(), battle.rules(), verdict);
    return entry;
  }

  const Playback& playback_;
  Selection& selection_;
  const Hud& hud_;
  Bar bar_;
  Cell aim_ = nowhere;  ///< The target that was last pointed at.
  bool proposing_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_lenders(const Playback& playback, Selection& selection,
                                    const Hud& hud) {
  return std::make_unique<Lenders>(playback, selection, hud);
}

}  // namespace gridstep::view
