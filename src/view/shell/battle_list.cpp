// The shipped battles of one kind, with a look at the one in hand.
#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "platform/files.hpp"
#include "view/battle/viewpoint.hpp"
#include "view/battle/words.hpp"
#include "view/board/miniature.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class BattleList : public Page {
 public:
  BattleList(Shell& shell, Collection collection)
      : Page(shell.app), shell_(shell), collection_(collection) {
    Diagnostics faults;
    const bool puzzles = collection == Collection::puzzles;
    for (const auto& file : xml_files_in(puzzles ? shell.scenarios / "puzzles" : shell.scenarios)) {
      if (file.stem() == "template") continue;
      const LoadedRules rules = load_scenario(file, shell.registry);
      if (!rules)
        faults.insert(faults.end(), rules.diagnostics().begin(), rules.diagnostics().end());
      else if (puzzles ||
               (human_rival(**rules) != nullptr) == (collection == Collection::two_players))
        battles_.push_back(as_seen(Battle(*rules)));
    }
    shell.problems.report("open", faults);
  }

  void draw(Ui& ui) override {
    const char* const heading = collection_ == Collection::battles   ? "title.battles"
                                : collection_ == Collection::puzzles ? "title.puzzles"
                                                                     : "title.two_players";
    Rect room = draw_frame(ui, ui.size("page.width"), ui.size("page.height"), ui.say(heading));
    draw_back_button(ui, room);
    if (battles_.empty()) {
      ui.label(room, ui.say("list.empty"), {"body", ui.color("dim"), Align::centre});
      return;
    }
    std::vector<Button> buttons;
    for (const Battle& battle : battles_) buttons.push_back(entry(ui, battle));
    ui.menu(room.cut_left(room.w * 0.34F, 20), std::move(buttons), scroll_);

    const Battle& chosen = battles_[std::min<std::size_t>(focus.index, battles_.size() - 1)];
    const std::string about = chosen.query().fill_in(chosen.rules().looks.description);
    ui.fill(room, ui.color("trough"), ui.size("radius"));
    room = room.inset(16);
    ui.label(room.cut_top(26, 4), title_of(chosen.rules()), {"heading", ui.color("accent")});
    ui.paragraph(room.cut_top(std::min(ui.text_height(about, room.w), room.h / 2), 14), about);
    draw_map(ui, room, chosen.query());
  }

 private:
  Button entry(Ui& ui, const Battle& battle) {
    const std::filesystem::path file = battle.rules().sources.front().path;
    const std::string title = title_of(battle.rules());
    std::error_code unknown;
    const bool won = collection_ != Collection::two_players &&
                     exists(shell_.folder.slot(UserFolder::Shelf::finished, file, title), unknown);
    return {.label = title,
            .on_press = [this, file] { play(file); },
            .icon = won                                  ? "check"
                    : collection_ == Collection::puzzles ? "puzzle"
                                                         : "battle",
            .detail = won ? ui.say("list.won") : ""};
  }

  /// The file is read again, since it may have been edited while this list lay under its battle.
  void play(const std::filesystem::path& file) {
    const LoadedRules rules = load_scenario(file, shell_.registry);
    if (!rules) return shell_.problems.report("open", rules.diagnostics());
    app_.set_opened_by_author(false);
    app_.push(make_play_screen(shell_, Game(*rules)));
  }

  Shell& shell_;
  Collection collection_;
  std::vector<Battle> battles_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_battle_list(Shell& shell, Collection collection) {
  return std::make_unique<BattleList>(shell, collection);
}

}  // namespace gridstep::view
