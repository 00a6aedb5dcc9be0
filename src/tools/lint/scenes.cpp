// Scenes that would not be seen as their author meant.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "effects/scenes.hpp"
#include "io/sheets/sheet.hpp"
#include "io/skin_files.hpp"
#include "io/used_files.hpp"
#include "model/compiler.hpp"
#include "platform/files.hpp"
#include "tools/gallery.hpp"
#include "tools/lint/campaign.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

bool has_expression(const fs::path& portrait, const std::string& expression) {
  for (const fs::path& file : variant_files(portrait, '-' + expression))
    if (is_file(file)) return true;
  if (!is_sheet(portrait)) return false;
  const Result<Sheet> sheet = read_sheet(portrait);
  return !sheet || choose_clip(sheet->clips, expression);  // A damaged one is told of elsewhere.
}

/// The portrait of that name in a game's skin; empty if there is none.
fs::path portrait_in_skin(const Rules& rules, const std::string& name) {
  const fs::path skin = skin_folder(rules.sources.front().path);
  if (skin.empty() || name.empty()) return {};
  for (const std::string_view ending : picture_endings)
    if (fs::path file = skin / "sprites" / "portraits" / fold(name).append(ending); is_file(file))
      return file;
  return {};
}

/// Follows one scene, as the window would.
class SceneAdviser {
 public:
  /// `battles` are those whose units may speak, and `folder` is that of the scene's file.
  SceneAdviser(const std::vector<const Rules*>& battles, fs::path folder, Advices& advice)
      : battles_(battles), folder_(std::move(folder)), advice_(advice) {}

  void follow(const Cutscene& scene) {
    using enum StageDirection::Kind;
    const auto& directions = scene.directions;
    if (std::ranges::count(directions, say, &StageDirection::kind) == 0)
      advice_.push_back({scene.where, "this <scene> has no <say>, so it is never seen"});
    // `self` and the like may stand for anybody.
    const bool are_all_named = std::ranges::all_of(
        directions, [&](const StageDirection& each) { return is_named(each, scene); });
    for (const StageDirection& direction : directions) {
      if (direction.kind == sound) continue;
      const std::string key = direction.who.empty() ? '"' + direction.name : fold(direction.who);
      if (direction.kind == hide) {
        if (!given_.contains(key) && are_all_named)
          advise(direction, "'{}' is not in the scene here, so this <hide> does nothing");
        if (direction.condition.empty()) given_.erase(key);
        continue;
      }
      std::string& given = given_[key];
      // A unit's line has its portrait only for that line.
      if (!direction.portrait.empty() && (direction.kind == show || direction.who.empty()))
        given = direction.portrait;
      const std::string& portrait = direction.portrait.empty() ? given : direction.portrait;
      if (direction.kind == show && direction.who.empty() && portrait.empty())
        advise(direction, "'{}' is no unit and has no 'portrait', so there is nothing to show");
      else if (!direction.expression.empty() && fold(direction.expression) != plain_expression)
        check_expression(direction, portrait, is_named(direction, scene));
    }
  }

 private:
  void advise(const StageDirection& direction, std::string_view pattern) {
    const std::string& speaker = direction.who.empty() ? direction.name : direction.who;
    advice_.push_back({direction.where, fmt::format(fmt::runtime(pattern), shorten(speaker, 60))});
  }

  static UnitId placed(const Rules& rules, std::string_view id) {
    const UnitId unit(rules.find<UnitNameId>(id).index);
    return rules.placements.has(unit) ? unit : UnitId();
  }

  /// Whether it is known before play whom a direction is for.
  bool is_named(const StageDirection& direction, const Cutscene& scene) const {
    if (direction.who.empty()) return scene.is_staged;
    return std::ranges::any_of(battles_, [&](const Rules* rules) {
      return static_cast<bool>(placed(*rules, direction.who));
    });
  }

  /// The portraits that the speaker may have.
  std::set<fs::path> portraits_of(const StageDirection& direction, bool is_known) const {
    std::set<fs::path> files;
    for (const Rules* rules : battles_) {
      const auto add = [&](const Definition* giver) {
        if (giver == nullptr) return;
        if (const fs::path own = portrait_in_skin(*rules, giver->looks.portrait); !own.empty())
          files.insert(own);
        else if (giver->looks.portrait.find('.') != std::string::npos)
          files.insert(file_of(*rules, {.name = giver->looks.portrait, .where = giver->where}));
      };
      if (!is_known) {
        for (const Definition& unit : rules->placements) add(&unit);
        for (const Definition& type : rules->unit_types) add(&type);
      } else if (const UnitId unit = placed(*rules, direction.who)) {
        add(portrait_giver(*rules, unit, rules->placements[unit].type));
      }
    }
    return files;
  }

  void check_expression(const StageDirection& direction, const std::string& given, bool is_known) {
    const std::string& expression = direction.expression;
    std::set<fs::path> files;
    if (given.find('.') != std::string::npos) files = {folder_ / given};
    for (const Rules* rules : battles_)
      if (const fs::path own = portrait_in_skin(*rules, given); !own.empty()) files = {own};
    if (given.empty()) {
      if (!is_known && battles_.front()->map.empty()) return;  // It is left to a book's scenarios.
      files = portraits_of(direction, is_known);
    }
    // A portrait that is missing is told of elsewhere.
    const auto serves = [&](const fs::path& file) {
      return !is_file(file) || has_expression(file, expression);
    };
    if (std::ranges::any_of(files, serves)) return;
    std::string why = "the speaker has no portrait file: give 'portrait' here or on its unit";
    if (files.size() > 1) why = "no portrait has such a tag, or such a file beside it";
    if (files.size() == 1) {
      const fs::path& file = *files.begin();
      why = fmt::format(
          "there is no {}file '{}' beside '{}'", is_sheet(file) ? "such tag, and no " : "",
          with_ending(file, '-' + expression).filename().string(), file.filename().string());
    }
    advice_.push_back({direction.where, fmt::format("the expression '{}' is missing: {}",
                                                    shorten(expression, 60), why)});
  }

  const std::vector<const Rules*>& battles_;
  fs::path folder_;
  Advices& advice_;
  std::map<std::string, std::string>
      given_;  ///< Those in the scene, with any portrait given there.
};

void advise_on_assets(const Campaign& campaign, Advices& advice) {
  Gallery gallery(campaign.file);
  for (const Asset& asset : campaign.assets) {
    if (asset.is_file() && is_file(campaign.file.parent_path() / asset.name)) continue;
    const std::vector<std::string_view> shipped = gallery.names_for(asset);
    if (std::ranges::count(shipped, fold(asset.name)) > 0) continue;
    advice.push_back(
        {asset.where,
         fmt::format("the {} '{}' is missing: it is neither shipped nor a file beside this one{}",
                     asset.kind == AssetKind::sound ? "sound" : asset.attribute,
                     shorten(asset.name, 60), suggestion(asset.name, shipped))});
  }
}

/// Whether a var can have any other value between two battles than the one that it starts with.
bool outlasts_a_battle(const Campaign& campaign, const std::string& var) {
  const auto sets_it = [&](const Campaign::Alternative& way) { return way.vars.contains(var); };
  return std::ranges::count(campaign.carry.vars, var) > 0 ||
         std::ranges::any_of(campaign.stages, [&](const Campaign::Stage& stage) {
           return std::ranges::any_of(stage.options, sets_it);
         });
}

/// `text` has its expressions in braces.
void advise_on_vars(const Campaign& campaign, const std::vector<const Rules*>& battles,
                    const std::string& text, Location where, Advices& advice) {
  for (const Rules* rules : battles) {
    const Result<Template> compiled = compile_template(*rules, text, {.warnings = false});
    if (!compiled.diagnostics().empty()) continue;
    for (const Template::Part& part : compiled->parts)
      for (const AnyId id : part.value ? part.value->mentions : std::vector<AnyId>()) {
        const std::string var = id.kind == IdKind::var ? fold(rules->name(VarId(id.index))) : "";
        if (!var.empty() && !outlasts_a_battle(campaign, var))
          advice.push_back({where, fmt::format("the var '{}' always has its starting value between "
                                               "battles: list it in the 'vars' of <carry>",
                                               var)});
      }
    return;
  }
}

}  // namespace

void advise_on_scenes(const Rules& rules, Advices& advice) {
  const std::vector<const Rules*> battles{&rules};
  for (const Cutscene& scene : scenes_of(rules))
    SceneAdviser(battles, fs::path(rules.sources[scene.where.source].path).parent_path(), advice)
        .follow(scene);
}

Diagnostics advise_on_scenes(const Campaign& campaign) {
  std::vector<const Rules*> battles;
  for (const Campaign::Stage& stage : campaign.stages)
    if (stage.rules) battles.push_back(stage.rules.get());
  Advices advice;
  const auto advise_on_reading = [&](const std::string& text, const std::string& condition,
                                     Location where) {
    advise_on_vars(campaign, battles, text, where, advice);
    if (!condition.empty()) advise_on_vars(campaign, battles, '{' + condition + '}', where, advice);
  };
  advise_on_assets(campaign, advice);
  for (const Campaign::Stage& stage : campaign.stages) {
    for (const Cutscene& scene : stage.scenes) {
      SceneAdviser(battles, campaign.file.parent_path(), advice).follow(scene);
      advise_on_reading({}, scene.condition, scene.where);
      for (const StageDirection& direction : scene.directions)
        advise_on_reading(direction.text, direction.condition, direction.where);
    }
  }
  std::ranges::stable_sort(advice, {}, [](const Advice& each) { return each.where.line; });
  Diagnostics found;
  for (Advice& each : advice)
    found.push_back({campaign.file.string(), each.where.line, std::move(each.message), true});
  return found;
}

}  // namespace gridstep
