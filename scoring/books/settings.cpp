#include "scoring/books/settings.hpp"

#include <fmt/format.h>

#include <utility>

#include "parser/grammar/set_line.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"
#include "scoring/books/quantities.hpp"

namespace adjutant {
namespace {

constexpr Setting men_per_gun{"men-per-gun", Domain::whole, "25", Standing::assumed, "men that a gun counts for"};

bool in_range(const Amount& amount, Domain domain) {
  const Fraction value = value_of(amount);
  const bool whole = value == value.floor() && value <= limits::count && !amount.dotted_thousands;
  switch (domain) {
    case Domain::amount: return true;
    case Domain::rate: return value >= 0;
    case Domain::divisor: return value > 0;
    case Domain::percent: return value >= 0 && value <= 100;
    case Domain::proportion: return value >= 0 && value <= 1;
    case Domain::whole: return whole && value >= 0;
    case Domain::positive_whole: return whole && value > 0;
    default: return false;
  }
}

std::optional<std::string> objection_to_shares(const std::vector<event::Share>& shares) {
  EnumMap<Role, bool> seen;
  Fraction sum;
  for (const event::Share& share : shares) {
    const Role role = share.role.value;
    if (std::exchange(seen[role], true)) return fmt::format("`{}` is given two shares", word(role));
    if (share.percent.numerator < 0) return fmt::format("the share of `{}` is negative", word(role));
    sum = sum + value_of(share.percent);
  }
  if (sum != 100) return fmt::format("these shares add up to {}, not 100", sum.exact());
  return std::nullopt;
}

}  // namespace

std::string_view word(Standing standing) {
  constexpr std::array<std::string_view, 3> words{"published", "ruling", "assumed"};
  return words.at(ordinal(standing));
}

std::string Setting::range() const {
  switch (domain) {
    case Domain::amount: return "a number";
    case Domain::rate: return "a number, 0 or more";
    case Domain::divisor: return "a number above 0";
    case Domain::percent: return "a number from 0 to 100";
    case Domain::proportion: return "a number from 0 to 1";
    case Domain::whole: return "a whole number, 0 or more";
    case Domain::positive_whole: return "a whole number above 0";
    case Domain::choice: return fmt::format("`{}` or `{}`", choices[0], choices[1]);
    default: return "roles with shares that add up to 100";
  }
}

std::string_view Setting::rule_set() const {
  const std::size_t dot = key.find('.');
  return dot == std::string_view::npos ? std::string_view() : key.substr(0, dot);
}

std::string Setting::initial_text() const { return SettingValue(*this).text(); }

SettingValue::SettingValue(const Setting& setting) : setting_(&setting) {
  assign(SetLine(setting.key, setting.initial).event());
}

std::string SettingValue::text() const {
  if (setting_->domain == Domain::choice) return choice_;
  if (setting_->domain != Domain::shares) return number_.exact();
  const auto text = [](const Share& share) { return fmt::format("{} {}", word(share.role), share.percent.exact()); };
  return joined(mapped(shares_, text), " ");
}

std::optional<std::string> SettingValue::objection(const event::Set& set) const {
  if (setting_->domain == Domain::shares && !set.shares.empty()) return objection_to_shares(set.shares);
  if (set.number && in_range(*set.number, setting_->domain)) return std::nullopt;
  if (set.choice && std::ranges::count(setting_->choices, set.choice->key()) > 0) return std::nullopt;
  const bool dotted = set.number && set.number->dotted_thousands;
  return fmt::format("`{}` takes {}, not {}{}", setting_->key, setting_->range(), quote(set.value),
                     dotted ? " (a full stop does not separate thousands)" : "");
}

void SettingValue::assign(const event::Set& set) {
  if (set.number) number_ = value_of(*set.number);
  if (setting_->domain == Domain::whole || setting_->domain == Domain::positive_whole) whole_ = number_.ceiling();
  if (set.choice) choice_ = set.choice->key();
  shares_.clear();
  for (const event::Share& share : set.shares) shares_.push_back({share.role.value, value_of(share.percent)});
}

void SettingValue::set(const event::Set& set, Origin origin, bool earlier_values_counted) {
  if (overridden_) return;
  assign(set);
  if (!earlier_values_counted) house_rules_.clear();
  const std::string value = text();
  const bool listed = std::ranges::count(house_rules_, value, &HouseRule::value) > 0 ||
                      house_rules_.size() >= limits::warnings_shown_a_code;
  if (setting_->standing != Standing::assumed && value != setting_->initial_text() && !listed)
    house_rules_.push_back({value, origin});
  set_at_ = std::move(origin);
}

void SettingValue::override_with(const event::Set& set) {
  assign(set);
  overridden_ = true;
}

Settings::Settings(Clubs clubs) : clubs_(std::move(clubs)) {
  values_.emplace_back(men_per_gun);
  for (const RuleBook* book : clubs_.all()) {
    for (const Setting& setting : book->settings) values_.emplace_back(setting);
  }
  for (std::size_t i = 0; i < values_.size(); ++i) places_.emplace(values_[i].setting().key, i);
}

const SettingValue& Settings::operator[](std::string_view key) const {
  if (const auto found = places_.find(key); found != places_.end()) return values_[found->second];
  throw std::logic_error(fmt::format("no setting {}", key));
}

SettingValue* Settings::find(const Name& key) {
  const auto found =
      std::ranges::find(values_, key.key(), [](const SettingValue& value) { return value.setting().key; });
  return found == values_.end() ? nullptr : &*found;
}

std::optional<std::string> Settings::likely_key(const Name& key) const {
  Speller speller(key.text());
  for (const SettingValue& value : values_) {
    speller.consider(value.setting().key);
    if (value.setting().key.ends_with('.' + key.key())) return std::string(value.setting().key);
  }
  return speller.best();
}

Diagnostic Settings::unknown(const Name& key) const {
  Diagnostic error{code::unknown_setting, {}, fmt::format("there is no setting {}", quote(key.text()))};
  const auto likely = likely_key(key);
  error.remedy = likely ? fmt::format("did you mean `{}`?", *likely) : "look it up in the list of settings";
  if (!likely) error.next_step.kind = NextStep::Kind::list_settings;
  return error;
}

void Settings::what_if(std::string_view key, std::string_view text, Diagnostics& warnings) {
  const SetLine line(key, text);
  const event::Set& set = line.event();
  SettingValue* value = find(set.key);
  if (value == nullptr) {
    const Diagnostic error = unknown(set.key);
    throw Failure(error.code, {}, error.message, error.remedy, {error.next_step.kind, {}, NextStep::Part::what_if});
  }
  if (const auto objection = value->objection(set)) {
    const std::string example(value->setting().initial);
    throw Failure(
        code::bad_setting, {}, *objection, "for example: " + example,
        {NextStep::Kind::copy_what_if, {std::string(value->setting().key), example}, NextStep::Part::what_if});
  }
  if (set.number && set.number->dotted_thousands) warnings.add(dotted_thousands_warning(*set.number));
  value->override_with(set);
}

}  // namespace adjutant
