#include "scoring/report/report.hpp"

#include <cstdlib>

namespace adjutant {

void Report::section(Heading heading, const Table& table) {
  if (table.rows.empty()) return;
  add(std::move(heading));
  add(table.for_readers());
}

void Report::section(Heading heading, Bullets bullets) {
  if (bullets.items.empty()) return;
  add(std::move(heading));
  add(std::move(bullets));
}

void Report::section(Heading heading, Paragraph words) {
  add(std::move(heading));
  add(std::move(words));
}

double approximate(const Fraction& value) { return std::strtod(value.fixed(3).c_str(), nullptr); }

}  // namespace adjutant
