
#include <fmt/format.h>

#include "parser/grammar/grammar.hpp"
#include "parser/text/lexer.hpp"
#include "scoring/rewording/rewriter.hpp"

namespace adjutant::mending {
namespace {

// How doubtful each kind of change is.
constexpr int dropping = 1;
constexpr int respelling = 2;
constexpr int swapping = 2;
constexpr int inserting = 3;
constexpr int quoting = 4;

class Repairer {
 public:
  Repairer(Span text, const grammar::Trail& trail, const Scene& scene)
      : text_(text),
        rest_(text.substr(static_cast<std::size_t>(trail.furthest - text.data()))),
        read_(trimmed(text.substr(0, text.size() - rest_.size()))),
        found_(token_at(rest_)),
        scene_(scene) {
    for (const grammar::Trail::Expected& expected : trail.expected) {
      (expected.is_keyword ? keywords_ : values_).push_back(expected.what);
      for (const Keyword& keyword : expected.keywords) keywords_.push_back(keyword.text);
    }
  }

  std::vector<Repair> all() {
    drop_padding();
    if (found_.empty()) return repairs_;
    respell();
    swap_number_and_keyword();
    insert_keyword();
    quote_name();
    quote_text();
    return repairs_;
  }

 private:
  void put(Span part, std::string_view other, int doubt) {
    repairs_.push_back({with_replaced(text_, part, other), doubt});
  }
  [[nodiscard]] bool expects(std::string_view value) const { return std::ranges::count(values_, value) > 0; }
  [[nodiscard]] Span after(Span token) const {
    return trimmed(text_.substr(static_cast<std::size_t>(token.data() - text_.data()) + token.size()));
  }

  void drop_padding() {
    // Before a number, `now` or `has` makes a strength of it.
    const Span padding = rest_.substr(0, padding_size(rest_));
    const bool matters = !padding.empty() && unicode::is_letter_or_digit(static_cast<unsigned char>(padding[0])) &&
                         after(padding).find_first_of("0123456789") == 0;
    if (!padding.empty() && !matters) put(padding, " ", dropping);
    if (padding == "-" && after(padding).find_first_of("0123456789") == 0)
      put({padding.data(), after(padding).data()}, "-", dropping);
    // After a stray comma, a keyword has been read as one more name.
    const std::size_t comma = read_.rfind(',');
    const Span last = comma != Span::npos ? trimmed(read_.substr(comma + 1)) : Span();
    if (comma != Span::npos && (last.empty() || is_table_word(last))) put(read_.substr(comma, 1), " ", dropping);
    if (text_.ends_with('.') && found_.data() + found_.size() == text_.data() + text_.size())
      put(text_.substr(text_.size() - 1), "", dropping);
  }

  void respell() {
    const Span second = word_at(after(found_));
    const Span before = read_.substr(read_.rfind(' ') + 1);
    for (const std::string_view keyword : keywords_) {
      if (is_slip(found_, keyword)) put(found_, keyword, respelling);
      if (!second.empty() && keyword.find('-') != Span::npos && is_slip(fmt::format("{}-{}", found_, second), keyword))
        put({found_.data(), second.data() + second.size()}, keyword, respelling);
    }
    // In `major genral`, the first word has passed for the whole rank.
    for (const Keyword& rank : keywords<Rank>) {
      if (is_slip(fmt::format("{}-{}", before, found_), rank.text))
        put({before.data(), found_.data() + found_.size()}, rank.text, respelling);
    }
    if (grammar::spelling_size(found_, "artillery") > 0) put(found_, "battery", respelling);
  }

  static bool is_slip(Span typed, std::string_view keyword) {
    const std::string word = unicode::folded(typed);
    return word != keyword && word[0] == keyword[0] && word_likeness(word, std::string(keyword)) &&
           edit_distance(unicode::code_points(word), unicode::code_points(keyword), 2) <= 2;
  }

  void swap_number_and_keyword() {
    Span rest = rest_;
    Amount amount;
    grammar::Trail trail;
    if (!grammar::scan_amount(rest, amount, trail)) return;
    for (const std::string_view keyword : keywords_) {
      if (const std::size_t size = grammar::spelling_size(rest, keyword))
        put({amount.at.data(), rest.data() + size}, fmt::format("{} {}", keyword, amount.at), swapping);
    }
  }

  void insert_keyword() {
    const Directory::Matches matches =
        scene_.names.like(opens_quote(found_) && quotation_size(found_) == 0 ? "" : Name{found_}.text());
    const bool is_name = matches.likeness == Likeness::the_name && !matches.listings.empty();
    const bool is_place = found_ == "(" || (is_name && matches.listings.front()->kind == NameKind::city);
    for (const std::string_view keyword : keywords_) {
      // Any word at all would do after these.
      const bool takes_anything = keyword == "in" || keyword == "id" || (keyword == "at" && !is_place) ||
                                  (keyword == "state" && (!any_has(scene_.books, Feature::politics) || is_name));
      // The rewrites know when a bare number is a loss.
      if (!takes_anything && keyword != "loss") put(rest_.substr(0, 0), fmt::format(" {} ", keyword), inserting);
    }
    if (is_name && expects("a comma")) put({read_.data() + read_.size(), rest_.data()}, ", ", inserting);
  }

  /// A name of several words has been read as far as its first.
  void quote_name() {
    constexpr int most_words = 4;
    const Span first = read_.substr(read_.find_last_of(" ,") + 1);
    if (first.data() == text_.data() || first.empty() || word_at(first) != first) return;
    if (first == "from") return;
    Span word = word_at(rest_);
    for (int more = 0; more < most_words && !word.empty() && !is_table_word(word) && !unicode::is_digit(word.back());
         ++more) {
      const Span name(first.data(), word.data() + word.size());
      put(name, in_quotes(name), quoting + more);
      word = word_at(after(word));
    }
  }

  void quote_text() {
    const auto is_free_text = [](std::string_view what) {
      return what.ends_with("in quotes") &&
             (what.starts_with("the ") || what.starts_with("a label") || what.starts_with("a file"));
    };
    if (std::ranges::none_of(values_, is_free_text) || opens_quote(rest_)) return;
    put(rest_, in_quotes(rest_), quoting + 1);
    if (const std::size_t turns = rest_.rfind(" turns "); turns != Span::npos && expects("the game's title in quotes"))
      put(rest_.substr(0, turns), in_quotes(rest_.substr(0, turns)), quoting);
  }

  Span text_;
  Span rest_;
  Span read_;
  Span found_;
  const Scene& scene_;
  std::vector<std::string_view> keywords_;
  std::vector<std::string_view> values_;
  std::vector<Repair> repairs_;
};

std::vector<Repair> respelt_openers(Span text) {
  const Span word = word_at(text);
  const std::u32string typed = unicode::code_points(unicode::folded(word));
  std::vector<Repair> repairs;
  const std::size_t lead = typed == U"new" || typed == U"add" ? word.size() : padding_size(text);
  if (lead > 0 && lead < text.size()) repairs.push_back({std::string(trimmed(text.substr(lead))), dropping});
  for (const grammar::Opener& opener : grammar::openers()) {
    const std::u32string keyword = unicode::code_points(opener.keyword.text);
    // One letter changed makes another word of a short one: `tuna` is no `turn`, nor `not` a `note`.
    const bool is_safe = keyword.size() > 4 || typed.size() > 4 || std::ranges::is_permutation(typed, keyword);
    if (is_safe && edit_distance(typed, keyword, 1) == 1)
      repairs.push_back({with_replaced(text, word, opener.keyword.text), respelling});
  }
  return repairs;
}

}  // namespace

std::string with_replaced(Span text, Span part, std::string_view other) {
  const auto at = static_cast<std::size_t>(part.data() - text.data());
  Span before = text.substr(0, at);
  Span after = text.substr(at + part.size());
  if (other.starts_with(' ')) before = trimmed(before);
  if (other.ends_with(' ')) after = trimmed(after);
  return std::string(trimmed(fmt::format("{}{}{}", before, other, after)));
}

std::vector<Repair> repairs_to(Span text, const Scene& scene) {
  const grammar::Opener* opener = grammar::find_opener(text);
  if (opener == nullptr) return respelt_openers(text);
  const grammar::Trail trail = grammar::trace(text, *opener);
  if (!trail.mistake) return Repairer(text, trail, scene).all();
  if (trail.mistake->mended.empty()) return {};
  return {{with_replaced(text, trail.mistake->at, trail.mistake->mended), dropping}};
}

}  // namespace adjutant::mending
