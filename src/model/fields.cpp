#include "gridstep/model/fields.hpp"

namespace gridstep {

void FieldVisitor::spell_out(std::string_view name, Refers to, std::int32_t& number) {
  if (to == Refers::unit) {
    UnitId unit(number);
    (*this)(name, unit);
    update(number, std::int32_t{unit.index});
  } else if (to == Refers::entity) {
    Entity entity = Entity::coded(number);
    (*this)(name, entity);
    update(number, entity.code);
  } else {
    (*this)(name, number);
  }
}

}  // namespace gridstep
