#include "cli/terminal/commands.hpp"

namespace adjutant::cli {

std::span<const Command* const> commands() {
  static constexpr std::array table{&score_command,   &audit_command,  &explain_command, &diff_command,
                                    &status_command,  &find_command,   &add_command,     &seal_command,
                                    &publish_command, &verify_command, &fix_command,     &standings_command,
                                    &import_command,  &init_command,   &rules_command};
  return table;
}

}  // namespace adjutant::cli
