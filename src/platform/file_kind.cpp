#include "platform/file_kind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

#include "core/text.hpp"
#include "platform/encoding.hpp"

namespace gridstep {
namespace {

using namespace std::string_view_literals;
using Syntax = FileKind::Syntax;

struct Signature {
  std::size_t at;
  std::string_view bytes, name, advice;
};

constexpr std::string_view unpack = "unpack it first";
constexpr Signature signatures[] = {
    {0, "\x89PNG", "a PNG picture"},
    {0, "\xFF\xD8\xFF", "a JPEG picture"},
    {0, "GIF8", "a GIF picture"},
    {8, "WEBPVP8", "a WebP picture"},
    {0, "8BPS", "a Photoshop picture"},
    {8, "WAVEfmt", "a WAV sound"},
    {0, "OggS", "an Ogg sound"},
    {0, "fLaC", "a FLAC sound"},
    {0, "ID3\3", "an MP3 sound"},
    {0, "ID3\4", "an MP3 sound"},
    {0, "\xFF\xFB", "an MP3 sound"},
    {0, "%PDF-", "a PDF document"},
    {0, "{\\rtf", "rich text (RTF)", "save it as plain text"},
    {30, "[Content_Types].xml", "an Office document", "save it as plain text"},
    {0, "PK\3\4", "a zip archive", unpack},
    {0, "PK\5\6", "a zip archive", unpack},
    {0, "\x1F\x8B", "a gzip archive", unpack},
    {0, "7z\xBC\xAF", "a 7z archive", unpack},
    {0, "Rar!", "a RAR archive", unpack},
    {0, "\xFF\xFE\0\0"sv, "UTF-32 text", "save it as UTF-8"},
    {0, "\0\0\xFE\xFF"sv, "UTF-32 text", "save it as UTF-8"},
};

bool holds(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

FileKind kind_of_json(std::string_view text) {
  if (holds(text, "LDtk") || holds(text, "\"layerInstances\""))
    return {Syntax::json, "an LDtk file",
            "have LDtk save Tiled files too, and give one of those to `gridstep import`"};
  if (holds(text, "\"tilewidth\"") && holds(text, "\"layers\""))
    return {Syntax::json, "a Tiled map in JSON", "`gridstep import` makes a scenario of it"};
  constexpr std::string_view name_a_map = "`gridstep import` takes one of its maps";
  if (holds(text, "\"tilewidth\"")) return {Syntax::json, "a Tiled tileset in JSON", name_a_map};
  if (holds(text, "\"automappingRulesFile\"")) return {Syntax::json, "a Tiled project", name_a_map};
  if (holds(text, "\"onlyShowAdjacentMaps\"")) return {Syntax::json, "a Tiled world", name_a_map};
  if (holds(text, "\"frames\"") && holds(text, "\"frame\""))
    return {Syntax::json, "a sprite sheet", "a `sprite` attribute can name it"};
  return {Syntax::json, "JSON"};
}

/// Rows of as many cells each. The first cell is a single word, as a script's `move ada 1,0` is
/// not.
bool is_table(std::string_view text) {
  std::vector<std::string_view> rows = split_lines(text);
  std::erase_if(rows, [](std::string_view row) { return trim(row).empty(); });
  const std::size_t end = text.find_first_of(",;");
  if (end == std::string_view::npos || text.find_first_of(" \t\r\n#(") < end) return false;
  const auto cells = [&](std::string_view row) { return std::ranges::count(row, text[end]); };
  return std::ranges::all_of(rows, [&](auto row) { return cells(row) == cells(rows.front()); });
}

}  // namespace

Diagnostic FileKind::in_place_of(std::string_view wanted, const std::string& file) const {
  return {file, 0,
          fmt::format("this is {}, not {}{}{}", name, wanted, advice.empty() ? "" : "; ", advice)};
}

FileKind kind_of_file(std::string_view bytes, const std::string& file) {
  for (const Signature& known : signatures)
    if (bytes.substr(std::min(known.at, bytes.size())).starts_with(known.bytes))
      return {Syntax::binary, known.name, known.advice};
  const std::optional<std::string> whole = decode_text(bytes);
  if (!whole) return {Syntax::binary, bytes.starts_with("BM") ? "a BMP picture" : "binary data"};
  const std::string_view text = trim(*whole);
  if (text.starts_with('<')) return {Syntax::xml, "XML"};
  if (text.starts_with('{') || text.starts_with('[')) return kind_of_json(text);
  const std::string ending = fold(std::filesystem::path(file).extension().string());
  if (ending == ".csv" || ending == ".tsv" || is_table(text)) return {Syntax::table, "a CSV table"};
  return {Syntax::plain, text.empty() ? "an empty file" : "plain text"};
}

}  // namespace gridstep
