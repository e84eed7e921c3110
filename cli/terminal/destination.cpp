#include "cli/terminal/destination.hpp"

#include <fmt/format.h>

namespace adjutant::cli {

void Destination::check_call(const Options& options, std::string_view command, const std::string& remedy) {
  if (options.arguments[0] == "-" || options.to == "-")
    bad_usage(fmt::format("`{}` needs a file to add to", command), remedy);
}

Destination::Destination(Job& job, bool locked, Default otherwise) {
  const std::string& path = job.options.arguments[0];
  main_file_.emplace(path, locked);
  log_ = job.input(path);
  log_.open = memory_file(path, main_file_->bytes()).open;
  const std::string to = job.options.to                    ? *job.options.to
                         : otherwise == Default::open_turn ? open_turn_file(job.includes(), log_).name
                                                           : path;
  part_ = job.input(to);
  if (part_.identity == log_.identity) {
    part_ = log_;
    return;
  }
  std::error_code ignored;
  // A second lock on one file would wait for the first.
  if (platform::is_same_file(path, to)) bad_usage(fmt::format("{} is another name for {}", to, path), "leave out --to");
  if (std::filesystem::exists(std::filesystem::symlink_status(path_of(to), ignored))) other_file_.emplace(to, locked);
  part_.open = memory_file(to, other_file_ ? other_file_->bytes() : "").open;
}

void Destination::append(const std::string& bytes) const {
  if (part_.identity == log_.identity) return main_file_->append(bytes);
  if (other_file_) return other_file_->append(bytes);
  try {
    std::filesystem::create_directories(path_of(part_.identity).parent_path());
    platform::write_whole(path_of(part_.name), bytes, false);
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, whole_file(part_.name), "cannot make this file: " + error.code().message(),
                  "check that you may write to its folder, and that the disk has room");
  }
}

}  // namespace adjutant::cli
