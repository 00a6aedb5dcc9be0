#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>

#include "core/text.hpp"
#include "platform/descriptor.hpp"
#include "platform/encoding.hpp"
#include "platform/file_kind.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

std::string over_the_limit(std::size_t most_bytes) {
  return fmt::format("the file size is over the limit of {} MiB", most_bytes >> 20U);
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
  const auto refuse = [&](std::string why) { return Diagnostic{path.string(), 0, std::move(why)}; };
  std::error_code error;
  const bool regular = fs::is_regular_file(path, error);
  if (error) return refuse("cannot read the file: " + error.message());
  if (!regular) return refuse("this is not a regular file");
  const std::uintmax_t size = fs::file_size(path, error);
  if (size > most_bytes) return refuse(over_the_limit(most_bytes));
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
    return refuse(fmt::format("cannot read the file: {}", std::strerror(errno)));
  return bytes;
}

Result<std::string> read_stream(const fs::path& path) {
  const auto refuse = [&](std::string why) { return Diagnostic{path.string(), 0, std::move(why)}; };
  const auto unreadable = [&] {
    return refuse(fmt::format("cannot read the file: {}", std::strerror(errno)));
  };
  const Descriptor stream = Descriptor::open(path, O_RDONLY);
  if (!stream) return unreadable();
  std::string bytes;
  std::array<char, BUFSIZ> block{};
  while (const ssize_t size = read(stream.number(), block.data(), BUFSIZ)) {
    if (size < 0) return unreadable();
    bytes.append(block.data(), static_cast<std::size_t>(size));
    if (bytes.size() > limits::file_bytes) return refuse(over_the_limit(limits::file_bytes));
  }
  return bytes;
}

Result<std::string> read_plain_text(const fs::path& path, std::string_view wanted) {
  const Result<std::string> bytes = read_stream(path);
  if (!bytes) return bytes.diagnostics();
  const FileKind kind = kind_of_file(*bytes, path.string());
  if (kind.syntax != FileKind::Syntax::plain) return kind.in_place_of(wanted, path.string());
  return decode_text(*bytes).value_or("");
}

bool is_xml_name(const fs::path& path) {
  return fold(path.extension().string()) == ".xml" && !path.filename().string().starts_with('.');
}

std::vector<fs::path> xml_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (is_xml_name(entry->path())) files.push_back(entry->path());
  std::ranges::sort(files);
  return files;
}

}  // namespace gridstep
