#pragma once

#include "cli/command_line.hpp"

// Each is in the file of its name.
namespace gridstep::cli {

Subcommand play_command();

Subcommand render_command();

Subcommand run_command();

Subcommand replay_command();
Subcommand test_command();
Subcommand soak_command();

Subcommand sim_command();
Subcommand solve_command();

Subcommand check_command();
Subcommand bench_command();
Subcommand new_command();
Subcommand studio_command();
Subcommand import_command();
Subcommand strings_command();
Subcommand export_command();
Subcommand schema_command();
Subcommand lsp_command();

}  // namespace gridstep::cli
