// Names for the parts of what the engine gives. Their fields are explained in src/platform/web.

import type { Functions, OutputLayer, SourceLayer } from "built/page.js";

export const SOURCE_LAYER: SourceLayer = -1;
export const OUTPUT_LAYER: OutputLayer = -2;

export type State = NonNullable<ReturnType<Functions["changedState"]>>;
export type Effect = State["stack"][number];
export type Field = State["selection"]["fields"][number];
export type Param = Field["param"];
export type Catalogue = ReturnType<Functions["catalogue"]>;
export type Definition = Catalogue["effects"][number];
export type Plan = NonNullable<ReturnType<Functions["planExport"]>>;
