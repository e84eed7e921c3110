#include "parser/grammar/grammar.hpp"
#include "parser/log/statement_reader.hpp"
#include "parser/text/line_reader.hpp"
#include "scoring/editor/snapshot.hpp"
#include "scoring/editor/typed.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

/// A statement as far as the cursor.
struct Begun {
  std::uint32_t first_line = 0;
  std::string start;    ///< Its finished words.
  std::string partial;  ///< The word or open quotation that the cursor ends.
  std::uint32_t partial_column = 0;
};

/// Nothing inside a comment.
std::optional<Begun> begun_at(const Cursor& cursor) {
  std::vector<std::string> lines = read_lines(cursor.file);
  lines.resize(cursor.line);
  Span after = lines.back();
  for (std::uint32_t column = 1; column < cursor.column && !after.empty(); ++column) unicode::pop(after);
  const Span typed = Span(lines.back()).substr(0, lines.back().size() - after.size());
  const Statement line = statement_on(typed);
  if (!line.comment().empty()) return std::nullopt;

  Span rest = line.text();
  const auto is_open = [](Span text) { return opens_quote(text) && quotation_size(text) == 0; };
  while (!is_open(rest) && token_at(rest).size() < rest.size()) take(rest, token_at(rest).size());
  const Location last = line.locate(rest);
  const bool is_partial = is_open(rest) || (starts_word(rest) && last.column + last.width >= cursor.column);
  if (!is_partial) rest.remove_prefix(rest.size());
  Begun begun{cursor.line, std::string(line.text().substr(0, line.text().size() - rest.size())), std::string(rest),
              is_partial ? last.column : cursor.column};
  for (std::uint32_t number = cursor.line - 1; number > 0; --number) {
    const Statement above = statement_on(lines[number - 1]);
    if (above.text().empty()) continue;
    if (!ends_open(above.text()) && !starts_as_sequel(begun.start)) break;
    begun.start = std::string(above.text()) + ' ' + begun.start;
    begun.first_line = number;
  }
  return begun;
}

/// Lower is likelier. Nothing unless each typed word starts one of its words.
std::optional<int> closeness(const Nameable& nameable, const std::vector<std::string>& typed) {
  const auto has_all = [&](const std::vector<std::string>& own) {
    return std::ranges::all_of(typed, [&](const std::string& word) {
      return std::ranges::any_of(own, [&](const std::string& each) { return each.starts_with(word); });
    });
  };
  const Named& thing = *nameable.thing;
  if (!has_all(plain_words(thing.name + ' ' + thing.title))) return std::nullopt;
  const bool starts_name = joined(plain_words(thing.name), " ").starts_with(joined(typed, " "));
  return (nameable.in_play ? 0 : 2) + (starts_name ? 0 : 1);
}

void add_names(std::vector<Completion>& list, const Game& game, const grammar::WantedNames& wanted, Span partial) {
  constexpr std::size_t most = 100;
  const std::vector<std::string> typed = plain_words(partial);
  std::multimap<int, Nameable> matches;
  for (const Nameable& nameable : nameables(game)) {
    const auto rank = wanted.kinds[nameable.kind] ? closeness(nameable, typed) : std::nullopt;
    // A side without armies has the name of its one army.
    const bool is_twin =
        nameable.kind == NameKind::side && wanted.kinds[NameKind::army] && !game.sides[*nameable.side].has_armies;
    if (rank && !is_twin) matches.emplace(*rank, nameable);
  }
  for (const auto& [rank, nameable] : matches) {
    if (list.size() >= most) break;
    std::vector<std::string> facts = facts_about(nameable, game);
    facts.resize(std::min<std::size_t>(facts.size(), 2));
    if (!nameable.thing->title.empty()) facts.insert(facts.begin(), nameable.thing->title);
    list.push_back({typed_name(nameable.thing->name), joined(facts, " · "), Colour::name});
  }
}

std::vector<Completion> completions_for(const Begun& begun, FileReader& files, const InputFile& log,
                                        const Cursor& cursor, const Clubs& clubs) {
  std::vector<Completion> list;
  const std::string partial = unicode::folded(begun.partial);
  const auto offer = [&](std::string_view word, Colour colour, std::string_view detail = {}) {
    if (word.starts_with(partial) && std::ranges::count(list, word, &Completion::text) == 0)
      list.push_back({std::string(word), std::string(detail), colour});
  };
  if (begun.start.empty()) {
    for (const grammar::Opener& opener : grammar::openers())
      offer(opener.keyword.text, Colour::statement, opener.example);
  }
  const std::optional<grammar::Trail> trail = expected_after(begun.start);
  if (!trail) return list;
  for (const grammar::Trail::Expected& expected : trail->expected) {
    if (expected.is_keyword) offer(expected.what, Colour::keyword);
    for (const Keyword& keyword : expected.keywords) offer(keyword.text, Colour::keyword, expected.what);
  }
  const std::optional<grammar::WantedNames> wanted = grammar::wanted_names(*trail);
  if (!wanted) return list;
  const Snapshot above(files, log, cursor.file, begun.first_line - 1, clubs);
  for (const SettingValue& value : above.umpire().settings.all()) {
    if (wanted->setting) offer(value.setting().key, Colour::name, value.setting().help);
  }
  for (const RuleBook* book : clubs.all()) {
    if (wanted->rule_set) offer(book->name, Colour::name);
  }
  add_names(list, above.game(), *wanted, begun.partial);
  return list;
}

}  // namespace

Completions complete(FileReader& files, const InputFile& log, const Cursor& cursor, const Request& request) {
  Completions completions{cursor.column};
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    if (const std::optional<Begun> begun = cursor.line > 0 ? begun_at(cursor) : std::nullopt)
      completions = {begun->partial_column, completions_for(*begun, files, log, cursor, request.clubs)};
  });
  return completions;
}

}  // namespace adjutant::editor
