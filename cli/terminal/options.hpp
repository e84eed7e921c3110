#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/adjutant.hpp"

namespace adjutant::cli {

enum class Colour { automatic, always, never };

struct Options {
  std::vector<std::string> arguments;  ///< After the command.
  Format format = Format::text;
  std::optional<std::string> output;
  std::optional<TurnNumber> turn;
  std::optional<TurnNumber> since;
  std::vector<std::string> sides;
  std::vector<std::string> include_dirs;
  std::vector<std::string> what_ifs;
  Colour colour = Colour::automatic;
  std::optional<std::string> oob;
  std::optional<std::string> terrain;
  std::optional<std::string> rules;
  std::optional<std::string> first;
  std::optional<std::string> into;
  std::optional<std::string> title;
  bool dry_run = false;
  bool force = false;
  bool can_overwrite = false;  ///< Whether the command's --force is about its output.
  bool overwrite = false;
  bool games = false;
  bool bare = false;
  bool brief = false;
  bool help = false;
  bool version = false;
  bool format_given = false;
  bool for_public = false;
  std::optional<std::string> player;
  std::optional<std::string> to;
  std::optional<std::string> correct;
  bool release = false;
  TableChoices table;
  std::vector<std::string> same;
  std::vector<std::string> members;
};

struct Command;

/// Returns the command, which is null only with `help` or `version`. Throws Failure.
const Command* read_options(const std::vector<std::string>& arguments, Options& options);

std::string help();
std::string help(const Command& command);

[[noreturn]] void bad_usage(std::string message, std::string remedy);

/// Puts a next step as the commands and options that take it. A command is safe to paste, whatever the names in it.
Message in_terminal_words(Message plain, const NextStep& step, const Options& options);

}  // namespace adjutant::cli
