// The order in which a scenario is loaded.
#include "io/scenario/scenario.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/locale/language.hpp"
#include "io/locale/translator.hpp"
#include "io/scenario/board.hpp"
#include "io/scenario/definitions.hpp"
#include "io/scenario/documents.hpp"
#include "io/scenario/linking.hpp"
#include "io/scenario/modes.hpp"
#include "io/scenario/naming.hpp"
#include "io/scenario/reuse.hpp"
#include "io/scenario/tables.hpp"
#include "io/scenario/tiled_board.hpp"
#include "io/scenario/trees.hpp"
#include "io/scenario/uses.hpp"
#include "play/script/script_check.hpp"
#include "sim/board/step_rules.hpp"

namespace gridstep {
namespace {

std::string wrong_root(std::string_view name) {
  if (name == "rules") return "this is a rule book, which a <scenario> must include";
  std::string_view hint;
  if (name == "campaign") hint = "; name one of its battles";
  if (name == "map") hint = "; `gridstep import` makes a scenario of a Tiled map";
  return fmt::format("the root must be <scenario>, not {}{}", tag_of(name), hint);
}

void read_root(Loading& loading, Piece root) {
  if (root->name != "scenario" && !loading.book_alone) {
    loading.error(root.where(), wrong_root(root->name));
    throw GiveUp();
  }
  check_format(loading, root);
  if (loading.book_alone) {
    loading.read<RuleBookTag>(root);
    return;
  }
  const auto scenario = loading.read<ScenarioTag>(root);
  Rules& rules = loading.rules;
  rules.game_id = fold(trim(scenario.id));
  rules.language = language_code(scenario.language);
  if (rules.language.empty() && !scenario.language.empty())
    loading.warn(root.where("language"), objection_to_language(scenario.language));
  rules.looks = scenario.looks;
  if (rules.looks.name.empty())
    rules.looks.name = std::filesystem::path(rules.sources[0].path).stem().string();
  rules.seed = scenario.seed;
  rules.fresh_seed = scenario.fresh_seed;
  rules.max_rounds = scenario.max_rounds;
  rules.undo = scenario.undo;
  rules.judge = scenario.judge;
}

void read_scenario(Loading& loading, Documents& documents, Piece root) {
  read_root(loading, root);
  std::vector<Piece> pieces = documents.contents(root);
  const std::optional<Piece> map = loading.sole(pieces, "map");
  if (!map && !loading.book_alone) loading.error(root.where(), "a <scenario> needs a <map>");
  const MapTag board = map ? loading.read_leaf<MapTag>(*map) : MapTag();
  if (map) shape_map(loading, *map, board);
  const bool follows = map && (*map)->attribute("file") != nullptr;
  if (map && !board.project.empty() && !follows && board.pictures.empty())
    loading.error(map->where("project"), "'project' needs a Tiled map, in 'file' or 'pictures'");
  std::vector<std::string_view> followed;
  if (follows) followed = follow_tiled_map(loading, documents, *map, board.file, pieces);

  gather_names(loading, pieces);
  read_tables(loading, pieces);
  read_callables(loading, pieces);
  read_definitions(loading, pieces);
  for (const std::string_view id : followed)
    loading.rules.map.push_back(loading.rules.find<TerrainId>(id));
  if (map && !follows) read_rows(loading, *map);
  if (map && !board.pictures.empty())
    borrow_tiled_pictures(loading, documents, *map, board.pictures);
  if (const std::optional<Piece> heights = loading.sole(pieces, "heights"))
    read_heights(loading, *heights);
  settle_effects(loading);
  settle_teams(loading);
  check_teams(loading);
  read_modes(loading, pieces);
  inherit_types(loading);
  check_settings(loading);
  check_placements(loading);
  if (loading.errors() > 0) return;
  settle_secrets(loading.rules);
  if (loading.rules.hides_anything() && root->attribute("undo") == nullptr)
    loading.rules.undo = UndoPolicy::fair;
  check_first_items(loading);
  note_uses(loading, pieces);
  note_what_trees_may_do(loading.rules);
  tabulate_steps(loading.rules);
}

/// Each takes all that the one before it does.
enum class Accepts : std::uint8_t { scenario, book, draft };

/// With an `original`, they are read in the words of the registry's translation.
LoadedRules read_rules(Result<XmlDocument> document, const std::string& path, Registry registry,
                       const std::vector<Source>* kept, Accepts accepts,
                       std::shared_ptr<const Rules> original = nullptr) {
  if (!document) return document.diagnostics();
  if (const XmlElement& root = document->root; !is_game_root(root.name))
    return Diagnostic{path, root.line, wrong_root(root.name)};
  const auto rules = std::make_shared<Rules>();
  rules->registry = std::make_shared<const Registry>(std::move(registry));
  rules->untranslated = std::move(original);
  std::optional<Translator> translator;
  if (rules->untranslated) {
    const Catalog& catalog = *rules->registry->translation;
    translator.emplace(catalog, element_kinds(*rules->registry), rules->untranslated.get());
    rules->plurals = catalog.plurals();
  }
  Loading loading(*rules);
  loading.book_alone = accepts >= Accepts::book && document->root.name == "rules";
  loading.is_draft = accepts == Accepts::draft;
  Documents documents(loading, kept, translator ? &*translator : nullptr);
  try {
    read_scenario(loading, documents, documents.add(path, std::move(*document)));
  } catch (const GiveUp&) {
    return loading.take_diagnostics();
  }
  Diagnostics found = loading.take_diagnostics();
  if (translator && loading.errors() == 0) {
    translator->finish(*rules);
    rules->sources = rules->untranslated->sources;
  }
  if (loading.errors() == 0) return {rules, std::move(found)};
  // These come last, since one of the others may be their cause.
  std::ranges::move(check_tests(*rules), std::back_inserter(found));
  return found;
}

/// Faults are found in the author's words. Sound rules are then read again, to be translated.
LoadedRules load(Result<XmlDocument> document, const std::string& path, const Registry& registry,
                 const std::vector<Source>* kept = nullptr, Accepts accepts = Accepts::scenario) {
  LoadedRules original = read_rules(std::move(document), path, registry, kept, accepts);
  if (!original || !registry.translation || registry.translation->is_idle()) return original;
  const std::vector<Source>& sources = (*original)->sources;
  const LoadedRules translated =
      read_rules(parse_xml(sources[0].text, path), path, registry, &sources, accepts, *original);
  return translated ? LoadedRules(*translated, original.diagnostics()) : original;
}

}  // namespace

LoadedRules load_scenario(const std::filesystem::path& file, const Registry& registry) {
  return load(read_xml(file), file.string(), registry);
}

LoadedRules parse_scenario(std::string_view text, const std::filesystem::path& file,
                           const Registry& registry) {
  return load(parse_xml(text, file.string()), file.string(), registry);
}

LoadedRules load_scenario(const std::vector<Source>& sources, const Registry& registry) {
  if (sources.empty()) return failure("there is no scenario among the saved files");
  return load(parse_xml(sources[0].text, sources[0].path), sources[0].path, registry, &sources);
}

LoadedRules load_scenario_or_book(XmlDocument document, const std::string& path,
                                  const Registry& registry) {
  return load(std::move(document), path, registry, nullptr, Accepts::book);
}

LoadedRules load_draft(const std::filesystem::path& file) {
  return load(read_xml(file), file.string(), standard_registry(), nullptr, Accepts::draft);
}

}  // namespace gridstep
