#pragma once

#include "scoring/report/answer.hpp"
#include "scoring/report/writer.hpp"

namespace adjutant {

/// Without it, Excel reads a sheet's accents as Windows-1252.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr std::string_view html_opening =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n";

void write_text(Writer& out, const Report& report, bool coloured);
void write_markdown(Writer& out, const Report& report);
void write_bbcode(Writer& out, const Report& report);
void write_html(Writer& out, const Report& report);
void write_csv(Writer& out, const Sheet& sheet);
void write_json(Writer& out, const Datum& document);
Datum to_datum(const Diagnostics& diagnostics, bool with_checked);

/// Aligned by display width, and wrapped to fit 100 columns if it can be.
std::string to_text(const Table& table);
std::string to_svg(const LineChart& chart);
std::string to_svg(const HexDiagram& diagram, std::size_t serial);
std::string to_svg(const std::vector<double>& trend);

std::string escape_html(std::string_view text);
std::string styled(std::string_view text, std::string_view style, bool coloured);

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// A table that makes its rows on demand is made for the length of its own visit.
template <class Visitor>
void visit_blocks(const Report& report, const Visitor& visitor) {
  for (const Block& block : report.blocks) {
    const Table* table = std::get_if<Table>(&block);
    table != nullptr && table->source ? visitor(table->for_readers()) : std::visit(visitor, block);
  }
}

}  // namespace adjutant
