#include "gridstep/model/rules.hpp"

#include "core/text.hpp"

namespace gridstep {
namespace {

// An event that is in neither list is taken to come with time, and to notice everything.
constexpr Flags<Happening> timed_events{
    Happening::round_start, Happening::round_end, Happening::turn_start, Happening::turn_end,
    Happening::phase_start, Happening::ready,     Happening::exited};
constexpr Flags<Happening> caused_events{Happening::battle_start,
                                         Happening::spawned,
                                         Happening::moved,
                                         Happening::stopped,
                                         Happening::spotted,
                                         Happening::leaving,
                                         Happening::before_damage,
                                         Happening::damaged,
                                         Happening::died,
                                         Happening::hit,
                                         Happening::killed,
                                         Happening::healed,
                                         Happening::struck,
                                         Happening::entered,
                                         Happening::cast_started,
                                         Happening::cast_released,
                                         Happening::cast_interrupted,
                                         Happening::cast_completed,
                                         Happening::channel_started,
                                         Happening::channel_pulsed,
                                         Happening::channel_interrupted,
                                         Happening::channel_completed,
                                         Happening::signal};

}  // namespace

std::size_t Names::bucket(std::string_view folded, std::uint64_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t at = (hash ^ (hash >> 32U)) & mask;
  while (buckets_[at] >= 0 && entries_[buckets_[at]].folded != folded) at = (at + 1) & mask;
  return at;
}

int Names::intern(std::string_view name) {
  if (entries_.size() * 2 >= buckets_.size()) {
    buckets_.assign(buckets_.size() * 2, -1);
    for (int i = 0; i < size(); ++i) buckets_[bucket(entries_[i].folded, entries_[i].hash)] = i;
  }
  std::string folded = fold(name);
  const std::uint64_t hash = hash_text(folded);
  int& index = buckets_[bucket(folded, hash)];
  if (index < 0) {
    index = size();
    entries_.push_back({std::string(trim(name)), std::move(folded), hash});
  }
  return index;
}

int Names::find(std::string_view name) const {
  const std::string folded = fold(name);
  return buckets_[bucket(folded, hash_text(folded))];
}

std::vector<std::string_view> Names::all() const {
  std::vector<std::string_view> names;
  names.reserve(entries_.size());
  for (const Entry& entry : entries_) names.emplace_back(entry.name);
  return names;
}

Flags<Notices> noticed_by(Action action) {
  constexpr Flags<Action> not_about_walks{Action::use, Action::push, Action::damage, Action::seen};
  if (action == Action::move) return {Notices::route};
  return not_about_walks.has(action) ? Flags<Notices>() : Flags<Notices>::all();
}

Flags<Notices> noticed_by(Happening event) {
  if (event == Happening::moved || event == Happening::leaving) return {Notices::route};
  if (event == Happening::stopped) return {Notices::route, Notices::stops};
  // `spotted` does notice walks, but only under `<fog>`, which declares that itself.
  const bool is_known = timed_events.has(event) || caused_events.has(event);
  return is_known ? Flags<Notices>() : Flags<Notices>::all();
}

bool comes_with_time(Happening event) { return !caused_events.has(event); }

NodeId Form::effects(EmissionId emission) const {
  for (const auto& [offered, node] : emissions)
    if (offered == emission) return node;
  return {};
}

bool Rules::is_within(StateId state, StateId family) const {
  while (state && state != family) state = states[state].parent;
  return static_cast<bool>(state);
}

std::int32_t LookupTable::look_up(Key row, Key column) const {
  const auto place_in = [](const Keys& keys, Key key) {
    const auto found = std::ranges::lower_bound(keys, key, {}, &Keys::value_type::first);
    return found != keys.end() && found->first == key ? found->second : -1;
  };
  const std::int32_t down = place_in(rows, row);
  const std::int32_t across = columns.empty() ? 0 : place_in(columns, column);
  if (down < 0 || across < 0) return fallback;
  return values[down * std::max<std::size_t>(columns.size(), 1) + across];
}

bool Rules::reads_secret(const Expression& expression) const {
  return uses.secrets && std::ranges::any_of(expression.mentions, [&](AnyId id) {
           switch (id.kind) {
             case IdKind::stat: return stats[StatId(id.index)].secret;
             case IdKind::var: return vars[VarId(id.index)].secret;
             case IdKind::state: return states[StateId(id.index)].secret;
             case IdKind::pile:
               return piles[PileId(id.index)].secret || piles[PileId(id.index)].face_down;
             default: return false;
           }
         });
}

NodeId Rules::root_of(NodeId node) const {
  while (nodes[node].parent) node = nodes[node].parent;
  return node;
}

Diagnostic Rules::error_at(Location where, std::string message) const {
  const Source& source = sources[where.source];
  Diagnostic error{source.path, where.line, std::move(message)};
  if (where.line <= 0) return error;
  std::string_view rest = source.text;
  for (int line = 1; line < where.line; ++line) rest.remove_prefix(rest.find('\n') + 1);
  error.quote = quote_line(rest.substr(0, rest.find('\n')));
  return error;
}

}  // namespace gridstep
