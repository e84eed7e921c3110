#pragma once

#include "scoring/books/settings.hpp"
#include "scoring/report/answer.hpp"

/// What a reader must know before trusting a result: doubts, house rules, assumed values and what-ifs.
namespace adjutant {

/// Whether a warning belongs beside a result.
bool is_doubt(const Diagnostic& diagnostic);
/// Puts the answer's own warnings under its verdict.
void add_doubts(Answer& answer);

struct ChangedSetting {
  const Setting* setting;
  HouseRule rule;
};
std::vector<ChangedSetting> house_rules_of(const Settings& settings);
/// They come first among the report's sections. One that several logs share is listed once.
void add_house_rules(Answer& answer, const std::vector<ChangedSetting>& rules);

/// Only their keys and values.
std::vector<Assumption> what_ifs_of(const Settings& settings);
std::string what_if_caution(const Settings& settings);

/// Readers are shown those that bear on the report. Programs have always had all that the log relies on.
void add_assumptions(Answer& answer, const std::vector<Assumption>& for_readers,
                     const std::vector<Assumption>& for_programs);
void add_what_ifs(Answer& answer, const std::vector<Assumption>& what_ifs);
inline void add_what_ifs(Answer& answer, const Settings& settings) { add_what_ifs(answer, what_ifs_of(settings)); }
}  // namespace adjutant
