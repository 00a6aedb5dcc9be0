#include "io/scenario/trees.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace gridstep {
namespace {

NodeId add_node(Loading& loading, Piece piece, const std::string& path) {
  Rules& rules = loading.rules;
  const NodeId id(std::ssize(rules.nodes));
  // Only a duplicate definition, which has been reported, can repeat a path.
  if (rules.names(IdKind::node).intern(path) != id.index)
    rules.names(IdKind::node).intern(fmt::format("{}#{}", path, id.index));
  Node& node = rules.nodes.emplace_back();
  node.element = loading.kind(piece->name)->name;
  node.where = piece.where();
  return id;
}

/// An author's line ends and indents are not part of a sentence.
std::string as_one_line(std::string_view text) {
  return fmt::format("{}", fmt::join(split_words(text), " "));
}

void read_effects(Loading& loading, NodeId parent, const std::vector<Piece>& pieces,
                  const std::string& path) {
  auto& nodes = loading.rules.nodes;
  NodeId previous;
  int effects = 0, looks = 0;
  for (const Piece piece : pieces) {
    const EffectKind* effect = loading.kind(piece->name)->effect;
    if (effect == nullptr) continue;
    Declaration declaration;
    std::shared_ptr<void> attributes = effect->create(declaration);
    const int errors_before = loading.errors();
    const auto first_expression = static_cast<std::int32_t>(loading.rules.expressions.size());
    loading.brought_about.clear();
    loading.read(piece, declaration);
    if (declaration.text != nullptr) *declaration.text = as_one_line(*declaration.text);

    const std::string own_path = declaration.is_look ? fmt::format("{}/look{}", path, looks++)
                                                     : fmt::format("{}/{}", path, effects++);
    const NodeId id = add_node(loading, piece, own_path);
    Node& node = nodes[id];
    node.step = effect->step;
    // What was misread is not settled, which would report the same fault in other words.
    if (loading.errors() == errors_before) node.attributes = std::move(attributes);
    node.is_look = declaration.is_look;
    if (!node.is_look) node.may = declaration.may;
    node.needs_self = declaration.needs_self;
    node.brings_about = loading.brought_about;
    for (Expr own{first_expression}; own.index < std::ssize(loading.rules.expressions); ++own.index)
      node.expressions.push_back(own);
    node.parent = parent;
    (previous ? nodes[previous].next : nodes[parent].first_child) = id;
    previous = id;
    read_effects(loading, id, loading.children(piece), own_path);
  }
}

}  // namespace

NodeId read_tree(Loading& loading, Piece root, const std::vector<Piece>& children,
                 const std::string& path) {
  const NodeId id = add_node(loading, root, path);
  read_effects(loading, id, children, path);
  return id;
}

bool only_shows(const Loading& loading, const XmlElement& element) {
  return std::ranges::all_of(element.children, [&](const XmlElement& child) {
    const ElementKind* kind = loading.kind(child.name);
    return kind != nullptr && kind->declaration.is_look;
  });
}

void settle_effects(Loading& loading) {
  Rules& rules = loading.rules;
  for (const NodeId id : rules.nodes.ids()) {
    const Node& node = rules.nodes[id];
    if (!node.attributes) continue;
    const auto settle = loading.kind(node.element)->effect->settle;
    if (settle == nullptr) continue;
    if (std::string fault = settle(node.attributes.get(), rules, id); !fault.empty())
      loading.error(node.where, std::move(fault));
  }
}

}  // namespace gridstep
