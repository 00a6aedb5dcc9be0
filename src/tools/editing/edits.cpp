#include "tools/editing/edits.hpp"

#include "tools/editing/operations.hpp"

namespace gridstep::editing {

Result<Edited> edit(Workspace& workspace, const std::filesystem::path& file,
                    std::span<const Edit> edits) {
  return unless_refused([&] {
    Draft draft(workspace, file);
    for (const Edit& each : edits) std::visit([&](const auto& one) { perform(draft, one); }, each);
    return draft.finish();
  });
}

}  // namespace gridstep::editing
