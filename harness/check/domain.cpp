#include "harness/check/domain.hpp"

#include "harness/check/node.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/cases.hpp"
#include "harness/spec/model.hpp"

namespace flipcheck::check {
namespace {

class NodeBuilder final : public spec::Listener {
 public:
  explicit NodeBuilder(ParsedInput& whole) : whole_(whole) {
    start(whole.root, whole.spec->block, whole.spec->text);
  }

  void value(int slot, Int number, std::string_view letters, spec::Slots& /*slots*/) override {
    const spec::Field& field = whole_.spec->fields[slot];
    if (field.count) return row_->parts.back().items.push_back({number, letters});
    Node& node = add(Node::Kind::single, field.text, &field);
    node.single = {number, letters};
    if (field.kind == spec::Field::Kind::string && field.is_exact) node.count = &field.most;
  }

  void array_begins(int slot, std::int64_t items, spec::Slots& /*slots*/) override {
    const spec::Field& field = whole_.spec->fields[slot];
    Node& node = add(Node::Kind::array, field.text, &field);
    node.items.reserve(items);
    node.count = &field.count.value();
  }

  void rows_begin(const spec::Repeat& repeat, std::int64_t rows) override {
    Node& node = add(Node::Kind::repeat, repeat.text, nullptr);
    node.parts.reserve(rows + 1);
    node.count = &repeat.count;
    open_.push_back({row_, &repeat, rows});
  }

  void row_boundary(std::int64_t /*lines*/) override {
    const OpenRepeat& open = open_.back();
    start(open.row->parts.back().parts.emplace_back(), open.repeat->body, open.repeat->text);
  }

  void rows_end(const spec::Repeat& /*repeat*/, spec::Slots& /*slots*/) override {
    row_ = open_.back().row;
    std::vector<Node>& rows = row_->parts.back().parts;
    rows.pop_back();  // The last boundary started no row.
    // The reader skips the rest of a run of rows that have no words.
    while (std::ssize(rows) < open_.back().rows) rows.push_back(rows.back());
    open_.pop_back();
  }

  void line_tried(const spec::Choice& choice, std::size_t nth) override {
    before_line_ = {row_->parts.size(), row_->chosen};
    if (row_->chosen == nullptr) row_->chosen = &choice.lines[nth];
  }

  void line_refused() override {
    row_->parts.resize(before_line_.first);
    row_->chosen = before_line_.second;
  }

 private:
  struct OpenRepeat {
    /// The repeat is the last part of this row.
    Node* row;
    const spec::Repeat* repeat;
    std::int64_t rows;
  };

  void start(Node& row, const spec::Block& block, std::string_view text) {
    row = {.whole = &whole_, .text = text, .block = &block};
    row.parts.reserve(block.size() - 1);
    row_ = &row;
  }

  Node& add(Node::Kind kind, std::string_view text, const spec::Field* field) {
    return row_->parts.emplace_back(Node{kind, &whole_, text, field});
  }

  const ParsedInput& whole_;
  Node* row_ = nullptr;
  std::vector<OpenRepeat> open_;
  std::pair<std::size_t, const spec::Block*> before_line_;
};

}  // namespace

Domain::Domain(std::string_view text, const std::string& origin, std::vector<std::string> sources)
    : spec(std::make_shared<const spec::Spec>(spec::parse(text, origin))),
      cases(spec::cases_of(spec, {.sources = std::move(sources)})),
      model(spec::model_of(spec)),
      shrinking{.passes = shrinking::passes_for(model),
                .is_valid = [this](const std::string& input) { return !violation_in(input); }} {}

std::optional<spec::Violation> Domain::violation_in(std::string_view text) const {
  return spec::violation_in(*spec, text, spec::Spacing::lenient);
}

Input Domain::read(const std::string& text) const {
  const auto parsed = std::make_shared<ParsedInput>();
  parsed->spec = spec;
  parsed->text = text;
  NodeBuilder builder(*parsed);
  const auto violation = spec::violation_in(*spec, parsed->text, spec::Spacing::lenient, &builder);
  if (violation) throw Error("flipcheck made a bad input: " + violation->message);
  return Input({parsed, &parsed->root});
}

}  // namespace flipcheck::check
