import { Guest } from "./guest.ts";

/** A client of the API. With no key it is a guest. Answers have their `status`. */
export function clientAt(url, identity = {}) {
  const { id, key } = identity;
  const send = async (method, path, body, headers) => {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    return { ...(await response.json()), status: response.status };
  };
  return {
    ...identity,
    path: `/people/${id}`,
    send,
    get: (path) => send("GET", path),
    post: (path, body = {}, headers = {}) => send("POST", path, body, headers),
    join: (roomId, token, options) => Guest.join(url, roomId, token, { key, ...options }),
  };
}

export async function personAt(url, name) {
  const { id, key } = await clientAt(url).post("/people", { name });
  return clientAt(url, { id, key, name });
}
