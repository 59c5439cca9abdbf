// A spec as a RapidCheck generator, for properties that have no naive function.
#pragma once

#include <rapidcheck.h>

#include "detail/input_source.hpp"

namespace flipcheck {
namespace check {

/// RapidCheck takes the first candidate that fails and asks again, so a pass runs only once those
/// before it have nothing left to offer.
inline rc::Seq<std::string> smaller_than(const InputSource& source, const std::string& text) {
  return rc::seq::mapcat(rc::seq::range(0, source.pass_count()), [source, text](int pass) {
    std::vector<std::string> candidates;
    source.offer_smaller(text, pass, [&](const std::string& each) { candidates.push_back(each); });
    return rc::seq::fromContainer(std::move(candidates));
  });
}

}  // namespace check

/// Every input keeps to the spec, and so does all that it shrinks to. Throws if the spec is faulty.
inline rc::Gen<Input> inputs(std::string_view spec) {
  return [source = check::InputSource(spec)](rc::Random random, int size) {
    auto texts = rc::shrinkable::shrinkRecur(
        source.generate(random.next(), size),
        [source](const std::string& text) { return check::smaller_than(source, text); });
    return rc::shrinkable::map(std::move(texts),
                               [source](const std::string& text) { return source.read(text); });
  };
}

}  // namespace flipcheck
