#include "cli/terminal/options.hpp"

#include <fmt/format.h>

#include "cli/platform/platform.hpp"
#include "parser/text/lexer.hpp"

namespace adjutant::cli {
namespace {

using platform::shell_word;

std::string log_word(const std::string& log) { return log == "<stdin>" ? "LOG" : shell_word(log); }

/// The log, and the part of it that is meant if that is another file.
std::vector<std::string> file_words(const NextStep& step) {
  if (step.names[0] == step.log) return {log_word(step.log)};
  return {log_word(step.log), shell_word(step.names[0])};
}

/// It asks about the same log, read in the same way.
std::vector<std::string> explain_words(const NextStep& step, const Options& options) {
  // `explain` would take off quote marks that are part of the name.
  const std::string name = opens_quote(step.names[0]) ? in_quotes(step.names[0]) : step.names[0];
  const std::string log = step.log == "<stdin>" ? "LOG" : step.log;
  std::vector<std::string> words{"adjutant explain"};
  if (step.turn) words.push_back(fmt::format("--turn {}", *step.turn));
  for (const std::string& folder : options.include_dirs) words.push_back("--include-dir=" + shell_word(folder));
  for (const std::string& what_if : options.what_ifs) words.push_back("--set " + shell_word(what_if));
  const bool looks_like_option = log.starts_with('-') || name.starts_with('-');
  if (looks_like_option) words.emplace_back("--");
  words.insert(looks_like_option ? words.end() : words.begin() + 1, {shell_word(log), shell_word(name)});
  return words;
}

std::string explain_command(const NextStep& step, const Options& options) {
  return '`' + joined(explain_words(step, options), " ") + '`';
}

/// Broken to fit a report, in the way that a shell joins again.
std::vector<std::string> command_lines(const std::vector<std::string>& words) {
  constexpr std::size_t width = 92;
  std::vector<std::string> lines{words.front()};
  for (const std::string& word : std::span(words).subspan(1)) {
    const bool fits = !platform::shell_joins_lines() || lines.back().size() + word.size() < width;
    lines.back() += fits ? ' ' + word : " \\";
    if (!fits) lines.push_back(word);
  }
  return lines;
}

Message with_step(Message plain, const NextStep& step, const Options& options) {
  using enum NextStep::Kind;
  const std::string& text = plain.text;
  const std::string& remedy = plain.remedy;
  const std::vector<std::string>& names = step.names;
  switch (step.kind) {
    case none: break;
    case explain_figure:
      return {text, "to see why, run " + explain_command(step, options), command_lines(explain_words(step, options))};
    case explain_losses:
      return {text, fmt::format("{}; {} lists its losses in earlier turns", remedy, explain_command(step, options))};
    case explain_account: return {text + "; `adjutant explain` gives them all", remedy};
    case explain_army:
      return {text, fmt::format("For those that {} shares in, explain {}", names[0], shell_word(names[1]))};
    case list_names: return {text, "`adjutant status` lists the names; leave the name out to see every account"};
    case list_settings: return {text, "`adjutant rules` lists the settings"};
    case ask_for_less: return {text, "ask for less, such as one name or an earlier --turn"};
    case give_statements: return {text, "give them after the log's name, or on standard input"};
    case force_addition: return {text + "; --force adds it all the same", remedy};
    case start_log: return {text, remedy + "; `adjutant init` starts a log by hand"};
    case import_scenario: return {text, remedy + "; `adjutant import FILE` writes one from a scenario or a save"};
    case swap_game_files: return {text, "`import` takes the .scn file, and --oob the .oob file"};
    case locate_order_of_battle:
      return {
          fmt::format("the order of battle, {}, is not beside the scenario or in a sibling folder", quote(names[0])),
          "say where it is with --oob FILE"};
    case locate_terrain: return {text + "; say where it is with --terrain FILE", remedy};
    case choose_side:
      return {text, fmt::format("add --side {} or --side {}; or, if it is over, add `end` to the log",
                                shell_word(names[0]), shell_word(names[1]))};
    case change_order_of_battle: return {text, fmt::format("{}; give {} with --oob", remedy, quote(names[0]))};
    case name_both_sides: return {text, "give --side twice, with two names"};
    case part_nation: return {fmt::format("--side puts {} on both sides", names[0]), remedy};
    case place_nation: return {text, "add it to one --side"};
    case choose_nations: return {text + "; --side says which nations fight each other", remedy};
    case choose_first:
      return {
          step.part == NextStep::Part::first_side
              ? text
              : "the tiller rules need --first, because the scenario does not say which side is first",
          fmt::format("add --first {} or --first {}: the side that moves first, for which the Victory Dialog counts",
                      shell_word(names[0]), shell_word(names[1]))};
    case retype_what_if: return {fmt::format("--set {}: {}", names[0], text), remedy};
    case copy_what_if: return {text, fmt::format("for example: --set \"{}={}\"", names[0], names[1])};
    case undo_email:
      return {text,
              fmt::format("`adjutant fix {}` prints it with that undone; {}", joined(file_words(step), " "), remedy)};
    case find_name:
      return {text, fmt::format("{}{} `adjutant find {} {}` tells more of each", remedy,
                                remedy.ends_with('?') ? "" : ";", log_word(step.log), shell_word(names[0]))};
    case own_statement: {
      const std::string log = log_word(step.log.starts_with('-') ? "./" + step.log : step.log);
      return {text, remedy, command_lines({"adjutant score", log, "--player=" + shell_word(names[0])})};
    }
    case correct_seal:
      return {text, remedy + fmt::format(", with `adjutant seal {} --correct \"why\"`", log_word(step.log))};
    case release_secret: break;
    case release_reason: return {text, remedy + " with --release"};
    case same_player:
      return {text, fmt::format("{}, or give --same {}", remedy, shell_word(names[0] + '=' + names[1]))};
    case choose_club: return {text, fmt::format("give --rules {}, or {}", listed(names, "or --rules"), remedy)};
    case drop_what_if:
      return {fmt::format("`--set {}` needs the {} rules, which this log does not use", names[0], names[1]), remedy};
  }
  return plain;
}

}  // namespace

Message in_terminal_words(Message plain, const NextStep& step, const Options& options) {
  constexpr std::array<std::string_view, 8> at_fault{
      "", "--set: ", "--side: ", "--first: ", "--player: ", "--from: ", "--until: ", "--same: "};
  Message message = with_step(std::move(plain), step, options);
  message.text.insert(0, at_fault.at(ordinal(step.part)));
  return message;
}

}  // namespace adjutant::cli
