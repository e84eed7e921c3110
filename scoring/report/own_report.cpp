// Telling a report of ours from anybody else's file. In doubt, it is theirs.
//
// A signed report is told by its checksum. JSON and CSV have no room for a signature, and a report that was printed, or
// saved by release 1.0, has none. Those must have our layout from the first line to the last.

#include <algorithm>

#include "parser/text/words.hpp"
#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

using Starts = std::initializer_list<std::string_view>;

bool starts_with_any(std::string_view text, Starts starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// Removes all up to the next `end`, and that too.
std::string_view pop_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

bool is_own_json(std::string_view text) {
  const std::size_t last_key = text.rfind("\n  \"");
  return last_key != std::string_view::npos && text.substr(last_key).starts_with("\n  \"diagnostics\": [") &&
         text.ends_with("]\n}\n") &&
         (text.find("\n  \"doubts\": [") != std::string_view::npos ||
          text.find("\n      \"severity\": \"error\",\n      \"code\": ", last_key) != std::string_view::npos);
}

/// Each command's columns, and then any of those that only some logs call for.
bool are_own_columns(std::string_view names) {
  static const std::vector<std::string> optional = split(
      "seal correction notes occasion rank won drawn lost victories defeats men_until_worn front winner result "
      "men_needed state army kind place facing marks posts fate turn party offices vacant level points holder policy "
      "title club side opening duties career grade within_reach to_next",
      ' ');
  const auto is_optional = [](const std::string& name) {
    // In a stored table, a club's own columns may have its name in front.
    return std::ranges::count(optional, name) + std::ranges::count(optional, name.substr(name.find('_') + 1)) > 0;
  };
  return std::ranges::any_of(
      Starts{"figure,name,value,text,change", "figure,name,before,after,change", "figure,name,turn,before,after,change",
             "kind,turn,file,line,subject,verdict,reason", "kind,name,turn,file,line,a,b,change",
             "turn,file,line,book,account,points,balance,rule,reason", "list,name,side,strength,men_lost",
             "name,title,formation,army,kind,strength,place,state", "key,value,standing,default,range,meaning",
             "side,rank,player,score,change,grade,party,offices,state,title", "account,turn,occasion,how,points",
             "rank,player,games,won,drawn,lost,engagement,bonus,total", "player,game,file,as,result,engagement,bonus",
             "date,game,as,against,turns,level,points,total,promotion", "seal,verified,turn,ended,first_changed",
             "turn,added", "summary"},
      [&](std::string_view own) {
        return names.starts_with(own) && std::ranges::all_of(split(names.substr(own.size()), ','), is_optional);
      });
}

std::size_t count_fields(std::string_view row) {
  std::size_t fields = 1;
  bool is_quoted = false;
  for (const char c : row) {
    is_quoted = is_quoted != (c == '"');
    if (c == ',' && !is_quoted) ++fields;
  }
  return fields;
}

constexpr std::string_view end_of_brief = "Scored by adjutant";

bool is_own_csv(std::string_view text) {
  const std::string_view names = pop_until(text, '\n');
  if (!names.ends_with('\r') || !are_own_columns(names.substr(0, names.size() - 1))) return false;
  std::string_view row;
  while (!text.empty()) {
    row = pop_until(text, '\n');
    if (!row.ends_with('\r') || count_fields(row) != count_fields(names)) return false;
  }
  return !names.starts_with("summary") || row.find(end_of_brief) != std::string_view::npos;
}

/// A page that somebody has built on a report has other tags, if only a link.
bool is_own_html(std::string_view text) {
  static const std::vector<std::string> tags = split(
      "title style head body html h1 h2 h3 p b div ul li pre code table thead tbody tr th td details summary figure "
      "figcaption svg g defs pattern path polyline rect circle text",
      ' ');
  if (!text.ends_with("\n</body>\n</html>\n")) return false;
  text.remove_prefix(html_opening.size());
  for (pop_until(text, '<'); !text.empty(); pop_until(text, '<')) {
    if (text.starts_with("a href=\"#part-") || text.starts_with("/a>")) continue;
    if (text.starts_with('/')) text.remove_prefix(1);
    if (std::ranges::count(tags, text.substr(0, text.find_first_of(" />"))) == 0) return false;
  }
  return true;
}

bool is_own_title(std::string_view title) {
  return starts_with_any(title, {"Club standings", "Service record of ", "Settings", "Seal ", "A: "}) ||
         std::ranges::any_of(Starts{", after turn ", ", ended in turn ", ", before the first turn"},
                             [&](std::string_view moment) { return title.find(moment) != std::string_view::npos; });
}

/// In Markdown and BBCode, nothing but its words tells our prose from a reader's own.
bool is_own_prose(std::string_view line) {
  return line == "None." ||
         starts_with_any(
             line, {"These bear on the result, and are placeholders",
                    "Unassigned points: ", "Some of the club's values are assumed", "There is no public news.",
                    "None, at the close of any turn.", "Nothing has changed.", "Proof is \"combat\" when",
                    "No score or result changes.", "To see where a figure comes from:", "To change one, give it a line",
                    "Each pair is taken to be one thing", "This quotes the log, so it is not for"}) ||
         line.find(" for a major defeat and less than ") != std::string_view::npos;
}

/// A summary is known by its last line.
bool is_brief(std::string_view body) {
  constexpr int most_lines = 4;
  std::string_view last;
  for (int lines = 0; !body.empty(); lines += last.empty() ? 0 : 1) {
    if (lines == most_lines) return false;
    last = pop_until(body, '\n');
  }
  return last.substr(std::min(last.find_first_not_of(" *"), last.size())).starts_with(end_of_brief);
}

bool is_own_markdown(std::string_view body) {
  if (!starts_with_any(body, {"\n**", "\n> **", "\n- published: "})) return false;
  while (!body.empty()) {
    const std::string_view line = pop_until(body, '\n');
    if (!line.empty() && !starts_with_any(line, {"## ", "### ", "**", "> **", "- ", "| ", "    "}) &&
        !is_own_prose(line))
      return false;
  }
  return true;
}

bool is_own_bbcode(std::string_view body) {
  for (bool in_code = false; !body.empty();) {
    const std::string_view line = pop_until(body, '\n');
    if (line == "[code]" || line == "[/code]") {
      in_code = line == "[code]";
    } else if (!in_code && !line.empty() && !starts_with_any(line, {"[b]", "[list]", "[*]", "[/list]"}) &&
               !is_own_prose(line)) {
      return false;
    }
  }
  return true;
}

/// All but its headings are indented. A title and a few such lines could be anybody's, so it must have a table too.
bool is_own_text(std::string_view body) {
  bool has_table = false;
  std::string_view above = "  ";
  int headings = 0;
  while (!body.empty()) {
    const std::string_view line = pop_until(body, '\n');
    if (line.starts_with("  ")) {
      has_table = has_table || (line.find("-  -") != std::string_view::npos &&
                                line.find_first_not_of("- ") == std::string_view::npos);
      headings = 0;
    } else if (!line.empty() && (!above.empty() || ++headings > 2)) {
      return false;
    }
    above = line;
  }
  return has_table && above.starts_with("  ");
}

}  // namespace

bool is_own_report(std::string_view bytes) {
  if (bytes.starts_with("{\n  \"schema\": 1,\n")) return is_own_json(bytes);
  if (bytes.starts_with(byte_order_mark)) return is_own_csv(bytes.substr(byte_order_mark.size()));
  if (bytes.find(Writer::signature) != std::string_view::npos) return is_as_signed(bytes);
  if (bytes.starts_with(html_opening)) return is_own_html(bytes);
  if (!bytes.ends_with('\n')) return false;
  const std::string_view title = pop_until(bytes, '\n');
  const auto is_laid_out = [&](std::string_view mark, bool (*is_own_body)(std::string_view)) {
    return title.starts_with(mark) && is_own_title(title.substr(mark.size())) &&
           (is_brief(bytes) || is_own_body(bytes));
  };
  return is_laid_out("# ", is_own_markdown) || is_laid_out("[size=150][b]", is_own_bbcode) ||
         is_laid_out("", is_own_text);
}

}  // namespace adjutant
