#include "scoring/forms/checking.hpp"

#include <fmt/format.h>

#include "parser/text/words.hpp"
#include "scoring/editor/typed.hpp"
#include "scoring/forms/scribe.hpp"
#include "scoring/report/caveats.hpp"

namespace adjutant::editor {
namespace {

class NoIncludes : public FileReader {
 public:
  std::vector<InputFile> find(const SourceFile& /*from*/, const std::string& /*pattern*/) override { return {}; }
};

}  // namespace

void offer_checks(Closing& closing, const Entry& entry, const Request& request) {
  if (closing.log.text.empty()) return;
  NoIncludes none;
  Request quick = request;
  quick.without_fixes = true;
  const Answer answer = score(none, memory_file("log", closing.log.text), quick);
  const std::vector<std::string_view> typed = lines_of(closing.log.text);
  Group ticks{.key = "checked", .label = "Warnings", .optional = true};
  std::map<std::uint32_t, bool> is_checked;
  for (const Diagnostic& warning : answer.diagnostics.list()) {
    const std::uint32_t line = warning.where.origin.line;
    if (!is_doubt(warning) || line == 0) continue;
    // A tick is known by what it was told and of what, so that it covers no other warning.
    const std::string key = fmt::format("{}: {}", trimmed(typed.at(line - 1)), warning.message);
    if (std::ranges::count(ticks.blanks, key, &Blank::key) == 0)
      ticks.blanks.push_back({key, "I have checked this, and it is right: " + warning.message, Blank::Kind::tick});
    is_checked.try_emplace(line, true).first->second &= !value_in(entry, ticks.key, key).empty();
  }
  if (ticks.blanks.empty()) return;
  closing.form.forms.front().groups.push_back(std::move(ticks));
  std::vector<std::string> lines(typed.begin(), typed.end());
  for (const auto& [line, is_ticked] : is_checked) lines.at(line - 1) += is_ticked ? "  # checked" : "";
  closing.log.text = joined(lines, "\n");
}

}  // namespace adjutant::editor
