// The checks on marks, quotes and names. Those on numbers and fates are in guard_figures.cpp.

#include "scoring/mending/guard.hpp"

#include <fmt/format.h>

#include "parser/grammar/grammar.hpp"
#include "parser/language/values.hpp"
#include "parser/text/lexer.hpp"

namespace adjutant::mending {
namespace {

std::vector<Span> tokens_of(Span text) {
  std::vector<Span> tokens;
  while (!text.empty()) tokens.push_back(take(text, token_at(text).size()));
  return tokens;
}

/// Other languages start a comment with `--`, `;` or `*`, and brackets set words aside. `--- TURN 2 ---` is a heading.
Caveat check_opening(const Comparison& c) {
  const std::size_t size = std::min(c.line.find_first_not_of(",;:()[]=*!-./"), c.line.size());
  const Span marks = c.line.substr(0, size);
  if (marks.empty() || (c.is<event::Turn>() && c.line.ends_with(marks)) ||
      named_in(c.scene.umpire->game, {token_at(c.line)}) != nullptr)
    return std::nullopt;
  return fmt::format("the {} may switch this line off; if it does, write `#` in its place", quote(marks));
}

/// The same marks may switch off the end of a line. A semicolon that touches a word is only punctuation.
Caveat check_remark(const Comparison& c) {
  for (const Span mark : {" --", " ;"}) {
    const bool is_heading = c.is<event::Turn>() && c.line.ends_with('-');
    if (c.line.find(mark) != Span::npos && c.statement.find(mark) == Span::npos && !is_heading)
      return fmt::format("the {} may start a comment; if it does, write `#` in its place", quote(trimmed(mark)));
  }
  return std::nullopt;
}

Caveat check_voice(const Comparison& c) {
  if (c.typed.passive_verb.empty() || !c.is<event::Fire, event::Melee, event::Battle>()) return std::nullopt;
  return fmt::format("it is not clear who was {}", c.typed.passive_verb);
}

Caveat check_names_kept(const Comparison& c) {
  const bool is_lost = std::ranges::any_of(c.typed.words, [](Span word) { return is_among(word, "lose loses lost"); });
  for (const Gist::Mention& name : c.typed.names) {
    const auto stands_for_it = [&](const Gist::Mention& written) {
      const Directory::Listing& listing = *written.matches.listings.front();
      if (!name.side()) return name.may_be(listing.name);
      // A side may be there in its units, or as the loser of what its enemy takes.
      return listing.side == name.side() || (is_lost && written.side());
    };
    if (!c.keeps(name.at) && std::ranges::none_of(c.written.names, stands_for_it))
      return fmt::format("that leaves out {}", quote(name.at));
  }
  for (const Span word : c.typed.words) {
    const auto was_its_name = [&](const Gist::Mention& written) {
      const auto& former = named_in(c.scene.umpire->game, {written.at})->former_names;
      return std::ranges::count(former, unicode::folded(word), unicode::folded) > 0;
    };
    if (std::ranges::any_of(word, unicode::is_digit) && !c.keeps(word) &&
        std::ranges::none_of(c.written.names, was_its_name))
      return fmt::format("that leaves out {}", quote(word));
  }
  return std::nullopt;
}

/// A name that is a letter off may be somebody whom the log has yet to declare. Only the sides are always known.
Caveat check_names_added(const Comparison& c) {
  for (const Gist::Mention& written : c.written.names) {
    const Named& thing = *named_in(c.scene.umpire->game, {written.at});
    const auto was_typed = [&](const std::string& name) { return mentions(c.line, unicode::folded(name)); };
    if (written.side() || was_typed(thing.name) || std::ranges::any_of(thing.former_names, was_typed) ||
        std::ranges::any_of(c.typed.names, [&](const Gist::Mention& name) { return name.may_be(thing.name); }))
      continue;
    return fmt::format("{} is not the name that was typed", quote(typed_name(thing.name)));
  }
  return std::nullopt;
}

/// Any word is a square, so `move US1IN back` would make one.
Caveat check_new_place(const Comparison& c) {
  const auto* move = std::get_if<event::Move>(&c.event);
  const Name* place = move != nullptr ? std::get_if<Name>(&move->to) : nullptr;
  if (place == nullptr || named_in(c.scene.umpire->game, *place) != nullptr) return std::nullopt;
  const bool is_common_word = is_table_word(place->at) || (place->at[0] >= 'a' && place->at[0] <= 'z');
  if (!is_common_word || mentions(c.line, "to") || mentions(c.line, "into")) return std::nullopt;
  return fmt::format("{} may not be a place", quote(place->at));
}

std::size_t slips_between(std::string_view a, std::string_view b) {
  return edit_distance(unicode::code_points(unicode::folded(a)), unicode::code_points(unicode::folded(b)), 2);
}

/// A state or a setting may be respelt, since all of them are known, unless another is as near.
Caveat check_respelling(const Comparison& c) {
  std::vector<std::string_view> known;
  std::optional<Name> written;
  if (const auto* set = std::get_if<event::Set>(&c.event)) {
    written = set->key;
    for (const SettingValue& value : c.scene.umpire->settings.all()) known.push_back(value.setting().key);
  } else {
    std::visit(
        [&](const auto& e) {
          if constexpr (requires { e.state; }) written = e.state;
          if constexpr (requires { e.seat; }) written = e.seat;
        },
        c.event);
    for (const StateName& state : state_names()) known.push_back(state.name);
  }
  const std::string meant = written ? written->text() : "";
  const bool is_as_typed = written && (mentions(c.line, written->key()) ||
                                       (written->at.find(' ') != Span::npos && c.line.find(written->at) != Span::npos));
  if (std::ranges::count(known, meant) == 0 || is_as_typed) return std::nullopt;
  for (const Span token : tokens_of(c.line)) {
    const std::string typed = opens_quote(token) && quotation_size(token) == 0 ? "" : Name{token}.text();
    const auto is_as_near = [&](std::string_view other) {
      return slips_between(typed, other) == 1 || other.ends_with('.' + unicode::folded(typed));
    };
    if (is_as_near(meant) && std::ranges::count_if(known, is_as_near) == 1) return std::nullopt;
  }
  return fmt::format("{} is only a guess", quote(meant));
}

/// Whether its last words could stand outside the quotes, as `public` can after a note.
bool may_end_sooner(const Comparison& c, Span quotation, Span words) {
  const auto at = static_cast<std::size_t>(quotation.data() - c.statement.data());
  const std::vector<Span> tokens = tokens_of(words);
  for (std::size_t i = tokens.size() > 2 ? tokens.size() - 2 : 1; i < tokens.size(); ++i) {
    const Span tail(tokens[i].data(), words.data() + words.size());
    if (is_among(tokens[i], "for in of") && named_in(c.scene.umpire->game, {tokens.back()}) == nullptr) continue;
    const Span head = trimmed(words.substr(0, words.size() - tail.size()));
    if (grammar::parses(fmt::format("{}{} {}{}", c.statement.substr(0, at), in_quotes(head), tail,
                                    c.statement.substr(at + quotation.size()))))
      return true;
  }
  return false;
}

/// Whether words that are put in quotes can be nothing but text, or one name.
bool is_only_text(const Comparison& c, Span words) {
  const Gist inside = gist_of(words, c.scene, Naming::exact);
  if (c.is<event::Note, event::Game, event::Include>()) return true;
  if (words.find('"') != Span::npos) return false;
  if (c.is<event::Adjust, event::Turn, event::End>()) {
    const bool is_reason = trimmed({c.line.data(), words.data()}).ends_with(" for");
    const auto is_player = [](const Gist::Mention& name) {
      return name.matches.listings.front()->kind == NameKind::player;
    };
    // A second ruling may follow the first one's reason.
    if (is_reason) return inside.figures.empty() || std::ranges::none_of(inside.names, is_player);
    return inside.names.empty() && inside.figures.empty();
  }
  return inside.names.empty() && std::ranges::none_of(tokens_of(words), [](Span word) {
           return (word[0] >= 'a' && word[0] <= 'z' && !is_among(word, "de du la le van von der of")) ||
                  is_among(word, "from to at by with via near and or not");
         });
}

/// Takes what has been put in quotes out of the gist, if it may be.
Caveat take_out_quoted(Comparison& c) {
  for (const Span token : tokens_of(c.statement)) {
    if (!opens_quote(token) || c.line.find(token) != Span::npos) continue;
    const std::string text = unquoted(token);
    const std::size_t at = c.line.rfind(text);
    const bool is_name = named_in(c.scene.umpire->game, {token}) != nullptr;
    if (at == Span::npos || is_name) continue;
    const Span words = c.line.substr(at, text.size());
    if (!is_only_text(c, words) || may_end_sooner(c, token, words))
      return fmt::format("not all of {} may belong in quotes", quote(words));
    const auto is_inside = [&](Span part) {
      return part.data() >= words.data() && part.data() < words.data() + words.size();
    };
    const auto is_quoted = [&](const auto& item) { return is_inside(item.at); };
    std::erase_if(c.typed.names, is_quoted);
    std::erase_if(c.typed.figures, is_quoted);
    std::erase_if(c.typed.fates, is_quoted);
    std::erase_if(c.typed.words, is_inside);
  }
  return std::nullopt;
}

}  // namespace

bool Comparison::keeps(Span words) const {
  const auto is_kept = [&](Span token) {
    const auto is_same = [key = unicode::folded(token)](Span other) { return unicode::folded(other) == key; };
    return std::ranges::any_of(tokens_of(statement), is_same) || std::ranges::any_of(written.words, is_same);
  };
  return std::ranges::all_of(tokens_of(words), is_kept);
}

Caveat caveat_of(const Candidate& candidate, Span line, const Gist& typed, const Scene& scene) {
  const std::string whole = candidate.statement + " ; " + candidate.aside;
  Comparison c{scene, line, candidate.statement, {}, typed, gist_of(whole, scene, Naming::exact)};
  grammar::parse(c.statement, *grammar::find_opener(c.statement), c.event);
  if (Caveat caveat = take_out_quoted(c)) return caveat;
  for (const auto check : {check_opening, check_names_added, check_fates, check_figures, check_remark, check_voice,
                           check_losses, check_names_kept, check_new_place, check_respelling}) {
    if (Caveat caveat = check(c)) return caveat;
  }
  return std::nullopt;
}

}  // namespace adjutant::mending
