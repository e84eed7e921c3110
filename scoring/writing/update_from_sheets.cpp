#include <fmt/format.h>

#include "scoring/reconciling/reconciler.hpp"
#include "scoring/view/inquiry.hpp"
#include "scoring/writing/changes.hpp"
#include "scoring/writing/sheet_conventions.hpp"

namespace adjutant {
namespace {

void update(FileReader& files, const InputFile& log, const std::vector<InputFile>& given, const Clubs& clubs,
            Draft& draft) {
  const sheets::Sheets all = sheets::read_sheets(given, true, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;
  reconciling::Reconciler reconciler(files, log, clubs, draft);
  if (draft.diagnostics.has_errors()) return;
  const sheets::SheetLog told(all, conventions_of(reconciler.umpire()), true, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;

  const std::vector<const sheets::Line*> lines = told.lines();
  const auto stated = mapped(lines, [](const sheets::Line* line) {
    return reconciling::Stated{line->statement(),
                               fmt::format("row {} of {}", line->parts[0].cell->row, line->sheet->name()),
                               joined(line->remarks, "; "), line->is_partial};
  });
  const auto written = reconciler.bring_to(stated, [&](std::size_t index, std::size_t column, const Diagnostic& each) {
    const bool lacks_name = each.code == code::unknown_name && each.remedy.find("declare it") != std::string::npos;
    return lines[index]->sheet->diagnostic(
        each.code, lines[index]->cell_at(column), each.message,
        lacks_name ? "spell it as the log does, or add a row for it to the sheet that lists such" : each.remedy);
  });
  if (draft.diagnostics.has_errors()) {
    draft = {.diagnostics = std::move(draft.diagnostics)};
    return;
  }
  std::ranges::move(told.notes(mapped(written, [&](std::size_t index) { return lines[index]; })),
                    std::back_inserter(draft.notes));
  draft.headline = headline_of(draft.changes);
  if (!draft.log.empty()) draft.log += told.rows_left_out();
}

}  // namespace

Draft update_from_sheets(FileReader& files, const InputFile& log, const std::vector<InputFile>& sheets,
                         const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] { update(files, log, sheets, request.clubs, draft); });
  return draft;
}

}  // namespace adjutant
