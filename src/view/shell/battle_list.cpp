// The shipped battles of one kind, with a look at the one in hand.
#include <algorithm>
#include <array>
#include <iterator>

#include "gridstep/io/scenario.hpp"
#include "io/scenario/shipped.hpp"
#include "platform/files.hpp"
#include "view/battle/words.hpp"
#include "view/board/miniature.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

/// Each game's first battle, and then any other maps that lie beside it.
std::vector<std::filesystem::path> maps_of_games(const std::filesystem::path& scenarios) {
  std::vector<std::filesystem::path> maps;
  for (const std::filesystem::path& first : shipped_games(scenarios)) {
    maps.push_back(first);
    for (const std::filesystem::path& file : xml_files_in(first.parent_path()))
      if (file != first && file.stem() != "rules" && file.stem() != "tests") maps.push_back(file);
  }
  return maps;
}

std::vector<std::filesystem::path> files_of(const Shell& shell, Collection collection) {
  if (collection == Collection::games) return maps_of_games(shell.scenarios);
  if (collection == Collection::puzzles) return shipped_puzzles(shell.scenarios);
  std::vector<std::filesystem::path> files = xml_files_in(shell.scenarios);
  if (collection == Collection::two_players)
    for (const Collection other : {Collection::games, Collection::puzzles})
      std::ranges::copy(files_of(shell, other), std::back_inserter(files));
  return files;
}

bool is_written_for_two(const Rules& rules) { return has_rivals(rules, terms_of(rules).players); }

bool belongs_in(Collection collection, const Rules& rules) {
  if (collection == Collection::two_players) return has_two_teams(rules);
  return collection != Collection::battles || !is_written_for_two(rules);
}

/// As the first team knows it, with its units deployed if it has to deploy them.
Battle first_sight(std::shared_ptr<const Rules> rules) {
  Battle battle(std::move(rules));
  if (battle.rules().deployment) battle.settle();
  return battle.as_known_to(battle.rules().first_team);
}

const char* heading_of(Collection collection) {
  constexpr std::array phrases{"title.battles", "title.games", "title.puzzles",
                               "title.two_players"};
  return phrases[static_cast<std::size_t>(collection)];
}

class BattleList : public Page {
 public:
  BattleList(Shell& shell, Collection collection)
      : Page(shell.app), shell_(shell), collection_(collection) {
    Diagnostics faults;
    for (const auto& file : files_of(shell, collection)) {
      if (file.stem() == "template") continue;
      const LoadedRules rules = load_scenario(file, shell.registry);
      if (!rules)
        faults.insert(faults.end(), rules.diagnostics().begin(), rules.diagnostics().end());
      else if (belongs_in(collection, **rules))
        battles_.push_back(first_sight(*rules));
    }
    if (collection == Collection::two_players)
      std::stable_partition(battles_.begin(), battles_.end(), [](const Battle& battle) {
        return is_written_for_two(battle.rules());
      });
    shell.problems.report("open", faults);
  }

  void draw(Ui& ui) override {
    const float height =
        std::max(ui.size("page.height"), frame_height + ui.menu_height(battles_.size()));
    Rect room = draw_frame(ui, ui.size("page.width"), height, ui.say(heading_of(collection_)));
    draw_back_button(ui, room);
    if (battles_.empty()) {
      ui.label(room, ui.say("list.empty"), {"body", ui.color("dim"), Align::centre});
      return;
    }
    std::vector<Button> buttons;
    const std::vector<UserFolder::Entry> kept = shell_.folder.entries();
    for (const Battle& battle : battles_) buttons.push_back(entry(ui, battle, kept));
    ui.menu(room.cut_left(room.w * 0.34F, 20), std::move(buttons), scroll_);

    const Battle& chosen = battles_[std::min<std::size_t>(focus.index, battles_.size() - 1)];
    const std::string about = chosen.query().fill_in(chosen.rules().looks.description);
    ui.well(room);
    room = room.inset(16);
    ui.label(room.cut_top(26, 4), title_of(chosen.rules()), {"heading", ui.color("accent")});
    ui.paragraph(room.cut_top(std::min(ui.text_height(about, room.w), room.h / 2), 14), about);
    draw_map(ui, room, chosen.query());
  }

 private:
  Button entry(Ui& ui, const Battle& battle, const std::vector<UserFolder::Entry>& kept) {
    const std::filesystem::path file = battle.rules().sources.front().path;
    const bool won = collection_ != Collection::two_players && UserFolder::has_finished(kept, file);
    return {.label = title_of(battle.rules()),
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
    if (collection_ == Collection::two_players)
      return app_.push(make_two_player_screen(shell_, *rules));
    app_.set_opened_by_author(false);
    shell_.begin_run();
    if (!shell_.enter(file)) app_.push(make_play_screen(shell_, shell_.new_game(Battle(*rules))));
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
