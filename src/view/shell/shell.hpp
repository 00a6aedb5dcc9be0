#pragma once

#include "io/campaign/playthrough.hpp"
#include "io/exported_game.hpp"
#include "platform/watcher.hpp"
#include "view/kit/app.hpp"
#include "view/shell/autosaver.hpp"
#include "view/shell/languages.hpp"
#include "view/shell/problems.hpp"
#include "view/shell/user_folder.hpp"

namespace gridstep::view {

/// What outlasts any one screen: the player's folder, the way from screen to screen, the files
/// that are watched, and whatever has gone wrong.
class Shell : public Overlay {
 public:
  /// Puts the title screen on the stack. It offers what is in the folder `shipped`.
  Shell(App& application, UserFolder user_folder, std::filesystem::path shipped, Registry known);
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() override;

  Result<Playthrough> read(const std::filesystem::path& file) const;
  /// Leaves what is being played for the scenario, campaign or save that was read from `file`. A
  /// failure is reported, and changes nothing.
  void open(Result<Playthrough> opened, const std::filesystem::path& file);
  /// The same for a file that a person named or dropped. Unless it is a save, they are its author.
  void open_directly(Result<Playthrough> opened, const std::filesystem::path& file);
  void open_file(const std::filesystem::path& file) { open(read(file), file); }
  /// Puts on a game's skin, and pushes its title screen if that has one. Says whether it did so.
  bool enter(const std::filesystem::path& game) { return enter(game, app.depth()); }
  /// Opens the autosave that is the newest by now, since another window may have played on.
  void continue_latest();
  /// The saves that a title screen speaks of: on a game's own, only those of that game.
  std::vector<UserFolder::Entry> saves_for_title() const;
  /// The newest autosave of a campaign; empty if it has none, or has been finished since.
  std::filesystem::path progress_in(const Campaign& campaign) const;
  /// What is played next does not follow from what came before, whose autosaves stay.
  void begin_run() { autosaver_.begin_run(); }
  /// A game from this opening, at the difficulty that the player has chosen.
  Game new_game(Battle opening) const;
  /// Goes to the story of a campaign's next battle, or to its ending.
  void arrive_at(Journey journey, bool opens_company = false);

  /// Each of these needs a journey, a game or both, and reports its own failure.
  bool autosave(const Journey* journey, const Game* game);
  bool save(const Journey* journey, const Game* game);
  /// As in "The ford, round 2".
  std::string place_name(const Journey* journey, const Game* game) const;

  /// Fills the screen with the title's picture.
  void draw_cover(Ui& ui) const;

  bool look_for_changes() override;
  bool input(const Input& input) override { return problems.input(input); }
  void update() override;
  void draw(Ui& ui) override { problems.draw(ui); }

  App& app;
  const UserFolder folder;
  const std::filesystem::path scenarios;
  Registry registry;  ///< What is loaded with it is in the player's language.
  Problems problems;
  Languages languages{app, registry, problems};
  Watcher rule_files;
  bool wants_reload = false;        ///< The battle is to read its files again, changed or not.
  int folder_revision = 0;          ///< Rises when the files in `folder` have changed.
  std::filesystem::path only_game;  ///< In an exported game, its scenario or campaign.
  Sprite cover;                     ///< An exported game's own, if it has one.
  /// Set in a browser, where the player cannot get at `folder`.
  std::function<void(const std::filesystem::path&)> download;
  std::function<void()> ask_for_file;
  /// Set in the studio, which captures a test itself and puts it in the battle's file.
  std::function<void()> keep_test;
  /// Calls back once what has been written to `folder` has reached lasting storage, or has failed
  /// to. A browser takes a while; on a disk it is there already.
  std::function<void(std::function<void(bool stored)>)> when_stored = [](const auto& then) {
    then(true);
  };

 private:
  void go_on_from(const Playthrough& save, const std::filesystem::path& file, bool opened_whole);
  void share_settings();
  bool enter(const std::filesystem::path& game, std::size_t depth);
  void follow_skin();

  std::filesystem::path entered_;  ///< The game whose own title lies over Gridstep's, if any.
  std::size_t title_depth_ = 1;    ///< How many screens there are, up to the title that counts.
  std::filesystem::path watched_game_;
  int watched_ui_revision_ = -1;
  Autosaver autosaver_{folder};
  Watcher ui_files_;
  Watcher user_files_;
  Settings shared_settings_;  ///< As they were when this window last agreed with their file.
  Settings seen_settings_;
};

/// What an export of a scenario or a campaign would say of it, were it played from where it lies.
ExportedGame described_in_place(const std::filesystem::path& file);

/// The scenario's name, or else that of its file.
std::string title_of(const Rules& rules);

}  // namespace gridstep::view
