// The module that a page loads. On a server it does nothing.

import { AfterglowLook } from "./element";

export { AfterglowLook };

if (globalThis.customElements && !customElements.get("afterglow-look"))
  customElements.define("afterglow-look", AfterglowLook);
