#include "cli/terminal/options.hpp"

#include <fmt/format.h>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>
#include <sstream>

#include "cli/platform/platform.hpp"
#include "cli/terminal/commands.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {
namespace {

namespace po = boost::program_options;

[[noreturn]] void bad_turn(const std::string& option, const std::string& typed) {
  bad_usage(fmt::format("--{} takes a turn number up to 100,000, not {}", option, quote(typed)),
            fmt::format("for example: --{} 12", option));
}

template <class T>
auto* one(std::optional<T>& field, const char* name) {
  return po::value<T>()->value_name(name)->notifier([&field](const T& value) { field = value; });
}

auto* many(std::vector<std::string>& field, const char* name) { return po::value(&field)->value_name(name); }

/// Unlike Boost's own switch, it may be given twice.
auto* flag(bool& field) {
  return po::value<std::vector<std::string>>()->zero_tokens()->notifier(
      [&field](const auto& /*values*/) { field = true; });
}

auto* turn_number(std::optional<TurnNumber>& field, const std::string& option) {
  return po::value<TurnNumber>()->value_name("N")->notifier([&field, option](TurnNumber turn) {
    if (turn < 0 || turn > limits::turn) bad_turn(option, std::to_string(turn));
    field = turn;
  });
}

template <class Enum, class Field>
auto* choice(Field& field, const std::string& option, const char* name, const std::vector<std::string>& choices) {
  return po::value<std::string>()->value_name(name)->notifier([&field, option, choices](const std::string& typed) {
    const auto found = std::ranges::find(choices, unicode::folded(typed));
    if (found == choices.end()) {
      Speller speller(typed);
      for (const std::string& each : choices) speller.consider(each);
      bad_usage(fmt::format("--{} does not take {}", option, quote(typed)),
                speller.remedy("it takes " + listed(choices, "or")));
    }
    field = static_cast<Enum>(found - choices.begin());
  });
}

bool takes(const Command& command, std::string_view option) {
  return option == "output" || option == "force" || option == "color" || option == "help" ||
         std::ranges::count(split(command.flags, ' '), option) > 0;
}

/// Every option of any command, bound to where its value goes.
po::options_description describe(Options& o, const Command* command = nullptr) {
  const bool for_import = command == &import_command;
  const bool for_club = command == &standings_command;
  const bool to_folder = command == &publish_command;
  const bool has_formats = command == nullptr || takes(*command, "format");
  const std::string output_help = fmt::format("write {}, whole or not at all{}", to_folder ? "FOLDER" : "to FILE",
                                              has_formats && !to_folder ? "; its ending chooses the format" : "");
  po::options_description all;
  // clang-format off
  all.add_options()
      ("format", choice<Format>(o.format, "format", "FORMAT", {format_words.begin(), format_words.end()}),
       to_folder ? "html (default), text, json, csv, markdown or bbcode"
                 : "text (default), json, csv, markdown, bbcode or html")
      ("output,o", one(o.output, to_folder ? "FOLDER" : "FILE"), output_help.c_str())
      ("turn", turn_number(o.turn, "turn"), "as things stood when turn N closed")
      ("since", turn_number(o.since, "since"), "what has changed since turn N closed")
      ("side", many(o.sides, for_import ? "NAME=NATION,..." : "SIDE"),
       for_import ? "name a side and its nations; by default french, and allied for the rest"
                  : "show that side alone, fit to send to its players")
      ("public", flag(o.for_public), "show only what everybody may know")
      ("player", one(o.player, "NAME"),
       for_club ? "give that member's service record" : "give that player's own statement for the week")
      ("set", many(o.what_ifs, "KEY=VALUE"),
       for_club ? "the club's own value for a setting, in every game" : "a what-if: try another value for a setting")
      ("include-dir", many(o.include_dirs, "DIR"), "let `include` read from DIR too")
      ("brief", flag(o.brief), "just a summary of up to five lines, fit to post")
      ("dry-run", flag(o.dry_run), "show what would change, and add nothing")
      ("force", flag(o.force),
       command == &add_command ? "add the statements even if they bring a finding"
       : to_folder             ? "replace published files even if they have been changed since"
                               : "let --output replace any file but an input")
      ("to", one(o.to, "FILE"), "append to FILE, which the log includes or would include; it may be new")
      ("correct", one(o.correct, "WHY"), "put a change to sealed turns on record, with its reason")
      ("release", flag(o.release), "give out that reason although it names a secret")
      ("by", choice<Ranking>(o.table.by, "by", "ORDER", {ranking_words.begin(), ranking_words.end()}),
       "sort each table by wins, rate (of wins), points or games")
      ("from", one(o.table.from, "DATE"), "only games of that day, month or year, or later")
      ("until", one(o.table.until, "DATE"), "only games of that day, month or year, or earlier")
      ("same", many(o.same, "NAME=NAME"), "count the first name as the second")
      ("games", flag(o.games), "list the games behind each row")
      ("oob", one(o.oob, "FILE"), "the order of battle, if it is not near the scenario")
      ("terrain", one(o.terrain, "FILE"), "the game's map, if it is not found by itself")
      ("rules", one(o.rules, "NAME,..."),
       for_club ? "the club that a sheet's games are for: acwgc or nhwc"
                : "the rule sets to turn on; by default nhwc, or cwol for sheets")
      ("members", many(o.members, "FILE"), "a sheet of each member's side and opening points")
      ("into", one(o.into, "LOG"), "only the lines that bring that log to what the saves or sheets say")
      ("bare", flag(o.bare), "for sheets: all their lines, without a log's header")
      ("title", one(o.title, "TITLE"), "for sheets: the campaign's name")
      ("first", one(o.first, "SIDE"), "the side that moves first; by default the scenario's side to move")
      ("color", choice<Colour>(o.colour, "color", "WHEN", {"auto", "always", "never"}), "auto, always or never")
      ("help,h", flag(o.help), "show this help")
      ("version", flag(o.version), "show the version");
  // clang-format on
  return all;
}

[[noreturn]] void given_twice(const std::string& option) { bad_usage(option + " is given more than once", "keep one"); }

po::parsed_options parse(const std::vector<std::string>& arguments, const po::options_description& known) {
  try {
    // An abbreviation would stop working as soon as a new option made it ambiguous.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    return po::command_line_parser(arguments).options(known).style(style).run();
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    Speller speller(typed.substr(0, typed.find('=')));
    for (const auto& option : known.options()) speller.consider("--" + option->long_name());
    bad_usage(fmt::format("there is no option {}", quote(typed)),
              speller.remedy("`adjutant COMMAND --help` lists a command's options"));
  } catch (const po::error& error) {
    bad_usage(error.what(), "`adjutant COMMAND --help` shows how each option is written");
  }
}

/// Reads the values of one option into its field.
void store(po::parsed_options parsed, const std::string& name) {
  std::erase_if(parsed.options, [&](const po::option& option) { return option.string_key != name; });
  try {
    po::variables_map values;
    po::store(parsed, values);
    po::notify(values);
  } catch (const po::multiple_occurrences&) {
    given_twice("--" + name);
  } catch (const po::invalid_option_value&) {
    bad_turn(name, parsed.options.front().value.front());  // The other values are all text.
  }
}

Format format_of_file(const std::string& path) {
  const std::map<std::string, Format> endings{
      {".json", Format::json},     {".csv", Format::csv},   {".md", Format::markdown}, {".markdown", Format::markdown},
      {".bbcode", Format::bbcode}, {".html", Format::html}, {".htm", Format::html}};
  const auto found = endings.find(unicode::folded(path_of(path).extension().string()));
  return found == endings.end() ? Format::text : found->second;
}

const Command* pop_command(std::vector<std::string>& words) {
  Speller speller(words.front());
  for (const Command* command : commands) {
    speller.consider(command->name);
    if (command->name != words.front()) continue;
    words.erase(words.begin());
    return command;
  }
  std::error_code ignored;
  const std::string& word = words.front();
  if (word == "-" || word.find_first_of("./") != std::string::npos || std::filesystem::exists(path_of(word), ignored))
    return commands.front();
  bad_usage(fmt::format("there is no command or log named {}", quote(word)),
            speller.remedy("`adjutant --help` lists the commands"));
}

std::string example_of(const Command& command) {
  std::string example(command.example);
  std::ranges::replace(example, '\'', platform::shell_quote());
  return example;
}

void check_call(const Command& command, const std::set<std::string>& given, const Options& options) {
  for (const std::string& option : given) {
    if (takes(command, option)) continue;
    bad_usage(fmt::format("`{}` has no option --{}", command.name, option),
              fmt::format("`adjutant {} --help` lists those it has", command.name));
  }
  const std::size_t count = options.arguments.size();
  if (count < command.least || count > command.most) {
    bad_usage(
        fmt::format("`{}` takes {}, but was given {}", command.name, command.arguments, counted(count, "argument")),
        fmt::format("{}for example: {}", count > command.most ? "put a name with spaces in quotes; " : "",
                    example_of(command)));
  }
  if (&command != &import_command && options.sides.size() > 1) given_twice("--side");
  if (std::ranges::count_if(std::array{"side", "public", "player"},
                            [&](const char* name) { return given.contains(name); }) > 1)
    bad_usage("a copy has one audience", "give only one of --public, --side and --player");
  if (options.since && options.turn && options.since > options.turn)
    bad_usage("--since names a later turn than --turn", "swap the two");
}

}  // namespace

void bad_usage(std::string message, std::string remedy) {
  throw Failure(code::usage, {}, std::move(message), std::move(remedy));
}

const Command* read_options(const std::vector<std::string>& arguments, Options& options) {
  const po::options_description known = describe(options);
  const po::parsed_options parsed = parse(arguments, known);
  std::vector<std::string>& words = options.arguments;
  words = po::collect_unrecognized(parsed.options, po::include_positional);
  // These come first, since they say how to tell of any other mistake.
  for (const char* name : {"format", "color", "version", "help"}) store(parsed, name);
  if (!words.empty() && words.front() == "help") {
    options.help = true;
    words.erase(words.begin());
  }
  if (options.version || (options.help && words.empty())) return nullptr;
  if (words.empty())
    bad_usage("no command was given", "try `adjutant score LOG`; `adjutant --help` lists the commands");
  const Command* command = pop_command(words);
  if (options.help) return command;

  std::set<std::string> given;
  for (const po::option& option : parsed.options) {
    if (option.position_key < 0 && given.insert(option.string_key).second && option.string_key != "output")
      store(parsed, option.string_key);
  }
  check_call(*command, given, options);
  // Only now, so that the message about a mistaken call is never written to a file.
  store(parsed, "output");
  if (options.output == "-") options.output.reset();
  // Whoever forces a finding into the log has not asked to lose a file.
  options.can_overwrite = command != &add_command;
  options.overwrite = options.force && options.can_overwrite;
  if (options.overwrite && !given.contains("output"))
    bad_usage(fmt::format("--force is for --output, and changes nothing else that `{}` does", command->name),
              "leave it out, or name the file that it may replace");
  options.format_given = given.contains("format");
  if (!options.format_given && options.output && takes(*command, "format"))
    options.format = format_of_file(*options.output);
  return command;
}

std::string help() {
  std::string text =
      "adjutant keeps score for play-by-email wargames.\n\nUsage: adjutant COMMAND [OPTIONS] ...\n\nCommands:\n";
  for (const Command* command : commands) {
    text += fmt::format("  {:<22}{}\n", fmt::format("{} {}", command->name, command->arguments), command->summary);
  }
  return text +
         "\n`adjutant LOG` means `adjutant score LOG`, and a LOG of - is standard input.\n"
         "`adjutant COMMAND --help` shows a command's options; `adjutant --version` the version.\n"
         "Exit status: 0 clean; 1 findings, or for diff a difference, or for verify another log; 2 errors.\n"
         "\nExample:\n  adjutant init nhwc -o ligny.turns\n  adjutant score ligny.turns\n";
}

std::string help(const Command& command) {
  Options unused;
  const po::options_description all = describe(unused, &command);
  po::options_description own("Options", 100, 70);
  for (const auto& option : all.options()) {
    if (takes(command, option->long_name())) own.add(option);
  }
  std::ostringstream options;
  options << own;
  return fmt::format("Usage: adjutant {} [OPTIONS] {}\n\n{}.\n{}\n\n{}\nExample:\n  {}\n", command.name,
                     command.arguments, capitalised(std::string(command.summary)), command.detail, options.str(),
                     example_of(command));
}

}  // namespace adjutant::cli
