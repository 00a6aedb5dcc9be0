#include "io/tiled/tile_data.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>

#include "core/text.hpp"

namespace gridstep::tiled {
namespace {

using Bytes = std::vector<unsigned char>;
using Tiles = Result<std::vector<Gid>>;
constexpr std::size_t tile_bytes = 4;

Diagnostic too_many() { return failure("the layer's data holds more tiles than its size allows"); }

Result<Bytes> from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Bytes bytes;
  unsigned bits = 0;
  unsigned held = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\n") + 1)) {
    if (letter == ' ' || letter == '\t' || letter == '\n') continue;
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) return failure("the layer's data is not valid base64");
    bits = bits << 6U | static_cast<unsigned>(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<unsigned char>(bits >> held));
  }
  return bytes;
}

Result<Bytes> from_deflate(Bytes& packed, std::size_t most) {
  Bytes bytes(most + 1);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  const bool whole =
      inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (stream.total_out > most) return too_many();
  if (!whole || stream.avail_in > 0) return failure("the layer's compressed data is damaged");
  bytes.resize(stream.total_out);
  return bytes;
}

Result<Bytes> from_zstd(const Bytes& packed, std::size_t most) {
  Bytes bytes(most);
  const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return too_many();
  if (ZSTD_isError(size) != 0) return failure("the layer's compressed data is damaged");
  bytes.resize(size);
  return bytes;
}

Tiles from_binary(std::string_view text, const std::string& compression, std::size_t count) {
  Result<Bytes> bytes = from_base64(text);
  if (!bytes) return bytes.diagnostics();
  if (compression == "zlib" || compression == "gzip")
    bytes = from_deflate(*bytes, count * tile_bytes);
  else if (compression == "zstd")
    bytes = from_zstd(*bytes, count * tile_bytes);
  else if (!compression.empty())
    return failure(fmt::format("the compression '{}' is not gzip, zlib or zstd", compression));
  if (!bytes) return bytes.diagnostics();
  if (bytes->size() % tile_bytes != 0)
    return failure("the layer's data ends in the middle of a tile");
  std::vector<Gid> tiles(bytes->size() / tile_bytes);
  for (std::size_t i = 0; i < bytes->size(); ++i)
    tiles[i / tile_bytes].bits |= std::uint32_t{(*bytes)[i]} << (i % tile_bytes * 8);
  return tiles;
}

Diagnostic not_a_tile(std::string_view word, int line) {
  return {{}, line, fmt::format("'{}' is not a tile's number", shorten(word, 40))};
}

Tiles from_csv(const XmlElement& holder, std::size_t count) {
  std::vector<Gid> tiles;
  int line = holder.text_line;
  for (const std::string_view row : split_lines(holder.text)) {
    for (const std::string_view word : split_words(row, ",")) {
      const std::optional<Gid> tile = parse_gid(word);
      if (!tile) return not_a_tile(word, line);
      if (tiles.size() == count) return too_many();
      tiles.push_back(*tile);
    }
    ++line;
  }
  return tiles;
}

Tiles from_elements(const XmlElement& holder) {
  std::vector<Gid> tiles;
  for (const XmlElement& child : holder.children) {
    if (child.name != "tile") continue;
    const std::optional<Gid> tile = parse_gid(child.get("gid", "0"));
    if (!tile) return not_a_tile(child.get("gid"), child.line);
    tiles.push_back(*tile);
  }
  return tiles;
}

Tiles decode(const XmlElement& data, const XmlElement& holder, std::size_t count) {
  const std::string encoding = fold(data.get("encoding"));
  if (encoding.empty()) return from_elements(holder);
  if (encoding == "csv") return from_csv(holder, count);
  if (encoding == "base64") return from_binary(holder.text, fold(data.get("compression")), count);
  return failure(fmt::format("the encoding '{}' is not csv or base64", encoding));
}

}  // namespace

std::optional<Gid> parse_gid(std::string_view text) {
  const std::optional<std::uint64_t> bits = parse_unsigned(text);
  if (!bits || *bits > UINT32_MAX) return std::nullopt;
  return Gid{static_cast<std::uint32_t>(*bits)};
}

Tiles decode_tiles(const XmlElement& data, const XmlElement& holder, std::size_t count,
                   const std::string& file) {
  Tiles tiles = decode(data, holder, count);
  if (!tiles) {
    const Diagnostic& fault = tiles.diagnostics().front();
    return Diagnostic{file, std::max(fault.line, holder.line), fault.message};
  }
  if (tiles->size() == count) return tiles;
  return Diagnostic{
      file, holder.line,
      fmt::format("the layer's data holds {} tiles, but its size needs {}", tiles->size(), count)};
}

}  // namespace gridstep::tiled
