#include "cli/terminal/job.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "cli/terminal/options.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {

namespace fs = std::filesystem;
using platform::Stream;

namespace {

bool is_plain_file(const std::string& path) {
  std::error_code ignored;
  return !fs::is_other(path_of(path), ignored) && !platform::names_open_stream(path_of(path));
}

/// Nothing if it cannot be read, or is no text, so that a film is not read to its end.
std::optional<std::string> text_in(const std::string& path) try {
  const auto source = platform::open_source(path);
  std::string text;
  std::array<char, 16384> chunk{};
  for (std::size_t size = 0; (size = source->read(chunk)) > 0; text.append(chunk.data(), size)) {
    if (std::string_view(chunk.data(), size).find('\0') != std::string_view::npos) return std::nullopt;
    if (text.empty()) text.reserve(static_cast<std::size_t>(fs::file_size(path_of(path))));
  }
  return text;
} catch (const Failure&) {
  return std::nullopt;
}

/// Empty if `fix` would write none of the lines on offer.
std::string hint_of_fix(const Diagnostics& diagnostics) {
  bool writes_any = false;
  bool leaves_any = false;
  bool needs_part = false;
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    if (diagnostic.fixes.size() != 1) continue;
    const bool is_written = diagnostic.fixes.front().caveat.empty();
    (is_written ? writes_any : leaves_any) = true;
    needs_part = needs_part || (is_written && diagnostic.where.origin.file->included_at.file);
  }
  if (!writes_any) return "";
  return fmt::format(
      "adjutant: where one line is offered{}, `adjutant fix` writes it for you, in a copy of the log{}\n",
      leaves_any ? " with no `but`" : "", needs_part ? ", or of an included file that you name after it" : "");
}

std::string words_for(const OpenQuestions& open) {
  constexpr std::size_t most = 10;
  if (open.list.empty()) return {};
  std::string words = fmt::format("adjutant: {}\n", printable(open.verdict));
  for (const OpenQuestion& each : std::span(open.list).first(std::min(most, open.list.size())))
    words += fmt::format("  - {}\n", printable(each.words()));
  return words + "adjutant: `adjutant score` lists them all, and the lines that answer them\n";
}

}  // namespace

Request Job::request() const {
  Request request{.turn = options.turn, .since = options.since, .wording = [this](Message plain, const NextStep& step) {
                    return in_terminal_words(std::move(plain), step, options);
                  }};
  if (!options.sides.empty()) request.audience = {Audience::Kind::side, options.sides.front()};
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
  inputs_.emplace(file.identity, file);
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
  diagnostics = answer.diagnostics;
  disputed = answer.disputed;
  stands_despite_errors_ = answer.stands_despite_errors;
  if (sheet_hides_rules) closing_note = "adjutant: this log has house rules, which any other format lists\n";
  if (closing_note.empty() && options.format != Format::json) closing_note = hint_of_fix(diagnostics);
  for (const std::string& note : answer.notes) closing_note += fmt::format("adjutant: {}\n", printable(note));
  if (answer.withheld)
    closing_note +=
        "adjutant: the log has findings or warnings, which this copy leaves out; `adjutant audit` shows them\n";
  if (options.format == Format::csv && !options.what_ifs.empty() && !diagnostics.has_errors())
    closing_note += "adjutant: this table is a what-if, with " + printable(joined(options.what_ifs, ", ")) + "\n";
  const Rendering how{.format = options.format,
                      .coloured = coloured(!options.output && platform::is_terminal(Stream::out)),
                      .is_signed = options.output && is_plain_file(*options.output)};
  output_ = [how, whole = std::move(answer)](const Sink& sink) { render(whole, how, sink); };
}

void Job::print(std::string text) {
  output_ = nullptr;
  if (!text.empty()) output_ = [whole = std::move(text)](const Sink& sink) { sink(whole); };
}

void Job::deliver(Draft draft) {
  print(std::move(draft.log));
  // With nothing new, last week's lines must not be left in the output's place.
  if (!output_ && !draft.headline.empty()) output_ = [](const Sink& /*sink*/) {};
  diagnostics = std::move(draft.diagnostics);
  if (!draft.headline.empty()) closing_note = fmt::format("adjutant: imported {}\n", printable(draft.headline));
  for (const std::string& note : draft.notes) closing_note += fmt::format("  - {}\n", printable(note));
  closing_note += words_for(draft.open);
  if (draft.shows_both_armies && !draft.log.empty())
    closing_note += "adjutant: the log shows both armies; while the game runs, a player reads it with --side\n";
  disputed = !draft.questions.empty() || diagnostics.count(Severity::finding) > 0;
  if (!draft.questions.empty())
    closing_note += fmt::format("adjutant: nothing is written for these; for a yes, add the line below it{}\n",
                                draft.before_answers.empty() ? "" : ", after " + quote(draft.before_answers));
  for (const auto& [question, line] : draft.questions)
    closing_note += fmt::format("  - {}\n      {}\n", printable(question), printable(line));
}

bool Job::reads(const std::string& path) {
  // The call's own names count too, in case the command failed before it opened them.
  std::vector<std::string> names = options.arguments;
  for (const auto& name : {options.oob, options.terrain, options.to, options.into}) {
    if (name) names.push_back(*name);
  }
  // A file that --turn stopped short of is part of the log all the same.
  const bool reads_on = options.turn && options.overwrite && !std::exchange(has_read_on_, true);
  for (const auto& [identity, file] : inputs_) {
    if (reads_on) rules(includes(), file, {.without_fixes = true});
    names.push_back(identity == "<stdin>" ? "-" : identity);
  }
  if (includes_) names.insert(names.end(), includes_->found().begin(), includes_->found().end());
  return std::ranges::any_of(names, [&](const std::string& name) { return platform::is_same_file(name, path); });
}

bool Job::is_output(std::string_view bytes) const {
  bool same = true;
  output_([&](std::string_view piece) {
    same = same && bytes.starts_with(piece);
    if (same) bytes.remove_prefix(piece.size());
  });
  return same && bytes.empty();
}

bool Job::check_output() {
  std::error_code ignored;
  if (!options.output || !fs::is_regular_file(path_of(*options.output), ignored) || !is_plain_file(*options.output))
    return false;
  const std::string& path = *options.output;
  // Nobody forces a file out for the sake of an error message.
  const bool can_force = options.can_overwrite && (!diagnostics.has_errors() || stands_despite_errors_);
  const auto refuse = [&](std::string_view why, bool force_helps) {
    throw Failure(code::write_failed, {}, fmt::format("{} {}, so it is left as it is", path, why),
                  fmt::format("give --output another name{}", force_helps ? ", or add --force to replace it" : ""));
  };
  if (reads(path)) refuse("is one of the files being read", false);
  if (platform::is_held(path_of(path))) {
    throw Failure(code::write_failed, {}, fmt::format("cannot write {}: another program has it open", path),
                  "close it there, and try again");
  }
  if (can_force && options.overwrite) return true;
  if (!may_replace) refuse("already exists", can_force);
  const std::optional<std::string> old = text_in(path);
  if (!old || !(old->empty() || is_own_report(*old) || is_output(*old)))
    refuse("is not a report as adjutant wrote it", can_force);
  return true;
}

void Job::write_output() {
  std::size_t characters = 0;
  const platform::Content counted_output = [&](const Sink& sink) {
    output_([&](std::string_view piece) {
      if (options.format == Format::bbcode) characters += unicode::length(piece);
      sink(piece);
    });
  };
  try {
    if (options.output) {
      // A file that appears after the check is not replaced either.
      platform::write_whole(path_of(*options.output), counted_output, check_output());
    } else {
      counted_output([](std::string_view piece) { platform::write(Stream::out, piece); });
    }
    if (auto warning = too_long_to_post(characters)) diagnostics.add(std::move(*warning));
  } catch (const std::bad_alloc&) {
    throw Failure(code::limit, {}, "there is not enough memory to write this report",
                  "ask for less, such as one name or an earlier --turn");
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
  if (options.output && diagnostics.has_errors() && !platform::names_open_stream(path_of(*options.output)))
    in_document = false;
  if (diagnostics.has_errors() && !stands_despite_errors_)
    print(for_others && options.output
              ? ""
              : render({.diagnostics = diagnostics, .for_others = for_others}, options.format));
  try {
    if (output_) write_output();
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
