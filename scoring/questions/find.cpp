#include <fmt/format.h>

#include "scoring/view/view.hpp"

namespace adjutant {

namespace {

void write_matches(Answer& answer, const View& view, const std::string& typed) {
  NameKnowledge names = view.names_like(typed);
  const std::size_t found = names.matches.rows.size();
  for (const Column& column : names.matches.columns) answer.sheet.columns.push_back(column.sheet);
  start_answer(answer, view.frame(), "Names");
  head_as_umpires_copy(answer, view.frame());
  answer.report.verdict.push_back(found == 0 ? fmt::format("Nothing is named like {}", quote(typed))
                                  : names.is_guess
                                      ? fmt::format("Nothing has the words {}, but these come close", quote(typed))
                                      : fmt::format("{} for {}", counted(found, "match", "matches"), quote(typed)));
  if (names.errors > 0U)
    answer.report.verdict.push_back(
        fmt::format("The log has {}, so strengths and places may be out of date", counted(*names.errors, "error")));
  answer.put("errors_in_log", names.errors);
  answer.put("matches", answer.list({"Matches"}, std::move(names.matches)));
}

}  // namespace

Answer find(FileReader& files, const InputFile& log, const std::vector<std::string>& words, const Request& request) {
  return answering(request, Question::find, [&](Answer& answer) {
    const std::string typed = joined(words, " ");
    if (plain_words(typed).empty())
      throw Failure(code::usage, {}, "there is no word to look for", "give part of a name, title or formation");
    if (const auto view = View::of(answer, files, log, request, View::Purpose::names))
      write_matches(answer, *view, typed);
  });
}

}  // namespace adjutant
