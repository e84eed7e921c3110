#include "parser/text/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parser/text/files.hpp"
#include "parser/text/limits.hpp"

namespace adjutant {
namespace {

/// From the main log's folder. A message may be posted, and must not tell where on its keeper's disk the log lies.
std::string name_within_log(const SourceFile* file) {
  if (file == nullptr) return {};
  const SourceFile* log = file;
  while (log->included_at.file) log = log->included_at.file.get();
  const std::string folder = log->name.substr(0, log->name.size() - base_name(log->name).size());
  const std::string rest = file->name.starts_with(folder) ? file->name.substr(folder.size()) : "";
  const bool is_outside = rest.empty() || rest.starts_with("..") || rest.starts_with('/') || rest.find(':') == 1;
  return is_outside ? base_name(file->name) : rest;
}

}  // namespace

std::string Origin::file_name() const { return file ? file->name : std::string(); }

std::string Origin::cite(const Origin& from) const {
  if (line == 0) return name_within_log(file.get());
  if (file_name() == from.file_name()) return fmt::format("line {}", line);
  return fmt::format("{} line {}", name_within_log(file.get()), line);
}

Location whole_file(std::string name) { return {{std::make_shared<SourceFile>(SourceFile{std::move(name)}), 0}, 0}; }

std::string_view word(Severity severity) {
  constexpr std::array<std::string_view, 3> words{"error", "finding", "warning"};
  return words.at(static_cast<std::size_t>(severity));
}

void Diagnostics::add(Diagnostic diagnostic) {
  const Severity severity = diagnostic.code.severity;
  if (severity != Severity::error && has_errors()) return;
  if (severity == Severity::warning && diagnostic.where.origin.checked) {
    if (checked_.size() < limits::findings_shown) checked_.push_back(std::move(diagnostic));
    return;
  }
  if (diagnostic.for_audit && warnings_by_code_[diagnostic.code.id] >= limits::warnings_shown_a_code) return;
  const std::size_t number = ++counts_.at(static_cast<std::size_t>(severity));
  const bool shown = severity == Severity::error ? number <= limits::errors_shown
                     : severity == Severity::finding
                         ? number <= limits::findings_shown
                         : ++warnings_by_code_[diagnostic.code.id] <= limits::warnings_shown_a_code;
  if (shown) list_.push_back(std::move(diagnostic));
}

void Diagnostics::add_fatal(Diagnostic diagnostic) {
  count_unlisted(Severity::error);
  list_.push_back(std::move(diagnostic));
}

void Diagnostics::add_for_cause(const std::string& cause, Diagnostic diagnostic) {
  const std::size_t index = list_.size();
  add(std::move(diagnostic));
  if (list_.size() > index) causes_.emplace(cause, index);
}

bool Diagnostics::repeat(const std::string& cause, const Origin& origin) {
  constexpr std::size_t repeats_listed = 8;
  const auto found = causes_.find(cause);
  if (found == causes_.end()) return false;
  Diagnostic& first = list_[found->second];
  const Origin& latest = first.repeats.empty() ? first.where.origin : first.repeats.back();
  if (latest.file == origin.file && latest.line == origin.line) return true;
  if (++first.repeat_count <= repeats_listed) first.repeats.push_back(origin);
  return true;
}

void Diagnostics::merge(const Diagnostics& other) {
  for (const Diagnostic& diagnostic : other.list_) {
    const bool stopped_it = diagnostic.code == code::limit && &diagnostic == &other.list_.back();
    stopped_it ? add_fatal(diagnostic) : add(diagnostic);
  }
  for (const Diagnostic& diagnostic : other.checked_) add(diagnostic);
  for (const Severity severity : {Severity::error, Severity::finding, Severity::warning}) {
    if (severity == Severity::error || !has_errors()) count_unlisted(severity, other.omitted(severity));
  }
}

void Diagnostics::reword(const std::function<void(Diagnostic&)>& change) { std::ranges::for_each(list_, change); }

bool Diagnostics::saturated() const { return counts_[0] >= limits::errors_shown; }

std::size_t Diagnostics::omitted(Severity severity) const {
  const auto shown = std::ranges::count(list_, severity, [](const Diagnostic& d) { return d.code.severity; });
  return count(severity) - static_cast<std::size_t>(shown);
}

}  // namespace adjutant
