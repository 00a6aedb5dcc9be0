// An exported folder keeps a list of what was written there, which is all that may be replaced.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "tools/export/bundle.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = ".gridstep-export";
constexpr std::size_t most_listed_bytes = std::size_t{256} << 20U;

/// A line for each file: the hash of its bytes, a space and its path.
using WrittenList = std::set<std::string, std::less<>>;

std::string line_for(std::string_view name, std::string_view bytes) {
  return fmt::format("{:016x} {}", hash_text(bytes), name);
}

std::string name_in(const std::string& line) { return line.substr(line.find(' ') + 1); }

Status write_list(const WrittenList& list, const fs::path& folder) {
  std::string text;
  for (const std::string& line : list) text.append(line).append("\n");
  return write_file(folder / list_name, text);
}

Result<WrittenList> read_list(const fs::path& folder) {
  const auto refuse = [&](std::string why) {
    return Diagnostic{folder.string(), 0, std::move(why)};
  };
  std::error_code unknown;
  if (!fs::exists(folder, unknown)) return WrittenList();
  if (!fs::is_directory(folder, unknown))
    return refuse("this is not a folder, so it is left as it is");
  if (fs::is_empty(folder, unknown)) return WrittenList();
  const Result<std::string> text = read_file(folder / list_name);
  if (!text) return refuse("this folder is neither empty nor an export, so it is left as it is");
  const std::vector<std::string_view> lines = split_lines(trim(*text));
  return WrittenList(lines.begin(), lines.end());
}

/// Whether it gets there by no link and no `..`.
bool stays_within(const fs::path& folder, const fs::path& name) {
  const bool plain = !name.has_root_path() && std::ranges::count(name, fs::path("..")) == 0;
  return plain && real_path(folder / name) == real_path(folder) / name;
}

bool is_as_written(const fs::path& folder, const std::string& name, const WrittenList& written) {
  const Result<std::string> bytes = read_file(folder / name, most_listed_bytes);
  return bytes && stays_within(folder, name) && written.contains(line_for(name, *bytes));
}

Diagnostics find_in_the_way(const Bundle& bundle, const fs::path& folder,
                            const WrittenList& written) {
  Diagnostics faults;
  for (const auto& [name, file] : bundle) {
    std::error_code unknown;
    const bool taken = fs::exists(fs::symlink_status(folder / name, unknown));
    if (taken ? is_as_written(folder, name, written) : stays_within(folder, name)) continue;
    faults.push_back({(folder / name).string(), 0,
                      "this is not as export left it, so nothing is replaced; move it away first"});
  }
  return faults;
}

Status spare_inputs(const std::vector<fs::path>& inputs, const fs::path& folder,
                    const WrittenList& written) {
  std::set<fs::path> listed;
  const fs::path real_folder = real_path(folder);
  for (const std::string& line : written) listed.insert(real_folder / name_in(line));
  for (const fs::path& input : inputs)
    if (listed.contains(real_path(input)))
      return Diagnostic{input.string(), 0,
                        "this file is one of the inputs, so its folder is left as it is"};
  return Done{};
}

void remove_outdated(const Bundle& bundle, const fs::path& folder, const WrittenList& written) {
  for (const std::string& line : written) {
    const std::string name = name_in(line);
    if (bundle.contains(name) || !is_as_written(folder, name, written)) continue;
    // The file, and then each folder that this has emptied.
    std::error_code not_empty;
    fs::path gone = name;
    while (!gone.empty() && fs::remove(folder / gone, not_empty)) gone = gone.parent_path();
  }
}

Status write_bundled(const BundledFile& file, const fs::path& path) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (Status written = write_file(path, file.bytes); !written || !file.program) return written;
  const fs::perms runnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  fs::permissions(path, runnable, fs::perm_options::add, error);
  if (error) return Diagnostic{path.string(), 0, "cannot make it runnable: " + error.message()};
  return Done{};
}

}  // namespace

Status write_folder(const Bundle& bundle, const fs::path& folder,
                    const std::vector<fs::path>& inputs) {
  const Result<WrittenList> before = read_list(folder);
  if (!before) return before.diagnostics();
  if (Status spared = spare_inputs(inputs, folder, *before); !spared) return spared;
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return Diagnostic{folder.string(), 0, "cannot make the folder: " + error.message()};
  if (Diagnostics faults = find_in_the_way(bundle, folder, *before); !faults.empty()) return faults;

  WrittenList after;
  for (const auto& [name, file] : bundle) after.insert(line_for(name, file.bytes));
  // An export that is cut short leaves some files of each, and can still be run again.
  WrittenList either = *before;
  either.insert(after.begin(), after.end());
  if (Status listed = write_list(either, folder); !listed) return listed;
  remove_outdated(bundle, folder, *before);
  for (const auto& [name, file] : bundle)
    if (Status written = write_bundled(file, folder / name); !written) return written;
  return write_list(after, folder);
}

}  // namespace gridstep
