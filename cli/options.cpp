#include "cli/options.hpp"

#include <fmt/core.h>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/positional_options.hpp>
#include <charconv>

#include "cli/commands/commands.hpp"
#include "parser/limits.hpp"

namespace adjutant::cli {
namespace {

namespace po = boost::program_options;

struct Flag {
  std::string_view name;
  std::string_view value;  ///< Empty for a switch.
  std::string_view help;
};

constexpr auto flags = std::to_array<Flag>({
    {"format", "FORMAT", "text (default), json, csv, markdown, bbcode or html"},
    {"output", "FILE", "write to FILE, whole or not at all; its ending chooses the format"},
    {"turn", "N", "as things stood when turn N closed"},
    {"since", "N", "add each figure's change since turn N closed"},
    {"side", "SIDE", "show that side alone, fit to send to its players"},
    {"set", "KEY=VALUE", "a what-if: try another value for a setting"},
    {"include-dir", "DIR", "let `include` read from DIR too"},
    {"dry-run", "", "show what would change, and add nothing"},
    {"force", "", "add the statements even if they bring a finding"},
    {"games", "", "list the games behind each row"},
    {"oob", "FILE", "the order of battle, if it is not near the scenario"},
    {"rules", "NAME,...", "the rule sets to turn on; by default nhwc"},
    {"first", "SIDE", "the side that moves first, which the tiller rules need"},
    {"color", "WHEN", "auto, always or never"},
    {"help", "", "show this help"},
    {"version", "", "show the version"},
});

// `import` has its own use for this name.
constexpr Flag import_side{"side", "NAME=NATION,...",
                           "name a side and its nations; by default french, and allied for the rest"};

using Given = std::multimap<std::string, std::string>;

std::string_view short_form(const Flag& flag) { return flag.name == "output" ? "o" : flag.name == "help" ? "h" : ""; }

bool takes(const Command& command, std::string_view flag) {
  return flag == "output" || flag == "color" || flag == "help" ||
         std::ranges::count(split(command.flags, ' '), flag) > 0;
}

std::string advice_on_flag(const std::string& typed) {
  Speller speller(typed.substr(0, typed.find('=')));
  for (const Flag& flag : flags) speller.consider(fmt::format("--{}", flag.name));
  return speller.remedy("`adjutant COMMAND --help` lists a command's options");
}

Given parse(const std::vector<std::string>& arguments, std::vector<std::string>& words) {
  po::options_description known;
  for (const Flag& flag : flags) {
    const std::string names = fmt::format("{}{}{}", flag.name, short_form(flag).empty() ? "" : ",", short_form(flag));
    known.add_options()(names.c_str(), new po::untyped_value(flag.value.empty()));
  }
  Given given;
  try {
    // An abbreviation would stop working as soon as a new option made it ambiguous.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed = po::command_line_parser(arguments).options(known).style(style).run();
    for (const po::option& option : parsed.options) {
      const std::string value = option.value.empty() ? "" : option.value.front();
      if (option.position_key >= 0) {
        words.push_back(value);
      } else {
        given.emplace(option.string_key, value);
      }
    }
  } catch (const po::unknown_option& error) {
    bad_usage(fmt::format("there is no option {}", quote(error.get_option_name())),
              advice_on_flag(error.get_option_name()));
  } catch (const po::error& error) {
    bad_usage(error.what(), "`adjutant COMMAND --help` shows how each option is written");
  }
  return given;
}

std::vector<std::string> every_value(const Given& given, const std::string& flag) {
  std::vector<std::string> values;
  for (auto [at, end] = given.equal_range(flag); at != end; ++at) values.push_back(at->second);
  return values;
}

std::optional<std::string> one_value(const Given& given, const std::string& flag) {
  if (given.count(flag) > 1) bad_usage(fmt::format("--{} is given more than once", flag), "keep one");
  return given.contains(flag) ? std::optional(given.find(flag)->second) : std::nullopt;
}

std::optional<TurnNumber> turn_value(const Given& given, const std::string& flag) {
  const auto text = one_value(given, flag);
  if (!text) return std::nullopt;
  TurnNumber turn = 0;
  const char* end = text->data() + text->size();
  const auto result = std::from_chars(text->data(), end, turn);
  if (result.ec != std::errc() || result.ptr != end || turn < 0 || turn > limits::turn) {
    bad_usage(fmt::format("--{} takes a turn number up to 100,000, not {}", flag, quote(*text)),
              fmt::format("for example: --{} 12", flag));
  }
  return turn;
}

template <class Enum>
std::optional<Enum> choice_value(const Given& given, const std::string& flag, const std::vector<std::string>& choices) {
  const auto text = one_value(given, flag);
  if (!text) return std::nullopt;
  Speller speller(*text);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i] == unicode::folded(*text)) return static_cast<Enum>(i);
    speller.consider(choices[i]);
  }
  bad_usage(fmt::format("--{} does not take {}", flag, quote(*text)),
            speller.remedy("it takes " + listed(choices, "or")));
}

Format format_of_file(const std::string& path) {
  const std::map<std::string, Format> endings{
      {".json", Format::json},     {".csv", Format::csv},   {".md", Format::markdown}, {".markdown", Format::markdown},
      {".bbcode", Format::bbcode}, {".html", Format::html}, {".htm", Format::html}};
  const auto found = endings.find(unicode::folded(std::filesystem::path(path).extension().string()));
  return found == endings.end() ? Format::text : found->second;
}

const Command* pop_command(std::vector<std::string>& words) {
  Speller speller(words.front());
  for (const Command& command : commands()) {
    speller.consider(command.name);
    if (command.name != words.front()) continue;
    words.erase(words.begin());
    return &command;
  }
  std::error_code ignored;
  const std::string& word = words.front();
  if (word == "-" || word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, ignored))
    return commands().data();
  bad_usage(fmt::format("there is no command or log named {}", quote(word)),
            speller.remedy("`adjutant --help` lists the commands"));
}

void check_call(const Command& command, const Given& given, const Options& options) {
  for (const auto& [flag, value] : given) {
    if (takes(command, flag)) continue;
    bad_usage(fmt::format("`{}` has no option --{}", command.name, flag),
              fmt::format("`adjutant {} --help` lists those it has", command.name));
  }
  const std::size_t count = options.arguments.size();
  if (count < command.least || count > command.most) {
    bad_usage(
        fmt::format("`{}` takes {}, but was given {}", command.name, command.arguments, counted(count, "argument")),
        fmt::format("{}for example: {}", count > command.most ? "put a name with spaces in quotes; " : "",
                    command.example));
  }
  if (command.name != "import") one_value(given, "side");
  if (options.since && options.turn && options.since > options.turn)
    bad_usage("--since names a later turn than --turn", "swap the two");
}

}  // namespace

void bad_usage(std::string message, std::string remedy) {
  throw Failure(code::usage, {}, std::move(message), std::move(remedy));
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.emplace_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

const Command* read_options(const std::vector<std::string>& arguments, Options& options) {
  std::vector<std::string>& words = options.arguments;
  const Given given = parse(arguments, words);
  const auto format = choice_value<Format>(given, "format", {"text", "json", "csv", "markdown", "bbcode", "html"});
  options.format = format.value_or(Format::text);
  options.colour = choice_value<Colour>(given, "color", {"auto", "always", "never"}).value_or(Colour::automatic);
  options.version = given.contains("version");
  options.help = given.contains("help") || (!words.empty() && words.front() == "help");
  if (!words.empty() && words.front() == "help") words.erase(words.begin());
  if (options.version || (options.help && words.empty())) return nullptr;
  if (words.empty())
    bad_usage("no command was given", "try `adjutant score LOG`; `adjutant --help` lists the commands");
  const Command* command = pop_command(words);
  if (options.help) return command;

  options.turn = turn_value(given, "turn");
  options.since = turn_value(given, "since");
  options.sides = every_value(given, "side");
  options.include_dirs = every_value(given, "include-dir");
  options.what_ifs = every_value(given, "set");
  options.oob = one_value(given, "oob");
  options.rules = one_value(given, "rules");
  options.first = one_value(given, "first");
  options.dry_run = given.contains("dry-run");
  options.force = given.contains("force");
  options.games = given.contains("games");
  check_call(*command, given, options);
  if (const auto output = one_value(given, "output"); output != "-") options.output = output;
  if (!format && options.output && takes(*command, "format")) options.format = format_of_file(*options.output);
  return command;
}

std::string help() {
  std::string text =
      "adjutant keeps score for play-by-email wargames.\n\nUsage: adjutant COMMAND [OPTIONS] ...\n\nCommands:\n";
  for (const Command& command : commands()) {
    text += fmt::format("  {:<22}{}\n", fmt::format("{} {}", command.name, command.arguments), command.summary);
  }
  return text +
         "\n`adjutant LOG` means `adjutant score LOG`, and a LOG of - is standard input.\n"
         "`adjutant COMMAND --help` shows a command's options; `adjutant --version` the version.\n"
         "Exit status: 0 clean; 1 findings, or for diff a difference; 2 errors.\n"
         "\nExample:\n  adjutant init nhwc -o ligny.turns\n  adjutant score ligny.turns\n";
}

std::string help(const Command& command) {
  std::string text = fmt::format("Usage: adjutant {} [OPTIONS] {}\n\n{}.\n{}\n\nOptions:\n", command.name,
                                 command.arguments, capitalised(std::string(command.summary)), command.detail);
  for (const Flag& general : flags) {
    const Flag& flag = command.name == "import" && general.name == "side" ? import_side : general;
    if (!takes(command, flag.name)) continue;
    const std::string alias = short_form(flag).empty() ? "" : fmt::format("-{}, ", short_form(flag));
    text += fmt::format("  {:<24}{}\n", fmt::format("{}--{} {}", alias, flag.name, flag.value), flag.help);
  }
  return text + fmt::format("\nExample:\n  {}\n", command.example);
}

}  // namespace adjutant::cli
