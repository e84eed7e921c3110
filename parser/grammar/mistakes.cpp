// Puts into words why a statement could not be read.

#include <fmt/format.h>

#include "parser/grammar/grammar.hpp"
#include "parser/text/lexer.hpp"
#include "parser/text/words.hpp"

namespace adjutant::grammar {
namespace {

Speller spell_opener(Span text) {
  Speller speller(token_at(text));
  for (const Opener& opener : openers()) speller.consider(opener.keyword.text);
  return speller;
}

Mistake unknown_statement(Span text) {
  const Span word = token_at(text);
  Speller speller = spell_opener(text);
  speller.consider("winner");
  return {code::unknown_statement, word, fmt::format("no statement starts with {}", quote(word)),
          speller.remedy("start with a word such as `fire`, `melee` or `turn`; put `#` in front of a comment; "
                         "and if this is the end of the line above, join the two again"),
          speller.best().has_value()};
}

struct Choices {
  std::vector<std::string> described;  ///< As the message lists them.
  std::vector<std::string> keywords;
};

Choices choices_of(const Trail& trail) {
  Choices choices;
  const auto describe = [&](const std::string& text) {
    if (!text.empty() && std::ranges::count(choices.described, text) == 0) choices.described.push_back(text);
  };
  for (const Trail::Expected& expected : trail.expected) {
    describe(expected.is_keyword ? quote(expected.what) : std::string(expected.what));
    if (expected.is_keyword) choices.keywords.emplace_back(expected.what);
    for (const Keyword& keyword : expected.keywords) {
      choices.keywords.emplace_back(keyword.text);
      if (expected.what.empty()) describe(quote(keyword.text));
    }
  }
  return choices;
}

/// The keyword that the next word or two probably meant.
std::optional<std::string> probable_keyword(Span rest, const std::vector<std::string>& keywords) {
  const Span first = take(rest, word_at(rest).size());
  const Span second = word_at(rest);
  for (const std::string& typed : {fmt::format("{}-{}", first, second), std::string(first)}) {
    Speller speller(typed);
    for (const std::string& keyword : keywords) {
      if (typed == first || (!second.empty() && keyword.find('-') != std::string::npos)) speller.consider(keyword);
    }
    if (speller.best() && *speller.best() != unicode::folded(first)) return speller.best();
  }
  return std::nullopt;
}

/// After `a, vs` or `b, winner`, the keyword has been read as one more name.
std::optional<Span> stray_comma(Span read) {
  const std::size_t comma = read.rfind(',');
  if (comma == Span::npos) return std::nullopt;
  const std::string after = unicode::folded(trimmed(read.substr(comma + 1)));
  const bool keyword = after == "vs" || after == "winner" || after == "at" || after == "to" || after == "by";
  return keyword ? std::optional(read.substr(comma, 1)) : std::nullopt;
}

/// Nothing if there is no better advice than an example.
std::optional<std::string> remedy_for(Span rest, const Trail& trail, const Choices& choices) {
  const Span found = token_at(rest);
  if (const auto keyword = probable_keyword(rest, choices.keywords))
    return fmt::format("did you mean {}?", quote(*keyword));
  const auto expects = [&](std::string_view text) { return std::ranges::count(choices.described, text) > 0; };
  if (expects("`battery`") && spelling_size(found, "artillery") > 0) return "did you mean `battery`?";
  const bool digits = unicode::is_number(found);
  if (digits && expects("`loss`")) return fmt::format("for a loss, write `loss {}`", found);
  if (digits && expects("`men`")) return fmt::format("for a strength, write `men {}`", found);
  if (digits && (expects("a name") || expects("a name for the game"))) {
    return fmt::format("a name that is all digits goes in quotes: \"{}\"", found);
  }
  if (Name{found}.is_none() && expects("a name")) return "`none` means nobody, so it cannot be a name; choose another";
  for (const Trail::Expected& expected : trail.expected) {
    if (expected.what.empty() || expected.keywords.empty()) continue;
    const auto words = mapped(expected.keywords, [](const Keyword& each) { return std::string(each.text); });
    return fmt::format("{} is {}", expected.what, listed(words, "or"));
  }
  return std::nullopt;
}

/// Whether the word that was not expected could be the second of a name.
bool may_continue_name(Span rest, const Choices& choices) {
  const Span word = word_at(rest);
  const auto expects = [&](std::string_view text) { return std::ranges::count(choices.described, text) > 0; };
  return !word.empty() && !unicode::is_number(word) && (expects("a title in quotes") || expects("a comma"));
}

}  // namespace

bool complain_of_repeat(Span part, Trail& trail) {
  part = trimmed(part);
  return trail.complain({code::repeated_part, part,
                         fmt::format("{} repeats something that this statement already says", quote(part)),
                         "keep only one of the two"});
}

Mistake explain(Span text, const Opener* opener) {
  if (opener == nullptr) return unknown_statement(text);
  const Trail trail = trace(text, *opener);
  if (trail.mistake) return *trail.mistake;

  const Span rest = text.substr(static_cast<std::size_t>(trail.furthest - text.data()));
  if (rest.empty() && text.ends_with(',')) {
    return {code::syntax, text.substr(text.size() - 1), "this line ends in a comma, but nothing follows it",
            "remove the comma, or add what was to come next"};
  }
  const Span read = text.substr(0, text.size() - rest.size());
  if (const auto comma = stray_comma(read)) {
    return {code::syntax, *comma, "this comma promises another name, but none follows it", "remove the comma"};
  }
  Choices choices = choices_of(trail);
  // In `major genral`, the first word has passed for the whole rank.
  if (unicode::folded(trimmed(read)).ends_with(" major")) choices.keywords.emplace_back("general");
  const Span found = token_at(rest);
  constexpr std::size_t readable = 6;
  const std::string wanted = listed(choices.described, "or");
  std::string message =
      found.empty() ? fmt::format("the statement ends too soon: expected {}", wanted)
      : choices.described.size() > readable
          ? fmt::format("{} does not belong here in this `{}` statement", quote(found), opener->keyword.text)
          : fmt::format("expected {}, but found {}", wanted, quote(found));
  std::string example = fmt::format("for example: {}", opener->example);
  if (may_continue_name(rest, choices)) example.insert(0, "a name with spaces goes in quotes; ");
  if (choices.described.size() > readable && !found.empty())
    example = fmt::format("what can come next is {}; {}", wanted, example);
  return {code::syntax, found, std::move(message), remedy_for(rest, trail, choices).value_or(example)};
}

event::Unreadable salvage(Span text, const Opener* opener) {
  event::Unreadable result;
  if (opener != nullptr) {
    result.keyword = opener->keyword.text;
    take(text, spelling_size(text, result.keyword));
  } else {
    if (const auto guess = spell_opener(text).best()) result.keyword = find_opener(*guess)->keyword.text;
    take(text, token_at(text).size());
  }
  if (opens_quote(text) && quotation_size(text) == 0) unicode::pop(text);
  if (!text.empty()) result.name = Name{token_at(text)};
  return result;
}

}  // namespace adjutant::grammar
