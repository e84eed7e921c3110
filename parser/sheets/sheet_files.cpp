// Which files, and which tabs of a workbook, are sheets.

#include <fmt/format.h>

#include <set>

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

/// To leave out such a tab for a slip in its headings would lose what the workbook is for.
bool must_be_read(const Grid& tab) {
  const auto heads_battles = [](const Row& row) {
    const std::vector<Headings> ways = as_headings(row);
    return !ways.empty() && ways[0].subject == Subject::battles && ways[0].has(Column::battle);
  };
  return is_one_of(tab.tab, "players,roster,cities,units,positions,leaders,battles") ||
         std::ranges::any_of(top_of(tab), heads_battles);
}

void add_tabs(Sheets& sheets, const InputFile& file, bool of_known, Diagnostics& diagnostics) {
  const std::size_t before = sheets.tables.size();
  std::vector<std::string> names;
  for (Grid& tab : read_workbook(file)) {
    names.push_back(quote(tab.tab));
    std::string_view why = tab.is_hidden ? "is hidden" : tab.rows.empty() ? "is empty" : "";
    const bool is_needed = must_be_read(tab);
    try {
      if (why.empty())
        std::ranges::move(tables_in(std::move(tab), of_known, diagnostics), std::back_inserter(sheets.tables));
    } catch (Failure& failure) {
      failure.diagnostic.remedy += "; or hide the tab";
      if (is_needed) throw;
      why = "lacks the headings of any known sheet";
    }
    if (!why.empty())
      sheets.tabs_left_out.push_back(
          fmt::format("the tab {} of {}, which {}", names.back(), on_one_line(base_name(file.name)), why));
  }
  if (sheets.tables.size() > before) return;
  throw Failure(code::not_a_sheet, whole_file(file.name),
                fmt::format("no tab of this workbook is a known sheet; it has {}", or_else(a_few(names, 20), "none")),
                "head the column of names `Player`, `City`, `Unit` or `Leader`, in a tab that is not hidden");
}

}  // namespace

Sheets read_sheets(const std::vector<InputFile>& files, bool of_known, Diagnostics& diagnostics) {
  Sheets sheets;
  std::set<std::string> read;
  for (const InputFile& given : files) {
    // A wildcard and a name may both reach one file.
    if (!given.identity.empty() && !read.insert(given.identity).second) continue;
    const InputFile file = remembered(given);
    try {
      if (is_workbook(file)) {
        add_tabs(sheets, file, of_known, diagnostics);
      } else {
        std::ranges::move(tables_in(read_csv(file, diagnostics, top_rows, fit_as_table), of_known, diagnostics),
                          std::back_inserter(sheets.tables));
      }
    } catch (Failure& failure) {
      diagnostics.add(std::move(failure.diagnostic));
    }
  }
  return sheets;
}

}  // namespace adjutant::sheets
