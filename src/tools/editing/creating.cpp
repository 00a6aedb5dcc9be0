// Makes new elements with values that load, from what their declarations say.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/source/values.hpp"
#include "model/literals.hpp"
#include "model/words.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::editing {
namespace {

/// What an element needs to load or to be of use, beyond what is declared as required.
struct Need {
  std::string_view element;
  std::string_view name;    ///< Of an attribute, or else of a child.
  std::string_view value;   ///< If it is empty, one is found as for a required attribute.
  std::string_view unless;  ///< The attributes that do instead.
};
constexpr Need needs[] = {
    {"modifier", "add", "1", "percent"},
    {"step", "cost", "cost", "pass stop rest through"},
    {"set", "stat", "", "var"},
    {"spawn", "team"},
    {"spell", "forms", "", "recipe"},
    {"spell", "elements", "", "recipe"},
    {"team", "control", "ai"},
    {"show", "name", "Stranger", "who"},
    {"hide", "name", "Stranger", "who"},
    {"ask", "option"},
    {"choice", "option"},
    {"form", "emission"},
    {"deploy", "cell"},
};

const std::string* value_in(const NewElement& element, std::string_view name) {
  for (const auto& [key, value] : element.attributes)
    if (key == name) return &value;
  return nullptr;
}

std::string_view value_or_none(const NewElement& element, std::string_view name) {
  const std::string* value = value_in(element, name);
  return value == nullptr ? std::string_view() : *value;
}

void put_value(NewElement& element, std::string_view name, std::string value) {
  std::erase_if(element.attributes, [&](const auto& given) { return given.first == name; });
  element.attributes.emplace_back(name, std::move(value));
}

std::string xml_of(const NewElement& element, const Grammar& grammar, char quote,
                   const std::string& indent = "") {
  std::string xml = '<' + element.name;
  for (const auto& [name, value] : element.attributes) xml += written_attribute(name, value, quote);
  if (trim(element.text).empty() && element.children.empty()) return xml + "/>";
  const std::string text =
      written_text(fmt::format("{}", fmt::join(split_lines(element.text), "\n")));
  if (grammar.find(element.name)->text == TextKind::prose && element.children.empty() &&
      text.find('\n') == std::string::npos)
    return fmt::format("{}>{}</{}>", xml, text, element.name);
  xml += '>';
  const std::string inner = indent + "  ";
  if (!trim(text).empty())
    for (const std::string_view line : split_lines(trim(text)))
      xml += fmt::format("\n{}{}", line.empty() ? "" : inner, line);
  for (const NewElement& child : element.children)
    xml += '\n' + inner + xml_of(child, grammar, quote, inner);
  return fmt::format("{}\n{}</{}>", xml, indent, element.name);
}

class Completer {
 public:
  Completer(Draft& draft, Found parent)
      : parent_(std::move(parent)),
        contents_(Contents::around(draft, parent_.ref)),
        own_(draft, parent_.ref.file),
        fresh_(draft, contents_, parent_.ref.file) {
    for (const Found& found : draft.root(parent_.ref.file).family())
      if (found.kind() != nullptr && found.kind()->declaration.binding != nullptr)
        locals_.insert(fold(found->get("name")));
  }

  /// The definitions that it names, where the game had none of that kind.
  std::vector<NewElement> companions;

  /// `siblings` has the ids beside it.
  void complete(NewElement& element, const ElementKind& kind, std::set<std::string>& siblings,
                int depth) {
    if (depth > limits::nesting) throw Refusal{"That is nested too deeply."};
    element.name = kind.name;
    for (auto& [name, value] : element.attributes) {
      name = fold(name);
      check_attribute(kind, name);
    }
    if (kind.text == TextKind::none && !trim(element.text).empty())
      throw Refusal{fmt::format("'{}' holds no text.", kind.name)};
    add_id(element, kind, siblings, depth == 1);
    add_needs(element, kind);
    for (const Attribute& attribute : kind.declaration.attributes)
      if (attribute.is_required && value_in(element, attribute.name) == nullptr)
        put_value(element, attribute.name, value_for(element, kind, attribute));
    add_content(element, kind);

    const auto rank = [&](const auto& given) {
      const Attribute* declared = kind.attribute(given.first);
      return declared == nullptr ? 0 : declared - kind.declaration.attributes.data();
    };
    std::ranges::stable_sort(element.attributes, {}, rank);
    std::set<std::string> ids;
    for (NewElement& child : element.children)
      complete(child, fitting_kind(parent_, &kind, child.name), ids, depth + 1);
  }

 private:
  void add_id(NewElement& element, const ElementKind& kind, std::set<std::string>& siblings,
              bool is_top) {
    const Attribute* id = kind.attribute("id");
    if (id == nullptr || !id->is_required) return;
    std::string wish(trim(value_or_none(element, "id")));
    // A team that the game has without saying so may be written out.
    if (kind.name == "team" && !contents_.first("team") && built_in_rules().find<TeamId>(wish)) {
      const Team& team = built_in_rules().teams[built_in_rules().find<TeamId>(wish)];
      if (value_in(element, "control") == nullptr)
        put_value(element, "control", std::string(word(team.control)));
      return;
    }
    if (wish.empty()) wish = fold(value_or_none(element, "name"));
    if (wish.empty() && kind.defines == "unit") wish = value_or_none(element, "type");
    if (wish.empty()) wish = fmt::format("new {}", kind.name);
    std::string fresh =
        is_top ? fresh_.id(kind.defines, wish) : fresh_id(kind.name, wish, siblings);
    siblings.insert(fold(fresh));
    put_value(element, "id", std::move(fresh));
  }

  void add_needs(NewElement& element, const ElementKind& kind) {
    const auto is_given = [&](std::string_view name) { return value_in(element, name) != nullptr; };
    for (const Need& need : needs) {
      if (need.element != kind.name || is_given(need.name) ||
          std::ranges::any_of(split_words(need.unless), is_given))
        continue;
      if (const Attribute* attribute = kind.attribute(need.name))
        put_value(
            element, need.name,
            need.value.empty() ? value_for(element, kind, *attribute) : std::string(need.value));
      else if (grammar().find(need.name) != nullptr &&
               std::ranges::count(element.children, need.name, &NewElement::name) == 0)
        element.children.insert(element.children.begin(), {std::string(need.name)});
    }
  }

  /// What depends on the rest of the game. A unit that can wait in reserve needs no cell.
  void add_content(NewElement& element, const ElementKind& kind) {
    const std::string_view team = value_or_none(element, "team");
    if (kind.defines == "unit" && value_in(element, "at") == nullptr &&
        !(contents_.first("deploy") && fold(team) == fold(contents_.ids("team").front())))
      put_value(element, "at",
                to_string(free_cell(team, contents_.size_of(value_or_none(element, "type")))));
    if (kind.defines == "terrain" && value_in(element, "glyph") == nullptr)
      put_value(element, "glyph", fresh_.glyph(value_or_none(element, "id")));
    if (kind.defines == "unit-type" && element.children.empty() &&
        value_in(element, "extends") == nullptr)
      element.children.push_back(usual_stats());
    if (kind.declaration.call != nullptr && value_in(element, "args") == nullptr)
      add_arguments(element);
    if (kind.text == TextKind::table && element.text.empty() &&
        value_in(element, "columns") == nullptr)
      element.text = "1  -\n2  -";
    if (kind.text != TextKind::rows || !element.text.empty() ||
        value_in(element, "file") != nullptr)
      return;
    if (kind.name == "heights") {
      element.text = even_rows(ground().grid.width, ground().grid.height, "0");
    } else if (const std::optional<Found> terrain = contents_.first("terrain")) {
      element.text = even_rows(10, 8, trim((*terrain)->get("glyph")));
    }
  }

  /// Those of the first type that can walk, since the game's abilities will read them.
  NewElement usual_stats() const {
    NewElement stats{"stats"};
    for (const Found& type : contents_.named("unit-type"))
      if (const SourceElement* given = type->child("stats");
          given != nullptr && stats.attributes.empty() && given->attribute("move") != nullptr)
        for (const SourceAttribute& stat : given->attributes)
          stats.attributes.emplace_back(stat.name, stat.text.value);
    if (value_in(stats, "hp") == nullptr)
      stats.attributes.emplace(stats.attributes.begin(), "hp", "10");
    if (value_in(stats, "move") == nullptr) put_value(stats, "move", "4");
    return stats;
  }

  void add_arguments(NewElement& call) const {
    const auto procedure = contents_.definition("procedure", value_or_none(call, "procedure"));
    if (!procedure) return;
    const std::vector<std::string_view> values(split_list((*procedure)->get("args")).size(),
                                               "target");
    if (!values.empty()) put_value(call, "args", fmt::format("{}", fmt::join(values, ", ")));
  }

  std::string value_for(const NewElement& element, const ElementKind& kind,
                        const Attribute& attribute) {
    const ValueKind value = kind.value_kind(attribute);
    if (!attribute.fallback.empty()) return std::string(attribute.fallback);
    switch (value.type) {
      using enum AttributeType;
      case integer: return std::to_string(std::clamp(1, attribute.least, attribute.most));
      case boolean: return "true";
      case duration: return "500ms";
      case range:
      case size: return "1";
      case border: return written_border(ground().take_border());
      case cell: return to_string(free_cell(value_or_none(element, "team")));
      // An effect should be seen to work, but an ending must not come at once.
      case condition: return kind.effect != nullptr ? "true" : "false";
      case expression: return expression_for(attribute);
      case word: return std::string(value.words.front());
      case id: return id_for(value.names, kind);
      case text:
      case text_template: return text_for(kind, attribute);
      default: throw Refusal{fmt::format("A new '{}' needs its '{}'.", kind.name, attribute.name)};
    }
  }

  std::string expression_for(const Attribute& attribute) const {
    const bool is_entity = std::holds_alternative<Which*>(attribute.slot);
    if (is_entity && !attribute.kinds.has(Entity::Kind::unit)) return contents_.ids("team").front();
    return is_entity || std::holds_alternative<Who*>(attribute.slot) ? "target" : "1";
  }

  std::string text_for(const ElementKind& kind, const Attribute& attribute) {
    if (kind.declaration.binding != nullptr)
      return *locals_.insert(fresh_id("var", "number", locals_)).first;
    const auto is_taken = [&](const std::string& text) {
      return std::ranges::any_of(parent_->children, [&](const SourceElement& sibling) {
        return sibling.get(attribute.name) == text;
      });
    };
    std::string text = fmt::format("New {}", kind.name);
    for (int number = 2; is_taken(text); ++number)
      text = fmt::format("New {} {}", kind.name, number);
    return text;
  }

  std::string id_for(std::string_view noun, const ElementKind& user) {
    // A rule book cannot lean on the battles that include it, but for their teams.
    std::vector<std::string> ids = (noun == "team" ? contents_ : own_).ids(noun);
    if (noun == "stat") {
      const auto is_built_in = [](const std::string& id) {
        return !!built_in_rules().find<StatId>(id);
      };
      const auto authors = std::ranges::find_if_not(ids, is_built_in);
      return authors == ids.end() ? "move" : *authors;
    }
    // Never the definition that it is in, but the next: nothing should call or lead to itself.
    if (!parent_.is_root()) {
      Found top = parent_;
      while (top.ref.path.size() > 1) top = top.parent();
      const auto own = std::ranges::find(ids, top.id(), fold);
      if (own != ids.end() && top.defines() == noun) {
        std::rotate(ids.begin(), own + 1, ids.end());
        ids.pop_back();
      }
    }
    if (user.declaration.call != nullptr)
      std::erase_if(ids, [&](const std::string& id) {
        return !(*own_.definition(noun, id))->get("args").empty();
      });
    return ids.empty() ? add_companion(noun, user) : ids.front();
  }

  std::string add_companion(std::string_view noun, const ElementKind& user) {
    for (const NewElement& made : companions)
      if (grammar().find(made.name)->defines == noun) return *value_in(made, "id");
    const auto kind = std::ranges::find(grammar().kinds(), noun, &ElementKind::defines);
    if (kind == grammar().kinds().end() || kind->defines == "stage")
      throw Refusal{fmt::format("'{}' needs a {}, and the game has none yet.", user.name, noun)};
    NewElement made;
    std::set<std::string> none;
    complete(made, *kind, none, 1);
    return *value_in(companions.emplace_back(std::move(made)), "id");
  }

  /// Beside a unit of that team, or else of any.
  Cell free_cell(std::string_view team, Extent size = {}) {
    if (!contents_.first("map")) return {};
    std::optional<Cell> near;
    for (const Found& unit : contents_.named("unit"))
      if (const std::optional<Cell> at = parse_cell(unit->get("at"));
          at && (!near || fold(unit->get("team")) == fold(team)))
        near = at;
    return ground().take_cell_near(near.value_or(Cell()), size);
  }

  Ground& ground() { return ground_ ? *ground_ : ground_.emplace(contents_); }
  const Grammar& grammar() const { return Grammar::of_root(parent_.document->root().name); }

  Found parent_;
  Contents contents_;  ///< Of the game that is being edited.
  Contents own_;       ///< Of the parent's file.
  FreshNames fresh_;
  std::optional<Ground> ground_;
  std::set<std::string> locals_;
};

}  // namespace

void perform(Draft& draft, const Create& edit) {
  const Found parent = draft.open(edit.parent);
  const ElementKind& kind = check_fit(draft, parent, edit.element.name);
  std::set<std::string> siblings;
  for (const Found& sibling : parent.children()) siblings.insert(sibling.id());
  NewElement element = edit.element;
  Completer completer(draft, parent);
  completer.complete(element, kind, siblings, static_cast<int>(parent.ref.path.size()) + 1);

  const auto written = [&](const NewElement& made) {
    const SourceDocument& document = *parent.document;
    return Snippet{
        xml_of(made, Grammar::of_root(document.root().name), usual_quote(document, *parent))};
  };
  const Ref made = place(draft, parent.ref, written(element), edit.index);
  draft.point_to(made);
  // These go after it, so that it and all before it keep their places.
  for (const NewElement& companion : completer.companions)
    place(draft, {made.file, {}}, written(companion), made.path.front() + 1);
}

}  // namespace gridstep::editing
