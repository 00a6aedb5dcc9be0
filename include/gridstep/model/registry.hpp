#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/declaration.hpp"
#include "gridstep/model/expression.hpp"
#include "gridstep/model/step.hpp"

namespace gridstep {

class Catalog;
class ComputerPlayer;

/// An effect is a step that authors can write, as an element with the step's name. Its type has:
///
///     struct Attributes {
///       void declare(Declaration&);
///       std::string settle(Rules&, NodeId) const;  // optional: runs once all is loaded, and
///                                                  // returns what is wrong, if anything
///       std::string advise(const Rules&, NodeId) const;  // optional: a warning for `check`
///     };
struct EffectKind {
  const StepKind* step;
  std::shared_ptr<void> (*create)(Declaration&);
  std::string (*settle)(const void* attributes, Rules&, NodeId);
  std::string (*advise)(const void* attributes, const Rules&, NodeId) = nullptr;
};

struct PlayerKind {
  std::string_view name;
  std::string_view help;
  std::unique_ptr<ComputerPlayer> (*create)();

  // The rest of the engine goes by these, and never by a player's name.
  bool never_acts = false;
  bool holds_ground = false;  ///< Its units wait until they can reach an enemy this turn.
  bool stands_in = false;     ///< It plays a side in trials, and answers when no unit is asked.
  bool gives_hints = false;
};

/// The steps, effects, functions and computer players that scenarios can name. The built-in ones
/// come in by the same door: start from `standard_registry()`, and add to it.
class Registry {
 public:
  /// A step must be added for saves that hold it to open.
  template <class... Steps>
  void add_steps() {
    (add(step_kind<Steps>), ...);
  }

  template <class... Effects>
  void add_effects() {
    add_steps<Effects...>();
    (add_effect(effect_kind<Effects>()), ...);
  }

  /// A name hides a built-in one. Each of these throws `std::invalid_argument` for a name that the
  /// program has already added.
  void add(const StepKind& step);
  void add(Function function);
  void add(PlayerKind player);
  /// Says that all that has been added so far is built in.
  void end_built_ins();

  const EffectKind* effect(std::string_view name) const;
  const std::vector<const StepKind*>& steps() const { return steps_; }
  Words step_names() const { return step_names_; }
  const std::vector<EffectKind>& effects() const { return effects_; }
  const std::vector<Function>& functions() const { return functions_; }
  const Table<PlayerId, PlayerKind>& players() const { return players_; }
  /// The last that was added with a flag, as in `player_that(&PlayerKind::gives_hints)`.
  PlayerId player_that(bool PlayerKind::*flag) const;

  /// If there is one, what is loaded with this registry speaks to players in its words.
  std::shared_ptr<const Catalog> translation;

 private:
  template <class T>
  static EffectKind effect_kind() {
    using Attributes = typename T::Attributes;
    const auto create = [](Declaration& declaration) -> std::shared_ptr<void> {
      auto* attributes = new Attributes{};
      attributes->declare(declaration);
      // One deleter type for all effects keeps the code small.
      return {static_cast<void*>(attributes),
              +[](void* old) { delete static_cast<Attributes*>(old); }};
    };
    EffectKind kind{&step_kind<T>, create, nullptr};
    if constexpr (requires { &Attributes::settle; })
      kind.settle = [](const void* attributes, Rules& rules, NodeId node) {
        return static_cast<const Attributes*>(attributes)->settle(rules, node);
      };
    if constexpr (requires { &Attributes::advise; })
      kind.advise = [](const void* attributes, const Rules& rules, NodeId node) {
        return static_cast<const Attributes*>(attributes)->advise(rules, node);
      };
    return kind;
  }
  void add_effect(const EffectKind& effect);
  /// Renames a hidden step or player to `built-in-NAME`, since the engine may still run it.
  void set_aside(std::string_view& name);

  std::vector<const StepKind*> steps_;
  std::vector<std::string_view> step_names_;
  std::vector<EffectKind> effects_;
  std::vector<Function> functions_;
  Table<PlayerId, PlayerKind> players_;
  // How many at the start of each list are built in.
  std::ptrdiff_t built_in_steps_ = 0;
  std::ptrdiff_t built_in_functions_ = 0;
  std::ptrdiff_t built_in_players_ = 0;
  std::vector<std::shared_ptr<const std::string>> hidden_names_;
};

/// Everything that is built in.
Registry standard_registry();

}  // namespace gridstep
