// States on units, and marks on cells.
#include "effects/effects.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

enum class LastsUntil : std::uint8_t { exited, turn_end };
Words words(LastsUntil) { return word_list<"exited turn-end">; }

struct Stay {
  StateId state;
  Duration lasts;
  LastsUntil until{};
  Who who;

  void declare_stay(Declaration& declare) {
    declare("state", state, "The state's id.").required().brought_about();
    declare("for", lasts, "How long it lasts.");
    declare("until", until, "`turn-end` is the end of the next phase that the unit's team begins.");
    declare_who(declare, who);
  }
  std::string settle(Rules&, NodeId) const {
    return lasts && until == LastsUntil::turn_end ? "give either 'for' or 'until', not both" : "";
  }
  void begin(Context& battle, UnitId unit) const {
    battle.enter(unit, state, lasts, until == LastsUntil::turn_end);
  }
};

struct Enter {
  static constexpr std::string_view name = "enter";
  struct Attributes : Stay {
    void declare(Declaration& declare) {
      declare.help = "Puts a unit in a state, or adds a stack and restarts its duration.";
      declare.may = {};
      declare_stay(declare);
    }
  };

  bool operator()(Context& battle) const {
    const auto& stay = battle.attributes<Attributes>();
    stay.begin(battle, battle.subject(stay.who));
    return true;
  }
};

struct Exit {
  static constexpr std::string_view name = "exit";
  struct Attributes {
    StateId state;
    Who who;

    void declare(Declaration& declare) {
      declare.help = "Takes a unit out of a state and all those under it.";
      declare.may = {};
      declare("state", state, "The state's id.").required();
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [state, who] = battle.attributes<Attributes>();
    battle.exit(battle.subject(who), state);
    return true;
  }
};

struct Toggle {
  static constexpr std::string_view name = "toggle";
  struct Attributes : Stay {
    void declare(Declaration& declare) {
      declare.help = "Exits a state if the unit is in it, and otherwise enters it.";
      declare.may = {};
      declare_stay(declare);
    }
  };

  bool operator()(Context& battle) const {
    const auto& stay = battle.attributes<Attributes>();
    const UnitId unit = battle.subject(stay.who);
    if (!unit) return true;
    // A state that an aura lends cannot be exited, so it does not count.
    const bool is_in = std::ranges::any_of(
        battle.state().states.of(unit.index),
        [&](const Holding& held) { return battle.rules().is_within(held.state, stay.state); });
    if (is_in)
      battle.exit(unit, stay.state);
    else
      stay.begin(battle, unit);
    return true;
  }
};

struct Mark {
  static constexpr std::string_view name = "mark";
  struct Attributes {
    StateId state;
    Duration lasts;

    void declare(Declaration& declare) {
      declare.help = "Puts a state on the focus cell, where it applies to whoever stands there.";
      declare.may = {May::read_place};
      declare("state", state, "The state's id.").required().brought_about();
      declare("for", lasts, "How long it lasts.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& [state, lasts] = battle.attributes<Attributes>();
    battle.mark(battle.scope().focus, state, lasts);
    return true;
  }
};

struct Unmark {
  static constexpr std::string_view name = "unmark";
  struct Attributes {
    StateId state;

    void declare(Declaration& declare) {
      declare.help = "Takes a state, and all those under it, off the focus cell.";
      declare.may = {May::read_place};
      declare("state", state, "The state's id.").required();
    }
  };

  bool operator()(Context& battle) const {
    battle.unmark(battle.scope().focus, battle.attributes<Attributes>().state);
    return true;
  }
};

}  // namespace

void add_state_effects(Registry& registry) {
  registry.add_effects<Enter, Exit, Toggle, Mark, Unmark>();
}

}  // namespace gridstep
