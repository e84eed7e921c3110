#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

Claim compare(const Context& c, const std::string& what, const std::string& name, const Fraction& expected,
              const Fraction& actual, int decimals) {
  const int shown = std::max(decimals, 6);
  const std::string found = with_commas(actual.decimal(shown));
  if (actual.rounded(decimals) == expected) return claim_of::expect.upheld(fmt::format("{} is {}", what, found));
  const Fraction difference = actual - expected;
  return c.unexpected(
      fmt::format("{}: expected {}, actual {}, difference {}{}", what, with_commas(expected.fixed(decimals)), found,
                  difference > 0 ? "+" : "", with_commas(difference.decimal(shown))),
      name);
}

std::optional<Account> find_account(Context& c, const event::ExpectFigure& e) {
  if (e.book == Book::total) return Account::total();
  if (e.book == Book::bonus) {
    const Army* army = find_army(c, *e.owner);
    return army != nullptr ? std::optional(Account::bonus(army->id)) : std::nullopt;
  }
  const Player* player = find_player(c, *e.owner);
  return player != nullptr ? std::optional(Account{e.book, player->id.index}) : std::nullopt;
}

std::string proof_of(const Exit& exit) {
  const bool proved = exit.action == Action::melee || exit.action == Action::fire;
  return fmt::format("{}{}", proved ? "proved by the logged combat" : "only stated, with no logged combat to prove it",
                     exit.way ? fmt::format(" (way: {})", word(*exit.way)) : "");
}

/// A concession may give more than the dialog shows, but seldom less, or to the other side.
bool belies(const Outcome& dialog, const Outcome& stated) {
  return dialog.winner && (dialog.winner != stated.winner || dialog.result == Result::major_victory);
}

/// Whether a stated result stands against the Victory Dialog's.
bool judge_stated_result(Context& c, const Ending& ending, const std::optional<Outcome>& dialog) {
  const std::string stated = c.game.describe(*ending.stated);
  const auto uphold = [&](std::string_view grounds) {
    c.settle(claim_of::end.upheld(fmt::format("{} stands {}", stated, grounds)));
    return true;
  };
  if (!ending.why.empty()) return uphold("as an umpire's ruling: " + ending.why);
  if (!dialog) return uphold("as agreed or conceded");
  if (dialog == ending.stated->graded()) return uphold("and the Victory Dialog agrees");
  const std::string shown = c.game.describe(*dialog);
  if (!c.game.last_turn) {
    c.say(code::end_differs, {}, fmt::format("this states {}, but the Victory Dialog shows {}", stated, shown),
          "the stated result stands; add `turns` to the `game` line, so that the dialog decides a game that went the "
          "distance");
  }
  const bool went_the_distance = ending.completed_turns == c.game.last_turn;
  if (c.game.last_turn && !went_the_distance && belies(*dialog, *ending.stated)) {
    c.say(code::end_differs, {}, fmt::format("this states {}, but the Victory Dialog shows {}", stated, shown),
          "the stated result stands; if it is a concession or a ruling, add the reason in quotes");
  }
  if (!went_the_distance) return uphold(fmt::format("as agreed or conceded; the Victory Dialog shows {}", shown));
  c.settle(claim_of::end.refused(
      fmt::format("the game went the distance, so the Victory Dialog decides: it shows {}, not {}", shown, stated),
      "leave out the result, or give the umpire's reason for it in quotes"));
  return false;
}

}  // namespace

void apply(Context& c, const event::ExpectFigure& e) {
  if (need_rules(c, c.game.clubs.keeper_of(e.book), fmt::format("expect {}", word(e.book))) == nullptr) return;
  const auto account = find_account(c, e);
  if (!account) return;
  c.check_at_close([&c, account = *account, expected = value_of(e.amount), decimals = e.amount.decimals] {
    const std::string& name = account.name(c.game);
    const std::string what =
        account.book == Book::total ? "the total" : fmt::format("the {} of {}", word(account.book), name);
    Claim claim = compare(c, what, name, expected, c.ledger.balance(account).value(), decimals);
    if (account.book == Book::engagement && !c.game.ending && !claim.upheld)
      claim = claim_of::expect.refused(claim.verdict, "engagement points are only awarded at `end`");
    return claim;
  });
}

void apply(Context& c, const event::ExpectStrength& e) {
  const Piece* unit = find_unit(c, e.unit);
  if (unit == nullptr) return;
  c.check_at_close([&c, unit, expected = e.strength.value]() -> Claim {
    const bool lost = unit->exit && unit->exit->how != Departure::withdrawn;
    if (unit->strength || lost)
      return compare(c, "the strength of " + unit->name, unit->name, expected, unit->strength.value_or(0), 0);
    return claim_of::expect.refused(
        fmt::format("the strength of {}: expected {}, but it has none stated", unit->name, grouped(expected)),
        fmt::format("add one to its `unit` line ({})", c.cite(unit->declared)));
  });
}

void apply(Context& c, const event::ExpectCaptured& e) {
  const Piece* piece = find_piece(c, e.name);
  if (piece == nullptr) return;
  c.check_at_close([&c, piece]() -> Claim {
    const std::string actual = piece->in_play() ? "is in play" : "was " + c.game.how_it_left(*piece, c.origin());
    if (piece->exit && piece->exit->how == Departure::captured) {
      return claim_of::expect.upheld(fmt::format("{} {}, {}", piece->name, actual, proof_of(*piece->exit)));
    }
    return c.unexpected(fmt::format("{} was expected to be captured, but {}", piece->name, actual), piece->name);
  });
}

void judge_capture_claim(Context& c, const event::Capture& e, const Piece& piece, const Army& claimant) {
  const Exit& exit = *piece.exit;
  if (exit.statement == c.game.statement) {
    return c.settle(
        claim_of::capture.upheld(fmt::format("{} is recorded as captured, {}", piece.name, proof_of(exit))));
  }
  const std::string left = c.game.how_it_left(piece, c.origin());
  if (exit.way && exit.by == claimant.id) {
    return c.settle(
        claim_of::capture.upheld(fmt::format("confirmed: {} was {}, {}", piece.name, left, proof_of(exit))));
  }
  const bool wayless = exit.how == Departure::captured && !exit.way;
  c.settle(
      claim_of::capture.refused(
          fmt::format("{} cannot claim {}: already {}{}", claimant.name, piece.name, left,
                      wayless ? ", with no way stated" : ""),
          wayless ? "state the way on that line, and remove this one"
          : exit.how == Departure::destroyed
              ? "a unit is only captured in a melee, or by fire while isolated; correct that line, or remove this one"
              : "correct that line, or remove this one"),
      e.name.at);
}

std::optional<Ending> read_ending(Context& c, const event::End& e) {
  const Side* winner = e.by ? find_side(c, *e.by) : nullptr;
  if (c.refused()) return std::nullopt;
  Ending ending{
      .completed_turns = c.game.turn - (e.midturn ? 1 : 0), .why = e.why ? e.why->text() : "", .origin = c.origin()};
  if (e.result) ending.stated = Outcome{*e.result, winner != nullptr ? std::optional(winner->id) : std::nullopt};
  for (RuleSet* rules : c.rule_sets()) rules->vet_ending(ending);
  if (c.refused()) return std::nullopt;

  std::optional<Outcome> dialog;
  for (const RuleSet* rules : c.rule_sets()) dialog = dialog ? dialog : rules->verdict();
  if (ending.stated && !judge_stated_result(c, ending, dialog)) ending.stated.reset();
  ending.outcome = ending.stated ? ending.stated : dialog;
  return ending;
}

void complete_ending(Context& c) {
  Ending& ending = *c.game.ending;
  if (ending.outcome || std::ranges::none_of(c.rule_sets(), &RuleSet::needs_result)) return;
  for (const RuleSet* rules : c.rule_sets()) ending.outcome = ending.outcome ? ending.outcome : rules->result_of_play();
  ending.by_play = ending.outcome.has_value();
}

}  // namespace adjutant::replay
