// tools/bundle-element.ts writes this module, and one for each look.

import type { LookFile } from "./looks";

declare const gallery: Record<string, () => Promise<{ default: LookFile }>>;
export default gallery;
