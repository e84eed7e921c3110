#pragma once

#include "parser/sheet_lines/sheet_log.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// What those rules know, so that a sheet need not say it. The rule sets must outlive it.
sheets::Conventions conventions_of(const std::vector<const RuleBook*>& books, const std::vector<RuleSet*>& rule_sets);
/// With what a running log knows too.
sheets::Conventions conventions_of(const Umpire& umpire);

}  // namespace adjutant
