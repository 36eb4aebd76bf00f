// The Web Worker with the codecs.

import create from "built/worker.js";
import { serve } from "./serve";

serve(create, (module, job, parcels) => module.call(job, parcels));
