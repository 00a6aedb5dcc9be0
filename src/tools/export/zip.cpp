#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>

#include "tools/export/bundle.hpp"

namespace gridstep {
namespace {

constexpr const char* zip_comment = "Made by gridstep export";
constexpr uLong made_on_unix = 3U << 8U | 20U;  // So that a program may be run when unpacked.
constexpr uLong names_in_utf8 = 1U << 11U;
constexpr uLong first_of_january_1980 = 0x21U << 16U;

/// A file in memory, as minizip reads and writes one.
struct ZipBuffer {
  static ZipBuffer& of(void* stream) { return *static_cast<ZipBuffer*>(stream); }

  zlib_filefunc64_def functions() {
    return {.zopen64_file = [](void* self, const void*, int) { return self; },
            .zread_file =
                [](void*, void* stream, void* to, uLong size) {
                  ZipBuffer& file = of(stream);
                  const std::size_t read =
                      file.bytes.copy(static_cast<char*>(to), size, file.place);
                  file.place += read;
                  return static_cast<uLong>(read);
                },
            .zwrite_file =
                [](void*, void* stream, const void* from, uLong size) {
                  ZipBuffer& file = of(stream);
                  file.bytes.replace(file.place, size, static_cast<const char*>(from), size);
                  file.place += size;
                  return size;
                },
            .ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).place; },
            .zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
              ZipBuffer& file = of(stream);
              if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.place;
              if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.bytes.size();
              if (offset > file.bytes.size()) return -1;
              file.place = static_cast<std::size_t>(offset);
              return 0;
            },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
  }

  std::string bytes;
  std::size_t place = 0;
};

/// In memory, only a lack of it can make minizip fail.
void expect_zipped(int status) {
  if (status != ZIP_OK) throw std::bad_alloc();
}

/// Other tools give a file that they add or update its real date, and flags of their own.
bool is_own_entry(unzFile archive) {
  unz_file_info64 entry{};
  return unzGetCurrentFileInfo64(archive, &entry, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK &&
         entry.dosDate == first_of_january_1980 && entry.flag == names_in_utf8 &&
         entry.version == made_on_unix;
}

}  // namespace

// The page's `unzip` needs each file deflated, with its sizes in its header and no extra field.
std::string zip_of(const Bundle& bundle) {
  constexpr int memory_level = 8;  // zlib's default.
  ZipBuffer buffer;
  zlib_filefunc64_def functions = buffer.functions();
  zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  for (const auto& [name, file] : bundle) {
    const uLong mode = file.program ? 0100755 : 0100644;
    const zip_fileinfo about{.dosDate = first_of_january_1980, .external_fa = mode << 16U};
    expect_zipped(zipOpenNewFileInZip4(archive, name.c_str(), &about, nullptr, 0, nullptr, 0,
                                       nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                       memory_level, Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                       names_in_utf8));
    expect_zipped(
        zipWriteInFileInZip(archive, file.bytes.data(), static_cast<unsigned>(file.bytes.size())));
    expect_zipped(zipCloseFileInZip(archive));
  }
  expect_zipped(zipClose(archive, zip_comment));
  return std::move(buffer.bytes);
}

bool is_own_zip(std::string_view bytes) {
  if (!bytes.ends_with(zip_comment)) return false;
  ZipBuffer buffer{std::string(bytes)};
  zlib_filefunc64_def functions = buffer.functions();
  const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen2_64("", &functions), unzClose);
  int status = unzGoToFirstFile(archive.get());
  while (status == UNZ_OK && is_own_entry(archive.get())) status = unzGoToNextFile(archive.get());
  return status == UNZ_END_OF_LIST_OF_FILE;
}

}  // namespace gridstep
