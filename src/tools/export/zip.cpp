// The records are those of PKWARE's APPNOTE, section 4.3.
#include <zlib.h>

#include <cstdint>
#include <new>

#include "tools/export/bundle.hpp"

namespace gridstep {
namespace {

constexpr std::string_view zip_comment = "Made by gridstep export";
constexpr std::uint16_t zip_version = 20;
constexpr std::uint16_t made_on_unix = 3U << 8U;  // So that a program may be run when unpacked.
constexpr std::uint16_t names_in_utf8 = 1U << 11U;
constexpr std::uint16_t first_of_january_1980 = 0x21;

void put(std::string& out, int bytes, std::uint64_t number) {
  for (int place = 0; place < bytes; ++place) out += static_cast<char>(number >> (8 * place));
}

const Bytef* zlib_bytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string deflated(std::string_view bytes) {
  constexpr std::size_t zlib_header = 2;
  constexpr std::size_t zlib_checksum = 4;
  const auto whole = static_cast<uLong>(bytes.size());
  uLongf size = compressBound(whole);
  std::string stream(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(stream.data()), &size, zlib_bytes(bytes), whole) != Z_OK)
    throw std::bad_alloc();
  return stream.substr(zlib_header, size - zlib_header - zlib_checksum);
}

/// What a file's own header and its entry in the directory have in common.
std::string description_of(std::string_view name, std::string_view bytes, std::size_t packed) {
  std::string out;
  put(out, 2, zip_version);
  put(out, 2, names_in_utf8);
  put(out, 2, Z_DEFLATED);
  put(out, 2, 0);  // Midnight.
  put(out, 2, first_of_january_1980);
  put(out, 4, crc32_z(0, zlib_bytes(bytes), bytes.size()));
  put(out, 4, packed);
  put(out, 4, bytes.size());
  put(out, 2, name.size());
  put(out, 2, 0);  // No extra field.
  return out;
}

}  // namespace

std::string zip_of(const Bundle& bundle) {
  std::string files;
  std::string directory;
  for (const auto& [name, file] : bundle) {
    const std::string packed = deflated(file.bytes);
    const std::string description = description_of(name, file.bytes, packed.size());
    directory += "PK\1\2";
    put(directory, 2, made_on_unix | zip_version);
    directory += description;
    put(directory, 8, 0);  // No comment, the first disk, and no attributes but the mode.
    put(directory, 2, file.program ? 0100755 : 0100644);
    put(directory, 4, files.size());
    directory += name;
    files.append("PK\3\4").append(description).append(name).append(packed);
  }
  std::string end = "PK\5\6";
  put(end, 4, 0);  // The first disk.
  put(end, 2, bundle.size());
  put(end, 2, bundle.size());
  put(end, 4, directory.size());
  put(end, 4, files.size());
  put(end, 2, zip_comment.size());
  return files.append(directory).append(end).append(zip_comment);
}

bool is_own_zip(std::string_view bytes) {
  return bytes.starts_with("PK") && bytes.ends_with(zip_comment);
}

}  // namespace gridstep
