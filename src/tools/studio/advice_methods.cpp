// The studio's requests that load a game and judge it: solving, balance, tests and export.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/ai/batch.hpp"
#include "gridstep/io/campaign.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/save/checksum.hpp"
#include "io/xml/xml.hpp"
#include "model/words.hpp"
#include "platform/files.hpp"
#include "tools/export/export.hpp"
#include "tools/lsp/methods.hpp"
#include "tools/studio/schema_json.hpp"
#include "tools/studio/solving.hpp"
#include "tools/studio/story_json.hpp"
#include "tools/test_capture.hpp"
#include "tools/test_runner.hpp"

namespace gridstep::lsp {
namespace {

constexpr std::string_view progress_method = "gridstep/progress";

std::filesystem::path asked_file(const Service& service, const Json& parameters) {
  return file_from(service.workspace, parameters.at("file"));
}

/// A message with its file named as the studio names it, and no word for its severity.
std::string as_told(const Workspace& workspace, std::string message) {
  using namespace std::string_literals;
  for (const std::string& needless : {(workspace.root() / "").string(), "error: "s, "warning: "s})
    if (const std::size_t at = message.find(needless); at != std::string::npos)
      message.erase(at, needless.size());
  return message;
}

Json told_json(const Workspace& workspace, const Diagnostics& diagnostics) {
  Json list = Json::array();
  for (Diagnostic each : diagnostics) {
    each.quote.clear();
    list.push_back(as_told(workspace, to_string(each)));
  }
  return list;
}

Result<Json> answer_solve(Service& service, const Json& parameters) {
  const LoadedRules rules = load_scenario(asked_file(service, parameters));
  if (!rules) return rules.diagnostics();
  const auto json_of = [&](const ai::Solution& solution) {
    return Json{
        {"answer", word_list<"solved impossible unknown">[static_cast<int>(solution.answer)]},
        {"round", solution.round},
        {"ruledOut", solution.ruled_out},
        {"lastRound", (*rules)->max_rounds},
        {"script", solution.script},
        {"faults", told_json(service.workspace, solution.faults)}};
  };
  const Result<ai::Solution> solution = look_for_a_win(
      *rules, parameters.value("thorough", false),
      [&](const ai::Solution& so_far) { service.notify(progress_method, json_of(so_far)); });
  if (!solution) return solution.diagnostics();
  return json_of(*solution);
}

Json balance_json(const Workspace& workspace, const ai::Tally& tally) {
  using ai::Figures;
  Json heat = Json::array(), faults = Json::array();
  for (const auto& [cell, figures] : tally.cells)
    if (cell != nowhere)
      heat.push_back({{"cell", {cell.x, cell.y}},
                      {"present", figures[Figures::present]},
                      {"damage", figures[Figures::damage_taken]},
                      {"deaths", figures[Figures::deaths]}});
  for (const auto& entry : tally.faults) faults.push_back(as_told(workspace, entry.first));
  return {{"battles", tally.battles()},         {"won", tally.count(Outcome::won)},
          {"lost", tally.count(Outcome::lost)}, {"drawn", tally.count(Outcome::draw)},
          {"interval", tally.win_interval()},   {"certain", tally.is_certain()},
          {"meanRounds", tally.mean_rounds()},  {"heat", std::move(heat)},
          {"faults", std::move(faults)}};
}

Result<Json> answer_sim(Service& service, const Json& parameters) {
  constexpr std::int64_t most_battles = 100'000;
  const LoadedRules rules = load_scenario(asked_file(service, parameters));
  if (!rules) return rules.diagnostics();
  const auto battles =
      std::clamp<std::int64_t>(parameters.at("battles").get<std::int64_t>(), 1, most_battles);
  ai::Tally tally;
  for (std::int64_t played = 0; played < battles && !tally.is_certain();) {
    // Each report rests on a quarter more battles than the last.
    const std::int64_t more = std::min(played / 4 + 1, battles - played);
    const ai::Tally part = ai::play_batch({*rules, {(*rules)->seed + played, more}});
    if (!part.runaway.empty())
      return failure("the rules keep running away: " + as_told(service.workspace, part.runaway));
    tally.add(part);
    played += more;
    service.notify(progress_method, balance_json(service.workspace, tally));
  }
  return balance_json(service.workspace, tally);
}

/// The place among its root's elements of a file's test, with so many tests before it.
ElementPath path_of_test(Workspace& workspace, const std::filesystem::path& file, int earlier) {
  if (const Result<DocumentPointer> document = workspace.document(file)) {
    const auto& elements = (*document)->root().children;
    for (int at = 0; at < std::ssize(elements); ++at)
      if (elements[at].name == "test" && earlier-- == 0) return {at};
  }
  return {};
}

/// `file_of` gives the file in which a test is written.
Result<Json> test_results_json(Workspace& workspace, const auto& loaded, auto file_of) {
  if (!loaded) return loaded.diagnostics();
  TestRunner runner;
  std::map<std::filesystem::path, int> counts;
  Json results = Json::array();
  for (const ScriptTest& test : (*loaded)->tests) {
    const std::filesystem::path file = file_of(test);
    const Status status = runner.run(*loaded, test);
    results.push_back(
        {{"name", test.name},
         {"element",
          {{"file", name_of(workspace, file)},
           {"path", path_of_test(workspace, file, counts[file]++)}}},
         {"script", test.script},
         {"firstLine", test.first_line - 1},
         {"failures", status ? Json::array()
                             : problems_json(workspace, locate(workspace, status.diagnostics()))}});
    if constexpr (requires { renew_test(*loaded, test.script); })
      if (!status)
        if (const Result<std::string> renewed = renew_test(*loaded, test.script))
          results.back()["renewed"] = *renewed;
  }
  return results;
}

Result<Json> answer_test(Service& service, const Json& parameters) {
  const std::filesystem::path file = asked_file(service, parameters);
  if (root_name(file) == "campaign")
    return test_results_json(service.workspace, load_campaign(file),
                             [&](const ScriptTest&) { return file.string(); });
  const LoadedRules rules = load_scenario(file);
  return test_results_json(service.workspace, rules, [&](const ScriptTest& test) {
    return (*rules)->sources[test.where.source].path;
  });
}

Result<Json> answer_used(Service& service, const Json& parameters) {
  const std::filesystem::path root = real_path(service.workspace.root());
  const Result<GameFiles> game = find_game_files({asked_file(service, parameters), root});
  if (!game) return game.diagnostics();
  std::vector<std::filesystem::path> files{game->icon, game->cover};
  for (const auto& entry : game->places) files.push_back(entry.second.path);
  Json names = Json::array();
  for (const std::filesystem::path& file : files)
    if (!file.empty() && lies_in(file, root))
      names.push_back(file.lexically_relative(root).generic_string());
  return names;
}

Result<Json> answer_export(Service& service, const Json& parameters) {
  if (service.try_opening == nullptr) return failure("this build cannot open a game's pictures");
  const std::filesystem::path file = asked_file(service, parameters);
  const Result<GameData> data =
      gather_game({.files = {file, service.workspace.root()}, .try_opening = service.try_opening});
  if (!data) return data.diagnostics();
  Diagnostics errors;
  for (const Problem& problem : check_for_studio(service, {file}))
    if (!problem.diagnostic.warning) errors.push_back(problem.diagnostic);
  if (!errors.empty()) return errors;
  if (!data->has_id) return failure("the game needs an id, under which players' saves are kept");
  const Status icon = service.try_opening({data->icon, UsedFile::Kind::icon});
  if (!icon) return icon.diagnostics();

  const Result<Bundle> bundle =
      bundle_for_web(*data, file_from(service.workspace, parameters.at("runtime")));
  if (!bundle) return bundle.diagnostics();
  const Status written =
      write_export(*bundle, *data, file_from(service.workspace, parameters.at("out")));
  if (!written) return written.diagnostics();
  return Json{{"title", data->game.title},
              {"warnings", told_json(service.workspace, data.diagnostics())}};
}

}  // namespace

void add_advice_methods(Methods& methods) {
  methods["gridstep/schema"] = [](Service&, const Json&) -> Result<Json> { return schema_json(); };
  methods["gridstep/story"] = [](Service& service, const Json& parameters) {
    return story_json(service.workspace, asked_file(service, parameters));
  };
  methods["gridstep/solve"] = answer_solve;
  methods["gridstep/sim"] = answer_sim;
  methods["gridstep/test"] = answer_test;
  methods["gridstep/used"] = answer_used;
  methods["gridstep/export"] = answer_export;
}

}  // namespace gridstep::lsp
