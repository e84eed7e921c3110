#include "cli/terminal/job.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "cli/platform/platform.hpp"
#include "cli/terminal/wording.hpp"

namespace adjutant::cli {

namespace fs = std::filesystem;
using platform::Stream;

Request Job::request() const {
  Request request{.turn = options.turn, .since = options.since, .wording = [this](Message plain, const NextStep& step) {
                    return in_terminal_words(std::move(plain), step, options);
                  }};
  if (!options.sides.empty()) request.side = options.sides.front();
  if (options.for_public) request.audience = {Audience::Kind::everyone};
  if (options.player) request.audience = {Audience::Kind::player, *options.player};
  for (const std::string& what_if : options.what_ifs) {
    const std::size_t equals = what_if.find('=');
    if (equals == std::string::npos)
      bad_usage(fmt::format("--set needs KEY=VALUE, not {}", quote(what_if)), "for example: --set men-per-gun=20");
    request.what_ifs.push_back({what_if.substr(0, equals), what_if.substr(equals + 1)});
  }
  return request;
}

InputFile Job::input(const std::string& path) {
  InputFile file = disk_file(path);
  inputs_.insert(file.identity);
  return file;
}

FileReader& Job::includes() { return includes_ ? *includes_ : includes_.emplace(options.include_dirs); }

bool Job::coloured(bool is_terminal) const {
  if (options.colour != Colour::automatic) return options.colour == Colour::always;
  const char* unwanted = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal && (unwanted == nullptr || *unwanted == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void Job::deliver(Answer answer) {
  const bool sheet_hides_rules =
      options.format == Format::csv && answer.has_house_rules && answer.sheet.remarks.kind.empty() &&
      !answer.of_several_logs &&
      !std::ranges::any_of(answer.sheet.constants, [](const auto& column) { return column.first == "notes"; });
  print(render(answer, options.format, coloured(!options.output && platform::is_terminal(Stream::out))));
  diagnostics = std::move(answer.diagnostics);
  if (auto warning = options.format == Format::bbcode ? too_long_to_post(output_) : std::nullopt)
    diagnostics.add(std::move(*warning));
  disputed = answer.disputed;
  stands_despite_errors_ = answer.stands_despite_errors;
  if (sheet_hides_rules) closing_note = "adjutant: this log has house rules, which any other format lists\n";
  const auto has_lone_fix = [](const Diagnostic& diagnostic) { return diagnostic.fixes.size() == 1; };
  if (closing_note.empty() && options.format != Format::json && std::ranges::any_of(diagnostics.list(), has_lone_fix))
    closing_note = "adjutant: where one line is offered, `adjutant fix` writes it for you, in a copy of the log\n";
  if (answer.withheld)
    closing_note +=
        "adjutant: the log has findings or warnings, which this copy leaves out; `adjutant audit` shows them\n";
  if (options.format == Format::csv && !options.what_ifs.empty() && !diagnostics.has_errors())
    closing_note += "adjutant: this table is a what-if, with " + printable(joined(options.what_ifs, ", ")) + "\n";
}

void Job::deliver(Draft draft) {
  print(std::move(draft.log));
  diagnostics = std::move(draft.diagnostics);
  if (!draft.headline.empty()) closing_note = fmt::format("adjutant: imported {}\n", printable(draft.headline));
  for (const std::string& note : draft.notes) closing_note += fmt::format("  - {}\n", printable(note));
}

void Job::check_output() const {
  std::error_code error;
  if (!options.output || !fs::is_regular_file(*options.output, error) || platform::names_open_stream(*options.output))
    return;
  const std::string& path = *options.output;
  const auto refuse = [&](std::string_view why) {
    throw Failure(code::write_failed, {}, fmt::format("{} {}, so it is left as it is", path, why),
                  "give --output another name");
  };
  if (!may_replace) refuse("already exists");
  // The arguments count too, in case the command failed before it opened them.
  std::set<std::string> inputs = inputs_;
  if (includes_) inputs.insert(includes_->found().begin(), includes_->found().end());
  inputs.insert(options.arguments.begin(), options.arguments.end());
  for (const std::string& input : inputs) {
    if (fs::equivalent(input == "<stdin>" ? "/dev/stdin" : input, path, error))
      refuse("is one of the files being read");
  }
  if (platform::is_held(path)) {
    throw Failure(code::write_failed, {}, fmt::format("cannot write {}: another program has it open", path),
                  "close it there, and try again");
  }
  // It may be an include that --turn stopped short of, or somebody's only record of a game.
  if (may_be_log(disk_file(path)) && (fs::file_size(path) != output_.size() || read_all(disk_file(path)) != output_))
    refuse(has_extension(path, ".turns") ? "is a turn log" : "may be a turn log");
}

void Job::write_output() {
  try {
    check_output();
    if (options.output) return platform::write_whole(*options.output, output_, may_replace);
    platform::write(Stream::out, output_);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) return;
    throw Failure(code::write_failed, {},
                  fmt::format("cannot write {}: {}", options.output.value_or("the output"), error.code().message()),
                  "check that the folder exists, that you may write there, and that the disk has room");
  }
}

int Job::finish() {
  // An error is for the umpire, and never goes into somebody else's file.
  const bool for_others = !options.sides.empty() || options.for_public || options.player || options.brief;
  const bool tells_of_log =
      std::ranges::any_of(diagnostics.list(), [](const Diagnostic& each) { return each.where.origin.file != nullptr; });
  bool in_document = options.format == Format::json && !(for_others && (tells_of_log || options.output));
  // A failure that only a file told of would pass for success.
  if (options.output && diagnostics.has_errors() && !platform::names_open_stream(*options.output)) in_document = false;
  if (diagnostics.has_errors() && !stands_despite_errors_)
    output_ = for_others && options.output
                  ? ""
                  : render({.diagnostics = diagnostics, .for_others = for_others}, options.format);
  try {
    if (!output_.empty()) write_output();
  } catch (Failure& failure) {
    diagnostics.add_fatal(std::move(failure.diagnostic));
    closing_note = note_if_output_fails;
    in_document = false;
  }
  try {
    platform::write(
        Stream::err,
        (in_document ? "" : render(diagnostics, coloured(platform::is_terminal(Stream::err)))) + closing_note);
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::broken_pipe) return 2;
  }
  if (diagnostics.has_errors()) return 2;
  return disputed ? 1 : 0;
}

}  // namespace adjutant::cli
