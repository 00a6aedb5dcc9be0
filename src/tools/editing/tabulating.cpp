// Changes the cells of a table where they are written, so that its spacing and comments stay.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/source/splices.hpp"
#include "io/source/values.hpp"
#include "model/literals.hpp"
#include "tools/editing/operations.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::editing {
namespace {

using TableCells = std::vector<std::string>;
using WrittenCells = std::vector<std::string_view>;

bool is_same_row(const WrittenCells& was, const TableCells& is) {
  return std::ranges::equal(was, is);
}

/// Where a shorter list first differs, which is where the rest of the longer one is taken out.
std::size_t first_difference(const auto& was, const auto& is, const auto& is_same) {
  return std::mismatch(was.begin(), was.end(), is.begin(), is.end(), is_same).first - was.begin();
}

/// From its first cell to its last.
std::string_view whole_row(const WrittenCells& cells) {
  return {cells.front().data(), cells.back().data() + cells.back().size()};
}

std::string_view gap_before(const WrittenCells& cells, std::size_t at) {
  return {cells[at - 1].data() + cells[at - 1].size(), cells[at].data()};
}

/// A row with other cells, parted as the old ones were. With `is_aligned`, each ends where the old
/// one did, if there is room.
std::string row_like(const WrittenCells& was, const TableCells& is, bool is_aligned) {
  const std::size_t cut = first_difference(was, is, std::equal_to());
  const std::size_t dropped = was.size() - std::min(was.size(), is.size());
  std::string row;
  std::ptrdiff_t surplus = 0;
  for (std::size_t at = 0; at < is.size(); ++at) {
    const std::size_t model = std::min(at < cut || at == 0 ? at : at + dropped, was.size() - 1);
    std::string gap(at == 0 ? "" : model == 0 ? " " : gap_before(was, model));
    surplus += std::ssize(is[at]) - std::ssize(was[model]);
    if (is_aligned && gap.ends_with(' ')) {
      for (; surplus > 0 && gap.ends_with("  "); --surplus) gap.pop_back();
      for (; surplus < 0; ++surplus) gap += ' ';
    }
    row += gap + is[at];
  }
  return row;
}

/// Keys to the left, and values to the right.
std::string aligned_rows(const std::vector<TableCells>& rows) {
  std::vector<std::size_t> widths;
  for (const TableCells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].size());
  }
  std::string text;
  for (const TableCells& row : rows) {
    text += row[0] + std::string(row.size() > 1 ? widths[0] - row[0].size() : 0, ' ');
    for (std::size_t at = 1; at < row.size(); ++at)
      text += std::string(2 + widths[at] - row[at].size(), ' ') + row[at];
    text += '\n';
  }
  return text;
}

class TableWriter {
 public:
  explicit TableWriter(Found table)
      : table_(std::move(table)), text_(table_->text.value), rows_(table_rows(*table_)) {
    is_aligned_ = std::ranges::any_of(rows_, [](const WrittenCells& row) {
      return whole_row(row).find("  ") != std::string_view::npos;
    });
  }

  Splices with_rows(const std::vector<TableCells>& wanted) && {
    if (rows_.empty() || is_blank())
      return set_text(*table_.document, *table_, aligned_rows(wanted), true);
    const std::size_t cut = first_difference(rows_, wanted, is_same_row);
    const std::size_t dropped = rows_.size() - std::min(rows_.size(), wanted.size());
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      if (at >= cut && at < cut + dropped)
        remove(rows_[at]);
      else
        rewrite(rows_[at], wanted[at < cut ? at : at - dropped]);
    }
    if (wanted.size() > rows_.size()) append(std::span(wanted).subspan(rows_.size()));
    return std::move(splices_);
  }

 private:
  /// It has no values yet, and so no layout that is worth keeping.
  bool is_blank() const {
    return table_.document->text(table_->whole).find("<!--") == std::string_view::npos &&
           text_.find('#') == std::string_view::npos &&
           std::ranges::all_of(rows_, [](const WrittenCells& row) {
             return std::ranges::count(row, "-") + 1 == std::ssize(row);
           });
  }
  Span span_of(const WrittenCells& row) const {
    const auto begin = static_cast<std::size_t>(row.front().data() - text_.data());
    return {begin, begin + whole_row(row).size()};
  }
  /// Without its line ends.
  Span line_of(const WrittenCells& row) const {
    const Span span = span_of(row);
    return {text_.rfind('\n', span.begin) + 1, std::min(text_.find('\n', span.end), text_.size())};
  }
  void replace(Span part, std::string_view text) {
    std::ranges::move(retype(*table_.document, *table_, part.begin, part.end, text),
                      std::back_inserter(splices_));
  }

  void rewrite(const WrittenCells& was, const TableCells& is) {
    if (is_same_row(was, is)) return;
    const std::string row = row_like(was, is, is_aligned_);
    const auto [front, back] = shared_ends(whole_row(was), row);
    const Span span = span_of(was);
    replace({span.begin + front, span.end - back},
            std::string_view(row).substr(front, row.size() - front - back));
  }

  /// It takes its line along, unless a comment is on that.
  void remove(const WrittenCells& row) {
    const Span line = line_of(row);
    const bool has_note = text_.substr(line.begin, line.size()).find('#') != std::string_view::npos;
    if (line.begin == 0 || has_note) return replace(span_of(row), "");
    const Span written{table_->text.offsets[line.begin - 1], table_->text.offsets[line.end]};
    const bool has_comment = std::ranges::any_of(table_.document->comments(), [&](Span comment) {
      return comment.begin <= written.end && comment.end >= written.begin;
    });
    replace(has_comment ? span_of(row) : Span{line.begin - 1, line.end}, "");
  }

  void append(std::span<const TableCells> more) {
    const SourceDocument& document = *table_.document;
    const Span line = line_of(rows_.back());
    const std::string indent =
        line.begin > 0
            ? std::string(indent_at(document, table_->text.offsets[span_of(rows_.back()).begin]))
            : std::string(indent_at(document, table_->whole.begin)).append(indent_step(document));
    std::string lines;
    for (const TableCells& row : more)
      lines += '\n' + indent + row_like(rows_.back(), row, is_aligned_);
    // A comment that ends the last row stays on it.
    if (line.end < text_.size())
      return replace({line.end + 1, line.end + 1}, lines.substr(1) + '\n');
    replace({line.end, line.end}, lines);
  }

  Found table_;
  std::string_view text_;
  std::vector<WrittenCells> rows_;
  bool is_aligned_ = false;
  Splices splices_;
};

/// Whether a cell is a fit key or value is for the loader to say.
void check_cells(const TableCells& cells) {
  for (const std::string& cell : cells)
    if (const WrittenCells read = split_table_row(cell); read.size() != 1 || read[0] != cell)
      throw Refusal{fmt::format("A cell of a table holds one id or number, which '{}' is not.",
                                shorten(cell, 60))};
}

}  // namespace

void perform(Draft& draft, const SetTable& edit) {
  const Found table = draft.open(edit.element);
  if (table.kind() == nullptr || table.kind()->text != TextKind::table)
    throw Refusal{fmt::format("'{}' is not a table.", table->name)};
  check_cells(edit.columns);
  for (const TableCells& row : edit.rows) {
    if (row.empty()) throw Refusal{"Each row of a table begins with its key."};
    check_cells(row);
  }
  draft.apply(table.ref.file, TableWriter(table).with_rows(edit.rows));

  const WrittenCells columns = split_table_row(table->get("columns"));
  if (is_same_row(columns, edit.columns)) return;
  std::optional<std::string> written;
  if (!edit.columns.empty())
    written = columns.empty() ? fmt::to_string(fmt::join(edit.columns, " "))
                              : row_like(columns, edit.columns, false);
  perform(draft, SetAttribute{edit.element, "columns", written});
}

}  // namespace gridstep::editing
