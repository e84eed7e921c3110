#include "scoring/mending/rehearsal.hpp"

#include "parser/grammar/grammar.hpp"
#include "scoring/game/references.hpp"

namespace adjutant::mending {
namespace {

bool is_wrong_at_any_time(const Diagnostic& refusal) {
  constexpr std::array codes{code::listed_twice, code::friends_fighting, code::wrong_side, code::wrong_kind,
                             code::bad_outcome,  code::bad_winner,       code::rules_off};
  return std::ranges::count(codes, refusal.code) > 0;
}

}  // namespace

void Rehearsal::start_over() {
  pending_.reset();
  machine_.emplace(settings_, diagnostics_, std::nullopt);
  statement_.set_file(std::make_shared<SourceFile>());
  for (Span rest = script_; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    step(rest.substr(0, rest.find('\n')), true);
    ++replayed_;
  }
}

bool Rehearsal::step(Span text, bool for_good) {
  // With an error on record the machine words no warnings, and with no more than one it words every refusal afresh.
  if (diagnostics_.count(Severity::error) != 1) {
    diagnostics_ = {};
    diagnostics_.count_unlisted(Severity::error);
  }
  statement_.assign({text, true}, static_cast<std::uint32_t>(++steps_));
  const grammar::Opener* opener = grammar::find_opener(statement_.text());
  statement_.set_keyword(opener != nullptr ? opener->keyword.text : "");
  if (opener == nullptr || !grammar::parse(statement_.text(), *opener, event_)) event_ = salvage(statement_);
  if (for_good) {
    machine_->step(event_, statement_);
    return true;
  }
  const std::size_t books = machine_->context().open_books().size();
  const bool had_rules = machine_->context().setup.rules_line.has_value();
  if (machine_->attempt(event_, statement_)) return true;
  // The one refusal that changes the game: the rule set that was probably meant is turned on.
  if (machine_->context().open_books().size() != books || machine_->context().setup.rules_line.has_value() != had_rules)
    pending_ = "";
  return false;
}

Rehearsal::Trial Rehearsal::attempt(const std::string& text) {
  if (pending_) start_over();
  Umpire& umpire = machine_->context();
  Umpire::Offer offer;
  umpire.taking_offers = &offer;
  const bool holds = step(text, false);
  umpire.taking_offers = nullptr;
  if (holds) {
    pending_ = text;
    return {meaning(event_, umpire.game)};
  }
  if (offer.at.empty()) return {.is_untimely = std::ranges::none_of(diagnostics_.list(), is_wrong_at_any_time)};
  const auto at = static_cast<std::size_t>(offer.at.data() - statement_.text().data());
  return {std::nullopt, at < text.size() ? Span(text).substr(at, offer.at.size()) : Span(), std::move(offer.texts)};
}

bool Rehearsal::play(Span text) {
  if (pending_ && pending_ != text) start_over();
  if (!pending_ && !step(text, false)) return false;
  pending_.reset();
  script_.append(text) += '\n';
  return true;
}

void Rehearsal::pass_over(Span text) {
  if (pending_) start_over();
  step(text, true);
  script_.append(text) += '\n';
}

Scene Rehearsal::scene() {
  const Umpire& umpire = machine_->context();
  const Game& game = umpire.game;
  if (!directory_ || !directory_->is_current(game)) directory_.emplace(game);
  Scene scene{*directory_, {}, umpire.open_books(), game.turn, &umpire};
  for (const Side& side : game.sides) scene.sides.at(side.id.index) = typed_name(side.name);
  return scene;
}

}  // namespace adjutant::mending
