// A Web Worker for the reader, the worker or the writer: tools/bundle.ts puts each in its place.

import create from "built/any-worker.js";
import { functionsOf } from "../engine/module";
import { serve } from "./serve";

serve(create, functionsOf);
