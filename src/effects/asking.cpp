#include "effects/asking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "effects/flow.hpp"
#include "sim/payments.hpp"
#include "sim/questions.hpp"

namespace gridstep {
namespace {

struct AskOption {
  static constexpr std::string_view name = "option";
  struct Attributes {
    OptionId id;
    Template title;
    Template description;
    std::string icon;
    Condition condition;
    std::vector<Cost> costs;
    void declare(Declaration& declare) {
      declare.help = "One answer to an `<ask>`: its costs, and its effects in order.";
      declare.may = {};
      declare.holds_effects = true;
      declare.costs = &costs;
      declare("id", id, "What `choose` calls it.").required().naming();
      declare("name", title, "The name that players see.");
      declare("description", description, "What players read about it.");
      declare("icon", icon, "A shipped icon's name, or a picture file.")
          .for_asset(AssetKind::picture);
      declare("if", condition, "It is offered only while this holds.");
    }
    std::string settle(Rules& rules, NodeId node) const;
  };
  /// Only its `<ask>` runs its children.
  bool operator()(Context&) const { return true; }
};

struct Ask {
  static constexpr std::string_view name = "ask";
  struct Attributes : AskRules {
    bool repeat = false;
    void declare(Declaration& declare) {
      declare.help =
          "Waits for a choice among the options whose `if` holds and whose costs can be paid. Its "
          "`<else>` runs if there is none to offer, or on `choose none`.";
      declare.may = {May::ask};
      declare.holds_effects = true;
      declare.takes_else = true;
      declare_asking(declare);
      declare("repeat", repeat, "It asks again after each option.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      settle_asking(rules.nodes[node]);
      std::set<OptionId> ids;
      for (NodeId child = rules.nodes[node].first_child; child; child = rules.nodes[child].next) {
        const Node& held = rules.nodes[child];
        if (is_otherwise(held)) continue;
        if (held.step != &step_kind<AskOption>)
          return fmt::format(
              "an <ask> holds only <option>s and an <else>, so <{}> must go inside one",
              held.element);
        if (!held.attributes) return {};
        const OptionId id = attributes_at<AskOption>(rules, child).id;
        if (!ids.insert(id).second)
          return fmt::format("this <ask> has two options called '{}'", rules.name(id));
      }
      if (std::ssize(ids) > limits::options)
        return fmt::format("over the limit of {} options in an <ask>", limits::options);
      return ids.empty() ? "an <ask> needs an <option>" : "";
    }
  };

  bool operator()(Context& battle) const {
    const auto& ask = battle.attributes<Attributes>();
    std::optional<Choice> answer = battle.take_answer();
    if (!answer) {
      const Entity chooser = ask.asked(battle);
      answer = battle.ask(chooser, offers(battle, answering_team(battle, chooser)), ask.optional);
    }
    if (!answer) return false;
    const auto& nodes = battle.rules().nodes;
    for (NodeId child = nodes[battle.node()].first_child; child && !is_otherwise(nodes[child]);
         child = nodes[child].next) {
      const auto& option = attributes_at<AskOption>(battle.rules(), child);
      if (option.id != answer->option) continue;
      const ItemId lender =
          battle.cast().stage == Cast::Stage::ended ? ItemId() : battle.cast().item;
      const bool wore_lender =
          pay(battle, sum_costs(battle, option.costs, battle.scope()), lender, nodes[child].where);
      battle.cast().wore_item |= wore_lender;
      Scope scope = battle.scope();
      ask.note_answer(battle, scope);
      battle.run_children(scope, child);
      return !ask.repeat;
    }
    ask.note_answer(battle, battle.scope());
    run_otherwise(battle);
    return true;
  }

  /// Prices are worked out as a command's are, from what the team's side knows.
  static std::vector<Offer> offers(Context& battle, TeamId team) {
    const Respondent asked(battle, team);
    const auto& nodes = battle.rules().nodes;
    std::vector<Offer> found;
    for (NodeId child = nodes[battle.node()].first_child; child && !is_otherwise(nodes[child]);
         child = nodes[child].next) {
      const auto& option = attributes_at<AskOption>(battle.rules(), child);
      if (!battle.holds(option.condition, battle.scope())) continue;
      Offer& offer = found.emplace_back(Offer{{option.id}, child});
      const std::vector<Payment> payments = sum_costs(asked.battle(), option.costs, asked.scope());
      if (const Payment* const dear = find_shortfall(asked.battle(), payments)) {
        offer.lacking = dear->stat;
        offer.price = dear->amount;
      }
    }
    return found;
  }
};

std::string AskOption::Attributes::settle(Rules& rules, NodeId node) const {
  Node& own = rules.nodes[node];
  own.text = title;
  own.description = description;
  own.icon = icon;
  own.costs = costs;
  if (rules.nodes[own.parent].step != &step_kind<Ask>) return "<option> belongs in an <ask>";
  return id == rules.find<OptionId>("none") ? "'none' is reserved: `choose none` declines to answer"
                                            : "";
}

Entity entity_of(const Pick& pick) {
  if (pick.item) return pick.item;
  return pick.unit ? Entity(pick.unit) : Entity(pick.cell);
}

}  // namespace

void AskRules::note_answer(Context& battle, Scope& scope) const {
  if (!battle.rules().uses.secrets) return;
  // A query of its own, which counts no work and meets no fault.
  const Query quiet(battle.rules(), battle.state());
  const Scope& asker = battle.scope();
  scope.chosen_by = answering_team(
      battle, chooser ? Entity::coded(quiet.evaluate(chooser, asker)) : asker.party());
}

bool AskingPick::ask(Context& battle, const AskRules& ask_rules, std::int32_t first) {
  std::vector<Pick>& picked = battle.cast().picked;
  const auto rest = [&] {
    return picked.begin() +
           std::min<std::ptrdiff_t>(std::ptrdiff_t{first} + chosen, std::ssize(picked));
  };
  const auto end =
      std::find_if(rest(), picked.end(), [](const Pick& pick) { return !entity_of(pick); });
  for (; left > 0; --left) {
    std::optional<Choice> answer = battle.take_answer();
    if (!answer) {
      std::vector<Offer> offers;
      const Entity chooser = ask_rules.asked(battle);
      const TagId side = battle.rules().teams[answering_team(battle, chooser)].side;
      for (auto each = rest(); each != end; ++each) {
        offers.push_back({{{}, entity_of(*each)}});
        if (battle.rules().uses.secrets) each->offered_to = side;
      }
      battle.spend_work(std::ssize(offers));
      answer = battle.ask(chooser, std::move(offers), ask_rules.optional);
    }
    if (!answer) return false;
    const auto taken = std::find_if(
        rest(), end, [&](const Pick& pick) { return entity_of(pick) == answer->picked; });
    if (taken == end) break;
    std::rotate(rest(), taken, taken + 1);
    ++chosen;
  }
  std::fill(rest(), end, Pick());
  *this = {};
  return true;
}

void remember_pick(Context& battle, std::span<const Pick> entries) {
  Scope& scope = battle.scope();
  Cast& cast = battle.cast();
  // With no other lane to read it, a pick that has ended can make room for this one.
  if (cast.holders == 1 && cast.last_pick > scope.pick) cast.picked.resize(cast.last_pick);
  constexpr std::size_t most_remembered = 4'000'000;
  if (cast.picked.size() + entries.size() > most_remembered)
    battle.fault(battle.where(), "over the limit of 4,000,000 picked cells in one cast");
  scope.pick = cast.last_pick = static_cast<std::int32_t>(cast.picked.size());
  cast.picked.insert(cast.picked.end(), entries.begin(), entries.end());
  cast.picked.emplace_back();
}

void add_question_effects(Registry& registry) { registry.add_effects<Ask, AskOption>(); }

}  // namespace gridstep
