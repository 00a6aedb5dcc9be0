// Adds rows and columns to a map or takes them away, and keeps all that is on it on its ground.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/limits.hpp"
#include "io/scenario/board.hpp"
#include "io/source/values.hpp"
#include "model/words.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"

namespace gridstep::editing {
namespace {

void append_splices(Splices& to, Splices more) { std::ranges::move(more, std::back_inserter(to)); }

/// The rows of a `<map>` or a `<heights>`, and changes to them.
class RowEditor {
 public:
  RowEditor(Found holder, std::string_view glyph)
      : holder_(std::move(holder)),
        text_(holder_->text.value),
        rows_(rows_of(*holder_)),
        glyph_(glyph) {
    if (!rows_.empty() && rows_[0].size() > 1) gap_ = between(end(rows_[0][0]), begin(rows_[0][1]));
  }

  Splices with_columns(int left, int right) && {
    for (const std::vector<std::string_view>& row : rows_) {
      const std::size_t first = begin(row.front()), last = end(row.back());
      if (left > 0) replace(first, first, even_rows(left, 1, glyph_, gap_) + gap_);
      if (left < 0) replace(first, begin(row[-left]), "");
      if (right > 0) replace(last, last, gap_ + even_rows(right, 1, glyph_, gap_));
      if (right < 0) replace(end(row.rbegin()[-right]), last, "");
    }
    return std::move(splices_);
  }

  Splices with_rows(int top, int bottom) && {
    const int height = static_cast<int>(rows_.size());
    const std::string row = even_rows(static_cast<int>(rows_[0].size()), 1, glyph_, gap_);
    const std::size_t first = line_start(0), last = end(rows_.back().back());
    std::string above, below;
    for (int y = -top; y < 0; ++y) above += indent(y) + row + '\n';
    for (int y = height; y < height + bottom; ++y) below += '\n' + indent(y) + row;
    replace(first, top < 0 ? line_start(-top) : first, above);
    replace(bottom < 0 ? line_start(height + bottom) - 1 : last, last, "");
    // A comment that ends the last row stays on it.
    const std::size_t line_end = std::min(text_.find('\n', last), text_.size());
    if (line_end < text_.size() && bottom > 0)
      replace(line_end + 1, line_end + 1, below.substr(1) + '\n');
    else
      replace(last, last, below);
    return std::move(splices_);
  }

 private:
  std::size_t begin(std::string_view glyph) const { return glyph.data() - text_.data(); }
  std::size_t end(std::string_view glyph) const { return begin(glyph) + glyph.size(); }
  std::string between(std::size_t from, std::size_t to) const {
    return std::string(text_.substr(from, to - from));
  }
  std::size_t line_start(int y) const { return text_.rfind('\n', begin(rows_[y][0])) + 1; }
  /// Rows of hexes may be indented by turns.
  std::string indent(int y) const {
    const int like = std::min(y & 1, static_cast<int>(rows_.size()) - 1);
    return between(line_start(like), begin(rows_[like][0]));
  }
  void replace(std::size_t from, std::size_t to, std::string_view text) {
    if (from < to || !text.empty())
      append_splices(splices_, retype(*holder_.document, *holder_, from, to, text));
  }

  Found holder_;
  std::string_view text_;
  Rows rows_;
  std::string_view glyph_;
  std::string gap_ = " ";
  Splices splices_;
};

Grid resized(Grid grid, const Resize& edit) {
  const auto resize = [](int& size, std::int64_t before, std::int64_t after) {
    if (size + std::min<std::int64_t>(before, 0) + std::min<std::int64_t>(after, 0) < 1)
      throw Refusal{"At least one cell of the map must stay."};
    if (size + before + after > limits::map_side)
      throw Refusal{fmt::format("A map can be at most {0} by {0} cells.", limits::map_side)};
    size += static_cast<int>(before + after);
  };
  resize(grid.width, edit.left, edit.right);
  resize(grid.height, edit.top, edit.bottom);
  return grid;
}

/// Hexes keep their neighbours over an odd shift if the other half of them is staggered.
void keep_stagger(Draft& draft, const Found& map, const Grid& grid, Cell shift) {
  if (!grid.hexagonal() || (grid.staggers_columns() ? shift.x : shift.y) % 2 == 0) return;
  for (std::size_t index = 0; index < words(Stagger{}).size(); ++index) {
    const Grid other = grid_of(Neighbours::six, static_cast<Stagger>(index));
    if (other.staggers_columns() == grid.staggers_columns() && other.tiling != grid.tiling)
      draft.set(map.ref, "stagger", words(Stagger{})[index]);
  }
}

}  // namespace

void perform(Draft& draft, const Resize& edit) {
  const bool grows = std::max({edit.left, edit.top, edit.right, edit.bottom}) > 0;
  const std::string glyph = grows ? glyph_for(draft, edit.terrain) : "";
  const Contents contents(draft, draft.file());
  const Found map = paintable_map(draft, contents);
  const Grid before = Ground(contents).grid;
  const Grid after = resized(before, edit);
  const Cell shift(edit.left, edit.top);

  const auto has_this_map = [&](const std::filesystem::path& game) {
    return std::ranges::count(draft.workspace().files_of(game), map.ref.file) > 0;
  };
  // A rule book that serves other maps too must go on fitting them.
  for (const std::filesystem::path& file : draft.sharing(map.ref.file))
    if (!draft.workspace().is_read_only(file) &&
        std::ranges::all_of(draft.includers(file), has_this_map))
      draft.apply(file, moved_cells(contents, draft.root(file), before, after, shift));

  for (const std::optional<Found>& layer : {std::optional(map), contents.first("heights")}) {
    const Rows rows = layer ? rows_of(**layer) : Rows();
    if (rows.empty()) continue;
    const auto is_whole = [&](const auto& row) { return std::ssize(row) == before.width; };
    if (std::ssize(rows) != before.height || !std::ranges::all_of(rows, is_whole))
      throw Refusal{
          fmt::format("The rows of the {} do not make {} by {} cells. Mend them in the "
                      "text first.",
                      (*layer)->name, before.width, before.height)};
    const std::string filler = (*layer)->name == "map" ? glyph : "0";
    const Ref& ref = layer->ref;
    draft.apply(ref.file, RowEditor(draft.open(ref), filler).with_columns(edit.left, edit.right));
    draft.apply(ref.file, RowEditor(draft.open(ref), filler).with_rows(edit.top, edit.bottom));
  }
  keep_stagger(draft, map, before, shift);
}

}  // namespace gridstep::editing
