#pragma once

#include <tsl/robin_map.h>

#include <optional>
#include <string>
#include <vector>

#include "parser/language/events.hpp"
#include "parser/text/diagnostics.hpp"
#include "scoring/books/clubs.hpp"
#include "scoring/books/fraction.hpp"

namespace adjutant {

enum class Standing : std::uint8_t { published, ruling, assumed };
std::string_view word(Standing standing);

/// A setting's type and range.
enum class Domain : std::uint8_t { amount, rate, divisor, percent, proportion, whole, positive_whole, choice, shares };

/// A row of the settings table.
struct Setting {
  std::string_view key;
  Domain domain;
  std::string_view initial;  ///< As a `set` line would give it.
  Standing standing;
  std::string_view help;
  std::array<std::string_view, 2> choices{};

  /// The initial value, as `SettingValue::text` gives it.
  [[nodiscard]] std::string initial_text() const;
  /// "a number above 0".
  [[nodiscard]] std::string range() const;
  /// Empty for a setting that all rule sets share.
  [[nodiscard]] std::string_view rule_set() const;
};

struct Share {
  Role role;
  Fraction percent;
};

/// A value that a log puts in place of a published one or a ruling.
struct HouseRule {
  std::string value;
  Origin origin;
};

/// A value that is ours and not the club's, and that a result relied on.
struct Assumption {
  std::string key;
  std::string value;
  std::string meaning;
  std::string replacement;  ///< The line that settles it.
  std::string_view club;    ///< Empty for a setting that all share.
};

/// A setting as it stands. Reading an assumed value marks it as relied on, so no rule can use one unreported.
class SettingValue {
 public:
  explicit SettingValue(const Setting& setting);

  [[nodiscard]] const Fraction& number() const { return use().number_; }
  [[nodiscard]] std::int64_t whole() const { return use().whole_; }
  [[nodiscard]] bool is(std::string_view choice) const { return use().choice_ == choice; }
  [[nodiscard]] const std::vector<Share>& shares() const { return use().shares_; }

  [[nodiscard]] const Setting& setting() const { return *setting_; }
  [[nodiscard]] std::string text() const;
  /// The `set` line in force, if there is one.
  [[nodiscard]] const std::optional<Origin>& set_at() const { return set_at_; }
  [[nodiscard]] bool overridden() const { return overridden_; }
  [[nodiscard]] bool is_assumed() const { return setting_->standing == Standing::assumed && !set_at_ && !overridden_; }
  [[nodiscard]] bool assumption_used() const { return assumed_reads_ > 0; }
  /// How often it has been read while it was only assumed.
  [[nodiscard]] std::uint64_t assumed_reads() const { return assumed_reads_; }
  [[nodiscard]] const std::vector<HouseRule>& house_rules() const { return house_rules_; }

  /// What is wrong with that value; nothing if it will do.
  [[nodiscard]] std::optional<std::string> objection(const event::Set& set) const;
  /// Has no effect on a value that a what-if overrides.
  void set(const event::Set& set, Origin origin, bool earlier_values_counted = false);
  void override_with(const event::Set& set);

 private:
  const SettingValue& use() const {
    if (is_assumed()) ++assumed_reads_;
    return *this;
  }
  void assign(const event::Set& set);

  const Setting* setting_;
  Fraction number_;
  std::int64_t whole_ = 0;
  std::string choice_;
  std::vector<Share> shares_;
  std::optional<Origin> set_at_;
  bool overridden_ = false;
  mutable std::uint64_t assumed_reads_ = 0;
  std::vector<HouseRule> house_rules_;
};

/// The one table: the shared settings, then each rule set's.
class Settings {
 public:
  Settings() : Settings(Clubs()) {}
  explicit Settings(Clubs clubs);

  [[nodiscard]] const Clubs& clubs() const { return clubs_; }
  /// For a key that is in the table.
  const SettingValue& operator[](std::string_view key) const;
  SettingValue* find(const Name& key);
  /// The error for a key that is not in the table. It has no location yet.
  [[nodiscard]] Diagnostic unknown(const Name& key) const;
  [[nodiscard]] std::optional<std::string> likely_key(const Name& key) const;
  [[nodiscard]] const std::vector<SettingValue>& all() const { return values_; }

  /// Overrides whatever the log sets. Throws Failure.
  void what_if(std::string_view key, std::string_view text, Diagnostics& warnings);

 private:
  Clubs clubs_;
  std::vector<SettingValue> values_;
  tsl::robin_map<std::string_view, std::size_t> places_;
};

}  // namespace adjutant
