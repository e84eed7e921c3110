#include "scoring/umpire/umpire.hpp"

#include <fmt/format.h>

namespace adjutant {

NextStep Umpire::explanation(NextStep::Kind kind, const std::string& name) const {
  Origin log = origin();
  while (log.file->included_at.file) log = Origin(log.file->included_at);
  return {.kind = kind,
          .names = {name},
          .log = log.file_name(),
          .turn = game.turn > 0 && !game.ending ? std::optional(game.turn) : std::nullopt};
}

Claim Umpire::unexpected(std::string verdict, const std::string& name) const {
  return claim_of::expect.refused(std::move(verdict), "check this line, or those that it follows from",
                                  explanation(NextStep::Kind::explain_figure, name));
}

void Umpire::citing(const Statement& earlier, const std::function<void()>& act) {
  const Statement* current = std::exchange(statement_, &earlier);
  try {
    act();
  } catch (...) {
    statement_ = current;
    throw;
  }
  statement_ = current;
}

void Umpire::say(Code code, Span at, std::string message, std::string remedy, NextStep next_step) {
  const bool error = code.severity == Severity::error;
  refused_ = refused_ || error;
  if (error && diagnostics.saturated()) {
    diagnostics.count_unlisted(Severity::error);
  } else if (error ? !recovery.is_echo(code, *statement_) : !diagnostics.has_errors()) {
    diagnostics.add({code, statement_->locate(at), std::move(message), std::move(remedy), {}, 0, std::move(next_step)});
  }
}

void Umpire::say_for_audit(Code code, std::string message, std::string remedy) {
  diagnostics.add({.code = code,
                   .where = statement_->locate(),
                   .message = std::move(message),
                   .remedy = std::move(remedy),
                   .for_audit = true});
}

TurnNumber Umpire::closable_at_once(TurnNumber most) const {
  for (const RuleSet* rule_set : rule_sets_) most = std::min(most, rule_set->closable_at_once());
  for (const Listener* watcher : watchers_) most = std::min(most, watcher->closable_at_once());
  return most;
}

void Umpire::refuse_for_cause(const std::string& cause, Code code, Span at,
                              const std::function<std::pair<std::string, std::string>()>& describe,
                              NextStep next_step) {
  refused_ = true;
  if (diagnostics.repeat(cause, origin())) return;
  if (diagnostics.saturated()) return diagnostics.count_unlisted(Severity::error);
  auto [message, remedy] = describe();
  diagnostics.add_for_cause(
      cause, {code, statement_->locate(at), std::move(message), std::move(remedy), {}, 0, std::move(next_step)});
}

void Umpire::settle(const Claim& claim, Span at) {
  // A finding belongs to the first line of its statement, wherever the figure stands.
  if (!claim.upheld)
    say(claim.if_refused, statement_->locate(at).origin.line == origin().line ? at : Span(), claim.verdict,
        claim.remedy, claim.next_step);
  announce(&Listener::on_claim, claim);
}

Fraction Umpire::read(const Amount& amount) {
  if (amount.dotted_thousands) {
    Diagnostic warning = dotted_thousands_warning(amount);
    say(warning.code, amount.at, std::move(warning.message), std::move(warning.remedy));
  }
  return value_of(amount);
}

void Umpire::post_ruling(const event::Adjust& ruling, Account account, const std::string& what, std::string_view rule) {
  const Points points(read(ruling.amount));
  record(Topic::ruling, fmt::format("{} is adjusted by {}: {}", what, points.text(), ruling.why.text()));
  ledger.post({account, points, rule}, [&] { return "umpire's ruling: " + ruling.why.text(); });
}

void Umpire::turn_on(const RuleBook& book) {
  open_books_.push_back(&book);
  rule_sets_.push_back(owned_.emplace_back(book.open(*this)).get());
}

RuleSet* Umpire::rules(std::string_view name) const {
  for (std::size_t i = 0; i < rule_sets_.size(); ++i) {
    if (open_books_[i]->name == name) return rule_sets_[i];
  }
  return nullptr;
}

void Umpire::check_at_close(std::function<Claim()> check) {
  if (game.ending) return settle(check());
  checks_.emplace_back(*statement_, std::move(check));
}

void Umpire::run_checks() {
  for (const auto& check : checks_) citing(check.first, [&] { settle(check.second()); });
  checks_.clear();
}

std::vector<Assumption> Umpire::assumptions() const {
  std::vector<Assumption> list;
  for (const SettingValue& value : settings.all()) {
    const Setting& setting = value.setting();
    const bool in_force = setting.rule_set().empty() || rules(setting.rule_set()) != nullptr;
    if (!value.assumption_used() && !(lists_unused_assumptions && in_force && value.is_assumed())) continue;
    list.push_back({std::string(setting.key), std::string(setting.initial), std::string(setting.help),
                    fmt::format("set {} {}", setting.key, setting.initial), setting.rule_set()});
  }
  list.insert(list.end(), other_assumptions.begin(), other_assumptions.end());
  return list;
}

}  // namespace adjutant
