#include "io/scenario/documents.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/locale/translator.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown) || is_file(path);
}

/// The first of these that is there, or else `path`.
fs::path first_there(const fs::path& path, const std::vector<fs::path>& elsewhere) {
  if (elsewhere.empty() || is_there(path)) return path;
  const auto other = std::ranges::find_if(elsewhere, is_there);
  return other != elsewhere.end() ? *other : path;
}

std::vector<fs::path> among_shipped_books(const fs::path& file) {
  const fs::path shipped = data_directory() / "scenarios";
  return {(shipped / file).lexically_normal(), (shipped / "rules" / file).lexically_normal()};
}

/// The same for every path to one file.
std::string identity_on_disk(const fs::path& path) {
  std::error_code unknown;
  const fs::path real = fs::weakly_canonical(path, unknown);
  return (unknown ? path : real).string();
}

/// The saved file that was asked for by that path. A save that has moved asks by other paths than
/// it did, which still end in the same way.
const Source* find_kept(const std::vector<Source>& kept, const std::string& asked) {
  const std::string wanted = '/' + asked;
  const Source* best = nullptr;
  std::ptrdiff_t most_shared = 0;
  for (const Source& source : kept) {
    for (const std::string& path : source.asked_as) {
      if (path == asked) return &source;
      const auto differs =
          std::mismatch(wanted.rbegin(), wanted.rend(), path.rbegin(), path.rend());
      const std::ptrdiff_t shared = std::count(wanted.rbegin(), differs.first, '/');
      if (shared <= most_shared) continue;
      most_shared = shared;
      best = &source;
    }
  }
  return best;
}

}  // namespace

Piece Documents::add(std::string path, XmlDocument document) {
  std::vector<Source>& sources = loading_.rules.sources;
  sources.push_back({path, std::move(document.text), {}});
  const Piece root = add(std::move(document.root), static_cast<std::int32_t>(sources.size()) - 1);
  by_identity_.emplace(kept_ != nullptr ? std::move(path) : identity_on_disk(path), root);
  return root;
}

Piece Documents::add(XmlElement element, std::int32_t source) {
  if (translator_ != nullptr) translator_->translate(element, loading_.rules.sources[source].path);
  return {&elements_.emplace_back(std::move(element)), source};
}

Result<Piece> Documents::open(const fs::path& path, const std::vector<fs::path>& elsewhere,
                              decltype(&parse_xml) parse) {
  const std::string asked = path.generic_string();
  const auto was_asked = [&](const Source& source) {
    return std::ranges::count(source.asked_as, asked) > 0;
  };
  std::string found = asked;
  const Source* kept = nullptr;
  if (kept_ != nullptr) {
    kept = find_kept(*kept_, asked);
    if (kept == nullptr) return Diagnostic{asked, 0, "it is not among the saved files"};
    found = kept->path;
  } else {
    found = first_there(path, elsewhere).generic_string();
  }

  std::optional<Piece> root;
  if (const auto known = by_identity_.find(kept != nullptr ? found : identity_on_disk(found));
      known != by_identity_.end()) {
    root = known->second;
  } else {
    if (std::ssize(loading_.rules.sources) > limits::included_files)
      return Diagnostic{asked, 0,
                        fmt::format("over the limit of {} included files", limits::included_files)};
    const Result<std::string> bytes = kept != nullptr ? kept->text : read_file(found);
    if (!bytes) return bytes.diagnostics();
    Result<XmlDocument> document = parse(*bytes, found);
    if (!document) return document.diagnostics();
    if (const std::string& name = document->root.name; !is_game_root(name))
      return Diagnostic{asked, 0,
                        fmt::format("its root is {}, so it is no rule book and no file of Tiled's",
                                    tag_of(name))};
    root = add(found, std::move(*document));
    loading_.rules.sources.back().shipped = kept == nullptr && found != asked;
  }
  if (Source& source = loading_.rules.sources[root->source]; !was_asked(source))
    source.asked_as.push_back(asked);
  return *root;
}

fs::path Documents::beside(Piece piece, std::string_view file) const {
  return path_beside(loading_.rules.sources[piece.source].path, file);
}

std::vector<Piece> Documents::contents(Piece root) {
  std::vector<Piece> pieces;
  gather(root, pieces);
  // A kept book that no file asks for was added by a program, as a campaign adds its roster.
  for (std::size_t place = 1; kept_ != nullptr && place < kept_->size(); ++place) {
    const Source& source = (*kept_)[place];
    if (!source.asked_as.empty()) continue;
    Result<XmlDocument> book = parse_xml(source.text, source.path);
    for (const Diagnostic& fault : book.diagnostics()) loading_.report(fault);
    if (!book) throw GiveUp();
    gather(add(source.path, std::move(*book)), pieces);
  }
  return pieces;
}

void Documents::gather(Piece root, std::vector<Piece>& pieces) {
  gathered_.resize(loading_.rules.sources.size());
  gathered_[root.source] = true;
  for (const Piece piece : loading_.children(root))
    if (piece->name == "include")
      include(piece, pieces);
    else
      pieces.push_back(piece);
}

/// Without the book, all that it defines would be reported as unknown, so a fault here is the last.
void Documents::include(Piece piece, std::vector<Piece>& pieces) {
  const std::string file = typed_path(loading_.read_leaf<IncludeTag>(piece).file).generic_string();
  const Result<Piece> book = open(beside(piece, file), among_shipped_books(file));
  for (const Diagnostic& fault : book.diagnostics())
    if (fault.line > 0)
      loading_.report(fault);
    else
      loading_.error(piece.where(), fmt::format("cannot include '{}': {}", file, fault.message));
  if (!book) throw GiveUp();
  if (book->source < std::ssize(gathered_) && gathered_[book->source]) return;
  if ((*book)->name != "rules") {
    loading_.error(piece.where(), fmt::format("cannot include '{}': its root is {}, not <rules>",
                                              file, tag_of((*book)->name)));
    throw GiveUp();
  }
  std::vector<Source>& sources = loading_.rules.sources;
  sources[book->source].included_at = piece.where();
  sources[book->source].shipped |= sources[piece.source].shipped;
  check_format(loading_, *book);
  loading_.read<RuleBookTag>(*book);
  gather(*book, pieces);
}

fs::path included_file(const fs::path& includer, std::string_view file) {
  return first_there(path_beside(includer, file), among_shipped_books(typed_path(file)));
}

void check_format(Loading& loading, Piece root) {
  const std::optional<std::int32_t> format = parse_int(trim(root->get("format")));
  if (!format || *format <= newest_format) return;
  loading.error(root.where("format"),
                fmt::format("format {} is newer than this Gridstep, which reads format {}", *format,
                            newest_format));
  throw GiveUp();
}

}  // namespace gridstep
