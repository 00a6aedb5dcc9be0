#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "io/sheets/sheet.hpp"
#include "io/used_files.hpp"
#include "model/words.hpp"
#include "tools/gallery.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/file_words.hpp"
#include "tools/language/grammar.hpp"
#include "tools/language/phrase_reader.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Such as `forest-prop-2`, which the board finds for itself.
bool is_picture_variant(std::string_view name) {
  const auto ends = [&](std::string_view ending) { return name.ends_with(ending); };
  return ends(variant::prop) || ends(variant::edge) || ends(variant::side) ||
         std::ranges::any_of(variant::scattered, ends);
}

/// Offers the files and shipped things that an attribute may name.
class FileOffers {
 public:
  FileOffers(Workspace& workspace, const fs::path& file, std::vector<Completion>& offers)
      : workspace_(workspace), file_(file), folder_(file.parent_path()), offers_(offers) {}

  void add(const ElementKind& kind, const Attribute& attribute) {
    if (attribute.asset != AssetKind::none) return add_assets(kind, attribute);
    if (kind.value_kind(attribute).type != AttributeType::file) return;
    if (kind.name == "include") return add_books();
    if (kind.name == "battle") return add_with_root("scenario");
    if (attribute.name == "project") return add_under(folder_, word_list<".tiled-project">);
    add_under(folder_, word_list<".tmx .tmj .json">);
  }

 private:
  void add_path(const fs::path& file, const fs::path& from, std::string detail = "file") {
    offers_.push_back({file.lexically_relative(from).generic_string(), Completion::Sort::file,
                       std::move(detail)});
  }

  void add_under(const fs::path& folder, Words endings) {
    for (const fs::path& file : files_under(folder))
      if (std::ranges::count(endings, fold(file.extension().string())) > 0 &&
          !is_picture_variant(file.stem().string()))
        add_path(file, folder);
  }

  void add_sheets() {
    for (const fs::path& file : files_under(folder_))
      if (is_sheet(file) && !is_picture_variant(file.stem().string()) &&
          !picture_named_by(file).empty())
        add_path(file, folder_);
  }

  void add_with_root(std::string_view root) {
    for (const fs::path& file : workspace_.files(file_))
      if (file != file_ && workspace_.root_of(file) == root) add_path(file, folder_);
  }

  void add_books() {
    add_with_root("rules");
    const fs::path shipped = data_directory() / "scenarios";
    for (const fs::path& book : xml_files_in(shipped / "rules")) add_path(book, shipped, "shipped");
  }

  void add_assets(const ElementKind& kind, const Attribute& attribute) {
    if (attribute.asset == AssetKind::picture)
      add_under(folder_, word_list<".svg .png .jpg .jpeg .webp .gif .bmp .qoi">);
    if (attribute.asset != AssetKind::sound) add_sheets();
    if (attribute.asset == AssetKind::sound) add_under(folder_, word_list<".ogg .wav .mp3 .flac">);
    const std::string root = workspace_.root_of(file_);
    if (root == "campaign") return;
    std::vector<std::string> shelves =
        shelves_for({attribute.asset, {}, std::string(kind.name), std::string(attribute.name)});
    // A game's own picture may be any that is shipped.
    if (kind.name == root && attribute.name == "sprite")
      shelves.insert(shelves.end(), {"terrain", "portraits"});
    Gallery gallery(file_);
    for (const std::string& shelf : shelves)
      for (const std::string& name : gallery.names_on(shelf))
        if (attribute.asset != AssetKind::picture || !is_picture_variant(name))
          offers_.push_back({name, Completion::Sort::file, fs::path(shelf).stem().string()});
  }

  Workspace& workspace_;
  const fs::path& file_;
  fs::path folder_;
  std::vector<Completion>& offers_;
};

using DefinitionsByName = std::map<std::pair<std::string, std::string>, const SourceElement*>;

void list_definitions(const Grammar& grammar, const SourceElement& parent,
                      DefinitionsByName& found) {
  for (const SourceElement& element : parent.children) {
    const ElementKind* kind = grammar.find(element.name);
    if (kind == nullptr || kind->defines.empty()) continue;
    found.emplace(std::pair(std::string(kind->defines), fold(element.get("id"))), &element);
    list_definitions(grammar, element, found);
  }
}

void describe_offers(const Sketch& sketch, std::vector<Completion>& offers) {
  DefinitionsByName definitions;
  for (const Sketch::File& file : sketch.files) {
    const SourceElement& root = file.document->root();
    list_definitions(Grammar::of_root(root.name), root, definitions);
  }
  for (Completion& offer : offers)
    if (const auto found = definitions.find({offer.detail, fold(offer.label)});
        found != definitions.end())
      offer.help = describe_definition(*found->second);
}

}  // namespace

Completions complete_at(Workspace& workspace, const fs::path& file, std::size_t offset,
                        const fs::path& game) {
  const Result<DocumentPointer> document = workspace.document(file);
  if (!document || (*document)->is_in_comment(offset)) return {{offset, offset}};
  const Sketch::File marked{workspace.path_of(file),
                            std::make_shared<const SourceDocument>((*document)->spliced(
                                {{{offset, offset}, std::string(cursor_mark)}}))};
  Completions all{{offset, offset}};
  std::set<std::string> offered;
  for (const Sketch& sketch :
       game.empty() ? sketches_around(workspace, file) : sketches_of(workspace, game)) {
    auto [words, found] = read_words(sketch, marked, offset);
    const auto word = std::ranges::find_if(words, [&](const Word& each) {
      return each.span.begin <= offset && offset < each.span.end;
    });
    if (word == words.end()) continue;
    all.word = found.word;
    if (word->attribute != nullptr) {
      const ElementKind& kind =
          *Grammar::of_root(marked.document->root().name).find(word->element->name);
      FileOffers(workspace, marked.path, all.offers)
          .add(kind, *kind.attribute(word->attribute->name));
      if (!all.offers.empty() && all.offers.front().sort == Completion::Sort::file) break;
    }
    describe_offers(sketch, found.offers);
    for (Completion& offer : found.offers)
      if (offered.insert(offer.label).second) all.offers.push_back(std::move(offer));
  }
  return all;
}

}  // namespace gridstep
