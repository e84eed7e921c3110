#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

auto score_of(auto& e) { return just<Book::score>(e.book) >> name(e.owner, "a player"); }
auto bonus_or_total(auto& e) {
  return just<Book::bonus>(e.book) >> name(e.owner, "an army") | just<Book::total>(e.book);
}

bool read_expected_figure(Span rest, Trail& trail, event::ExpectFigure& e) {
  return parse_all(rest, trail,
                   (score_of(e) | bonus_or_total(e) | just<Book::engagement>(e.book) >> name(e.owner, "a player")) >>
                       token<Amount, scan_decimal>(e.amount, "a number"));
}

}  // namespace

bool read_dialog(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Dialog>();
  return parse_all(rest, trail,
                   any_order(kw("objectives") >> amount(e.objectives), kw("losses") >> amount(e.losses),
                             kw("enemy-losses") >> amount(e.enemy_losses), kw("total") >> amount(e.total),
                             flag("unconfirmed", e.unconfirmed)));
}

bool read_adjust(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Adjust>();
  const auto why = quotation(e.why, "the reason in quotes");
  return parse_all(rest, trail,
                   score_of(e) >> amount(e.amount) >> any_order<1>(why, one_of<Sphere>(e.source)) |
                       bonus_or_total(e) >> amount(e.amount) >> why);
}

bool read_declare(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Declare>();
  const auto front = any_order<1>(kw("by") >> name(e.by, "an army"), kw("against") >> name(e.against, "an army"));
  if (!parse_front(rest, trail, one_of<Result>(e.result, "a result"))) return false;
  return (e.result == Result::draw && rest.empty()) || parse_all(rest, trail, front);
}

bool read_expect(Span rest, Trail& trail, Event& event) {
  if (parse_front(rest, trail, kw("strength"))) {
    auto& e = event.emplace<event::ExpectStrength>();
    return parse_all(rest, trail, name(e.unit, "a unit") >> count(e.strength));
  }
  if (parse_front(rest, trail, kw("level"))) {
    return parse_all(rest, trail, one_of<Level>(event.emplace<event::ExpectLevel>().level, "a level"));
  }
  if (parse_front(rest, trail, kw("captured"))) {
    return parse_all(rest, trail, name(event.emplace<event::ExpectCaptured>().name, "a unit or leader"));
  }
  return read_expected_figure(rest, trail, event.emplace<event::ExpectFigure>());
}

bool read_seal(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Seal>();
  const auto correction = kw("corrects") >> name(e.old_code, "the old code") >> kw("from") >> count(e.changed_from) >>
                          quotation(e.why, "the reason in quotes");
  return parse_all(rest, trail,
                   name(e.code, "the seal's code") >> kw("turn") >> count(e.turn) >> -flag("ended", e.ended) >>
                       kw("serial") >> count(e.serial) >> kw("salt") >> name(e.salt, "the seal's salt") >>
                       -correction >> kw("checks") >> name(e.checks, "a check such as 1/0a1b2c3d") % comma);
}

bool read_end(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::End>();
  const auto victory = (just<Result::minor_victory>(e.result) | just<Result::major_victory>(e.result) |
                        just<Result::defeat_in_detail>(e.result) | just<Result::maneuver_victory>(e.result)) >>
                       kw("by") >> name(e.by, "a side");
  return parse_all(rest, trail,
                   any_order(just<Result::draw>(e.result) | victory, flag("midturn", e.midturn),
                             quotation(e.why, "a reason in quotes")));
}

}  // namespace adjutant::grammar
