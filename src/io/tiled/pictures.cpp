#include "io/tiled/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/text.hpp"

namespace gridstep::tiled {
namespace {

/// A tiny picture that repeats over a large map would otherwise make millions.
constexpr double most_repeats = 1 << 16;

Pixel size_of(const Picture& picture) {
  return {static_cast<double>(picture.width), static_cast<double>(picture.height)};
}

/// How far each level is drawn above the last, on a map whose layers are stacked by their offsets.
float rise_of(const MapGeometry& geometry, const Layers& layers) {
  double rise = 0;
  layers.for_each_tile_layer([&](const TileLayer& layer) {
    const int level = layer.height ? parse_int(layer.height->value).value_or(0) : 0;
    if (rise == 0 && level > 0 && layer.look.offset.y < 0 && !geometry.is_square())
      rise = -layer.look.offset.y / level;
  });
  return static_cast<float>(rise);
}

class Collage {
 public:
  Collage(const MapFile& file, const MapBounds& bounds, TiledMap& map, Diagnostics& warnings)
      : file_(file),
        geometry_(file.geometry),
        bounds_(bounds),
        map_(map),
        warnings_(warnings),
        cell_{static_cast<double>(geometry_.cell_width),
              static_cast<double>(geometry_.cell_height)} {}

  void lay(const TileLayer& layer) {
    std::vector<std::pair<Place, Gid>> tiles;
    for (const Patch& patch : layer.patches)
      patch.for_each([&](Gid gid, Place place) { tiles.emplace_back(place, gid); });
    const auto depth = [&](const auto& tile) { return geometry_.depth(tile.first); };
    if (!std::ranges::is_sorted(tiles, {}, depth)) std::ranges::sort(tiles, {}, depth);
    for (const auto& [place, gid] : tiles) {
      const bool on_map = bounds_.contains(place + layer.shift);
      const auto found = file_.tilesets.find(gid);
      if (!found || !(on_map || bounds_.contains(place))) continue;
      std::optional<TilePicture> picture = piece_of(*found);
      if (!picture) continue;
      picture->is_scenery = !on_map;
      const Pixel foot = geometry_.middle(place) + Pixel{-cell_.x / 2, cell_.y / 2};
      const Pixel middle = foot + stand(*picture, *found->tileset, gid);
      add(*picture, layer.look, middle, place + layer.shift);
    }
  }

  void lay(const Scenery& scenery) {
    const Object& object = scenery.object;
    std::optional<TilePicture> picture = piece_of(*object.tile);
    if (!picture) return;
    const Tileset& tileset = *object.tile->tileset;
    const Pixel own = own_size(*picture);
    const Pixel size{object.width == 0 ? own.x : object.width,
                     object.height == 0 ? own.y : object.height};
    const Pixel anchor = file_.anchor(tileset);
    const Pixel way = Pixel{size.x * (0.5 - anchor.x), size.y * (0.5 - anchor.y)} +
                      fit(*picture, tileset, {std::abs(size.x), std::abs(size.y)});
    picture->flip_horizontal = object.gid.horizontal() != (size.x < 0);
    picture->flip_vertical = object.gid.vertical() != (size.y < 0);
    picture->degrees = object.rotation;
    picture->is_scenery = true;
    const Pixel middle = scenery.position + way.turned(object.rotation);
    const Pixel foot = middle + Pixel{0, std::max(0., std::abs(size.y) - cell_.y) / 2};
    add(*picture, scenery.look, middle, geometry_.place_at(foot));
  }

  void lay(const ImageLayer& layer) {
    std::optional<TilePicture> picture = piece_of(layer.picture);
    if (!picture) return;
    const Pixel size = size_of(layer.picture);
    if (size.x == 0 || size.y == 0)
      return warnings_.push_back(layer.picture.origin.warning(
          "the image layer is not drawn: it has no 'width' and 'height', and none can be read"));
    picture->is_scenery = true;
    picture->drawn_width = static_cast<float>(size.x);
    picture->drawn_height = static_cast<float>(size.y);
    const auto [first, last] = repeats_of(layer);
    for (std::int64_t row = first.y; row <= last.y; ++row) {
      for (std::int64_t column = first.x; column <= last.x; ++column) {
        const Pixel middle{(static_cast<double>(column) + 0.5) * size.x,
                           (static_cast<double>(row) + 0.5) * size.y};
        add(*picture, layer.look, middle, geometry_.place_at(middle + layer.look.offset));
      }
    }
  }

 private:
  Pixel own_size(const TilePicture& picture) const {
    if (picture.width == 0 || picture.height == 0) return cell_;
    return {static_cast<double>(picture.width), static_cast<double>(picture.height)};
  }

  /// Sizes a picture for a box, and gives the tileset's offset at that size.
  Pixel fit(TilePicture& picture, const Tileset& tileset, Pixel box) const {
    const Pixel own = own_size(picture);
    Pixel scale{box.x / own.x, box.y / own.y};
    if (tileset.keeps_shape) scale.x = scale.y = std::min(scale.x, scale.y);
    picture.drawn_width = static_cast<float>(own.x * scale.x);
    picture.drawn_height = static_cast<float>(own.y * scale.y);
    return {tileset.offset.x * scale.x, tileset.offset.y * scale.y};
  }

  /// Sizes and turns a layer's tile, and gives its middle from the bottom left of its cell.
  Pixel stand(TilePicture& picture, const Tileset& tileset, Gid gid) const {
    Pixel box = tileset.fills_cell ? cell_ : own_size(picture);
    const Pixel offset = fit(picture, tileset, box);
    picture.flip_horizontal = gid.horizontal();
    picture.flip_vertical = gid.vertical();
    if (geometry_.orientation == Orientation::hexagonal) {
      picture.degrees = static_cast<float>(gid.hex_degrees());
    } else if (gid.diagonal()) {
      picture.flip_diagonal = true;
      std::swap(picture.drawn_width, picture.drawn_height);
      std::swap(box.x, box.y);
    }
    return offset + Pixel{box.x / 2, -box.y / 2};
  }

  /// The first and last copy of an image that cover the board.
  std::pair<Place, Place> repeats_of(const ImageLayer& layer) {
    const Pixel size = size_of(layer.picture);
    MapBounds copies({});
    for (const int x : {0, map_.width - 1}) {
      for (const int y : {0, map_.height - 1}) {
        for (const double side : {-0.499, 0.499}) {
          const Pixel corner = geometry_.middle(bounds_.place({x, y})) - layer.look.offset +
                               Pixel{cell_.x * side, cell_.y * side};
          copies.include({layer.repeats_across ? std::llround(std::floor(corner.x / size.x)) : 0,
                          layer.repeats_down ? std::llround(std::floor(corner.y / size.y)) : 0});
        }
      }
    }
    const Place first = copies.place({});
    repeats_ += static_cast<double>(copies.width()) * static_cast<double>(copies.height());
    if (repeats_ <= most_repeats)
      return {first, first + Place{copies.width() - 1, copies.height() - 1}};
    warnings_.push_back(layer.picture.origin.warning(
        fmt::format("the image is drawn once: repeats are limited to {}", most_repeats)));
    return {};
  }

  void add(TilePicture picture, const LayerLook& look, Pixel middle, Place place) {
    picture.cell = bounds_.cell(place);
    picture.tint = look.tint;
    Pixel way = middle + look.offset - geometry_.middle(bounds_.place(picture.cell));
    if (!map_.heights.empty())
      way.y += double{map_.picture_layout.rise} * map_.heights[bounds_.index(picture.cell)];
    picture.right = static_cast<float>(way.x);
    picture.down = static_cast<float>(way.y);
    map_.pictures.push_back(picture);
  }

  std::optional<TilePicture> piece_of(const Tilesets::Found& tile) {
    const auto [entry, is_new] = tiles_[tile.tileset.get()].try_emplace(tile.id);
    if (!is_new) return entry->second;
    const auto piece = [&](int id) {
      const std::optional<Picture> picture = tile.tileset->picture(id);
      return picture ? piece_of(*picture) : std::nullopt;
    };
    entry->second = piece(tile.id);
    if (!entry->second || tile.tile() == nullptr) return entry->second;
    std::vector<PictureFrame> frames;
    for (const TileKind::Frame& frame : tile.tile()->frames)
      if (const auto shown = piece(frame.tile))
        frames.push_back({.file = shown->file,
                          .x = shown->x,
                          .y = shown->y,
                          .width = shown->width,
                          .height = shown->height,
                          .millis = frame.millis});
    if (frames.empty()) return entry->second;
    entry->second->animation = static_cast<int>(map_.picture_layout.animations.size());
    map_.picture_layout.animations.push_back(std::move(frames));
    return entry->second;
  }

  std::optional<TilePicture> piece_of(const Picture& picture) {
    const int file = picture_file(picture);
    if (file < 0) return std::nullopt;
    return TilePicture{.file = file,
                       .x = picture.x,
                       .y = picture.y,
                       .width = picture.width,
                       .height = picture.height,
                       .transparent = picture.transparent};
  }

  /// The picture's place in `picture_files`, or -1 if it is missing.
  int picture_file(const Picture& picture) {
    const auto [entry, is_new] = files_.emplace(picture.path, -1);
    if (!is_new) return entry->second;
    if (std::error_code error; std::filesystem::is_regular_file(picture.path, error)) {
      entry->second = static_cast<int>(map_.picture_files.size());
      map_.picture_files.push_back(picture.path);
    } else {
      warnings_.push_back(picture.origin.warning(
          picture.path.empty()
              ? "a picture that is not in a file of its own is not drawn"
              : fmt::format("the picture '{}' is missing, so its tiles are not drawn",
                            picture.path)));
    }
    return entry->second;
  }

  const MapFile& file_;
  const MapGeometry& geometry_;
  const MapBounds& bounds_;
  TiledMap& map_;
  Diagnostics& warnings_;
  Pixel cell_;
  double repeats_ = 0;
  std::unordered_map<std::string, int> files_;
  std::unordered_map<const Tileset*, std::unordered_map<int, std::optional<TilePicture>>> tiles_;
};

}  // namespace

void lay_pictures(const MapFile& file, const Layers& layers, const MapBounds& bounds, TiledMap& map,
                  Diagnostics& warnings) {
  map.picture_layout.rise = rise_of(file.geometry, layers);
  Collage collage(file, bounds, map, warnings);
  for (const auto& next : layers.stack)
    std::visit(
        [&](const auto& one) {
          if (one.look.visible) collage.lay(one);
        },
        next);
  if (map.pictures.empty()) {
    map.picture_layout = {};
    return;
  }
  map.picture_layout.cell_width = file.geometry.cell_width;
  map.picture_layout.cell_height = file.geometry.cell_height;
  map.picture_layout.hex_side = file.geometry.hex_side;
}

}  // namespace gridstep::tiled
