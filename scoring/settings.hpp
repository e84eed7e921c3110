#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/diagnostics.hpp"
#include "parser/events.hpp"
#include "scoring/fraction.hpp"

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

  /// "a number above 0".
  [[nodiscard]] std::string range() const;
  /// Empty for a setting that all rule sets share.
  [[nodiscard]] std::string_view rule_set() const;
};

struct Share {
  Role role;
  Fraction percent;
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
  [[nodiscard]] bool assumption_used() const { return assumption_used_; }

  /// What is wrong with that value; nothing if it will do.
  [[nodiscard]] std::optional<std::string> objection(const event::Set& set) const;
  /// Has no effect on a value that a what-if overrides.
  void set(const event::Set& set, Origin origin);
  void override_with(const event::Set& set);

 private:
  const SettingValue& use() const {
    if (is_assumed()) assumption_used_ = true;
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
  mutable bool assumption_used_ = false;
};

/// The one table: the shared settings, then each rule set's.
class Settings {
 public:
  Settings();

  /// For a key that is in the table.
  const SettingValue& operator[](std::string_view key) const;
  SettingValue* find(const Name& key);
  /// What to do about a key that is not in the table.
  [[nodiscard]] std::string advice_on(const Name& key) const;
  [[nodiscard]] const std::vector<SettingValue>& all() const { return values_; }

  /// Applies `KEY=VALUE` from the command line. Throws Failure.
  void what_if(std::string_view assignment, Diagnostics& warnings);

 private:
  std::vector<SettingValue> values_;
};

}  // namespace adjutant
