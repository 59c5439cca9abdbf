#include "harness/input/model.hpp"

#include <algorithm>

namespace flipcheck::input {

std::string InputModel::written(Edit edit) const {
  repair(edit);
  return edit.text();
}

bool InputModel::is_index(FieldId id, FieldId count) const {
  const std::vector<FieldId>& indexes = field(id).indexes;
  return std::find(indexes.begin(), indexes.end(), count) != indexes.end();
}

bool InputModel::is_count(FieldId id) const {
  if (field(id).counts) return true;
  for (const FieldId other : fields()) {
    if (is_index(other, id)) return true;
  }
  return false;
}

bool InputModel::ends_range(FieldId id) const {
  const Field& right = field(id);
  return right.has_left && !right.indexes.empty() && !right.against(id - 1).less &&
         right.indexes == field(id - 1).indexes && !ends_range(id - 1);
}

std::optional<FieldId> InputModel::edges_within(FieldId count) const {
  std::optional<FieldId> first;
  for (const FieldId v : fields()) {
    if (!field(v).has_left || !is_index(v, count) || !is_index(v - 1, count)) continue;
    if (field(v).is_vertex) return v - 1;
    if (!first) first = v - 1;
  }
  return first;
}

}  // namespace flipcheck::input
