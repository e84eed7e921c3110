#include "scoring/forms/closing_checks.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "scoring/editor/typed.hpp"
#include "scoring/report/caveats.hpp"

namespace adjutant::editor {
namespace {

/// Without the lines that it cites, which nobody who fills in a form has seen.
std::string for_a_form(std::string message) {
  for (std::size_t at = 0; (at = message.find(" (line ", at)) != std::string::npos;)
    message.erase(at, message.find(')', at) + 1 - at);
  std::erase(message, '`');
  return message;
}

/// `tick` is the key of its own, if it has one.
Lack place_in_form(const ClosingSheet& sheet, const Diagnostic& diagnostic, std::string_view line,
                   const std::string& tick) {
  const auto fit = [&](const ClosingSheet::Concern& each) {
    const auto demand = sheet.on_demand.find(each.lack.group);
    const bool is_of_another =
        demand != sheet.on_demand.end() && std::ranges::count(diagnostic.next_step.names, demand->second) == 0;
    if ((each.code && each.code != diagnostic.code) || (!each.line.empty() && each.line != line) || is_of_another)
      return 0;
    return each.code ? 2 : 1;
  };
  const auto best = std::ranges::max_element(sheet.concerns, {}, fit);
  if (fit(*best) == 0 && !tick.empty())
    return {"checked", 0, tick, "must be ticked, unless a figure or a ruling is to change"};
  Lack lack = fit(*best) > 0 ? best->lack : Lack{"result", 0, "result"};
  if (diagnostic.code == code::repeated_name) lack.message = "has a name that is used twice";
  const bool is_empty =
      value_in(sheet.entry, lack.group, lack.blank).empty() && lack.row == 0 && lack.blank != "result";
  if (lack.message.empty())
    lack.message = fmt::format("{}: {}", is_empty ? "is needed" : "needs a look", for_a_form(diagnostic.message));
  if (!tick.empty()) lack.message += "; or tick it under Warnings";
  return lack;
}

std::string with_checks(const std::vector<std::string_view>& typed, const std::set<std::uint32_t>& checked) {
  std::vector<std::string> lines(typed.begin(), typed.end());
  for (const std::uint32_t line : checked) lines.at(line - 1) += "  # checked";
  return joined(lines, "\n");
}

}  // namespace

void check_closing(ClosingSheet& sheet, Closing& closing, Request request) {
  FileReader none;
  request.without_fixes = true;
  const std::string log = std::exchange(closing.log.text, {});
  const Answer answer = score(none, memory_file("log", log), request);
  const std::vector<std::string_view> typed = lines_of(log);
  Group ticks{.key = "checked", .label = "Warnings", .optional = true};
  std::set<std::uint32_t> doubted;
  bool are_only_doubts = true;
  for (const Diagnostic& each : answer.diagnostics.list()) {
    const std::uint32_t number = each.where.origin.line;
    // What only an audit would say matters here if the form has a blank for it.
    const bool has_blank = std::ranges::count(sheet.concerns, each.code, &ClosingSheet::Concern::code) > 0;
    if (each.code.severity == Severity::warning && ((!is_doubt(each) && !has_blank) || number == 0)) continue;
    const std::string_view line = number > 0 ? trimmed(typed.at(number - 1)) : "";
    // A tick is known by what it was told and of what, so that it covers no other warning.
    const std::string key = fmt::format("{}: {}", line, each.message);
    if (is_doubt(each)) doubted.insert(number);
    are_only_doubts = are_only_doubts && each.code.severity == Severity::warning;
    // These two are a blank that was left empty.
    const bool may_be_right = is_doubt(each) && each.code != code::no_men_counted && each.code != code::no_main;
    if (may_be_right && std::ranges::count(ticks.blanks, key, &Blank::key) == 0)
      ticks.blanks.push_back(
          {key, "I have checked this, and it is right: " + for_a_form(each.message), Blank::Kind::tick});
    if (may_be_right && !value_in(sheet.entry, ticks.key, key).empty()) continue;
    const Lack& lack = closing.log.lacks.emplace_back(place_in_form(sheet, each, line, may_be_right ? key : ""));
    if (!sheet.on_demand.contains(lack.group)) continue;
    const std::string name = sheet.on_demand.at(lack.group);
    std::erase_if(sheet.on_demand, [&](const auto& group) { return group.second == name; });
  }
  if (!ticks.blanks.empty()) sheet.form.groups.push_back(std::move(ticks));
  if (are_only_doubts) (closing.log.lacks.empty() ? closing.log.text : closing.preview) = with_checks(typed, doubted);
}

}  // namespace adjutant::editor
