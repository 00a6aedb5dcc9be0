#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "view/kit/painter.hpp"

namespace gridstep::view {

/// The portraits that stand on either side of a scene. All but the speaker's are dimmed.
class Ensemble {
 public:
  struct Figure {
    std::string key;  ///< Whose it is; empty for a picture that goes with one line of narration.
    Wing side = Wing::left;
    Sprite usual;     ///< Its portrait, or what stands in for one.
    Sprite for_line;  ///< In that one's place, until it speaks again.
    std::string expression;
    Color team;
    bool stands_in = false;  ///< `usual` is only the unit's sprite.
  };

  /// `folder` is that of the file in which the element stands.
  void follow(Painter& painter, const Query& battle, const events::Staged& cue,
              const std::filesystem::path& folder);
  void give_word(Painter& painter, const Query& battle, const events::Said& line,
                 const std::filesystem::path& folder);

  /// Null during narration.
  const Figure* speaker() const;
  /// What a figure looks like now; none if it has no picture.
  static Sprite face_of(Painter& painter, const Figure& figure);
  /// Whether that is a portrait of the author's, as against a shipped one or a sprite.
  static bool is_authors(Painter& painter, const Figure& figure);

  /// They stand on the foot of `room`, and are no higher than it.
  void draw(Painter& painter, Rect room, bool mirror);

 private:
  Figure& enter(Painter& painter, const Query& battle, UnitId unit, const std::string& name);
  Wing emptier_side() const;
  void draw_figure(Painter& painter, Rect room, const Figure& figure, bool mirror);
  /// How large it is drawn, in that much room.
  Point size_of(Painter& painter, const Sprite& face, Point most);

  std::vector<Figure> figures_;  ///< In the order that they came in.
  std::optional<std::string> speaker_;
  std::map<std::tuple<std::string, int, int>, Point> pixel_sizes_;
};

}  // namespace gridstep::view
