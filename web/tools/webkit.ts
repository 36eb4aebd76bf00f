// WebKitGTK, Safari's engine, driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { onPath } from "./browser";

const PATIENCE_MS = 120_000;

/** Sends a command of the session, such as "url" or "execute/sync", and gives its value. */
export type Send = (command: string, body?: object) => Promise<unknown>;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** `display` names an X server, such as ":1". */
export async function withWebKit(
  display: string,
  work: (send: Send) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const driver = spawn(onPath("WebKitWebDriver"), [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" },
    stdio: "ignore",
  });
  const call = async (method: string, path: string, body?: object): Promise<unknown> => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += 50) {
      if (await call("GET", "status").catch(() => false)) break;
      await pause(50);
    }
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = (await call("POST", "session", { capabilities })) as {
      sessionId: string;
    };
    try {
      await work((command, body = {}) => call("POST", `session/${sessionId}/${command}`, body));
    } finally {
      await call("DELETE", `session/${sessionId}`);
    }
  } finally {
    driver.kill();
  }
}
