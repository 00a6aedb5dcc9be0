// Branching, repeating, waiting and running side by side.
#include "effects/flow.hpp"

#include "sim/casts.hpp"
#include "sim/sequence.hpp"

namespace gridstep {
namespace {

struct Else {
  static constexpr std::string_view name = "else";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help =
          "The last child of an `<if>` or an `<ask>`: what runs when the test does not hold, or no "
          "option is chosen.";
      declare.is_alternative = true;
      declare.may = {};
      declare.holds_effects = true;
    }
    static std::string settle(Rules& rules, NodeId id) {
      const Node& node = rules.nodes[id];
      const bool in_place = rules.nodes[node.parent].takes_else && !node.next;
      return in_place ? "" : "<else> must be the last child of an <if> or an <ask>";
    }
  };

  /// Only its parent runs its children.
  bool operator()(Context&) const { return true; }
};

struct If {
  static constexpr std::string_view name = "if";
  struct Attributes {
    Condition test;

    void declare(Declaration& declare) {
      declare.help = "Runs its children if a test holds, and otherwise those of its `<else>`.";
      declare.may = {};
      declare.holds_effects = true;
      declare.takes_else = true;
      declare("test", test, "The condition.").required();
    }
  };

  bool operator()(Context& battle) const {
    if (battle.test(battle.attributes<Attributes>().test))
      battle.run_children(battle.scope());
    else
      run_otherwise(battle);
    return true;
  }
};

void run_pass(Context& battle, std::int32_t index) {
  const auto& nodes = battle.rules().nodes;
  const Node& loop = nodes[battle.node()];
  NodeId counted = loop.first_child;
  while (counted && nodes[counted].is_look) counted = nodes[counted].next;
  // A pass with no effect to count would let a loop outrun the budget.
  if (!counted) battle.spend_effect(loop.where);
  refresh_under(battle, loop.parent);
  battle.scope().index = index;
  battle.run_children(battle.scope());
}

struct Repeat {
  static constexpr std::string_view name = "repeat";
  struct Attributes {
    Expr times;

    void declare(Declaration& declare) {
      declare.help = "Runs its children again and again. `index` counts from 0.";
      declare.may = {};
      declare.holds_effects = true;
      declare("times", times, "The number of passes.").required();
    }
  };
  std::int32_t times = 0;
  std::int32_t done = 0;

  bool operator()(Context& battle) {
    if (done == 0) times = battle.value(battle.attributes<Attributes>().times);
    if (done < times) run_pass(battle, done++);
    return done >= times;
  }
  bool is_sound(const StepSite&) const { return done >= 0; }
  void fields(auto& visit) { visit("times", times), visit("done", done); }
};

struct Channel {
  static constexpr std::string_view name = "channel";
  struct Attributes {
    Expr pulses;
    Duration every;

    void declare(Declaration& declare) {
      declare.help = "Runs its children in pulses, the first at once. `index` counts them from 0.";
      declare.may = {};
      declare.holds_effects = true;
      declare("pulses", pulses, "The number of pulses.").required();
      declare("every", every, "The wait between pulses.").required();
    }
  };
  std::int32_t pulses = 0;
  std::int32_t done = 0;
  std::int8_t beat = 0;

  enum Beat : std::int8_t { opening, pulsing, pulsed, resting };

  bool operator()(Context& battle) {
    const auto& channel = battle.attributes<Attributes>();
    if (battle.lane().cut != Lane::Cut::no) return wind_down(battle, channel);
    // An interrupt does not reach a lane that outlasts it, so it need not know of this channel.
    const int counts = battle.lane().outlasts ? 0 : 1;
    if (beat == opening) {
      pulses = battle.value(channel.pulses);
      battle.cast().channels += counts;
      tell_of_cast(battle, Happening::channel_started, 0, pulses);
      beat = resting;
    } else if (beat == pulsing) {
      run_pass(battle, done++);
      beat = pulsed;
    } else if (beat == pulsed) {
      tell_of_cast(battle, Happening::channel_pulsed, done, pulses);
      beat = resting;
    } else if (done < pulses) {
      if (done > 0) battle.wait(channel.every);
      beat = pulsing;
    } else {
      battle.cast().channels -= counts;
      tell_of_cast(battle, Happening::channel_completed, done, pulses);
      return true;
    }
    return false;
  }

  /// Inside an interrupted pick, it still gives the one pulse that needs no wait.
  bool wind_down(Context& battle, const Attributes& channel) {
    if (std::exchange(beat, resting) == opening) pulses = battle.value(channel.pulses);
    if (done >= pulses) return true;
    if (done > 0) return battle.wait(channel.every), true;
    run_pass(battle, done++);
    return false;
  }

  bool is_sound(const StepSite&) const { return done >= 0; }
  void fields(auto& visit) { visit("pulses", pulses), visit("done", done), visit("beat", beat); }
};

struct Wait {
  static constexpr std::string_view name = "wait";
  struct Attributes {
    Duration time;

    void declare(Declaration& declare) {
      declare.help = "Waits before the next effect.";
      declare.may = {};
      declare("for", time, "Real time or turns.").required();
    }
  };

  bool operator()(Context& battle) const {
    battle.wait(battle.attributes<Attributes>().time);
    return true;
  }
};

struct Group {
  static constexpr std::string_view name = "group";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help = "Runs its children in order, as one effect.";
      declare.may = {};
      declare.holds_effects = true;
    }
  };

  bool operator()(Context& battle) const {
    battle.run_children(battle.scope());
    return true;
  }
};

/// Starts a `<parallel>`'s lanes. A look takes none: lanes are numbered, and the hash would tell.
struct Branch {
  static constexpr std::string_view name = "branch";
  static bool is_sound(const StepSite& site) { return site.is_in_cast(); }

  bool operator()(Context& battle) const {
    const auto& nodes = battle.rules().nodes;
    bool has_bound = false;
    for (NodeId child = nodes[battle.node()].first_child; child; child = nodes[child].next) {
      has_bound |= static_cast<bool>(nodes[child].binding);
      if (nodes[child].binding)
        bind_node(battle, child);
      else if (!nodes[child].is_look)
        battle.fork(effect_step(battle, child, battle.scope()), Lane::Link::joined);
      else if (has_bound)
        battle.lane().queue.insert(effect_step(battle, child, battle.scope()));
    }
    return true;
  }
};

struct Parallel {
  static constexpr std::string_view name = "parallel";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help = "Runs its children all at once, and is done when all are.";
      declare.may = {May::overlap};
      declare.holds_effects = true;
    }
  };

  bool operator()(Context& battle) const {
    const auto& nodes = battle.rules().nodes;
    // A look after a `<let>` may read it, and so has to wait for `Branch`.
    for (NodeId child = nodes[battle.node()].first_child; child && !nodes[child].binding;
         child = nodes[child].next)
      if (nodes[child].is_look)
        battle.lane().queue.insert(effect_step(battle, child, battle.scope()));
    battle.insert(Branch{});
    return true;
  }
};

struct Background {
  static constexpr std::string_view name = "background";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help =
          "Runs its children in order while the cast goes on. They outlast an interrupt.";
      declare.may = {May::overlap};
      declare.holds_effects = true;
    }
  };

  bool operator()(Context& battle) const {
    battle.fork(Step::of(Sequence{}, battle.scope(), battle.node()), Lane::Link::background);
    return true;
  }
};

}  // namespace

bool is_otherwise(const Node& node) { return node.step == &step_kind<Else>; }

void run_otherwise(Context& battle) {
  const auto& nodes = battle.rules().nodes;
  for (NodeId child = nodes[battle.node()].first_child; child; child = nodes[child].next)
    if (is_otherwise(nodes[child])) battle.run_children(battle.scope(), child);
}

void add_flow_effects(Registry& registry) {
  registry.add_effects<If, Else, Repeat, Channel, Wait, Group, Parallel, Background>();
  registry.add_steps<Branch>();
}

}  // namespace gridstep
