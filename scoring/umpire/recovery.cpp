#include "scoring/umpire/recovery.hpp"

#include "parser/text/limits.hpp"

namespace adjutant {
namespace {

/// The errors that sound statements would run into for want of one that failed.
constexpr auto echoes = std::to_array<std::pair<std::string_view, Code>>({{"recapture", code::out_of_play},
                                                                          {"capture", code::not_captured},
                                                                          {"reinforce", code::loss_too_large},
                                                                          {"rejoin", code::repeated_name},
                                                                          {"take", code::already_held},
                                                                          {"reinstate", code::player_retired},
                                                                          {"appoint", code::not_in_office}});

constexpr std::array<std::string_view, 10> declaring{"",       "side", "army",      "unit", "leader",
                                                     "player", "city", "objective", "loc",  "detach"};

}  // namespace

void Recovery::note_failure(const event::Unreadable& failed, const Diagnostics& diagnostics) {
  keywords_.insert(failed.keyword);
  if (!failed.name) return;
  if (std::ranges::count(declaring, failed.keyword) > 0 && undeclared_.size() < limits::names)
    undeclared_.add(*failed.name, true);
  for (const auto& [statement, echo] : echoes) {
    if (statement == failed.keyword) expect_echo(*failed.name, echo, diagnostics);
  }
}

void Recovery::expect_echo(const Name& name, Code code, const Diagnostics& diagnostics) {
  const bool failed_that_way = !diagnostics.list().empty() && diagnostics.list().back().code == code;
  if (!failed_that_way && echoes_.size() < limits::errors_shown) echoes_.emplace_back(name.key(), code);
}

bool Recovery::is_echo(Code code, const Statement& statement) const {
  return std::ranges::any_of(
      echoes_, [&](const auto& echo) { return echo.second == code && mentions(statement.text(), echo.first); });
}

}  // namespace adjutant
