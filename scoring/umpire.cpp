#include "scoring/umpire.hpp"

#include <fmt/core.h>

#include "parser/limits.hpp"

namespace adjutant {

std::string Umpire::explain_advice(const std::string& name) const {
  Origin log = origin();
  while (log.file->included_at.file) log = Origin(log.file->included_at);
  const auto argument = [](const std::string& text) {
    return text.find_first_of(" '") == std::string::npos ? text : in_quotes(text);
  };
  const std::string turn = game.turn > 0 && !game.ending ? fmt::format(" --turn {}", game.turn) : "";
  return fmt::format("to see why, run `adjutant explain {} {}{}`", argument(log.file_name()), argument(name), turn);
}

void Umpire::speaking_of(const Statement& earlier, const std::function<void()>& act) {
  const Statement* current = std::exchange(statement_, &earlier);
  try {
    act();
  } catch (...) {
    statement_ = current;
    throw;
  }
  statement_ = current;
}

void Umpire::excuse(const Name& name, Code code) {
  const bool failed_that_way = !diagnostics.list().empty() && diagnostics.list().back().code == code;
  if (!failed_that_way && excuses_.size() < limits::errors_shown) excuses_.emplace_back(name.key(), code);
}

bool Umpire::is_excused(Code code) const {
  return std::ranges::any_of(excuses_, [&](const auto& excuse) {
    return excuse.second == code && mentions(statement_->text(), excuse.first);
  });
}

void Umpire::say(Code code, Span at, std::string message, std::string remedy) {
  const bool error = code.severity == Severity::error;
  refused_ = refused_ || error;
  if (error && diagnostics.saturated()) {
    diagnostics.count_unlisted(Severity::error);
  } else if (error ? !is_excused(code) : !diagnostics.has_errors()) {
    diagnostics.add({code, statement_->locate(at), std::move(message), std::move(remedy)});
  }
}

void Umpire::refuse_for_cause(const std::string& cause, Code code, Span at,
                              const std::function<std::pair<std::string, std::string>()>& describe) {
  refused_ = true;
  if (diagnostics.repeat(cause, origin())) return;
  if (diagnostics.saturated()) return diagnostics.count_unlisted(Severity::error);
  auto [message, remedy] = describe();
  diagnostics.add_for_cause(cause, {code, statement_->locate(at), std::move(message), std::move(remedy)});
}

void Umpire::settle(const Claim& claim, Span at) {
  // A finding belongs to the first line of its statement, wherever the figure stands.
  if (!claim.upheld)
    say(claim.if_refused, statement_->locate(at).origin.line == origin().line ? at : Span(), claim.verdict,
        claim.remedy);
  announce(&Listener::on_claim, claim);
}

Fraction Umpire::read(const Amount& amount) {
  if (amount.dotted_thousands) {
    Diagnostic warning = dotted_thousands_warning(amount);
    say(warning.code, amount.at, std::move(warning.message), std::move(warning.remedy));
  }
  return value_of(amount);
}

void Umpire::turn_on(const RuleBook& book) {
  rule_sets_.push_back(open_books_.emplace_back(book.name, book.open(*this)).second.get());
}

RuleSet* Umpire::rules(std::string_view name) const {
  for (const auto& [open_name, rule_set] : open_books_) {
    if (open_name == name) return rule_set.get();
  }
  return nullptr;
}

void Umpire::check_at_close(std::function<Claim()> check) {
  if (game.ending) return settle(check());
  checks_.emplace_back(*statement_, std::move(check));
}

void Umpire::run_checks() {
  for (const auto& check : checks_) speaking_of(check.first, [&] { settle(check.second()); });
  checks_.clear();
}

std::vector<Assumption> Umpire::assumptions() const {
  std::vector<Assumption> list;
  for (const SettingValue& value : settings.all()) {
    const Setting& setting = value.setting();
    const bool in_force = setting.rule_set().empty() || rules(setting.rule_set()) != nullptr;
    if (!value.assumption_used() && !(lists_unused_assumptions && in_force && value.is_assumed())) continue;
    list.push_back({std::string(setting.key), std::string(setting.initial), std::string(setting.help),
                    fmt::format("set {} {}", setting.key, setting.initial)});
  }
  list.insert(list.end(), other_assumptions.begin(), other_assumptions.end());
  return list;
}

}  // namespace adjutant
