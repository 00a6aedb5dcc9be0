// The Language Server Protocol's requests about a place in a text.
#include <utility>

#include "core/text.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/grammar.hpp"
#include "tools/language/problems.hpp"
#include "tools/language/references.hpp"
#include "tools/language/rename.hpp"
#include "tools/lsp/methods.hpp"
#include "tools/lsp/open_files.hpp"
#include "tools/lsp/uri.hpp"

namespace gridstep::lsp {
namespace {

struct TextRequest {
  Service& service;
  Workspace& workspace;
  const Json& parameters;
  std::filesystem::path file;
  const SourceDocument& document;

  std::size_t offset() const { return offset_from(document, parameters.at("position")); }
};

/// Reads the file that a request is about, and then answers it.
template <Result<Json> (*answer)(const TextRequest&)>
Result<Json> about_text(Service& service, const Json& parameters) {
  const auto file = path_of_uri(parameters.at("textDocument").at("uri").get<std::string>());
  if (!file) return file.diagnostics();
  Workspace& workspace = service.workspace;
  const Result<DocumentPointer> document = workspace.document(*file);
  if (!document) return document.diagnostics();
  return answer({service, workspace, parameters, workspace.path_of(*file), **document});
}

Json markdown_json(const std::string& text) { return {{"kind", "markdown"}, {"value", text}}; }

Json locations_json(Workspace& workspace, const std::vector<FileSpan>& places) {
  Json locations = Json::array();
  for (const auto& [file, span] : places)
    if (const Result<DocumentPointer> document = workspace.document(file))
      locations.push_back({{"uri", uri_of(file)}, {"range", range_json(**document, span)}});
  return locations;
}

Json workspace_edit_json(Workspace& workspace, const Changes& changes) {
  Json files = Json::object();
  for (const auto& [file, splices] : changes)
    if (const Result<DocumentPointer> document = workspace.document(file))
      files[uri_of(file)] = edits_json(**document, splices);
  return {{"changes", files}};
}

Result<Json> answer_completion(const TextRequest& request) {
  // The protocol's numbers for each `Completion::Sort`.
  constexpr int item_kinds[] = {7, 10, 14, 6, 3, 5, 17};
  constexpr int snippet_format = 2;
  const Completions found = complete_at(request.workspace, request.file, request.offset());
  const Json range = range_json(request.document, found.word);
  const bool has_value =
      trim(std::string_view(request.document.text()).substr(found.word.end)).starts_with('=');
  Json items = Json::array();
  for (const Completion& offer : found.offers) {
    Json& item = items.emplace_back();
    item["label"] = offer.label;
    item["kind"] = item_kinds[static_cast<int>(offer.sort)];
    item["textEdit"]["range"] = range;
    item["textEdit"]["newText"] = offer.label;
    if (!offer.detail.empty()) item["detail"] = offer.detail;
    if (!offer.help.empty()) item["documentation"] = markdown_json(offer.help);
    if (offer.sort == Completion::Sort::attribute && !has_value && request.service.takes_snippets) {
      item["textEdit"]["newText"] = offer.label + "=\"$1\"$0";
      item["insertTextFormat"] = snippet_format;
    }
  }
  return items;
}

Result<Json> answer_hover(const TextRequest& request) {
  const std::optional<Hover> hover = hover_at(request.workspace, request.file, request.offset());
  if (!hover) return Json();
  return Json{{"contents", markdown_json(hover->markdown)},
              {"range", range_json(request.document, hover->span)}};
}

Result<Json> answer_definition(const TextRequest& request) {
  const auto places = definitions_at(request.workspace, request.file, request.offset());
  return places.empty() ? Json() : locations_json(request.workspace, places);
}

Result<Json> answer_references(const TextRequest& request) {
  const bool with_definitions =
      request.parameters.value(Json::json_pointer("/context/includeDeclaration"), true);
  const References found(request.workspace, request.file, request.offset());
  std::vector<FileSpan> places;
  for (const auto& [place, word] : found.words())
    if (fold(word->text) == fold(found.subject()->text) &&
        (with_definitions || word->role != Word::Role::definition))
      places.push_back(place);
  return locations_json(request.workspace, places);
}

Result<Json> answer_prepare_rename(const TextRequest& request) {
  const Result<Span> span = renamable_at(request.workspace, request.file, request.offset());
  if (!span) return span.diagnostics();
  return range_json(request.document, *span);
}

Result<Json> answer_rename(const TextRequest& request) {
  const Result<Changes> changes = rename_at(request.workspace, request.file, request.offset(),
                                            request.parameters.at("newName").get<std::string>());
  if (!changes) return changes.diagnostics();
  return workspace_edit_json(request.workspace, *changes);
}

/// All the root's elements, and under them the definitions and what holds effects.
Json outline_json(const SourceDocument& document, const SourceElement& parent) {
  constexpr int class_symbol = 5, object_symbol = 19;
  const Grammar& grammar = Grammar::of_root(document.root().name);
  Json symbols = Json::array();
  for (const SourceElement& element : parent.children) {
    const ElementKind* kind = grammar.find(element.name);
    if (kind == nullptr) continue;
    const bool is_tree = kind->effect == nullptr && kind->declaration.holds_effects;
    if (&parent != &document.root() && kind->defines.empty() && !is_tree) continue;
    std::string_view name;
    for (const std::string_view key :
         {"id", "name", "event", "file", "if", "text", "between", "at"})
      if (name.empty()) name = trim(element.get(key));
    symbols.push_back({{"name", name.empty() ? element.name : shorten(name, 80)},
                       {"detail", element.name},
                       {"kind", kind->defines.empty() ? object_symbol : class_symbol},
                       {"range", range_json(document, element.whole)},
                       {"selectionRange", range_json(document, element.name_span)},
                       {"children", outline_json(document, element)}});
  }
  return symbols;
}

Result<Json> answer_outline(const TextRequest& request) {
  return outline_json(request.document, request.document.root());
}

/// The fixes on the lines of a range.
Result<Json> answer_code_action(const TextRequest& request) {
  const Json& range = request.parameters.at("range");
  const int first = range.at("start").at("line").get<int>(),
            last = range.at("end").at("line").get<int>();
  Workspace& workspace = request.workspace;
  Json actions = Json::array();
  if (workspace.root_of(request.file).empty() || workspace.is_read_only(request.file))
    return actions;
  for (const Problem& problem :
       locate(workspace, check_files(workspace, request.service.checker, {request.file}))) {
    const int line = problem.document->position_of(problem.span.begin).line;
    if (!problem.fix || problem.file != request.file || line < first || line > last) continue;
    actions.push_back(
        {{"title", problem.fix->title},
         {"kind", "quickfix"},
         {"isPreferred", true},
         {"diagnostics", Json::array({diagnostic_json(problem)})},
         {"edit", workspace_edit_json(workspace, {{problem.file, problem.fix->splices}})}});
  }
  return actions;
}

}  // namespace

void add_text_methods(Methods& methods) {
  methods["textDocument/completion"] = about_text<answer_completion>;
  methods["textDocument/hover"] = about_text<answer_hover>;
  methods["textDocument/definition"] = about_text<answer_definition>;
  methods["textDocument/references"] = about_text<answer_references>;
  methods["textDocument/prepareRename"] = about_text<answer_prepare_rename>;
  methods["textDocument/rename"] = about_text<answer_rename>;
  methods["textDocument/documentSymbol"] = about_text<answer_outline>;
  methods["textDocument/codeAction"] = about_text<answer_code_action>;
}

}  // namespace gridstep::lsp
