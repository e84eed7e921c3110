#include "scoring/mending/gist.hpp"

#include "parser/text/unicode.hpp"

namespace adjutant::mending {
namespace {

using Reach = Gist::Outcome::Reach;
using Sign = Gist::Sign;
using Is = Term::Is;

/// Reads each term by its neighbours.
class Neighbours {
 public:
  explicit Neighbours(std::vector<Term> terms) : terms_(std::move(terms)) {}

  [[nodiscard]] Gist gist() const {
    Gist gist;
    for (std::ptrdiff_t i = 0; i < std::ssize(terms_); ++i) {
      if (is(i, Is::name)) gist.names.push_back(*mention(i));
      if (is(i, Is::figure)) gist.figures.push_back(figure(i));
      if (is(i, Is::fate)) gist.fates.push_back(outcome(i));
      if (is(i, Is::word) || is(i, Is::loss)) gist.words.push_back(term(i).at);
      if (is_passive_between_names(i)) gist.passive_verb = term(i).at;
    }
    return gist;
  }

 private:
  [[nodiscard]] const Term& term(std::ptrdiff_t i) const {
    static const Term nothing;
    return i >= 0 && i < std::ssize(terms_) ? terms_[static_cast<std::size_t>(i)] : nothing;
  }
  [[nodiscard]] bool is(std::ptrdiff_t i, Is what) const { return term(i).is == what; }
  [[nodiscard]] bool is(std::ptrdiff_t i, std::string_view words) const { return is_among(term(i).at, words); }
  [[nodiscard]] bool touches_next(std::ptrdiff_t i) const {
    return !is(i, Is::nothing) && term(i).at.data() + term(i).at.size() == term(i + 1).at.data();
  }
  [[nodiscard]] std::optional<Gist::Mention> mention(std::ptrdiff_t i) const {
    return is(i, Is::name) ? std::optional(Gist::Mention{term(i).at, term(i).matches}) : std::nullopt;
  }
  /// Where the `300` or `300 men` that ends at that term starts.
  [[nodiscard]] std::ptrdiff_t count_start(std::ptrdiff_t i) const { return is(i, Is::measure) ? i - 1 : i; }

  [[nodiscard]] bool is_passive(std::ptrdiff_t i) const { return is(i - 1, "is are was were gets got been"); }
  [[nodiscard]] bool is_passive_between_names(std::ptrdiff_t i) const {
    const bool is_set_off = is(i + 1, Is::mark) && is(i + 2, Is::name);
    if (is(i, "defeated repulsed") && is_set_off) return true;
    return is(i, Is::word) && is_passive(i) && (term(i).at.ends_with("ed") || is(i, "shot")) &&
           (is_set_off || is(i + 1, Is::name));
  }

  [[nodiscard]] Sign sign(std::ptrdiff_t i) const {
    if (is(i - 1, "+")) return Sign::plus;
    if (!is(i - 1, "-") || (is(i - 2, Is::figure) && touches_next(i - 2))) return Sign::none;
    return touches_next(i - 1) && !is(i - 2, "-") ? Sign::minus : Sign::dash;
  }

  [[nodiscard]] Gist::Figure figure(std::ptrdiff_t i) const {
    Gist::Figure figure{term(i).at, term(i).digits, sign(i)};
    const std::ptrdiff_t next = is(i + 1, Is::measure) ? i + 2 : i + 1;
    if (is(i + 1, "killed dead wounded prisoners")) figure.measure = Measure::men;
    if (is(i + 1, Is::measure)) figure.measure = term(i + 1).measure;
    figure.is_paired = (is(i + 1, "/") && is(i + 2, Is::figure)) || (is(i - 1, "/") && is(i - 2, Is::figure));
    figure.is_called_loss = is(i - 1, Is::loss) || is(next, Is::loss) || figure.sign == Sign::minus ||
                            (figure.is_paired && is(i - 3, Is::loss));
    figure.is_bracketed = is(i - 1, "( [") && is(next, ") ]");
    figure.follows_equals = is(i - 1, "=") && !is(i - 2, Is::loss);
    // `A takes 22 from B` is a loss of A's, but `A takes 2 guns from B` may well be one of B's.
    if (is(next, "of") || (is(i - 1, "takes took") && is(i + 1, Is::measure) && is(next, "from")))
      figure.owner = mention(next + 1);
    if (is(i - 1, "losing") && is(i - 3, ", and")) figure.owner = mention(i - 2);
    if (is(i - 1, "loss lost lose loses suffers suffered") && !figure.is_paired)
      figure.owner = mention(is(i - 2, "(") ? i - 3 : i - 2);
    return figure;
  }

  [[nodiscard]] Gist::Outcome outcome(std::ptrdiff_t i) const {
    Gist::Outcome outcome{term(i).at, term(i).fate};
    const std::ptrdiff_t before = is_passive(i) || is(i - 1, "has have had") ? i - 2 : i - 1;
    const auto count_from = [&](std::ptrdiff_t first, Reach reach) {
      if (outcome.reach != Reach::whole || !is(first, Is::figure) || figure(first).is_paired) return;
      outcome.reach = reach;
      outcome.count = figure(first);
    };
    const bool is_captured = outcome.fate == Fate::captured;
    // In `taken prisoner`, the second word speaks of whatever the first does.
    if (is_captured && is(i - 1, Is::fate) && term(i - 1).fate == Fate::captured) return this->outcome(i - 1);
    count_from(count_start(before), Reach::counted);
    if (is(before, Is::name) && is(before - 1, "of from")) count_from(count_start(before - 2), Reach::counted);
    // In `A captured 300`, they may be A's men or A's prisoners.
    if (is(i, "capture captures captured") && is(i + 1, Is::figure) && !figure(i + 1).owner) {
      for (std::ptrdiff_t name = before; name >= 0 && !outcome.owner; --name) outcome.owner = mention(name);
    }
    count_from(i + 1, Reach::counted);
    if (is(i, "captured") && !is_passive(i) && is(before, ",")) count_from(count_start(before - 1), Reach::unclear);
    if (outcome.reach == Reach::whole && (is_passive(i) || !is(i + 1, Is::name))) outcome.owner = mention(before);
    return outcome;
  }

  std::vector<Term> terms_;
};

}  // namespace

bool Gist::Mention::may_be(const std::string& name) const {
  return std::ranges::count(matches.listings, name, &Directory::Listing::name) > 0;
}

bool Gist::Mention::may_be(const Piece& piece) const { return may_be(piece.name) || side() == piece.side; }

std::optional<SideId> Gist::Mention::side() const {
  const auto found = std::ranges::find(matches.listings, NameKind::side, &Directory::Listing::kind);
  return found != matches.listings.end() ? (*found)->side : std::nullopt;
}

Gist gist_of(Span text, const Scene& scene, Naming naming) { return Neighbours(terms_of(text, scene, naming)).gist(); }

}  // namespace adjutant::mending
