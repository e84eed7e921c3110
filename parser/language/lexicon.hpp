#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Players' other words for the language's own. The grammar, the fixes, the sheets and the pickers all read it.
namespace adjutant {

/// How far a word can be taken to mean its keyword.
enum class Trust : std::uint8_t {
  always,     ///< The grammar reads it as the keyword.
  sure,       ///< It does so on a statement that cannot be read without it, so no stored log changes its meaning.
  loose,      ///< A fix offers the keyword, and a sheet or a picker takes it.
  in_a_cell,  ///< Too short to mean anything, but under a sheet's heading.
};

struct Synonyms {
  std::string_view keyword;
  /// With `|` between. A hyphen stands for any blanks and full stops, and `~` for a verb's or a plural's ending.
  std::string_view words;
  Trust trust;
};

// clang-format off
inline constexpr auto lexicon = std::to_array<Synonyms>({
    {"maneuver", "manoeuvre|manuever", Trust::always},
    {"maneuver-victory", "manoeuvre-victory|manuever-victory", Trust::always},
    {"slave-labor", "slave-labour", Trust::always},
    {"marshal", "marshall|field-marshal|field-marshall|emperor", Trust::always},
    {"brigadier-general", "brigadier", Trust::always},
    {"militia", "landwehr", Trust::always},
    {"guns", "artillery", Trust::always},

    {"loss", "lost|loses|losing|losses", Trust::sure},
    {"men", "man", Trust::sure},
    {"guns", "gun", Trust::sure},
    {"supply", "supplies", Trust::sure},
    {"disordered", "disrupted", Trust::sure},
    {"destroyed", "eliminated|wiped-out", Trust::sure},
    {"captured", "surrendered|surrenders", Trust::sure},
    {"unsupplied", "out-of-supply", Trust::sure},
    {"vs", "vs|v|versus", Trust::sure},
    {"wins", "won", Trust::sure},
    {"draw", "drawn", Trust::sure},
    {"yes", "aye|ayes", Trust::sure},
    {"no", "nay|nays", Trust::sure},
    {"abstain", "abstained|abstaining", Trust::sure},
    {"lieutenant", "lt|lieut", Trust::sure},
    {"captain", "capt|cpt", Trust::sure},
    {"major", "maj", Trust::sure},
    {"lieutenant-colonel", "lt-col|lt-colonel|lieut-col|lieut-colonel|ltc", Trust::sure},
    {"commander", "cdr|cmdr", Trust::sure},
    {"commodore", "cdre", Trust::sure},
    {"admiral", "adm|rear-admiral", Trust::sure},
    {"colonel", "col", Trust::sure},
    {"brigadier-general", "brig|brig-gen|brig-general|brigadier-gen|b-gen|bg", Trust::sure},
    {"major-general", "maj-gen|maj-general|major-gen|m-gen|mg", Trust::sure},
    {"lieutenant-general", "lt-gen|lt-general|lieut-gen|lieut-general|lieutenant-gen|ltg|lg", Trust::sure},
    {"general", "gen", Trust::sure},
    {"marshal", "fm", Trust::sure},
    {"vice-president", "vp", Trust::sure},
    {"secwar", "secretary-of-war|war-secretary|sec-of-war|sec-war", Trust::sure},
    {"secnav", "secretary-of-the-navy|secretary-of-navy|navy-secretary|sec-nav", Trust::sure},
    {"sectreas", "secretary-of-the-treasury|secretary-of-treasury|treasury-secretary|sec-treas", Trust::sure},
    {"cabinet", "cabinet-member", Trust::sure},
    {"governor", "gov", Trust::sure},
    {"congressman", "congresswoman|member-of-congress", Trust::sure},
    {"republican", "republicans", Trust::sure},
    {"war-democrat", "war-democrats", Trust::sure},
    {"nationalist", "nationalists", Trust::sure},
    {"states-righter", "states-righters|states-rights|states'-rights", Trust::sure},
    {"draft", "conscription", Trust::sure},
    {"emancipation", "emancipation-proclamation", Trust::sure},
    {"usct", "united-states-colored-troops|u-s-colored-troops|u-s-coloured-troops|colored-troops|coloured-troops", Trust::sure},
    {"contraband", "contraband-of-war|contrabands", Trust::sure},
    {"embargo", "cotton-embargo", Trust::sure},

    {"union", "usa|us|u.s.|u-s-a|united-states|north|northern|federal~|yankee~|yanks", Trust::loose},
    {"confederate", "csa|cs|c.s.|c-s-a|confed|confederate-states|south|southern|rebel~|reb|rebs|confederacy|confederates", Trust::loose},
    {"allied", "british|english|anglo-allied|coalition", Trust::loose},
    {"french", "france", Trust::loose},
    {"destroyed", "destroy~|eliminate~|annihilate~|wiped-out", Trust::loose},
    {"sunk", "sunk|sank|sink~", Trust::loose},
    {"captured", "capture~|surrender~|taken-prisoner", Trust::loose},
    {"killed", "kill~|dead|die~|slain|kia", Trust::loose},
    {"wounded", "wound~|injure~|wia", Trust::loose},
    {"routed", "rout~|broken|breaks|fled|flees", Trust::loose},
    {"disordered", "disorder~|disrupt~|in-disorder", Trust::loose},
    {"isolated", "isolate~|cut-off", Trust::loose},

    {"infantry", "inf|in", Trust::in_a_cell},
    {"cavalry", "cav|cv", Trust::in_a_cell},
    {"battery", "artillery|art|arty", Trust::in_a_cell},
    {"battalion", "bn", Trust::in_a_cell},
    {"squadron", "sqn", Trust::in_a_cell},
    {"regiment", "regt|rgt", Trust::in_a_cell},
    {"brigade", "bde", Trust::in_a_cell},
    {"guard", "guards", Trust::in_a_cell},
    {"corps-hq", "cq", Trust::in_a_cell},
    {"army-hq", "aq", Trust::in_a_cell},
    {"hq", "headquarters", Trust::in_a_cell},
    {"wagon", "supply", Trust::in_a_cell},
    {"union", "u|n", Trust::in_a_cell},
    {"confederate", "c|s", Trust::in_a_cell},
});
// clang-format on

/// That row's `words`, for a keyword that has one.
std::string_view loose_words(std::string_view keyword);
/// The word alone, or each of its forms if it ends in `~`.
std::vector<std::string> forms_of(std::string_view word);
/// Every form of a keyword's other words, up to that trust.
std::vector<std::string> other_words_for(std::string_view keyword, Trust least);
/// Whether the whole text is the keyword or any of its other words, whatever its case and punctuation.
bool is_called(std::string_view text, std::string_view keyword);

}  // namespace adjutant
