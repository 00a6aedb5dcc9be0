// Lines of dialogue, and the scenes that stage them. They only tell what is to be shown: who stands
// where is kept by whoever watches, and never by the battle.
#include "effects/scenes.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"

namespace gridstep {
namespace {

/// A scene is the only look that holds others.
bool is_in_scene(const Rules& rules, NodeId node) {
  return rules.nodes[rules.nodes[node].parent].is_look;
}

bool is_shown_now(Context& battle, Condition condition) {
  return Query(battle.rules(), battle.state()).holds(condition, battle.scope());
}

void declare_shown_if(Declaration& declare, Condition& condition) {
  declare("if", condition, "It is left out unless this holds.").without_dice();
}

/// The attributes of a `<say>`, a `<show>` or a `<hide>`.
struct DirectionAttributes {
  StageDirection written;
  Who who;
  Condition condition;
  Template text;

  explicit DirectionAttributes(StageDirection::Kind kind) { written.kind = kind; }

  void declare_speaker(Declaration& declare, std::string_view who_help,
                       std::string_view name_help) {
    declare.is_look = true;
    declare("who", who, who_help).without_dice();
    declare("name", written.name, name_help).for_players();
  }

  void declare_staging(Declaration& declare, std::string_view portrait_help) {
    declare("portrait", written.portrait, portrait_help).for_asset(AssetKind::picture);
    declare("expression", written.expression,
            "A tag of the portrait's sheet, or the ending of a file beside it: `sad` for "
            "`ada-sad.png`. It lasts for the scene, and `idle` is the plain portrait.");
    declare("side", written.side,
            "Where the portrait stands in a scene. With `any` it stays where it is, or takes the "
            "emptier side.");
  }

  StageDirection as_written(const Rules& rules, NodeId node) const {
    StageDirection direction = written;
    if (who) direction.who = trim(rules.expressions[who.index].text);
    if (condition) direction.condition = rules.expressions[condition.index].text;
    direction.where = rules.nodes[node].where;
    return direction;
  }

  std::string settle(Rules& rules, NodeId node) const {
    return misuse_of(as_written(rules, node), is_in_scene(rules, node));
  }

  /// Says whether it was followed, as against left out.
  bool follow(Context& battle) const {
    const Scope& scope = battle.scope();
    const UnitId by_default = is_in_scene(battle.rules(), battle.node()) ? UnitId() : scope.self;
    const UnitId unit = who ? shown_unit(battle, who) : by_default;
    const bool last_words = unit && (unit == scope.self || unit == scope.target);
    if ((who && !battle.alive(unit) && !last_words) || !is_shown_now(battle, condition))
      return false;
    if (battle.watched())
      for (Event::What& what : events_of(written, unit, battle.fill_in(text, scope)))
        battle.emit(std::move(what));
    return true;
  }
};

struct Say {
  static constexpr std::string_view name = "say";
  struct Attributes : DirectionAttributes {
    Attributes() : DirectionAttributes(StageDirection::Kind::say) {}

    void declare(Declaration& declare) {
      declare.help = "A line of dialogue, which is its text. With no speaker, it is narration.";
      declare.text_template = &text;
      declare_speaker(declare,
                      "The unit that speaks; by default `self`, but nobody in a scene. A line for "
                      "a unit that is gone is left out.",
                      "The name shown in place of the unit's, or a speaker who is no unit.");
      declare_staging(declare, "The picture shown for this line, in place of the speaker's.");
      declare_shown_if(declare, condition);
    }
  };

  bool operator()(Context& battle) const {
    if (battle.attributes<Attributes>().follow(battle)) battle.cue();
    return true;
  }
};

struct Show {
  static constexpr std::string_view name = "show";
  struct Attributes : DirectionAttributes {
    Attributes() : DirectionAttributes(StageDirection::Kind::show) {}

    void declare(Declaration& declare) {
      declare.help = "Brings a portrait into a scene, or changes one, without a word.";
      declare_speaker(declare, "The unit that is shown.", "Somebody who is no unit.");
      declare_staging(declare, "The picture shown from now on, in place of the unit's.");
      declare_shown_if(declare, condition);
    }
  };

  bool operator()(Context& battle) const {
    return battle.attributes<Attributes>().follow(battle), true;
  }
};

struct Hide {
  static constexpr std::string_view name = "hide";
  struct Attributes : DirectionAttributes {
    Attributes() : DirectionAttributes(StageDirection::Kind::hide) {}

    void declare(Declaration& declare) {
      declare.help = "Takes a portrait out of a scene.";
      declare_speaker(declare, "The unit that leaves.", "Somebody who is no unit.");
      declare_shown_if(declare, condition);
    }
  };

  bool operator()(Context& battle) const {
    return battle.attributes<Attributes>().follow(battle), true;
  }
};

struct Scene {
  static constexpr std::string_view name = "scene";
  struct Attributes {
    Cutscene written;
    Condition condition;

    void declare(Declaration& declare) {
      declare.help =
          "Stages the dialogue in it, with large portraits on either side. It holds only looks.";
      declare.is_look = true;
      declare.holds_effects = true;
      declare("backdrop", written.backdrop, "A picture file that fills the screen behind it.")
          .for_asset(AssetKind::picture);
      declare("mirror", written.mirror,
              "Portraits on the right are mirrored, for art that all faces right.");
      declare_shown_if(declare, condition);
    }

    static std::string settle(Rules& rules, NodeId scene) {
      if (is_in_scene(rules, scene))
        return "a <scene> cannot stand in another: end the first, and then begin the second";
      for (NodeId id = rules.nodes[scene].first_child; id; id = rules.nodes[id].next)
        if (const Node& child = rules.nodes[id]; !child.is_look)
          return fmt::format(
              "a <scene> holds only looks, and the <{}> on line {} is none: put it between two "
              "scenes, or give 'if' to a line that is said only sometimes",
              child.element, child.where.line);
      return {};
    }
  };
  bool is_open = false;

  bool operator()(Context& battle) {
    const auto& [written, condition] = battle.attributes<Attributes>();
    if (is_open) {
      if (battle.watched()) battle.emit(events::Staged{.cue = StageCue::close});
      return true;
    }
    if (!is_shown_now(battle, condition)) return true;
    if (battle.watched()) battle.emit(opening_of(written));
    is_open = true;
    battle.run_children(battle.scope());
    return false;
  }
  void fields(auto& visit) { visit("is_open", is_open); }
};

/// Null if the node is another effect's.
template <class Effect>
const typename Effect::Attributes* attributes_as(const Node& node) {
  if (node.step != &step_kind<Effect>) return nullptr;
  return static_cast<const typename Effect::Attributes*>(node.attributes.get());
}

const DirectionAttributes* direction_at(const Node& node) {
  if (const auto* line = attributes_as<Say>(node)) return line;
  if (const auto* shown = attributes_as<Show>(node)) return shown;
  return attributes_as<Hide>(node);
}

}  // namespace

void add_scene_effects(Registry& registry) { registry.add_effects<Say, Scene, Show, Hide>(); }

UnitId shown_unit(Context& battle, Who who) {
  return UnitId(Query(battle.rules(), battle.state()).evaluate(who, battle.scope()) - 1);
}

std::string misuse_of(const StageDirection& direction, bool in_scene) {
  using enum StageDirection::Kind;
  const bool has_who = !direction.who.empty(), has_name = !direction.name.empty();
  if (direction.expression.find_first_of("./\\") != std::string::npos)
    return fmt::format(
        "'expression' must be a word such as 'sad', not '{}'; a file goes in 'portrait'",
        shorten(direction.expression, 60));
  if (direction.kind == show || direction.kind == hide) {
    const char* const element = direction.kind == show ? "<show>" : "<hide>";
    if (!in_scene) return fmt::format("{} must stand in a <scene>", element);
    if (has_who == has_name)
      return fmt::format("{} needs either 'who', for a unit, or 'name', for somebody who is none",
                         element);
  }
  const bool has_side = direction.side != Wing::any;
  if (has_side && !in_scene) return "'side' is for a line in a <scene>: put one round this <say>";
  if (in_scene && !has_who && !has_name && (has_side || !direction.expression.empty()))
    return fmt::format("this line is narration, which has no '{}': give it 'who' or 'name'",
                       has_side ? "side" : "expression");
  return {};
}

events::Staged opening_of(const Cutscene& scene) {
  return {.cue = StageCue::open, .picture = scene.backdrop, .mirror = scene.mirror};
}

std::vector<Event::What> events_of(const StageDirection& direction, UnitId unit, std::string text) {
  using enum StageDirection::Kind;
  if (direction.kind == sound) return {events::SoundPlayed{std::move(text)}};
  std::vector<Event::What> told;
  if (direction.kind != say || direction.side != Wing::any || !direction.expression.empty())
    told.emplace_back(
        events::Staged{.cue = direction.kind == hide ? StageCue::hide : StageCue::show,
                       .unit = unit,
                       .name = direction.name,
                       .picture = direction.kind == show ? direction.portrait : "",
                       .expression = direction.expression,
                       .side = direction.side});
  if (direction.kind == say)
    told.emplace_back(events::Said{unit, std::move(text), direction.name, direction.portrait});
  return told;
}

std::vector<Cutscene> scenes_of(const Rules& rules) {
  std::vector<Cutscene> scenes;
  // A scene's children are the nodes that come straight after it.
  for (const NodeId id : rules.nodes.ids()) {
    const Node& node = rules.nodes[id];
    if (const auto* scene = attributes_as<Scene>(node)) {
      scenes.emplace_back(scene->written).where = node.where;
    } else if (const DirectionAttributes* direction = direction_at(node)) {
      if (attributes_as<Scene>(rules.nodes[node.parent]) == nullptr)
        scenes.push_back({.where = node.where, .is_staged = false});
      scenes.back().directions.push_back(direction->as_written(rules, id));
    }
  }
  return scenes;
}

const Definition* portrait_giver(const Rules& rules, UnitId unit, UnitTypeId type) {
  if (rules.placements.has(unit) && !rules.placements[unit].looks.portrait.empty())
    return &rules.placements[unit];
  for (; type; type = rules.unit_types[type].extends)
    if (!rules.unit_types[type].looks.portrait.empty()) return &rules.unit_types[type];
  return nullptr;
}

}  // namespace gridstep
