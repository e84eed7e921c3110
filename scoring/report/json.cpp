#include <nlohmann/json.hpp>
#include <utility>

#include "parser/text/unicode.hpp"
#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// Lays out the document itself, because the library would hold points as doubles.
class JsonWriter {
 public:
  explicit JsonWriter(Writer& out) : out_(out) {}

  void write(const Datum& datum) {
    std::visit([this](const auto& value) { this->put(value); }, datum.value);
  }

 private:
  void put(std::monostate /*null*/) { out_ += "null"; }
  void put(bool yes) { out_ += yes ? "true" : "false"; }
  void put(const Fraction& number) { out_ += number.decimal(); }
  void put(const Origin& origin) { put(Fraction(origin.line)); }

  void put(const std::string& words) {
    // JSON allows some control characters to stand bare, but a terminal would act on them.
    const bool ascii_only = std::ranges::any_of(
        unicode::code_points(words), [](char32_t point) { return point > '~' && unicode::is_control(point); });
    out_ += nlohmann::json(words).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
  }

  void put(const Datum::List& items) {
    open("[");
    for (const Datum& item : items) {
      start_item();
      write(item);
    }
    close("]");
  }

  void put(const Datum::Fields& fields) {
    open("{");
    for (const Field& each : fields) field(each.key, each.datum);
    close("}");
  }

  void put(const Datum::Rows& table) {
    open("[");
    table->each_row([&](const Row& row) {
      start_item();
      open("{");
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (!table->columns[i].key.empty()) field(table->columns[i].key, row[i].datum);
      }
      close("}");
    });
    close("]");
  }

  void field(const std::string& key, const Datum& datum) {
    if (const auto* origin = std::get_if<Origin>(&datum.value)) {
      if (!origin->file) return;
      const bool withheld = origin->file->name.empty();
      field("file", withheld ? Datum() : Datum(origin->file->name));
      if (withheld) return field(key, Datum());
    }
    start_item();
    put(key);
    out_ += ": ";
    write(datum);
  }

  void start_item() { out_ += (std::exchange(empty_, false) ? "\n" : ",\n") + indent(); }
  [[nodiscard]] std::string indent() const { return std::string().append(depth_ * 2, ' '); }
  void open(std::string_view bracket) {
    out_ += bracket;
    ++depth_;
    empty_ = true;
  }
  void close(std::string_view bracket) {
    --depth_;
    if (!std::exchange(empty_, false)) out_ += '\n' + indent();
    out_ += bracket;
  }

  Writer& out_;
  std::size_t depth_ = 0;
  bool empty_ = true;
};

}  // namespace

void write_json(Writer& out, const Datum& document) {
  JsonWriter(out).write(document);
  out += "\n";
}

}  // namespace adjutant
