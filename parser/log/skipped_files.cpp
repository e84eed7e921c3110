#include "parser/log/skipped_files.hpp"

#include <fmt/format.h>

#include "parser/log/statement_reader.hpp"
#include "parser/text/files.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

/// With its dot, in lower case. Empty if it has none.
std::string ending_of(const std::string& name) {
  const std::size_t dot = name.find_last_of("./\\*");
  return dot != std::string::npos && name[dot] == '.' ? unicode::folded(name.substr(dot)) : "";
}

std::string without_ending(const std::string& name) {
  return ending_of(name).empty() ? name : name.substr(0, name.rfind('.'));
}

bool has_editors_ending(const std::string& name) { return std::ranges::count(editors_endings, ending_of(name)) > 0; }

/// Whether the name would fit, had an editor not added its own ending, or put that in place of the right one.
bool misses_by_its_ending(const std::string& name, const std::string& pattern, const std::set<std::string>& read) {
  if (!has_editors_ending(name) || ending_of(pattern).empty()) return false;
  const std::string stem = without_ending(name);
  // With its own ending gone, only a number in its name tells a turn from any other document.
  return fits_wildcard(stem, pattern) || (fits_wildcard(stem, without_ending(pattern)) &&
                                          std::ranges::any_of(stem, unicode::is_digit) && !read.contains(stem));
}

/// Whether it ends as the pattern does, or nearly, or not at all.
bool may_hold_statements(const std::string& name, const std::string& pattern) {
  const std::u32string wanted = unicode::code_points(or_else(ending_of(pattern), ".turns"));
  const auto is_near = [&](const std::string& ending) {
    return edit_distance(unicode::code_points(ending), wanted, 2) <= 2;
  };
  return ending_of(name).empty() || is_near(ending_of(name)) ||
         (has_editors_ending(name) && is_near(ending_of(without_ending(name))));
}

/// What a file's own lines say.
struct Contents {
  bool is_a_log = false;
  bool has_fighting = false;
  std::vector<std::int64_t> turns;
  std::vector<std::string> includes;
};

Contents contents_of(const InputFile& file) {
  constexpr std::size_t enough_bytes = std::size_t{1} << 20;
  constexpr auto fighting = std::to_array<std::string_view>(
      {"fire", "melee", "battle", "casualties", "capture", "totals", "take", "vote", "move"});
  Contents contents;
  Diagnostics unheard;
  try {
    StatementReader reader(file, {}, unheard);
    for (Event event; reader.bytes_read() < enough_bytes && !unheard.saturated() && reader.next(event);) {
      if (std::holds_alternative<event::Unreadable>(event)) continue;
      if (const auto* turn = std::get_if<event::Turn>(&event)) contents.turns.push_back(turn->number.value);
      if (const auto* include = std::get_if<event::Include>(&event))
        contents.includes.push_back(include->pattern.text());
      contents.is_a_log = contents.is_a_log || std::holds_alternative<event::Rules>(event);
      contents.has_fighting = contents.has_fighting || std::ranges::count(fighting, reader.statement().keyword()) > 0;
    }
  } catch (const Failure&) {
    return {};  // It is no text, or not ours to read.
  }
  return contents;
}

class SkipSearch {
 public:
  SkipSearch(const Reach& reach, FileReader& files) : reach_(reach), files_(files) {}

  std::vector<Diagnostic> run() && {
    for (const Reach::Inclusion& inclusion : reach_.inclusions) {
      const std::string wanted = base_name(inclusion.pattern);
      const SourceFile& from = *inclusion.where.origin.file;
      const Folder& folder = folder_at(from, inclusion.pattern.substr(0, inclusion.pattern.size() - wanted.size()));
      for (const InputFile& file : folder.unread) {
        if (named_.contains(file.identity)) continue;
        if (misses_by_its_ending(base_name(file.name), wanted, folder.stems_read)) {
          warn(file, inclusion, fmt::format("its ending does not match {}", quote(inclusion.pattern)),
               "if it belongs in the log, rename it; Windows may be hiding the `.txt` that Notepad added");
        } else {
          judge_by_contents(file, inclusion, Lies::among_turns);
        }
      }
      for (const InputFile& file : folder_at(from, "").unread) judge_by_contents(file, inclusion, Lies::by_the_log);
    }
    return std::move(warnings_);
  }

 private:
  enum class Lies : std::uint8_t { among_turns, by_the_log };

  [[nodiscard]] bool has_gaps() const {
    return !reach_.turns.empty() && *reach_.turns.rbegin() > std::ssize(reach_.turns);
  }

  struct Folder {
    std::vector<InputFile> unread;
    std::set<std::string> stems_read;
  };

  const Folder& folder_at(const SourceFile& from, const std::string& path) {
    const std::string beside = from.identity.substr(0, from.identity.size() - base_name(from.identity).size());
    const auto [folder, is_new] = folders_.try_emplace(beside + path);
    if (!is_new) return folder->second;
    for (InputFile& file : files_.look_in(from, path)) {
      if (reach_.files.contains(file.identity)) {
        folder->second.stems_read.insert(without_ending(base_name(file.name)));
      } else {
        folder->second.unread.push_back(std::move(file));
      }
    }
    return folder->second;
  }

  const Contents& inside(const InputFile& file) {
    const auto [known, is_new] = contents_.try_emplace(file.identity);
    if (is_new) known->second = contents_of(file);
    return known->second;
  }

  /// A file whose turns the log has is only an old copy. One that is named like no turn may be a draft, or anything,
  /// unless it fills a gap.
  void judge_by_contents(const InputFile& file, const Reach::Inclusion& inclusion, Lies lies) {
    if (!inclusion.may_skip_turns || named_.contains(file.identity)) return;
    const std::string name = base_name(file.name);
    const std::string wanted = base_name(inclusion.pattern);
    const bool ends_alike = may_hold_statements(name, wanted);
    if (!ends_alike && !has_gaps()) return;
    const Contents& contents = inside(file);
    const auto lacked = std::ranges::find_if(contents.turns, [&](auto turn) {
      return !reach_.turns.contains(turn) && (ends_alike || turn < *reach_.turns.rbegin());
    });
    // A file such as battles.turns is what `import` wrote for `add`.
    const bool is_named_as_a_turn =
        std::ranges::any_of(name, unicode::is_digit) || fits_wildcard(without_ending(name), without_ending(wanted));
    const bool is_part_of_a_turn = contents.turns.empty() && contents.has_fighting && ends_alike &&
                                   is_named_as_a_turn && lies == Lies::among_turns &&
                                   wanted.find('*') != std::string::npos;
    if (contents.is_a_log || (lacked == contents.turns.end() && !is_part_of_a_turn)) return;
    if (is_of_another_log(file, inclusion)) {
      named_.insert(file.identity);
      return;
    }
    warn(file, inclusion,
         fmt::format("its name does not match {}, though it holds {}", quote(inclusion.pattern),
                     is_part_of_a_turn ? "part of a turn" : fmt::format("turn {}", *lacked)),
         "if it belongs in the log, rename it or `include` it; if not, move it to another folder");
  }

  /// Two games may keep their turns in one folder.
  bool is_of_another_log(const InputFile& file, const Reach::Inclusion& inclusion) {
    const SourceFile* log = inclusion.where.origin.file.get();
    while (log->included_at.file) log = log->included_at.file.get();
    return std::ranges::any_of(folder_at(*log, "").unread, [&](const InputFile& other) {
      const auto reads_it = [&](const std::string& each) { return would_include(other.identity, each, file.identity); };
      return ending_of(other.name) == ending_of(log->name) && inside(other).is_a_log &&
             std::ranges::any_of(inside(other).includes, reads_it);
    });
  }

  void warn(const InputFile& file, const Reach::Inclusion& inclusion, const std::string& cause, std::string remedy) {
    named_.insert(file.identity);
    warnings_.push_back({code::file_skipped, inclusion.where,
                         fmt::format("{} is not read, because {}", file.name, cause), std::move(remedy)});
  }

  const Reach& reach_;
  FileReader& files_;
  std::map<std::string, Folder> folders_;
  std::map<std::string, Contents> contents_;
  std::set<std::string> named_;  ///< Or known to belong elsewhere.
  std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> skipped_files(const Reach& reach, FileReader& files) { return SkipSearch(reach, files).run(); }

}  // namespace adjutant
