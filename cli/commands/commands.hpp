#pragma once

#include <span>

#include "cli/job.hpp"

namespace adjutant::cli {

struct Command {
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

/// The first is the default.
std::span<const Command> commands();

/// The rule sets in a comma-separated list. Throws Failure.
std::vector<std::string> rule_set_names(const std::string& typed);

void run_score(Job& job);
void run_audit(Job& job);
void run_explain(Job& job);
void run_diff(Job& job);
void run_status(Job& job);
void run_add(Job& job);
void run_standings(Job& job);
void run_import(Job& job);
void run_init(Job& job);
void run_rules(Job& job);

}  // namespace adjutant::cli
