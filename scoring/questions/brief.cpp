#include <fmt/format.h>

#include "scoring/view/inquiry.hpp"

namespace adjutant {
namespace {

/// The summary has no room for them, but must not read as if there were none.
std::string caveats_of(const Answer& answer) {
  const auto warnings = std::ranges::count_if(answer.diagnostics.list(), is_doubt);
  std::vector<std::string> caveats = answer.unshown;
  if (warnings > 0) caveats.push_back(counted(warnings, "warning"));
  if (answer.has_house_rules) caveats.emplace_back("house rules");
  if (answer.has_assumed_values) caveats.emplace_back("assumed values, which are not the club's own");
  return caveats.empty() ? "Scored by adjutant"
                         : "Scored by adjutant; see the full report for " + listed(caveats, "and");
}

}  // namespace

Answer brief(FileReader& files, const InputFile& log, const Request& request) {
  constexpr std::size_t verdict_lines = 3;
  Request asked = request;
  asked.in_detail = false;
  asked.to_post = true;
  Answer answer = score(files, log, asked);
  if (answer.diagnostics.has_errors()) return {.diagnostics = std::move(answer.diagnostics), .for_others = true};

  const Report full = std::move(answer.report);
  std::vector<std::string> lines = full.verdict;
  std::ranges::replace(lines, refusals(answer.diagnostics, true), refusals(answer.diagnostics, false));
  lines.insert(lines.end(), full.in_brief.begin(), full.in_brief.end());
  while (lines.size() > verdict_lines) {
    const auto length = [&](std::size_t first) { return lines[first].size() + lines[first + 1].size(); };
    std::size_t shortest = 0;
    for (std::size_t i = 1; i + 1 < lines.size(); ++i) shortest = length(i) < length(shortest) ? i : shortest;
    lines[shortest] += ". " + lines[shortest + 1];
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(shortest) + 1);
  }
  lines.push_back(caveats_of(answer));
  answer.report = {.title = full.caution.empty() ? full.title : fmt::format("{}. {}", full.caution, full.title),
                   .verdict = lines,
                   .is_brief = true};
  lines.insert(lines.begin(), answer.report.title);
  answer.put("brief", lines);
  Table table{{Column::csv("summary")}};
  for (const std::string& line : lines) table.rows.push_back({line});
  answer.sheet = {{"summary"}};
  answer.list({}, std::move(table));
  return answer;
}

}  // namespace adjutant
