#pragma once

#include <array>
#include <string_view>

namespace adjutant {

enum class Severity { error, finding, warning };

/// A kind of diagnostic. Scripts match on the id, so an id never changes.
struct Code {
  std::string_view id;
  Severity severity;
  friend bool operator==(const Code&, const Code&) = default;
};

// docs/messages.md explains each of these, and a file in tests/transcripts reproduces it.
#define ADJUTANT_CODES(X)                                    \
  X(usage, "usage", error)                                   \
  X(file_unreadable, "file-unreadable", error)               \
  X(write_failed, "write-failed", error)                     \
  X(log_changed, "log-changed", error)                       \
  X(unencodable, "unencodable", error)                       \
  X(duplicate_game, "duplicate-game", error)                 \
  X(scenario_damaged, "scenario-damaged", error)             \
  X(scenario_unsupported, "scenario-unsupported", error)     \
  X(save_encrypted, "save-encrypted", error)                 \
  X(wrong_save, "wrong-save", error)                         \
  X(not_a_sheet, "not-a-sheet", error)                       \
  X(bad_workbook, "bad-workbook", error)                     \
  X(record_differs, "record-differs", error)                 \
  X(bad_cell, "bad-cell", error)                             \
  X(not_a_log, "not-a-log", error)                           \
  X(limit, "limit", error)                                   \
  X(overflow, "overflow", error)                             \
  X(email_quote, "email-quote", error)                       \
  X(wrapped_line, "wrapped-line", error)                     \
  X(quoted_printable, "quoted-printable", error)             \
  X(unclosed_quote, "unclosed-quote", error)                 \
  X(bad_character, "bad-character", error)                   \
  X(unknown_statement, "unknown-statement", error)           \
  X(syntax, "syntax", error)                                 \
  X(bad_number, "bad-number", error)                         \
  X(repeated_part, "repeated-part", error)                   \
  X(unknown_format, "unknown-format", error)                 \
  X(include_missing, "include-missing", error)               \
  X(include_cycle, "include-cycle", error)                   \
  X(include_outside, "include-outside", error)               \
  X(rules_missing, "rules-missing", error)                   \
  X(unknown_rules, "unknown-rules", error)                   \
  X(rules_off, "rules-off", error)                           \
  X(too_late, "too-late", error)                             \
  X(repeated_statement, "repeated-statement", error)         \
  X(unknown_setting, "unknown-setting", error)               \
  X(bad_setting, "bad-setting", error)                       \
  X(unknown_name, "unknown-name", error)                     \
  X(repeated_name, "repeated-name", error)                   \
  X(wrong_kind, "wrong-kind", error)                         \
  X(side_count, "side-count", error)                         \
  X(army_needed, "army-needed", error)                       \
  X(bad_declaration, "bad-declaration", error)               \
  X(unknown_state, "unknown-state", error)                   \
  X(no_turn, "no-turn", error)                               \
  X(turn_order, "turn-order", error)                         \
  X(game_over, "game-over", error)                           \
  X(out_of_play, "out-of-play", error)                       \
  X(listed_twice, "listed-twice", error)                     \
  X(friends_fighting, "friends-fighting", error)             \
  X(wrong_side, "wrong-side", error)                         \
  X(loss_too_large, "loss-too-large", error)                 \
  X(bad_outcome, "bad-outcome", error)                       \
  X(bad_winner, "bad-winner", error)                         \
  X(already_held, "already-held", error)                     \
  X(bad_strength, "bad-strength", error)                     \
  X(not_captured, "not-captured", error)                     \
  X(player_retired, "player-retired", error)                 \
  X(not_in_office, "not-in-office", error)                   \
  X(totals_too_large, "totals-too-large", error)             \
  X(tiller_incomplete, "tiller-incomplete", error)           \
  X(ratings_missing, "ratings-missing", error)               \
  X(result_missing, "result-missing", error)                 \
  X(split_needed, "split-needed", error)                     \
  X(bad_email, "bad-email", error)                           \
  X(bad_date, "bad-date", error)                             \
  X(withheld, "withheld", error)                             \
  X(seal_broken, "seal-broken", finding)                     \
  X(declaration_refused, "declaration-refused", finding)     \
  X(capture_refused, "capture-refused", finding)             \
  X(totals_too_low, "totals-too-low", finding)               \
  X(expect_failed, "expect-failed", finding)                 \
  X(end_refused, "end-refused", finding)                     \
  X(save_differs, "save-differs", finding)                   \
  X(windows_1252, "windows-1252", warning)                   \
  X(mail_codes, "mail-codes", warning)                       \
  X(wrapped_comment, "wrapped-comment", warning)             \
  X(first_side_differs, "first-side-differs", warning)       \
  X(date_for_name, "date-for-name", warning)                 \
  X(ambiguous_number, "ambiguous-number", warning)           \
  X(unknown_unit_code, "unknown-unit-code", warning)         \
  X(no_effect, "no-effect", warning)                         \
  X(value_replaced, "value-replaced", warning)               \
  X(partly_surrounded, "partly-surrounded", warning)         \
  X(no_men_counted, "no-men-counted", warning)               \
  X(no_bonus, "no-bonus", warning)                           \
  X(capture_without_way, "capture-without-way", warning)     \
  X(capture_after_battle, "capture-after-battle", warning)   \
  X(front_decided, "front-decided", warning)                 \
  X(worn_reading, "worn-reading", warning)                   \
  X(stale_totals, "stale-totals", warning)                   \
  X(thin_strength, "thin-strength", warning)                 \
  X(itemised_after_totals, "itemised-after-totals", warning) \
  X(totals_fell, "totals-fell", warning)                     \
  X(losses_unexplained, "losses-unexplained", warning)       \
  X(city_unoccupied, "city-unoccupied", warning)             \
  X(defender_left, "defender-left", warning)                 \
  X(share_to_secretary, "share-to-secretary", warning)       \
  X(vote_changes_nothing, "vote-changes-nothing", warning)   \
  X(objective_unheld, "objective-unheld", warning)           \
  X(on_threshold, "on-threshold", warning)                   \
  X(end_differs, "end-differs", warning)                     \
  X(similar_names, "similar-names", warning)                 \
  X(similar_games, "similar-games", warning)                 \
  X(late_main, "late-main", warning)                         \
  X(doubtful_place, "doubtful-place", warning)               \
  X(post_too_long, "post-too-long", warning)                 \
  X(hash_in_name, "hash-in-name", warning)                   \
  X(included_twice, "included-twice", warning)               \
  X(file_skipped, "file-skipped", warning)                   \
  X(turn_gap, "turn-gap", warning)                           \
  X(repeated_event, "repeated-event", warning)               \
  X(winner_ambiguous, "winner-ambiguous", warning)           \
  X(loss_above_strength, "loss-above-strength", warning)     \
  X(stale_dialog, "stale-dialog", warning)                   \
  X(result_unearned, "result-unearned", warning)             \
  X(no_strength, "no-strength", warning)                     \
  X(no_main, "no-main", warning)                             \
  X(unfinished_turn, "unfinished-turn", warning)             \
  X(one_sided_totals, "one-sided-totals", warning)           \
  X(worn_elsewhere, "worn-elsewhere", warning)               \
  X(second_commander, "second-commander", warning)           \
  X(unpaid_win, "unpaid-win", warning)                       \
  X(fought_for_city, "fought-for-city", warning)             \
  X(stale_position, "stale-position", warning)               \
  X(headquarters_gone, "headquarters-gone", warning)         \
  X(no_rank, "no-rank", warning)                             \
  X(no_party, "no-party", warning)                           \
  X(no_state, "no-state", warning)                           \
  X(unseated, "unseated", warning)                           \
  X(end_missing, "end-missing", warning)                     \
  X(house_rules_differ, "house-rules-differ", warning)       \
  X(loss_and_fate, "loss-and-fate", warning)                 \
  X(seal_partial, "seal-partial", warning)                   \
  X(secret_named, "secret-named", warning)                   \
  X(after_wildcard, "after-wildcard", warning)               \
  X(same_game, "same-game", warning)                         \
  X(not_a_member, "not-a-member", warning)                   \
  X(no_date, "no-date", warning)                             \
  X(turn_not_reached, "turn-not-reached", warning)

namespace code {

#define ADJUTANT_DEFINE_CODE(name, id, severity) inline constexpr Code name{id, Severity::severity};
ADJUTANT_CODES(ADJUTANT_DEFINE_CODE)
#undef ADJUTANT_DEFINE_CODE

#define ADJUTANT_LIST_CODE(name, id, severity) name,
inline constexpr std::array all{ADJUTANT_CODES(ADJUTANT_LIST_CODE)};
#undef ADJUTANT_LIST_CODE

}  // namespace code
}  // namespace adjutant
