#pragma once

#include "gridstep/play/campaign.hpp"
#include "io/xml/fields.hpp"

// The elements of a campaign that name things in its battles. Each name must be one that some
// battle of `campaign` has, unless that is null.
namespace gridstep {

Campaign::Carry read_carry_attributes(XmlFields fields, const Campaign* campaign);
/// An option's `<set>`.
void read_setting(XmlFields fields, const Campaign* campaign, Progress::Values& vars);

}  // namespace gridstep
