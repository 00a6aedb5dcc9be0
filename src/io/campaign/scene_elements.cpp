#include "io/campaign/scene_elements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "effects/scenes.hpp"
#include "io/campaign/campaign_elements.hpp"
#include "io/xml/prose.hpp"
#include "model/compiler.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

class SceneReader {
 public:
  SceneReader(const std::string& file, Campaign& campaign, std::size_t place, Diagnostics& faults)
      : file_(file), campaign_(campaign), faults_(faults) {
    // A battle that could not be read might have had any name.
    const bool are_all_read = std::ranges::all_of(
        faults, [&](const Diagnostic& fault) { return fault.warning || fault.file == file; });
    for (std::size_t step = 0; are_all_read && step < campaign.stages.size(); ++step)
      if (const auto& rules = campaign.stages[(place + step) % campaign.stages.size()].rules)
        battles_.push_back(rules.get());
  }

  Cutscene read(const XmlElement& element) {
    XmlFields fields = fields_of(element);
    Cutscene scene{.backdrop = read_asset(element, "backdrop"),
                   .mirror = fields.flag("mirror"),
                   .condition = read_condition(element),
                   .where = {.line = element.line}};
    const Words kinds = campaign_kind_of(element).children;  // In the order of `Kind`.
    for (const XmlElement& child : element.children)
      if (const auto kind = std::ranges::find(kinds, child.name); kind != kinds.end())
        scene.directions.push_back(
            read_direction(child, static_cast<StageDirection::Kind>(kind - kinds.begin())));
    return scene;
  }

 private:
  /// Also refuses the attributes that are not declared.
  XmlFields fields_of(const XmlElement& element) {
    XmlFields fields = campaign_fields(element, file_, faults_);
    for (const Attribute& attribute : campaign_kind_of(element).declaration.attributes)
      fields.text(attribute.name);
    fields.refuse_the_rest();
    return fields;
  }

  StageDirection read_direction(const XmlElement& element, StageDirection::Kind kind) {
    XmlFields fields = fields_of(element);
    StageDirection direction{.kind = kind, .where = {.line = element.line}};
    if (kind == StageDirection::Kind::sound) {
      direction.text = read_asset(element, "name");
      return direction;
    }
    direction.who = read_unit(fields);
    direction.name = fields.text("name");
    direction.portrait = read_asset(element, "portrait");
    direction.expression = fields.text("expression");
    direction.side = static_cast<Wing>(fields.choice("side", {"any", "left", "right"}));
    direction.condition = read_condition(element);
    direction.text = as_one_line(element.text);
    compile_somewhere(element.line, [&](const Rules& rules) {
      return compile_template(rules, direction.text, {.warnings = false}).diagnostics();
    });
    if (std::string misuse = misuse_of(direction, true); !misuse.empty())
      faults_.push_back({file_, element.line, std::move(misuse)});
    return direction;
  }

  std::string read_asset(const XmlElement& element, std::string_view key) {
    const Attribute* const declared = campaign_kind_of(element).attribute(key);
    if (declared == nullptr || trim(element.get(key)).empty()) return {};
    std::string name = typed_path(trim(element.get(key))).generic_string();
    campaign_.assets.push_back({declared->asset,
                                name,
                                element.name,
                                std::string(key),
                                {.line = element.attribute(key)->line}});
    return name;
  }

  std::string read_unit(XmlFields& fields) const {
    std::string id = fold(fields.text("who"));
    if (id.empty() || battles_.empty()) return id;
    std::vector<std::string_view> known;
    for (const Rules* rules : battles_) {
      // One that is spawned is seen between battles only as a member of the roster.
      const auto& names = rules->names(IdKind::unit_name).all();
      const auto count = campaign_.carry.roster ? std::ssize(names) : std::ssize(rules->placements);
      known.insert(known.end(), names.begin(), names.begin() + std::min(count, std::ssize(names)));
    }
    if (std::ranges::any_of(known, [&](std::string_view name) { return fold(name) == id; }))
      return id;
    const std::string hint = suggestion(id, known);
    fields.error("who", fmt::format("no battle has a <unit> '{}'{}", shorten(id, 60),
                                    hint.empty() ? "; give 'name' for one who is no unit" : hint));
    return id;
  }

  std::string read_condition(const XmlElement& element) {
    const XmlAttribute* const given = element.attribute("if");
    if (given == nullptr) return {};
    compile_somewhere(given->line, [&](const Rules& rules) {
      return compile(rules, given->value, {CompileOptions::Wanted::condition}).diagnostics();
    });
    return given->value;
  }

  /// Unless some battle finds no fault, reports those of the nearest that finds no error.
  void compile_somewhere(int line, const auto& faults_in) {
    const auto are_warnings = [](const Diagnostics& found) {
      return std::ranges::all_of(found, &Diagnostic::warning);
    };
    std::optional<Diagnostics> best;
    for (const Rules* rules : battles_) {
      Diagnostics found = faults_in(*rules);
      if (found.empty()) return;
      if (!best || (are_warnings(found) && !are_warnings(*best))) best = std::move(found);
    }
    for (const Diagnostic& fault : best.value_or(Diagnostics()))
      faults_.push_back({file_, line, fault.message, fault.warning});
  }

  const std::string& file_;
  Campaign& campaign_;
  Diagnostics& faults_;
  std::vector<const Rules*> battles_;  ///< From the stage onward, and then those before it.
};

}  // namespace

void read_scenes(const XmlElement& stage, const std::string& file, Campaign& campaign,
                 std::size_t place, Diagnostics& faults) {
  for (const XmlElement& child : stage.children)
    if (child.name == "scene")
      campaign.stages[place].scenes.push_back(
          SceneReader(file, campaign, place, faults).read(child));
}

}  // namespace gridstep
