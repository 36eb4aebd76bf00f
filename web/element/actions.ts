// A module of its own on the site, which the element loads on first use.

export { actionsOn } from "../player/actions.js";
