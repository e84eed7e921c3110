#include "scoring/mending/terms.hpp"

#include "parser/grammar/tokens.hpp"
#include "parser/text/lexer.hpp"
#include "scoring/rewording/rewriter.hpp"
#include "scoring/umpire/lookup.hpp"

namespace adjutant::mending {
namespace {

using Is = Term::Is;

std::size_t digits_in(Span text) { return std::min(text.find_first_not_of("0123456789"), text.size()); }

class Cutter {
 public:
  Cutter(Span text, const Scene& scene, Naming naming) : rest_(text), scene_(scene), naming_(naming) {
    while (!rest_.empty()) {
      if (!cut_name() && !cut_figure()) cut_word();
    }
  }

  std::vector<Term> terms;

 private:
  Term& add(Is is, std::size_t size) { return terms.emplace_back(Term{is, take(rest_, size)}); }
  [[nodiscard]] bool is_rank() const { return !fill_slot("rank", rest_, scene_)->empty(); }

  bool cut_name() {
    constexpr int most_words = 12;
    const Span first = token_at(rest_);
    const bool is_quoted = opens_quote(first) && quotation_size(first) > 0;
    if (!is_quoted && (!starts_word(first) || first.starts_with('-') || first.starts_with('/'))) return false;
    const bool is_numeric = first.find_first_not_of("0123456789/.") == Span::npos;
    if (is_numeric && !terms.empty() && terms.back().is == Is::loss) return false;
    const Named* known = unicode::is_number(first) ? nullptr : named_in(scene_.umpire->game, {first});
    Term best;
    if (known != nullptr) best = {Is::name, first, scene_.names.like(known->name)};
    Span ahead = rest_;
    for (int words = 0; naming_ == Naming::loose && words < most_words && !ahead.empty(); ++words) {
      const Span token = take(ahead, token_at(ahead).size());
      if (words > 0 && (is_quoted || !starts_word(token) || token.starts_with('-'))) break;
      const Span run(first.data(), token.data() + token.size());
      const bool is_plain = (is_numeric && first.find('/') == Span::npos) || is_table_word(first) || is_rank();
      if (words == 0 && (known != nullptr || is_plain)) continue;
      Directory::Matches matches = scene_.names.like(Name{run}.text());
      if (matches.listings.empty() || matches.likeness == Likeness::misspelt) break;
      best = {Is::name, run, std::move(matches)};
    }
    // The directory of a huge game does not list everything.
    if (best.matches.listings.empty()) return false;
    add(Is::name, best.at.size()).matches = std::move(best.matches);
    return true;
  }

  /// A figure's signs, and the stroke between two, come off as marks.
  bool cut_figure() {
    const Span word = word_at(rest_);
    if (word.empty() || word.find_first_not_of("0123456789/-.'") != Span::npos) return false;
    std::size_t size = digits_in(rest_);
    std::string digits(rest_.substr(0, size));
    for (; size > 0 && size < rest_.size() && Span(",.' ").find(rest_[size]) != Span::npos; size += 4) {
      const Span group = word_at(rest_.substr(size + 1));
      if (digits_in(group) != 3 || group.find_first_not_of("0123456789/-.'") != Span::npos) break;
      digits += group.substr(0, 3);
    }
    if (const std::size_t decimals = rest_.substr(size).starts_with('.') ? digits_in(rest_.substr(size + 1)) : 0) {
      digits += rest_.substr(size, decimals + 1);
      size += decimals + 1;
    }
    if (size > 0) digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
    add(size > 0 ? Is::figure : Is::mark, std::max<std::size_t>(size, 1)).digits = std::move(digits);
    return true;
  }

  void cut_word() {
    Span word = token_at(rest_);
    if (word.starts_with('-') || (!starts_word(word) && !opens_quote(word))) {
      add(Is::mark, word.starts_with('-') ? 1 : word.size());
      return;
    }
    if (word.ends_with('.')) word.remove_suffix(1);
    const Span bare = word.size() < token_at(rest_).size() ? word : rest_;
    const auto size_of = [&](const Reading& reading) {
      return trimmed(bare.substr(0, bare.size() - reading.rest.size())).size();
    };
    const bool follows_count = !terms.empty() && (terms.back().is == Is::figure || terms.back().is == Is::measure);
    if (is_among(word, "a") && grammar::spelling_size(trimmed(rest_.substr(1)), "gun") > 0) {
      add(Is::figure, 1).digits = "1";
    } else if (is_among(word, "the a an its his her their all both") || is_rank()) {
      take(rest_, word.size());
    } else if (padding_size(bare) > 0) {
      add(Is::word, word.size());
    } else if (is_among(word, "men man soldiers troops crew")) {
      add(Is::measure, word.size()).measure = Measure::men;
    } else if (is_among(word, "guns gun cannon cannons")) {
      add(Is::measure, word.size()).measure = Measure::guns;
    } else if (is_among(word, "prisoner prisoners") || (follows_count && is_among(word, "taken"))) {
      add(Is::fate, word.size()).fate = Fate::captured;
    } else if (const auto fate = read_front("fate", bare, scene_)) {
      add(Is::fate, size_of(*fate)).fate = *std::ranges::find(every<Fate>, fate->written, adjutant::word<Fate>);
    } else if (const auto number = read_front("number", bare, scene_)) {
      add(Is::figure, size_of(*number)).digits = number->written;
    } else if (const auto loses = read_front("loses", bare, scene_)) {
      add(Is::loss, size_of(*loses));
    } else {
      add(is_among(word, "losing") ? Is::loss : Is::word, word.size());
    }
  }

  Span rest_;
  const Scene& scene_;
  Naming naming_;
};

}  // namespace

std::vector<Term> terms_of(Span text, const Scene& scene, Naming naming) { return Cutter(text, scene, naming).terms; }

const Named* named_in(const Game& game, const Name& name) {
  if (const Game::Force* force = game.force_names.meant_by(name)) return &named(*force);
  if (const auto* player = game.player_names.meant_by(name)) return *player;
  const auto* site = game.site_names.meant_by(name);
  return site != nullptr ? *site : nullptr;
}

bool is_among(Span word, std::string_view words) {
  const auto is_same = [](char typed, char wanted) { return unicode::lower(typed) == wanted; };
  while (!words.empty()) {
    if (std::ranges::equal(word, take(words, std::min(words.find(' '), words.size())), is_same)) return true;
  }
  return false;
}

}  // namespace adjutant::mending
