#include "scoring/report/caveats.hpp"

#include <fmt/format.h>

#include <utility>

#include "parser/text/files.hpp"
#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

std::vector<Column> setting_columns() { return {Column::csv("figure"), {"", "key", "name"}, {"", "value", "text"}}; }

/// Of the game that the line belongs to, where readers know games by their titles.
std::optional<std::string> title_of(const Answer& answer, const Origin& origin) {
  const SourceFile* log = origin.file.get();
  while (log->included_at.file) log = log->included_at.file.get();
  const auto found = answer.titles.find(log->name);
  return found != answer.titles.end() ? std::optional(found->second) : std::nullopt;
}

std::string doubt_place(const Answer& answer, const Origin& origin) {
  if (!origin.file) return {};
  if (const auto title = title_of(answer, origin))
    return origin.line > 0 ? fmt::format("{}, line {}: ", *title, line_cell(origin).text) : *title + ": ";
  if (origin.line == 0) return answer.of_several_logs ? base_name(origin.file_name()) + ": " : "";
  if (answer.of_several_logs) return fmt::format("{} line {}: ", origin.file_name(), origin.line);
  if (origin.file->included_at.file) return origin.cite({}) + ": ";
  return fmt::format("Line {}: ", origin.line);
}

}  // namespace

bool is_doubt(const Diagnostic& diagnostic) {
  return diagnostic.code.severity == Severity::warning && !diagnostic.for_audit &&
         diagnostic.code != code::windows_1252;
}

void add_doubts(Answer& answer) {
  // Many of one kind must not bury the only one of another.
  constexpr std::size_t beside_verdict = 5;
  const auto& [kind, name, text] = answer.sheet.remarks;
  Table table{
      {Column::csv(kind), {"", "code", name}, Column::json("line"), Column::json("message"), Column::csv(text)}};
  std::map<std::string_view, std::size_t> seen;
  Bullets rest;
  for (const Diagnostic& doubt : answer.diagnostics.list()) {
    if (!is_doubt(doubt)) continue;
    const std::string words =
        fmt::format("{}{}. {}", doubt_place(answer, doubt.where.origin), doubt.message, capitalised(doubt.remedy));
    table.rows.push_back({"warning", doubt.code.id, Cell::data(doubt.where.origin), doubt.message, words});
    (++seen[doubt.code.id] <= beside_verdict ? answer.report.doubts : rest.items).push_back(words);
  }
  const std::size_t omitted = answer.diagnostics.omitted(Severity::warning);
  if (!rest.items.empty())
    answer.report.doubts.push_back(counted(rest.items.size() + omitted, "more warning", "more warnings") +
                                   " like these; see the end");
  if (omitted > 0) rest.items.push_back(fmt::format("and {} more", grouped(static_cast<std::int64_t>(omitted))));
  answer.report.section({"More warnings"}, std::move(rest));
  answer.put("doubts", answer.list({}, std::move(table)));
}

std::vector<ChangedSetting> house_rules_of(const Settings& settings) {
  std::vector<ChangedSetting> list;
  for (const SettingValue& value : settings.all()) {
    for (const HouseRule& rule : value.house_rules()) list.push_back({&value.setting(), rule});
  }
  return list;
}

void add_house_rules(Answer& answer, const std::vector<ChangedSetting>& rules) {
  const auto& [kind, name, text] = answer.sheet.remarks;
  Table table{{Column::csv(kind),
               {"Setting", "key", name},
               {"House rule", "value"},
               {"In place of", "default"},
               Column::json("standing"),
               "Meaning",
               {answer.of_several_logs ? "Set in" : "Line", "line"},
               Column::csv(text)}};
  std::map<std::pair<const Setting*, std::string>, std::size_t> logs;
  for (const auto& [setting, rule] : rules) ++logs[{setting, rule.value}];
  for (const auto& [setting, rule] : rules) {
    const std::size_t count = std::exchange(logs[{setting, rule.value}], 0);
    if (count == 0) continue;
    const std::string usual = setting->initial_text();
    const std::string standing = fmt::format("{} ({})", usual, word(setting->standing));
    Cell place = line_cell(answer.for_others ? withheld_origin() : rule.origin);
    if (answer.of_several_logs)
      place = {
          fmt::format(
              "{}{}",
              title_of(answer, rule.origin).value_or(fmt::format("{}:{}", rule.origin.file_name(), rule.origin.line)),
              count > 1 ? " and " + counted(count - 1, "other") : ""),
          rule.origin};
    table.rows.push_back({"house rule",
                          setting->key,
                          rule.value,
                          {standing, usual},
                          word(setting->standing),
                          setting->help,
                          place,
                          fmt::format("{} in place of {}", rule.value, standing)});
  }
  answer.has_house_rules = !rules.empty();
  std::vector<Block>& blocks = answer.report.blocks;
  const auto others = std::ssize(blocks);
  answer.put("house_rules", answer.list({"House rules"}, std::move(table)));
  std::rotate(blocks.begin(), blocks.begin() + others, blocks.end());
}

std::vector<Assumption> what_ifs_of(const Settings& settings) {
  std::vector<Assumption> what_ifs;
  for (const SettingValue& value : settings.all()) {
    if (value.overridden()) what_ifs.push_back({std::string(value.setting().key), value.text()});
  }
  return what_ifs;
}

std::string what_if_caution(const Settings& settings) {
  const auto changes = mapped(what_ifs_of(settings), [](const auto& each) { return each.key + " = " + each.value; });
  return changes.empty() ? "" : fmt::format("WHAT-IF, not the log's own result: {}", joined(changes, "; "));
}

void add_assumptions(Answer& answer, const std::vector<Assumption>& for_readers,
                     const std::vector<Assumption>& for_programs) {
  Table table{setting_columns()};
  for (const Assumption& assumption : for_programs)
    table.rows.push_back({"assumed value", assumption.key, assumption.value});
  answer.put("assumptions", answer.list({}, std::move(table)));
  if (for_readers.empty()) return;
  answer.has_assumed_values = true;
  Verbatim verbatim;
  for (const Assumption& assumption : for_readers) {
    verbatim.lines.push_back("# " + assumption.meaning);
    verbatim.lines.push_back(assumption.replacement);
  }
  answer.report.add(Heading{"Assumed values"});
  answer.report.add(
      Paragraph{"These bear on the result, and are placeholders, not the club's own figures. To replace one, put its "
                "line in the log with the right value."});
  answer.report.add(std::move(verbatim));
}

void add_what_ifs(Answer& answer, const std::vector<Assumption>& what_ifs) {
  Table table{setting_columns()};
  for (const Assumption& what_if : what_ifs) table.rows.push_back({"what-if", what_if.key, what_if.value});
  answer.put("overrides", answer.list({}, std::move(table)));
}

}  // namespace adjutant
