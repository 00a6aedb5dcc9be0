// Making, moving and choosing items.

#include <algorithm>

#include "effects/asking.hpp"
#include "model/words.hpp"
#include "sim/piles.hpp"
#include "sim/questions.hpp"

namespace gridstep {
namespace {

constexpr Flags<Entity::Kind> any_holder{Entity::Kind::unit, Entity::Kind::team,
                                         Entity::Kind::cell};

void declare_item(Declaration& declare, Which& item) {
  declare("item", item, "The item; by default, `item`.").giving({Entity::Kind::item});
}

void declare_receiver(Declaration& declare, Which& to) {
  declare("to", to, "The unit, team or cell that gets it; by default, `target`.")
      .giving(any_holder);
}

void declare_pile(Declaration& declare, PileId& pile) {
  declare("pile", pile, "It goes to the bottom of this pile. A cell has none.").brought_about();
}

ItemId item_meant(Context& battle, Which item) {
  return battle.entity(item, battle.scope().item).item();
}

struct Give {
  static constexpr std::string_view name = "give";
  struct Attributes {
    ItemTypeId type;
    Which to;
    PileId pile;
    Expr computed_type;
    void declare(Declaration& declare) {
      declare.help = "Makes a new item for a living unit, a team's store or a cell.";
      declare.may = {};
      declare("type", type, "The item's id, or an `{EXPR}` that names one.")
          .required()
          .brought_about()
          .or_computed(computed_type);
      declare_receiver(declare, to);
      declare_pile(declare, pile);
    }
  };

  bool operator()(Context& battle) const {
    const auto& give = battle.attributes<Attributes>();
    if (const ItemTypeId type = battle.id_named(give.type, give.computed_type))
      battle.give(type, battle.recipient(give.to, battle.scope().target), give.pile);
    return true;
  }
};

struct Pass {
  static constexpr std::string_view name = "pass";
  struct Attributes {
    Which item;
    Which to;
    bool keep = false;
    PileId pile;
    void declare(Declaration& declare) {
      declare.help =
          "Moves an item to a living unit, a team's store or a cell. With `pile` and no `to`, it "
          "stays with its holder.";
      declare.may = {};
      declare_item(declare, item);
      declare_receiver(declare, to);
      declare("keep", keep, "It stays, and a new one of its type is given.");
      declare_pile(declare, pile);
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (to || !pile) rules.nodes[node].may |= {May::hand_over};
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& pass = battle.attributes<Attributes>();
    const ItemId item = item_meant(battle, pass.item);
    if (!item) return true;
    const Entity holder = pass.pile && !pass.to ? battle.item(item).holder
                                                : battle.recipient(pass.to, battle.scope().target);
    if (!holder) return true;
    if (pass.keep)
      battle.give(battle.item(item).type, holder, pass.pile);
    else
      battle.move_item(item, holder, pass.pile);
    return true;
  }
};

struct Equip {
  static constexpr std::string_view name = "equip";
  struct Attributes {
    Which item;
    void declare(Declaration& declare) {
      declare.help = "Has an item's holder equip it, if it suits that unit.";
      declare.may = {};
      declare_item(declare, item);
    }
  };

  bool operator()(Context& battle) const {
    battle.equip(item_meant(battle, battle.attributes<Attributes>().item));
    return true;
  }
};

struct Discard {
  static constexpr std::string_view name = "discard";
  struct Attributes {
    Which item;
    void declare(Declaration& declare) {
      declare.help = "Takes an item from its holder for good.";
      declare.may = {};
      declare_item(declare, item);
    }
  };

  bool operator()(Context& battle) const {
    battle.move_item(item_meant(battle, battle.attributes<Attributes>().item), {});
    return true;
  }
};

enum class ItemOrder : std::uint8_t { automatic, random, ask };
Words words(ItemOrder) { return word_list<"auto random ask">; }

struct Items {
  static constexpr std::string_view name = "items";
  struct Attributes : AskRules {
    Which of;
    PileId pile;
    Condition where;
    ItemOrder priority{};
    Expr most;
    void declare(Declaration& declare) {
      declare.help =
          "Picks among a holder's items once, then runs its children on each in order, as `item`.";
      declare.may = {};
      declare.holds_effects = true;
      declare(
          "of", of,
          "The unit, team or cell that holds them; by default `self`, or else the team that casts.")
          .giving(any_holder);
      declare("pile", pile, "Picks from this pile, from the top, in place of its ordinary items.");
      declare("where", where, "Keeps only those for which this holds, as `item`.");
      declare("priority", priority,
              "The order. `auto` is as they were received, and `ask` lets the `chooser` pick.");
      declare("max", most,
              "Keeps only the first so many; or, with `ask`, asks so many times, once by default.");
      declare_asking(declare);
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (priority != ItemOrder::ask) return find_error();
      settle_asking(rules.nodes[node]);
      return {};
    }
  };
  std::int32_t next = -1;  ///< In `Cast::picked`.
  AskingPick asking;

  bool operator()(Context& battle) {
    const auto& pick = battle.attributes<Attributes>();
    const bool begins = next < 0;
    if (begins) choose(battle, pick);
    const bool asks = begins ? pick.priority == ItemOrder::ask : asking.left > 0;
    if (asks && !asking.ask(battle, pick, next)) return false;
    const std::vector<Pick>& picked = battle.cast().picked;
    if (next >= std::ssize(picked) || !picked[next].item) return true;
    Scope scope = battle.scope();
    scope.item = picked[next++].item;
    if (pick.priority == ItemOrder::ask) pick.note_answer(battle, scope);
    battle.run_children(scope);
    return false;
  }

  static std::vector<ItemId> candidates(Context& battle, const Attributes& pick) {
    Scope scope = battle.scope();
    const Entity holder = battle.entity(pick.of, battle.party());
    std::vector<ItemId> found;
    if (pick.priority == ItemOrder::ask && (pick.pile || battle.rules().reads_secret(pick.where))) {
      // What is on offer, and in what order, must tell the chooser nothing.
      const TeamId team = answering_team(battle, pick.asked(battle));
      const Respondent asked(battle, team);
      scope = asked.scope();
      for (const ItemId item :
           items_as_seen(battle, battle.rules().teams[team].side, holder, pick.pile)) {
        scope.item = asked.as_offered(item).item();
        if (scope.item && asked.battle().holds(pick.where, scope)) found.push_back(item);
      }
      return found;
    }
    for (const ItemId item : battle.items_of(holder, pick.pile)) {
      scope.item = item;
      if (battle.holds(pick.where, scope)) found.push_back(item);
    }
    return found;
  }

  void choose(Context& battle, const Attributes& pick) {
    const Scope scope = battle.scope();
    std::vector<ItemId> found = candidates(battle, pick);
    battle.spend_work(std::ssize(found));
    const int count = static_cast<int>(found.size());
    const bool asks = pick.priority == ItemOrder::ask;
    const int most = pick.most ? std::clamp(battle.value(pick.most), 0, count) : (asks ? 1 : count);
    if (pick.priority == ItemOrder::random)
      for (int at = 0; at < std::min(most, count - 1); ++at)
        std::swap(found[at], found[at + battle.roll_below(count - at)]);
    if (asks)
      asking.left = most;
    else
      found.resize(most);

    // The cells of the enclosing or last pick come first, so that `inherit` still finds those.
    const Cast& cast = battle.cast();
    std::vector<Pick> entries;
    for (std::size_t at = scope.pick >= 0 ? scope.pick : cast.last_pick;
         at < cast.picked.size() && cast.picked[at].cell != nowhere; ++at)
      entries.push_back(cast.picked[at]);
    const auto cells = static_cast<std::int32_t>(entries.size());
    entries.emplace_back();
    for (const ItemId item : found) entries.push_back({.item = item});
    remember_pick(battle, entries);
    next = battle.scope().pick + cells + 1;
  }

  bool is_sound(const StepSite&) const { return asking.is_sound(); }
  void fields(auto& visit) { visit.reference("next", Refers::pick, next), visit("asking", asking); }
};

}  // namespace

void add_item_effects(Registry& registry) {
  registry.add_effects<Give, Pass, Equip, Discard, Items>();
}

}  // namespace gridstep
