// The description of a sheet that is packed anew from an export's moments.
#pragma once

#include "export/export_plan.hpp"

namespace afterglow {

/// Frames that come from an atlas keep their own size and origin, and tags follow their frames.
/// `drawn` is the look's plan.
Result<SharedSheet> new_sheet(const ExportPlan& plan, const SourceFacts& source, const Look& look,
                              const Plan& drawn);

}  // namespace afterglow
