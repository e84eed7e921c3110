#pragma once

#include <functional>

#include "parser/text/diagnostics.hpp"
#include "scoring/books/seals.hpp"
#include "scoring/report/report.hpp"

namespace adjutant {

/// What a question has to say, built once for every format. With an error it holds only the diagnostics, as a rule.
struct Answer {
  Report report;       ///< For readers.
  Datum::Fields data;  ///< For JSON.
  Sheet sheet;         ///< For CSV.
  std::string image;   ///< An SVG, which is then all that any format gives.
  Diagnostics diagnostics;
  std::vector<std::string> notes;  ///< For whoever asked, and no part of the report.
  bool disputed = false;           ///< A claim is refused or, where two logs are compared, they differ.
  bool withheld = false;           ///< It is one side's copy, and findings or warnings were left out of it.
  bool has_house_rules = false;
  bool of_several_logs = false;  ///< So a line is cited with its file.
  bool lists_checked = false;    ///< The warnings on lines marked `# checked` are among its diagnostics.
  /// It is for somebody other than the umpire. Its errors are the umpire's all the same, and no format renders them.
  bool for_others = false;
  std::optional<Seals> seals;                 ///< Of the log that it is about, if that is one log.
  std::map<std::string, std::string> titles;  ///< Of several logs, what readers know each file as.
  bool has_assumed_values = false;
  bool stands_despite_errors = false;  ///< It tells what can be told of a log that cannot be scored.
  std::vector<std::string> unshown;    ///< What a battle's summary must count, though the public copy lacks it.

  /// Puts a list in the report, unless it has no heading or no rows, and in the sheet if that takes it. Returns it for
  /// the data.
  Datum list(Heading heading, Table table);
  /// Whether errors have left it with no report.
  [[nodiscard]] bool has_failed() const { return diagnostics.has_errors() && !stands_despite_errors; }
  void put(std::string key, Datum datum) { data.push_back({std::move(key), std::move(datum)}); }
};

enum class Format : std::uint8_t { text, json, csv, markdown, bbcode, html };
inline constexpr std::array format_words{"text", "json", "csv", "markdown", "bbcode", "html"};

/// JSON includes the diagnostics, or for others only that there are errors. Any other format is empty if there is an
/// error.
std::string render(const Answer& answer, Format format, bool coloured = false);

/// Is given a document piece by piece. No piece ends within a character.
using Sink = std::function<void(std::string_view)>;
struct Rendering {
  Format format = Format::text;
  bool coloured = false;
  bool is_signed = false;  ///< It ends with a checksum, unless it is JSON, CSV or a summary.
};
/// The same, without holding the whole document.
void render(const Answer& answer, Rendering how, const Sink& sink);
/// Whether the bytes are a whole report as we rendered it, so that nobody's work would be lost with them.
bool is_own_report(std::string_view bytes);

/// The body of the HTML, for a page that has `report.css` and can act on its buttons. A line of the log has `data-line`
/// and, as `data-file`, its file's identity; a name to explain has `data-name`, and a vacancy `data-task`.
std::string to_live_html(const Report& report);
/// A warning if the text is more than a forum takes in one post.
std::optional<Diagnostic> too_long_to_post(std::size_t characters);
/// Each with its line, a caret and the remedy, but for the warnings that are only for an audit.
std::string render(const Diagnostics& diagnostics, bool coloured = false);

}  // namespace adjutant
