#pragma once

#include <functional>
#include <memory>

#include "io/exported_game.hpp"
#include "view/shell/shell.hpp"

// The screens round about a battle. Each is a file that defines its `make_` function.
namespace gridstep::view {

using ScreenPointer = std::unique_ptr<Screen>;

enum class Collection { battles, games, puzzles, two_players };
struct Company;
class Host;

ScreenPointer make_title_screen(Shell& shell);
/// A game's own: in place of that in an exported game, and over it for one whose theme has a title.
ScreenPointer make_game_title(Shell& shell, const ExportedGame& game);
ScreenPointer make_credits(App& app);
ScreenPointer make_battle_list(Shell& shell, Collection collection);
/// Whether there is a second team for a second person to play.
bool has_two_teams(const Rules& rules);
/// Asks who plays each team, starting from `terms`. It closes, and then hands `begin` the game.
ScreenPointer make_seating_screen(App& app, Battle opening, Terms terms,
                                  std::function<void(Game)> begin);
/// The same with two people suggested, leading to a play screen.
ScreenPointer make_two_player_screen(Shell& shell, const std::shared_ptr<const Rules>& rules);
ScreenPointer make_save_list(Shell& shell);
/// With a `host`, which must outlast the screen, it shows and changes that battle's difficulty.
ScreenPointer make_settings_screen(App& app, Host* host = nullptr);
ScreenPointer make_key_list(App& app);
/// Asks whether to go on from a campaign's autosave, or to begin it afresh.
ScreenPointer make_resume_screen(Shell& shell, Journey afresh);
/// What is told before a battle of a campaign, at a choice, or at its end.
ScreenPointer make_story_screen(Shell& shell, Journey journey, bool opens_company = false);
/// Handing items round changes `journey` and `company`, which must outlast the screen.
ScreenPointer make_roster_screen(Shell& shell, Journey& journey, Company& company);
/// What came of a finished battle of a campaign, which leads to `onward`.
ScreenPointer make_results_screen(Shell& shell, const Game& game, Journey onward);
/// The battles that a journey can go back to. `game`, if there is one, must outlast the screen.
ScreenPointer make_earlier_battles(Shell& shell, Journey journey, const Game* game);
/// The battle screen, with saving, live reload and the way on through a campaign.
ScreenPointer make_play_screen(Shell& shell, Game game, std::optional<Journey> journey = {});

}  // namespace gridstep::view
