#include "tools/export/bundle.hpp"

#include <fmt/core.h>
#include "platform/files.hpp"

namespace gridstep {

Status add_to_bundle(Bundle& bundle, const std::string& place,
                     const std::filesystem::path& source) {
  constexpr std::size_t most_bytes = std::size_t{256} << 20U;
  std::error_code error;
  if (!std::filesystem::is_directory(source, error)) {
    Result<std::string> bytes = read_file(source, most_bytes);
    if (!bytes) return bytes.diagnostics();
    bundle[place].bytes = std::move(*bytes);
    return Done{};
  }
  for (const auto& entry : std::filesystem::directory_iterator(source, error)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.') || name.ends_with('~')) continue;
    if (Status added = add_to_bundle(bundle, fmt::format("{}/{}", place, name), entry.path());
        !added)
      return added;
  }
  if (error) return Diagnostic{source.string(), 0, "cannot read the folder: " + error.message()};
  return Done{};
}

}  // namespace gridstep
