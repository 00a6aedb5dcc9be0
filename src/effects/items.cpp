// Making, moving and choosing items.

#include <algorithm>

#include "effects/asking.hpp"
#include "model/words.hpp"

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

ItemId item_meant(Context& battle, Which item) {
  return battle.entity(item, battle.scope().item).item();
}

struct Give {
  static constexpr std::string_view name = "give";
  struct Attributes {
    ItemTypeId type;
    Which to;
    void declare(Declaration& declare) {
      declare.help = "Makes a new item for a living unit, a team's store or a cell.";
      declare.may = {};
      declare("type", type, "The item's id.").required().brought_about();
      declare_receiver(declare, to);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [type, to] = battle.attributes<Attributes>();
    battle.give(type, battle.recipient(to, battle.scope().target));
    return true;
  }
};

struct Pass {
  static constexpr std::string_view name = "pass";
  struct Attributes {
    Which item;
    Which to;
    bool keep = false;
    void declare(Declaration& declare) {
      declare.help = "Moves an item to a living unit, a team's store or a cell.";
      declare.may = {};
      declare_item(declare, item);
      declare_receiver(declare, to);
      declare("keep", keep, "It stays, and a new one of its type is given.");
    }
  };

  bool operator()(Context& battle) const {
    const auto& pass = battle.attributes<Attributes>();
    const ItemId item = item_meant(battle, pass.item);
    const Entity holder = item ? battle.recipient(pass.to, battle.scope().target) : Entity();
    if (!holder) return true;
    if (pass.keep)
      battle.give(battle.item(item).type, holder);
    else
      battle.move_item(item, holder);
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
    Condition where;
    ItemOrder priority{};
    Expr most;
    void declare(Declaration& declare) {
      declare.help =
          "Picks among a holder's items once, then runs its children on each in order, as `item`.";
      declare.may = {};
      declare.holds_effects = true;
      declare("of", of, "The unit, team or cell that holds them; by default, `self`.")
          .giving(any_holder);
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
    battle.run_children(scope);
    return false;
  }

  void choose(Context& battle, const Attributes& pick) {
    Scope scope = battle.scope();
    std::vector<ItemId> found;
    for (const ItemId item : battle.items_of(battle.entity(pick.of, scope.self))) {
      scope.item = item;
      if (battle.holds(pick.where, scope)) found.push_back(item);
    }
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
