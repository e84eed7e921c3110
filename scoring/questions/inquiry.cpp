#include "scoring/questions/inquiry.hpp"

#include <fmt/format.h>

#include "scoring/mending/offers.hpp"

namespace adjutant {

Message worded(const Request& request, Message plain, const NextStep& next_step) {
  const bool has_step = next_step.kind != NextStep::Kind::none || next_step.part != NextStep::Part::none;
  return has_step && request.wording ? request.wording(std::move(plain), next_step) : plain;
}

void guarded(const Request& request, Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    work();
  } catch (Failure& failure) {
    diagnostics.add_fatal(std::move(failure.diagnostic));
  } catch (const Overflow& overflow) {
    diagnostics.add_fatal({code::overflow, {}, overflow.what(), "check the log for very large figures or rates"});
  } catch (const std::bad_alloc&) {
    diagnostics.add_fatal({.code = code::limit,
                           .message = "there is not enough memory for this report",
                           .remedy = "ask for less, such as one name or an earlier turn",
                           .next_step = {NextStep::Kind::ask_for_less}});
  } catch (const std::exception& error) {
    // A front end's own reader may throw anything.
    diagnostics.add_fatal({code::file_unreadable,
                           {},
                           fmt::format("the files could not be read: {}", error.what()),
                           "check them, and try again"});
  }
  diagnostics.reword([&](Diagnostic& diagnostic) {
    Message message = worded(request, {diagnostic.message, diagnostic.remedy}, diagnostic.next_step);
    diagnostic.message = std::move(message.text);
    diagnostic.remedy = std::move(message.remedy);
  });
}

Audience audience_of(const Request& request) {
  const bool by_side = request.audience.kind == Audience::Kind::umpire && request.side;
  return by_side ? Audience{Audience::Kind::side, *request.side} : request.audience;
}

Answer answering(const Request& request, const std::function<void(Answer&)>& build, Serves serves) {
  using enum Audience::Kind;
  const Audience::Kind kind = serves == Serves::nobody ? request.audience.kind : audience_of(request).kind;
  Answer answer{.diagnostics = request.notices, .for_others = kind != umpire};
  guarded(request, answer.diagnostics, [&] {
    if (kind != umpire && serves != Serves::anybody && (serves != Serves::a_side || kind != side))
      throw Failure(code::usage, {}, "this report cannot be made for that audience", "ask for the score instead");
    build(answer);
  });
  if (answer.diagnostics.has_errors() && !answer.stands_despite_errors)
    return {.diagnostics = std::move(answer.diagnostics), .for_others = answer.for_others};
  if (answer.seals) add_seals(answer, *answer.seals);
  add_doubts(answer);
  return answer;
}

Settings settings_for(const Request& request, Diagnostics& warnings) {
  Settings settings(request.clubs);
  for (const WhatIf& what_if : request.what_ifs) settings.what_if(what_if.key, what_if.value, warnings);
  return settings;
}

Diagnostics with_fixes(Diagnostics diagnostics, FileReader& files, const InputFile& log, const Clubs& clubs) {
  // A runaway file is not worth a second reading.
  constexpr std::size_t most_errors = 20'000;
  const std::size_t errors = diagnostics.count(Severity::error);
  const bool stopped = diagnostics.list().size() == 1 && diagnostics.list().back().code == code::limit;
  if (errors > 0 && errors <= most_errors && !stopped) mending::offer_fixes(diagnostics, files, log, Settings(clubs));
  return diagnostics;
}

bool replay_for(Answer& answer, Replay& replay, FileReader& files, const InputFile& log, const Request& request) {
  if (answer.for_others || request.to_post) replay.keep_secrets(log, files);
  if (!answer.for_others && request.to_post) replay.leave_out_private_notes();
  replay.run(log, files);
  answer.diagnostics.merge(request.without_fixes ? replay.diagnostics()
                                                 : with_fixes(replay.diagnostics(), files, log, request.clubs));
  answer.disputed = answer.diagnostics.count(Severity::finding) > 0;
  const TurnNumber reached = replay.game().turn;
  if (const auto asked = std::max(request.turn, request.since); asked > reached && !replay.cut_short()) {
    answer.diagnostics.add(
        {code::turn_not_reached, whole_file(log.name), fmt::format("the log does not reach turn {}", *asked),
         reached > 0 ? fmt::format("turn {} is its last, and stands in for it", reached) : "it has no turns yet"});
  }
  return !answer.diagnostics.has_errors();
}

void withhold_diagnostics(Answer& answer) {
  answer.withheld = !std::ranges::all_of(answer.diagnostics.list(), &Diagnostic::for_audit);
  answer.diagnostics = {};
}

std::optional<SideId> restrict_to_side(Answer& answer, Umpire& umpire, const Request& request) {
  if (!answer.for_others) return std::nullopt;
  const SideId side = side_named(umpire.game, audience_of(request).name);
  withhold_diagnostics(answer);
  umpire.lists_unused_assumptions = true;
  return side;
}

SideId side_named(const Game& game, const std::string& name) {
  for (const Side& side : game.sides) {
    if (unicode::folded(side.name) == unicode::folded(name)) return side.id;
  }
  throw Failure(code::usage, {}, fmt::format("the log has no side {}", quote(name)),
                fmt::format("its sides are {} and {}", game.sides[{0}].name, game.sides[{1}].name),
                {.part = NextStep::Part::side});
}

std::vector<const RuleBook*> find_rule_books(const Clubs& clubs, const std::vector<std::string>& names) {
  std::vector<const RuleBook*> books;
  for (const std::string& typed : names) {
    const std::string name = unicode::folded(typed);
    const RuleBook* book = clubs.find(name);
    if (book == nullptr)
      throw Failure(code::unknown_rules, {}, fmt::format("there is no rule set named {}", quote(name)),
                    clubs.guess(name).second);
    if (std::ranges::count(books, book) == 0) books.push_back(book);
  }
  if (books.empty()) throw Failure(code::usage, {}, "no rule set is named", clubs.guess("").second);
  return books;
}

std::vector<std::string> names_of(const std::vector<const RuleBook*>& books) {
  std::vector<std::string> names;
  names.reserve(books.size());
  for (const RuleBook* book : books) names.emplace_back(book->name);
  return names;
}

}  // namespace adjutant
