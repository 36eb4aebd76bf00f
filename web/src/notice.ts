// Messages, in the live region #notice.

import { button, byId, element, iconButton } from "./dom";

const MOST_SHOWN = 3;
const NEWS_MS = 6000;

export interface Offer {
  label: string;
  accept: () => void;
  /** It can be had elsewhere too, so it need not stay. */
  passing?: boolean;
}

function show(kind: "news" | "fault", text: string, offer?: Offer, figure?: Node): HTMLElement {
  const region = byId("notice");
  const message = element("div", { class: `message ${kind}` }, figure, element("p", {}, text));
  if (offer) {
    const accept = (): void => {
      message.remove();
      offer.accept();
    };
    message.append(button({ class: "primary" }, accept, offer.label));
  }
  message.append(iconButton("close", "Dismiss", () => message.remove()));
  for (const older of [...region.children]) {
    if (older.querySelector("p")?.textContent === text) older.remove();
  }
  while (region.children.length >= MOST_SHOWN) region.firstChild?.remove();
  return region.appendChild(message);
}

/** News goes away by itself, unless it comes with an offer. `figure` stands before the text. */
export function tell(text: string, offer?: Offer, figure?: Node): void {
  const message = show("news", text, offer, figure);
  if (!offer || offer.passing)
    setTimeout(() => message.remove(), offer || figure ? 2 * NEWS_MS : NEWS_MS);
}

export function warn(text: string, offer?: Offer): void {
  show("fault", text, offer);
}

export function clearNotices(): void {
  byId("notice").replaceChildren();
}

/** The page cannot run. */
export function giveUp(text: string): void {
  document.documentElement.dataset.state = "error";
  byId("notice").replaceChildren(
    element("div", { class: "message fault" }, element("p", {}, text)),
  );
}
