#include "io/scenario/names_only.hpp"

#include <memory>

#include "io/scenario/board.hpp"
#include "io/scenario/documents.hpp"
#include "io/scenario/naming.hpp"
#include "io/scenario/tiled_board.hpp"

namespace gridstep {
namespace {

/// A Tiled map has units and terrain of its own.
void add_tiled_pieces(Loading& loading, Documents& documents, std::vector<Piece>& pieces) {
  const std::optional<Piece> map = loading.sole(pieces, "map");
  if (!map || (*map)->attribute("file") == nullptr) return;
  try {
    const auto board = loading.read<MapTag>(*map);
    shape_map(loading, *map, board);
    follow_tiled_map(loading, documents, *map, board.file, pieces);
  } catch (const GiveUp&) {
    // The scenario's own names are still worth having.
  }
}

}  // namespace

LoadedRules load_names(std::vector<std::pair<std::string, XmlElement>> files) {
  static const auto registry = std::make_shared<const Registry>(standard_registry());
  const auto rules = std::make_shared<Rules>();
  rules->registry = registry;
  Loading loading(*rules);
  Documents documents(loading, nullptr, nullptr);
  try {
    std::vector<Piece> pieces;
    for (std::pair<std::string, XmlElement>& file : files) {
      const Piece root = documents.add(std::move(file.first), {std::move(file.second), {}});
      for (const XmlElement& child : root->children)
        if (loading.fits(*root.xml, child.name)) pieces.push_back(root.child(child));
    }
    add_tiled_pieces(loading, documents, pieces);
    gather_names(loading, pieces);
  } catch (const GiveUp&) {
    // Half-made tables would not agree with each other.
    return {*load_names({}), loading.take_diagnostics()};
  }
  return {rules, loading.take_diagnostics()};
}

}  // namespace gridstep
