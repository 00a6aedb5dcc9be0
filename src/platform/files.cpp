#include "platform/files.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "core/text.hpp"

namespace gridstep {
namespace fs = std::filesystem;

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
  const auto refuse = [&](std::string why) { return Diagnostic{path.string(), 0, std::move(why)}; };
  std::error_code error;
  const bool regular = fs::is_regular_file(path, error);
  if (error) return refuse("cannot read the file: " + error.message());
  if (!regular) return refuse("this is not a regular file");
  const std::uintmax_t size = fs::file_size(path, error);
  if (size > most_bytes)
    return refuse(fmt::format("the file size is over the limit of {} MiB", most_bytes >> 20U));
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
    return refuse(fmt::format("cannot read the file: {}", std::strerror(errno)));
  return bytes;
}

Status write_file(const fs::path& path, std::string_view bytes) {
  const auto refuse = [&](std::string_view cause) {
    return Diagnostic{path.string(), 0, fmt::format("cannot write the file: {}", cause)};
  };
  std::error_code unknown;
  if (fs::exists(path, unknown) && !fs::is_regular_file(path, unknown))
    return refuse("it is not a regular file");
  // A link is written through, not replaced.
  const fs::path real = fs::exists(path, unknown) ? fs::canonical(path, unknown) : path;
  const std::string draft = fmt::format("{}.{}.part", real.string(), getpid());
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) return refuse(std::strerror(errno));
  if (const fs::file_status old = fs::status(real, unknown); fs::exists(old))
    fs::permissions(draft, old.permissions(), unknown);
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  if (std::fclose(file) == 0 && written && std::rename(draft.c_str(), real.c_str()) == 0)
    return Done{};
  const int cause = errno;
  std::remove(draft.c_str());
  return refuse(std::strerror(cause));
}

/// Set by `cmake/package_data.cpp` in a program that links the installed engine.
const char* package_data = GRIDSTEP_SOURCE_DIR;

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

fs::path data_directory() {
  if (const char* chosen = std::getenv("GRIDSTEP_DATA")) return chosen;
  std::error_code error;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  const fs::path installed = prefix / "share" / "gridstep";
  return fs::is_directory(installed / "scenarios", error) ? installed : package_data;
}

std::string portable_path(const fs::path& file) {
  std::error_code unknown;
  const fs::path real = fs::weakly_canonical(fs::absolute(file, unknown), unknown);
  const fs::path within = real.lexically_relative(fs::weakly_canonical(data_directory(), unknown));
  return (within.empty() || *within.begin() == ".." ? real : within).generic_string();
}

}  // namespace gridstep
