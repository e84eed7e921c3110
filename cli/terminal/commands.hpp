#pragma once

#include <array>

#include "cli/terminal/job.hpp"

namespace adjutant::cli {

struct Command {
  static constexpr std::size_t any = SIZE_MAX;

  std::string_view name;
  void (*run)(Job& job);
  std::string_view arguments;
  std::size_t least;
  std::size_t most;
  std::string_view flags;  ///< Besides those that every command has.
  std::string_view summary;
  std::string_view detail;
  std::string_view example;
};

extern const Command score_command, audit_command, explain_command, diff_command, status_command, find_command,
    add_command, fix_command, standings_command, import_command, init_command, rules_command, publish_command,
    seal_command, verify_command, map_command, aar_command;

/// The first is the default.
inline constexpr std::array commands{
    &score_command, &audit_command,     &explain_command, &diff_command, &status_command,  &find_command,
    &map_command,   &aar_command,       &add_command,     &seal_command, &publish_command, &verify_command,
    &fix_command,   &standings_command, &import_command,  &init_command, &rules_command};

}  // namespace adjutant::cli
