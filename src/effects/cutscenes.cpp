// Looks, and the effects that move a cutscene along.
#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "effects/effects.hpp"
#include "effects/scenes.hpp"
#include "sim/board/paths.hpp"
#include "sim/board/walking.hpp"

namespace gridstep {
namespace {

struct Popup {
  static constexpr std::string_view name = "popup";
  struct Attributes {
    Template text;
    Who who;
    std::string color;
    void declare(Declaration& declare) {
      declare.help = "Floats a word over a unit or the focus, and logs it.";
      declare.is_look = true;
      declare("text", text, "The word, such as `Miss`.").required();
      declare("who", who, "The unit; by default, `target`.").without_dice();
      declare("color", color, "`#rgb` or `#rrggbb`.");
    }
  };

  bool operator()(Context& battle) const {
    if (!battle.watched()) return true;
    const auto& [text, who, color] = battle.attributes<Attributes>();
    const Scope& scope = battle.scope();
    const UnitId unit = who ? shown_unit(battle, who) : scope.target;
    const Cell cell = unit ? battle.unit(unit).cell : scope.focus;
    if (unit || !who)
      battle.emit(events::PoppedUp{.unit = unit,
                                   .cell = cell,
                                   .text = battle.fill_in(text, scope),
                                   .color = color,
                                   .by = who ? UnitId() : scope.self});
    return true;
  }
};

struct Detail {
  static constexpr std::string_view name = "detail";
  struct Attributes {
    Template text;
    void declare(Declaration& declare) {
      declare.help =
          "A line of its ability's forecast. It is worked out before the cast, unless it stands "
          "inside another effect or reads a local.";
      declare.is_look = true;
      declare("text", text, "The line, such as `Hit {hit(self, target)}%`.").required();
    }
    bool comes_first(const Rules& rules, NodeId node) const {
      return rules.nodes[rules.nodes[node].parent].ability &&
             std::ranges::none_of(text.parts, [](const Template::Part& part) {
               return part.value && part.value->reads.has(Reads::locals);
             });
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (comes_first(rules, node))
        rules.abilities[rules.nodes[rules.nodes[node].parent].ability].details.push_back(text);
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& detail = battle.attributes<Attributes>();
    if (battle.watched() && !detail.comes_first(battle.rules(), battle.node()))
      battle.emit(events::Detailed{battle.fill_in(detail.text, battle.scope())});
    return true;
  }
};

struct MoveCamera {
  static constexpr std::string_view name = "camera";
  struct Attributes {
    Who who;

    void declare(Declaration& declare) {
      declare.help = "Brings the focus into view.";
      declare.is_look = true;
      declare("who", who, "A unit to bring into view instead.").without_dice();
    }
  };

  bool operator()(Context& battle) const {
    const UnitId unit = shown_unit(battle, battle.attributes<Attributes>().who);
    const Cell cell = unit ? battle.unit(unit).cell : battle.scope().focus;
    if (!battle.rules().grid.contains(cell)) return true;
    battle.emit(events::CameraMoved{cell});
    battle.cue();
    return true;
  }
};

struct Sound {
  static constexpr std::string_view name = "sound";
  struct Attributes {
    std::string sound;

    void declare(Declaration& declare) {
      declare.help = "Plays a sound.";
      declare.is_look = true;
      declare("name", sound, "A sound in `ui/sounds.xml`.").for_asset(AssetKind::sound);
    }
  };

  bool operator()(Context& battle) const {
    if (battle.watched()) battle.emit(events::SoundPlayed{battle.attributes<Attributes>().sound});
    return true;
  }
};

struct Particles {
  static constexpr std::string_view name = "particles";
  struct Attributes {
    std::string look;
    std::string color;

    void declare(Declaration& declare) {
      declare.help = "Shows particles on the focus.";
      declare.is_look = true;
      declare("look", look, "A look in `ui/particles.xml`.").for_asset(AssetKind::particles);
      declare("color", color, "`#rgb` or `#rrggbb`.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& [look, color] = battle.attributes<Attributes>();
    const Scope& scope = battle.scope();
    if (battle.watched() && battle.rules().grid.contains(scope.focus))
      battle.emit(events::ParticlesShown{look, color, scope.focus, scope.heading});
    return true;
  }
};

struct At {
  static constexpr std::string_view name = "at";
  struct Attributes {
    Expr x;
    Expr y;

    void declare(Declaration& declare) {
      declare.help =
          "Runs its children with the focus on a cell, and whoever is there as target. Off the "
          "map, it does nothing.";
      declare.may = {May::read_place};
      declare.holds_effects = true;
      declare("x", x, "The cell's column.").required();
      declare("y", y, "The cell's row.").required();
    }
    std::string advise(const Rules& rules, NodeId) const {
      const auto is_off = [&](Expr place, int size) {
        const Expression& given = rules.expressions[place.index];
        if (given.reads != Flags<Reads>()) return false;
        const State nothing;
        const std::int32_t value = Query(rules, nothing).evaluate(given);
        return value < 0 || value >= size;
      };
      if (rules.map.empty() || (!is_off(x, rules.grid.width) && !is_off(y, rules.grid.height)))
        return {};
      return fmt::format(
          "this <at> is off the map, which runs from 0,0 to {},{}, so it does nothing",
          rules.grid.width - 1, rules.grid.height - 1);
    }
  };

  bool operator()(Context& battle) const {
    const auto& place = battle.attributes<Attributes>();
    const Grid& grid = battle.rules().grid;
    const std::int32_t x = battle.value(place.x), y = battle.value(place.y);
    if (x < 0 || x >= grid.width || y < 0 || y >= grid.height) return true;
    Scope scope = turned_to(battle, {x, y}, battle.unit_at({x, y}));
    if (scope.origin == nowhere) scope.origin = scope.centre = scope.focus;
    scope.heading = grid.heading(scope.origin, scope.focus);
    scope.fixed_heading = false;
    battle.run_children(scope);
    return true;
  }
};

struct Walk {
  static constexpr std::string_view name = "walk";
  struct Attributes {
    Who who;

    void declare(Declaration& declare) {
      declare.help =
          "Walks a unit to the focus, if there is a way. It costs no moves, and heeds no ban.";
      declare.may = {May::read_place, May::move_self, May::move_others};
      declare("who", who, "The walker.").otherwise("self");
    }
  };

  bool operator()(Context& battle) const {
    const UnitId unit = battle.subject(battle.attributes<Attributes>().who);
    const Cell to = battle.scope().focus;
    if (!unit || to == battle.unit(unit).cell || !battle.fits(unit, to)) return true;
    Path path;
    if (find_path(battle, unit, to, std::numeric_limits<std::int32_t>::max(), {}, path,
                  Movement::Units::block, Stops::ignored))
      start_walk(battle, unit, path, false);
    return true;
  }
};

}  // namespace

void add_cutscene_effects(Registry& registry) {
  add_scene_effects(registry);
  registry.add_effects<MoveCamera, Sound, Particles, At, Walk, Popup, Detail>();
}

}  // namespace gridstep
