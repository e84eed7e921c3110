#include "parser/text/files.hpp"

#include "parser/text/limits.hpp"

namespace adjutant {
namespace {

struct Tape {
  std::unique_ptr<ByteSource> source;
  std::string kept;
  bool is_whole = true;
};

class TapeSource : public ByteSource {
 public:
  explicit TapeSource(std::shared_ptr<Tape> tape) : tape_(std::move(tape)) {}

  std::size_t read(std::span<char> into) override {
    const bool is_new = at_ >= tape_->kept.size();
    const std::size_t size = is_new ? tape_->source->read(into) : tape_->kept.copy(into.data(), into.size(), at_);
    at_ += size;
    tape_->is_whole = tape_->is_whole && at_ <= limits::bytes_mended;
    if (is_new && tape_->is_whole) tape_->kept.append(into.data(), size);
    return size;
  }

 private:
  std::shared_ptr<Tape> tape_;
  std::size_t at_ = 0;
};

}  // namespace

InputFile remembered(InputFile file) {
  file.open = [open = file.open, name = file.name, tape = std::make_shared<Tape>()] {
    if (!tape->is_whole) {
      throw Failure(code::limit, whole_file(name), "this must be read twice, and a pipe is kept only up to 16 MiB",
                    "save it as a file");
    }
    if (!tape->source) tape->source = open();
    return std::make_unique<TapeSource>(tape);
  };
  return file;
}

std::string read_past(const InputFile& file, std::size_t limit) {
  const auto source = file.open();
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (bytes.size() <= limit) {
    const std::size_t size = source->read(chunk);
    if (size == 0) break;
    bytes.append(chunk.data(), size);
  }
  return bytes;
}

std::string read_all(const InputFile& file) {
  std::string bytes = read_past(file, limits::bytes_held);
  if (bytes.size() <= limits::bytes_held) return bytes;
  throw Failure(code::limit, whole_file(file.name), "this is larger than the limit of 128 MiB for adding to a log",
                "keep a log this large as several files, with `include`");
}

}  // namespace adjutant
