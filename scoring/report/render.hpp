#pragma once

#include "scoring/report/answer.hpp"

namespace adjutant {

std::string to_text(const Report& report, bool coloured);
std::string to_markdown(const Report& report);
std::string to_bbcode(const Report& report);
std::string to_html(const Report& report);
std::string to_csv(const Sheet& sheet);
std::string to_json(const Datum& document);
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

}  // namespace adjutant
