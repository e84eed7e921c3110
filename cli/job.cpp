#include "cli/job.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "cli/io/platform.hpp"
#include "cli/report/messages.hpp"
#include "cli/report/render.hpp"
#include "parser/statement_reader.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;
using platform::Stream;

/// A log may have any name, so it is known by its first statement or, if it is named as one, by any.
bool is_log(const std::string& path) {
  try {
    Diagnostics ignored;
    StatementReader reader(disk_file(path), {}, ignored);
    for (Event event; reader.next(event);) {
      if (!std::holds_alternative<event::Unreadable>(event)) return true;
      if (!has_extension(path, ".turns")) break;
    }
  } catch (const Failure&) {
    return false;
  }
  return false;
}

}  // namespace

Replay Job::new_replay() {
  if (!settings_) {
    settings_.emplace();
    for (const std::string& what_if : options.what_ifs) settings_->what_if(what_if, diagnostics);
  }
  return Replay(*settings_, options.turn);
}

std::set<std::string> Job::replay_quietly(Replay& replay, const InputFile& log) {
  Includes includes(log.name, options.include_dirs);
  note_input(log.identity);
  replay.run(log, includes);
  inputs_.insert(includes.found().begin(), includes.found().end());
  return includes.found();
}

bool Job::replay(Replay& replay, const std::string& path) {
  const InputFile log = disk_file(path);
  replay_quietly(replay, log);
  diagnostics.merge(replay.diagnostics());
  const TurnNumber reached = replay.game().turn;
  if (const auto asked = std::max(options.turn, options.since); asked > reached && !replay.cut_short()) {
    diagnostics.add(
        {code::turn_not_reached, whole_file(log.name), fmt::format("the log does not reach turn {}", *asked),
         reached > 0 ? fmt::format("turn {} is its last, and stands in for it", reached) : "it has no turns yet"});
  }
  return !diagnostics.has_errors();
}

std::optional<SideId> Job::restrict_to_side(Umpire& umpire) {
  const Game& game = umpire.game;
  if (options.sides.empty()) return std::nullopt;
  const std::string& wanted = options.sides.front();
  for (const Side& side : game.sides) {
    if (unicode::folded(side.name) != unicode::folded(wanted)) continue;
    verdict = diagnostics.count(Severity::finding) > 0 ? 1 : 0;
    if (!diagnostics.list().empty())
      afterword = "adjutant: the log has findings or warnings, which --side leaves out; `adjutant audit` shows them\n";
    diagnostics = {};
    umpire.lists_unused_assumptions = true;
    return side.id;
  }
  bad_usage(fmt::format("--side: the log has no side {}", quote(wanted)),
            fmt::format("its sides are {} and {}", game.sides[{0}].name, game.sides[{1}].name));
}

bool Job::coloured(bool is_terminal) const {
  if (options.colour != Colour::automatic) return options.colour == Colour::always;
  const char* unwanted = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal && (unwanted == nullptr || *unwanted == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string Job::json_document(const std::function<void(Json&)>& body) const {
  Json json;
  json.object([&] {
    json.field("schema", 1);
    if (body) body(json);
    write_diagnostics(json.key("diagnostics"), diagnostics);
  });
  return std::move(json).text();
}

void Job::deliver(const Answer& answer) {
  switch (options.format) {
    case Format::text:
      return print(to_text(answer.report(), coloured(!options.output && platform::is_terminal(Stream::out))));
    case Format::json: return print(json_document(answer.json));
    case Format::markdown: return print(to_markdown(answer.report()));
    case Format::bbcode: return print(to_bbcode(answer.report()));
    case Format::html: return print(to_html(answer.report()));
    case Format::csv: break;
  }
  if (!options.what_ifs.empty())
    afterword += "adjutant: this table is a what-if, with " + printable(joined(options.what_ifs, ", ")) + "\n";
  print(to_csv(answer.sheet()));
}

void Job::check_output() const {
  std::error_code error;
  if (!options.output || !fs::is_regular_file(*options.output, error)) return;
  const std::string& path = *options.output;
  const auto refuse = [&](std::string_view why) {
    throw Failure(code::write_failed, {}, fmt::format("{} {}, so it is left as it is", path, why),
                  "give --output another name");
  };
  if (!may_replace) refuse("already exists");
  // The arguments count too, in case the command failed before it opened them.
  std::set<std::string> inputs = inputs_;
  inputs.insert(options.arguments.begin(), options.arguments.end());
  for (const std::string& input : inputs) {
    if (fs::equivalent(input == "<stdin>" ? "/dev/stdin" : input, path, error))
      refuse("is one of the files being read");
  }
  // It may be an include that --turn stopped short of, or somebody's only record of a game.
  if (is_log(path) && (fs::file_size(path) != output_.size() || read_all(path) != output_)) refuse("is a turn log");
}

void Job::write_output() {
  try {
    check_output();
    if (options.output) return platform::write_whole(*options.output, output_, {.may_replace = may_replace});
    platform::write(Stream::out, output_);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) return;
    throw Failure(code::write_failed, {},
                  fmt::format("cannot write {}: {}", options.output.value_or("the output"), error.code().message()),
                  "check that the folder exists, that you may write there, and that the disk has room");
  }
}

int Job::finish() {
  bool in_document = options.format == Format::json;
  if (diagnostics.has_errors()) output_ = in_document ? json_document({}) : "";
  try {
    if (!output_.empty()) write_output();
  } catch (Failure& failure) {
    diagnostics.add_fatal(std::move(failure.diagnostic));
    afterword = if_output_fails;
    in_document = false;
  }
  try {
    platform::write(
        Stream::err,
        (in_document ? "" : to_text(diagnostics, coloured(platform::is_terminal(Stream::err)))) + afterword);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::broken_pipe) return 2;
  }
  if (diagnostics.has_errors()) return 2;
  return verdict.value_or(diagnostics.count(Severity::finding) > 0 ? 1 : 0);
}

}  // namespace adjutant::cli
