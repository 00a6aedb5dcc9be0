// What the studio asks about its project's files.
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "tools/language/grammar.hpp"
#include "tools/language/problems.hpp"
#include "tools/language/sketch.hpp"
#include "tools/language/trying.hpp"
#include "tools/lsp/methods.hpp"

namespace gridstep::lsp {
namespace {

namespace fs = std::filesystem;

/// Each line is trimmed, and so is the whole.
std::string without_indents(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split_lines(trim(text))) lines.append(trim(line)) += '\n';
  lines.pop_back();
  return lines;
}

class ModelWriter {
 public:
  explicit ModelWriter(Workspace& workspace) : workspace_(workspace) {
    for (const IdKind kind : named_kinds()) names_[std::string(noun(kind))] = Json::array();
  }

  Json write(const fs::path& file) {
    Json model{{"documents", Json::array()}};
    for (const fs::path& each : workspace_.files_of(file))
      if (const Result<DocumentPointer> document = workspace_.document(each))
        model["documents"].push_back(write_document(each, **document));
    for (const Sketch& sketch : sketches_of(workspace_, file))
      for (const IdKind kind : named_kinds())
        for (const std::string_view id : sketch.rules->names(kind).all())
          add_name(noun(kind), id, {}, nullptr);
    model["names"] = std::move(names_);
    return model;
  }

 private:
  Json write_document(const fs::path& file, const SourceDocument& document) {
    file_ = name_of(workspace_, file);
    Json made;
    made["file"] = file_;
    made["readOnly"] = workspace_.is_read_only(file);
    made["wellFormed"] = static_cast<bool>(read_xml(file));
    made["tooNew"] = is_of_newer_format(document);
    made["root"] = write_element(document, document.root());
    return made;
  }

  Json write_element(const SourceDocument& document, const SourceElement& element) {
    const ElementKind* kind = Grammar::of_root(document.root().name).find(element.name);
    const bool is_rows = kind != nullptr && kind->text == TextKind::rows;
    Json made;
    made["name"] = element.name;
    Json& attributes = made["attributes"] = Json::object();
    for (const SourceAttribute& attribute : element.attributes)
      attributes.emplace(attribute.name, attribute.text.value);
    made["text"] = is_rows ? "" : without_indents(element.text.value);
    if (kind != nullptr && kind->text == TextKind::table)
      made["table"] = {{"columns", split_table_row(element.get("columns"))},
                       {"rows", table_rows(element)}};
    made["range"] = range_json(document, element.whole);
    made["ref"]["file"] = file_;
    made["ref"]["path"] = path_;
    if (kind != nullptr && !kind->defines.empty())
      add_name(kind->defines, trim(element.get("id")), trim(element.get("name")), &made["ref"]);
    Json& children = made["children"] = Json::array();
    for (path_.push_back(0); path_.back() < std::ssize(element.children); ++path_.back())
      children.push_back(write_element(document, element.children[path_.back()]));
    path_.pop_back();
    return made;
  }

  void add_name(std::string_view kind, std::string_view id, std::string_view title,
                const Json* definition) {
    if (id.empty() || !listed_.emplace(kind, fold(id)).second) return;
    Json& name = names_[std::string(kind)].emplace_back();
    name["id"] = id;
    name["title"] = title.empty() ? id : title;
    if (definition != nullptr) name["definition"] = *definition;
  }

  Workspace& workspace_;
  std::string file_;
  ElementPath path_;
  Json names_;
  std::set<std::pair<std::string_view, std::string>> listed_;
};

Result<Json> answer_model(Service& service, const Json& parameters) {
  const fs::path file = file_from(service.workspace, parameters.at("file"));
  if (const auto document = service.workspace.document(file); !document)
    return document.diagnostics();
  return ModelWriter(service.workspace).write(file);
}

Result<Json> answer_check(Service& service, const Json& parameters) {
  std::vector<fs::path> files;
  for (const std::string& name : parameters.at("files").get<std::vector<std::string>>())
    files.push_back(service.workspace.path_of(name));
  return problems_json(service.workspace, check_for_studio(service, files));
}

Result<Json> answer_try(Service& service, const Json& parameters) {
  const Json& element = parameters.at("element");
  Result<TriedValue> tried = try_value(service.workspace, service.checker,
                                       {.game = file_from(service.workspace, parameters.at("file")),
                                        .file = file_from(service.workspace, element.at("file")),
                                        .element = element.at("path").get<ElementPath>(),
                                        .attribute = parameters.value("attribute", ""),
                                        .value = parameters.at("value").get<std::string>(),
                                        .cursor = parameters.at("cursor").get<std::size_t>()});
  if (!tried) return tried.diagnostics();
  Json answer{{"from", tried->from}, {"completions", Json::array()}, {"problems", Json::array()}};
  for (const Completion& offer : tried->completions) {
    Json& made = answer["completions"].emplace_back();
    made["label"] = offer.label;
    if (!offer.detail.empty()) made["detail"] = offer.detail;
    if (!offer.help.empty()) made["help"] = offer.help;
  }
  for (const auto& [span, diagnostic] : tried->faults)
    answer["problems"].push_back({{"from", span.begin},
                                  {"to", span.end},
                                  {"severity", diagnostic.warning ? "warning" : "error"},
                                  {"message", diagnostic.message}});
  return answer;
}

/// A campaign comes first, with its files in its own order, and then the next game.
Result<Json> answer_files(Service& service, const Json& /*parameters*/) {
  Workspace& workspace = service.workspace;
  std::vector<fs::path> own = workspace.files(), in_order;
  const auto add = [&](const fs::path& file) {
    if (std::erase(own, file) > 0) in_order.push_back(file);
  };
  for (const std::string_view root : {"campaign", "scenario", "rules"})
    for (const fs::path& game : std::vector(own))
      if (workspace.root_of(game) == root) std::ranges::for_each(workspace.files_of(game), add);

  Json files = Json::array();
  for (const fs::path& file : in_order) {
    const Result<DocumentPointer> document = workspace.document(file);
    if (!document) continue;
    const SourceElement& root = (*document)->root();
    const std::string title(trim(root.get("name")));
    files.push_back({{"file", name_of(workspace, file)},
                     {"root", root.name},
                     {"title", title.empty() ? file.stem().string() : title}});
  }
  return files;
}

}  // namespace

void add_project_methods(Methods& methods) {
  methods["gridstep/model"] = answer_model;
  methods["gridstep/check"] = answer_check;
  methods["gridstep/try"] = answer_try;
  methods["gridstep/files"] = answer_files;
}

}  // namespace gridstep::lsp
