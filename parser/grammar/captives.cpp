// `capture 3 infantry battalions by allied surrounded`.

#include "parser/grammar/statements.hpp"
#include "parser/grammar/terminals.hpp"

namespace adjutant::grammar {
namespace {

/// With blanks for the plural endings, so that every word stays where it was.
std::string in_the_singular(Span text) {
  std::string singular(text);
  for (Span rest = text; !word_at(rest).empty();) {
    const Span word = take(rest, word_at(rest).size());
    const auto end = static_cast<std::size_t>(word.data() - text.data()) + word.size();
    if (spelling_size(word, "batteries") > 0) {
      singular.replace(end - 3, 3, "y  ");
    } else if (unicode::lower(word.back()) == 's' && spelling_size(word, "skirmishers") == 0) {
      singular[end - 1] = ' ';
    }
  }
  return singular;
}

bool scan_captives(Span& rest, std::variant<Kind, Rank>& what, Trail& /*trail*/) {
  const std::string singular = in_the_singular(rest);
  Span unread = singular;
  Trail aside;  // Its positions would be in the copy.
  if (!scan_kind(unread, what.emplace<Kind>(), aside) &&
      !parse_front(unread, aside, one_of<Rank>(what.emplace<Rank>())))
    return false;
  rest.remove_prefix(singular.size() - unread.size());
  return true;
}

}  // namespace

bool counts_captives(Span rest) {
  const Span first = take(rest, word_at(rest).size());
  return unicode::is_number(first) && spelling_size(rest, "by") == 0;
}

bool read_captives(Span rest, Trail& trail, Event& event) {
  auto& e = event.emplace<event::Captives>();
  return parse_all(
      rest, trail,
      count(e.count) >>
          token<std::variant<Kind, Rank>, scan_captives>(
              e.what,
              "a whole kind or rank, such as `infantry battalions`, `cavalry regiments`, `batteries` or `generals`") >>
          any_order<1>(kw("by") >> name(e.by, "an enemy unit or army"),
                       (kw("of") | kw("from")) >> name(e.of, "an army"),
                       one_of<Way>(e.way, {}, ordinal(Way::officer))));
}

}  // namespace adjutant::grammar
