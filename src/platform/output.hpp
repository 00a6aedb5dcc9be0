#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

// The one rule for every output. A command calls `claim_output` before its work, and `write_file`
// after it.
namespace gridstep {

/// What a command writes, and so what it may replace.
struct OutputKind {
  std::string_view name;  ///< As in "this file is not a saved battle".
  bool (*recognises)(std::string_view bytes);
};

/// Refuses a path that cannot be written, that is one of `inputs`, or that holds anything but
/// nothing or a file of this kind. If it is standard output, the output has that stream to itself:
/// from now on, whatever else is printed goes to standard error.
Status claim_output(const std::filesystem::path& path, const OutputKind& kind,
                    const std::vector<std::filesystem::path>& inputs = {});

/// Replaces a file all at once: after a crash or a full disk it is either as it was, or whole. A
/// link is written through, and a read-only file is refused. A pipe or a device is simply written.
Status write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gridstep
