// Lets JSX have the element: import type {} from "afterglow-look/react";

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { AfterglowLook, AfterglowLookAttributes } from "./index.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "afterglow-look": DetailedHTMLProps<HTMLAttributes<AfterglowLook>, AfterglowLook> &
        AfterglowLookAttributes;
    }
  }
}
