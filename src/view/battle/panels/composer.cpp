// The spell composer: the action bar's face while the choosing steps ask for a spell's parts.
#include <algorithm>

#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"
#include "view/shell/confirmation.hpp"

namespace gridstep::view {
namespace {

constexpr float part_side = 28;
constexpr float link_gap = 16;
constexpr int most_links_shown = 3;

/// Which part the draft lacks next, as its phrases know it.
std::string wanted_part(const Command& draft) {
  const SpellLink last = draft.recipe.empty() ? SpellLink{} : draft.recipe.back();
  return last.form ? "element" : last.emission ? "form" : "emission";
}

class ComposerPanel : public Panel {
 public:
  ComposerPanel(App& app, const Board& board, Selection& selection, Hud& hud)
      : app_(app), board_(board), selection_(selection), hud_(hud) {}

  bool input(const Input& input) override {
    if (!selection_.composing()) return false;
    Ui& ui = app_.ui();
    if (input.clicked(MouseButton::left) && selection_.choosing().at<ChoosePart>()) {
      const Cell cell = board_.camera().cell_at(input.at);
      if (can_aim_at(cell)) aim_ = cell;
      return true;
    }
    const auto choices = entries(ui);
    const std::size_t count = choices.size();
    if (input.kind != Input::Kind::press || input.repeat || count == 0) return false;
    if (input.action == "next" || input.action == "previous") {
      in_hand_ = (in_hand_ + (input.action == "next" ? 1 : count - 1)) % count;
      app_.play_sound("click");
      return true;
    }
    // Casting is confirmed as any other action is, which lets it be held.
    const bool confirms = input.action == "confirm";
    if (confirms && selection_.choosing().at<ChooseTarget>() && in_hand_ == 0) return false;
    const auto place = confirms ? in_hand_ : place_of_action(input.action);
    if (place && *place < count) choices[*place].on_press();
    return place.has_value();
  }

  void update(int /*elapsed_ms*/) override {
    if (std::exchange(proposing_, false) && !selection_.charge()) {
      selection_.propose({});
      hud_.advise({});
    }
    if (!selection_.composing()) {
      aim_ = nowhere;
      draft_ = {};
    } else if (!selection_.charge()) {
      if (std::exchange(draft_, selection_.choosing().draft()) != draft_) in_hand_ = 0;
      follow_aim();
      propose();
    }
  }

  void draw_under_units(Ui& ui) override {
    if (selection_.composing() && selection_.proposed() && selection_.proposed()->cell != nowhere)
      draw_brackets(ui, board_.camera(), selection_.proposed()->cell, ui.color("accent"));
  }

  void draw(Ui& ui) override {
    if (!selection_.composing()) return;
    Rect room = hud_.layout().action_bar.inset(ui.size("gap"));
    ui.button(room.cut_left(34, 10), {.on_press = [this] { selection_.answer(GoBack{}); },
                                      .icon = "left",
                                      .action = "cancel",
                                      .tip = ui.tip_for("cancel")});
    draw_recipe(ui, room);
    const auto hovered = bar_.draw(ui, room, entries(ui));
    if (hovered && std::exchange(in_hand_, *hovered) != in_hand_) app_.wake_in(0);
  }

 private:
  const Command& draft() const { return selection_.choosing().draft(); }

  /// The draft without its recipe.
  Command plain() const {
    Command use = draft();
    use.recipe.clear();
    return use;
  }

  Command aimed(Command use, Cell cell) const {
    if (needs_aim(board_.rules(), use)) use.cell = cell;
    return use;
  }

  /// Whether only the recipe could stand in the way of a cast there.
  bool can_aim_at(Cell cell) const {
    const Verdict verdict = board_.query().check(aimed(plain(), cell));
    return verdict.refusal == Refusal::needs_recipe;
  }

  /// Where the spell is tried out until the player says: as near to an enemy as it can be aimed.
  Cell likely_aim() const {
    const Query battle = board_.query();
    const Grid& grid = battle.rules().grid;
    const Footprint own = draft().unit ? battle.footprint(draft().unit) : Cell(0, 0);
    const Cell from = own.anchor;
    std::pair best{std::pair(grid.area(), 0), nowhere};
    grid.for_each_near(own, std::max(1, battle.range(plain()).high), [&](Cell cell) {
      if ((draft().unit && own.contains(cell)) || !can_aim_at(cell)) return;
      int nearest = grid.area() - 1;
      for (const UnitId other : battle.state().units.ids()) {
        if (battle.alive(other) && battle.affects(Affects::enemies, draft().caster(), other))
          nearest = std::min(nearest, grid.gap(cell, battle.footprint(other)));
      }
      best = std::min(best, {{nearest, grid.distance(from, cell)}, cell});
    });
    return best.second == nowhere ? from : best.second;
  }

  /// The pointer only passes over cells on its way to the bar, but the keys' cursor stays.
  void follow_aim() {
    const bool keys = app_.ui().device() != Device::mouse;
    if (aim_ == nowhere) {
      aim_ = likely_aim();
      if (keys) selection_.point_at(aim_);
    }
    if (keys && selection_.cursor() == nowhere) selection_.point_at(aim_);
    if (keys && can_aim_at(selection_.cursor())) aim_ = selection_.cursor();
  }

  /// Has the board forecast the spell as it would be with the part in hand.
  void propose() {
    const Rules& rules = board_.rules();
    proposing_ = true;
    if (selection_.choosing().at<ChoosePart>()) {
      const auto parts = next_parts(rules, draft());
      if (in_hand_ >= parts.size()) return;
      selection_.propose(aimed(made_whole(rules, with_part(draft(), parts[in_hand_])),
                               can_aim_at(selection_.cursor()) ? selection_.cursor() : aim_));
      hud_.advise(say_prompt(app_.ui(), "prompt." + wanted_part(draft())));
      return;
    }
    if (selection_.cursor() == nowhere) selection_.propose(aimed(draft(), aim_));
    const Verdict verdict = board_.query().check(aimed(draft(), aim_));
    hud_.advise(verdict ? say_prompt(app_.ui(), "prompt.spell")
                        : say_refusal(app_.skin(), rules, verdict));
  }

  /// Says what the whole spell would then cost, or why it could not be cast.
  void add_cost(BarEntry& entry, const Command& use) const {
    const Command whole = aimed(made_whole(board_.rules(), use), aim_);
    const Verdict verdict = board_.query().check(whole);
    entry.detail = say_costs(app_.skin(), board_.query(), use);
    // Another choice of the parts still to come might be cheap enough.
    if (verdict || !is_whole(use.recipe)) return;
    entry.enabled = false;
    entry.detail = say_refusal(app_.skin(), board_.rules(), verdict);
  }

  BarEntry part_entry(Ui& ui, SpellLink part) {
    const Rules& rules = board_.rules();
    BarEntry entry{.on_press = [this, part] { selection_.answer(part); }};
    if (!part.emission) {
      entry.name = ui.say("composer.add");
      entry.detail =
          ui.say("composer.links", {{"count", std::ssize(draft().recipe)},
                                    {"most", rules.abilities[draft().ability].composer.links}});
      entry.tip = ui.say("composer.add.tip");
      entry.icon = ui.sprites().named("icons/link");
      return entry;
    }
    const Definition& definition = last_part(rules, part);
    entry.name = part.form ? name_of(definition) : name_of(ui.skin(), rules, part.emission);
    entry.tip = board_.query().fill_in(definition.looks.description,
                                       {.self = draft().unit, .team = draft().team});
    entry.icon = icon_of_part(ui, rules, definition);
    if (part.element) add_cost(entry, with_part(draft(), part));
    return entry;
  }

  std::vector<BarEntry> entries(Ui& ui) {
    std::vector<BarEntry> found;
    const bool whole = selection_.choosing().at<ChooseTarget>();
    if (whole) {
      found.push_back({.name = ui.say("composer.cast"),
                       .icon = ui.sprites().named("icons/weave"),
                       .on_press = [this] {
                         if (const auto command = selection_.answer(aim_).command)
                           selection_.submit(*command);
                       }});
      add_cost(found.back(), draft());
    }
    for (const SpellLink& part : next_parts(board_.rules(), draft()))
      found.push_back(part_entry(ui, part));
    if (whole) found.push_back(keep_entry(ui));
    for (std::size_t place = 0; place < found.size(); ++place) {
      found[place].key = numbered_action(place);
      found[place].selected = place == in_hand_;
    }
    return found;
  }

  BarEntry keep_entry(Ui& ui) {
    const auto& all = app_.settings.recipes;
    const auto kept = std::find_if(all.begin(), all.end(), [&](const KeptRecipe& one) {
      return recall(board_.rules(), draft().ability, one) == draft().recipe;
    });
    if (kept == all.end()) {
      return {.name = ui.say("composer.keep"),
              .detail = ui.say("composer.keep.detail"),
              .icon = ui.sprites().named("icons/star"),
              .on_press = [this] { selection_.ask_for_name(draft()); }};
    }
    return {.name = ui.say("composer.forget"),
            .detail = kept->name,
            .icon = ui.sprites().named("icons/cross"),
            .on_press = [this, old = *kept] { ask_to_forget(old); }};
  }

  void ask_to_forget(const KeptRecipe& old) const {
    App& app = app_;
    ask_first(app, {.action = app.ui().say("composer.forget"),
                    .question = app.ui().say("composer.forget.question", {{"name", old.name}}),
                    .run = [&app, old] { std::erase(app.settings.recipes, old); }});
  }

  /// Three sockets for each link, and under them the cost so far. Cuts off the room that it takes.
  void draw_recipe(Ui& ui, Rect& room) const {
    const Rules& rules = board_.rules();
    const int links = std::min(most_links_shown, rules.abilities[draft().ability].composer.links);
    const float link_width = 3 * (part_side + 2);
    Rect box = room.cut_left(
        std::max(150.F, static_cast<float>(links) * (link_width + link_gap) - link_gap), 12);
    Rect row = box.cut_top(part_side + 6);
    const Recipe& recipe = draft().recipe;
    const int first = std::max(0, static_cast<int>(recipe.size()) - links);
    bool asked = !selection_.choosing().at<ChoosePart>();
    for (int place = first; place < first + links; ++place) {
      if (place > first)
        ui.label(row.cut_left(link_gap), "+", {"strong", ui.color("faint"), Align::centre});
      const SpellLink link = place < std::ssize(recipe) ? recipe[place] : SpellLink{};
      const std::array<const Definition*, 3> parts{
          link.emission ? &rules.emissions[link.emission] : nullptr,
          link.form ? &rules.forms[link.form] : nullptr,
          link.element ? &rules.elements[link.element] : nullptr};
      for (const Definition* part : parts) {
        const Rect socket = row.cut_left(part_side, 2).centred(part_side, part_side);
        ui.fill(socket, ui.color("trough"), 5);
        if (part != nullptr) ui.sprites().draw(icon_of_part(ui, rules, *part), socket.inset(2));
        if (part == nullptr && !std::exchange(asked, true))
          ui.outline(socket, ui.color("accent"), 2, 5);
      }
    }
    const std::string cost =
        say_funds(ui.skin(), board_.query(), selection_.proposed().value_or(draft()));
    ui.label(box, cost, ui.fitted(cost, box.w, {"small", ui.color("accent")}));
  }

  App& app_;
  const Board& board_;
  Selection& selection_;
  Hud& hud_;
  Bar bar_;
  Command draft_;
  std::size_t in_hand_ = 0;
  Cell aim_ = nowhere;
  bool proposing_ = false;  ///< The proposal and the prompt are this panel's.
};

}  // namespace

std::unique_ptr<Panel> make_composer(App& app, const Board& board, Selection& selection, Hud& hud) {
  return std::make_unique<ComposerPanel>(app, board, selection, hud);
}

}  // namespace gridstep::view
