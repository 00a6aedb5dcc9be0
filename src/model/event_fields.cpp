// Events as fields, so that they can be written out and read back.
#include <utility>

#include "gridstep/model/event.hpp"
#include "gridstep/model/rules.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

/// In the order of `Event::What`.
constexpr auto& event_kinds = word_list<
    "round-started phase-started battle-ended striding moved bumped damaged healed died "
    "spawned struck swept touched stat-changed var-changed state-entered state-exited marked "
    "unmarked terrain-changed cast-changed channel-changed ability-ready projectile-flying "
    "triggered said camera-moved sound-played particles-shown faulted step-ran height-changed "
    "owned-stat-changed item-moved item-equipped team-changed type-changed asked answered "
    "popped-up detailed turned withdrawn placed came-into-view left-view staged shuffled "
    "team-cast edge-changed owner-changed removed side-judged">;
static_assert(std::size(event_kinds) == std::variant_size_v<Event::What>);

template <std::size_t... Kinds>
void change_kind(Event::What& what, std::size_t kind, std::index_sequence<Kinds...> /*all*/) {
  ((kind == Kinds ? void(what.emplace<Kinds>()) : void()), ...);
}

}  // namespace

void events::ProjectileFlying::fields(FieldVisitor& visit) {
  visit("from", from), visit("to", to), visit("takes", takes);
  visit("start", line.start), visit("heading", line.heading), visit("higher", line.higher);
  if (line.tiling != visit.rules().grid.tiling) line.tiling = visit.rules().grid.tiling;
  visit("number", number), visit("arc_length", arc_length), visit("node", node),
      visit("link", link);
}

void Event::fields(FieldVisitor& visit) {
  int kind = static_cast<int>(what.index());
  visit.choice("kind", event_kinds, kind);
  if (std::cmp_not_equal(kind, what.index()))
    change_kind(what, kind, std::make_index_sequence<std::variant_size_v<What>>());
  std::visit([&](auto& particular) { visit("what", particular); }, what);
  visit("time", time), visit("actor", actor), visit("ability", ability);
  visit("where", where), visit("why", why), visit.added("team", team);
}

}  // namespace gridstep
