// A Web Worker for the reader, the worker or the writer: tools/bundle.ts puts each in its place.

import create from "built/worker.js";
import { serve } from "./serve";

serve(create, (module, job, parcels) => module.call(job, parcels));
