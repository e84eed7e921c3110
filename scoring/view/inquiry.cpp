#include "scoring/view/inquiry.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"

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

bool serves(Question question, Audience::Kind kind) {
  return kind == Audience::Kind::umpire || question == Question::score ||
         (kind == Audience::Kind::side && question != Question::other);
}

Answer answering(const Request& request, Question question, const std::function<void(Answer&)>& build) {
  using enum Audience::Kind;
  const Audience::Kind kind = request.audience.kind;
  Answer answer{.diagnostics = request.notices, .for_others = kind != umpire};
  guarded(request, answer.diagnostics, [&] {
    if (!serves(question, kind))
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

}  // namespace adjutant
