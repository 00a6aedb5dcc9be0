#include "gridstep/model/rules.hpp"

#include "core/text.hpp"

namespace gridstep {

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

NodeId Form::effects(EmissionId emission) const {
  for (const auto& [offered, node] : emissions)
    if (offered == emission) return node;
  return {};
}

bool Rules::is_within(StateId state, StateId family) const {
  while (state && state != family) state = states[state].parent;
  return static_cast<bool>(state);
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
