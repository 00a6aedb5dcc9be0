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

/// The newest first.
std::vector<const FileOverlay*> live_overlays;

}  // namespace

FileOverlay::FileOverlay() { live_overlays.insert(live_overlays.begin(), this); }

FileOverlay::~FileOverlay() { std::erase(live_overlays, this); }

void FileOverlay::set(const fs::path& file, std::optional<std::string> bytes) {
  if (bytes)
    files_[real_path(file)] = std::move(*bytes);
  else
    files_.erase(real_path(file));
}

const std::string* FileOverlay::find(const fs::path& file) {
  for (const FileOverlay* overlay : live_overlays) {
    if (overlay->files_.empty()) continue;
    if (const auto found = overlay->files_.find(real_path(file)); found != overlay->files_.end())
      return &found->second;
  }
  return nullptr;
}

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown) || FileOverlay::find(path) != nullptr;
}

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
  const auto refuse = [&](std::string why) { return Diagnostic{path.string(), 0, std::move(why)}; };
  if (const std::string* unsaved = FileOverlay::find(path)) {
    if (unsaved->size() > most_bytes) return refuse(over_the_limit(most_bytes));
    return *unsaved;
  }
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

fs::path path_beside(const fs::path& holder, std::string_view typed) {
  return (holder.parent_path() / typed_path(typed)).lexically_normal();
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

std::vector<fs::path> files_under(const fs::path& folder) {
  int entries_left = 20'000;
  std::vector<fs::path> files, folders{folder};
  for (std::size_t next = 0; next < folders.size(); ++next) {
    std::error_code error, unknown;
    for (fs::directory_iterator entry(folders[next], error), end;
         !error && entry != end && entries_left-- > 0; entry.increment(error)) {
      if (entry->path().filename().string().starts_with('.')) continue;
      if (!entry->is_directory(unknown))
        files.push_back(entry->path());
      else if (!entry->is_symlink(unknown))
        folders.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace gridstep
