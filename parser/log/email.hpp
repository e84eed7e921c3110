#pragma once

#include <set>
#include <string>
#include <vector>

#include "parser/text/files.hpp"

/// Undoes what mail programs do to a log.
namespace adjutant {

struct Letter {
  struct Line {
    std::string text;
    std::string end;
    std::uint32_t number = 0;  ///< In the file as it was given.
    std::size_t width = 0;     ///< As it was mailed, quoting and all.
  };
  /// The lines of the file as it was given at which each kind of harm was undone.
  struct Harm {
    std::vector<std::uint32_t> encoded;
    std::vector<std::uint32_t> quoted;
    std::vector<std::uint32_t> wrapped;
    std::set<std::uint32_t> doubtful;  ///< Left alone: each may be the end of a comment, or a statement.
  };

  [[nodiscard]] std::string text() const;

  std::vector<Line> lines;
  Harm harm;
};

/// The file's lines, without quoted-printable or `> ` quoting. Throws Failure.
Letter open_letter(const InputFile& file);

/// Whether a line's comment ends as one does that a mail program has broken: in the space of RFC 3676, in the `=` of
/// quoted-printable, or in the middle of a sentence.
bool ends_as_if_wrapped(std::string_view line);

/// Joins wrapped lines. Those numbered in `statements` are known to be meant as statements, however they are worded.
void unwrap(Letter& letter, const std::set<std::uint32_t>& statements);

}  // namespace adjutant
