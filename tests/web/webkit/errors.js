// Runs first in every page, and hands its errors to window.py.
{
  const send = (event, text) => webkit.messageHandlers.events.postMessage([event, String(text)]);
  console.error = (...parts) => send("console", parts.join(" "));
  addEventListener("error", (event) => send("weberror", event.message));
  addEventListener("unhandledrejection", (event) => send("weberror", event.reason));
  addEventListener("securitypolicyviolation", (event) => send("console", `Refused ${event.blockedURI}`));
}
