#include "tools/schema/schema.hpp"

#include <fmt/format.h>

#include "cli/subcommands.hpp"

namespace gridstep::cli {

Subcommand schema_command() {
  const auto reference = std::make_shared<bool>();
  return {"schema",
          "Print the XSD of scenario files",
          {{"--reference", reference.get(), "Print the reference page instead"}},
          [reference] {
            const Registry registry = standard_registry();
            fmt::print("{}", *reference ? reference_page(registry) : schema_xsd(registry));
            return succeeded;
          }};
}

}  // namespace gridstep::cli
