#include "io/save/stored_path.hpp"

#include <fmt/core.h>

#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

bool is_within(const fs::path& file, const fs::path& folder) {
  const fs::path relative = file.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

}  // namespace

StoredPath store_path(const fs::path& file, const fs::path& holder) {
  std::error_code unknown;
  const fs::path whole = fs::absolute(file, unknown).lexically_normal();
  // The file itself may be a link, but its pictures are looked for beside the link.
  const fs::path real = real_path(whole.parent_path()) / whole.filename();
  if (const fs::path data = real_path(data_directory()); is_within(real, data / "scenarios"))
    return {real.lexically_relative(data).generic_string(), true};
  if (holder.empty()) return {real.generic_string()};
  const fs::path folder = folder_holding(holder);
  const fs::path way = (is_within(whole, folder) ? whole : real).lexically_relative(folder);
  // On Windows, no relative path leads to another drive.
  return {(way.empty() ? real : way).generic_string()};
}

fs::path resolve_path(const StoredPath& stored, const fs::path& holder) {
  const fs::path folder = stored.shipped ? real_path(data_directory()) : folder_holding(holder);
  return (folder / stored.path).lexically_normal();
}

std::string path_attributes(std::string_view key, const StoredPath& stored) {
  return fmt::format(R"({}="{}"{})", key, escape_xml(stored.path),
                     stored.shipped ? R"( shipped="true")" : "");
}

StoredPath read_path(std::string_view key, const XmlElement& element) {
  return {std::string(element.get(key)), element.get("shipped") == "true"};
}

fs::path Relocation::apply(const fs::path& file) const {
  return from == to ? file : (to / file.lexically_relative(from)).lexically_normal();
}

std::optional<Relocation> trace_file(const fs::path& expected, const fs::path& holder) {
  std::error_code unknown;
  if (fs::is_regular_file(expected, unknown)) return Relocation{};
  const fs::path folder = folder_holding(holder);
  for (fs::path above = expected.parent_path();; above = above.parent_path()) {
    const fs::path found = folder / expected.lexically_relative(above);
    if (fs::is_regular_file(found, unknown) && !fs::equivalent(found, holder, unknown))
      return Relocation{above, folder};
    if (!above.has_relative_path()) return std::nullopt;
  }
}

}  // namespace gridstep
