import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { XipaiError } from "../../shared/base/errors.ts";
import { at } from "../../shared/base/lists.ts";
import {
  blankFeatures,
  FEATURE_FIELDS,
  FEATURE_VERSION,
  type Features,
} from "../../shared/bots/learned/features.ts";
import type { Judgement, Network } from "../../shared/bots/learned/learned.ts";
import { PACKAGE_ROOT } from "../base/package.ts";
import { env, InferenceSession, Tensor } from "./onnx-runtime.ts";

const SHIPPED_MODEL = join(PACKAGE_ROOT, "models", "learned.onnx");

// There is already a process for each core.
env.wasm.numThreads = 1;
env.logLevel = "fatal";
// By default V8 spends seconds optimising huge functions that only load a model. The network's own soon earn it still.
setFlagsFromString("--wasm-tiering-budget=50000000");

const FIELDS = Object.keys(FEATURE_FIELDS) as (keyof Features)[];
/** The runtime shows no metadata, so a model's inputs carry the version in their names. */
const inputName = (field: keyof Features): string => `${field}_v${FEATURE_VERSION}`;

export interface LoadedNetwork extends Network {
  /** Of its file, to tell it from another of the same name. */
  readonly digest: string;
  /** Its memory is beyond the garbage collector. */
  release(): Promise<void>;
}

export async function loadNetwork(path = SHIPPED_MODEL): Promise<LoadedNetwork> {
  const refusal = (reason: string): XipaiError =>
    new XipaiError("bad-input", `Cannot load the model "${path}": ${reason}.`);
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw refusal(code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`);
  });
  const session = await InferenceSession.create(bytes, { logSeverityLevel: 4 }).catch((error: Error) => {
    if (error.message.startsWith("no available backend"))
      throw refusal(`ONNX Runtime did not start (${error.message})`);
    throw refusal("it is not an ONNX file, or is cut short");
  });
  await judge(session, blankFeatures()).catch(() => {
    throw refusal(`it was not trained on version ${FEATURE_VERSION} of Xipai's features`);
  });
  return {
    digest: createHash("sha256").update(bytes).digest("hex"),
    judge: (features) => judge(session, features),
    release: () => session.release(),
  };
}

async function judge(session: InferenceSession, features: Features): Promise<Judgement> {
  const inputs = FIELDS.map((field) => {
    const { type, shape } = FEATURE_FIELDS[field];
    return [inputName(field), new Tensor(type, features[field], [1, ...shape])];
  });
  const { policy, value } = await session.run(Object.fromEntries(inputs), ["policy", "value"]);
  return { policy: policy?.data as Float32Array, value: at(value?.data as Float32Array, 0) };
}
