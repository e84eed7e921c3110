#include "cli/program.hpp"

#include <fmt/format.h>

#include "cli/platform/disk.hpp"
#include "cli/platform/platform.hpp"
#include "cli/terminal/commands.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {
namespace {

constexpr std::string_view introduction = R"(adjutant keeps score for play-by-email wargames.

This program is for typed commands, and has no windows or menus of its own.
To keep score without them, open the page adjutant.html, which comes with it, in your browser.

To use this program, open Command Prompt in its folder and type: adjutant --help
)";

/// What the command's usage calls the last of these arguments, such as LOG or STATEMENT. Empty for an option.
std::string role_of_last(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "--help");  // So that an unfinished call is no mistake.
  try {
    Options with;
    Options without;
    const Command* command = read_options(arguments, with);
    arguments.pop_back();
    read_options(arguments, without);
    if (command == nullptr || with.arguments.size() == without.arguments.size()) return {};
    const std::vector<std::string> roles = split(command->arguments, ' ');
    if (with.arguments.size() > command->most) return {};
    return roles[std::min(with.arguments.size(), roles.size()) - 1];
  } catch (const Failure&) {
    return {};  // An option was waiting for its value; or the call is mistaken, which is told later.
  }
}

bool ends_in_file(const std::vector<std::string>& arguments) {
  const std::string role = role_of_last(arguments);
  return std::ranges::any_of(std::array{"LOG", "PART", "FILE", "PATH"},
                             [&](const char* word) { return role.find(word) != std::string::npos; });
}

/// Only where the command takes a file, since a statement or a name may hold `*` or `?` too.
std::vector<std::string> with_wildcards_expanded(const std::vector<std::string>& typed) {
  std::vector<std::string> arguments;
  for (const std::string& argument : typed) {
    arguments.push_back(argument);
    if (!platform::has_wildcard(argument) || !ends_in_file(arguments)) continue;
    const std::vector<std::string> paths = paths_matching(argument);
    if (paths.empty()) continue;
    arguments.pop_back();
    arguments.insert(arguments.end(), paths.begin(), paths.end());
    if (!ends_in_file(arguments))
      bad_usage(
          fmt::format("{} matches {} files, which is more than this command takes", quote(argument), paths.size()),
          "name the one that you mean");
  }
  return arguments;
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::string_view version) {
  platform::ignore_write_signals();
  Job job;
  const auto stop = [&](Diagnostic diagnostic) { job.diagnostics.add_fatal(std::move(diagnostic)); };
  try {
    const Command* command = read_options(with_wildcards_expanded(arguments), job.options);
    if (job.options.version) {
      job.print(fmt::format("adjutant {}\n", version));
    } else if (job.options.help) {
      job.print(command != nullptr ? help(*command) : help());
    } else {
      command->run(job);
    }
  } catch (Failure& failure) {
    stop(std::move(failure.diagnostic));
  } catch (const std::bad_alloc&) {
    stop({code::limit,
          {},
          "there is not enough memory for this report",
          "ask for less, such as one name or an earlier --turn"});
  } catch (const std::filesystem::filesystem_error& error) {
    stop({code::file_unreadable, whole_file(error.path1().string()), "cannot read this: " + error.code().message(),
          "check its name and permissions"});
  }
  return job.finish();
}

int start(const std::vector<std::string>& arguments, std::string_view version) {
  // A double click gives no argument, and a dropped log gives one. A script that opens a window must not be kept
  // waiting.
  std::error_code ignored;
  const bool by_mouse =
      platform::has_own_window() &&
      (arguments.empty() || (arguments.size() == 1 && std::filesystem::exists(path_of(arguments[0]), ignored)));
  if (!by_mouse) return run(arguments, version);
  const int status = arguments.empty() ? 0 : run(arguments, version);
  try {
    if (arguments.empty()) platform::write(platform::Stream::out, introduction);
    platform::write(platform::Stream::out, "\nPress Enter to close this window.\n");
    std::array<char, 1> key{};
    platform::open_source("-")->read(key);
  } catch (const std::exception&) {
    return status;  // The window has gone already.
  }
  return status;
}

}  // namespace adjutant::cli
