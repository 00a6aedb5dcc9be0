#include "io/scenario/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "model/literals.hpp"

namespace gridstep {
namespace {

using Key = LookupTable::Key;

class TableReader {
 public:
  TableReader(Loading& loading, LookupTable& table, int known_symbols)
      : loading_(loading), table_(table), known_symbols_(known_symbols) {}

  void read(Piece piece, const TableTag& given) {
    table_.fallback = given.fallback;
    std::map<Key, std::int32_t> columns, rows;
    const std::vector<std::string_view> headings = split_table_row(given.columns);
    for (const std::string_view heading : headings)
      add_key(columns, "column", heading, piece.where("columns"));
    if (headings.empty() && piece->attribute("columns") != nullptr)
      loading_.error(piece.where("columns"),
                     "'columns' is empty; leave it out for a table with one value to a row");

    const std::size_t width = std::max<std::size_t>(headings.size(), 1);
    Location where{piece.source, piece->text_line - 1};
    for (const std::string_view line : split_lines(piece->text)) {
      ++where.line;
      const std::vector<std::string_view> words = split_table_row(line);
      if (words.empty()) continue;
      if (words.size() != width + 1) {
        refuse_length(words, width, where);
        continue;
      }
      if (table_.values.size() + width > limits::table_values)
        return loading_.error(where, "over the limit of 1,000,000 values in a table");
      add_key(rows, "row", words.front(), where);
      for (std::size_t at = 1; at < words.size(); ++at) add_value(words[at], where);
    }
    table_.rows.assign(rows.begin(), rows.end());
    table_.columns.assign(columns.begin(), columns.end());
  }

 private:
  void refuse_length(const std::vector<std::string_view>& words, std::size_t width,
                     Location where) {
    const std::size_t given = words.size() - 1;
    const std::string_view hint = given < width ? "; write - for the default"
                                  : width == 1  ? "; a table of several columns names them in "
                                                  "'columns'"
                                                : "";
    loading_.error(where,
                   fmt::format("the row '{}' has {} value{}, but table '{}' has {} column{}{}",
                               shorten(words.front(), 60), given, given == 1 ? "" : "s", table_.id,
                               width, width == 1 ? "" : "s", hint));
  }

  std::optional<Key> key_of(std::string_view word, Location where) {
    if (const std::optional<std::int32_t> number = parse_int(word)) return Key{false, *number};
    if (!is_id(word)) {
      loading_.error(where, fmt::format("a table's key is an id or a whole number, not '{}'",
                                        shorten(word, 60)));
      return std::nullopt;
    }
    Names& symbols = loading_.rules.symbols;
    const int symbol = symbols.intern(word);
    if (symbol >= known_symbols_ && !loading_.book_alone && loading_.takes_warnings()) {
      std::vector<std::string_view> known = symbols.all();
      known.resize(known_symbols_);
      loading_.warn(where, fmt::format("'{}' in table '{}' names no team, unit type, item, terrain "
                                       "or pile{}",
                                       word, table_.id, suggestion(word, known)));
    }
    return Key{true, symbol};
  }

  void add_key(std::map<Key, std::int32_t>& keys, std::string_view what, std::string_view word,
               Location where) {
    const std::optional<Key> key = key_of(word, where);
    if (key && !keys.emplace(*key, static_cast<std::int32_t>(keys.size())).second)
      loading_.error(
          where, fmt::format("the {} '{}' is given twice in table '{}'", what, word, table_.id));
  }

  void add_value(std::string_view word, Location where) {
    const std::optional<std::int32_t> value = word == "-" ? table_.fallback : parse_int(word);
    if (!value)
      loading_.error(where,
                     fmt::format("a table's value is a whole number within 32 bits, or -, not '{}'",
                                 shorten(word, 60)));
    table_.values.push_back(value.value_or(0));
  }

  Loading& loading_;
  LookupTable& table_;
  int known_symbols_;
};

}  // namespace

void read_tables(Loading& loading, const std::vector<Piece>& pieces) {
  Rules& rules = loading.rules;
  const int known_symbols = rules.symbols.size();
  for (const Piece piece : pieces) {
    if (piece->name != "table") continue;
    const auto given = loading.read_leaf<TableTag>(piece);
    const auto id = rules.find<TableId>(given.id);
    if (id) TableReader(loading, rules.tables[id], known_symbols).read(piece, given);
  }
  rules.team_of_symbol.resize(rules.symbols.size());
}

}  // namespace gridstep
