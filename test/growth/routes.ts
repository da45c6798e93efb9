// The routes that the app has, and a client that can only ask for one of them by its name.
import { DEFAULT_LIMITS } from "../../server/base/limits.ts";
import { createApp } from "../../server/http/app.ts";

/** Routers under `/api` know only the rest of their paths. */
const OUTSIDE_API = /^\/(api\/|matchmake\/|healthz|readyz|metrics|hand\/|\{\*path\})/;

/** Such as `GET /games/:id`, from the routers themselves. No request is made, so any stand-in does for a service. */
export function routesOfApp() {
  const anything = new Proxy(() => {}, {
    get: (_, name) => (name === "limits" ? DEFAULT_LIMITS : name === "requests" ? () => {} : anything),
  });
  const routesIn = ({ stack = [] }) =>
    stack.flatMap(({ route, handle }) =>
      route
        ? Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`)
        : routesIn(handle),
    );
  return [...new Set(routesIn(createApp(anything).router))].sort();
}

/**
 * Gives `ask(who, "GET /games/:id?limit=5 (a remark)", { id }, body)`, which throws unless it succeeds. `:name` in the
 * path or the query is taken from the values. `watch(label, send)` is put around each request.
 */
export function askerAt(url, watch = (_, send) => send()) {
  const asked = new Set();
  const ask = async ({ key }, label, values = {}, body = undefined) => {
    const [method, target] = label.split(" ");
    asked.add(`${method} ${target.split("?")[0]}`);
    const path = target.replace(/:(\w+)|\{\*(\w+)\}/g, (_, name, rest) => values[name ?? rest]);
    const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
    const [response, text] = await watch(label, async () => {
      const whole = url + (OUTSIDE_API.test(target) ? "" : "/api") + path;
      const response = await fetch(whole, { method, headers, body: body && JSON.stringify(body) });
      return [response, await response.text()];
    });
    if (!response.ok) throw new Error(`${label}: ${text}`);
    return response.headers.get("content-type").includes("json") ? JSON.parse(text) : text;
  };
  return Object.assign(ask, { url, missed: () => routesOfApp().filter((route) => !asked.has(route)) });
}
