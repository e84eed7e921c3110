#pragma once

#include <span>
#include "parser/grammar/tokens.hpp"

#include "parser/grammar/statements.hpp"

namespace adjutant::grammar {

/// A kind of statement, which its first word chooses.
struct Opener {
  Keyword keyword;
  Read* read;
  std::string_view example;
};

std::span<const Opener> openers();

/// Null if the text does not start with a statement's first word.
const Opener* find_opener(Span text);

/// Reads one statement, whose comments and odd spaces are already gone.
bool parse(Span text, const Opener& opener, Event& event);

/// The same, without the other wordings.
bool parse_strictly(Span text, const Opener& opener, Event& event);
bool parses(Span text);

/// How far `parse` got, and what it expected there.
Trail trace(Span text, const Opener& opener);

/// Why `parse` failed, or why there is no opener.
Mistake explain(Span text, const Opener* opener);

/// What can be told of a statement that failed.
event::Unreadable salvage(Span text, const Opener* opener);

/// What may be named at some point of a statement. None of these is set for a name that is being made up.
struct WantedNames {
  EnumMap<NameKind, bool> kinds;
  bool setting = false;
  bool rule_set = false;
};

/// Nothing if no bare name can stand where the trail ends.
std::optional<WantedNames> wanted_names(const Trail& trail);

}  // namespace adjutant::grammar
