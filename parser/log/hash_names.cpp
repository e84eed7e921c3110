#include "parser/log/hash_names.hpp"

#include "parser/log/statement_reader.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {

void HashNames::note(const Event& event) {
  const auto keep = [this](const Name& name) {
    // Each line with a comment is searched for as far as the longest name reaches.
    constexpr std::size_t longest_sought = 100;
    if (name.at.find('#') == Span::npos || name.at.size() > longest_sought) return;
    keys_.insert(name.key());
    longest_ = std::max(longest_, name.at.size());
  };
  std::visit(
      [&]<class E>(const E& e) {
        if constexpr (event::Declares<E> || std::is_same_v<E, event::Detach>) keep(e.name);
        if constexpr (std::is_same_v<E, event::Rename>) keep(e.to.name);
      },
      event);
}

Span HashNames::name_around(Span typed, std::size_t hash) const {
  const auto parts_names = [](char c) { return is_blank(c) || c == ','; };
  Span found;
  for (std::size_t start = hash - std::min(hash, longest_); start <= hash; ++start) {
    if (start == 0 || !parts_names(typed[start - 1])) continue;
    for (std::size_t end = hash + 1; end <= std::min(typed.size(), start + longest_); ++end) {
      const Span name = typed.substr(start, end - start);
      const bool is_whole = end == typed.size() || parts_names(typed[end]);
      if (is_whole && name.size() > found.size() && keys_.contains(unicode::folded(name))) found = name;
    }
  }
  return found;
}

void HashNames::restore_in(Statement& line, Span above) {
  constexpr int most_names = 500;
  if (line.comment().empty()) return;
  Statement whole = line;
  for (int names = 0; names < most_names && !whole.comment().empty(); ++names) {
    std::string typed = whole.locate().typed;
    const Span name = name_around(typed, typed.size() - whole.comment().size());
    if (name.empty()) break;
    typed.replace(static_cast<std::size_t>(name.data() - typed.data()), name.size(), in_quotes(name));
    whole.assign({typed}, line.origin().line);
  }
  const auto is_sound = [&](const Statement& last) {
    return grammar::parses(std::string(above).append(above.empty() ? "" : " ").append(last.text()));
  };
  if (whole.text() == line.text() || (is_sound(line) && !is_sound(whole) && !ends_open(whole.text()))) return;
  line = std::move(whole);
  was_needed_ = true;
}

}  // namespace adjutant
