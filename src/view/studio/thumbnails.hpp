#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// What a thumbnail shows.
struct Subject {
  /// What messages call a kind of definition, such as `unit-type`; or `battle`, or `sprite`.
  std::string kind;
  /// A definition's id. For a sprite, a shipped one's name, or a picture file beside `file`.
  std::string id;
  std::filesystem::path file;  ///< The scenario or rule book that has the definition.
  std::string team;            ///< Whose colours a unit wears; by default, the first team's.
  std::string folder;          ///< Of `ui/sprites`, for a shipped sprite; by default, any.
  std::optional<int> frame;    ///< Of a sheet, which is then shown whole.
};

/// Draws small pictures as the game would, on a clear ground, and needs no window.
class Thumbnails {
 public:
  static constexpr int largest_side = 1024;

  Thumbnails(const std::filesystem::path& ui_folder, Skin skin);

  /// Red, green, blue and alpha for each pixel; empty if there is no such thing to show.
  std::vector<std::uint8_t> draw(const Subject& subject, int width, int height);
  /// What a subject of the kind `sprite` names, for its clips.
  Sprite sprite(const Subject& subject);
  /// Reads the rules again when they are next needed. Those that fail keep their last good version.
  void rules_changed();
  /// The same for the pictures and the skin.
  void pictures_changed() { worn_.reset(); }

 private:
  struct Loaded {
    std::shared_ptr<const Rules> rules;
    bool fresh = false;
  };

  const std::shared_ptr<const Rules>& rules_in(const std::filesystem::path& file);
  bool paint(const Subject& subject);
  void wear_skin_of(const std::filesystem::path& game);

  Owned<SDL_Surface> surface_;
  Owned<SDL_Renderer> renderer_;
  Ui ui_;
  std::optional<std::filesystem::path> worn_;  ///< The folder of the skin that `ui_` has.
  std::map<std::filesystem::path, Loaded> loaded_;
};

}  // namespace gridstep::view
