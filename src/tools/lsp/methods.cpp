#include "tools/lsp/methods.hpp"

#include <utility>

#include "tools/language/problems.hpp"

namespace gridstep::lsp {

std::filesystem::path file_from(const Workspace& workspace, const Json& name) {
  return workspace.path_of(name.get<std::string>());
}

std::string name_of(const Workspace& workspace, const std::filesystem::path& file) {
  const std::filesystem::path path = workspace.path_of(file), &root = workspace.root();
  return (lies_in(path, root) ? path.lexically_relative(root) : path).generic_string();
}

Json ref_json(const Workspace& workspace, const std::filesystem::path& file,
              const ElementPath& path) {
  return {{"file", name_of(workspace, file)}, {"path", path}};
}

Json range_json(const SourceDocument& document, Span span) {
  Json range;
  for (const auto& [key, offset] : {std::pair("start", span.begin), std::pair("end", span.end)}) {
    const TextPosition position = document.position_of(offset);
    range[key]["line"] = position.line;
    range[key]["character"] = position.character;
  }
  return range;
}

std::size_t offset_from(const SourceDocument& document, const Json& position) {
  return document.offset_of({position.at("line").get<int>(), position.at("character").get<int>()});
}

Json edits_json(const SourceDocument& document, const Splices& splices) {
  Json edits = Json::array();
  for (const Splice& splice : splices)
    edits.push_back({{"range", range_json(document, splice.span)}, {"newText", splice.text}});
  return edits;
}

Json changes_json(Workspace& workspace, const Changes& changes) {
  Json files = Json::object();
  for (const auto& [file, splices] : changes)
    if (const Result<DocumentPointer> document = workspace.document(file))
      files[name_of(workspace, file)] = edits_json(**document, splices);
  return files;
}

std::vector<Problem> check_for_studio(Service& service,
                                      const std::vector<std::filesystem::path>& files) {
  std::vector<Problem> problems =
      locate(service.workspace, check_files(service.workspace, service.checker, files));
  for (Problem& problem : problems)
    if (problem.is_in_text && problem.element)
      problem.diagnostic.warning |= problem.document->find(*problem.element)->name == "test";
  return problems;
}

Json problems_json(Workspace& workspace, const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json& made = list.emplace_back();
    made["file"] = name_of(workspace, problem.file);
    made["range"] = range_json(*problem.document, problem.span);
    made["severity"] = problem.diagnostic.warning ? "warning" : "error";
    made["message"] = problem.diagnostic.message;
    if (problem.element) made["element"] = ref_json(workspace, problem.file, *problem.element);
    if (!problem.attribute.empty()) made["attribute"] = problem.attribute;
    if (problem.cell) made["cell"] = {problem.cell->x, problem.cell->y};
    made["fixes"] = Json::array();
    if (problem.fix)
      made["fixes"].push_back(
          {{"title", problem.fix->title},
           {"changes", changes_json(workspace, {{problem.file, problem.fix->splices}})}});
  }
  return list;
}

}  // namespace gridstep::lsp
