#include "io/sheets/sheet.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/sheets/draft.hpp"

namespace gridstep {
namespace {

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
  return fold(file.extension().string()) == extension;
}

float half_of(int length) { return static_cast<float>(length) / 2; }

}  // namespace

Sheet::Spot Sheet::foot(int frame) const {
  return frames[frame].anchor.value_or(cell ? Spot{cell->x, cell->y + span / 2}
                                            : Spot{half_of(width), static_cast<float>(height)});
}

Sheet::Spot Sheet::middle(int frame) const {
  return frames[frame].anchor.value_or(cell.value_or(Spot{half_of(width), half_of(height)}));
}

const Clip& Sheet::usual() const {
  // Facing a little toward the viewer, for a sheet that has only views from the front and back.
  const ClipChoice idle = choose_clip(clips, "idle", 1, 0.1F);
  return idle ? *idle.clip : whole;
}

bool is_sheet(const std::filesystem::path& file) {
  return has_extension(file, ".json") || has_extension(file, ".sheet");
}

Result<Sheet> read_sheet(const std::filesystem::path& file) {
  try {
    // Not through a pointer: when that call threw, WebKit destroyed a draft that was never made.
    if (has_extension(file, ".json")) return sheets::read_aseprite(file).finish();
    return sheets::read_grid(file).finish();
  } catch (const Diagnostic& fault) {
    return fault;
  }
}

std::filesystem::path picture_named_by(const std::filesystem::path& sheet) {
  try {
    return has_extension(sheet, ".json") ? sheets::aseprite_picture(sheet)
                                         : sheets::grid_picture(sheet);
  } catch (const Diagnostic&) {
    return {};
  }
}

Sheet still_sheet(std::filesystem::path picture, int width, int height) {
  return {.picture = std::move(picture),
          .picture_width = width,
          .picture_height = height,
          .width = width,
          .height = height,
          .frames = {{.source = {0, 0, width, height}}},
          .span = static_cast<float>(std::max(width, height)),
          .cell = Sheet::Spot{half_of(width), half_of(height)}};
}

}  // namespace gridstep
