#pragma once

#include "parser/seasons/season.hpp"

/// Results and dates as people write them.
namespace adjutant::seasons {

struct Fault {
  std::string message;
  std::string remedy;
};

/// Gives the bout, which has its camps, its result and winner.
std::optional<Fault> read_result(std::string_view text, Bout& bout);

/// The 30 of "30 turns", "30 of 40" or "30/40". Any other text is given back.
std::string turns_in(const std::string& text);

/// The days that a text may mean. The two differ only for such as 3/4/2026.
struct Days {
  std::optional<std::string> day_first;
  std::optional<std::string> month_first;
};

Days days_in(std::string_view text);

}  // namespace adjutant::seasons
