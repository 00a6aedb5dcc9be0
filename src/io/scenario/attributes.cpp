// Reads attributes into the members that a declaration names.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "io/scenario/loading.hpp"
#include "io/xml/prose.hpp"
#include "model/compiler.hpp"
#include "model/kinds.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

using Wanted = CompileOptions::Wanted;

/// What a rule book may leave to the scenarios that include it.
bool is_left_to_scenarios(std::string_view message) {
  // An expression may ask about a scenario's type, but nothing can be built on one.
  if (message.starts_with("in \"") && message.find("unknown unit-type '") != std::string_view::npos)
    return true;
  return std::ranges::any_of(word_list<"stat name team var terrain">, [&](std::string_view what) {
    return message.find(fmt::format("unknown {} '", what)) != std::string_view::npos;
  });
}

class SlotReader {
 public:
  SlotReader(Loading& loading, const Attribute& attribute, std::string_view text, Location where)
      : loading_(loading), attribute_(attribute), text_(trim(text)), where_(where) {}

  void operator()(std::int32_t* target) const {
    const std::optional<std::int32_t> value = parse_int(text_);
    if (!value) return expected("a whole number within 32 bits");
    if (*value < attribute_.least) return expected(fmt::format("at least {}", attribute_.least));
    if (*value > attribute_.most) return expected(fmt::format("at most {}", attribute_.most));
    *target = *value;
  }
  void operator()(std::uint64_t* target) const {
    take(target, parse_unsigned(text_), "a whole number from 0, within 64 bits");
  }
  void operator()(bool* target) const {
    take(target, parse_boolean(text_), "true, yes, false or no");
  }
  void operator()(std::optional<bool>* target) const {
    bool value = false;
    (*this)(&value);
    *target = value;
  }
  void operator()(Duration* target) const {
    const std::size_t close = text_.starts_with('{') ? text_.rfind('}') : std::string_view::npos;
    if (close == std::string_view::npos)
      return take(target, parse_duration(text_),
                  "whole milliseconds, turns or rounds, such as 250ms, 1.5s or 2 turns");
    const std::optional<Duration> one = parse_duration("1 " + std::string(text_.substr(close + 1)));
    if (!one || !one->outlasts_command()) return expected("{EXPR} turns or {EXPR} rounds");
    *target = *one;
    target->formula =
        loading_.compile_expression(text_.substr(1, close - 1), {.wanted = Wanted::number}, where_)
            .index;
  }
  void operator()(Range* target) const {
    take(target, parse_range(text_), "a range, such as 3 or 2-4");
  }
  void operator()(Cell* target) const { take(target, parse_cell(text_), "a cell, such as 3,4"); }
  void operator()(Extent* target) const {
    take(target, parse_extent(text_), "columns by rows, each from 1 to 8, such as 2 or 2x1");
  }
  void operator()(Border* target) const {
    take(target, parse_border(text_), "two cells, such as 3,2 4,2");
  }
  void operator()(std::string* target) const {
    if (attribute_.name != "color" || text_.empty() || is_color(text_))
      *target = text_;
    else
      loading_.warn(where_, fmt::format("a color is #rgb or #rrggbb, so '{}' is not used",
                                        shorten(text_, 60)));
  }
  void operator()(Recipe* target) const {
    Result<Recipe> recipe = parse_recipe(loading_.rules, text_);
    if (recipe) *target = std::move(*recipe);
    pass_on(recipe.diagnostics());
  }
  void operator()(Expr* target) const { compile_into(*target, Wanted::number); }
  void operator()(Condition* target) const { compile_into(*target, Wanted::condition); }
  void operator()(Who* target) const { compile_into(*target, Wanted::unit); }
  void operator()(Which* target) const {
    compile_into(*target, Wanted::entity);
    if (attribute_.name != "of" || !*target) return;
    loading_.rules.uses.team_stats = true;
    loading_.may_set_cell_stats |=
        entity_kinds(loading_.rules.expressions.back().type).has(Entity::Kind::cell);
  }
  void operator()(AnyExpr* target) const { compile_into(*target, Wanted::anything); }
  void operator()(Template* target) const { *target = loading_.compile_text(text_, where_); }

  void operator()(const Attribute::WordSlot& slot) const {
    if (const auto& own = attribute_.own_word) {
      if (const int index = loading_.rules.names(own->kind).find(text_); index >= 0)
        return own->add(own->target, index);
      if (std::ranges::count(slot.words, fold(text_)) == 0) {
        std::vector<std::string_view> known = loading_.rules.names(own->kind).all();
        known.insert(known.end(), slot.words.begin(), slot.words.end());
        const std::string hint = suggestion(text_, known);
        return fail(fmt::format("unknown {} '{}'{}", noun(own->kind), shorten(text_, 60),
                                hint.empty() ? "; it may be " + one_of(known) : hint));
      }
    }
    for (const std::string_view word : pieces(slot.many)) {
      const auto at = std::ranges::find(slot.words, fold(word)) - slot.words.begin();
      if (at == std::ssize(slot.words))
        fail(fmt::format("'{}' must be {}, not '{}'{}", attribute_.name, one_of(slot.words),
                         shorten(word, 60), suggestion(word, slot.words)));
      else
        *slot.target = static_cast<std::uint8_t>(slot.many ? *slot.target | 1U << at : at);
    }
  }

  void operator()(const Attribute::IdSlot& slot) const {
    if (attribute_.computed != nullptr && text_.starts_with('{')) {
      if (!text_.ends_with('}')) return expected("an id or one whole {EXPR}");
      *attribute_.computed = loading_.compile_expression(
          text_.substr(1, text_.size() - 2), {.wanted = Wanted::name, .dice = true}, where_);
      if (attribute_.is_brought_about) loading_.brought_about.push_back({slot.kind, -1});
      return;
    }
    for (const std::string_view name : pieces(slot.many)) {
      const int index = loading_.rules.names(slot.kind).find(name);
      if (index < 0) {
        // One that could not be made has been reported.
        if (!attribute_.makes_name) fail(unknown_name(loading_.rules, slot.kind, name));
        continue;
      }
      slot.add(slot.target, index);
      if (attribute_.is_brought_about) loading_.brought_about.push_back({slot.kind, index});
    }
  }

 private:
  std::vector<std::string_view> pieces(bool many) const {
    return many ? split_list(text_) : std::vector{text_};
  }

  void fail(std::string message) const { pass_on({failure(std::move(message))}); }
  void expected(std::string_view what) const {
    fail(fmt::format("'{}' must be {}, not '{}'", attribute_.name, what, shorten(text_, 60)));
  }
  template <class T>
  void take(T* target, const std::optional<T>& value, std::string_view what) const {
    if (!value) return expected(what);
    *target = *value;
  }
  void pass_on(const Diagnostics& diagnostics) const { loading_.pass_on(diagnostics, where_); }

  void compile_into(Expr& target, Wanted wanted) const {
    target = loading_.compile_expression(text_,
                                         {.wanted = wanted,
                                          .dice = attribute_.rolls_dice,
                                          .kinds = attribute_.kinds,
                                          .refuses = attribute_.refuses},
                                         where_);
    if (target) loading_.rules.expressions.back().is_look = attribute_.is_look;
  }

  Loading& loading_;
  const Attribute& attribute_;
  std::string_view text_;
  Location where_;
};

/// These point an editor at the schema.
bool is_for_editors(std::string_view name) {
  return name.starts_with("xmlns") || name.starts_with("xsi:");
}

}  // namespace

void Loading::pass_on(const Diagnostics& diagnostics, Location where) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.warning)
      warn(where, diagnostic.message);
    else if (book_alone && is_left_to_scenarios(diagnostic.message))
      warn(where, diagnostic.message + " (a scenario that includes this must define it)");
    else
      error(where, diagnostic.message);
  }
}

Expr Loading::compile_expression(std::string_view text, CompileOptions options, Location where) {
  options.warnings = takes_warnings();
  options.locals = locals;
  if (knows_next_cell) options.refuses = options.refuses.without({Reads::next_cell});
  options.bodies = &formula_bodies;
  Result<Expression> expression = compile(rules, text, options);
  pass_on(expression.diagnostics(), where);
  if (!expression) return {};
  expression->where = where;
  rules.uses.last_cell |= expression->reads.has(Reads::last_cell);
  rules.expressions.push_back(std::move(*expression));
  return {static_cast<std::int32_t>(rules.expressions.size()) - 1};
}

Template Loading::compile_text(std::string_view text, Location where) {
  CompileOptions options{.warnings = false, .locals = locals, .bodies = &formula_bodies};
  if (knows_next_cell) options.refuses = options.refuses.without({Reads::next_cell});
  Result<Template> made = compile_template(rules, text, options);
  if (!book_alone) pass_on(made.diagnostics(), where);
  for (const Template::Part& part : made->parts)
    rules.uses.last_cell |= part.value && part.value->reads.has(Reads::last_cell);
  return std::move(*made);
}

void Loading::record_asset(Piece piece, const Attribute& attribute, std::string& name) {
  if (name.empty()) return;
  name = typed_path(name).generic_string();
  if (recorded_assets_.insert(piece->attribute(attribute.name)).second)
    rules.assets.push_back({attribute.asset, name, piece->name, std::string(attribute.name),
                            piece.where(attribute.name)});
}

void Loading::read(Piece piece, const Declaration& declaration) {
  std::vector<std::string_view> absent;
  for (const Attribute& attribute : declaration.attributes) {
    const XmlAttribute* given = piece->attribute(attribute.name);
    if (given == nullptr) absent.push_back(attribute.name);
    if (given != nullptr || !attribute.fallback.empty())
      std::visit(SlotReader(*this, attribute, piece->get(attribute.name, attribute.fallback),
                            piece.where(attribute.name)),
                 attribute.slot);
    if (std::string* const* name = std::get_if<std::string*>(&attribute.slot);
        name != nullptr && given != nullptr && attribute.asset != AssetKind::none)
      record_asset(piece, attribute, **name);
  }

  std::string hints;
  for (const XmlAttribute& given : piece->attributes) {
    if (is_for_editors(given.name) ||
        std::ranges::count(declaration.attributes, given.name, &Attribute::name) > 0)
      continue;
    hints += suggestion(given.name, absent);
    const bool is_stat = rules.find<StatId>(given.name) && fits(*piece.xml, "stats");
    const std::string hint =
        is_stat ? "; a stat goes in <stats>" : suggestion_or_list(given.name, absent);
    error({piece.source, given.line}, fmt::format("unknown attribute '{}' on <{}>{}",
                                                  shorten(given.name, 60), piece->name, hint));
  }
  for (const Attribute& attribute : declaration.attributes)
    if (attribute.is_required && piece->attribute(attribute.name) == nullptr &&
        hints.find(fmt::format("'{}'", attribute.name)) == std::string::npos)
      error(piece.where(), fmt::format("<{}> needs '{}'", piece->name, attribute.name));

  if (declaration.text != nullptr)
    *declaration.text =
        kind(piece->name)->effect != nullptr ? as_one_line(piece->text) : piece->text;
  else if (declaration.text_template != nullptr)
    *declaration.text_template =
        compile_text(as_one_line(piece->text), {piece.source, piece->text_line});
  else
    refuse_text(piece);
}

}  // namespace gridstep
