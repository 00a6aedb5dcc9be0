#include "io/scenario/trees.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace gridstep {
namespace {

/// All the text with `{EXPR}` in it that a look was given, for `check` to look through.
Template words_of(const Declaration& declaration) {
  Template all = declaration.text_template != nullptr ? *declaration.text_template : Template();
  for (const Attribute& attribute : declaration.attributes)
    if (Template* const* text = std::get_if<Template*>(&attribute.slot))
      all.parts.insert(all.parts.end(), (*text)->parts.begin(), (*text)->parts.end());
  return all;
}

/// Reads one tree of effects, with a copy of each procedure that it calls for each list of kinds.
class TreeReader {
 public:
  /// A tree that is `only_checked` gets no copies of procedures, and is never settled or run.
  TreeReader(Loading& loading, std::string path, bool only_checked = false)
      : loading_(loading),
        nodes_(loading.rules.nodes),
        path_(std::move(path)),
        only_checked_(only_checked) {}

  NodeId read_root(Piece root, const std::vector<Piece>& children, bool has_self) {
    const NodeId id = add_node(root, path_);
    nodes_[id].has_self = has_self;
    read_effects(id, children, path_, has_self);
    return id;
  }

  static void check(Loading& loading, ProcedureId id) {
    using Check = ProcedureSource::Check;
    if (loading.procedures[id].check != Check::not_yet) return;
    loading.procedures[id].check = Check::under_way;
    const Procedure& procedure = loading.rules.procedures[id];
    const Piece piece = loading.procedures[id].piece;
    const int errors_before = loading.errors();
    std::vector<LocalName> outer = std::exchange(loading.locals, {});
    for (const std::string& name : procedure.arguments)
      loading.locals.push_back({name, ValueType::unknown});
    TreeReader reader(loading, "procedure:" + fold(procedure.id), true);
    ++loading.checks_under_way;
    const bool knew_next_cell = std::exchange(loading.knows_next_cell, true);
    reader.read_root(piece, loading.children(piece), true);
    loading.knows_next_cell = knew_next_cell;
    --loading.checks_under_way;
    loading.locals = std::move(outer);
    loading.procedures[id].depth = reader.call_depth_ + 1;
    loading.procedures[id].check =
        loading.errors() == errors_before && !reader.calls_faulty_ ? Check::sound : Check::faulty;
  }

 private:
  NodeId add_node(Piece piece, const std::string& path) {
    Names& names = loading_.rules.names(IdKind::node);
    const NodeId id(std::ssize(nodes_));
    // Only a duplicate definition, which has been reported, can repeat a path.
    if (names.intern(path) != id.index) names.intern(fmt::format("{}#{}", path, id.index));
    Node& node = nodes_.emplace_back();
    node.element = loading_.kind(piece->name)->name;
    node.where = piece.where();
    return id;
  }

  void read_effects(NodeId parent, const std::vector<Piece>& pieces, const std::string& path,
                    bool has_self) {
    const std::size_t outer_locals = loading_.locals.size();
    NodeId previous;
    int effects = 0, looks = 0;
    for (const Piece piece : pieces) {
      const ElementKind& kind = *loading_.kind(piece->name);
      if (kind.effect == nullptr) continue;
      if (kind.declaration.is_alternative) loading_.locals.resize(outer_locals);
      const std::string own_path = kind.declaration.is_look
                                       ? fmt::format("{}/look{}", path, looks++)
                                       : fmt::format("{}/{}", path, effects++);
      const NodeId id = add_node(piece, own_path);
      nodes_[id].parent = parent;
      nodes_[id].has_self = has_self;
      (previous ? nodes_[previous].next : nodes_[parent].first_child) = id;
      previous = id;
      read_effect(id, piece, own_path);
    }
    loading_.locals.resize(outer_locals);
  }

  void read_effect(NodeId id, Piece piece, const std::string& path) {
    const EffectKind& effect = *loading_.kind(piece->name)->effect;
    auto& expressions = loading_.rules.expressions;
    Declaration declaration;
    std::shared_ptr<void> attributes = effect.create(declaration);
    const int errors_before = loading_.errors();
    const auto first_expression = static_cast<std::int32_t>(expressions.size());
    loading_.brought_about.clear();
    loading_.read(piece, declaration);
    const std::vector<Piece> children = loading_.children(piece);
    for (const Piece child : children)
      if (declaration.costs != nullptr && child->name == "cost")
        declaration.costs->push_back(loading_.read_leaf<Cost>(child));
    const bool has_arguments =
        declaration.call != nullptr && read_arguments(id, piece, *declaration.call);

    Node& node = nodes_[id];
    node.step = effect.step;
    // What was misread is not settled, which would report the same fault in other words.
    if (loading_.errors() == errors_before && !only_checked_) node.attributes = attributes;
    node.is_look = declaration.is_look;
    if (node.is_look) node.text = words_of(declaration);
    if (!node.is_look) node.may = declaration.may;
    node.needs_self = declaration.needs_self;
    node.takes_else = declaration.takes_else;
    node.brings_about = loading_.brought_about;
    for (Expr own{first_expression}; own.index < std::ssize(expressions); ++own.index) {
      node.expressions.push_back(own);
      expressions[own.index].is_look |= node.is_look;
    }
    if (declaration.binding != nullptr) bind(id, piece, *declaration.binding);
    if (has_arguments) call(id, declaration.call->procedure);
    read_effects(id, children, path, nodes_[id].has_self || declaration.gives_self);
  }

  ValueType type_of(Expr value) const {
    return value ? loading_.rules.expressions[value.index].type : ValueType::unknown;
  }

  void bind(NodeId id, Piece piece, const LocalBinding& local) {
    const std::string name = fold(local.name);
    if (piece->attribute("name") != nullptr)
      if (std::string objection = objection_to_local(name, loading_.locals); !objection.empty())
        loading_.error(piece.where("name"), std::move(objection));
    if (std::ssize(loading_.locals) >= limits::locals)
      return loading_.error(
          piece.where(), fmt::format("over the limit of {} locals in one place", limits::locals));
    nodes_[id].binding = local.value;
    nodes_[id].local_name = local.name;
    loading_.locals.push_back({name, type_of(local.value)});
  }

  bool read_arguments(NodeId id, Piece piece, const ProcedureCall& call) {
    if (!call.procedure) return false;
    const Procedure& procedure = loading_.rules.procedures[call.procedure];
    const std::vector<std::string_view> texts = split_arguments(call.arguments);
    const std::size_t wanted = procedure.arguments.size();
    if (texts.size() != wanted) {
      loading_.error(
          piece.where("args"),
          fmt::format("procedure '{}' takes {} argument{}, split by commas, but is given {}",
                      procedure.id, wanted, wanted == 1 ? "" : "s", texts.size()));
      return false;
    }
    for (const std::string_view text : texts)
      nodes_[id].arguments.push_back(
          {loading_.compile_expression(text, {.dice = true}, piece.where("args"))});
    return true;
  }

  void call(NodeId id, ProcedureId called) {
    using Check = ProcedureSource::Check;
    const Location where = nodes_[id].where;
    const auto refuse_depth = [&] {
      loading_.error(where, fmt::format("procedures call each other over the limit of {} deep",
                                        limits::nesting));
    };
    if (loading_.procedures[called].check == Check::under_way)
      return loading_.error(where,
                            fmt::format("procedure '{}' calls itself; recursion is not allowed",
                                        loading_.rules.name(called)));
    if (loading_.checks_under_way > limits::nesting) return refuse_depth();
    check(loading_, called);
    const ProcedureSource& source = loading_.procedures[called];
    calls_faulty_ |= source.check == Check::faulty;
    call_depth_ = std::max(call_depth_, source.depth);
    if (source.check == Check::faulty) return;
    if (only_checked_ && source.depth >= limits::nesting) return refuse_depth();
    if (only_checked_) return;
    const NodeId body = body_for(id, called);
    nodes_[id].body = body;
  }

  NodeId body_for(NodeId call, ProcedureId called) {
    const Procedure& procedure = loading_.rules.procedures[called];
    const bool has_self = nodes_[call].has_self;
    std::vector<LocalName> arguments;
    std::string path =
        fmt::format("{}/{}{}", path_, fold(procedure.id), has_self ? "" : ":selfless");
    for (const AnyExpr given : nodes_[call].arguments) {
      arguments.push_back({procedure.arguments[arguments.size()], type_of(given)});
      path += fmt::format(":{}", word(type_of(given)));
    }
    if (const auto found = bodies_.find(path); found != bodies_.end()) return found->second;
    if (std::ssize(nodes_) > limits::nodes) {
      loading_.error(nodes_[call].where,
                     "over the limit of 1,000,000 effects, with each procedure written out where "
                     "it is called");
      throw GiveUp();
    }
    const Piece piece = loading_.procedures[called].piece;
    const NodeId body = bodies_[path] = add_node(piece, path);
    nodes_[body].parent = call;
    std::vector<LocalName> outer = std::exchange(loading_.locals, std::move(arguments));
    const std::optional<Location> outer_call = loading_.blamed_call;
    if (!outer_call) loading_.blamed_call = nodes_[call].where;
    read_effects(body, loading_.children(piece), path, has_self);
    loading_.blamed_call = outer_call;
    loading_.locals = std::move(outer);
    return body;
  }

  Loading& loading_;
  Table<NodeId, Node>& nodes_;
  std::string path_;
  bool only_checked_;
  std::map<std::string, NodeId> bodies_;
  int call_depth_ = 0;
  bool calls_faulty_ = false;
};

}  // namespace

NodeId read_tree(Loading& loading, Piece root, const std::vector<Piece>& children,
                 const std::string& path, bool has_self) {
  return TreeReader(loading, path).read_root(root, children, has_self);
}

void check_procedures(Loading& loading) {
  // Nothing of the trees that are read for this stays in the rules.
  Rules& rules = loading.rules;
  assert(rules.nodes.empty());
  const std::size_t expressions = rules.expressions.size();
  for (const ProcedureId id : loading.procedures.ids()) TreeReader::check(loading, id);
  rules.nodes.clear();
  rules.names(IdKind::node) = {};
  rules.expressions.resize(expressions);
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
